"""Who may call a server, and what one tenant can see of another or take from it."""

import json
import logging
from contextlib import ExitStack, closing

import openai
import pytest
from click.testing import CliRunner

from pagecast.cli import command
from pagecast.cli.serve import serve as serve_command
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.openai import responses_store
from pagecast.runtime.server.access import AccessPolicy
from pagecast.runtime.server.quota import Quota
from pagecast.storage.verified import open_artifact
from scripts.bench.served import MODEL, serve
from tests.runtime.server.clients import (
    ENDLESS,
    anthropic_client_of,
    client_of,
    connect,
    read_reply,
    wait_until,
)
from tests.runtime.server.scripted import EVERYTHING, FUNCTIONS, KEY, serve_here

BODY = json.dumps({"model": MODEL, "prompt": "a", "max_tokens": 1})
JSON, LOCAL = "Content-Type: application/json", "Host: localhost"
KEYS = ("red, with spaces", "blue")


@pytest.fixture(scope="module")
def keyless(scripted_folder):
    flags = ("--allowed-host=LLM.example.:8443", "--cors-origin=http://app.example", "--kv-cache-gib=0.01")
    with serve(scripted_folder, *flags) as served:
        yield served


@pytest.fixture(scope="module")
def shared(scripted_folder):
    with (
        closing(Engine(open_artifact(scripted_folder), EngineOptions(kv_cache_gib=0.02))) as engine,
        serve_here(engine, policy=AccessPolicy(api_keys=KEYS), max_queue=4) as served,
    ):
        yield served


def ask(server, *headers, line="POST /v1/completions"):
    with connect(server) as connection:
        head = "\r\n".join([f"{line} HTTP/1.1", *headers, f"Content-Length: {len(BODY)}"])
        connection.sendall(f"{head}\r\n\r\n{BODY}".encode())
        return read_reply(connection)


@pytest.mark.parametrize(
    ("status", "hosts"),
    [
        (200, ["localhost", "LocalHost.:80", "127.0.0.1:1", "[::1]:8000", "[::FFFF:127.0.0.1]", "0.0.0.0"]),
        (200, ["llm.example", "LLM.Example.", "llm.example:443"]),
        (403, ["shop.example", "shop.example:8000", "localhost.evil.example", "127.0.0.1.evil.example"]),
        (403, ["evillocalhost", "a.llm.example", "llm.example.evil.example", "localhost_"]),
        (400, ["", "localhost@shop.example", "localhost:80@shop.example", "localhost, shop.example", "[::1"]),
    ],
)
def test_without_a_key_only_names_that_no_page_can_rebind_are_answered(keyless, status, hosts):
    assert {host: ask(keyless, f"Host: {host}", JSON)[0] for host in hosts} == dict.fromkeys(hosts, status)


def test_a_missing_or_doubled_host_is_refused(keyless):
    assert ask(keyless, JSON)[0] == ask(keyless, LOCAL, "Host: shop.example", JSON)[0] == 400


@pytest.mark.parametrize(
    "line", ["GET /v1/models", "GET /metrics", "GET /v1/responses/a", "POST /v1/messages"]
)
def test_every_route_refuses_a_strange_name_and_says_how_to_allow_it(keyless, line):
    status, body = ask(keyless, "Host: shop.example", "X-Forwarded-Host: localhost", JSON, line=line)
    assert status == 403
    assert "--allowed-host" in json.loads(body)["error"]["message"]


def test_a_probe_needs_no_host_but_a_page_cannot_rebind_to_health(keyless):
    probes = [], ["Host: 10.0.0.7:8000"], ["Host: llm.example"], ["Host: shop.example"]
    assert [ask(keyless, *host, line="GET /health")[0] for host in probes] == [200, 200, 200, 403]


def test_a_server_with_a_key_answers_to_any_name(shared):
    assert ask(shared, "Host: pod.internal", line="GET /health")[0] == 200
    assert ask(shared, "Host: shop.example", "Origin: null", "x-api-key: blue", JSON)[0] == 200
    assert ask(shared, "Host: shop.example", JSON)[0] == 401


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://localhost:3000", "", "*"])
def test_a_page_from_another_origin_gets_no_work_done(keyless, origin):
    before = keyless.metric("pagecast_prompt_tokens_total")
    for kind in ([], [JSON], ["Content-Type: text/plain"]):
        assert ask(keyless, LOCAL, f"Origin: {origin}", *kind)[0] == 403
    assert ask(keyless, LOCAL, f"Origin: {origin}", line="DELETE /v1/responses/a")[0] == 403
    assert keyless.metric("pagecast_prompt_tokens_total") == before


@pytest.mark.parametrize(
    "headers",
    [
        (LOCAL, "Origin: http://app.example", JSON),
        ("Host: llm.example", "Origin: https://llm.example", JSON),
        (LOCAL, "Content-Type: application/x-www-form-urlencoded"),
        (LOCAL,),
    ],
)
def test_a_named_origin_the_servers_own_and_plain_curl_are_served(keyless, headers):
    assert ask(keyless, *headers)[0] == 200


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--host=0.0.0.0"], "--no-auth"),
        (["--host=0"], "--no-auth"),
        (["--host=0.0.0.0", "--allowed-host=a.example"], "--no-auth"),
        (["--cors-origin=*"], "--no-auth"),
        (["--no-auth", "--api-key=a"], "contradicts"),
        (["--api-key=a", "--api-key= "], "key is empty"),
        (["--allowed-host=http://a.example"], "not a host name"),
        # These get as far as the model.
        (["--host=0.0.0.0", "--cors-origin=*", "--no-auth"], "no-model"),
        (["--host=0.0.0.0", "--cors-origin=*", "--api-key=a"], "no-model"),
        (["--host=localhost"], "no-model"),
    ],
)
def test_an_open_server_is_refused_before_its_model_is_looked_for(tmp_path, flags, message):
    result = CliRunner().invoke(command, ["serve", str(tmp_path / "no-model"), "--port=0", *flags])
    assert result.exit_code
    assert message in result.output + str(result.exception)


