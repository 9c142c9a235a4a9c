"""Reading JSON schemas: references, unions, and the types, keys and items that they allow."""

import json
import re
from collections import deque
from collections.abc import Mapping
from functools import reduce
from typing import Any, cast
from urllib.parse import unquote

from pagecast.runtime.text.chat_types import Schema

JSON_TYPES = frozenset({"string", "integer", "number", "boolean", "null", "array", "object"})
_LOOSENED, _EXCLUSIVE = "allOf or a union", "a member of oneOf"
"""Marks on a merged schema that allows too much, and on one that must not overlap another."""
_STATED = {
    *("type", "const", "enum", "properties", "patternProperties", "required", "additionalProperties"),
    *("items", "prefixItems", "additionalItems", "minItems", "maxItems", "minLength", "maxLength", "pattern"),
    *("format", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
}
UNSTATED = {
    *(
        "$ref",
        "$dynamicRef",
        "$recursiveRef",
        "allOf",
        "anyOf",
        "oneOf",
        "not",
        "if",
        "contains",
        "uniqueItems",
    ),
    *("propertyNames", "minProperties", "maxProperties", "dependencies", "dependentRequired"),
    *("dependentSchemas", "unevaluatedItems", "unevaluatedProperties", _LOOSENED),
}
"""The keywords that pagecast's own rules do not follow, if they are left in a member of a union."""
CONSTRAINTS = _STATED | UNSTATED | {"then", "else", "minContains", "maxContains"}
"""Any other keyword is an annotation, and allows or forbids no value."""
_MAX_REFERENCES, _MAX_MEMBERS = 16, 10_000
_TYPE_NAMES = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array", dict: "object"}


def resolved(schema: object, root: Schema) -> Schema:
    """The schema with the target of its `$ref` merged in, if that is one of `root`'s definitions."""
    for _ in range(_MAX_REFERENCES):
        match schema:
            case {"$ref": str(reference), **rest} if isinstance(target := _target(reference, root), Mapping):
                schema = _merged(target, cast(Schema, rest))
            case _:
                break
    return schema if isinstance(schema, Mapping) else {}


def _target(reference: str, root: Schema) -> object:
    start, *path = reference.split("/")
    target: object = root if start == "#" else None
    for key in (unquote(key).replace("~1", "/").replace("~0", "~") for key in path):
        children = (
            {str(index): item for index, item in enumerate(target)} if isinstance(target, list) else target
        )
        target = children.get(key) if isinstance(children, Mapping) else None
    return target


def _merged(first: Schema, second: Schema) -> Schema:
    """A schema for what both allow. One that allows more than that is marked as loosened."""
    merged = {**first, **second}
    clashes = {key for key in first.keys() & second.keys() & CONSTRAINTS if first[key] != second[key]}
    if "required" in clashes:
        merged["required"] = required_of(first) + required_of(second)
    ours, theirs = properties_of(first), properties_of(second)
    if "properties" in clashes:
        shared = {key: {"allOf": [ours[key], theirs[key]]} for key in ours if key in theirs}
        merged["properties"] = {**ours, **theirs, **shared}
    sides = (first, theirs.keys() - ours.keys()), (second, ours.keys() - theirs.keys())
    is_widened = any(added and "additionalProperties" in side for side, added in sides)
    if is_widened or clashes - {"required", "properties"}:
        merged[_LOOSENED] = True
    return merged


def alternatives(schema: object, root: Schema) -> list[Schema]:
    """The members of a union, each with at most one type. Any other schema is its own only member."""
    members, pending = [], deque([schema])
    for _ in range(_MAX_MEMBERS):  # a union may refer to itself
        if not pending:
            break
        match resolved(pending.popleft(), root):
            case {"oneOf": [*options], **rest} if "anyOf" not in rest:
                pending.append({**rest, "anyOf": options, _EXCLUSIVE: True})
            case {"anyOf": [*options], **rest}:
                pending += [
                    _merged(rest, resolved(option, root)) for option in options if option is not False
                ]
            case {"allOf": [*parts], **rest}:
                pending.append(reduce(_merged, (resolved(part, root) for part in parts), cast(Schema, rest)))
            case {"type": [*types], **rest}:
                pending += [{**rest, "type": name} for name in types]
            case member:
                members.append(member)
    return members


def standalone(schema: object, root: Schema) -> Schema:
    """A part of a schema as a schema of its own, less its annotations."""
    given = schema if isinstance(schema, Mapping) else {}
    own = {key: value for key, value in given.items() if key in CONSTRAINTS and key != _LOOSENED}
    if '"$ref"' not in json.dumps(own):
        return own
    whole = {key: value for key, value in root.items() if key not in ("$schema", "$id")}
    moved: Schema = json.loads(
        re.sub(r'(?<="\$ref": "#)(?=[/"])', "/$defs/root", json.dumps(own | {"$defs": {"root": whole}}))
    )
    return moved


def is_exclusive(member: Schema) -> bool:
    """Whether one of the `alternatives` is a `oneOf`'s."""
    return _EXCLUSIVE in member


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


def patterns_of(schema: Schema) -> Mapping[str, Any]:
    patterns = schema.get("patternProperties")
    return patterns if isinstance(patterns, Mapping) else {}


def required_of(schema: Schema) -> list[str]:
    required = schema.get("required")
    return [*{key: None for key in required if isinstance(key, str)}] if isinstance(required, list) else []


def named_keys(schema: Schema) -> list[str]:
    """The keys in an object's `properties` or `required`."""
    return list(dict.fromkeys([*properties_of(schema), *required_of(schema)]))


def listed_keys(schema: object, root: Schema) -> list[str]:
    """The `named_keys` of every member of a union."""
    return [key for member in alternatives(schema, root) for key in named_keys(member)]


def is_nullable(schema: Schema, key: str, root: Schema) -> bool:
    return "null" in types_of(properties_of(schema).get(key), root)


def item_schemas(schema: Schema) -> tuple[list[object], object]:
    """The schemas of an array's first items, and that of the rest, which is False if there may be none."""
    if isinstance(schema.get("items"), list):  # before the draft of 2020
        return schema["items"], schema.get("additionalItems", True)
    leading = schema.get("prefixItems")
    return leading if isinstance(leading, list) else [], schema.get("items", True)


def item_counts(schema: Schema) -> tuple[int, int | None]:
    """The fewest and the most items that an array may have."""
    minimum, maximum = schema.get("minItems"), schema.get("maxItems")
    return minimum if isinstance(minimum, int) else 0, maximum if isinstance(maximum, int) else None
