"""The Messages API, checked against the types of Anthropic's SDK."""

import anthropic
import pydantic
import pytest
from anthropic.types import ErrorResponse, Message, RawMessageStreamEvent

import pagecast
from scripts.bench.served import MODEL
from tests.runtime.server.clients import QUESTION, anthropic_client_of, events_of, kinds_of, strictly
from tests.runtime.server.scripted import BOOK, CONTEXT, EVERYTHING, FUNCTIONS, KEY, POST

CACHED = {"cache_control": {"type": "ephemeral"}}
TOOLS = [
    {"name": function["name"], "input_schema": function["parameters"], **CACHED} for function in FUNCTIONS
]
ASK = {"model": MODEL, "messages": QUESTION, "max_tokens": 500}
THINKING = {"type": "enabled", "budget_tokens": 1024}


@pytest.fixture
def ask(anthropic_api, script):
    def ask(says="Fine.", **fields):
        script.say(says)
        return strictly(
            Message, anthropic_api.messages.with_raw_response.create(**ASK, extra_body=fields).read()
        )

    return ask


def test_a_message_has_a_block_for_the_reasoning_the_words_and_each_call(ask, anthropic_api, script):
    whole = ask(EVERYTHING, tools=TOOLS, thinking=THINKING)
    script.say(EVERYTHING)
    with anthropic_api.messages.stream(**ASK, tools=TOOLS, thinking=THINKING) as stream:
        streamed = stream.get_final_message()
    for message in (whole, streamed):
        thought, words, *calls = message.content
        assert (thought.thinking, words.text, message.stop_reason) == ("Let me see.", "On it.", "tool_use")
        assert [(call.name, call.input) for call in calls] == [
            ("book", {"guests": 2}),
            ("post", {"zip": "01234"}),
        ]
        assert thought.signature
        assert 0 < message.usage.output_tokens_details.thinking_tokens < message.usage.output_tokens


def test_a_stream_has_every_event_in_order(anthropic_api, script):
    script.say(EVERYTHING)
    response = anthropic_api.messages.with_streaming_response.create(
        **ASK, tools=TOOLS, thinking=THINKING, stream=True
    )
    events, block = events_of(RawMessageStreamEvent, response), ["start", "delta", "stop"]
    blocks = [f"content_block_{stage}" for stage in block * 4]
    assert kinds_of(events) == ["message_start", *blocks, "message_delta", "message_stop"]
    assert [event.index for event in events if event.type == "content_block_stop"] == [0, 1, 2, 3]


def test_reasoning_that_was_not_asked_for_is_not_shown(ask):
    assert [block.text for block in ask("<think>Hm.</think>Fine.").content] == ["Fine."]


def test_a_turn_with_its_results_goes_back_as_it_was_written_and_is_counted_alike(ask, anthropic_api, script):
    system = [{"type": "text", "text": "Be brief.", **CACHED}]
    fields = {"tools": TOOLS, "thinking": THINKING, "system": system}
    first = ask(EVERYTHING, **fields)
    results = [
        {
            "type": "tool_result",
            "tool_use_id": first.content[2].id,
            "content": [{"type": "text", "text": "Done"}],
        },
        {"type": "tool_result", "tool_use_id": first.content[3].id, "content": "Shut", "is_error": True},
        {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": "A map"}},
    ]
    earlier = {"role": "assistant", "content": [block.to_dict() for block in first.content]}
    fields["messages"] = [*QUESTION, earlier, {"role": "user", "content": results}]
    usage = ask(**fields).usage
    turns = [f"assistant\n{EVERYTHING}", "tool\nDone", "tool\nError: Shut", "user\nA map", "assistant\n"]
    assert script.prompt.endswith("<|im_end|>\n<|im_start|>".join(turns))
    assert "Be brief." in script.prompt
    assert usage.cache_read_input_tokens > first.usage.output_tokens
    counted = anthropic_api.messages.count_tokens(model=MODEL, **fields).input_tokens
    assert counted == usage.input_tokens + usage.cache_read_input_tokens


@pytest.mark.parametrize(
    ("choice", "says", "names"),
    [
        ({"type": "any"}, f"No {BOOK}{POST}", ["book", "post"]),
        ({"type": "tool", "name": "book"}, BOOK.replace("book", "post book") + BOOK, ["book"]),
        ({"type": "auto", "disable_parallel_tool_use": True}, BOOK + POST, ["book"]),
        ({"type": "none"}, BOOK, [None]),
    ],
)
def test_tool_choice_decides_the_calls(ask, choice, says, names):
    assert [
        getattr(block, "name", None) for block in ask(says, tools=TOOLS, tool_choice=choice).content
    ] == names


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ({}, ("1, 2, 3", "end_turn", None)),
        ({"stop_sequences": ["9", ", 3"]}, ("1, 2", "stop_sequence", ", 3")),
        ({"max_tokens": 1}, ("1", "max_tokens", None)),
        ({"max_tokens": 0}, ("", "max_tokens", None)),
    ],
)
def test_a_message_says_why_it_ended(ask, fields, ending):
    message = ask("1, 2, 3", **fields)
    assert (message.content[0].text, message.stop_reason, message.stop_sequence) == ending


