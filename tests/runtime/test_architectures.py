"""Tiny random-weight models, against transformers."""

import numpy as np
import pytest

import pagecast
from pagecast.manifests.artifact import read_manifest
from pagecast.manifests.schema import LayerKV
from pagecast.runtime.host import this_cpu
from tests.checkpoints import ARCHITECTURES, source_logprobs
from tests.stepping import artifact_logprobs, mean_kl, random_tokens, stepped_logprobs

TOKENS = random_tokens(100)


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_exact_mode_matches_transformers_at_any_chunk_size(checkpoint, artifact, name):
    expected = source_logprobs(checkpoint(name), TOKENS)
    with pagecast.load_paged(artifact(name, "fp16"), precision="exact") as model:
        for chunk in (1, 7, 33, 100):
            np.testing.assert_allclose(stepped_logprobs(model, TOKENS, chunk), expected, atol=1e-3)


@pytest.mark.parametrize("name", ["llama", "gpt2"])
@pytest.mark.parametrize(("weights", "limit"), [("int8", 1e-3), ("int4", 0.05)])
def test_compressed_weights_stay_close_to_transformers(checkpoint, artifact, name, weights, limit):
    actual = artifact_logprobs(artifact(name, weights), TOKENS, 33)
    assert 0 < mean_kl(source_logprobs(checkpoint(name), TOKENS), actual) < limit


@pytest.mark.parametrize(
    ("kv_precision", "limit"), [("f32", 1e-6), ("f16", 1e-5), ("bf16", 1e-3), ("u8", 1e-3), ("u4", 0.05)]
)
def test_each_cache_precision_stays_close_to_transformers(checkpoint, artifact, kv_precision, limit):
    if kv_precision == "bf16" and not this_cpu().has_bf16:
        pytest.skip("this CPU has no bf16")
    actual = artifact_logprobs(artifact("llama", "fp16"), TOKENS, 9, kv_precision=kv_precision)
    assert mean_kl(source_logprobs(checkpoint("llama"), TOKENS), actual) < limit


@pytest.mark.parametrize(
    ("name", "heads", "size", "window"),
    [("mistral", 2, 32, 40), ("qwen3", 2, 64, None), ("gpt2", 4, 32, None)],
)
def test_the_manifest_has_the_graphs_geometry(artifact, name, heads, size, window):
    manifest = read_manifest(artifact(name, "fp16"))
    layer = LayerKV(kv_heads=heads, key_head_size=size, value_head_size=size, window=window)
    assert manifest.kv.layers == (layer, layer)
    assert len(manifest.layer_boundaries) == 2


def test_fp16_matrices_are_not_widened_in_memory(artifact):
    with pagecast.load_paged(artifact("llama", "fp16"), precision="exact") as model:
        ops = model._stage.compiled.get_runtime_model().get_ops()
        matmuls = [node for node in ops if node.get_rt_info()["layerType"].value == "FullyConnected"]
        assert {node.input(1).get_element_type().to_string() for node in matmuls} == {"f16"}
