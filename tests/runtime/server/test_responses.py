"""The Responses API, checked against the types of OpenAI's SDK."""

import json

import openai
import pydantic
import pytest
from openai.types.responses import Response, ResponseStreamEvent

import pagecast
from pagecast.runtime.protocols import bodies
from pagecast.runtime.protocols.openai import responses_store
from scripts.bench.served import MODEL
from tests.runtime.server.clients import events_of, kinds_of, strictly
from tests.runtime.server.scripted import BOOK, CONTEXT, EVERYTHING, FUNCTIONS, POST

TOOLS = [{"type": "function", **function} for function in FUNCTIONS]
ASK = {"model": MODEL, "input": "Hi", "temperature": 0}


@pytest.fixture
def ask(openai_api, script):
    def ask(says="Fine.", **fields):
        script.say(says)
        return strictly(
            Response, openai_api.responses.with_raw_response.create(**ASK, extra_body=fields).content
        )

    return ask


@pytest.fixture
def stream(openai_api):
    create = openai_api.responses.with_streaming_response.create
    return lambda **fields: events_of(ResponseStreamEvent, create(**ASK, stream=True, extra_body=fields))


def results_of(response):
    calls = [item for item in response.output if item.type == "function_call"]
    return [{"type": "function_call_output", "call_id": call.call_id, "output": "Done"} for call in calls]


def test_a_response_has_an_item_for_the_reasoning_the_words_and_each_call(ask, script):
    response = ask(EVERYTHING, tools=TOOLS, instructions="Be brief.", metadata={"a": "b"})
    thought, _, *calls = response.output
    assert (thought.content[0].text, response.output_text, response.status) == (
        "Let me see.",
        "On it.",
        "completed",
    )
    assert [(call.name, call.arguments) for call in calls] == [
        ("book", '{"guests": 2}'),
        ("post", '{"zip": "01234"}'),
    ]
    assert 0 < response.usage.output_tokens_details.reasoning_tokens < response.usage.output_tokens
    assert (response.metadata, response.temperature, response.tools[1].name) == ({"a": "b"}, 0, "post")
    assert "Be brief.<|im_end|>\n<|im_start|>user\nHi" in script.prompt


def test_a_stream_has_every_event_in_order_and_its_deltas_make_its_items(stream, script):
    def item(*inner):
        return ["output_item.added", *inner, "output_item.done"]

    def part(name):
        return item("content_part.added", f"{name}.delta", f"{name}.done", "content_part.done")

    script.say(EVERYTHING)
    events = stream(tools=TOOLS)
    call = item("function_call_arguments.delta", "function_call_arguments.done")
    expected = [
        "created",
        "in_progress",
        *part("reasoning_text"),
        *part("output_text"),
        *call,
        *call,
        "completed",
    ]
    assert kinds_of(events) == [f"response.{kind}" for kind in expected]
    assert [event.sequence_number for event in events] == list(range(len(events)))
    output = events[-1].response.output
    assert [event.item for event in events if event.type == "response.output_item.done"] == output
    deltas = [event for event in events if event.type.endswith(".delta")]
    texts = ["".join(event.delta for event in deltas if event.item_id == item.id) for item in output]
    assert texts == ["Let me see.", "On it.", '{"guests": 2}', '{"zip": "01234"}']


def test_the_sdks_stream_helper_parses_structured_output(openai_api, script):
    class Table(pydantic.BaseModel):
        guests: int

    script.say('<think>Hm.</think>So {"guests": 3}')
    with openai_api.responses.stream(**ASK, text_format=Table) as stream:
        response = stream.get_final_response()
    assert response.output_parsed == Table(guests=3)
    assert response.text.format.schema_["required"] == ["guests"]


@pytest.mark.parametrize(
    "choice",
    [
        {"type": "function", "name": "book"},
        {"type": "allowed_tools", "mode": "required", "tools": [{"type": "function", "name": "book"}]},
    ],
)
def test_tool_choice_forces_a_call(ask, choice):
    response = ask("No " + BOOK.replace("book", "post book"), tools=TOOLS, tool_choice=choice)
    assert ([item.name for item in response.output], response.tool_choice.to_dict()) == (["book"], choice)


def test_history_by_id_by_reference_and_in_full_makes_the_same_prompt(ask, script):
    first, question = ask(EVERYTHING, tools=TOOLS), {"role": "user", "content": "Hi"}
    prompts = []
    for history in (
        {"previous_response_id": first.id, "input": results_of(first)},
        {"input": [question, *({"id": item.id} for item in first.output), *results_of(first)]},
        {"input": [question, *(item.to_dict() for item in first.output), *results_of(first)]},
    ):
        ask(tools=TOOLS, **history)
        prompts.append(script.prompt)
    assert len(set(prompts)) == 1
    assert (
        f"user\nHi<|im_end|>\n<|im_start|>assistant\n{EVERYTHING}<|im_end|>\n<|im_start|>tool\nDone"
        in prompts[0]
    )


def test_an_agents_next_turn_recomputes_only_its_last_partial_block_and_what_is_new(ask):
    first = ask(EVERYTHING, tools=TOOLS, cache_salt="own")
    second = ask(tools=TOOLS, previous_response_id=first.id, input=results_of(first), cache_salt="own")
    computed = first.usage.total_tokens - 1  # the last token was never fed back
    assert second.usage.input_tokens_details.cached_tokens == computed - computed % 32