def test_a_final_assistant_message_is_continued(ask, script):
    message = ask(" France", messages=[*QUESTION, {"role": "assistant", "content": "The capital of"}])
    assert script.prompt.endswith("assistant\nThe capital of")
    assert message.content[0].text == " France"


def test_the_sdks_tool_runner_gets_by_without_threads(anthropic_api, script):
    @anthropic.beta_tool
    def book(guests: int) -> str:
        """Book a table."""
        script.say("Booked.")
        return f"A table for {guests}"

    script.say(BOOK)
    last = anthropic_api.beta.messages.tool_runner(**ASK, tools=[book]).until_done()
    assert last.content[0].text == "Booked."
    assert (
        f"France?<|im_end|>\n<|im_start|>assistant\n{BOOK}<|im_end|>\n<|im_start|>tool\nA table for 2"
        in script.prompt
    )


def test_parse_returns_the_pydantic_model(anthropic_api, script):
    class Table(pydantic.BaseModel):
        guests: int

    script.say('So {"guests": 3}')
    assert anthropic_api.messages.parse(**ASK, output_format=Table).parsed_output == Table(guests=3)


@pytest.mark.parametrize(
    ("fields", "kind", "named"),
    [
        ({"model": "other"}, "not_found_error", "There is no model 'other'"),
        ({"max_tokens": None}, "invalid_request_error", "max_tokens: Field required"),
        ({"system": "1" * CONTEXT}, "invalid_request_error", "prompt is too long"),
        ({"tools": [{"type": "bash_20250124", "name": "bash"}]}, "invalid_request_error", "'bash_20250124'"),
        ({"tool_choice": {"type": "tool"}}, "invalid_request_error", "needs the tool's name"),
        (
            {"messages": [{"role": "user", "content": [{"type": "image"}]}]},
            "invalid_request_error",
            "messages.0.content.0.type: this model reads only text, and this is an image",
        ),
    ],
)
def test_a_refusal_has_anthropics_shape(ask, fields, kind, named):
    with pytest.raises(anthropic.APIStatusError) as refusal:
        ask(**fields)
    error = strictly(ErrorResponse, refusal.value.response.content).error
    assert error.type == kind
    assert named in error.message


def test_the_key_may_come_in_either_header_and_a_wrong_one_has_anthropics_shape(scripted, script):
    with pytest.raises(anthropic.AuthenticationError) as refusal:
        anthropic_client_of(scripted[0], "wrong").messages.count_tokens(model=MODEL, messages=QUESTION)
    assert strictly(ErrorResponse, refusal.value.response.content).error.type == "authentication_error"
    bearer = anthropic.Anthropic(base_url=scripted[0].url, auth_token=KEY)
    assert bearer.messages.create(**ASK).content[0].text == "Fine."


@pytest.mark.parametrize("stream", [False, True])
def test_a_failure_in_mid_reply_has_anthropics_shape(anthropic_api, script, stream):
    script.say("So far", then_fail=pagecast.PagecastError("It broke."))
    with pytest.raises(anthropic.APIStatusError) as failure:
        list(anthropic_api.messages.create(**ASK, stream=stream))
    assert failure.value.body == {"type": "error", "error": {"type": "api_error", "message": "It broke."}}
