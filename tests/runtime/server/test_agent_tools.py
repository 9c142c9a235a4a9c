"""Tools that are not plain functions: in namespaces, custom, hosted and deferred."""

import json

import anthropic
import openai
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openai.types.chat import ChatCompletion
from openai.types.responses import Response, ResponseStreamEvent

from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.protocols.openai.custom_tools import CustomInputs
from pagecast.runtime.text.chat_types import ToolCall
from scripts.bench.served import MODEL
from tests.runtime.server.clients import QUESTION, events_of, strictly
from tests.runtime.server.scripted import BOOK, BOOKING, POST, POSTING, written_call

BOOK_TOOL = {"type": "function", "name": "book", "parameters": BOOKING}
POST_TOOL = {"type": "function", "name": "post", "description": "Sends a letter.", "parameters": POSTING}
SEARCH = {"type": "web_search"}
CODE = 'print("\x01\\n")\n\tdone'
BLOCK = 32


def namespace(name, *tools):
    return {"type": "namespace", "name": name, "description": f"All about {name}.", "tools": list(tools)}


@pytest.fixture
def respond(openai_api, script):
    """A whole response, having checked that a stream's items are the same."""

    def respond(says="Fine.", **fields):
        def essentials(item):
            return item.model_dump(exclude={"id", "call_id"})

        body = {"model": MODEL, "input": "Hi", "extra_body": fields}
        script.say(says)
        stream = openai_api.responses.with_streaming_response.create(**body, stream=True)
        respond.events = events_of(ResponseStreamEvent, stream)
        script.say(says)
        raw = openai_api.responses.with_raw_response.create(**body)
        respond.ignored, whole = raw.headers.get("x-pagecast-ignored"), strictly(Response, raw.content)
        done = [event.item for event in respond.events if event.type == "response.output_item.done"]
        assert list(map(essentials, done)) == list(map(essentials, whole.output))
        return whole

    return respond


@pytest.fixture
def message(anthropic_api, script):
    def message(says="Fine.", messages=QUESTION, **fields):
        script.say(says)
        return anthropic_api.messages.create(
            model=MODEL, max_tokens=200, messages=messages, extra_body=fields
        )

    return message


def test_each_call_names_its_namespace_and_is_shown_again_as_the_model_wrote_it(respond, script):
    tools = [BOOK_TOOL, namespace("inn", BOOK_TOOL), namespace("train", BOOK_TOOL, POST_TOOL)]
    calls = [written_call(name, guests=2) for name in ("train__book", "book", "inn__book")]
    response = respond("".join(calls), tools=tools)
    named = [("train", "book"), (None, "book"), ("inn", "book")]
    assert [(call.namespace, call.name) for call in response.output] == named
    added = [event.item for event in respond.events if event.type == "response.output_item.added"]
    assert [(call.namespace, call.name) for call in added] == named
    assert script.prompt.count("All about train.") == 1
    results = [
        {"type": "function_call_output", "call_id": c.call_id, "output": "Ok"} for c in response.output
    ]
    sent_back = [*QUESTION, *(call.to_dict() for call in response.output), *results]
    for history in ({"input": sent_back}, {"previous_response_id": response.id, "input": results}):
        respond(tools=tools, **history)
        assert "".join(calls) in script.prompt.replace(">\n<tool_call>", "><tool_call>")


@pytest.mark.parametrize("name", ["inn", "an inn/é", "i" * 128])
def test_a_namespace_is_callable_whatever_its_joined_name_would_be(respond, script, name):
    tools = [namespace(name, BOOK_TOOL), POST_TOOL | {"name": "inn__book"}]
    respond(tools=tools)
    shown = json.loads(script.prompt.split("Tool: ")[1].splitlines()[0])["name"]
    choice = {"type": "function", "name": "book", "namespace": name}
    (call,) = respond(written_call(shown, guests=2), tools=tools, tool_choice=choice).output
    assert (call.namespace, call.name) == (name, "book")


def test_a_choice_needs_the_namespace_only_if_several_hold_the_name(respond):
    choice, says = {"type": "function", "name": "book"}, written_call("inn__book", guests=2)
    assert respond(says, tools=[namespace("inn", BOOK_TOOL)], tool_choice=choice).output[0].namespace == "inn"
    with pytest.raises(openai.BadRequestError, match="several namespaces"):
        respond(tools=[namespace("inn", BOOK_TOOL), namespace("train", BOOK_TOOL)], tool_choice=choice)


def test_a_hosted_tool_is_left_out_and_named(respond, openai_api, anthropic_api, script):
    assert respond(BOOK, tools=[SEARCH, BOOK_TOOL, {"type": "tool_search"}]).output[0].name == "book"
    assert (respond.ignored, script.prompt.count("Tool: ")) == ("tools.web_search, tools.tool_search", 1)
    ask = {"model": MODEL, "messages": QUESTION, "max_tokens": 1}
    versioned = {"type": "web_search_20250305", "name": "web_search"}
    for create, tool in ((openai_api.chat.completions, SEARCH), (anthropic_api.messages, versioned)):
        headers = create.with_raw_response.create(**ask, tools=[tool]).headers
        assert headers["x-pagecast-ignored"] == f"tools.{tool['type']}"
        assert "search" not in script.prompt


