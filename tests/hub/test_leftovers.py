"""What a killed process leaves can be seen and deleted, and what a live one writes cannot."""

import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner
from huggingface_hub import constants

import pagecast
from pagecast.cli import command
from pagecast.manifests.locks import lock_file
from pagecast.storage.leftovers import sweep
from tests.hub.fixtures import cli, hub_fixture  # noqa: F401
from tests.hub.samples import OLD, REPO, WEIGHTS
from tests.hub.test_conversions import MODEL, save


def listed():
    return [(entry["name"], entry["kind"]) for entry in json.loads(cli("list", "--json"))]


def wait_until(condition):
    assert any(condition() or threading.Event().wait(0.02) for _ in range(3000))


@pytest.mark.slow
def test_a_killed_conversion_takes_its_child_along_and_is_listed_until_it_is_removed(hub, tmp_path):
    source, cache = save(tmp_path / "source", MODEL), tmp_path / "pagecast/converted"
    program = "import sys; from pagecast.resolve import open_model; open_model(sys.argv[1])"
    with subprocess.Popen([sys.executable, "-c", program, source]) as parent:
        try:
            wait_until(lambda: list(cache.glob(".*/.*/scratch")))
            (child,) = psutil.Process(parent.pid).children()
            child.suspend()  # so that only a kill can end it
            sweep()
            assert listed() == []
            assert CliRunner().invoke(command, ["remove", str(source)]).exit_code == 1
            assert list(cache.glob(".*/.*/scratch"))
        finally:
            parent.kill()
    wait_until(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE)
    assert listed() == [("source", "unfinished")]
    cli("remove", source)
    assert list(cache.iterdir()) == []


def test_a_killed_copy_is_listed_and_removed(hub, tmp_path):
    pagecast.publish(OLD, REPO)
    program = (
        "import os; from pagecast.cli import main\n"
        "from pagecast.storage.snapshot import Snapshot\n"
        "Snapshot.artifact = lambda *_, **__: os.kill(os.getpid(), 9); main()"
    )
    (mine := tmp_path / "mine").mkdir()
    assert subprocess.run([sys.executable, "-c", program, "pull", REPO, "-o", mine / "out"]).returncode == -9
    assert (REPO, "unfinished") in listed()
    cli("remove", REPO)
    assert (listed(), list(mine.iterdir())) == ([], [])
    cli("pull", REPO, "-o", mine / "out")
    assert not list(tmp_path.glob("pagecast/unfinished/*"))


def test_a_killed_download_is_listed_and_removed_and_a_live_one_is_not(hub):
    def cut_short(_):
        if hub.calls[-1].startswith("GET") and hub.calls[-1].endswith(WEIGHTS):
            while_live.extend(listed())
            pull.kill()
            return "drop"
        return None

    pagecast.publish(OLD, REPO)
    while_live, hub.fault = [], cut_short
    pull = subprocess.Popen([sys.executable, "-m", "pagecast", "pull", REPO])
    assert pull.wait() == -9
    assert while_live == [(REPO, "pulled")]
    (partial,) = Path(constants.HF_HUB_CACHE).rglob("*.incomplete")
    (entry,) = (entry for entry in json.loads(cli("list", "--json")) if entry["kind"] == "unfinished")
    cli("remove", entry["id"])
    assert (partial.exists(), listed()) == (False, [(REPO, "pulled")])


def test_a_sweep_spares_what_pagecast_did_not_write_in_a_shared_cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PAGECAST_CACHE", str(tmp_path))
    theirs = {"converted/sherlock/a", "converted/uv.lock", "kernels/block/a.cu", "kernels/Cargo.lock"}
    theirs |= {"verified/answers.json", "unfinished/notes.txt"}
    ours = {"converted/.0123456789-lock", f"verified/{'0' * 64}"}
    save(tmp_path, dict.fromkeys(theirs | ours, "{}"))
    sweep()
    assert {str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*") if path.is_file()} == theirs


def test_a_lock_excludes_though_its_file_is_deleted_after_each_use(tmp_path, monkeypatch):
    def count(_):
        sweep()
        with lock_file(folder / ".0123456789-lock"):
            total.write_text(str(int(total.read_text()) + 1))

    monkeypatch.setenv("PAGECAST_CACHE", str(tmp_path))
    (folder := tmp_path / "converted").mkdir()
    (total := tmp_path / "total").write_text("0")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(count, range(300)))
    assert (total.read_text(), list(folder.iterdir())) == ("300", [])
