"""Whatever raises in a step, its requests fail, and later ones are right or the process exits."""

import subprocess
import sys
import threading
from contextlib import closing

import numpy as np
import pytest

import pagecast
from pagecast.manifests.errors import StepFailed
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.encoding.engine import EncoderEngine
from pagecast.runtime.engine.completion import OutputProcessor
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.host import faults
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from scripts.bench.served import MODEL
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
    "forward": lambda llm: (llm._engine.executor.stages[0], "forward"),
    "admit": lambda llm: (llm._engine.scheduler.cache, "admit"),
    "schedule": lambda llm: (llm._engine.scheduler, "schedule"),
    "commit": lambda llm: (llm._engine.scheduler, "commit"),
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
    assert llm._engine.scheduler.pool.free_count == llm._engine.scheduler.pool.size


def test_a_fault_in_one_reply_fails_no_other(artifact, monkeypatch):
    with closing(Engine(open_artifact(artifact()), EngineOptions())) as engine:
        first, second = map(engine.add, engine.prepare([[5], [6]], SamplingParams(**GREEDY)))
        fail_once(monkeypatch, OutputProcessor, "process", KeyError("bug"))
        outcomes = engine.step()
        assert isinstance(outcomes[first], pagecast.PagecastError) and outcomes[second].token_ids


def test_a_failed_draft_leaves_the_model_right(artifact, monkeypatch):
    with pagecast.load(artifact(), draft=str(artifact())) as llm:
        (expected,) = llm.generate(["one"], **GREEDY)
        fail_once(monkeypatch, llm._engine._drafter._backend, "forward", MemoryError)
        with pytest.raises(StepFailed):
            llm.generate(["one"], **GREEDY)
        assert llm.generate(["one"], **GREEDY)[0].token_ids == expected.token_ids


@pytest.mark.parametrize("place", ["_take_pack", "_compute"])
@pytest.mark.parametrize("fault", [MemoryError, Panic])
def test_an_encoder_goes_on_after_a_failed_step(encoder_artifact, monkeypatch, place, fault):
    with pagecast.load(encoder_artifact("embedder")) as model:
        expected = model.embed(["one", "two"])
        fail_once(monkeypatch, model._encoder._engine, place, fault)
        with pytest.raises(StepFailed):
            model.embed(["one", "two"])
        np.testing.assert_array_equal(model.embed(["one", "two"]), expected)


@pytest.mark.parametrize("kind", ["decoder", "encoder"])
def test_a_server_goes_on_after_a_fault_around_a_step(artifact, encoder_artifact, monkeypatch, kind):
    if kind == "decoder":
        engine = Engine(open_artifact(artifact()), EngineOptions())
        path, body, field = "/v1/completions", {"model": MODEL, "prompt": "one", **GREEDY}, "choices"
    else:
        engine = EncoderEngine(open_artifact(encoder_artifact("embedder")), EngineOptions())
        path, body, field = "/v1/embeddings", {"model": MODEL, "input": "one"}, "data"
    with closing(engine), serve_here(engine) as server:
        expected = call(server, path, body)[1][field]
        fail_once(monkeypatch, engine, "add", MemoryError)
        status, reply = call(server, path, body)
        assert status == 500 and "out of memory" in reply["error"]["message"]
        assert call(server, "/health")[0] == 200
        assert call(server, path, body)[1][field] == expected


HOPELESS = """
import itertools, sys, threading
from pagecast.manifests.errors import ProcessDamaged
from pagecast.runtime.server.turns import Turns

class Model:
    steps = 0

    def step(self):
        self.steps += 1
        if case == "damaged":
            raise ProcessDamaged("Restart the process.")
        if case != "fails at times" or self.steps % 3:
            raise MemoryError
        turns.record(self, "a result")

    def recover(self, failure):
        if case == "cannot recover":
            raise MemoryError

    def wake(self):
        stepped = threading.Event()
        turns.post(self, lambda: None)
        steps = self.steps
        while self.steps == steps:
            stepped.wait(0.01)

case, seconds = sys.argv[1], itertools.count(step=30)
turns, model = Turns(clock=lambda: next(seconds)), Model()
for _ in range(9 if "fails" in case else 1):
    model.wake()
turns.stop()
"""


@pytest.mark.parametrize(
    ("case", "status", "message"),
    [
        ("cannot recover", 1, "cannot recover"),
        ("damaged", 1, "Restart the process"),
        ("always fails", 1, "Every step of a model has failed"),
        ("fails at times", 0, ""),
    ],
)
def test_a_server_exits_if_a_model_is_past_hope(case, status, message):
    child = subprocess.run(
        [sys.executable, "-c", HOPELESS, case], capture_output=True, text=True, timeout=120
    )
    assert child.returncode == status and message in child.stderr


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_a_thread_that_dies_as_it_starts_is_an_error_and_no_hang(monkeypatch):
    def no_memory(_):
        raise MemoryError

    monkeypatch.setattr(faults, "_THREAD_START_SECONDS", 0.1)
    monkeypatch.setattr(threading.Thread, "_set_native_id", no_memory)  # before it reports back
    with pytest.raises(pagecast.PagecastError, match="cannot be started"):
        faults.start_thread(lambda: None, "doomed")
