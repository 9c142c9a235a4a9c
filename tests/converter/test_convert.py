import shutil
from types import SimpleNamespace

import pytest

import pagecast
from pagecast.converter.api import convert_checkpoint
from pagecast.converter.options import ConversionOptions
from pagecast.converter.quantize import compress
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.manifests.artifact import read_manifest
from tests.checkpoints import TOKENS, VOCABULARY, edit_json, edit_weights, write_tiny_checkpoint


class InterruptedAtTrace(Exception):
    pass


@pytest.mark.parametrize("weights", ["int8", "int4"])
def test_each_tensor_gets_a_precision_and_a_group_size_that_fits(artifact, weights):
    tensors = read_manifest(artifact("llama", weights)).tensors
    for tensor in tensors:
        assert tensor.precision == ("int8" if tensor.name.endswith(("embed_tokens", "v_proj")) else weights)
    assert {(tensor.columns, tensor.group_size) for tensor in tensors} == {(128, 64), (224, 32)}


def test_weights_are_stored_once_for_both_graphs_and_the_tied_head(artifact):
    manifest = read_manifest(artifact())
    assert [t.role for t in manifest.tensors if t.rows == VOCABULARY] == ["tied"]
    assert manifest.files["openvino_model.bin"].size < 1.1 * manifest.architecture.parameters


def test_an_artifact_names_no_local_path(artifact, tmp_path_factory):
    for path in artifact().iterdir():
        assert bytes(tmp_path_factory.getbasetemp()) not in path.read_bytes(), path
        assert b"site-packages" not in path.read_bytes(), path


@pytest.mark.slow
def test_an_untidy_checkpoint_converts_like_the_clean_one(artifact, source, tmp_path):
    edit_json(source / "generation_config.json", eos_token_id=[7, 9])
    edit_json(source / "tokenizer_config.json", chat_template="an older template")
    for path in source.glob("*.json"):
        path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    manifest, clean = pagecast.convert(source, tmp_path / "out", check=False), read_manifest(artifact())
    for name in ("openvino_model.bin", "chat_template.jinja"):
        assert manifest.files[name] == clean.files[name]
    assert (manifest.tokens.stop_ids, manifest.tokens.count) == ((2, 7, 9), TOKENS)
    assert manifest.quality.status == "unmeasured"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda f: edit_weights(f, lambda t: t.pop("model.norm.weight")), "missing: model.norm.weight"),
        (lambda f: edit_json(f / "config.json", intermediate_size=256), "wrong shape: model.layers.0.mlp"),
        (
            lambda f: edit_weights(f, lambda t: t["model.layers.1.mlp.up_proj.weight"].fill_(float("nan"))),
            "up_proj hold NaN",
        ),
        (lambda f: (f / "tokenizer.json").unlink(), "no tokenizer files.*--tokenizer"),
        (lambda f: edit_json(f / "config.json", num_hidden_layers=1), "unused: model.layers.1"),
        (lambda f: (f / "model.safetensors").write_text("version https://git-lfs"), "git lfs pull"),
        (lambda f: (f / "model.safetensors").write_bytes(bytes(99)), "cannot be loaded"),
        (lambda f: (f / "model.safetensors").unlink(), "has no model.safetensors"),
        (lambda f: edit_json(f / "config.json", mamba_d_state=16), "recurrent layers other than"),
        (lambda f: write_tiny_checkpoint("llama", f, vocab_size=TOKENS - 2), "2 tokens beyond"),
        (lambda f: (f / "config.json").write_text("{"), "not valid JSON"),
        (lambda f: edit_json(f / "config.json", is_encoder_decoder=True), "encoder-decoder"),
        (lambda f: edit_json(f / "config.json", architectures=["BertModel"]), "not a causal"),
        (lambda f: edit_json(f / "config.json", model_type="mine", auto_map={}), "remote code"),
        (lambda f: edit_json(f / "config.json", rope_parameters={"rope_type": "dynamic"}), "RoPE"),
        (shutil.rmtree, "neither a folder nor a Hub id"),
    ],
)
def test_a_checkpoint_that_would_be_wrong_is_refused_and_leaves_nothing(source, tmp_path, damage, message):
    damage(source)
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.convert(source, tmp_path / "out")
    assert set(tmp_path.iterdir()) <= {source}


@pytest.mark.slow
def test_the_check_refuses_an_artifact_that_is_not_the_model(source, tmp_path, monkeypatch):
    nearest = compress.round_to_nearest
    monkeypatch.setattr(compress, "round_to_nearest", lambda rows, scheme: nearest(rows * -4, scheme))
    with pytest.raises(pagecast.PagecastError, match="does not behave like"):
        pagecast.convert(source, tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_nothing_is_written_into_the_artifact_before_the_trace(source, tmp_path):
    def report(activity, *_):
        if activity == "Tracing the structure":
            (folder,) = tmp_path.glob(".out.partial-*/artifact")
            raise InterruptedAtTrace(list(folder.iterdir()))

    with pytest.raises(InterruptedAtTrace, match=r"^\[\]$"):
        convert_checkpoint(source, tmp_path / "out", ConversionOptions.resolve(), report=report)


def test_too_little_disk_space_is_noticed_before_any_work(source, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=100_000))
    monkeypatch.setattr(TorchSource, "graph", None)
    with pytest.raises(pagecast.PagecastError, match=r"needs about .* GiB of disk space"):
        pagecast.convert(source, tmp_path / "out")
    assert set(tmp_path.iterdir()) == {source}


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"weights": "int3"}, "Choose from"),
        ({"max_kl": float("nan")}, "above 0"),
        ({"max_kl": 0}, "above 0"),
        ({"max_mb": -5}, "--max-mb cannot be -5"),
        ({"max_mb": "200MB"}, "Give a number"),
        ({"max_mb": 200, "weights": "int8"}, "chooses the widths itself"),
        ({"max_kl": 0.1, "check": False}, "--no-check"),
        ({"calibration": "a.txt", "data_free": True}, "Drop one"),
        ({"calibration": "a.txt", "weights": "int8"}, "for --weights int4"),
        ({"evaluation": "absent.txt"}, "absent.txt cannot be read"),
    ],
)
def test_options_that_contradict_each_other_are_refused(checkpoint, tmp_path, keywords, message):
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.convert(checkpoint("llama"), tmp_path / "out", **keywords)