@pytest.mark.parametrize(
    "choice", [SEARCH, "required", {"type": "allowed_tools", "mode": "required", "tools": [SEARCH]}]
)
def test_forcing_a_hosted_tool_is_refused(respond, choice):
    with pytest.raises(openai.BadRequestError, match="a hosted tool"):
        respond(tools=[SEARCH], tool_choice=choice)


def test_so_it_is_in_the_other_protocols(openai_api, message):
    with pytest.raises(openai.BadRequestError, match="a hosted tool"):
        openai_api.chat.completions.create(model=MODEL, messages=QUESTION, tools=[SEARCH], tool_choice=SEARCH)
    with pytest.raises(anthropic.BadRequestError, match="a hosted tool"):
        message(
            tools=[{"type": "web_search_20250305", "name": "w"}], tool_choice={"type": "tool", "name": "w"}
        )


def in_order(prompt, *texts):
    places = [prompt.index(text) for text in texts]
    return places == sorted(places)


def test_hosted_calls_in_the_history_are_shown_with_their_results(respond, message, script):
    items = [
        {"type": "web_search_call", "id": "ws_1", "status": "completed", "action": {"query": "owls"}},
        {"type": "file_search_call", "id": "fs_1", "queries": ["bats"], "results": [{"text": "They hang."}]},
        {"type": "mcp_list_tools", "id": "m_1", "tools": []},
    ]
    stored = respond(input=[*QUESTION, *items])
    respond(previous_response_id=stored.id)
    assert in_order(script.prompt, '"web_search"', "owls", "tool\ncompleted", "bats", "They hang.")
    found = [{"type": "web_search_result", "title": "Owls hoot", "encrypted_content": "XYZZY"}]
    blocks = [
        {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {"query": "owls"}},
        {"type": "web_search_tool_result", "tool_use_id": "s1", "content": found},
        {"type": "text", "text": "They do."},
    ]
    message(
        messages=[*QUESTION, {"role": "assistant", "content": blocks}, {"role": "user", "content": "So?"}]
    )
    assert in_order(script.prompt, "owls", "<|im_start|>tool", "Owls hoot", "assistant\nThey do.", "So?")
    assert "XYZZY" not in script.prompt


def test_a_custom_tool_takes_free_text_in_responses(respond, script):
    grammar = {"type": "grammar", "syntax": "lark", "definition": "start: /.+/"}
    tools, says = [{"type": "custom", "name": "run", "format": grammar}], written_call("run", input=CODE)
    (call,) = respond(says, tools=tools, tool_choice={"type": "custom", "name": "run"}).output
    assert (call.type, call.name, call.input) == ("custom_tool_call", "run", CODE)
    deltas = [
        event.delta for event in respond.events if event.type == "response.custom_tool_call_input.delta"
    ]
    assert ("".join(deltas), len(deltas) > 1) == (CODE, True)
    assert "start: /.+/" in script.prompt
    result = {"type": "custom_tool_call_output", "call_id": call.call_id, "output": "It ran."}
    respond(tools=tools, input=[*QUESTION, call.to_dict(), result])
    assert in_order(script.prompt, json.dumps({"input": CODE}, ensure_ascii=False), "It ran.")


def test_a_custom_tool_takes_free_text_in_chat_completions(openai_api, script):
    ask = {"model": MODEL, "messages": QUESTION, "tools": [{"type": "custom", "custom": {"name": "run"}}]}
    script.say(says := written_call("run", input=CODE))
    raw = openai_api.chat.completions.with_raw_response.create(**ask, tool_choice=ask["tools"][0])
    reply = strictly(ChatCompletion, raw.content).choices[0].message
    (call,) = reply.tool_calls
    assert call.custom.to_dict() == {"name": "run", "input": CODE}
    script.say(says)
    with openai_api.chat.completions.stream(**ask) as stream:
        chunks = [event.chunk for event in stream if event.type == "chunk"]
    parts = [part.custom for chunk in chunks for part in chunk.choices[0].delta.tool_calls or ()]
    assert (parts[0]["name"], "".join(part["input"] for part in parts)) == ("run", CODE)
    script.say("Fine.")
    history = [*QUESTION, reply, {"role": "tool", "tool_call_id": call.id, "content": "It ran."}]
    openai_api.chat.completions.create(**ask | {"messages": history})
    assert in_order(script.prompt, json.dumps({"input": CODE}, ensure_ascii=False), "It ran.")


def test_a_custom_tools_regex_is_enforced_on_its_whole_input(respond):
    tool = {
        "type": "custom",
        "name": "dial",
        "format": {"type": "grammar", "syntax": "regex", "definition": "1|23"},
    }
    assert respond(written_call("dial", input="x23y"), tools=[tool]).output[0].input == "23"