def test_a_chain_outlives_its_start_and_leaves_instructions_behind(ask, openai_api, script):
    first = ask("One.", instructions="Be brief.")
    second = ask("Two.", previous_response_id=first.id)
    assert strictly(Response, openai_api.responses.with_raw_response.retrieve(first.id).content) == first
    openai_api.responses.delete(first.id)
    ask(previous_response_id=second.id)
    assert [text in script.prompt for text in ("One.", "Two.", "Be brief.")] == [True, True, False]
    for gone in (first, ask(store=False)):
        with pytest.raises(openai.NotFoundError):
            openai_api.responses.retrieve(gone.id)
        with pytest.raises(openai.NotFoundError, match="no item"):
            ask(input=[{"type": "item_reference", "id": gone.output[0].id}])
        with pytest.raises(openai.BadRequestError, match="whole conversation") as refusal:
            ask(previous_response_id=gone.id)
        assert refusal.value.code == "previous_response_not_found"


@pytest.mark.parametrize(("limit", "value"), [("MAX_RESPONSES", 2), ("MAX_STORED_BYTES", 25_000)])
def test_a_full_store_drops_the_least_recently_used(ask, openai_api, monkeypatch, limit, value):
    monkeypatch.setattr(responses_store, limit, value)
    padding = {"a": "b" * 10_000}
    used, unused = ask(metadata=padding), ask(metadata=padding)
    ask(metadata=padding, previous_response_id=used.id)
    assert openai_api.responses.retrieve(used.id).id == used.id
    with pytest.raises(openai.NotFoundError, match="dropped to make room"):
        openai_api.responses.retrieve(unused.id)


def test_references_count_against_the_limit_of_a_body_each_time(ask, monkeypatch):
    reference = {"id": ask().output[0].id}
    monkeypatch.setattr(bodies, "MAX_BODY_BYTES", 5000)
    assert ask(input=[reference] * 2).status == "completed"
    with pytest.raises(openai.BadRequestError, match="over 5,000 bytes"):
        ask(input=[reference] * 40)


def test_a_call_that_is_cut_off_is_incomplete_and_no_part_of_the_next_turn(ask, stream, script):
    limit = ask(BOOK + POST, tools=TOOLS).usage.output_tokens - 18
    script.say(BOOK + POST)
    last = stream(tools=TOOLS, max_output_tokens=limit)[-1]
    assert (last.type, last.response.incomplete_details.reason) == (
        "response.incomplete",
        "max_output_tokens",
    )
    assert [item.status for item in last.response.output] == ["completed", "incomplete"]
    ask(previous_response_id=last.response.id)
    assert f"{BOOK}<|im_end|>" in script.prompt


def test_logprobs_spell_the_answer(ask, stream, script):
    fields = {"include": ["message.output_text.logprobs"], "top_logprobs": 2}
    whole = ask("<think>Hm.</think>Fine.", **fields)
    script.say("<think>Hm.</think>Fine.")
    for response in (whole, stream(**fields)[-1].response):
        logprobs = response.output[1].content[0].logprobs
        assert "".join(entry.token for entry in logprobs) == "Fine."
        assert {len(entry.top_logprobs) for entry in logprobs} == {2}


def test_truncation_drops_early_turns_only_if_asked(ask, script):
    turns = [{"role": "user", "content": text * (CONTEXT // 3)} for text in "1234"]
    with pytest.raises(openai.BadRequestError) as refusal:
        ask(input=turns)
    assert refusal.value.code == "context_length_exceeded"
    ask(input=turns, instructions="Be brief.", truncation="auto")
    assert [text in script.prompt for text in ("Be brief.", "2", "3", "4")] == [True, False, True, True]


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"tools": [{"type": "local_shell"}]}, "the schema of a tool of type 'local_shell'"),
        ({"tool_choice": {"type": "file_search"}}, "tool_choice asks for 'file_search', a hosted tool"),
        ({"input": [{"type": "computer_call"}]}, "input.0.type: this model reads only text"),
        ({"input": [{"role": "user", "content": [{"type": "input_image"}]}]}, "input.0.content.0.type"),
        ({"input": []}, "nothing to answer"),
        ({"background": True}, "nothing in the background"),
        ({"conversation": "conv_1"}, "conversation: this parameter is not supported"),
    ],
)
def test_what_cannot_be_done_is_refused_by_name(ask, fields, named):
    with pytest.raises(openai.BadRequestError) as refusal:
        ask(**fields)
    assert named in refusal.value.body["message"]


def test_a_failure_in_mid_stream_is_an_error_event_and_a_failed_response(stream, openai_api, script):
    script.say("So far", then_fail=pagecast.PagecastError("It broke."))
    *_, error, failed = stream()
    assert (error.message, failed.response.status, failed.response.error.message) == (
        "It broke.",
        "failed",
        "It broke.",
    )
    script.say("So far", then_fail=pagecast.PagecastError("It broke."))
    with pytest.raises(openai.APIError, match="It broke"):
        list(openai_api.responses.create(**ASK, stream=True))


def test_json_object_is_enforced(ask):
    assert json.loads(ask('So {"a": 1}', text={"format": {"type": "json_object"}}).output_text) == {"a": 1}
