"""A stream with nothing to say still shows life, and each SDK builds the same reply from it."""

import math
from functools import partial

import pytest
from openai.types.responses import ResponseStreamEvent

from pagecast.runtime.protocols.anthropic import messages_reply
from pagecast.runtime.server import delivery
from scripts.bench.served import MODEL
from tests.runtime.server.clients import ASK, strictly
from tests.runtime.server.scripted import BOOK, EVERYTHING, FUNCTIONS

BEATS = 3
ANTHROPIC_ASK = {
    "model": MODEL,
    "messages": ASK["messages"],
    "max_tokens": 500,
    "tools": [{"name": function["name"], "input_schema": function["parameters"]} for function in FUNCTIONS],
}
RESPONSES_ASK = {"model": MODEL, "input": "Hi", "tools": [{"type": "function", **f} for f in FUNCTIONS]}


@pytest.fixture(autouse=True)
def fast_heartbeats(monkeypatch, script):
    monkeypatch.setattr(delivery, "HEARTBEAT_SECONDS", 0.001)
    yield
    script.may_step.set()


def held(script, events, is_heartbeat):
    """The events, from a model that does not go on from a standstill until they have shown it to be alive."""
    beats = 0
    for event in events:
        if not script.may_step.is_set() and is_heartbeat(event) and (beats := beats + 1) % BEATS == 0:
            script.may_step.set()
        yield event
    assert beats >= BEATS


def test_chat_completions_send_empty_deltas(openai_api, script):
    script.say(EVERYTHING, stalls_before=["<think>", "2}"])
    tools = [{"type": "function", "function": function} for function in FUNCTIONS]
    with openai_api.chat.completions.stream(**ASK, tools=tools) as stream:
        list(
            held(
                script,
                stream,
                lambda event: event.type == "chunk" and event.chunk.choices[0].delta.content == "",
            )
        )
        message = stream.get_final_completion().choices[0].message
    assert (message.role, message.content) == ("assistant", "On it.")
    assert [call.function.arguments for call in message.tool_calls] == ['{"guests": 2}', '{"zip": "01234"}']


def test_completions_send_empty_texts(openai_api, script):
    script.say("Fine.", stalls_before=["Fine."])
    chunks = openai_api.completions.create(model=MODEL, prompt="a", stream=True)
    assert "".join(chunk.choices[0].text for chunk in held(script, chunks, bool)) == "Fine."


def test_responses_repeat_their_progress_with_the_output_so_far(openai_api, script):
    script.say(EVERYTHING, stalls_before=["<think>", "2}"])
    with openai_api.responses.stream(**RESPONSES_ASK) as stream:
        events = list(held(script, stream, lambda event: event.type == "response.in_progress"))
        assert stream.get_final_response().output_text == "On it."
    assert [event.sequence_number for event in events] == list(range(len(events)))
    assert events[-1].type == "response.completed"
    opened = 0
    for event in events:
        if event.type == "response.in_progress":
            strictly(ResponseStreamEvent, event.to_json())
        opened += event.type == "response.output_item.added"
        assert event.type != "response.in_progress" or len(event.response.output) == opened


@pytest.fixture
def stalled_message(anthropic_api, script, monkeypatch):
    return partial(stream_through_a_stall, anthropic_api, script, monkeypatch)


def stream_through_a_stall(api, script, monkeypatch, says, stall, **fields):
    """The message that the SDK builds. It drops pings, so only deltas end the stall."""

    def is_delta(event):
        if event.type == "content_block_delta":  # or heartbeats this fast would open blocks between tokens
            monkeypatch.setattr(messages_reply, "MAX_PINGS", math.inf)
        return event.type == "content_block_delta"

    for _ in range(2):  # so that the prompt is cached
        script.say(says)
        whole = api.messages.create(**ANTHROPIC_ASK | fields)
    script.say(says, stalls_before=[stall])
    with api.messages.stream(**ANTHROPIC_ASK | fields) as stream:
        events = list(held(script, stream, is_delta))
        streamed = stream.get_final_message()
    kinds = [event.type for event in events]
    assert (kinds.count("message_start"), kinds.count("message_delta"), kinds[-1]) == (1, 1, "message_stop")
    assert (streamed.stop_reason, streamed.usage) == (whole.stop_reason, whole.usage)
    assert whole.usage.cache_read_input_tokens
    return streamed


@pytest.mark.parametrize("stall", ["<think>", ".", "2}"], ids=["prompt", "thought", "call"])
@pytest.mark.parametrize("display", ["omitted", "summarized"])
def test_messages_send_empty_deltas_and_keep_their_usage(stalled_message, stall, display):
    thinking = {"type": "adaptive", "display": display}
    *thoughts, words, first, second = stalled_message(EVERYTHING, stall, thinking=thinking).content
    assert [thought.thinking for thought in thoughts] == ["Let me see."] * (display == "summarized")
    assert (words.text, first.input, second.input) == ("On it.", {"guests": 2}, {"zip": "01234"})


def test_a_block_that_was_opened_in_a_long_wait_stays_empty_before_a_call(stalled_message):
    empty, call = stalled_message(BOOK, BOOK).content
    assert (empty.text, call.input) == ("", {"guests": 2})


def test_a_shorter_wait_before_a_call_has_pings_and_adds_no_block(anthropic_api, script, monkeypatch):
    monkeypatch.setattr(messages_reply, "MAX_PINGS", math.inf)
    script.say(BOOK, stalls_before=[BOOK])
    with anthropic_api.messages.with_streaming_response.create(**ANTHROPIC_ASK, stream=True) as response:
        lines = list(held(script, response.iter_lines(), lambda line: line == "event: ping"))
    assert (lines[0], lines.count("event: content_block_start")) == ("event: message_start", 1)


def test_a_reply_that_can_only_be_text_needs_no_pings(stalled_message, monkeypatch):
    monkeypatch.setattr(messages_reply, "MAX_PINGS", math.inf)
    (words,) = stalled_message("Fine.", "Fine.", tools=[], system="Be brief. " * 9).content
    assert words.text == "Fine."
