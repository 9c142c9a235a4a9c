import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import openai
import pytest
import requests

import pagecast
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.server import app
from pagecast.storage.verified import open_artifact
from scripts.bench.served import MODEL, serve
from tests.checkpoints import SMOL
from tests.runtime.server.clients import ASK, ENDLESS, call, client_of, open_post, wait_until
from tests.runtime.server.scripted import serve_here

pytestmark = pytest.mark.slow


@pytest.fixture
def inner(artifact):
    """A server on a thread of this process, with its engine, for faults that a client cannot cause."""
    engine = Engine(open_artifact(artifact(SMOL)), EngineOptions(draft="off"))
    with serve_here(engine) as server:
        yield server, engine


def endless_body(**fields):
    return json.dumps(
        {"model": MODEL, "prompt": "one", "max_tokens": 8000, "ignore_eos": True} | fields
    ).encode()


def failing(error):
    def sample(*_):
        raise error

    return sample


def test_requests_needing_four_times_the_cache_finish_whole_and_a_longer_one_is_cut(artifact):
    with (
        serve(artifact(SMOL), f"--kv-cache-gib={16 * 437_760 / 2**30}") as server,
        ThreadPoolExecutor(32) as pool,
    ):
        client = client_of(server)
        request = ENDLESS | {"prompt": list(range(100, 124)), "max_tokens": 24}
        replies = list(pool.map(lambda _: client.completions.create(**request), range(32)))
        assert {reply.usage.completion_tokens for reply in replies} == {24}
        assert server.metric("pagecast_preemptions_total") > 0
        assert server.metric("pagecast_generated_tokens_total") == 32 * 24
        assert server.metric("pagecast_time_to_first_token_seconds_count") == 32
        assert server.metric("pagecast_time_between_tokens_seconds_count") > 32
        cut = client.completions.create(**ENDLESS | {"prompt": [5] * 510})
        assert (cut.usage.completion_tokens, cut.choices[0].finish_reason) == (3, "length")


@pytest.mark.parametrize("stream", [True, False])
def test_a_client_that_disconnects_frees_its_blocks(server, stream):
    aborted = server.metric("pagecast_requests_total")
    with open_post(server, endless_body(stream=stream, n=2)):
        wait_until(lambda: server.metric("pagecast_kv_cache_usage_ratio") > 0)
    wait_until(lambda: server.metric("pagecast_requests_total") == aborted + 2)
    generated = server.metric("pagecast_generated_tokens_total")
    wait_until(lambda: server.metric("pagecast_kv_cache_usage_ratio") == 0)
    assert server.metric("pagecast_generated_tokens_total") - generated <= 16  # one step, with its draft


def test_a_client_that_stops_reading_is_cut_off(inner, monkeypatch):
    server, engine = inner
    monkeypatch.setattr(app, "MAX_UNREAD_STEPS", 8)
    with open_post(server, endless_body(stream=True, logprobs=20, n=4)) as connection:
        wait_until(lambda: server.metric("pagecast_requests_total") == 4)
        wait_until(lambda: engine.task.scheduler.pool.free_count == engine.task.scheduler.pool.size)
        received = b""
        while b"[DONE]" not in received:
            received += connection.recv(1 << 16)
    assert b"stopped reading" in received


def test_a_full_queue_answers_429_and_a_wrong_key_401(artifact, monkeypatch):
    monkeypatch.setenv("PAGECAST_API_KEY", "sesame")
    with serve(artifact(SMOL), "--max-queue=2") as server:
        client = client_of(server, "sesame")
        with pytest.raises(openai.AuthenticationError):
            client_of(server, "wrong").chat.completions.create(**ASK)
        assert [call(server, path)[0] for path in ("/health", "/metrics", "/openapi.json")] == [200, 401, 401]
        with (
            client.completions.create(**ENDLESS, stream=True, n=2),
            pytest.raises(openai.RateLimitError) as refusal,
        ):
            client.chat.completions.create(**ASK)
        assert refusal.value.response.headers["retry-after"] == "1"
        assert client.with_options(max_retries=2).chat.completions.create(**ASK).choices


def test_sigterm_drains_to_the_deadline_ends_the_rest_and_logs_no_prompt(artifact):
    with serve(artifact(SMOL), "--drain-seconds=3", "--draft=off") as server:
        client = client_of(server)
        long, short = (
            client.completions.create(**ENDLESS | {"max_tokens": n}, stream=True) for n in (8000, 10)
        )
        server.process.terminate()
        assert list(short)[-1].choices[0].finish_reason == "length"
        with pytest.raises(openai.APIError, match="shutting down"):
            list(long)
        assert server.process.wait(30) == 0
        lines = server.process.stderr.read().splitlines()
    pattern = r"POST /v1/completions (\d+) prompt_tokens=1 cached_tokens=0 generated_tokens=(\d+) "
    pattern += r"first_token=[\d.]+s total=[\d.]+s model=served request_id=req_\w+"
    finished, ended = (re.fullmatch(r"[\dT:.+-]{29} (?:Warning: )?" + pattern, line) for line in lines)
    assert (finished.groups(), ended[1]) == (("200", "10"), "503")


