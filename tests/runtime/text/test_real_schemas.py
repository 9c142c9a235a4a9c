"""Schemas as pydantic, zod and OpenAPI write them, in each syntax of arguments."""

import pytest

from pagecast import PagecastError
from pagecast.runtime.text.chat_types import Chat
from scripts.templates.subject import QUESTION, Forbidden, Subject
from tests.runtime.text.scripted import having, tool
from tests.runtime.text.styles import STYLES

TEXT, WHOLE, NULL = ({"type": name} for name in ("string", "integer", "null"))
SYNTAXES = [
    "json in tags",
    "xml",
    "typed xml",
    "nested elements",
    "python",
    "python without escapes",
    "quoted",
]


def union(*members):
    return {"anyOf": list(members)}


def pet(kind, value):
    return having(kind={"const": kind}, value=value)


VALID = {
    "a long enum": (having(a={"enum": [f"é{number}" for number in range(2500)]}), {"a": "é2499"}),
    "a reference into a list": (
        having(a=union(having(x=TEXT, y=WHOLE), NULL), b={"$ref": "#/properties/a/anyOf/0"}),
        {"b": {"y": 1, "x": "2"}, "a": {"x": "1", "y": 2}},
    ),
    "an escaped reference": (
        having(a={"$ref": "#/definitions/P%3CT%3E"}) | {"definitions": {"P<T>": having(x=TEXT, y=WHOLE)}},
        {"a": {"y": 1, "x": "1"}},
    ),
    "recursion": (
        having(name=TEXT, kids={"type": "array", "items": {"$ref": "#"}}),
        {"kids": [{"kids": [], "name": "b"}], "name": "a"},
    ),
    "a vendor's keywords": (having(a=TEXT | {"example": "x", "x-order": 1}), {"a": "hi"}),
    "nullable": (having(a=TEXT | {"nullable": True}), {"a": None}),
    "a tiny number with bounds": (having(a={"type": "number", "minimum": 0, "maximum": 1}), {"a": 1e-05}),
    "a string like a list that would not fit": (
        having(a=union(TEXT, {"type": "array", "items": TEXT})),
        {"a": "[1]"},
    ),
    "a string like a number in an enum": (having(a={"enum": ["1", 2, True]}), {"a": "1"}),
    "a tagged union of arguments": (
        union(pet("cat", WHOLE), pet("dog", TEXT)),
        {"kind": "dog", "value": "12"},
    ),
    "parts that are all required": (
        {"allOf": [{"properties": {k: WHOLE}, "required": [k]} for k in "ab"]},
        {"b": 1, "a": 2},
    ),
    "a pattern with an anchor on each branch": (having(a=TEXT | {"pattern": "^ab|cd$"}), {"a": "abx"}),
}
INVALID = {
    "a constant that is too short": (having(a={"enum": ["a", "bbb"], "minLength": 2}), {"a": "a"}),
    "the 31st of November": (having(a=TEXT | {"format": "date"}), {"a": "2026-11-31"}),
    "a tiny number below its minimum": (having(a={"type": "number", "minimum": 0.5}), {"a": 1e-05}),
    "a missing key behind a reference": (
        having(a=having(x=WHOLE, y=WHOLE), b={"$ref": "#/properties/a"}),
        {"a": {"x": 1, "y": 2}, "b": {"y": 1}},
    ),
}


@pytest.fixture(scope="module", params=SYNTAXES)
def subject(request):
    return Subject(STYLES[request.param].source, "ordinary")


def round_trip(subject, schema, arguments, strict):
    call = {"id": "a", "type": "function", "function": {"name": "f", "arguments": arguments}}
    text, variables = subject.written({"content": "", "tool_calls": [call]}, [tool("f")])[0]
    return subject.run(
        Chat(QUESTION, [tool("f", schema, strict=strict)], chat_template_kwargs=variables), text
    ).calls


@pytest.mark.parametrize("name", VALID)
def test_arguments_that_fit_come_back(subject, name):
    schema, arguments = VALID[name]
    for strict in (False, True):
        assert round_trip(subject, schema, arguments, strict) == [("f", arguments)]


@pytest.mark.parametrize("name", INVALID)
def test_arguments_that_do_not_fit_are_forbidden(subject, name):
    with pytest.raises(Forbidden):
        round_trip(subject, *INVALID[name], strict=True)


def test_a_strict_one_of_whose_members_overlap_is_refused_at_any_depth(subject):
    schema = having(a=union({"oneOf": [WHOLE, {"type": "number"}]}, NULL))
    with pytest.raises(PagecastError, match="oneOf"):
        round_trip(subject, schema, {"a": 1.5}, strict=True)
