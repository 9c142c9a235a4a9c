"""Tools for the templates that spell out a schema, and fail on any but the simplest."""

import json
import re
from collections.abc import Mapping
from typing import Any

from pagecast.manifests.reply_format import HistoryFormat
from pagecast.runtime.text.chat_types import Schema, Tool
from pagecast.runtime.text.grammar import schemas
from pagecast.runtime.text.grammar.members import item_schema

_UNION = re.compile(r'"(\$ref|anyOf|oneOf|allOf)":')


def adapt_tool(tool: Tool, history: HistoryFormat) -> Tool:
    """The tool, made plain if the template would fail on it or would leave a part of it out."""
    lacks_fields = history.needs_optional_fields and not _is_described(tool)
    is_hidden = not history.shows_unions and _UNION.search(json.dumps(tool["function"].get("parameters")))
    return plain_tool(tool) if lacks_fields or is_hidden else tool


def _is_described(tool: Tool) -> bool:
    """Whether a tool has its optional fields, and each of its arguments a type and a description."""
    parameters = tool["function"].get("parameters") or {}
    arguments = schemas.properties_of(parameters).values()
    return ("description" in tool["function"] and "properties" in parameters) and all(
        isinstance(schema, Mapping) and {"type", "description"} <= schema.keys() for schema in arguments
    )


def plain_tool(tool: Tool) -> Tool:
    """A tool as the simplest templates expect it: with every optional field, and one type for each argument.

    An argument's schema that says more than that goes into its description.
    """
    function = tool["function"]
    root = function.get("parameters") or {}
    members = schemas.alternatives(root, root)
    given = {key: value for member in members for key, value in schemas.properties_of(member).items()}
    given |= {key: {} for key in schemas.required_of(root) if key not in given}
    properties = {key: _plain_argument(value, root) for key, value in given.items()}
    parameters = {"type": "object", "properties": properties, "required": schemas.required_of(root)}
    return {"type": "function", "function": {"description": "", **function, "parameters": parameters}}


def _plain_argument(schema: object, root: Schema) -> dict[str, Any]:
    details = dict(schemas.resolved(schema, root))
    description, plain = str(details.pop("description", "")), _plain_type(schema, root)
    if details != plain:
        has_references = '"$ref"' in json.dumps(details)
        details |= {key: root[key] for key in ("$defs", "definitions") if key in root and has_references}
        description += f" Its JSON schema: {json.dumps(details, ensure_ascii=False)}"
    if plain["type"] == "array":
        plain["items"] = _plain_type(item_schema(schema, 0, root), root)
    return plain | {"description": description.strip()}


def _plain_type(schema: object, root: Schema) -> dict[str, Any]:
    """A schema's first type, with the keywords that templates read for it."""
    types = [str(member.get("type")) for member in schemas.alternatives(schema, root)]
    kind = next((name for name in types if name in schemas.JSON_TYPES - {"null"}), "string")
    keywords = {"array": ["items"], "object": ["properties", "additionalProperties"]}.get(kind, [])
    return {"type": kind} | {keyword: {} for keyword in keywords}
