"""Ctrl-C, threads and forks: whatever a caller does, the next call gives the same answer."""

import contextlib
import itertools
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import pagecast
from pagecast.runtime.backends.backend import open_backend
from pagecast.runtime.core.batch import StepBatch
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from tests.stepping import random_tokens, stepped_logprobs

GREEDY = {"max_tokens": 3, "temperature": 0}
OURS = str(Path(pagecast.__file__).resolve().parents[1])
CALLS = {
    "generate": lambda llm: [r.token_ids for r in llm.generate(["one", random_tokens(40)], **GREEDY)],
    "stream": lambda llm: [token for piece in llm.stream("one", **GREEDY) for token in piece.token_ids],
    "chat": lambda llm: llm.chat([{"role": "user", "content": "one"}], **GREEDY).token_ids,
    "schema": lambda llm: llm.generate("one", response_format={"type": "json_object"}, **GREEDY)[0].token_ids,
}


@pytest.fixture(scope="module")
def llm(artifact):
    with pagecast.load(artifact("llama", "fp16"), precision="exact") as loaded:
        yield loaded


@cache
def real_path(name):
    return str(Path(name).resolve())


def interrupted_at_each_line(call):
    """Runs `call` again and again, with KeyboardInterrupt at the next of pagecast's lines each time."""
    tried = set()

    def trace(frame, event, _):
        name = real_path(frame.f_code.co_filename) if event == "call" else OURS
        if not name.startswith(OURS) or "/tests/" in name or "site-packages" in name:
            return None
        if event == "line":
            place = frame.f_code, frame.f_lineno
            visit = place, min(3, next(visits.setdefault(place, itertools.count())))
            if visit not in tried:  # a line in a loop is tried in the first few rounds
                tried.add(visit)
                raise KeyboardInterrupt
        return trace

    while True:
        visits, before = {}, len(tried)
        previous = sys.gettrace()  # a coverage tool's, for one
        sys.settrace(trace)
        try:
            with contextlib.suppress(KeyboardInterrupt):
                call()
        finally:
            sys.settrace(previous)
        if len(tried) == before:
            assert len(tried) > 20
            return
        yield


@pytest.mark.slow
@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_after_an_interrupt_at_any_line_the_next_call_gives_the_same_answer(llm, call):
    expected, pool = call(llm), llm._engine.task.scheduler.pool
    for _ in interrupted_at_each_line(lambda: call(llm)):
        assert call(llm) == expected
        assert pool.free_count == pool.size


def test_an_interrupt_at_any_line_of_a_paged_step_leaves_the_model_right(artifact):
    tokens = random_tokens(12)
    with pagecast.load_paged(artifact("llama", "fp16"), precision="exact") as model:
        expected = stepped_logprobs(model, tokens, 5)
        for _ in interrupted_at_each_line(lambda: stepped_logprobs(model, tokens, 7)):
            np.testing.assert_array_equal(stepped_logprobs(model, tokens, 5), expected)


@pytest.mark.slow
def test_an_interrupt_while_inputs_are_bound_leaves_none_stale(artifact):
    """vLLM and torch.compile step a model on the caller's own thread."""
    stage = open_backend(open_artifact(artifact("llama", "fp16")), EngineOptions(precision="exact"))
    short, long = (StepBatch.from_chunks([pagecast.Chunk(random_tokens(n), 0, [0])], 32) for n in (3, 9))
    expected = stage.forward(short).copy()
    for _ in interrupted_at_each_line(lambda: stage.forward(long)):
        np.testing.assert_array_equal(stage.forward(short), expected)


def test_a_short_call_joins_the_next_step_of_another_threads_long_one(llm, monkeypatch):
    stage, thread, sequences = llm._engine.executor.stages[0], llm._client._scheduler.thread, []
    sample, post, stepping, posted = stage.sample, thread.post, threading.Event(), threading.Event()

    def held_step(batch, *rest):
        sequences.append(len(batch.past_lens))
        stepping.set()
        assert posted.wait(60)
        return sample(batch, *rest)

    monkeypatch.setattr(stage, "sample", held_step)
    long = threading.Thread(target=lambda: llm.generate("one", max_tokens=50, ignore_eos=True))
    long.start()
    assert stepping.wait(60)
    monkeypatch.setattr(thread, "post", lambda command: post(command) or posted.set())
    llm.generate("two", max_tokens=1)
    long.join()
    assert sequences[:3] == [1, 2, 1]


def test_closing_the_model_ends_another_threads_call(artifact):
    llm = pagecast.load(artifact())
    stream = llm.stream("one", ignore_eos=True)
    next(stream)
    llm.close()
    with pytest.raises(pagecast.PagecastError, match="closed"):
        list(stream)


FORKED = """
import multiprocessing, sys, pagecast

def answer(llm):
    return llm.chat([{"role": "user", "content": "one"}], max_tokens=8, temperature=0).token_ids

def in_child(how):
    try:
        return answer(first if how is None else pagecast.load(sys.argv[1], **how))
    except pagecast.PagecastError as error:
        return str(error)

first = pagecast.load(sys.argv[1])
expected = answer(first)
with multiprocessing.get_context("fork").Pool(1) as pool:
    inherited, loaded, drafted = pool.map(in_child, [None, {}, {"draft": sys.argv[1]}])
assert inherited == loaded == expected == answer(first), (inherited, loaded)
assert "spawn" in drafted, drafted
"""


@pytest.mark.slow
def test_a_forked_child_can_use_the_parents_model_and_load_its_own(artifact):
    subprocess.run([sys.executable, "-c", FORKED, artifact()], check=True, timeout=180)
