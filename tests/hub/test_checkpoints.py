import os
import shutil
import subprocess
import sys

import pytest

import pagecast
from pagecast.manifests.artifact import read_manifest
from tests.hub.stand_in import Hub, Repo, environment_for


def test_two_processes_convert_a_checkpoint_once_and_it_then_runs_offline(checkpoint, tmp_path):
    def start(**variables):
        command = [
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
            command, env=environment | variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )

    with Hub() as hub:
        files = {path.name: path.read_bytes() for path in checkpoint("llama").iterdir()}
        hub.repos["them/base"] = repo = Repo()
        commit = repo.commit("main", files | {"README.md": b"---\nlicense: mit\n---\n", "LICENSE": b"Terms"})
        environment = os.environ | environment_for(hub, tmp_path) | {"PAGECAST_CACHE": str(tmp_path)}
        results = [process.communicate() for process in [start(), start()]]
        results.append(start(HF_HUB_OFFLINE="1").communicate())
    assert results[0][0] == results[1][0] == results[2][0] != b"", results
    assert sorted(b"Converting" in messages for _, messages in results) == [False, False, True]

    (folder,) = (path.parent for path in tmp_path.glob("converted/*/manifest.json"))
    source = read_manifest(folder).source
    assert (source.hub_id, source.revision, source.licence) == ("them/base", commit, "mit")
    assert 'license_link: "LICENSE"' in (folder / "README.md").read_text()


def test_a_checkpoint_folder_that_cannot_convert_gives_the_converters_reason(checkpoint, tmp_path):
    folder = shutil.copytree(checkpoint("llama"), tmp_path / "source")
    (folder / "config.json").write_text('{"model_type": "t5", "is_encoder_decoder": true}')
    with pytest.raises(pagecast.PagecastError, match="encoder-decoder"):
        pagecast.load(folder)
