"""Restating a caller's JSON schema in the keywords that llguidance can enforce."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from pagecast.manifests.errors import RequestError, first_line
from pagecast.runtime.text.chat_types import Schema
from pagecast.runtime.text.grammar.schemas import CONSTRAINTS, resolved

_SUBSCHEMA_KEYWORDS = (
    "items",
    "prefixItems",
    "additionalItems",
    "additionalProperties",
    "anyOf",
    "oneOf",
    "allOf",
)
_SUBSCHEMA_MAP_KEYWORDS = ("properties", "patternProperties", "$defs", "definitions")
_MAX_COUNTED_LENGTH = 10_000
"""The lexer has states for each character that it counts, and runs out of them after about 40,000."""
_IRREGULAR = re.compile(r"(?<!\\)(?:\\\\)*(?:\(\?<?[=!]|\\[1-9bB])")  # look-around and back-references


def enforceable(schema: object, *, strict: bool) -> dict[str, Any]:
    """A plain copy of a schema, for llguidance. Unless `strict`, it drops what would fail to be enforced."""
    if not isinstance(schema, Mapping):
        raise RequestError(f"A JSON schema must be an object, not {type(schema).__name__}.")
    try:
        copy: dict[str, Any] = json.loads(json.dumps(dict(schema), allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        raise RequestError(f"The schema is not JSON: {first_line(error)}.") from None
    for node in subschemas(copy):
        _restate_property_names(node, copy)
        if node.get("uniqueItems") is False:
            del node["uniqueItems"]
        _restate_nullable(node)
        if _IRREGULAR.search(str(node.get("pattern"))):
            if strict:
                raise RequestError(
                    f"A strict schema has the pattern {node['pattern']!r:.100}, whose look-around or "
                    "back-reference cannot be enforced. Remove it, or drop strict."
                )
            del node["pattern"]
        if not strict and isinstance(limit := node.get("maxLength"), int) and limit > _MAX_COUNTED_LENGTH:
            del node["maxLength"]
    return copy


def subschemas(schema: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The schema and each one within it. The caller may change one before those within it are reached."""
    pending: list[object] = [schema]
    while pending:
        if isinstance(node := pending.pop(), list):
            pending += node
        elif isinstance(node, dict):
            yield node
            pending += [node.get(keyword) for keyword in _SUBSCHEMA_KEYWORDS]
            pending += [[*node[k].values()] for k in _SUBSCHEMA_MAP_KEYWORDS if isinstance(node.get(k), dict)]


def _restate_nullable(node: dict[str, Any]) -> None:
    """Say OpenAPI's `nullable` as a type."""
    if node.get("nullable") is True and isinstance(node.get("type"), str):
        node["type"] = [node["type"], "null"]
        if isinstance(node.get("enum"), list):
            node["enum"].append(None)


def _restate_property_names(node: dict[str, Any], root: Schema) -> None:
    """Say `propertyNames` with other keywords, in the forms that pydantic and zod give to a dictionary."""
    if "propertyNames" not in node or {"properties", "patternProperties"} & node.keys():
        return
    names = {k: v for k, v in resolved(node["propertyNames"], root).items() if k in CONSTRAINTS}
    values = node.get("additionalProperties", True)
    if names.pop("type", "string") != "string":
        return
    if names.keys() == {"enum"} and isinstance(names["enum"], list):
        node |= {"properties": dict.fromkeys(map(str, names["enum"]), values), "additionalProperties": False}
    elif names.keys() == {"pattern"} and not _IRREGULAR.search(pattern := str(names["pattern"])):
        node |= {"patternProperties": {pattern: values}, "additionalProperties": False}
    elif names:
        return
    del node["propertyNames"]
