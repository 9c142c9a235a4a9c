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
from pagecast.resolve import open_model
from tests.hub.fixtures import faults_at_each_call, hub_fixture  # noqa: F401
from tests.hub.samples import OLD, REPO, contents, new_fixture, published  # noqa: F401
from tests.hub.stand_in import Refusal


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


def succeeds(action):
    try:
        action()
    except pagecast.PagecastError:
        return False
    return True


FAULTS = [(429, False), (503, False), ("drop", False), ("lose", False), (500, True), ("lose", True)]


@pytest.mark.parametrize(("fault", "lasting"), FAULTS)
def test_a_fault_at_any_call_of_an_upload_leaves_the_old_artifact_or_the_new(hub, new, fault, lasting):
    pagecast.publish(OLD, REPO)
    repo, start = hub.repos[REPO], hub.repos[REPO].sha("main")
    for _ in faults_at_each_call(hub, fault, lasting):
        repo.branches["main"] = start
        repo.objects.clear()
        shutil.rmtree(constants.HF_HUB_CACHE, ignore_errors=True)
        done = succeeds(lambda: pagecast.publish(new, REPO))
        assert done or lasting
        assert published(hub) in ([contents(new)] if done else [contents(OLD), contents(new)])


@pytest.mark.parametrize(("fault", "lasting"), FAULTS)
def test_a_fault_at_any_call_of_a_download_leaves_the_old_artifact_or_the_new(
    hub, new, monkeypatch, tmp_path, fault, lasting
):
    pagecast.publish(OLD, REPO)
    open_model(REPO)
    start = shutil.copytree(constants.HF_HUB_CACHE, tmp_path / "start", symlinks=True)
    pagecast.publish(new, REPO)
    for _ in faults_at_each_call(hub, fault, lasting):
        shutil.rmtree(constants.HF_HUB_CACHE)
        shutil.copytree(start, constants.HF_HUB_CACHE, symlinks=True)
        assert succeeds(lambda: open_model(REPO)) or lasting
        with monkeypatch.context() as patch:
            patch.setattr(constants, "HF_HUB_OFFLINE", True)
            held = contents(open_model(REPO).folder)
        assert held in (contents(OLD), contents(new))
        assert held == contents(new) or lasting or hub.fault(1)  # at the first call, the Hub counts as down


@pytest.mark.parametrize("fault", [503, "lose"])
def test_a_fault_at_any_call_opens_one_pull_request(hub, new, fault):
    pagecast.publish(OLD, REPO)
    for _ in faults_at_each_call(hub, fault, lasting=False):
        hub.repos[REPO].pull_requests.clear()
        hub.repos[REPO].objects.clear()
        shutil.rmtree(constants.HF_HUB_CACHE, ignore_errors=True)
        assert pagecast.publish(new, REPO, create_pr=True).url.endswith("/discussions/1")
        assert len(hub.repos[REPO].pull_requests) == 1


def test_a_storage_quota_is_not_blamed_on_the_token(hub):
    full = Refusal(403, words="Private repository storage limit reached")
    hub.fault = lambda _: full if "/lfs/" in hub.calls[-1] else None
    with pytest.raises(pagecast.PagecastError, match=r"no room.*storage limit reached") as caught:
        pagecast.publish(OLD, REPO)
    assert "token" not in str(caught.value)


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
        (ZeroDivisionError("a bug"), ZeroDivisionError, "a bug"),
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
