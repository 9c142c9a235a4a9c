"""The native kernels in whole models, against the stock ones, and the ways back to those."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import pagecast
from pagecast.runtime.execution import stage
from pagecast.runtime.host import KERNEL_FEATURES, Cpu, this_cpu
from pagecast.runtime.text.tokenizer import Tokenizer
from tests.checkpoints import (
    ARCHITECTURES,
    GPT2,
    SMOL,
    evaluation_text,
    source_logprobs,
    write_tiny_checkpoint,
)
from tests.stepping import artifact_logprobs, mean_kl, random_tokens, stepped_logprobs

ISAS = this_cpu().kernel_isas
pytestmark = pytest.mark.skipif(not ISAS, reason="this CPU runs no native kernels")


@pytest.fixture(params=ISAS)
def isa(request, monkeypatch):
    monkeypatch.setattr(stage, "this_cpu", lambda: Cpu("test", frozenset(KERNEL_FEATURES[request.param])))
    return request.param


def compiled_ops(model):
    graph = model._executor.stages[0].compiled.get_runtime_model()
    return Counter(node.get_rt_info()["layerType"].value for node in graph.get_ops())


def start(folder, cache, *flags, **variables):
    command = [sys.executable, "-m", "pagecast", "run", folder, "hi", "--max-tokens", "2", *flags]
    environment = os.environ | {"PAGECAST_CACHE": str(cache)} | variables
    return subprocess.Popen(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )


def finish(process):
    return process.communicate()[1].splitlines(), process.returncode


@pytest.mark.parametrize(
    ("name", "weights"),
    [*((name, "int8") for name in (*ARCHITECTURES, SMOL, GPT2)), ("llama", "int4"), ("gpt2", "int4")],
)
def test_native_ops_run_and_stay_close_to_the_stock_kernels(artifact, isa, name, weights):
    folder = artifact(name, weights)
    tokens = Tokenizer(folder / "tokenizer.json").encode(evaluation_text())[:100]
    exact = artifact_logprobs(folder, tokens, precision="exact")
    with pagecast.load_paged(folder, kernels="native", kv_precision="f32") as model:
        ops = compiled_ops(model)
        assert model._executor.stages[0].policy.isa == isa
        assert ops["Reference"] > len(model.manifest.kv.layers)
        routers = [tensor for tensor in model.manifest.tensors if tensor.name.endswith(".gate")]
        assert ops["FullyConnected"] == len(routers)
        limit = 0.004 if "/" in name or routers else 5e-4  # rounding can send a token to another expert
        for chunk in (1, 100):
            assert 0 < mean_kl(exact, stepped_logprobs(model, tokens, chunk)) < limit
        last = model.step([pagecast.Chunk(tokens, 0, model.allocate(4))])
        assert last[0].argmax() == stepped_logprobs(model, tokens, 100)[-1].argmax()


def test_a_llama_layer_is_one_native_op_and_an_attention(artifact):
    with pagecast.load_paged(artifact(SMOL), kernels="native") as model:
        ops = compiled_ops(model)
    assert (ops["Reference"], ops["PagedAttention"], ops["RoPE"], ops["RMS"]) == (32, 30, 0, 1)
    assert ops["MatMul"] == 0, "the plugin would keep one compiled for every batch size"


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


def test_the_weights_file_is_not_resident_beside_the_packed_weights(artifact):
    with pagecast.load(artifact(SMOL), kernels="native") as llm:
        llm.generate([random_tokens(300, below=49000)], max_tokens=2)
        mapping = llm._engine.executor.stages[0]._compiled.memory[0]
        address = f"{np.frombuffer(mapping, np.uint8).ctypes.data:x}-"
        fields = Path("/proc/self/smaps").read_text().partition(address)[2].split()
        assert int(fields[fields.index("Rss:") + 1]) * 1024 < len(mapping) / 10


def test_concurrent_starts_build_once_and_a_damaged_build_is_replaced(artifact, tmp_path):
    def builds(count):
        results = list(map(finish, [start(artifact(), tmp_path, "--kernels=native") for _ in range(count)]))
        assert [(lines[-1], status) for lines, status in results] == [
            (f"Using the native {ISAS[0]} kernels.", 0)
        ] * count
        return sum("Building" in lines[0] for lines, _ in results)

    assert (builds(3), builds(1)) == (1, 0)
    os.truncate(next(tmp_path.rglob("*.so")), 9000)
    assert builds(1) == 1


@pytest.mark.parametrize(
    ("variables", "reason"),
    [
        ({"CXX": "no-such-compiler"}, "no C++ compiler"),
        ({"CXX": "false"}, "false failed"),
        ({"PAGECAST_CACHE": "/dev/null/cache"}, "cannot be written"),
    ],
)
@pytest.mark.skipif(this_cpu().has_amx, reason="with AMX, the stock kernels are the default anyway")
def test_without_a_build_the_stock_kernels_run_and_the_user_is_told_once(
    artifact, tmp_path, variables, reason
):
    lines, status = finish(start(artifact(), tmp_path, **variables))
    assert (status, [reason in line for line in lines if "stock kernels" in line]) == (0, [True])
    lines, status = finish(start(artifact(), tmp_path, "--kernels=native", **variables))
    assert status == 1
    assert reason in lines[-1]
