"""The queues in front of the sandbox: whom they hold up, for how long, and what leaving them frees."""

import asyncio
import contextlib
import json
import os
from functools import partial

import pytest

from pagecast.cli.models import load_models
from pagecast.manifests.errors import PagecastError
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.protocols import parsing, preprocessing
from pagecast.runtime.protocols.errors import ApiError, as_api_error
from pagecast.runtime.protocols.routes import ROUTES
from pagecast.runtime.server.router import ModelRouter
from tests.runtime.sandbox.service import read_pipe, run_hostile

TEXT, EMBED = "/v1/completions", "/v1/embeddings"
LARGE = 77_000


@pytest.fixture(scope="module")
def runner():
    with asyncio.Runner() as runner:
        yield runner


@pytest.fixture(scope="module")
def router(artifact, encoder_artifact, runner):
    folders = [artifact("llama", "fp16"), artifact("llama", "fp16"), encoder_artifact("embedder", "fp16")]
    models = load_models(list(map(str, folders)), ["a", "b", "e"], {}, EngineOptions(kv_cache_gib=0.02))
    yield (router := ModelRouter(models))
    runner.run(router.stop())


@pytest.fixture
def pipe(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    return path


def body(size=0, **fields):
    return json.dumps(fields).encode().ljust(size)


async def parse(router, path, data, tenant=None):
    model = await router.choose(path, data, tenant=tenant)
    return await router.endpoints[model].preprocessor.parse(ROUTES[path].parse, data, tenant=tenant)


@contextlib.asynccontextmanager
async def flood(router, pipe, count, size=LARGE):
    """Requests to the first model that never end, until their clients leave."""
    data, preprocessor = bytes(pipe).ljust(size), router.endpoints[router.models[0]].preprocessor
    tasks = [asyncio.create_task(preprocessor.parse(read_pipe, data)) for _ in range(count)]
    with await asyncio.to_thread(pipe.open, "wb", 0) as writer:  # it opens once a worker is reading
        try:
            yield tasks, writer
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


def test_a_flood_holds_up_no_other_model_tenant_or_small_request(router, runner, pipe):
    async def scenario():
        async with flood(router, pipe, 80) as (tasks, _), asyncio.timeout(60):
            assert (await parse(router, EMBED, body(LARGE, model="e", input="Hi"))).texts
            assert (await parse(router, TEXT, body(LARGE, model="b", prompt="Hi"))).prompts
            assert (await parse(router, TEXT, body(LARGE, model="a", prompt="Hi"), "other")).prompts
            assert (await parse(router, TEXT, body(model="a", prompt="Hi"))).prompts
            assert not any(task.done() for task in tasks)

    runner.run(scenario())


@pytest.mark.parametrize("size", [0, LARGE])
def test_work_ends_when_its_clients_leave(router, runner, pipe, size):
    async def scenario():
        async with flood(router, pipe, 10, size) as (tasks, writer), asyncio.timeout(60):
            for task in tasks:
                task.cancel()
            with pytest.raises(BrokenPipeError):  # once no worker is left to read
                while writer.write(b"."):
                    await asyncio.sleep(0.01)
            assert (await parse(router, TEXT, body(size, model="a", prompt="Hi"))).prompts

    runner.run(scenario())


@pytest.mark.parametrize(("limit", "value"), [("MAX_QUEUED_JOBS", 3), ("MAX_QUEUED_BYTES", 3 * LARGE)])
def test_a_full_queue_answers_429(router, runner, pipe, monkeypatch, limit, value):
    async def scenario():
        async with flood(router, pipe, 4) as (tasks, _):
            assert [task.done() and task.exception().status for task in tasks] == [False, False, False, 429]

    monkeypatch.setattr(preprocessing, limit, value)
    runner.run(scenario())


def test_running_or_waiting_past_the_deadline_answers_503(router, runner, pipe, monkeypatch):
    async def scenario():
        data, preprocessor = bytes(pipe).ljust(LARGE), router.endpoints[router.models[0]].preprocessor
        calls = (preprocessor.parse(read_pipe, data) for _ in range(3))
        return await asyncio.gather(*calls, return_exceptions=True)

    monkeypatch.setattr(preprocessing, "DEADLINE_SECONDS", 0.2)
    assert [error.status for error in runner.run(scenario())] == [503] * 3


@pytest.mark.parametrize("size", [0, LARGE])
@pytest.mark.parametrize(("text", "status"), [("kill", 503), ("fill memory", 400), ("crash", 400)])
def test_only_a_real_overrun_is_the_clients_fault(router, runner, text, status, size):
    preprocessor = router.endpoints[router.models[2]].preprocessor
    runner.run(preprocessor.parse(run_hostile, body(input="Leaves an idle worker.")))
    with pytest.raises(PagecastError) as caught:
        runner.run(preprocessor.parse(run_hostile, body(size, input=text)))
    assert as_api_error(caught.value).status == status
    assert ("Send less text" in str(caught.value)) == (status == 400)


def test_a_prompt_counts_towards_the_total_once_for_each_choice(monkeypatch):
    monkeypatch.setattr(parsing, "MAX_REQUEST_TOKENS", 100)
    request = partial(
        parsing.ParsedRequest, prompts=[[5] * 25] * 2, params=None, streamed=False, options=None
    )
    assert request(n=2).choices == 4
    with pytest.raises(ApiError, match="all 6 choices have 150 tokens, and the limit for a request is 100"):
        request(n=3)