@given(st.text(), st.booleans(), st.integers(1, 7))
def test_a_custom_input_is_read_back_however_it_is_escaped_and_split(text, is_ascii, size):
    arguments, inputs, parts = json.dumps({"input": text}, ensure_ascii=is_ascii), CustomInputs({"run"}), []
    blank = dict.fromkeys(("finish_reason", "logprobs", "prompt_logprobs"))
    for start in range(0, len(arguments), size):
        call = ToolCall(0, "id", "run", arguments[start : start + size], start + size >= len(arguments))
        piece = Completion(
            text="", token_ids=[], prompt_token_ids=[], cached_tokens=0, tool_calls=[call], **blank
        )
        parts.append(inputs.unwrap(piece).tool_calls[0].arguments)
    assert "".join(parts) == text


def test_a_tool_that_a_search_loads_is_shown_there_and_earlier_turns_stay_cached(respond, script):
    search = {"type": "tool_search", "execution": "client", "parameters": POSTING}
    tools = [search, namespace("mail", POST_TOOL | {"defer_loading": True})]
    first = respond(written_call("tool_search", zip="1"), tools=tools)
    (call,), before = first.output, script.prompt
    assert (call.type, call.arguments, "Sends a letter." in before) == (
        "tool_search_call",
        {"zip": "1"},
        False,
    )
    found = {"type": "tool_search_output", "call_id": call.call_id, "tools": tools[1:]}
    second = respond(
        written_call("mail__post", zip="1"), tools=tools, previous_response_id=first.id, input=[found]
    )
    assert (second.output[0].namespace, second.output[0].name) == ("mail", "post")
    assert "Sends a letter." in script.prompt.removeprefix(before)
    assert script.prompt.startswith(before)


def test_additional_tools_are_callable_wherever_they_come(respond, script):
    early, late = (
        {"type": "additional_tools", "role": "developer", "tools": [t]} for t in (BOOK_TOOL, POST_TOOL)
    )
    calls = respond(BOOK + POST, input=[early, *QUESTION, late]).output
    assert [call.name for call in calls] == ["book", "post"]
    assert in_order(script.prompt, "Tool: ", "guests", "France", "Sends a letter.")


def test_a_message_from_another_of_codexs_agents_is_shown(respond, script):
    parts = [
        {"type": "input_text", "text": "Task: "},
        {"type": "encrypted_content", "encrypted_content": "wave"},
    ]
    respond(previous_response_id=respond(input=[{"type": "agent_message", "content": parts}]).id)
    assert "user\nTask: wave" in script.prompt


FIND = {"name": "book", "input_schema": BOOKING}
DEFERRED = {"name": "post", "description": "Sends a letter.", "input_schema": POSTING, "defer_loading": True}


def test_a_tool_reference_shows_its_tool_there_and_earlier_turns_stay_cached(message, script):
    first = message(BOOK, tools=[FIND, DEFERRED])
    assert "Sends a letter." not in script.prompt
    reference = {"type": "tool_reference", "tool_name": "post"}
    result = {"type": "tool_result", "tool_use_id": first.content[0].id, "content": [reference]}
    history = [
        *QUESTION,
        {"role": "assistant", "content": first.content},
        {"role": "user", "content": [result]},
    ]
    second = message(POST, history, tools=[FIND, DEFERRED])
    assert (second.content[0].name, second.content[0].input) == ("post", {"zip": "01234"})
    assert in_order(script.prompt, "France", "Sends a letter.")
    assert (
        second.usage.cache_read_input_tokens
        > first.usage.input_tokens + first.usage.cache_read_input_tokens - BLOCK
    )


def test_deferred_tools_are_listed_if_only_a_hosted_search_could_load_them(message, script):
    search = {"type": "tool_search_tool_bm25_20251119", "name": "tool_search_tool_bm25"}
    assert message(POST, tools=[search, FIND, DEFERRED]).content[0].name == "post"
    assert in_order(script.prompt, "Sends a letter.", "France")


def test_a_system_message_adds_and_removes_tools(message, script):
    changes = [
        {"type": kind, "tool": {"type": "tool_reference", "name": name}}
        for kind, name in (("tool_addition", "post"), ("tool_removal", "book"))
    ]
    history = [*QUESTION, {"role": "system", "content": changes}]
    assert message(POST, history, tools=[FIND, DEFERRED]).content[0].name == "post"
    assert in_order(script.prompt, "guests", "France", "Sends a letter.", "book is no longer available")
    with pytest.raises(anthropic.BadRequestError, match="none in tools"):
        message(
            BOOK,
            [*QUESTION, {"role": "system", "content": changes[1:]}],
            tools=[FIND],
            tool_choice={"type": "any"},
        )


def test_claude_codes_billing_header_is_left_out_of_the_prompt(message, script):
    message(system="Be brief.")
    plain, header = script.prompt, "x-anthropic-billing-header: cc_version=1; cch=ab12;"
    for system in (
        [{"type": "text", "text": text} for text in (header, "Be brief.")],
        f"{header}\nBe brief.",
    ):
        message(system=system)
        assert script.prompt == plain
