import json

import pytest
import schemathesis
from hypothesis import HealthCheck, assume, given, settings

from scripts.bench.served import MODEL, serve
from tests.runtime.server.clients import ASK, call, client_of, open_post

pytestmark = pytest.mark.slow

CHAT, TEXT = "/v1/chat/completions", "/v1/completions"


def schema_format(schema):
    return {
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "s", "schema": schema, "strict": True},
        }
    }


@pytest.mark.parametrize(
    ("path", "fields", "named"),
    [
        (TEXT, {"prompt": [5] * 9000}, "9,000 tokens, but the model's context holds 8,192"),
        (TEXT, {"prompt": [5] * 6400}, "needs 200 KV blocks, but the cache holds 72"),
        (TEXT, {"prompt": [-1]}, "-1"),
        (TEXT, {"prompt": [[1], [49152]]}, "49152"),
        (TEXT, {"prompt": [2**32 + 100]}, "4294967396"),
        (TEXT, {"prompt": []}, "empty"),
        (TEXT, {"prompt": [1], "suffix": "b"}, "suffix"),
        (TEXT, {"prompt": "a", "best_of": 2, "stream": True}, "best_of"),
        (TEXT, {"prompt": ["a"] * 200, "n": 2}, "400 choices"),
        (CHAT, {"temperature": float("nan")}, "temperature"),
        (CHAT, {"temperature": -1}, "temperature"),
        (CHAT, {"top_p": 1.5}, "top_p"),
        (CHAT, {"max_tokens": 0}, "max_tokens"),
        (CHAT, {"messages": []}, "messages"),
        (CHAT, {"messages": [{"role": "user", "content": "\ud800"}]}, "messages.0.content"),
        (
            CHAT,
            {"messages": [{"role": "user", "content": [{"type": "image_url"}]}]},
            "messages.0.content.0.type",
        ),
        (CHAT, {"web_search_options": {}}, "web_search_options: this parameter is not supported"),
        (CHAT, {"reasoning_effort": "much"}, "reasoning_effort: Input should be 'none'"),
        (CHAT, {"tools": [{"type": "custom", "custom": {}}]}, "tools.0.custom.name: Field required"),
        (CHAT, {"tool_choice": {"type": "function", "function": {"name": "f"}}}, "asks for 'f'"),
        (CHAT, {"tool_choice": {"type": "custom"}}, "tool_choice: it must be none, auto, required, or"),
        (CHAT, {"n": 17}, "n: "),
        (CHAT, {"stop": ["a"] * 17}, "stop: it has more items than the limit of 16"),
        (CHAT, {"stop": "a" * 257}, "stop: String should have at most 256 characters"),
        (TEXT, {"prompt": ["a"] * 257}, "prompt: it has more items than the limit of 256"),
        (TEXT, {"prompt": [[1]] * 257}, "prompt: it has more items than the limit of 256"),
        (CHAT, {"logit_bias": {"99999": 1}}, "logit_bias"),
        (CHAT, {"logit_bias": {"9": 101}}, "logit_bias"),
        (CHAT, {"top_logprobs": 2}, "top_logprobs"),
        (CHAT, {"tool_choice": "required"}, "tool_choice"),
        (CHAT, {"response_format": {"type": "json_schema"}}, "response_format"),
        (CHAT, schema_format({"enum": ["a" * 70_000]}), "the limit is 65,536"),
        (CHAT, schema_format({"type": "array", "uniqueItems": True}), "cannot be enforced"),
        (CHAT, schema_format({"$ref": "#/nowhere"}), "cannot be enforced"),
    ],
)
def test_a_bad_request_is_400_and_names_its_fault(server, path, fields, named):
    status, body = call(server, path, (ASK if path == CHAT else {"model": MODEL}) | fields)
    assert (status, body["error"]["type"]) == (400, "invalid_request_error")
    assert named in body["error"]["message"]


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b'{"prompt": "a\xff"}', "prompt holds"),
        (b'{"prompt": ' + b"[" * 100_000, "nested"),
        (b'{"prompt": "\\\\", "a": ' + b'{"a":' * 100, "nested"),
        (b'{"prompt": ', "not valid JSON"),
        (b"[]", "The body"),
        (b"", "The body"),
    ],
    ids=range(6),
)
def test_a_bad_body_is_400(server, data, named):
    status, body = call(server, TEXT, data)
    assert status == 400
    assert named in body["error"]["message"]


def test_brackets_and_escaped_pairs_inside_text_are_fine(server):
    assert call(server, "/tokenize", {"prompt": '"[{' * 200 + "😀"})[0] == 200


def test_a_form_post_is_told_to_send_json(server):
    assert "Content-Type" in call(server, CHAT, ASK, "text/plain")[1]["error"]["message"]


def test_a_huge_body_is_413_before_it_has_all_been_sent(server):
    with open_post(server, b"{", "Content-Length: 50000000") as connection:
        assert b" 413 " in connection.recv(100)
    with open_post(
        server, b"2faf080\r\n" + b" " * (4 * 2**20 + 1), "Transfer-Encoding: chunked"
    ) as connection:
        assert b" 413 " in connection.recv(100)


def test_schemathesis_finds_no_500(artifact):
    with serve(artifact()) as server:
        spec = call(server, "/openapi.json")[1]
        for body in spec["components"]["schemas"].values():  # or nearly every request would stop at the 404
            if "model" in body.get("properties", ()):
                body["properties"]["model"] = {"const": MODEL}
        statuses = []
        for result in schemathesis.openapi.from_dict(spec).get_all_operations():
            operation = result.ok()

            @settings(max_examples=40, suppress_health_check=list(HealthCheck))
            @given(
                operation.as_strategy()
                | operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)
            )
            def send(case):
                # Hypothesis draws words from our source, and a refusal quotes what it was sent.
                assume("server_error" not in repr((case.path_parameters, case.query, case.body)))
                response = case.call(base_url=server.url)
                statuses.append((case.path, response.status_code))
                assert response.status_code < 500, json.dumps(case.body, default=repr)
                assert b"server_error" not in response.content

            send()
        assert {(CHAT, 200), (CHAT, 400), (TEXT, 200), (TEXT, 400)} <= set(statuses)
        assert client_of(server).completions.create(model=MODEL, prompt="a", max_tokens=1).choices
