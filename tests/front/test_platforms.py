"""On a machine where pagecast cannot run, it says so before it downloads anything."""

import os
import subprocess
import sys

import pytest

from tests.hub.stand_in import Hub, environment_for

PRETEND = """
import platform, sys
import click, pagecast.host.hardware as host
system, machine, flags = sys.argv[1:4]
platform.system, platform.machine = lambda: system, lambda: machine
host.cpu_flags = lambda: frozenset(flags.split())
if system == "Windows":
    sys.modules["fcntl"] = sys.modules["resource"] = None
del sys.argv[1:4]
from pagecast.cli import main
main()
"""


def run_on(machine, arguments, folder):
    with Hub() as hub:
        result = subprocess.run(
            [sys.executable, "-c", PRETEND, *machine, *arguments],
            env=os.environ | environment_for(hub, folder),
            cwd=folder,
            capture_output=True,
            text=True,
        )
    return result.stderr, hub.calls


@pytest.mark.slow
@pytest.mark.parametrize("command", [["run"], ["serve", "--port=0"], ["convert", "-o", "out"]])
@pytest.mark.parametrize(
    ("machine", "cause"),
    [
        (("Windows", "AMD64", ""), "this is Windows"),
        (("Darwin", "arm64", ""), "this is macOS on arm64"),
        (("Linux", "aarch64", "asimd"), "this CPU has no dot product"),
        (("Linux", "x86_64", "sse4_2 avx"), "this CPU has no AVX2"),
    ],
)
def test_an_unsupported_machine_gets_one_message_and_no_download(machine, cause, command, tmp_path):
    messages, calls = run_on(machine, [*command, "them/model"], tmp_path)
    assert (len(messages.splitlines()), cause in messages, calls) == (1, True, []), messages


@pytest.mark.parametrize(
    ("machine", "command"),
    [(("Linux", "aarch64", "asimd asimddp atomics"), "run"), (("Darwin", "arm64", ""), "pull")],
)
def test_what_can_work_goes_ahead(machine, command, tmp_path):
    assert "neither a folder nor a model" in run_on(machine, [command, "them/model"], tmp_path)[0]
