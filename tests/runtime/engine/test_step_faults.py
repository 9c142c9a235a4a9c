"""Whatever raises in a step, its requests fail, and later ones are right or the process exits."""

import asyncio
import subprocess
import sys
import threading
from contextlib import closing

import numpy as np
import pytest

import pagecast
from pagecast.host import faults
from pagecast.manifests.errors import StepFailed
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.engine.completion import OutputProcessor
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.server import watchdog
from pagecast.runtime.text.encoders.inputs import EncoderInputs
from pagecast.storage.verified import open_artifact
from scripts.bench.served import MODEL, Served
from tests.drafting import always_draft
from tests.runtime.server.clients import call
from tests.runtime.server.scripted import serve_here
from tests.stepping import random_tokens

GREEDY = {"max_tokens": 6, "temperature": 0, "ignore_eos": True}


class Panic(BaseException):
    """Like a Rust library's."""


def fail_once(monkeypatch, owner, name, fault):
    """The next call does its work, and then raises."""
    real = getattr(owner, name)

    def failing(*arguments):
        monkeypatch.setattr(owner, name, real)
        real(*arguments)
        raise fault

    monkeypatch.setattr(owner, name, failing)


PLACES = {
    "compute": lambda llm: (llm._engine.executor.stages[0], "sample"),
    "admit": lambda llm: (llm._engine.task.scheduler.cache, "admit"),
    "schedule": lambda llm: (llm._engine.task.scheduler, "schedule"),
    "commit": lambda llm: (llm._engine.task.scheduler, "commit"),
    "step": lambda llm: (llm._engine, "step"),
}


@pytest.fixture(scope="module")
def llm(artifact):
    with pagecast.load(artifact("llama", "fp16"), precision="exact") as loaded:
        yield loaded


@pytest.mark.parametrize("fault", [MemoryError, ZeroDivisionError, Panic])
@pytest.mark.parametrize("place", PLACES)
def test_a_failed_step_caches_nothing_and_the_next_is_right(llm, monkeypatch, place, fault):
    prompt, salt = random_tokens(100), f"{place} {fault}"
    (expected,) = llm.generate([prompt], **GREEDY)
    fail_once(monkeypatch, *PLACES[place](llm), fault)
    with pytest.raises(StepFailed, match="out of memory" if fault is MemoryError else fault.__name__):
        llm.generate([prompt], cache_salt=salt, **GREEDY)
    (again,) = llm.generate([prompt], cache_salt=salt, **GREEDY)
    assert (again.token_ids, again.cached_tokens) == (expected.token_ids, 0)
    assert llm._engine.task.scheduler.pool.free_count == llm._engine.task.scheduler.pool.size


def test_a_fault_in_one_reply_fails_no_other(artifact, monkeypatch):
    with closing(Engine(open_artifact(artifact()), EngineOptions())) as engine:
        first, second = map(engine.add, engine.task.prepare([[5], [6]], SamplingParams(**GREEDY)))
        fail_once(monkeypatch, OutputProcessor, "process", KeyError("bug"))
        outcomes = engine.step()
        assert isinstance(outcomes[first], pagecast.PagecastError) and outcomes[second].token_ids


def test_a_failed_draft_leaves_the_model_right(artifact, monkeypatch):
    always_draft(monkeypatch)
    with pagecast.load(artifact(), draft=str(artifact())) as llm:
        (expected,) = llm.generate(["one"], **GREEDY)
        fail_once(monkeypatch, llm._engine.task.speculator.drafter._backend, "sample", MemoryError)
        with pytest.raises(StepFailed):
            llm.generate(["one"], **GREEDY)
        assert llm.generate(["one"], **GREEDY)[0].token_ids == expected.token_ids


@pytest.mark.parametrize("place", ["_schedule", "_compute"])
@pytest.mark.parametrize("fault", [MemoryError, Panic])
def test_an_encoder_goes_on_after_a_failed_step(encoder_artifact, monkeypatch, place, fault):
    with pagecast.load(encoder_artifact("embedder")) as model:
        expected = model.embed(["one", "two"])
        fail_once(monkeypatch, model._engine.task, place, fault)
        with pytest.raises(StepFailed):
            model.embed(["one", "two"])
        np.testing.assert_array_equal(model.embed(["one", "two"]), expected)


