"""What agents send to chat completions, against a model whose words are dictated."""

import json

import openai
import pytest
from openai.types import Completion
from openai.types.chat import ChatCompletion, ChatCompletionChunk

from scripts.bench.served import MODEL
from tests.runtime.server.clients import ASK, QUESTION, strictly
from tests.runtime.server.scripted import BOOK, BOOKING, CONTEXT, EVERYTHING, FUNCTIONS, POST, written_call

TOOLS = [{"type": "function", "function": function} for function in FUNCTIONS]
BOTH_CALLS = [("book", {"guests": 2}), ("post", {"zip": "01234"})]


def schema_format(schema, **fields):
    return {"type": "json_schema", "json_schema": {"name": "s", "schema": schema, **fields}}


def calls_of(choice):
    return [
        (call.function.name, json.loads(call.function.arguments)) for call in choice.message.tool_calls or ()
    ]


@pytest.fixture
def ask(openai_api, script):
    def ask(says="Fine.", **fields):
        script.say(says)
        response = openai_api.chat.completions.with_raw_response.create(**ASK, extra_body=fields)
        return strictly(ChatCompletion, response.content)

    return ask


def test_reasoning_words_and_calls_come_apart_whole_and_streamed(ask, openai_api, script):
    whole = ask(EVERYTHING, tools=TOOLS)
    script.say(EVERYTHING)
    with openai_api.chat.completions.stream(
        **ASK, tools=TOOLS, stream_options={"include_usage": True}
    ) as stream:
        chunks = [
            strictly(ChatCompletionChunk, event.chunk.to_json()) for event in stream if event.type == "chunk"
        ]
        streamed = stream.get_final_completion()
    for reply in (whole, streamed):
        (choice,) = reply.choices
        assert (choice.message.reasoning_content, choice.message.reasoning) == ("Let me see.",) * 2
        assert (choice.message.content, calls_of(choice), choice.finish_reason) == (
            "On it.",
            BOTH_CALLS,
            "tool_calls",
        )
        assert len({call.id for call in choice.message.tool_calls}) == 2
    assert 0 < whole.usage.completion_tokens_details.reasoning_tokens <= len("<think>Let me see.</think>")
    assert streamed.usage.completion_tokens_details == whole.usage.completion_tokens_details
    assert sum(bool(chunk.choices[0].delta.tool_calls) for chunk in chunks[:-1]) > 6


@pytest.mark.parametrize(("opening", "template_opens"), [("<think>", False), ("", True)])
def test_a_call_that_is_only_considered_is_not_made(ask, opening, template_opens):
    kwargs = {"opens_thought": template_opens}
    (choice,) = ask(f"{opening}Maybe {BOOK}</think>No.", tools=TOOLS, chat_template_kwargs=kwargs).choices
    assert (choice.message.reasoning, choice.message.content, calls_of(choice)) == (
        f"Maybe {BOOK}",
        "No.",
        [],
    )


def test_tools_with_a_response_format_give_a_call_or_json_that_fits(ask):
    fields = {"tools": TOOLS, "response_format": schema_format(BOOKING)}
    assert calls_of(ask(POST, **fields).choices[0]) == BOTH_CALLS[1:]
    assert ask('So: {"guests": 3}', **fields).choices[0].message.content == '{"guests": 3}'


def test_required_calls_take_the_models_own_format_and_go_with_stop(ask):
    reply = ask(f"Well {BOOK}{POST}", tools=TOOLS, tool_choice="required", stop=["Observation:"])
    assert (reply.choices[0].message.content, calls_of(reply.choices[0])) == (None, BOTH_CALLS)


def test_without_parallel_calls_there_is_one(ask):
    assert calls_of(ask(BOOK + POST, tools=TOOLS, parallel_tool_calls=False).choices[0]) == BOTH_CALLS[:1]


def test_a_strict_call_fits_its_schema(ask):
    tools = [{"type": "function", "function": FUNCTIONS[0] | {"strict": True}}]
    assert calls_of(ask(written_call("book", guests=25), tools=tools).choices[0]) == BOTH_CALLS[:1]


def test_allowed_tools_limit_the_calls_but_not_the_prompt(ask, script):
    allowed = {"mode": "required", "tools": [{"type": "function", "function": {"name": "book"}}]}
    says = BOOK.replace("book", "post book")
    reply = ask(says, tools=TOOLS, tool_choice={"type": "allowed_tools", "allowed_tools": allowed})
    assert calls_of(reply.choices[0]) == BOTH_CALLS[:1]
    assert '"post"' in script.prompt


def test_a_second_call_that_is_cut_off_is_left_out(ask):
    needed = ask(BOOK + POST, tools=TOOLS).usage.completion_tokens
    (choice,) = ask(BOOK + POST, tools=TOOLS, max_tokens=needed - 18).choices
    assert (choice.message.content, calls_of(choice), choice.finish_reason) == (
        None,
        BOTH_CALLS[:1],
        "length",
    )


