"""From a `response_format` to the Lark expression of the answers that it allows."""

from collections.abc import Mapping
from typing import Any

from llguidance import regex_to_lark
from llguidance.gbnf_to_lark import any_to_lark

from pagecast.manifests.errors import RequestError, first_line
from pagecast.runtime.text.grammar.enforceable import enforceable, subschemas
from pagecast.runtime.text.grammar.lark import LarkBuilder, json_rule, one_of
from pagecast.runtime.text.grammar.schemas import properties_of, required_of
from pagecast.runtime.text.grammar.values import Syntax, ValueRules


def format_rule(rules: LarkBuilder, response_format: Mapping[str, Any] | None) -> str | None:
    """A Lark expression for the answers that a `response_format` allows, or None if it allows any."""
    match response_format:
        case None | {"type": "text"}:
            return None
        case {"type": "choice", "choice": [_, *_] as texts} if all(isinstance(text, str) for text in texts):
            return rules.terminal(one_of(texts))
        case {"type": "regex", "regex": str(pattern)}:
            return f"/{regex_to_lark(pattern)}/" if pattern else '""'
        case {"type": "grammar", "grammar": str(grammar)}:
            return f"%lark {{\n{_as_lark(grammar)}\n}}"
    schema, strict = format_schema(response_format)
    if schema is None:
        raise RequestError(
            'response_format must be {"type": "json_object"}, {"type": "json_schema", "json_schema": '
            '{"schema": ...}}, {"type": "choice", "choice": [texts]}, {"type": "regex", "regex": text} or '
            '{"type": "grammar", "grammar": text}.'
        )
    return _json_answer(rules, enforceable(schema, strict=strict), strict=strict)


def format_grammar(response_format: Mapping[str, Any] | None) -> str | None:
    """The whole grammar of a text that is nothing but its answer."""
    rules = LarkBuilder()
    return (rule := format_rule(rules, response_format)) and rules.lark(rule)


def format_schema(response_format: Mapping[str, Any] | None) -> tuple[object | None, bool]:
    """The JSON schema that a `response_format` asks for, if any, and whether it is strict."""
    match response_format:
        case {"type": "json_object"}:
            return {"type": "object"}, True
        case {"type": "json_schema", "json_schema": {"schema": schema, **rest}}:
            return schema, bool(rest.get("strict"))
    return None, False


def _json_answer(rules: LarkBuilder, schema: dict[str, Any], *, strict: bool) -> str:
    """The schema's order loses nothing unless a property is optional. Such a one may then come late."""
    if all(properties_of(part).keys() <= set(required_of(part)) for part in subschemas(schema)):
        return json_rule(schema, strict=strict)
    try:
        return ValueRules(rules, schema, Syntax(ordered=True), strict=strict).value(schema)
    except RecursionError:
        raise RequestError("The schema in response_format is nested too deeply. Simplify it.") from None


def _as_lark(grammar: str) -> str:
    try:
        return any_to_lark(grammar)
    except Exception as error:  # the converter raises nothing narrower
        raise RequestError(
            f"The grammar is neither Lark with a rule named start, nor GBNF: {first_line(error):.200}. "
            "Correct it."
        ) from None
