"""Tiny random-weight models, against transformers."""

import numpy as np
import pytest

import pagecast
from pagecast.converter.architectures.support import TESTED_MODEL_TYPES
from pagecast.host.hardware import this_cpu
from pagecast.manifests.artifact import read_manifest
from pagecast.manifests.geometry import LayerKV
from tests.checkpoints import ARCHITECTURES, MOE_MODELS, SENSITIVE, VARIANTS, source_logprobs
from tests.stepping import artifact_logprobs, mean_kl, random_tokens, stepped_logprobs

TOKENS = random_tokens(100)
ONE_FOR_EACH_TRACER = ("llama", "bloom")


def test_every_architecture_that_skips_the_test_at_conversion_is_tested_here():
    assert set(ARCHITECTURES) == TESTED_MODEL_TYPES


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=() if name in ONE_FOR_EACH_TRACER else pytest.mark.slow)
        for name in (*ARCHITECTURES, *VARIANTS)
    ],
)
def test_exact_mode_matches_transformers_at_any_chunk_size(checkpoint, artifact, name):
    expected = source_logprobs(checkpoint(name), TOKENS)
    with pagecast.load_paged(artifact(name, "fp16"), precision="exact") as model:
        for chunk in (1, 7, 33, 100):
            np.testing.assert_allclose(stepped_logprobs(model, TOKENS, chunk), expected, atol=1e-3)


@pytest.mark.slow
def test_longrope_depends_on_each_requests_length_alone(checkpoint, artifact):
    """One request stays short, one grows past the original context, and one with their prefix starts long."""
    source, prompts = checkpoint("phi3+longrope"), [TOKENS[:40], TOKENS[:55], TOKENS[:90]]
    with pagecast.load(artifact("phi3+longrope", "fp16"), precision="exact", max_batch_tokens=24) as llm:
        results = llm.generate(prompts, max_tokens=20, temperature=0, ignore_eos=True, logprobs=0)
    for prompt, result in zip(prompts, results, strict=True):
        tokens = list(prompt)
        for found in result.logprobs:
            expected = source_logprobs(source, tokens)[-1, found.token_id]
            assert found.logprob == pytest.approx(expected, abs=1e-3)
            tokens.append(found.token_id)


@pytest.mark.slow
def test_stepping_across_longropes_threshold_without_starting_again_is_refused(artifact):
    with pagecast.load_paged(artifact("phi3+longrope", "fp16")) as model:
        blocks = model.allocate(4)
        model.step([pagecast.Chunk(TOKENS[:64], 0, blocks)])
        with pytest.raises(pagecast.PagecastError, match="again from past=0"):
            model.step([pagecast.Chunk([5], 64, blocks)])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "weights", "limit"),
    [
        *(
            (name, "int8", SENSITIVE.get(name, 0.01 if name in MOE_MODELS else 1e-3))
            for name in ARCHITECTURES
        ),
        ("phi3+longrope", "int8", 1e-3),
        *((name, "int4", 0.05) for name in ("llama", "gpt2")),
    ],
)
def test_the_default_mode_stays_close_to_transformers(checkpoint, artifact, name, weights, limit):
    """Rounding can send a token to another expert, so those models get more room."""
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


@pytest.mark.slow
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
        ops = model._executor.stages[0].compiled.get_runtime_model().get_ops()
        matmuls = [node for node in ops if node.get_rt_info()["layerType"].value == "FullyConnected"]
        assert {node.input(1).get_element_type().to_string() for node in matmuls} == {"f16"}


@pytest.mark.slow
@pytest.mark.parametrize("name", ONE_FOR_EACH_TRACER)
def test_the_fixtures_shared_trace_gives_what_a_whole_conversion_does(checkpoint, artifact, name, tmp_path):
    for weights in ("fp16", "int8"):
        pagecast.convert(checkpoint(name), tmp_path / weights, weights=weights, check=False)
        np.testing.assert_array_equal(
            artifact_logprobs(artifact(name, weights), TOKENS), artifact_logprobs(tmp_path / weights, TOKENS)
        )