def test_a_log_that_nobody_reads_stalls_no_request(server):
    assert {call(server, "/" + "a" * 200)[0] for _ in range(400)} == {404}  # more than a pipe holds


def test_cors_admits_the_named_origins_with_a_key_and_a_quiet_log_stays_quiet(artifact):
    def ask(served, origin, method, **headers):
        response = requests.request(
            method, f"{served.url}/v1/messages", headers={"Origin": origin, **headers}
        )
        return response.status_code, response.headers.get("access-control-allow-origin")

    preflight = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "x-api-key"}
    origins = ("--cors-origin=http://a.test", "--cors-origin=https://B.test:8/")
    with serve(artifact(), "--api-key=sesame", "--log-level=warning", *origins) as server:
        assert ask(server, "http://a.test", "OPTIONS", **preflight) == (200, "http://a.test")
        assert ask(server, "https://b.test:8", "POST") == (401, "https://b.test:8")
        exposed = requests.post(f"{server.url}/v1/messages", headers={"Origin": "http://a.test"}).headers
        assert "X-Pagecast-Ignored" in exposed["access-control-expose-headers"]
        assert ask(server, "http://c.test", "OPTIONS", **preflight) == (400, None)
        server.process.terminate()
        assert server.process.stderr.read() == ""


def test_the_metrics_count_the_draft_tokens_that_were_checked_and_accepted(artifact):
    with serve(artifact(SMOL)) as server:
        client_of(server).completions.create(
            model=MODEL, prompt="one two three " * 9, max_tokens=30, temperature=0, seed=0
        )
        accepted = server.metric("pagecast_draft_tokens_accepted_total")
        assert 15 < accepted < 30 and accepted <= server.metric("pagecast_draft_tokens_total")


def test_cors_is_off_by_default(server):
    response = requests.get(f"{server.url}/v1/models", headers={"Origin": "http://a.test"})
    assert (response.status_code, response.headers.get("access-control-allow-origin")) == (200, None)


def test_a_fault_in_a_step_ends_open_streams_and_the_model_goes_on(inner):
    server, engine = inner
    stream = client_of(server).completions.create(**ENDLESS, stream=True)
    engine.executor.stages[0].sample = failing(RuntimeError("a bug"))
    with pytest.raises(openai.APIError, match="a bug"):
        list(stream)
    del engine.executor.stages[0].sample
    assert call(server, "/health")[0] == call(server, "/v1/chat/completions", ASK)[0] == 200


def test_a_failed_step_fails_its_requests_and_no_later_one(inner):
    server, engine = inner
    engine.executor.stages[0].sample = failing(pagecast.PagecastError("logits that are not finite"))
    assert call(server, "/v1/chat/completions", ASK)[0] == 500
    del engine.executor.stages[0].sample
    assert call(server, "/v1/chat/completions", ASK)[0] == 200


def test_a_long_prompt_holds_up_neither_a_stream_nor_a_short_request(inner):
    server, engine = inner
    client, steps, sample = client_of(server), [], engine.executor.stages[0].sample
    engine.executor.stages[0].sample = lambda batch, *rest: (
        steps.append(len(batch.token_ids)) or sample(batch, *rest)
    )
    with ThreadPoolExecutor(1) as pool, client.completions.create(**ENDLESS, stream=True) as stream:
        next(stream)
        long = pool.submit(client.completions.create, model=MODEL, prompt=list(range(2000)), max_tokens=1)
        wait_until(lambda: max(steps) > 100)
        assert client.completions.create(**ENDLESS | {"max_tokens": 2}).usage.completion_tokens == 2
        assert not long.done()
        assert long.result().usage.prompt_tokens == 2000
    assert max(steps) <= 2 + 128


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--port=TAKEN", "Change --host or --port"),
        ("--api-key=", "key is empty"),
        ("--cors-origin=a.test", "not an origin"),
    ],
)
def test_a_server_that_cannot_start_says_why(artifact, server, flag, message):
    flag = flag.replace("TAKEN", server.url.rpartition(":")[2])
    result = subprocess.run(
        [sys.executable, "-m", "pagecast", "serve", artifact(), flag],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert result.returncode == (2 if "origin" in flag else 1)
    assert message in result.stderr
