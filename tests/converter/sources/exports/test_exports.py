"""Sources that other tools made: optimum-intel's exports and ONNX Runtime GenAI's models."""

import runpy
import shutil
import sys
from functools import partial

import numpy as np
import onnx
import openvino as ov
import pytest
from optimum.intel import OVModelForCausalLM, OVWeightQuantizationConfig
from scipy.special import log_softmax

import pagecast
from tests.adapters import assert_takes_an_adapter
from tests.checkpoints import CONTEXT, edit_json, source_logprobs, write_gpt_neo, write_tiny_checkpoint
from tests.sources import read_source
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

pytestmark = pytest.mark.slow

TOKENS = random_tokens(100)


def export(source, folder, **keywords):
    is_exported = (source / "openvino_model.xml").exists()
    model = OVModelForCausalLM.from_pretrained(source, export=not is_exported, compile=False, **keywords)
    model.save_pretrained(folder)
    for path in (*source.glob("token*"), source / "chat_template.jinja"):
        shutil.copy(path, folder)
    return folder


@pytest.fixture
def exported(checkpoint, made_once):
    """exported(name): traced by optimum-intel once for the whole run."""
    return lambda name: made_once(f"{name}.export", partial(export, checkpoint(name)))


@pytest.fixture
def build_onnx(checkpoint, tmp_path, monkeypatch):
    def build(name, precision, *extra):
        folder = tmp_path / "onnx"
        flags = ["-i", checkpoint(name), "-o", folder, "-p", precision, "-e", "cpu", "-c", tmp_path / "cache"]
        monkeypatch.setattr(
            sys, "argv", ["builder", *map(str, flags), "--extra_options", "hf_token=false", *extra]
        )
        runpy.run_module("onnxruntime_genai.models.builder", run_name="__main__")
        return folder

    return build


def set_attention(folder, **attributes):
    model = onnx.load(folder / "model.onnx", load_external_data=False)
    for node in (node for node in model.graph.node if node.op_type == "GroupQueryAttention"):
        for attribute in (attribute for attribute in node.attribute if attribute.name in attributes):
            attribute.CopyFrom(onnx.helper.make_attribute(attribute.name, attributes[attribute.name]))
    (folder / "model.onnx").write_bytes(model.SerializeToString())


@pytest.mark.parametrize("name", ["llama", "mistral"])
def test_an_openvino_export_matches_its_checkpoint(checkpoint, exported, tmp_path, name):
    manifest = pagecast.convert(exported(name), tmp_path / "out", weights="fp16")
    actual = artifact_logprobs(tmp_path / "out", TOKENS, 33, precision="exact")
    np.testing.assert_allclose(actual, source_logprobs(checkpoint(name), TOKENS), atol=1e-3)
    assert any(tensor.role == "tied" for tensor in manifest.tensors) == (name == "llama")
    assert_takes_an_adapter(tmp_path / "out", checkpoint(name), TOKENS)


def test_an_export_with_yarn_added_to_its_config_matches_transformers_to_its_end(source, tmp_path):
    yarn = {"type": "yarn", "factor": 4, "original_max_position_embeddings": 64}
    edit_json(source / "config.json", rope_parameters=None, rope_scaling=yarn, max_position_embeddings=64)
    manifest = pagecast.convert(
        export(source, tmp_path / "export"), tmp_path / "out", weights="fp16", check=False
    )
    assert manifest.architecture.context_length == 256
    tokens = random_tokens(256)
    actual = artifact_logprobs(tmp_path / "out", tokens, 100, precision="exact")
    np.testing.assert_allclose(actual, source_logprobs(source, tokens), atol=1e-3)


def test_the_context_of_an_export_ends_where_its_table_of_positions_does(checkpoint, tmp_path):
    edit_json(export(checkpoint("gpt2"), tmp_path / "export") / "config.json", n_positions=4 * CONTEXT)
    model = read_source(tmp_path / "export", tmp_path)
    assert model.architecture.context_length == CONTEXT


def test_a_damaged_export_is_named(exported, tmp_path):
    source = shutil.copytree(exported("llama"), tmp_path / "export")
    (source / "openvino_model.xml").write_text("<net")
    with pytest.raises(
        pagecast.PagecastError, match=r"openvino_model.xml cannot be read: .*Export the model again"
    ):
        read_source(source, tmp_path)


