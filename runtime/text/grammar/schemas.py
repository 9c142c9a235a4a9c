"""Reading JSON schemas, and restating them in the keywords that llguidance can enforce."""

import json
import re
from collections.abc import Mapping
from typing import Any

from pagecast.manifests.errors import RequestError, first_line
from pagecast.runtime.text.chat_types import Schema

JSON_TYPES = frozenset({"string", "integer", "number", "boolean", "null", "array", "object"})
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
_IRREGULAR = re.compile(r"(?<!\\)(?:\\\\)*(?:\(\?<?[=!]|\\[1-9bB])")  # look-around and back-references
_MAX_REFERENCES = 16
_TYPE_NAMES = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array", dict: "object"}


def enforceable(schema: object, *, strict: bool) -> dict[str, Any]:
    """A plain copy of a schema, for llguidance. Unless `strict`, it drops patterns that are not regular."""
    if not isinstance(schema, Mapping):
        raise RequestError(f"A JSON schema must be an object, not {type(schema).__name__}.")
    try:
        copy: dict[str, Any] = json.loads(json.dumps(dict(schema), allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        raise RequestError(f"The schema is not JSON: {first_line(error)}.") from None
    pending: list[object] = [copy]
    while pending:
        if isinstance(node := pending.pop(), list):
            pending += node
        elif isinstance(node, dict):
            _restate_property_names(node, copy)
            if node.get("uniqueItems") is False:
                del node["uniqueItems"]
            if not strict and _IRREGULAR.search(str(node.get("pattern"))):
                del node["pattern"]
            pending += [node.get(keyword) for keyword in _SUBSCHEMA_KEYWORDS]
            pending += [[*node[k].values()] for k in _SUBSCHEMA_MAP_KEYWORDS if isinstance(node.get(k), dict)]
    return copy


def _restate_property_names(node: dict[str, Any], root: Schema) -> None:
    """Say `propertyNames` with other keywords, in the forms that pydantic and zod give to a dictionary."""
    if "propertyNames" not in node or {"properties", "patternProperties"} & node.keys():
        return
    names = {k: v for k, v in resolved(node["propertyNames"], root).items() if k not in ANNOTATIONS}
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


ANNOTATIONS = frozenset(
    {"title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "discriminator"}
    | {"$schema", "$id", "$comment", "$defs", "definitions", "nullable"}
)
"""Keywords that allow or forbid no value."""


def resolved(schema: object, root: Schema) -> Schema:
    """The schema with the target of its `$ref` merged in, if that is one of `root`'s definitions."""
    for _ in range(_MAX_REFERENCES):
        match schema:
            case {"$ref": str(reference), **rest} if isinstance(target := _target(reference, root), Mapping):
                schema = {**target, **rest}
            case {"allOf": [Mapping() as only], **rest} if rest.keys() <= ANNOTATIONS:
                schema = only
            case _:
                break
    return schema if isinstance(schema, Mapping) else {}


def _target(reference: str, root: Schema) -> object:
    start, *path = reference.split("/")
    target: object = root if start == "#" else None
    for key in path:
        target = target.get(key) if isinstance(target, Mapping) else None
    return target


def alternatives(schema: object, root: Schema) -> list[Schema]:
    """The members of a union, each with at most one type. Any other schema is its own only member."""
    members, pending = [], [schema]
    for _ in range(1000):  # a union may refer to itself
        if not pending:
            break
        match resolved(pending.pop(0), root):
            case {"anyOf": [*options], **rest} | {"oneOf": [*options], **rest}:
                pending += [{**rest, **resolved(option, root)} for option in options]
            case {"type": [*types], **rest}:
                pending += [{**rest, "type": name} for name in types]
            case member:
                members.append(member)
    return members


def constants_of(schema: Schema) -> list[Any] | None:
    """The values that `const` or `enum` list, if there is either."""
    values = [schema["const"]] if "const" in schema else schema.get("enum")
    return values if isinstance(values, list) else None


def type_of(value: object) -> str:
    return _TYPE_NAMES.get(type(value), "null")


def types_of(schema: object, root: Schema) -> frozenset[str]:
    """The JSON types that a schema allows."""
    types = set[str]()
    for member in alternatives(schema, root):
        if (constants := constants_of(member)) is not None:
            types.update(map(type_of, constants))
        else:
            types.update([str(member["type"])] if "type" in member else JSON_TYPES)
    return frozenset(types | ({"integer"} if "number" in types else set()))


def properties_of(schema: Schema) -> Mapping[str, Any]:
    properties = schema.get("properties")
    return properties if isinstance(properties, Mapping) else {}
