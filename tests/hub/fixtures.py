"""The real Hub client, pointed at the stand-in and at nothing else."""

import contextlib
import itertools
import socket
import time

import pytest
from click.testing import CliRunner
from huggingface_hub import constants

from pagecast.cli import command
from tests.hub.stand_in import Hub, environment_for


@pytest.fixture(name="hub")
def hub_fixture(monkeypatch, tmp_path):
    def loopback_only(host, *rest, lookup=socket.getaddrinfo, **keywords):
        if host != "127.0.0.1":
            pytest.fail(f"The client tried to reach {host}, not the stand-in.")
        return lookup(host, *rest, **keywords)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    with Hub() as stand_in:
        # The client reads HF_ENDPOINT when it is imported, into both of these.
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, stand_in.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", stand_in.url)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "no token"))
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
        for name, value in environment_for(stand_in, tmp_path).items():  # for child processes
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("PAGECAST_CACHE", str(tmp_path / "pagecast"))
        stand_in.waits = []
        monkeypatch.setattr(time, "sleep", stand_in.waits.append)
        yield stand_in


@contextlib.contextmanager
def offline():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(constants, "HF_HUB_OFFLINE", True)
        yield


def cli(*arguments):
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def refusal(*arguments):
    """What a command that fails says."""
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code, result.output
    return result.stderr


def faults_at_each_call(hub, fault, lasting):
    """Arms a fault at the first call, then the second, and so on, until one is never reached.

    Yields the number of the first faulty call.
    """
    for first in itertools.count(1):
        hub.calls.clear()
        hub.fault = lambda n, first=first: fault if n == first or (lasting and n > first) else None
        yield first
        if len(hub.calls) < first:
            assert first > 10
            return
