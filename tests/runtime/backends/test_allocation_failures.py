"""A step that is short of memory gives the right result or fails, and the next one is right."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest

from pagecast.manifests.errors import StepFailed
from pagecast.runtime.backends.openvino import inference
from pagecast.runtime.graph.nodes import named_input
from pagecast.runtime.graph.ov_core import core

KEPT = []
"""Models whose executors hold a dropped task, and so must never pass to another model."""
SWEEPS = [
    pytest.param("tensors", [0, 1, 3], id="tensors"),
    pytest.param("rlimit", [0], id="rlimit"),
    pytest.param("tensors", range(20), id="all-tensors", marks=pytest.mark.exhaustive),
    pytest.param("malloc", range(0, 40, 3), id="malloc", marks=pytest.mark.exhaustive),
    pytest.param("rlimit-without-headroom", range(0, 30, 3), id="no-headroom", marks=pytest.mark.exhaustive),
]


@pytest.fixture(scope="module")
def failing_malloc(tmp_path_factory):
    library = tmp_path_factory.mktemp("malloc") / "failing_malloc.so"
    source = Path(__file__).with_name("failing_malloc.c")
    subprocess.run(["gcc", "-O2", "-shared", "-fPIC", source, "-o", library], check=True)
    return library


@pytest.mark.slow
@pytest.mark.parametrize(("how", "points"), SWEEPS)
@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("kernels", ["native", "stock"])
@pytest.mark.parametrize("kind", ["decoder", "encoder"])
def test_a_starved_step_is_right_or_fails_and_the_next_is_right(
    artifact, encoder_artifact, failing_malloc, kind, kernels, threads, how, points
):
    folder, outcomes = artifact() if kind == "decoder" else encoder_artifact("embedder"), []
    while left := points[len(outcomes) :]:
        arguments = map(str, [folder, kernels, threads, how, *left])
        child = subprocess.run(
            [sys.executable, "-m", "tests.runtime.backends.failing_steps", *arguments],
            cwd=Path(__file__).parents[3],
            env=os.environ | {"LD_PRELOAD": str(failing_malloc)},
            capture_output=True,
            text=True,
            timeout=600,
        )
        lines = child.stdout.split()
        outcomes += [line for line in lines if line != "starving"]
        if child.returncode:  # oneDNN does not survive a refusal while it generates code, but gives no result
            assert child.returncode < 0, child.stderr[-3000:]
            outcomes[len(outcomes) - (lines[-1] != "starving") :] = ["crashed"]
    assert set(outcomes) != {"passed"}
    assert "crashed" not in outcomes or how not in ("tensors", "rlimit")


@pytest.mark.parametrize("call", ["asynchronous", "synchronous"])
def test_an_error_that_openvino_drops_still_fails_the_step(monkeypatch, call):
    """In a forked child, a step on one thread takes the call that reports no error."""
    monkeypatch.setattr(inference, "is_forked", lambda: call == "synchronous")
    x, y = (named_input(name, [-1], ov.Type.f32) for name in "xy")
    compile_model = partial(core().compile_model, device_name="CPU", config={"INFERENCE_NUM_THREADS": 1})
    graph = inference.CompiledGraph(ov.Model([ops.add(x, y)], [x, y]), compile_model)
    KEPT.append(graph.compiled)
    assert graph.run({"x": np.ones(2), "y": np.ones(2)}, {})[0].tolist() == [2, 2]
    with pytest.raises(StepFailed):
        graph.run({"x": np.ones(2), "y": np.ones(3)}, {})
    assert graph.run({"x": np.ones(3), "y": np.arange(3)}, {})[0].tolist() == [1, 2, 3]