@pytest.mark.parametrize("kind", ["decoder", "encoder"])
def test_a_server_goes_on_after_a_fault_around_a_step(artifact, encoder_artifact, monkeypatch, kind):
    if kind == "decoder":
        engine = Engine(open_artifact(artifact()), EngineOptions())
        path, body, field = "/v1/completions", {"model": MODEL, "prompt": "one", **GREEDY}, "choices"
    else:
        engine = Engine(open_artifact(encoder_artifact("embedder")), EngineOptions())
        path, body, field = "/v1/embeddings", {"model": MODEL, "input": "one"}, "data"
    with closing(engine), serve_here(engine) as server:
        expected = call(server, path, body)[1][field]
        fail_once(monkeypatch, engine, "add", MemoryError)
        status, reply = call(server, path, body)
        assert status == 500 and "out of memory" in reply["error"]["message"]
        assert call(server, "/health")[0] == 200
        assert call(server, path, body)[1][field] == expected


def test_an_encoders_failed_batch_spares_the_requests_that_were_not_in_it(encoder_artifact, monkeypatch):
    embedder = open_artifact(encoder_artifact("embedder"))
    with closing(Engine(embedder, EngineOptions(max_batch_tokens=32))) as engine:
        texts = EncoderInputs(embedder).texts(["a b " * 20])
        first, second = engine.add(texts * 2), engine.add(texts)
        fail_once(monkeypatch, engine.executor.stages[0], "forward", MemoryError)
        assert {key: type(outcome) for key, outcome in engine.step().items()} == {first: StepFailed}
        assert len(engine.step()[second].rows) == 1
        assert not engine.busy


def test_a_model_that_cannot_recover_fails_its_calls_and_closes(artifact, monkeypatch):
    with pagecast.load(artifact()) as llm:
        fail_once(monkeypatch, llm._engine, "add", MemoryError)
        fail_once(monkeypatch, llm._engine.task, "reset", MemoryError)
        for call_it in (lambda: asyncio.run(llm.agenerate("one")), lambda: llm.generate("one")):
            with pytest.raises(pagecast.PagecastError, match="closed"):
                call_it()


HOPELESS = """
import sys
from pagecast.cli import main
from pagecast.manifests.errors import ProcessDamaged
from pagecast.runtime.engine.generation import Generation
from pagecast.runtime.server import watchdog

def fail(*_):
    raise ProcessDamaged("Restart the process.") if case == "damaged" else MemoryError

case, Generation.step, watchdog._MAX_FAILING_SECONDS = sys.argv.pop(1), fail, 0
if case == "cannot recover":
    Generation.reset = fail
main()
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("case", "requests", "message"),
    [
        ("cannot recover", 1, "cannot recover"),
        ("damaged", 1, "Restart the process"),
        ("always fails", 3, "Every step of a model has failed"),
    ],
)
def test_a_server_exits_if_a_model_is_past_hope(artifact, case, requests, message):
    command = [sys.executable, "-c", HOPELESS, case, "serve", artifact(), "--port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as child:
        try:
            url = next(line for line in child.stderr if line.startswith("Serving")).split()[-1]
            server = Served(url.removesuffix("/v1"))
            for _ in range(requests - 1):
                assert call(server, "/v1/completions", {"model": "int8", "prompt": "one"})[0] == 500
            with pytest.raises(OSError):
                call(server, "/v1/completions", {"model": "int8", "prompt": "one"})
            assert child.wait(60) == 1 and message in child.stderr.read()
        finally:
            child.kill()


@pytest.mark.parametrize(
    ("seconds_apart", "outcomes", "exits"),
    [(30, "xxx", True), (30, "xx.xx.xx.", False), (1, "x" * 9, False), (100, "xx", False)],
)
def test_the_watchdog_needs_three_failures_and_a_minute(monkeypatch, seconds_apart, outcomes, exits):
    reasons, now = [], 0
    monkeypatch.setattr(watchdog, "exit_process", reasons.append)
    dog = watchdog.Watchdog(clock=lambda: now)
    for outcome in outcomes:
        dog.record_failure(StepFailed()) if outcome == "x" else dog.record_success()
        now += seconds_apart
    assert bool(reasons) == exits


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_a_thread_that_dies_as_it_starts_is_an_error_and_no_hang(monkeypatch):
    def no_memory(_):
        raise MemoryError

    monkeypatch.setattr(faults, "_THREAD_START_SECONDS", 0.1)
    monkeypatch.setattr(threading.Thread, "_set_native_id", no_memory)  # before it reports back
    with pytest.raises(pagecast.PagecastError, match="cannot be started"):
        faults.start_thread(lambda: None, "doomed")
