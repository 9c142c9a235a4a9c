import contextlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pagecast import PagecastError
from pagecast.storage.staging import RESUMABLE, staged


@pytest.fixture
def existing(tmp_path):
    return shutil.copytree(Path(__file__).parents[1] / "formats/1", tmp_path / "copy")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("failure", [OSError("full disk"), KeyboardInterrupt()])
def test_a_failure_leaves_what_was_there(existing, failure):
    before = contents(existing)
    with pytest.raises(type(failure)), staged(existing, force=True) as folder:
        (folder / "manifest.json").write_text("half")
        raise failure
    assert contents(existing) == before
    assert list(existing.parent.iterdir()) == [existing]


def test_a_killed_conversion_leaves_no_artifact_and_is_swept_up(tmp_path):
    program = (
        "import os, pathlib, sys; from pagecast.storage.staging import staged\n"
        "with staged(pathlib.Path(sys.argv[1])): os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", program, tmp_path / "out"]).returncode == -9
    assert not (tmp_path / "out").exists()
    with staged(tmp_path / "out"):
        pass
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


def test_an_artifact_is_replaced_only_by_force_and_keeps_the_users_files(existing):
    (existing / "notes.txt").write_text("mine")
    with pytest.raises(PagecastError, match="--force"), staged(existing):
        pass
    with staged(existing, force=True) as folder:
        (folder / "manifest.json").write_text("new")
    assert contents(existing) == {"manifest.json": b"new", "notes.txt": b"mine"}


def test_force_keeps_an_edited_card(existing):
    with (existing / "README.md").open("a") as card:
        card.write("My words.")
    with staged(existing, force=True) as folder:
        (folder / "README.md").write_text("generated")
    assert (existing / "README.md").read_text().endswith("My words.")


def test_force_never_replaces_another_folder(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(PagecastError, match="not even --force"), staged(tmp_path, force=True):
        pass
    assert contents(tmp_path) == {"thesis.txt": b"mine"}


def test_what_can_be_resumed_outlasts_a_kill_but_not_a_failure(tmp_path):
    program = (
        "import os, pathlib, sys; from pagecast.storage.staging import RESUMABLE, staged\n"
        "with staged(pathlib.Path(sys.argv[1])) as folder:\n"
        "    (folder.with_name(RESUMABLE) / 'layer').mkdir(parents=True); os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", program, tmp_path / "out"]).returncode == -9
    with contextlib.suppress(MemoryError), staged(tmp_path / "out") as folder:
        assert (folder.with_name(RESUMABLE) / "layer").exists()
        raise MemoryError
    assert not list(tmp_path.iterdir())
