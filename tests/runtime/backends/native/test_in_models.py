"""The native kernels in whole models, against the stock ones, and the ways back to those."""

import os
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from scipy.special import log_softmax

import pagecast
from pagecast.host.hardware import Cpu, this_cpu
from pagecast.host.isa import KERNEL_FEATURES
from pagecast.runtime.backends import backend
from pagecast.runtime.backends.native import backend as native_backend
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer
from tests.checkpoints import (
    ARCHITECTURES,
    GPT2,
    MOE_MODELS,
    SENSITIVE,
    SMOL,
    evaluation_text,
    source_logprobs,
    write_tiny_checkpoint,
)
from tests.runtime.backends.native.libraries import lowering_of
from tests.stepping import artifact_logprobs, mean_kl, random_tokens, stepped_logprobs

ISAS = this_cpu().kernel_isas
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not ISAS, reason="this CPU runs no native kernels")]


@pytest.fixture(params=ISAS)
def isa(request):
    return request.param


def load_on(isa, folder, **options):
    """Only the load sees the lesser CPU: a shared artifact must record its quality on the real one."""
    with mock.patch.object(backend, "this_cpu", lambda: Cpu("test", frozenset(KERNEL_FEATURES[isa]))):
        return pagecast.load_paged(folder, kernels="native", **options)


@cache
def exact_reference(folder):
    """Tokens, and their logprobs on the stock kernels, for every instruction set's test."""
    tokens = Tokenizer(folder / "tokenizer.json").encode(evaluation_text())[:100]
    return tokens, artifact_logprobs(folder, tokens, precision="exact")


def compiled_ops(model):
    graph = model._executor.stages[0].compiled.get_runtime_model()
    return Counter(node.get_rt_info()["layerType"].value for node in graph.get_ops())


@pytest.mark.parametrize(
    ("name", "weights"),
    [*((name, "int8") for name in (*ARCHITECTURES, SMOL, GPT2)), ("llama", "int4"), ("gpt2", "int4")],
)
def test_native_ops_run_and_stay_close_to_the_stock_kernels(artifact, isa, name, weights):
    folder = artifact(name, weights)
    tokens, exact = exact_reference(folder)
    with load_on(isa, folder, kv_precision="f32") as model:
        ops = compiled_ops(model)
        assert model._executor.stages[0].policy.isa == isa
        assert ops["Reference"]
        assert not [name for name in ops if name.startswith("Paged") or name == "GatherMatmul"]
        routers = [tensor for tensor in model.manifest.tensors if tensor.is_router]
        assert not ops["FullyConnected"]
        limit = SENSITIVE.get(name, 0.004 if "/" in name or routers else 5e-4)
        decoded, prefilled = (stepped_logprobs(model, tokens, chunk) for chunk in (1, 100))
        assert 0 < mean_kl(exact, decoded) < limit
        assert 0 < mean_kl(exact, prefilled) < limit
        last = model.step([pagecast.Chunk(tokens, 0, model.allocate(4))])
        assert last[0].argmax() == prefilled[-1].argmax()


@pytest.mark.parametrize("name", [SMOL, *(n for n in ARCHITECTURES if n not in ("gpt_neox", *MOE_MODELS))])
def test_a_whole_step_is_one_native_op(artifact, name):
    with pagecast.load_paged(artifact(name), kernels="native") as model:
        ops = compiled_ops(model)
    assert (ops["Reference"], ops["PagedAttention"], ops["RoPE"], ops["RMS"], ops["MVN"]) == (1, 0, 0, 0, 0)
    assert ops["MatMul"] == 0, "the plugin would keep one compiled for every batch size"


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_the_native_attention_in_f32_matches_transformers(artifact, checkpoint, isa, name):
    tokens = random_tokens(150)
    with load_on(isa, artifact(name, "fp16"), precision="exact") as model:
        assert compiled_ops(model)["PagedAttention"] == 0
        actual = stepped_logprobs(model, tokens, 37)
    np.testing.assert_allclose(actual, source_logprobs(checkpoint(name), tokens), atol=1e-4)


def test_a_chunk_that_yields_no_logits_still_fills_the_cache(artifact):
    tokens = random_tokens(100)
    with pagecast.load_paged(artifact(), kernels="native") as model:
        blocks = model.allocate(4)
        assert not len(model.step([pagecast.Chunk(tokens[:64], 0, blocks, logits=0)]))
        last = log_softmax(model.step([pagecast.Chunk(tokens[64:], 64, blocks)]), axis=-1)
        np.testing.assert_allclose(last[0], stepped_logprobs(model, tokens, 64)[-1], atol=1e-5)


