"""No request harms another."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import openai
import psutil
import pytest

from scripts.bench.hostile import hostile_requests
from tests.runtime.server.clients import ASK, ENDLESS, call, wait_until

pytestmark = pytest.mark.slow

HOSTILE = hostile_requests()
ANSWERS = {
    "chained references": "The schema in response_format",
    "optional characters": "The schema in response_format (takes|needs) more than the limit of",
    "long key": None,
    "long key and surrogate": "user holds a lone surrogate",
    "unknown keys": None,
    "bad biases": "300,000 entries, and the limit is 1,024",
    "empty lists": "Checking the body (takes|needs) more than the limit of",
    "long prompt": "The prompt has over [0-9,]{5,6} tokens, but the model's context holds 8,192",
    "long message": "The prompt has over [0-9,]{5,6} tokens, but the model's context holds 8,192",
    "many control tokens": "context holds 8,192|more than the limit of",
    "long text to count": "the limit for /tokenize is 131,072",
    "deep nesting": "nested more than 64 deep",
    "many items": "limit of 4,096|Checking the body (takes|needs) more than the limit of",
    "many references": "There is no item '0'",
    "long instructions": "context holds 8,192",
    "large metadata to store": None,
    "slow format": "The schema in response_format (cannot be enforced|(takes|needs) more than the limit of)",
    "many blocks": "context holds 8,192|more than the limit of",
    "long message to count": "the limit for count_tokens is 131,072",
    "large template arguments": "chat_template_kwargs: it has 1,000,009 bytes, and the limit is 65,536",
}


def const_format(text):
    return {"type": "json_schema", "json_schema": {"name": "s", "schema": {"const": text}}}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_request_is_answered_with_its_limit_and_the_server_goes_on(server, name):
    status, body = call(server, *HOSTILE[name])
    assert status == (404 if name == "many references" else 400 if ANSWERS[name] else 200), body
    assert not ANSWERS[name] or re.search(ANSWERS[name], body["error"]["message"]), body
    assert call(server, "/v1/chat/completions", ASK | {"max_tokens": 1})[0] == 200


def test_a_plain_request_does_not_queue_behind_slow_grammars(server, client):
    with ThreadPoolExecutor(12) as pool:
        slow = [pool.submit(call, server, *HOSTILE["optional characters"]) for _ in range(12)]
        wait_until(lambda: any(future.done() for future in slow))
        assert client.chat.completions.create(**ASK, max_tokens=1).choices
        assert not all(future.done() for future in slow)
        assert {future.result()[0] for future in slow} == {400}


def test_a_grammar_that_hangs_in_mid_reply_stalls_no_other_and_its_death_ends_only_its_own(server, client):
    def helpers():
        return set(psutil.Process(server.process.pid).children(recursive=True))

    endless = {"type": "array", "items": {"const": 1}, "minItems": 900}
    response_format = {"type": "json_schema", "json_schema": {"name": "s", "schema": endless}}
    client.chat.completions.create(**ASK, response_format=const_format("a"))
    stream = client.chat.completions.create(**ASK, response_format=response_format, stream=True)
    next(stream)
    worker = max(helpers(), key=lambda process: (process.create_time(), process.pid))
    worker.suspend()
    assert client.completions.create(**ENDLESS | {"max_tokens": 20}).usage.completion_tokens == 20
    worker.kill()
    with pytest.raises(openai.APIError, match="process"):
        list(stream)
    assert client.chat.completions.create(**ASK, response_format=const_format("a")).choices


@pytest.mark.parametrize("text", ["<|im_end|>", "a<|im_start|>b", "<|endoftext|>"])
def test_a_schema_may_ask_for_the_text_of_a_control_token(client, text):
    choice = client.chat.completions.create(**ASK, response_format=const_format(text)).choices[0]
    assert (json.loads(choice.message.content), choice.finish_reason) == (text, "stop")


def test_a_stop_string_that_is_a_control_token_stops(client):
    forced = ENDLESS | {"max_tokens": 5, "logit_bias": {"1": 100}}
    reply = client.completions.create(**forced, stop=["<|im_start|>"])
    assert (reply.usage.completion_tokens, reply.choices[0].finish_reason) == (1, "stop")
    assert client.completions.create(**forced).usage.completion_tokens == 5
