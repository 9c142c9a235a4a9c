"""What is enforced of the schemas that pydantic and zod write, and what is let through."""

import json
from typing import Annotated, Literal

import jsonschema
import pydantic
import pytest

from pagecast import PagecastError
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.engine.completion import join
from pagecast.runtime.text.chat_types import Chat
from pagecast.runtime.text.grammar.matcher import GrammarInput
from tests.runtime.text.scripted import ASK, call, calls_of, having, tool


class Cat(pydantic.BaseModel):
    kind: Literal["cat"]


class Dog(pydantic.BaseModel):
    kind: Literal["dog"]


class Home(pydantic.BaseModel):
    pet: Annotated[Cat | Dog, pydantic.Field(discriminator="kind")]
    beds: dict[Literal["up", "down"], bool]


def answer_format(schema, strict):
    return {"type": "json_schema", "json_schema": {"schema": schema, "strict": strict}}


def test_the_model_is_told_of_a_response_format_only_beside_tools_and_never_of_strict(hermes):
    def prompt(tools):
        chat = Chat(ASK, tools, response_format=answer_format({"const": "<act>"}, True))
        return hermes.backend.decode(
            hermes.llm._engine.task.processor_for(None).prompts.plan_chat(chat).prompt
        )

    assert '{"const": "<act>"}' in prompt([tool("put", strict=True)])
    assert "strict" not in prompt([tool("put", strict=True)])
    assert "const" not in prompt([])


def test_a_tagged_union_and_a_dictionarys_keys_are_enforced(hermes):
    script, schema = '{"pet": {"kind": "cow"}, "beds": {"out": true}}', Home.model_json_schema()
    schema["additionalProperties"] = False
    for definition in schema["$defs"].values():
        definition["additionalProperties"] = False
    jsonschema.validate(
        json.loads(join(hermes.pieces(script, ASK, response_format=answer_format(schema, True))).text), schema
    )


@pytest.mark.parametrize(
    ("schema", "value", "named"),
    [
        ({"type": "array", "uniqueItems": True}, [1, 1], "uniqueItems"),
        ({"type": "string", "format": "path"}, "a", "path"),
        ({"type": "string", "pattern": "^(?!a)"}, "a", "look-around|regex"),
        ({"oneOf": [{"type": "integer"}, {"type": "number"}]}, 1, "oneOf"),
        ({"type": "object", "propertyNames": {"maxLength": 1}}, {"ab": 1}, "propertyNames"),
    ],
)
def test_what_cannot_be_enforced_is_let_through_or_with_strict_refused_by_name(
    hermes, xml, schema, value, named
):
    text = json.dumps({"a": value})
    assert join(hermes.pieces(text, ASK, response_format=answer_format(having(a=schema), False))).text == text
    with pytest.raises(PagecastError, match=named):
        hermes.llm.chat(ASK, response_format=answer_format(having(a=schema), True))
    for model in (hermes, xml):
        with pytest.raises(PagecastError, match=named):
            model.llm.chat(ASK, tools=[tool("get", having(a=schema), strict=True)])


def test_a_tool_whose_schema_is_broken_can_be_called_unless_it_is_strict(hermes):
    tools = [tool("get", having(a={"$ref": "#/nowhere"}))]
    assert calls_of(join(hermes.pieces(call("get", a=1), ASK, tools=tools))) == [("get", {"a": 1})]
    with pytest.raises(PagecastError, match="nowhere"):
        hermes.llm.chat(ASK, tools=[tool("get", having(a={"$ref": "#/nowhere"}), strict=True)])


def test_open_replies_share_a_grammar_only_under_the_same_salt_and_never_one_that_has_failed(hermes):
    compiler = hermes.llm._engine.task.processor_for(None).grammars

    def compiled(salt):
        return compiler.compile('start: "ab"', "response_format", salt)

    first = compiled("ours")
    assert compiled("ours") is first is not compiled("theirs")
    first.worker.kill()
    first.unsent[0] = GrammarInput(["a"])
    first.send_tokens()
    assert isinstance(first.receive_masks()[0], PagecastError)
    assert compiled("ours") is not first


def test_a_reply_outlives_the_worker_that_it_shares(hermes):
    text, response_format = '{"a": 12345678}', answer_format(having(a={"type": "integer"}), True)
    generation = hermes.llm._engine.task
    (other,) = generation.prepare([[0]], SamplingParams(response_format=response_format))
    hermes.executor.script, hermes.executor.start = [*hermes.backend.encode(text + "!").ids], None
    stream = hermes.llm.stream("Hi", temperature=0, response_format=response_format)
    pieces = [next(stream), next(stream), next(stream)]
    assert other.grammar.is_shared
    other.grammar.worker.kill()
    reply = join([*pieces, *stream])
    assert (other.grammar.has_failed, reply.text, reply.finish_reason) == (True, text, "stop")
