"""Each style of reply, with each kind of marker, from the template to the parsed result and back."""

import json
import random
from itertools import pairwise

import jsonschema
import pytest

from pagecast.runtime.engine.completion import join
from pagecast.runtime.text.chat_types import Chat
from pagecast.runtime.text.tools.reply_parser import ReplyParser, merged
from tests.runtime.text.scripted import ASK, ScriptedModel, calls_of
from tests.runtime.text.styles import STYLES

PLACE = {
    "type": "object",
    "properties": {"x": {"type": "number"}},
    "required": ["x"],
    "additionalProperties": False,
}
POST = {
    "type": "object",
    "properties": {
        "at": {"anyOf": [{"$ref": "#/$defs/Place"}, {"type": "null"}]},
        "count": {"type": "integer", "minimum": 1, "maximum": 8},
        "fast": {"type": "boolean"},
        "kind": {"enum": ["box", "boxes"]},
        "note": {"type": "string", "maxLength": 24},
        "tags": {"type": "array", "items": {"type": "string", "maxLength": 3}, "maxItems": 2},
        "zip": {"type": "string", "pattern": "^[0-9]{5}$"},
    },
    "required": ["count", "zip"],
    "additionalProperties": False,
    "$defs": {"Place": PLACE},
}
SCHEMAS = {"post": POST, "post_all": {"type": "object", "properties": {}, "additionalProperties": False}}
TOOLS = [
    {
        "type": "function",
        "function": {"name": name, "description": "Posts.", "parameters": schema, "strict": True},
    }
    for name, schema in SCHEMAS.items()
]
ARGUMENTS = {
    "count": 3,
    "fast": True,
    "kind": "box",
    "note": 'é "}<\\\n)',
    "tags": ["a", "1"],
    "zip": "01234",
}
CALLS = [("post", ARGUMENTS), ("post_all", {}), ("post", {"at": {"x": -1.5}, "count": 8, "zip": "99999"})]
ANSWER = {
    "type": "object",
    "properties": {"number": {"const": 7}},
    "required": ["number"],
    "additionalProperties": False,
}
FORMAT = {"type": "json_schema", "json_schema": {"schema": ANSWER}}
KINDS = ("special", "ordinary", "text")
# One shows the server's ids in place of the model's, and the other has no way to bound a string with a quote.
LOSSY = ("id first", "python without escapes")
CASES = [(name, KINDS[index % 3]) for index, name in enumerate(STYLES) if name not in LOSSY]
CASES += [("json in tags", "text"), ("quoted", "special"), ("channels", "special")]
CASES[len(KINDS) :] = [pytest.param(case, marks=pytest.mark.slow) for case in CASES[len(KINDS) :]]


@pytest.fixture(scope="module", params=CASES, ids=" as ".join)
def model(request, tmp_path_factory):
    name, kind = request.param
    style = STYLES[name]
    markers = {} if kind == "text" else {kind: style.all_markers}
    model = ScriptedModel(tmp_path_factory.mktemp("model"), style.source, **markers)
    model.calls = CALLS if style.is_parallel else CALLS[:1]
    with model.llm:
        yield model


def message(calls=(), thought="Hm.", content=""):
    functions = [{"name": name, "arguments": arguments} for name, arguments in calls]
    tool_calls = [{"id": "abcdefghi", "type": "function", "function": function} for function in functions]
    reply = {"content": content, "reasoning_content": thought, "thinking": thought}
    return reply | ({"tool_calls": tool_calls} if calls else {})


@pytest.mark.parametrize("tool_choice", ["auto", "required"])
def test_calls_as_transformers_renders_them_are_allowed_parsed_and_rendered_again(model, tool_choice):
    script = model.written(ASK, message(model.calls), TOOLS)
    pieces = model.pieces(script, ASK, tools=TOOLS, tool_choice=tool_choice, stop=["post", "Hm"])
    reply = join(pieces)
    assert (reply.reasoning, reply.text, calls_of(reply), reply.finish_reason) == (
        "Hm.",
        "",
        model.calls,
        "stop",
    )
    assert reply.token_ids == model.executor.script
    assert sum(bool(piece.tool_calls) for piece in pieces) > 10

    turn = {"role": "assistant", "content": "", "reasoning": reply.reasoning, "tool_calls": reply.tool_calls}
    messages = [*ASK, turn, {"role": "tool", "content": "ok"}]
    again = model.llm._engine.task.processor_for(None).prompts.plan_chat(Chat(messages, TOOLS)).prompt
    assert model.backend.decode(again, False).startswith(
        model.backend.decode(reply.prompt_token_ids + reply.token_ids, False)
    )


