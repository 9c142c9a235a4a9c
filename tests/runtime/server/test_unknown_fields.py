"""Fields that other servers take: which are applied, which are ignored, and which are refused."""

import json
import logging

import httpx
import pytest

from pagecast.runtime.protocols.unknown_fields import MAX_LOGGED, MAX_NAMED, IgnoredFieldLog
from scripts.bench.served import MODEL
from tests.runtime.server.clients import QUESTION
from tests.runtime.server.scripted import BOOKING, KEY

CHAT, TEXT, RESPONSES, MESSAGES = "/v1/chat/completions", "/v1/completions", "/v1/responses", "/v1/messages"
BODIES = {
    CHAT: {"messages": QUESTION},
    TEXT: {"prompt": "a"},
    RESPONSES: {"input": "Hi"},
    MESSAGES: {"messages": QUESTION, "max_tokens": 50},
    "/v1/messages/count_tokens": {"messages": QUESTION},
    "/tokenize": {"prompt": "a"},
    "/detokenize": {"tokens": [5]},
}
GENERATING = [CHAT, TEXT, RESPONSES, MESSAGES]


@pytest.fixture
def post(scripted, script):
    def post(path, says="Fine.", /, **fields):
        script.say(says)
        body = {"model": MODEL} | BODIES.get(path, {}) | fields
        return httpx.post(scripted[0].url + path, json=body, headers={"x-api-key": KEY}, trust_env=False)

    return post


def ignored(response):
    assert response.status_code == 200, response.text
    return response.headers.get("x-pagecast-ignored", "").split(", ")


def refusal(response, status=400):
    assert response.status_code == status
    return response.json()["error"]["message"]


def answer(response):
    match response.json():
        case {"choices": [{"message": {"content": text}} | {"text": text}]} | {"content": [{"text": text}]}:
            return text
        case {"output": [{"content": [{"text": text}]}]}:
            return text
    raise AssertionError(response.text)


@pytest.mark.parametrize("path", BODIES)
def test_an_unknown_field_is_ignored_and_named(post, path):
    advice = {"keep_alive": "5m", "cache_prompt": True, "priority": 1, "client_metadata": {"a": "b"}, "x": 1}
    assert ignored(post(path, **advice, absent=None)) == list(advice)
    assert "x-pagecast-ignored" not in post(path).headers


@pytest.mark.parametrize("path", GENERATING)
def test_a_stream_names_it_too(post, path):
    assert ignored(post(path, stream=True, novel=1)) == ["novel"]
    assert "x-pagecast-ignored" not in post(path, stream=True).headers


@pytest.mark.parametrize(
    ("path", "fields", "name"),
    [
        (CHAT, {"stream_options": {"continuous_usage_stats": True}}, "stream_options.continuous_usage_stats"),
        (CHAT, {"options": {"num_ctx": 8192}}, "options.num_ctx"),
        (
            CHAT,
            {"tools": [{"type": "function", "function": {"name": n, "hue": 1}} for n in "ab"]},
            "tools.function.hue",
        ),
        (RESPONSES, {"text": {"format": {"type": "text", "hue": 1}}}, "text.format.hue"),
        (MESSAGES, {"output_config": {"task_budget": {}}}, "output_config.task_budget"),
    ],
)
def test_one_inside_an_object_of_options_is_named_by_its_path(post, path, fields, name):
    assert ignored(post(path, **fields)) == [name]


def test_the_header_is_escaped_and_bounded(post):
    assert ignored(post(CHAT, **{"a\r\nb: é,": 1})) == ["a%0D%0Ab%3A%20%C3%A9%2C"]
    names = ignored(post(CHAT, **{f"{number}{'é' * 500}": 1 for number in range(1000)}))
    assert (len(names), names[-1]) == (MAX_NAMED + 1, "...")
    assert len(", ".join(names)) < 2500


def test_each_is_logged_once_and_escaped(post, caplog):
    for path in (CHAT, CHAT, MESSAGES):
        post(path, **{"once\x1b[2J": "secret"})
    (line,) = [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]
    assert "once%1B%5B2J" in line
    assert "secret" not in line


