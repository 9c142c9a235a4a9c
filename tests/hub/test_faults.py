"""Faults of the Hub, the network and the disk, under the real Hub client.

test_install.py runs this file again with the newest client, in a base install, so it must not import torch.
"""

import errno
import os
import resource
import shutil
import subprocess
import sys

import pytest
from huggingface_hub import constants, file_download

import pagecast
from pagecast.manifests.errors import HubUnreachable
from pagecast.resolve import open_model
from tests.hub.fixtures import faults_at_each_call, hub_fixture, offline  # noqa: F401
from tests.hub.samples import OLD, REPO, contents, copy_without, published, successor
from tests.hub.stand_in import READ_TOKEN, Refusal


def test_a_full_disk_is_explained(hub, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "full")

    pagecast.publish(OLD, REPO)
    with monkeypatch.context() as patch, pytest.raises(pagecast.PagecastError, match="is full"):
        patch.setattr(file_download, "http_get", full)
        open_model(REPO)
    usage = shutil.disk_usage(OLD)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=50_000))
    with pytest.raises(pagecast.PagecastError, match="is free"):
        open_model(REPO)


TRANSIENT = [429, 503, "drop", "lose"]
LASTING = [(500, "It answered 500"), ("lose", "could not be reached")]


@pytest.fixture
def old(tmp_path):
    """Fewer files of each kind, since trying a fault at every call costs the square of their number."""
    spare = ["openvino_detokenizer.bin", "openvino_detokenizer.xml", "openvino_tokenizer.xml", "config.json"]
    return copy_without(OLD, tmp_path / "old", spare)


@pytest.fixture
def new(old, tmp_path):
    return successor(old, tmp_path / "new")


def uploads(hub, old, fault, lasting):
    """`faults_at_each_call`, each time with `old` on the Hub and nothing of another artifact."""
    pagecast.publish(old, REPO)
    repo = hub.repos[REPO]
    start = repo.sha("main")
    for first in faults_at_each_call(hub, fault, lasting):
        repo.branches["main"] = start
        repo.objects.clear()
        shutil.rmtree(constants.HF_HUB_CACHE, ignore_errors=True)
        yield first


def downloads(hub, old, new, tmp_path, fault, lasting):
    """`faults_at_each_call`, each time with `old` in the cache and `new` on the Hub."""
    pagecast.publish(old, REPO)
    open_model(REPO)
    start = shutil.copytree(constants.HF_HUB_CACHE, tmp_path / "start", symlinks=True)
    pagecast.publish(new, REPO)
    for first in faults_at_each_call(hub, fault, lasting):
        shutil.rmtree(constants.HF_HUB_CACHE)
        shutil.copytree(start, constants.HF_HUB_CACHE, symlinks=True)
        yield first


def error_of(function, *arguments):
    try:
        function(*arguments)
    except HubUnreachable as error:
        return str(error)
    return ""


def cached():
    with offline():
        return contents(open_model(REPO).folder)


@pytest.mark.slow
@pytest.mark.parametrize("fault", TRANSIENT)
def test_an_upload_survives_one_fault_at_any_call(hub, old, new, fault):
    for _ in uploads(hub, old, fault, lasting=False):
        pagecast.publish(new, REPO)
        assert published(hub) == contents(new)


@pytest.mark.slow
@pytest.mark.parametrize(("fault", "message"), LASTING)
def test_a_lasting_fault_fails_an_upload_and_only_its_commit_changes_the_repo(hub, old, new, fault, message):
    for first in uploads(hub, old, fault, lasting=True):
        error = error_of(pagecast.publish, new, REPO)
        if len(hub.calls) < first:
            assert (error, published(hub)) == ("", contents(new))
        else:
            assert message in error
            served = hub.calls if fault == "lose" else hub.calls[: first - 1]  # only the reply is lost
            is_committed = any("/commit/" in call for call in served)
            assert published(hub) == contents(new if is_committed else old)


@pytest.mark.slow
@pytest.mark.parametrize("fault", TRANSIENT)
def test_a_download_survives_one_fault_at_any_call(hub, old, new, tmp_path, fault):
    for first in downloads(hub, old, new, tmp_path, fault, lasting=False):
        expected = contents(old if first == 1 else new)  # with a cached copy, the listing is not retried
        assert contents(open_model(REPO).folder) == cached() == expected


