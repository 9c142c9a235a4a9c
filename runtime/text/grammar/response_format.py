"""From a `response_format` to the Lark expression of the answers that it allows."""

from collections.abc import Mapping
from typing import Any

from llguidance import regex_to_lark
from llguidance.gbnf_to_lark import any_to_lark

from pagecast.manifests.errors import RequestError, first_line
from pagecast.runtime.text.grammar.lark import json_rule, literal
from pagecast.runtime.text.grammar.schemas import enforceable


def format_rule(response_format: Mapping[str, Any] | None) -> str | None:
    """A Lark expression for the answers that a `response_format` allows, or None if it allows any."""
    match response_format:
        case None | {"type": "text"}:
            return None
        case {"type": "choice", "choice": [_, *_] as texts} if all(isinstance(text, str) for text in texts):
            return " | ".join(literal(text) or '""' for text in texts)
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
    return json_rule(enforceable(schema, strict=strict), strict=strict)


def format_schema(response_format: Mapping[str, Any] | None) -> tuple[object | None, bool]:
    """The JSON schema that a `response_format` asks for, if any, and whether it is strict."""
    match response_format:
        case {"type": "json_object"}:
            return {"type": "object"}, True
        case {"type": "json_schema", "json_schema": {"schema": schema, **rest}}:
            return schema, bool(rest.get("strict"))
    return None, False


def _as_lark(grammar: str) -> str:
    try:
        return any_to_lark(grammar)
    except Exception as error:  # the converter raises nothing narrower
        raise RequestError(
            f"The grammar is neither Lark with a rule named start, nor GBNF: {first_line(error):.200}. "
            "Correct it."
        ) from None
