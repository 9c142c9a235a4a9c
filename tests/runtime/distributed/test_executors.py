"""Stages in this process and in others, and what happens when one is lost."""

import gc
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import openai
import psutil
import pytest

import pagecast
from pagecast.host.hardware import this_cpu
from pagecast.manifests.artifact import read_manifest
from pagecast.runtime.distributed import pipeline
from scripts.bench.served import MODEL, serve
from tests.runtime.distributed.contract import DEEP, PROMPTS, check_default_mode, check_same_tokens, is_gone
from tests.runtime.server.clients import call, client_of, wait_until
from tests.stepping import artifact_logprobs, random_tokens

pytestmark = pytest.mark.slow

GREEDY = {"max_tokens": 40, "temperature": 0, "ignore_eos": True}


def stage_pids(llm):
    return [stage.pid for stage in llm._engine.executor.stages]


def files_in_use(process):
    return {entry.path for entry in (*process.memory_maps(), *process.open_files())}


@pytest.mark.parametrize("stages", [2, 3, 4])
@pytest.mark.parametrize("executor", ["local", "processes"])
def test_stages_give_the_same_tokens_as_one(artifact, executor, stages):
    check_same_tokens(artifact(DEEP), executor=executor, stages=stages)


@pytest.mark.skipif(not this_cpu().kernel_isas, reason="this CPU runs no native kernels")
@pytest.mark.parametrize("executor", ["local", "processes"])
def test_stages_run_the_native_kernels_and_stay_close_to_one(artifact, executor):
    check_default_mode(artifact(DEEP), executor=executor, stage_layers=[1, 2, 1])


def test_an_artifact_of_the_first_format_can_be_cut():
    folder, tokens = Path(__file__).parents[2] / "formats/1", random_tokens(20, below=200)
    layers = len(read_manifest(folder).kv.layers)
    cut = artifact_logprobs(folder, tokens, precision="exact", stages=layers, executor="processes")
    np.testing.assert_allclose(cut, artifact_logprobs(folder, tokens, precision="exact"), atol=1e-4)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stages": 5}, "4 layers, too few"),
        ({"stage_layers": "1,2"}, "add up to the 4 layers"),
        ({"stage_layers": "2,0,2"}, "counts of layers"),
        ({"stage_layers": "2,2", "stages": 3}, "a count for each stage"),
        ({"stages": 2, "draft": "other"}, "draft model cannot go"),
        ({"stages": 2, "kv_cache_gib": 1e-7}, "Layers 0 to 1, on this host.*cannot hold one block"),
    ],
)
def test_stages_that_cannot_work_are_refused_and_leave_no_process(artifact, options, message):
    before = set(psutil.Process().children())
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.load(artifact(DEEP), **options)
    assert set(psutil.Process().children()) <= before


def test_lost_stages_are_started_again_and_requests_go_on(artifact):
    with pagecast.load(artifact(DEEP), precision="exact", stages=2, stage_timeout=3) as llm:
        expected = llm.generate(PROMPTS[:1], **GREEDY)[0].token_ids
        cores = [os.sched_getaffinity(pid) for pid in stage_pids(llm)]
        assert cores[0] | cores[1] == os.sched_getaffinity(0)
        assert cores[0].isdisjoint(cores[1]) or len(os.sched_getaffinity(0)) == 1
        for victim, how in ((0, signal.SIGKILL), (1, signal.SIGSTOP)):
            stream, old = llm.stream(PROMPTS[0], **GREEDY), list(map(psutil.Process, stage_pids(llm)))
            pieces = [next(stream) for _ in range(5)]
            old[victim].send_signal(how)
            assert [token for piece in (*pieces, *stream) for token in piece.token_ids] == expected
            assert all(map(is_gone, old))

        # Lost while idle, the prefix cache must not be believed.
        os.kill((old := stage_pids(llm))[1], signal.SIGKILL)
        wait_until(lambda: stage_pids(llm) != old)
        assert llm.generate(PROMPTS[:1], **GREEDY)[0].token_ids == expected


