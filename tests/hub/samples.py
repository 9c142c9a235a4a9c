"""Two artifacts to publish, and ways to read and change the repo that holds one."""

import json
import shutil
from pathlib import Path

import pytest

from pagecast.manifests.artifact import read_manifest, write_manifest
from pagecast.manifests.integrity import describe_file

OLD = Path(__file__).parents[1] / "formats/1"
REPO, WEIGHTS = "me/tiny", "openvino_model.bin"


def copy_without(source, folder, names):
    shutil.copytree(source, folder)
    manifest = read_manifest(folder)
    for name in names:
        del manifest.files[name]
    write_manifest(folder, manifest)
    return folder


def successor(source, folder):
    """Another artifact: other weights, another template, and one file fewer."""
    manifest = read_manifest(copy_without(source, folder, ["tokenizer_config.json"]))
    for name in (WEIGHTS, "chat_template.jinja"):
        (folder / name).write_bytes((source / name).read_bytes() + b" ")
        manifest.files[name] = describe_file(folder / name)
    write_manifest(folder, manifest)
    return folder


@pytest.fixture(name="new")
def new_fixture(tmp_path):
    return successor(OLD, tmp_path / "new")


def contents(folder):
    return {name: (folder / name).read_bytes() for name in (*read_manifest(folder).files, "manifest.json")}


def published(hub, revision="main"):
    return {
        name: data
        for name, data in hub.repos[REPO].files(revision).items()
        if name not in ("README.md", ".gitattributes")
    }


def push(hub, **files):
    hub.repos[REPO].commit("main", hub.repos[REPO].files() | files)


def edit_manifest(folder, part, **changes):
    fields = json.loads((folder / "manifest.json").read_text())
    fields[part].update(changes)
    (folder / "manifest.json").write_text(json.dumps(fields))