def test_a_call_in_reasoning_is_no_call_and_free_text_needs_no_mask(model):
    form = model.llm._engine.task.processor_for(None).prompts._template(True).reply_format.calls[0]
    thought = f"Perhaps {form.trigger}{form.opening}post_all"
    reply = join(
        model.pieces(model.written(ASK, message(thought=thought, content="No."), TOOLS), ASK, tools=TOOLS)
    )
    assert (reply.text, reply.tool_calls, model.executor.masked_rows) == ("No.", [], 0)
    assert reply.reasoning.endswith("post_all")
    assert 0 < reply.reasoning_tokens < len(reply.token_ids) - 1


def test_once_a_call_opens_the_model_is_constrained_to_the_schema(model):
    script = model.written(ASK, message([("post", {"count": 25, "zip": 1})]), TOOLS)
    reply = join(model.pieces(script, ASK, tools=TOOLS, parallel_tool_calls=False))
    ((name, arguments),) = calls_of(reply)
    jsonschema.validate(arguments, SCHEMAS[name])
    assert (arguments["count"], reply.text, reply.finish_reason) == (2, "", "stop")


def test_with_a_response_format_a_reply_is_a_call_or_json_that_fits(model):
    for wanted, text, calls in (
        (message(content='{"number": 7}'), '{"number": 7}', []),
        (message(CALLS[:1]), "", CALLS[:1]),
    ):
        reply = join(
            model.pieces(model.written(ASK, wanted, TOOLS), ASK, tools=TOOLS, response_format=FORMAT)
        )
        assert (reply.reasoning, reply.text, calls_of(reply)) == ("Hm.", text, calls)


def test_a_broken_character_at_the_end_of_reasoning_stays_out_of_the_answer(model):
    before, after = model.written(ASK, message(thought="Hm@", content="No."), TOOLS).split("@")
    encode = model.backend.encode
    script = encode(before).ids + encode("好").ids[:1] + encode(after.lstrip()).ids
    assert join(model.pieces(script, ASK)).text == "No."


def plan_and_text(model, reply):
    plan = model.llm._engine.task.processor_for(None).prompts.plan_chat(Chat(ASK, TOOLS)).reply
    text = model.written(ASK, reply, TOOLS)
    for token, mark in plan.sentinels.items():
        text = text.replace(model.backend.id_to_token(token), mark)
    return plan, text


def parsed(plan, pieces):
    parser = ReplyParser(plan)
    parts = [*map(parser.push, pieces), parser.push("", last=True)]
    calls = merged(call for part in parts for call in part.calls)
    return (
        "".join(text for part in parts for text in part.reasoning),
        "".join(text for part in parts for text in part.text),
        [(call.name, call.arguments, call.complete) for call in calls],
    )


def test_parsing_is_the_same_however_a_reply_is_split_or_garbled(model):
    plan, whole = plan_and_text(model, message(model.calls))
    chance = random.Random(0)
    for _ in range(40):
        text = whole
        for _ in range(chance.randrange(3)):
            a, b, c, d = (chance.randrange(len(text) + 1) for _ in range(4))
            text = text[:a] + text[c:d] + text[max(a, b) :]
        cuts = sorted(chance.choices(range(len(text) + 1), k=chance.randrange(30)))
        result = parsed(plan, [text])
        assert (
            parsed(plan, [text[a:b] for a, b in pairwise([0, *cuts, None])]) == parsed(plan, text) == result
        )
        assert all(
            isinstance(json.loads(arguments), dict) for _, arguments, complete in result[2] if complete
        )


def test_a_call_that_is_cut_off_is_never_complete_and_never_text(model):
    plan, whole = plan_and_text(model, message(model.calls))
    for end in range(whole.index("post") + len('post", "parameters":'), len(whole)):
        _, text, calls = parsed(plan, [whole[:end]])
        complete = [(name, json.loads(arguments)) for name, arguments, is_complete in calls if is_complete]
        assert (text, complete) == ("", model.calls[: len(complete)])