def test_a_u4_cache_keeps_the_stock_attention_between_native_matmuls(artifact):
    tokens = random_tokens(100)
    with pagecast.load_paged(artifact(), kernels="native", kv_precision="u4") as model:
        ops, actual = compiled_ops(model), stepped_logprobs(model, tokens, 40)
    assert (ops["PagedAttention"], ops["FullyConnected"]) == (2, 0)
    assert (
        mean_kl(artifact_logprobs(artifact(), tokens, 40, kernels="stock", kv_precision="u4"), actual) < 5e-3
    )


def test_attention_that_the_stock_op_gets_wrong_runs_natively_or_is_refused(artifact):
    folder = artifact("gemma2")
    with pagecast.load_paged(folder, precision="exact") as model:
        assert compiled_ops(model)["PagedAttention"] == 0
    for options in ({"kernels": "stock"}, {"kv_precision": "u4"}):
        with pytest.raises(pagecast.PagecastError, match="soft cap on its attention scores, which only"):
            pagecast.load(folder, **options)


@pytest.mark.parametrize("options", [{"kernels": "stock"}, {"precision": "exact"}])
def test_stock_and_exact_run_no_native_op(artifact, options):
    with pagecast.load_paged(artifact(), **options) as model:
        ops = compiled_ops(model)
    assert ops["Reference"] == 0 < ops["FullyConnected"]


def test_a_tensor_that_is_not_covered_runs_on_the_stock_kernels(tmp_path):
    source = write_tiny_checkpoint("llama", tmp_path / "source", intermediate_size=100)
    pagecast.convert(source, tmp_path / "out", check=False)
    tokens = random_tokens(50)
    with pagecast.load_paged(tmp_path / "out", kernels="native") as model:
        assert compiled_ops(model)["FullyConnected"] == 2
        assert mean_kl(source_logprobs(source, tokens), stepped_logprobs(model, tokens, 20)) < 1e-3


@pytest.mark.parametrize("name", MOE_MODELS)
def test_a_mixtures_whole_step_is_one_call(artifact, name):
    with pagecast.load(artifact(name), kernels="native") as llm:
        assert len(lowering_of(llm._engine.executor.stages[0]).chains) == 1


def test_the_weights_file_is_not_resident_beside_the_packed_weights(artifact):
    with pagecast.load(artifact(SMOL), kernels="native") as llm:
        llm.generate([random_tokens(300, below=49000)], max_tokens=2)
        _, (mapping, _) = llm._engine.executor.stages[0]._loaded
        address = f"{np.frombuffer(mapping, np.uint8).ctypes.data:x}-"
        fields = Path("/proc/self/smaps").read_text().partition(address)[2].split()
        assert int(fields[fields.index("Rss:") + 1]) * 1024 < len(mapping) / 10


def test_the_installed_kernels_need_no_compiler_and_no_cache(artifact):
    command = [sys.executable, "-m", "pagecast", "run", artifact(), "hi", "--max-tokens=2"]
    environment = os.environ | {"PAGECAST_CACHE": "/dev/null/cache", "CXX": "no-such-compiler"}
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (result.stderr, result.returncode) == (f"Using the native {ISAS[0]} kernels.\n", 0)


@pytest.mark.parametrize("error", [RuntimeError("odd shape"), KeyError("odd shape")])
def test_a_failure_of_our_lowering_is_reported_and_the_stock_kernels_run(
    artifact, monkeypatch, caplog, error
):
    def fail(_):
        raise error

    folder, tokens = artifact(), random_tokens(40)
    # By then the graph is half rewritten.
    monkeypatch.setattr(native_backend, "multiply_outer_products", fail)
    # Only those who ask for the stock kernels get their int8 activations, so this is exact mode's arithmetic.
    exact = artifact_logprobs(folder, tokens, kernels="stock", precision="exact")
    assert np.array_equal(artifact_logprobs(folder, tokens, kv_precision="f32"), exact)
    assert "pagecast's lowering pass failed" in caplog.text
    with pytest.raises(pagecast.PagecastError, match=r"lowering pass failed.*odd shape"):
        pagecast.load(folder, kernels="native")