def test_earlier_reasoning_and_calls_reach_the_model_even_with_empty_arguments(ask, script):
    call = {"id": "1", "type": "function", "function": {"name": "book", "arguments": ""}}
    earlier = {"role": "assistant", "content": None, "reasoning": "Hm.", "tool_calls": [call]}
    ask(messages=[*QUESTION, earlier, {"role": "tool", "tool_call_id": "1", "content": "Done"}])
    assert f"<think>Hm.</think>{written_call('book')}<|im_end|>\n<|im_start|>tool\nDone" in script.prompt


def test_the_older_functions_are_answered_in_their_own_form(ask, script):
    (choice,) = ask(BOOK + POST, functions=FUNCTIONS, function_call={"name": "book"}).choices
    assert (choice.message.function_call.arguments, choice.finish_reason) == (
        '{"guests": 2}',
        "function_call",
    )
    ask(
        messages=[
            *QUESTION,
            choice.message.to_dict(),
            {"role": "function", "name": "book", "content": "Done"},
        ]
    )
    assert f"{BOOK}<|im_end|>\n<|im_start|>tool\nDone" in script.prompt


def test_a_final_message_is_continued(ask, script):
    messages = [*QUESTION, {"role": "assistant", "content": "The capital of"}]
    assert (
        ask(" France", messages=messages, continue_final_message=True).choices[0].message.content == " France"
    )
    assert script.prompt.endswith("assistant\nThe capital of")


def test_effort_documents_and_template_arguments_reach_the_template(ask, script):
    ask(reasoning_effort="high", documents=[{"text": "A map"}], chat_template_kwargs={"mood": "calm"})
    assert "Document: A map\nEffort: high\nMood: calm\n" in script.prompt


@pytest.mark.parametrize(
    ("schema", "says", "answer"),
    [
        ({"oneOf": [{"type": "integer"}, {"type": "number", "minimum": 9}]}, "a 1", "1"),
        ({"type": "object", "propertyNames": {"pattern": "^[a-z]+$"}}, 'a {"b": 1}', '{"b": 1}'),
        ({"type": "array", "items": {"type": "integer"}, "uniqueItems": True}, "a [1, 2]", "[1, 2]"),
        ({"type": "string", "format": "cuid"}, 'a "b"', '"b"'),
    ],
)
def test_without_strict_a_schema_is_enforced_as_far_as_it_can_be(ask, schema, says, answer):
    assert ask(says, response_format=schema_format(schema)).choices[0].message.content == answer


@pytest.mark.parametrize("size", [CONTEXT, 100 * CONTEXT])
def test_a_prompt_past_the_context_has_the_code_that_clients_look_for(ask, size):
    with pytest.raises(openai.BadRequestError) as refusal:
        ask(messages=[{"role": "user", "content": "1" * size}])
    assert refusal.value.code == "context_length_exceeded"


@pytest.mark.parametrize(
    "fields",
    [
        dict.fromkeys(["stop", "tools", "tool_choice", "n", "seed", "logit_bias", "audio", "stream_options"]),
        {"stop": [], "tools": [], "functions": [], "logit_bias": {}, "metadata": {}, "documents": []},
        {
            "stop": "",
            "top_p": 0,
            "temperature": 2,
            "seed": -(2**63),
            "top_logprobs": 0,
            "tool_choice": "none",
        },
        {"user": "u", "store": True, "service_tier": "flex", "verbosity": "low", "prompt_cache_key": "k"},
        {"response_format": {"type": "text"}, "modalities": ["text"], "reasoning_effort": "none"},
        {"stream_options": {"include_obfuscation": True}, "prediction": {"type": "content", "content": "a"}},
        {"tools": [{"type": "function", "function": {"name": "f", "parameters": {}, "strict": None}}]},
        {
            "messages": [
                {"role": "assistant", "content": [{"type": "refusal", "refusal": "No"}], "tool_calls": []}
            ]
        },
    ],
)
def test_edge_values_that_openai_accepts_are_accepted(ask, fields):
    assert ask(**fields).choices[0].message.content == "Fine."


def test_a_prompt_is_scored_with_no_tokens_generated(openai_api):
    fields = {"model": MODEL, "prompt": [5, 6, 7], "max_tokens": 0, "echo": True, "logprobs": 0}
    reply = openai_api.completions.create(**fields)
    assert (reply.usage.completion_tokens, reply.choices[0].finish_reason) == (0, "length")
    assert [logprob is None for logprob in reply.choices[0].logprobs.token_logprobs] == [True, False, False]


@pytest.mark.parametrize("prompt", [None, ""])
def test_no_prompt_begins_a_document(openai_api, script, prompt):
    reply = strictly(
        Completion, openai_api.completions.with_raw_response.create(model=MODEL, prompt=prompt).content
    )
    assert (script.prompt, reply.choices[0].text) == ("<s>", "Fine.")


def test_best_of_keeps_the_likeliest_choice(openai_api, script):
    def complete(**fields):
        script.fall_silent()
        return openai_api.completions.create(model=MODEL, prompt="a", seed=1, max_tokens=4, **fields)

    every, best = complete(n=4, logprobs=0), complete(best_of=4)
    likeliest = max(every.choices, key=lambda choice: sum(choice.logprobs.token_logprobs))
    assert [(choice.text, choice.logprobs) for choice in best.choices] == [(likeliest.text, None)]
    assert best.usage == every.usage