@pytest.mark.slow
@pytest.mark.parametrize(("fault", "message"), LASTING)
def test_a_lasting_fault_fails_a_download_and_leaves_the_old_artifact(
    hub, old, new, tmp_path, fault, message
):
    for first in downloads(hub, old, new, tmp_path, fault, lasting=True):
        error = error_of(open_model, REPO)
        if len(hub.calls) < first:
            assert (error, cached()) == ("", contents(new))
        elif first == 1:  # the Hub counts as down, so the cached copy is used
            assert (error, cached()) == ("", contents(old))
        else:
            assert message in error
            assert cached() == contents(old)


@pytest.mark.slow
@pytest.mark.parametrize("fault", [503, "lose"])
def test_a_fault_at_any_call_opens_one_pull_request(hub, old, new, fault):
    for _ in uploads(hub, old, fault, lasting=False):
        hub.repos[REPO].pull_requests.clear()
        assert pagecast.publish(new, REPO, create_pr=True).url.endswith("/discussions/1")
        assert len(hub.repos[REPO].pull_requests) == 1


@pytest.mark.parametrize("status", [402, 403, 413])
@pytest.mark.parametrize("words", ["Private repository storage limit reached", "Kein Platz"])
def test_a_storage_quota_is_not_blamed_on_the_token(hub, status, words):
    full = Refusal(status, words=words)
    hub.fault = lambda _: full if "/lfs/" in hub.calls[-1] else None
    with pytest.raises(pagecast.PagecastError, match=f"no room.*{words}") as caught:
        pagecast.publish(OLD, REPO)
    assert "token" not in str(caught.value)


def test_a_read_token_is_not_blamed_on_the_quota_whatever_the_hub_says(hub, monkeypatch):
    pagecast.publish(OLD, "me/storage")
    monkeypatch.setenv("HF_TOKEN", READ_TOKEN)
    hub.fault = lambda _: Refusal(403, words="No access to me/storage") if "POST" in hub.calls[-1] else None
    with pytest.raises(pagecast.PagecastError, match="write token"):
        pagecast.publish(OLD, "me/storage")


def test_the_wait_that_a_rate_limit_names_is_kept(hub):
    def limited(seconds):
        return Refusal(429, headers={"RateLimit": f'"api";r=0;t={seconds}'})

    pagecast.publish(OLD, REPO)
    hub.calls.clear()
    hub.fault = lambda number: limited(120) if number == 1 else None
    open_model(REPO)
    assert hub.waits == [121]
    hub.fault = lambda _: limited(3000)
    with pytest.raises(pagecast.PagecastError, match="Wait 3001 s"):
        open_model("me/other")
    assert hub.waits == [121]


def test_a_lasting_server_error_is_named(hub):
    hub.fault = lambda _: Refusal(500, words="Database unavailable")
    with pytest.raises(pagecast.PagecastError, match=r"It answered 500 \(Database unavailable\)"):
        open_model(REPO)


def test_a_limit_on_file_sizes_is_not_blamed_on_the_hub(hub):
    pagecast.publish(OLD, REPO)
    result = subprocess.run(
        [sys.executable, "-m", "pagecast", "pull", REPO],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, "ulimit -f" in result.stderr) == (1, True), result.stderr


@pytest.mark.parametrize(
    ("error", "raised", "message"),
    [
        (OSError(errno.EMFILE, "Too many open files"), pagecast.PagecastError, "this machine.*Too many open"),
        (OSError("I/O error: full (os error 28)"), pagecast.PagecastError, "is full"),  # as hf_xet raises it
        (OSError("I/O error: (os error 24)"), pagecast.PagecastError, "this machine.*Too many open"),
        (ZeroDivisionError("a bug"), ZeroDivisionError, "a bug"),
        (NotImplementedError("a bug in Xet"), NotImplementedError, "a bug"),
    ],
)
def test_other_local_failures_keep_their_names_and_are_not_retried(hub, monkeypatch, error, raised, message):
    def fail(*_, **__):
        raise error

    pagecast.publish(OLD, REPO)
    monkeypatch.setattr(file_download, "http_get", fail)
    with pytest.raises(raised, match=message):
        open_model(REPO)
    assert not hub.waits


@pytest.mark.parametrize("error", [OSError("?"), RuntimeError("?"), ConnectionError("?"), TimeoutError("?")])
def test_a_failed_transfer_is_retried_whatever_its_text(hub, monkeypatch, error):
    def fail_once(*_, **__):
        monkeypatch.setattr(file_download, "http_get", http_get)
        raise error

    pagecast.publish(OLD, REPO)
    http_get = file_download.http_get
    monkeypatch.setattr(file_download, "http_get", fail_once)
    assert (contents(open_model(REPO).folder), hub.waits) == (contents(OLD), [1])
