"""Tools for the templates that spell out a schema, and fail on any but the simplest."""

import json
from collections.abc import Mapping
from typing import Any

from pagecast.runtime.text.chat_types import Schema, Tool
from pagecast.runtime.text.grammar import schemas


def is_described(tool: Tool) -> bool:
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
        description += (
            f" Its JSON schema: {json.dumps(schemas.standalone(details, root), ensure_ascii=False)}"
        )
    if plain["type"] == "array":
        plain["items"] = _plain_type(schemas.item_schema(schema, 0, root), root)
    return plain | {"description": description.strip()}


def _plain_type(schema: object, root: Schema) -> dict[str, Any]:
    """A schema's first type, with the keywords that templates read for it."""
    types = [str(member.get("type")) for member in schemas.alternatives(schema, root)]
    kind = next((name for name in types if name in schemas.JSON_TYPES - {"null"}), "string")
    keywords = {"array": ["items"], "object": ["properties", "additionalProperties"]}.get(kind, [])
    return {"type": kind} | {keyword: {} for keyword in keywords}