@pytest.mark.parametrize(
    ("variable", "flags", "keys"),
    [
        ("one key, whole", [], ["one key, whole"]),
        ("\ufeffa\r\n\r\nb \r\n", [], ["a", "b"]),
        ("unused", ["--api-key=a", "--api-key=b"], ["a", "b"]),
    ],
)
def test_keys_come_from_the_flags_or_the_lines_of_the_variable(monkeypatch, variable, flags, keys):
    monkeypatch.setenv("PAGECAST_API_KEY", variable)
    assert serve_command.make_context("serve", ["model", *flags]).params["api_keys"] == keys


def cached_tokens(server, key, protocol, text, salt=None):
    api, extra = client_of(server, key), {"extra_body": {"cache_salt": salt} if salt else {}}
    chat = {"model": MODEL, "messages": [{"role": "user", "content": text}], "max_tokens": 1, **extra}
    if protocol == "messages":
        return anthropic_client_of(server, key).messages.create(**chat).usage.cache_read_input_tokens
    if protocol == "responses":
        usage = api.responses.create(model=MODEL, input=text, max_output_tokens=1, **extra).usage
        return usage.input_tokens_details.cached_tokens
    if protocol == "chat":
        return api.chat.completions.create(**chat).usage.prompt_tokens_details.cached_tokens
    usage = api.completions.create(model=MODEL, prompt=text, max_tokens=1, **extra).usage
    return usage.prompt_tokens_details.cached_tokens


@pytest.mark.parametrize("protocol", ["chat", "completions", "responses", "messages"])
def test_a_prefix_is_cached_for_its_own_key_alone(shared, protocol):
    text, (red, blue) = f"{protocol} is a secret. " * 20, KEYS
    [red_tenant] = AccessPolicy(api_keys=[red]).tenants
    attempts = [
        (red, None),
        (red, None),
        (blue, red_tenant),
        (blue, None),
        (red, "a"),
        (blue, "a"),
        (red, "a"),
    ]
    hits = [bool(cached_tokens(shared, key, protocol, text, salt)) for key, salt in attempts]
    assert hits == [False, True, False, False, False, False, True]


def test_a_stored_response_is_its_own_tenants_to_read_build_on_delete_or_evict(shared, monkeypatch):
    monkeypatch.setattr(responses_store, "MAX_RESPONSES", 4)
    red, blue = (client_of(shared, key).responses for key in KEYS)
    request = {"model": MODEL, "input": "Hi", "max_output_tokens": 1}
    kept = red.create(**request)
    reference = request | {"input": [{"type": "item_reference", "id": kept.output[0].id}]}
    for attempt in (blue.retrieve, blue.delete, lambda _: blue.create(**reference)):
        with pytest.raises(openai.NotFoundError):
            attempt(kept.id)
    with pytest.raises(openai.BadRequestError, match="no response"):
        blue.create(**request, previous_response_id=kept.id)
    flood = [blue.create(**request) for _ in range(5)]
    with pytest.raises(openai.NotFoundError):
        blue.retrieve(flood[-3].id)
    assert red.retrieve(kept.id).id == kept.id
    assert red.create(**reference).output


def test_a_tenant_that_floods_the_queue_leaves_a_place_for_the_other(shared):
    red, blue = (client_of(shared, key).completions for key in KEYS)
    with red.create(**ENDLESS, n=3, stream=True):
        with pytest.raises(openai.RateLimitError):
            red.create(model=MODEL, prompt="a", max_tokens=1)
        assert blue.create(model=MODEL, prompt="a", max_tokens=1).choices
    wait_until(lambda: ask(shared, LOCAL, JSON, f"x-api-key: {KEYS[0]}")[0] == 200)


@pytest.mark.parametrize(
    ("capacity", "tenants"), [(256, "a"), (256, "ab"), (2, "ab"), (7, "abc"), (2, "abc")]
)
def test_a_quota_is_filled_exactly_and_every_tenant_gets_a_place_if_there_are_enough(capacity, tenants):
    quota, taken = Quota(capacity, tenants), dict.fromkeys(tenants, 0)
    with ExitStack() as held:
        for tenant in tenants:
            with pytest.raises(ApiError, match="queue is full"):
                while True:
                    held.enter_context(quota.hold(tenant))
                    taken[tenant] += 1
    assert sum(taken.values()) == capacity
    assert taken["a"] >= capacity / 2
    assert all(taken.values()) or capacity < len(tenants)


def test_no_id_in_a_response_gives_away_another_and_the_log_holds_none(openai_api, script, caplog):
    script.say(EVERYTHING)
    tools = [{"type": "function", **function} for function in FUNCTIONS]
    response = openai_api.responses.create(model=MODEL, input="Hi", tools=tools)
    ids = [response.id, *(item.id for item in response.output), *(c.call_id for c in response.output[2:])]
    assert len(ids) == 7
    assert all(" ".join(ids).count(each.rpartition("_")[2][:8]) == 1 for each in ids)
    with caplog.at_level(logging.INFO, "pagecast"):
        openai_api.responses.retrieve(response.id)
        wait_until(lambda: "GET /v1/responses/resp_* 200" in caplog.text)
    assert KEY not in caplog.text
