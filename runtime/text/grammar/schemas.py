"""Reading JSON schemas: references, unions, and the types, keys and items that they allow."""

import json
from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import combinations
from typing import Any, cast

from pagecast.runtime.text.chat_types import Schema

JSON_TYPES = frozenset({"string", "integer", "number", "boolean", "null", "array", "object"})
ANNOTATIONS = frozenset(
    {"title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "discriminator"}
    | {"$schema", "$id", "$comment", "$defs", "definitions", "nullable"}
)
"""Keywords that allow or forbid no value."""
_ENFORCED = {
    *("type", "const", "enum", "properties", "patternProperties", "required", "additionalProperties"),
    *("items", "prefixItems", "additionalItems", "minItems", "maxItems", "minLength", "maxLength", "pattern"),
    *("format", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
}
_LOOSENED = "allOf or a union"
"""Marks a merged schema that allows too much. It is named for the refusal of a strict tool."""
_MAX_REFERENCES, _MAX_MEMBERS = 16, 1000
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
    for key in path:
        target = target.get(key) if isinstance(target, Mapping) else None
    return target


def _merged(first: Schema, second: Schema) -> Schema:
    """A schema for what both allow. One that allows more than that is marked as loosened."""
    merged = {**first, **second}
    clashes = {key for key in first.keys() & second.keys() - ANNOTATIONS if first[key] != second[key]}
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
    members, pending = [], [schema]
    for _ in range(_MAX_MEMBERS):  # a union may refer to itself
        if not pending:
            break
        match resolved(pending.pop(0), root):
            case {"anyOf": [*options], **rest} | {"oneOf": [*options], **rest}:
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


def typed_members(schema: object, root: Schema) -> list[Schema]:
    """The members of a union, each with one type. A boolean, a null and an enum's scalar have a `const`."""
    return [typed for member in alternatives(schema, root) for typed in _typed(member)]


def _typed(member: Schema) -> Iterator[Schema]:
    stated = [member["type"]] if isinstance(member.get("type"), str) else sorted(JSON_TYPES - {"integer"})
    if (constants := constants_of(member)) is not None:
        allowed = {*stated, *(["integer"] if "number" in stated else [])}
        yield from (_constant(value) for value in constants if type_of(value) in allowed)
        return
    for name in stated:
        if name in ("boolean", "null"):
            yield from map(_constant, (True, False) if name == "boolean" else (None,))
        else:
            yield {**member, "type": name}


def _constant(value: object) -> Schema:
    if isinstance(value, dict):
        properties = {key: {"const": item} for key, item in value.items()}
        return {
            "type": "object",
            "properties": properties,
            "required": [*value],
            "additionalProperties": False,
        }
    if isinstance(value, list):
        items = [{"const": item} for item in value]
        return {"type": "array", "prefixItems": items, "items": False, "minItems": len(value)}
    return {"type": type_of(value), "const": value}


def unenforced(schema: object, root: Schema) -> str | None:
    """A keyword at a schema's top level that its `typed_members` do not fully state, if it has one."""
    whole, members = resolved(schema, root), alternatives(schema, root)
    if "oneOf" in whole and not all(_are_disjoint(*pair, root) for pair in combinations(members, 2)):
        return "oneOf"
    for member in members:
        if others := sorted(member.keys() - _ENFORCED - ANNOTATIONS):
            return others[0]
        if patterns_of(member) and len(patterns_of(member)) + len(named_keys(member)) > 1:
            return "patternProperties"  # a key may match several
    return None


def _are_disjoint(first: Schema, second: Schema, root: Schema) -> bool:
    """Whether two members of a union differ in type, in their constants, or in those of a required key."""

    def differ(ours: object, theirs: object) -> bool:
        left, right = constants_of(resolved(ours, root)), constants_of(resolved(theirs, root))
        is_enum = left is not None and right is not None and not any(value in right for value in left)
        return is_enum or types_of(ours, root).isdisjoint(types_of(theirs, root))

    tags = set(required_of(first)) & set(required_of(second)) if first.get("type") == "object" else set()
    return differ(first, second) or any(
        differ(properties_of(first).get(key), properties_of(second).get(key)) for key in tags
    )


def standalone(schema: object, root: Schema) -> Schema:
    """A part of a schema as a schema of its own, less its annotations."""
    given = schema if isinstance(schema, Mapping) else {}
    own = {key: value for key, value in given.items() if key not in ANNOTATIONS and key != _LOOSENED}
    has_references = '"$ref"' in json.dumps(own)
    return {key: root[key] for key in ("$defs", "definitions") if key in root and has_references} | own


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


def property_schema(schema: object, key: str, root: Schema) -> Schema:
    """What the value under a key may be, in any member of a union."""
    members = [member for member in typed_members(schema, root) if member["type"] == "object"]
    options = [properties_of(member)[key] for member in members if key in properties_of(member)]
    for member in () if options else members:
        options += [*patterns_of(member).values(), member.get("additionalProperties", True)]
    return _union(options)


def item_schema(schema: object, index: int, root: Schema) -> Schema:
    """What the item at an index may be, in any member of a union."""
    arrays = [item_schemas(member) for member in typed_members(schema, root) if member["type"] == "array"]
    return _union([leading[index] if index < len(leading) else rest for leading, rest in arrays])


def _union(options: list[object]) -> Schema:
    allowed = [option for option in options if option is not False]
    return {"anyOf": allowed} if allowed else {}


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