def test_requests_fail_clearly_when_the_stages_cannot_come_back(scratch_artifact, monkeypatch):
    monkeypatch.setattr(pipeline, "_RETRY_SECONDS", 0.1)
    with pagecast.load(scratch_artifact, stages=2, stage_timeout=1) as llm:
        (scratch_artifact / "openvino_model.bin").rename(scratch_artifact / "away")
        os.kill(stage_pids(llm)[0], signal.SIGKILL)
        # On a busy machine, the deadline could pass before the first restart has said why it fails.
        wait_until(lambda: "openvino_model.bin" in (llm._engine.executor.outage or ""))
        with pytest.raises(pagecast.PagecastError, match=r"stages are down.*openvino_model\.bin"):
            llm.generate(["one"], **GREEDY)
        (scratch_artifact / "away").rename(scratch_artifact / "openvino_model.bin")
        wait_until(lambda: not llm._engine.executor.outage)
        assert llm.generate(["one"], **GREEDY)[0].finish_reason == "length"


def test_a_paged_model_that_loses_a_stage_frees_its_blocks(artifact):
    with pagecast.load_paged(artifact(), stages=2) as model:
        first = model.step([pagecast.Chunk([1, 2], 0, blocks := model.allocate(1))])
        os.kill(model._executor.stages[1].pid, signal.SIGKILL)
        with pytest.raises(pagecast.PagecastError, match="Stage 2 of 2 was killed"):
            model.step([pagecast.Chunk([3], 2, blocks)])
        with pytest.raises(pagecast.PagecastError, match="not allocated"):
            model.step([pagecast.Chunk([3], 2, blocks)])
        np.testing.assert_array_equal(model.step([pagecast.Chunk([1, 2], 0, model.allocate(1))]), first)


def test_the_server_reports_a_hang_recovers_and_leaves_nothing_when_killed(artifact):
    with serve(artifact(), "--stages=2", "--stage-timeout=2", "--precision=exact") as server:
        owner, client = psutil.Process(server.process.pid), client_of(server)

        def ask():
            return client.completions.create(model=MODEL, prompt="one", max_tokens=20, temperature=0).choices

        def stage_processes():
            return [child for child in owner.children() if "a pagecast stage" in " ".join(child.cmdline())]

        expected = ask()
        stage_processes()[0].suspend()
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(ask)
            wait_until(lambda: "No stage answered" in str(call(server, "/health")))
            assert answer.result() == expected
        assert call(server, "/health")[0] == 200
        with pytest.raises(openai.BadRequestError):
            client.completions.create(model=MODEL, prompt=[999])

        stages, descendants = stage_processes(), owner.children(recursive=True)
        assert len(stages) == 2
        files = set().union(*map(files_in_use, [owner, *descendants]))
        stages[1].suspend()
        owner.kill()
        wait_until(lambda: all(map(is_gone, descendants)))
    assert any("pagecast-activations" in name for name in files)
    assert not [name for name in files if name.startswith("/dev/shm/") and Path(name).exists()]


def test_a_model_that_is_dropped_takes_its_stages_with_it(artifact):
    descriptors = psutil.Process().num_fds()
    llm = pagecast.load(artifact(), stages=2)
    stages = list(map(psutil.Process, stage_pids(llm)))
    del llm
    gc.collect()
    assert all(map(is_gone, stages))
    assert psutil.Process().num_fds() <= descriptors


def test_run_and_bench_take_stages_and_say_when_cores_are_shared(artifact):
    core = str(max(os.sched_getaffinity(0)))
    for command in (["run", "hi", "--max-tokens=3"], ["bench", "--prompt-tokens=64", "--rounds=1"]):
        program = [sys.executable, "-m", "pagecast", command[0], artifact(), *command[1:], "--stages=2"]
        result = subprocess.run(["taskset", "-c", core, *program], capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        assert "2 stages share 1 cores" in result.stderr