def test_the_log_stops_at_its_bound(caplog):
    IgnoredFieldLog(logging.getLogger(__name__)).note(map(str, range(10 * MAX_LOGGED)))
    assert len(caplog.messages) == MAX_LOGGED + 1
    assert "No more" in caplog.messages[-1]


@pytest.mark.parametrize(
    ("path", "fields", "meant"),
    [
        (CHAT, {"temprature": 0}, "temperature"),
        (CHAT, {"max_tokenss": 1}, "max_tokens"),
        (TEXT, {"top-p": 1}, "top_p"),
        (TEXT, {"N": 2}, "n"),
        (RESPONSES, {"straem": True}, "stream"),
        (MESSAGES, {"messages": None, "mesages": QUESTION}, "messages"),
        (CHAT, {"stream_options": {"include_usge": True}}, "include_usage"),
        (CHAT, {"structured_outputs": {"jsn": {}}}, "json"),
        (RESPONSES, {"tools": [{"type": "function", "name": "a", "paramters": {}}]}, "parameters"),
        (RESPONSES, {"tools": [{"type": "functon", "name": "a"}]}, "function"),
    ],
)
def test_a_field_one_edit_from_a_real_one_is_refused_with_that_one(post, path, fields, meant):
    assert f"Did you mean {meant}?" in refusal(post(path, **fields))


@pytest.mark.parametrize(
    ("path", "name", "asking", "neutral"),
    [
        (CHAT, "typical_p", 0.5, 1.0),
        (CHAT, "use_beam_search", True, False),
        (CHAT, "bad_words", ["a"], []),
        (CHAT, "add_special_tokens", True, False),
        (TEXT, "add_special_tokens", False, True),
        (TEXT, "tools", [{}], []),
        (RESPONSES, "stop", ["a"], []),
        (RESPONSES, "n", 2, 1),
        (MESSAGES, "mcp_servers", [{}], []),
        (MESSAGES, "response_format", {"type": "json_object"}, {"type": "text"}),
    ],
)
def test_a_field_that_we_lack_is_refused_unless_it_asks_for_nothing(post, path, name, asking, neutral):
    assert f"{name}: this parameter is not supported. " in refusal(post(path, **{name: asking}))
    assert post(path, **{name: neutral}).status_code == 200


def test_so_is_one_in_options(post):
    assert "options.mirostat: this parameter" in refusal(post(CHAT, options={"mirostat": 2}))
    assert post(CHAT, options={"mirostat": 0, "mirostat_tau": 5}).status_code == 200


@pytest.mark.parametrize("path", [CHAT, TEXT, RESPONSES])
def test_ollamas_options_are_applied_and_the_bodys_own_fields_win(post, script, path):
    options = {"temperature": 0.25, "top_k": 7, "repeat_penalty": 1.5, "num_predict": 30, "stop": ["two"]}
    assert answer(post(path, "one two", options=options | {"seed": -1}, top_k=3)) == "one "
    params = script.params
    assert (params.temperature, params.top_k, params.repetition_penalty) == (0.25, 3, 1.5)
    assert (params.max_tokens, params.seed) == (30, None)
    post(path, options=options, **{"max_output_tokens" if path == RESPONSES else "max_tokens": 2})
    assert script.params.max_tokens == 2


@pytest.mark.parametrize("path", GENERATING)
def test_vllms_and_llama_cpps_sampling_fields_reach_the_engine(post, script, path):
    (stop,) = post("/tokenize", prompt="!", add_special_tokens=False).json()["tokens"]
    fields = {"min_tokens": 1, "stop_token_ids": [stop], "repeat_penalty": 1.25, "thinking_token_budget": 9}
    assert answer(post(path, "Oh! No.", **fields)) == "Oh"
    params = script.params
    assert (params.min_tokens, params.repetition_penalty, params.thinking_token_budget) == (1, 1.25, 9)


