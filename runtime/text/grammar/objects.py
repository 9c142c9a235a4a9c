"""The rules for an object's entries, in any order and in any syntax.

llguidance's own JSON grammar fixes their order, so a model that writes a later property first can never
write the ones that it passed. These rules instead keep a bit for each key that has been written.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pagecast.runtime.text.chat_types import Schema
from pagecast.runtime.text.grammar import schemas
from pagecast.runtime.text.grammar.lark import LarkBuilder, literal
from pagecast.runtime.text.grammar.strings import pattern_text

# A rule's parameter has 64 bits. Required keys past the last bit come in order, and the rest are counted.
_KEY_BITS, _COUNTER = 52, "[52:64]"


class Key(NamedTuple):
    """A key that a schema lists, or those that it allows besides."""

    name: str | None
    value: object
    """The schema of its value."""
    others: str = ""
    """Without a name: a terminal's expression for the keys, by their patterns."""


Entry = Callable[[Key, bool], str]
"""Gives the expression of a key and its value. Unless it is the first, that includes the comma before it."""


def entries_rule(
    rules: LarkBuilder, schema: Schema, entry: Entry, *, required: Sequence[str], ordered: bool = False
) -> str:
    """An expression for all that is between an object's braces.

    If `ordered`, no key may come before a required one that the schema lists ahead of it.
    """
    listed, others = _listed_keys(schema), list(_other_keys(schema))
    if not listed:
        first, later = ([entry(key, is_first) for key in others] for is_first in (True, False))
        return f"({rules.rule(*first)} {rules.rule(*later)}*)?" if others else ""
    steps = list(_steps(list(listed), required, ordered=ordered))
    first_rule, later_rule = rules.new_name(), rules.new_name()
    for name in (first_rule, later_rule):
        is_first = name == first_rule
        options = [f'"" %if {_all_written(len(required))}']
        options += [f"{entry(Key(key, listed[key]), is_first)} {later_rule}::{step}" for key, step in steps]
        options += [f"{entry(key, is_first)} {later_rule}::_" for key in others]
        rules.define(f"{name}::_", *options)
    return f"{first_rule}::0"


def _listed_keys(schema: Schema) -> Mapping[str, object]:
    """The schema of each key that an object's schema names and allows."""
    listed = {key: value for key, value in schemas.properties_of(schema).items() if value is not False}
    unlisted = schema.get("additionalProperties") or True
    return listed | {key: unlisted for key in schemas.required_of(schema) if key not in listed}


def other_than(spellings: Sequence[str]) -> str:
    """What to append to a terminal's expression, so that it matches none of these texts."""
    return f" & ~({' | '.join(map(literal, filter(None, spellings)))})" if any(spellings) else ""


def _other_keys(schema: Schema) -> Iterator[Key]:
    patterns = {pattern_text(key): value for key, value in schemas.patterns_of(schema).items()}
    yield from (Key(None, value, pattern) for pattern, value in patterns.items() if value is not False)
    if (value := schema.get("additionalProperties", True)) is not False:
        yield Key(None, value, " & ".join(["ANY", *(f"~{pattern}" for pattern in patterns)]))


def _steps(keys: list[str], required: Sequence[str], *, ordered: bool) -> Iterator[tuple[str, str]]:
    """For each key, how it changes the rule's parameter, and the condition on which it may be written."""
    needed = set(required)
    places = {key: place for place, key in enumerate(sorted(keys, key=lambda key: key not in needed))}
    required_so_far = 0
    for key in keys:
        if (place := places[key]) < _KEY_BITS:
            change, condition = f"set_bit({place})", f"bit_clear({place})"
        elif key in needed:
            change, condition = f"incr({_COUNTER})", f"eq({_COUNTER}, {place - _KEY_BITS})"
        else:
            change, condition = "_", "true"
        if ordered:
            condition = f"and({condition}, {_all_written(required_so_far)})"
        required_so_far += key in needed
        yield key, f"{change} %if {condition}"


def _all_written(count: int) -> str:
    """The condition that the first `count` required keys have been written."""
    if count > _KEY_BITS:
        return f"and({_all_written(_KEY_BITS)}, ge({_COUNTER}, {count - _KEY_BITS}))"
    return f"is_ones([0:{count}])" if count else "true"
