"""achat, agenerate and astream: the same results as the blocking calls, and cancelling frees the request."""

import asyncio
import threading

import pytest

import pagecast
from tests.checkpoints import source_greedy
from tests.runtime.server.clients import wait_until
from tests.stepping import random_tokens

GREEDY = {"max_tokens": 8, "temperature": 0, "ignore_eos": True}
ENDLESS = {"max_tokens": None, "ignore_eos": True}
HELLO, BYE = ([{"role": "user", "content": text}] for text in ("Hello", "Bye"))


@pytest.fixture(scope="module")
def llm(artifact):
    with pagecast.load(artifact("llama", "fp16"), precision="exact", prefix_caching=False) as loaded:
        yield loaded


class Gate:
    """Holds the model inside a step until it is opened, and counts each step's sequences."""

    def __init__(self, llm, monkeypatch):
        self.sequences, self.reached, self.opened = [], threading.Event(), threading.Event()
        stage = llm._engine.executor.stages[0]
        self._sample = stage.sample
        monkeypatch.setattr(stage, "sample", self._wait_and_sample)

    def _wait_and_sample(self, batch, *rest):
        self.sequences.append(len(batch.past_lens))
        self.reached.set()
        assert self.opened.wait(60)
        return self._sample(batch, *rest)


def is_free(llm):
    pool = llm._engine.generation.scheduler.pool
    return not llm._engine.busy and pool.free_count == pool.size


async def collect(stream):
    return [piece async for piece in stream]


CALLS = {
    "agenerate": lambda llm: llm.agenerate(["one", "two"], **ENDLESS),
    "achat": lambda llm: llm.achat(HELLO, **ENDLESS),
    "astream": lambda llm: collect(llm.astream("one", **ENDLESS)),
}


def test_agenerate_gives_transformers_greedy_tokens(llm, checkpoint):
    prompts = [random_tokens(5), random_tokens(40, seed=1)]
    results = asyncio.run(llm.agenerate(prompts, **GREEDY))
    assert [r.token_ids for r in results] == [source_greedy(checkpoint("llama"), p, 8) for p in prompts]
    assert asyncio.run(llm.agenerate([])) == llm.generate([]) == []


@pytest.mark.parametrize("messages", [HELLO, [HELLO, BYE]])
def test_achat_gives_what_chat_does(llm, messages):
    assert asyncio.run(llm.achat(messages, **GREEDY)) == llm.chat(messages, **GREEDY)


@pytest.mark.parametrize("prompt", ["one", HELLO])
def test_astream_gives_what_stream_does(llm, prompt):
    assert asyncio.run(collect(llm.astream(prompt, **GREEDY))) == list(llm.stream(prompt, **GREEDY))


def test_coroutines_share_batches_and_the_loop_runs_during_a_step(llm, monkeypatch):
    gate = Gate(llm, monkeypatch)

    async def scenario():
        calls = [asyncio.create_task(llm.agenerate(str(number), **GREEDY)) for number in range(4)]
        await asyncio.to_thread(wait_until, lambda: len(llm._client._open_calls) == 4)
        gate.opened.set()
        return await asyncio.gather(*calls)

    assert asyncio.run(scenario()) == [llm.generate(str(number), **GREEDY) for number in range(4)]
    assert max(gate.sequences) == 4


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_cancelling_frees_the_request_after_the_current_step(llm, monkeypatch, call):
    gate = Gate(llm, monkeypatch)

    async def scenario():
        task = asyncio.create_task(call(llm))
        await asyncio.to_thread(gate.reached.wait, 60)
        assert not is_free(llm)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task

    asyncio.run(scenario())
    gate.opened.set()
    wait_until(lambda: is_free(llm))
    assert len(gate.sequences) == 1


def test_leaving_a_stream_early_frees_its_request(llm):
    async def scenario():
        async for _ in llm.astream("one", **ENDLESS):
            assert not is_free(llm)
            break
        await asyncio.to_thread(wait_until, lambda: is_free(llm))

    asyncio.run(scenario())


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_closing_the_model_ends_a_waiting_coroutine(artifact, monkeypatch, call):
    llm = pagecast.load(artifact())
    gate = Gate(llm, monkeypatch)

    async def scenario():
        task = asyncio.create_task(call(llm))
        await asyncio.to_thread(gate.reached.wait, 60)
        closing = asyncio.create_task(asyncio.to_thread(llm.close))
        with pytest.raises(pagecast.PagecastError, match="closed"):
            await task
        gate.opened.set()
        await closing
        with pytest.raises(pagecast.PagecastError, match="closed"):
            await call(llm)

    asyncio.run(scenario())


def test_a_bad_request_raises_in_its_coroutine(llm):
    for call in (llm.agenerate([[-1]]), llm.achat(HELLO, top_p=7), collect(llm.astream("one", tools=[]))):
        with pytest.raises(pagecast.PagecastError):
            asyncio.run(call)
    assert is_free(llm)