def test_an_export_of_an_untested_architecture_must_match_its_own_graph(tmp_path):
    good = export(write_tiny_checkpoint("stablelm", tmp_path / "stablelm"), tmp_path / "good")
    assert pagecast.convert(good, tmp_path / "out").quality.kl < 1e-3
    bad = export(write_gpt_neo(tmp_path / "neo", 256), tmp_path / "bad")
    with pytest.raises(pagecast.PagecastError, match="does not represent gpt_neo"):
        pagecast.convert(bad, tmp_path / "other", check=False)


@pytest.mark.parametrize(("bits", "symmetric"), [(8, False), (4, False), (4, True)])
def test_a_compressed_export_loses_next_to_nothing_more(exported, tmp_path, bits, symmetric):
    recipe = OVWeightQuantizationConfig(bits=bits, sym=symmetric, group_size=32 if bits == 4 else -1)
    source = export(exported("llama"), tmp_path / "export", quantization_config=recipe)
    manifest = pagecast.convert(source, tmp_path / "out")
    assert manifest.quality.kl < 1e-3
    assert {t.precision for t in manifest.tensors if t.role == "matmul"} == {f"int{bits}"}
    with pytest.raises(pagecast.PagecastError, match="needs a transformers checkpoint"):
        pagecast.convert(source, tmp_path / "other", calibration=source / "chat_template.jinja")


@pytest.mark.parametrize("name", ["llama", "qwen2", "qwen3", "phi", "phi3", "mistral"])
def test_an_onnx_decoder_matches_its_checkpoint(checkpoint, build_onnx, tmp_path, name):
    source = build_onnx(name, "fp32")
    if window := {"mistral": 40, "phi3": 50}.get(name):
        set_attention(source, local_window_size=window)  # the builder leaves it out
    manifest = pagecast.convert(source, tmp_path / "out", weights="fp16")
    assert manifest.quality.kl < 1e-3, "against ONNX Runtime"
    assert len(manifest.layer_boundaries) == 2
    expected = source_logprobs(checkpoint(name), TOKENS)
    actual = artifact_logprobs(tmp_path / "out", TOKENS, 33, precision="exact")
    np.testing.assert_allclose(actual, expected, atol=1e-3)
    assert_takes_an_adapter(tmp_path / "out", checkpoint(name), TOKENS)

    standard = ov.compile_model(
        tmp_path / "out/openvino_model.xml", "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
    )
    inputs = [[TOKENS], np.ones((1, 100), int), np.arange(100)[None], np.zeros(1, np.int32)]
    assert mean_kl(expected, log_softmax(standard(list(map(np.array, inputs)))[0][0], axis=-1)) < 1e-3


@pytest.mark.parametrize("extra", [(), ("int4_is_symmetric=false",)])
def test_an_int4_onnx_decoder_keeps_its_weights(build_onnx, tmp_path, extra):
    manifest = pagecast.convert(build_onnx("llama", "int4", *extra), tmp_path / "out")
    assert manifest.quality.kl < 1e-3, "against ONNX Runtime"
    assert {(t.precision, t.group_size) for t in manifest.tensors if t.role != "embedding"} == {("int4", 32)}
    with pagecast.load(tmp_path / "out") as llm:
        assert llm.chat([{"role": "user", "content": "Hi"}], max_tokens=3, ignore_eos=True).token_ids


def test_an_onnx_decoder_that_paging_would_change_is_refused(build_onnx, tmp_path):
    set_attention(source := build_onnx("llama", "fp32"), softcap=30.0)
    with pytest.raises(pagecast.PagecastError, match="softcap=30"):
        pagecast.convert(source, tmp_path / "out")
    set_attention(source, softcap=0.0)
    (source / "model.onnx.data").unlink()
    with pytest.raises(pagecast.PagecastError, match=r"cannot be read.*model.onnx.data"):
        pagecast.convert(source, tmp_path / "out")


@pytest.mark.parametrize("kind", ["openvino", "onnx"])
def test_an_export_is_compared_over_a_long_passage_in_chunks(tmp_path, build_onnx, kind):
    original = write_tiny_checkpoint("llama", tmp_path / "llama", max_position_embeddings=1300)
    source = build_onnx(str(original), "fp32") if kind == "onnx" else export(original, tmp_path / "export")
    long = pagecast.convert(source, tmp_path / "out", weights="fp16").quality.long
    assert long.tokens == 1300 and long.kl < 1e-3
