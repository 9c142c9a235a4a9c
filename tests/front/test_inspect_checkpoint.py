"""What `inspect` foresees for a checkpoint, against what converting it really gives."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest
import safetensors.torch
import torch

from pagecast.manifests.artifact import read_manifest
from tests import vision_models
from tests.checkpoints import edit_json
from tests.converter.sources.quantized.test_quantized_checkpoints import awq, fp8, gptq, library, quantise
from tests.converter.sources.quantized.test_quantized_checkpoints import original as original
from tests.hub.fixtures import cli, hub_fixture, refusal  # noqa: F401
from tests.hub.stand_in import Repo

pytestmark = pytest.mark.slow
LOAD = "--users", 64, "--context", 256


def preview(model, *flags):
    return json.loads(cli("inspect", model, "--json", *flags))


@pytest.fixture
def source(checkpoint, tmp_path):
    return shutil.copytree(checkpoint("llama"), tmp_path / "my model")


def assert_foreseen(source, converted):
    expected, real = preview(source, *LOAD), preview(converted, *LOAD)
    int8 = expected["recipes"][0]
    assert int8["weights"] == pytest.approx(read_manifest(converted).weights_bytes, rel=0.1, abs=60_000)
    assert int8["memory"] == pytest.approx(real["memory"]["total"], rel=0.02)
    return expected, real


@pytest.mark.parametrize(
    "name",
    ["llama", "gpt2", "mistral", "gemma4_text", "qwen3_5_moe_text", "granitemoehybrid", "lfm2", "gpt_oss"],
)
def test_size_and_memory_are_those_of_the_real_artifact(checkpoint, artifact, name):
    expected, real = assert_foreseen(checkpoint(name), artifact(name))
    assert expected["convertible"] == "yes"
    assert expected["parameters"] == pytest.approx(real["architecture"]["parameters"], rel=1e-3)


def test_a_vision_encoder_is_counted(made_once):
    assert_foreseen(*vision_models.converted(made_once, "idefics3", "int8"))


def test_an_encoder_is_offered_no_mix(encoder_source):
    assert [recipe["max_mb"] for recipe in preview(encoder_source("embedder"))["recipes"]] == [None]


@pytest.mark.parametrize("method", [gptq, awq, fp8, library("W4A16", "pack")])
def test_a_quantised_checkpoint_counts_as_the_model_that_it_stands_for(original, tmp_path, method):
    quantise(original, tmp_path / "quantised", method)
    assert preview(tmp_path / "quantised/packed")["parameters"] == pytest.approx(
        preview(original)["parameters"], rel=0.01
    ), "GPTQ adds biases of zeros"


def test_the_command_for_a_memory_limit_gives_an_artifact_that_fits(source, tmp_path, monkeypatch):
    int8, *_, smallest = preview(source, *LOAD)["recipes"]
    assert preview(source, *LOAD, "--memory-gib", 1)["best"] == int8
    limit = (int8["memory"] + smallest["memory"]) / 2
    _, *arguments = shlex.split(preview(source, *LOAD, "--memory-gib", limit / 2**30)["command"])
    monkeypatch.chdir(tmp_path)
    cli(*arguments, "--data-free", "--no-check")
    assert smallest["memory"] < preview("my model-pagecast", *LOAD)["memory"]["total"] <= limit
    for gib, message in ((0.01, "the smallest needs"), (0, "above 0"), ("nan", "above 0")):
        assert message in refusal("inspect", source, "--memory-gib", gib)
    assert "is converted" in refusal("inspect", "my model-pagecast", "--memory-gib", 1)


@pytest.mark.parametrize(
    ("changes", "answer", "reason"),
    [
        ({"model_type": "olmo2"}, "yes", "In the census"),
        ({"model_type": "rwkv"}, "no", "recurrent layers"),
        ({"model_type": "next_month"}, "unknown", "not in the census"),
        ({"model_type": "mpt"}, "unknown", "exporter"),
        ({"rope_parameters": {"rope_type": "dynamic"}}, "no", "dynamic RoPE"),
        ({"quantization_config": {"quant_method": "bitsandbytes"}}, "no", "bitsandbytes"),
    ],
)
def test_whether_it_converts(source, changes, answer, reason):
    edit_json(source / "config.json", **changes)
    found = preview(source)
    assert (found["convertible"], bool(found["recipes"])) == (answer, answer != "no")
    assert reason in found["reason"]


@pytest.mark.parametrize(
    "changes", [{"num_hidden_layers": 10**12}, {"hidden_size": "wide"}, {"head_dim": -1}]
)
def test_a_config_that_makes_no_sense_gives_no_estimates(source, changes):
    edit_json(source / "config.json", **changes)
    assert preview(source)["recipes"] == []


def test_weights_that_are_unfinished_pickled_or_absent(source):
    whole, path = preview(source), source / "model.safetensors"
    data = path.read_bytes()
    path.write_bytes(data[: len(data) // 4])
    assert preview(source) == whole
    path.write_bytes(b"version https://git-lfs.github.com/spec/v1\n")
    assert "no readable safetensors header" in refusal("inspect", source)
    path.unlink()
    from_config = preview(source)
    assert from_config["parameters"] == pytest.approx(whole["parameters"], rel=0.01)
    assert "from the config alone" in cli("inspect", source)
    torch.save(safetensors.torch.load(data), source / "pytorch_model.bin")
    assert preview(source) == from_config


def test_of_a_repo_only_the_config_and_a_header_are_read_and_without_torch(hub, source, tmp_path):
    files = {path.name: path.read_bytes() for path in source.iterdir()}
    hub.repos["them/base"] = repo = Repo()
    repo.commit("main", files)
    code = "import sys; sys.modules.update(torch=None, transformers=None); import pagecast.__main__"
    done = subprocess.run([sys.executable, "-c", code, "inspect", "them/base", "--json"], capture_output=True)
    assert not done.stderr
    found = json.loads(done.stdout)
    assert (found["download"], found["recipes"]) == (
        len(files["model.safetensors"]),
        preview(source)["recipes"],
    )
    assert [path.name for path in (tmp_path / "hub").glob("*/snapshots/*/*")] == ["config.json"]