def test_anthropics_budget_is_the_thinking_budget(post, script):
    post(MESSAGES, thinking={"type": "enabled", "budget_tokens": 1024})
    assert script.params.thinking_token_budget == 1024


@pytest.mark.parametrize("path", GENERATING)
@pytest.mark.parametrize(
    ("kind", "value", "says", "expected"),
    [
        ("choice", ["yes", "no"], "Oh, no!", "no"),
        ("regex", "[0-9]{2}", "It's 421", "42"),
        ("grammar", 'root ::= "a" [0-9]', "So a12", "a1"),
        ("json", BOOKING, 'So {"guests": 3}!', '{"guests": 3}'),
        ("json", json.dumps(BOOKING), 'So {"guests": 3}!', '{"guests": 3}'),
    ],
)
def test_structured_outputs_are_enforced_in_both_spellings(post, path, kind, value, says, expected):
    assert answer(post(path, says, structured_outputs={kind: value})) == expected
    assert answer(post(path, says, **{f"guided_{kind}": value})) == expected


def test_an_answer_has_one_format(post):
    assert answer(post(CHAT, "So {}", structured_outputs={"json_object": True})) == "{}"
    both = post(CHAT, guided_regex="a", response_format={"type": "json_object"})
    assert "json_object and regex. Keep one" in refusal(both)


def test_latest_means_no_tag(post, openai_api):
    assert post(CHAT, model=f"{MODEL}:latest").json()["model"] == MODEL
    assert openai_api.models.retrieve(f"{MODEL}:latest").id == MODEL
    assert "There is no model" in refusal(post(CHAT, model=f"{MODEL}:7b"), 404)


def part(**fields):
    return [{"role": "user", "content": [fields]}]


@pytest.mark.parametrize(
    ("path", "fields", "words"),
    [
        (CHAT, {"messages": part(type="input_audio")}, "this is audio. Send a transcript"),
        (CHAT, {"messages": part(type="image_url")}, "this is an image. Describe it"),
        (CHAT, {"messages": part(type="file")}, "a PDF or another file. Send its text"),
        (CHAT, {"messages": part(type="hologram")}, "content of type 'hologram'. Send it as text"),
        (CHAT, {"messages": [{"role": "user", "content": "a", "images": ["AA"]}]}, "this is an image"),
        (CHAT, {"modalities": ["text", "audio"]}, "writes only text, not audio"),
        (CHAT, {"audio": {"voice": "a"}}, "writes only text"),
        (CHAT, {"stream_options": 1}, "stream_options: it must be an object"),
        (RESPONSES, {"input": part(type="input_file")}, "a PDF or another file"),
        (RESPONSES, {"input": [{"type": "input_audio"}]}, "an item of type 'input_audio' cannot be shown"),
        (
            RESPONSES,
            {"input": [{"type": "function_call_output", "output": [{"type": "input_image"}]}]},
            "an image",
        ),
        (MESSAGES, {"messages": part(type="document", source={"type": "base64"})}, "a PDF or another file"),
        (
            MESSAGES,
            {"messages": part(type="tool_result", tool_use_id="a", content=[{"type": "image"}])},
            "an image",
        ),
        (MESSAGES, {"system": [{"type": "image"}]}, "an image"),
    ],
)
def test_what_a_text_model_cannot_take_is_refused_in_a_sentence(post, path, fields, words):
    assert words in refusal(post(path, **fields))


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/v1/audio/speech", 404, "no models for audio"),
        ("/api/chat", 404, "Ollama's own API"),
        ("/chat/completions", 404, "Did you mean /v1/chat/completions?"),
        ("/v1/v1/messages", 404, "Did you mean /v1/messages?"),
        ("/v1/novel", 404, "There is no route '/v1/novel'. Chat is at"),
        ("/v1/models", 405, "does not take POST. Send GET"),
    ],
)
def test_a_wrong_route_or_method_is_told_the_right_one(post, path, status, words):
    assert words in refusal(post(path), status)


def test_claude_codes_greeting_needs_no_key(scripted):
    assert httpx.head(f"{scripted[0].url}/api/hello", trust_env=False).status_code == 200
