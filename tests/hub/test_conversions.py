"""When an automatic conversion is made again. A ready artifact stands in for the converter's work."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from huggingface_hub import constants

import pagecast
from pagecast import conversions
from pagecast.converter import dependencies
from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.progress import silent
from pagecast.resolve import open_model
from pagecast.storage import verified
from tests.hub.fixtures import cli, hub_fixture  # noqa: F401
from tests.hub.samples import OLD
from tests.hub.stand_in import Repo

ROOT = Path(__file__).parents[2]
MODEL = {"config.json": (OLD / "config.json").read_text(), "model.safetensors": "0", "tokenizer.json": "{}"}
SHARDS = {f"model-0000{n}-of-00002.safetensors": "0" for n in (1, 2)}
GGUF = {f"m-0000{n}-of-00002.gguf": "0" for n in (1, 2)}
ENCODER = MODEL | {"modules.json": '[{"path": ""}, {"path": "pool"}]', "pool/config.json": "{}"}


def adapter_of(base, **fields):
    config = {"peft_type": "LORA", "base_model_name_or_path": base} | fields
    return {"adapter_config.json": json.dumps(config), "adapter_model.safetensors": "0"}


def inside(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


def save(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def push(hub, repo, files, branch="main"):
    return hub.repos.setdefault(repo, Repo()).commit(branch, {n: t.encode() for n, t in files.items()})


@pytest.fixture
def made(hub, monkeypatch):
    """The sources that were converted."""
    made = []

    def convert(source, folder):
        made.append(source)
        open_checkpoint(source, silent)  # which downloads it
        shutil.copytree(OLD, folder)

    monkeypatch.setattr(conversions, "_convert_in_child", convert)
    return made


@pytest.mark.parametrize(
    ("files", "model", "part"),
    [
        (GGUF, "m-00001-of-00002.gguf", "m-00002-of-00002.gguf"),
        (GGUF, ".", "m-00002-of-00002.gguf"),
        ({"config.json": MODEL["config.json"]} | SHARDS, ".", "model-00002-of-00002.safetensors"),
        (MODEL | {"additional_chat_templates/tool_use.jinja": "0"}, ".", "additional_chat_templates/*"),
        (MODEL | {"LICENSE": "0"}, ".", "LICENSE"),
        (inside("checkpoint-5", MODEL), ".", "checkpoint-5/model.safetensors"),
        (ENCODER, ".", "pool/config.json"),
        (inside("base", MODEL) | inside("lora", adapter_of("base")), "lora", "lora/*.safetensors"),
        (inside("base", MODEL) | inside("lora", adapter_of("base")), "lora", "base/model.safetensors"),
        (inside("base/sub", MODEL) | inside("lora", adapter_of("base")), "lora", "base/sub/tokenizer.json"),
    ],
)
def test_a_part_is_converted_again_when_its_content_changes_and_only_then(made, tmp_path, files, model, part):
    folder = save(tmp_path / "source", files)
    (path,) = folder.glob(part)
    first = open_model(folder / model).folder
    os.utime(path, (1, 1))
    save(folder, {"nohup.out": "serving", "optimizer.pt": "0", "runs/events": "0"})
    assert (open_model(folder / model).folder, len(made)) == (first, 1)
    path.write_text("1" * path.stat().st_size)
    os.utime(path, (1, 1))
    assert open_model(folder / model).folder != first


def test_an_unchanged_large_source_is_hashed_once(made, tmp_path, monkeypatch):
    hashed, describe = [], verified.describe_file
    monkeypatch.setattr(verified, "describe_file", lambda path: hashed.append(path.name) or describe(path))
    monkeypatch.setattr(verified, "_SETTLED_NS", -(10**9))
    folder = save(tmp_path / "source", MODEL | {"model.safetensors": "0" * 2**20})
    for _ in range(2):
        open_model(folder)
    assert hashed.count("model.safetensors") == 1
    cli("remove", shutil.rmtree(folder) or folder)
    assert not list(tmp_path.glob("pagecast/*/*")), "not even a cached hash is left"


@pytest.mark.parametrize("is_local", [True, False])
def test_an_adapter_is_converted_again_when_its_base_moves_on_the_hub(
    made, hub, tmp_path, monkeypatch, is_local
):
    push(hub, "them/base", MODEL)
    push(hub, "me/lora", adapter_of("them/base"))
    model = save(tmp_path / "lora", adapter_of("them/base")) if is_local else "me/lora"
    first = open_model(model).folder
    assert open_model(model).folder == first
    push(hub, "them/base", MODEL | {"model.safetensors": "1"})
    assert (second := open_model(model).folder) != first
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert (open_model(model).folder, len(made)) == (second, 2)


def test_a_branch_is_one_conversion_by_either_spelling_and_its_checkpoint_outlasts_it(made, hub):
    push(hub, "them/base", MODEL)
    commit = push(hub, "them/base", MODEL | {"model.safetensors": "1"}, "tuned")
    assert open_model("them/base:tuned").folder == open_model("them/base@tuned").folder
    assert made == [f"them/base@{commit}"]
    assert [entry["kind"] for entry in json.loads(cli("remove", "them/base:tuned", "--json"))] == [
        "converted"
    ]
    assert [(entry["kind"], entry["id"]) for entry in json.loads(cli("list", "--json"))] == [
        ("source", commit)
    ]


def test_a_source_that_changes_during_its_conversion_leaves_none(hub, tmp_path, monkeypatch):
    def convert(_, out):
        shutil.copytree(OLD, out)
        save(folder, {"model.safetensors": "1"})

    folder = save(tmp_path / "source", MODEL)
    monkeypatch.setattr(conversions, "_convert_in_child", convert)
    with pytest.raises(pagecast.PagecastError, match="changed while it was being converted"):
        open_model(folder)
    assert not list(tmp_path.glob("pagecast/converted/*"))


def test_a_new_conversion_replaces_those_that_no_process_uses(made, tmp_path, monkeypatch):
    folder = save(tmp_path / "source", MODEL)
    in_use = open_model(folder).folder
    monkeypatch.setattr(conversions, "_lock_shared", lambda _: None)  # as if each process had ended
    monkeypatch.setattr(dependencies, "code_fingerprint", lambda: "upgraded")
    upgraded = open_model(folder).folder
    version = dependencies.importlib.metadata.version
    monkeypatch.setattr("importlib.metadata.version", lambda name: "99" if name == "peft" else version(name))
    with_new_peft = open_model(folder).folder
    assert [path.exists() for path in (in_use, upgraded, with_new_peft)] == [True, False, True]

    entries = json.loads(cli("list", "--json"))
    assert {(e["kind"], e["folder"]) for e in entries} == {
        ("converted", str(f)) for f in (in_use, with_new_peft)
    }
    assert entries[0]["size"] == sum(path.stat().st_size for path in in_use.iterdir())
    cli("remove", cli("list").splitlines()[1].split()[1])
    assert len(json.loads(cli("list", "--json"))) == 1
    cli("remove", folder)
    assert (cli("list"), (folder / "model.safetensors").exists()) == ("", True)


def test_the_base_install_runs_only_what_its_own_code_converted(made, tmp_path, monkeypatch):
    folder = save(tmp_path / "source", MODEL)
    converted = open_model(folder).folder
    program = (
        "import sys; from pagecast.converter.dependencies import _MODULES\n"
        "sys.modules.update(dict.fromkeys(_MODULES))\n"
        "from pagecast.resolve import open_model; print(open_model(sys.argv[1]).folder)"
    )
    assert subprocess.check_output([sys.executable, "-c", program, folder], text=True) == f"{converted}\n"

    monkeypatch.setitem(sys.modules, "nncf", None)
    monkeypatch.setattr(dependencies, "libraries_fingerprint", lambda: "none")
    assert open_model(folder).folder == converted
    monkeypatch.setattr(dependencies, "code_fingerprint", lambda: "upgraded")
    with pytest.raises(pagecast.PagecastError, match=f"has changed.*{converted.name}"):
        open_model(folder)
    # An earlier release knew sources in another way.
    older = converted.rename(converted.with_name(f"{converted.name[:10]}-0123456789-0123456789"))
    with pytest.raises(pagecast.PagecastError, match=f"has changed.*{older.name}"):
        open_model(folder)
    with pytest.raises(pagecast.PagecastError, match="needs nncf"):
        open_model(save(tmp_path / "another", MODEL))


def test_the_codes_fingerprint_follows_all_that_shapes_an_artifact_wherever_it_is_installed(tmp_path):
    shaping = [
        "api.py",
        "converter/pipeline.py",
        "converter/evaluate/texts/calibration.jsonl",
        "manifests/weight_formats.py",
        "runtime/graph/layers/paging.py",
        "runtime/text/chat/format_discovery.py",
        "storage/gguf_files.py",
    ]
    shutil.copytree(
        ROOT / "pagecast", tmp_path / "pagecast", ignore=shutil.ignore_patterns("__pycache__", "lib")
    )
    program = (
        "import sys; from pagecast.converter.dependencies import code_fingerprint\n"
        "for name in sys.argv[1:]:\n"
        "    with open(f'pagecast/{name}', 'a') as file: file.write('\\n')\n"
        "    print(code_fingerprint())"
    )
    command = [sys.executable, "-c", program, "runtime/server/app.py", *shaping]
    seen = subprocess.check_output(command, cwd=tmp_path, text=True).split()
    assert (seen[0], len(set(seen))) == (dependencies.code_fingerprint(), 1 + len(shaping))
