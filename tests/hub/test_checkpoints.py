import json
import os
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner
from huggingface_hub import constants

import pagecast
from pagecast.cli import command
from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.progress import silent
from pagecast.manifests.artifact import read_manifest
from pagecast.resolve import open_model
from tests.hub.fixtures import cli, faults_at_each_call, hub_fixture  # noqa: F401
from tests.hub.stand_in import Hub, Repo, environment_for

pytestmark = pytest.mark.slow


def test_two_processes_convert_a_checkpoint_once_and_it_then_runs_offline(checkpoint, tmp_path):
    def start(**variables):
        arguments = [
            sys.executable,
            "-m",
            "pagecast",
            "run",
            "them/base",
            "hi",
            "--max-tokens=5",
            "--kernels=stock",
        ]
        return subprocess.Popen(
            arguments, env=environment | variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )

    with Hub() as hub:
        files = {path.name: path.read_bytes() for path in checkpoint("llama").iterdir()}
        hub.repos["them/base"] = repo = Repo()
        terms = {name: name.encode() for name in ("LICENSE", "Notice.txt", "USE_POLICY.md")}
        commit = repo.commit("main", files | terms | {"README.md": b"---\nlicense: mit\n---\n"})
        environment = os.environ | environment_for(hub, tmp_path) | {"PAGECAST_CACHE": str(tmp_path)}
        results = [process.communicate() for process in [start(), start()]]
        results.append(start(HF_HUB_OFFLINE="1").communicate())
    assert results[0][0] == results[1][0] == results[2][0] != b"", results
    assert sorted(b"Converting" in messages for _, messages in results) == [False, False, True]

    (folder,) = (path.parent for path in tmp_path.glob("converted/*/manifest.json"))
    source = read_manifest(folder).source
    assert (source.hub_id, source.revision, source.licence) == ("them/base", commit, "mit")
    assert 'license_link: "LICENSE"' in (folder / "README.md").read_text()
    assert {
        name: (folder / name).read_bytes() for name in read_manifest(folder).files.keys() & terms
    } == terms
    assert sum(call.startswith("GET /api/models") for call in hub.calls) == 2, "one listing for each run"


def test_a_checkpoint_folder_that_cannot_convert_gives_the_converters_reason(checkpoint, tmp_path):
    folder = shutil.copytree(checkpoint("llama"), tmp_path / "source")
    (folder / "config.json").write_text('{"model_type": "t5", "is_encoder_decoder": true}')
    with pytest.raises(pagecast.PagecastError, match="encoder-decoder"):
        pagecast.load(folder)


@pytest.fixture
def files(hub, checkpoint):
    """Of them/base on the stand-in."""
    files = {path.name: path.read_bytes() for path in checkpoint("llama").iterdir()}
    hub.repos["them/base"] = Repo()
    hub.repos["them/base"].commit("main", files | {"onnx/model.safetensors": b"", "pytorch_model.bin": b""})
    return files


def empty_caches():
    for folder in (constants.HF_HUB_CACHE, os.environ["PAGECAST_CACHE"]):
        shutil.rmtree(folder, ignore_errors=True)


@pytest.mark.parametrize("fault", [429, 500, 503, "drop", "lose"])
def test_a_source_comes_down_whole_whichever_request_fails_once(hub, files, fault):
    for _ in faults_at_each_call(hub, fault, lasting=False):
        empty_caches()
        folder = open_checkpoint("them/base", silent).folder
        assert {path.name: path.read_bytes() for path in folder.iterdir()} == files


def test_a_lasting_fault_at_any_request_is_named_and_so_is_the_gap_that_it_leaves(hub, files, monkeypatch):
    for _ in faults_at_each_call(hub, 500, lasting=True):
        empty_caches()
        try:
            open_checkpoint("them/base", silent)
        except pagecast.PagecastError as error:
            assert "It answered 500" in str(error)
            with (
                monkeypatch.context() as patch,
                pytest.raises(pagecast.PagecastError, match="HF_HUB_OFFLINE"),
            ):
                patch.setattr(constants, "HF_HUB_OFFLINE", True)
                open_checkpoint(f"them/base@{hub.repos['them/base'].sha('main')}", silent)
        else:
            assert not any(map(hub.fault, range(1, len(hub.calls) + 1)))


def test_a_downloaded_source_is_listed_and_removed_only_by_its_id(hub, files):
    hub.repos["them/base"].commit("main", files | {"manifest.json": b"{}"})
    folder = open_checkpoint("them/base", silent).folder
    (entry,) = json.loads(cli("list", "--json"))
    assert (entry["name"], entry["kind"], entry["size"]) == (
        "them/base",
        "source",
        sum(map(len, files.values())) + 2,
    )
    for name in ("them/base", "them/base@main", "them/base:latest"):
        result = CliRunner().invoke(command, ["remove", name])
        assert (result.exit_code, folder.exists()) == (1, True)
        assert f"`pagecast remove {entry['id'][:12]}`" in result.stderr
    cli("remove", entry["id"][:12])
    assert not folder.exists()


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("kill -KILL $$", "killed, as the system does when memory runs out"),
        ("kill -SEGV $$", r"crashed \(Segmentation fault"),
        ("echo Traceback >&2; echo 'ImportError: no torch' >&2; exit 1", "status 1: ImportError: no torch"),
        ("echo 'Error: One line,' >&2; echo 'and another.' >&2; exit 1", "^One line, and another.$"),
    ],
)
def test_the_way_that_an_automatic_conversion_ended_is_named(
    hub, checkpoint, tmp_path, monkeypatch, script, message
):
    (python := tmp_path / "python").write_text(f"#!/bin/sh\nulimit -c 0\n{script}\n")
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    with pytest.raises(pagecast.PagecastError, match=message):
        open_model(checkpoint("llama"))
