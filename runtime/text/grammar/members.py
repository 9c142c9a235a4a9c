"""A schema as a union of members with one type each, and the values that fit them."""

import contextlib
import operator
import re
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from pagecast.runtime.text.chat_types import Schema
from pagecast.runtime.text.grammar.schemas import (
    JSON_TYPES,
    UNSTATED,
    alternatives,
    constants_of,
    is_exclusive,
    item_schemas,
    named_keys,
    patterns_of,
    properties_of,
    required_of,
    resolved,
    type_of,
    types_of,
)

_BOUNDS = {
    "minimum": operator.ge,
    "maximum": operator.le,
    "exclusiveMinimum": operator.gt,
    "exclusiveMaximum": operator.lt,
}
_SIZES = {
    "string": {"minLength": operator.ge, "maxLength": operator.le},
    "array": {"minItems": operator.ge, "maxItems": operator.le},
}


def typed_members(schema: object, root: Schema) -> list[Schema]:
    """The members of a union, each with one type. A boolean, a null and an enum's scalar have a `const`."""
    return [typed for member in alternatives(schema, root) for typed in _typed(member)]


def split_constants(members: list[Schema]) -> tuple[list[Any], list[Schema]]:
    """The values of the `typed_members` that have one, and the other members."""
    return [m["const"] for m in members if "const" in m], [m for m in members if "const" not in m]


def _typed(member: Schema) -> Iterator[Schema]:
    if (constants := constants_of(member)) is not None:
        yield from (_constant(value) for value in constants if _fits_keywords(value, member))
        return
    for name in [member["type"]] if isinstance(member.get("type"), str) else sorted(JSON_TYPES - {"integer"}):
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


def fits(value: object, schema: object, root: Schema) -> bool:
    """Whether a schema allows a value, by the keywords that tell the members of a union apart."""
    return schema is not False and any(
        _fits_member(value, member, root) for member in alternatives(schema, root)
    )


def _fits_member(value: object, member: Schema, root: Schema) -> bool:
    constants = constants_of(member)
    is_listed = constants is None or (type(value), value) in [(type(each), each) for each in constants]
    if not (is_listed and _fits_keywords(value, member)):
        return False
    if isinstance(value, list):
        leading, rest = item_schemas(member)
        return all(fits(item, leading[i] if i < len(leading) else rest, root) for i, item in enumerate(value))
    if isinstance(value, dict):
        others = bool(patterns_of(member)) or member.get("additionalProperties", True)
        is_whole = value.keys() >= set(required_of(member))
        return is_whole and all(
            fits(item, properties_of(member).get(key, others), root) for key, item in value.items()
        )
    return True


def _fits_keywords(value: Any, member: Schema) -> bool:
    """Whether a value has a member's type, and is within its bounds."""
    kind, stated = type_of(value), member.get("type")
    if isinstance(stated, str) and stated != kind and (stated, kind) != ("number", "integer"):
        return False
    limits = _BOUNDS if kind in ("integer", "number") else _SIZES.get(kind, {})
    size = len(value) if kind in _SIZES else value
    if not all(
        holds(size, member[key]) for key, holds in limits.items() if type(member.get(key)) in (int, float)
    ):
        return False
    if kind == "string" and "enum" in member and isinstance(pattern := member.get("pattern"), str):
        with contextlib.suppress(re.error):
            return bool(re.search(pattern, value))
    return True


def unenforced(schema: object, root: Schema) -> str | None:
    """A keyword at a schema's top level that its `typed_members` do not fully state, if it has one."""
    members = alternatives(schema, root)
    exclusive = list(filter(is_exclusive, members))
    is_enum = all("const" in member for member in exclusive)
    if not is_enum and not all(_are_disjoint(*pair, root) for pair in combinations(exclusive, 2)):
        return "oneOf"
    for member in members:
        if others := sorted(member.keys() & UNSTATED):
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
