"""The rules for a value that fits a schema: as JSON, as a Python literal, or with bare keys."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pagecast.runtime.text.chat_types import Schema
from pagecast.runtime.text.grammar import schemas, strings
from pagecast.runtime.text.grammar.lark import LarkBuilder, json_rule, literal, none_of, one_of
from pagecast.runtime.text.grammar.members import split_constants, typed_members, unenforced
from pagecast.runtime.text.grammar.objects import Key, entries_rule, other_than

# With \u escapes, a key that is not listed could spell one that is.
_KEY_TEXT = r"""/([^"\\\x00-\x1F]|\\["\\nrt])*/"""
_TINY_NUMBER = r"/[1-9](\.[0-9]{1,17})?e-(0?[5-9]|[1-9][0-9])/"
_LINE_BREAK = r"/\n {0,128}/"


@dataclass(frozen=True)
class Syntax:
    """How values are written. By default it is JSON on one line, with or without its spaces."""

    python: bool = False
    """Whether Python's strings and constants are allowed too."""
    quote: str = ""
    """If there is one, keys are bare, and each string has this marker on both sides and no escapes."""
    indented: bool = False
    ordered: bool = False
    """Whether it is an answer's: it has its spaces, and no key comes ahead of an earlier required one."""


class ValueRules:
    """Writes the rules for the values within one schema.

    Objects and arrays get rules of their own. Numbers, and whatever those rules cannot enforce, are left to
    llguidance's JSON grammar, since the parser reads JSON in every syntax.
    """

    def __init__(self, rules: LarkBuilder, root: Schema, syntax: Syntax, *, strict: bool) -> None:
        self._rules, self._root, self._syntax, self._strict = rules, root, syntax, strict
        space = " " if syntax.ordered else "" if syntax.quote else " ?"
        self._comma = rules.terminal(f"/,{space}/" + f' | "," {_LINE_BREAK}' * syntax.indented)
        self._colon = rules.terminal(f"/:{space}/")
        self._names: dict[str, str] = {}

    def value(self, schema: object) -> str:
        if (key := json.dumps(schema)) not in self._names:
            name = self._names[key] = self._rules.new_name()
            members = typed_members(schema, self._root)
            # Without strict, a keyword is not worth a fixed order, or strings in another syntax.
            may_be_json = not self._syntax.python and all(
                m["type"] not in ("object", "array") for m in members
            )
            if unenforced(schema, self._root) and (self._strict or may_be_json):
                self._rules.define(name, self.json(schema))
            else:
                constants, others = split_constants(members)
                self._rules.define(name, *self.constants(constants), *map(self.member, others))
        return self._names[key]

    def constants(self, values: Sequence[object]) -> list[str]:
        """The expressions for some strings, numbers, booleans or nulls."""
        quote, options = self._syntax.quote, []
        if texts := [value for value in values if quote and isinstance(value, str)]:
            options.append(self._rules.enclosed(quote, one_of(texts), quote))
        if others := [value for value in values if not (quote and isinstance(value, str))]:
            options.append(self._rules.terminal(self.spellings(others)))
        return options

    def member(self, schema: Schema) -> str:
        """An expression for one of a union's `typed_members` that is no constant."""
        match schema["type"]:
            case "string":
                return self._string(schema)
            case "array":
                return self._bracketed("[", items_rule(self._rules, schema, self._item), "]")
            case "object":
                entry, required = partial(self._entry, schema), schemas.required_of(schema)
                entries = entries_rule(
                    self._rules, schema, entry, required=required, ordered=self._syntax.ordered
                )
                return self._bracketed("{", entries, "}")
            case "number" if self._takes_tiny_numbers(schema):
                return self._rules.rule(self.json(schema), self._rules.terminal(_TINY_NUMBER))
        return self.json(schema)

    def json(self, schema: object) -> str:
        """An expression for a value in llguidance's own JSON grammar."""
        return self._rules.rule(json_rule(schemas.standalone(schema, self._root), strict=self._strict))

    def spellings(self, values: Sequence[object]) -> str:
        """A terminal's expression for the ways to write some constants, with quotes around a string."""
        ways: list[Callable[[object], str]] = [partial(json.dumps, ensure_ascii=False), json.dumps]
        return one_of(way(value) for value in values for way in ways + [repr] * self._syntax.python)

    def _takes_tiny_numbers(self, schema: Schema) -> bool:
        """llguidance allows no exponent in a number with bounds, but Python writes one below 0.0001."""
        low, high = (
            schema.get(name, schema.get(f"exclusive{name.title()}")) for name in ("minimum", "maximum")
        )
        is_low_enough = low is None or (isinstance(low, int | float) and low <= (0 if self._strict else 1e-4))
        is_high_enough = high is None or (isinstance(high, int | float) and high >= 1e-4)
        return is_low_enough and is_high_enough and "multipleOf" not in schema

    def _string(self, schema: Schema) -> str:
        rules, syntax = self._rules, self._syntax
        has_other_format = "format" in schema and str(schema["format"]) not in strings.FORMATS
        if has_other_format and self._strict:
            return self.json(schema)
        if syntax.quote:
            return rules.enclosed(syntax.quote, strings.bare_text(schema), syntax.quote, shortest=True)
        if not schema.keys() & {"pattern", "format"}:
            return rules.terminal((strings.python_string if syntax.python else strings.json_string)(schema))
        if syntax.python:
            return rules.rule(self.json(schema), rules.terminal(strings.unescaped_string(schema, "'")))
        return self.json(schema)

    def _item(self, schema: object, is_first: bool) -> str:
        return f"{'' if is_first else self._comma} {self.value(schema)}"

    def _entry(self, owner: Schema, key: Key, is_first: bool) -> str:
        written = self._other_key(owner, key.others) if key.name is None else self._listed_key(key.name)
        return f"{'' if is_first else self._comma} {written} {self._colon} {self.value(key.value)}"

    def _listed_key(self, name: str) -> str:
        is_bare = self._syntax.quote and name and name == name.lstrip(" \t\n\"'}") and ":" not in name
        return literal(name) if is_bare else self._rules.terminal(self.spellings([name]))

    def _other_key(self, owner: Schema, allowed: str) -> str:
        taken = schemas.named_keys(owner)
        if self._syntax.quote:
            first, later = none_of(" \t\n\"'<}:"), none_of("\n:")
            return self._rules.terminal(f"/{first}{later}*/ & {allowed}{other_than(taken)}")
        escaped = other_than([json.dumps(name, ensure_ascii=False)[1:-1] for name in taken])
        options = [rf'"\"" ({_KEY_TEXT} & {allowed}{escaped}) "\""']
        if self._syntax.python:
            options.append(rf""""'" (/[^'\\\x00-\x1F]*/ & {allowed}{other_than(taken)}) "'" """)
        return self._rules.terminal(" | ".join(options))

    def _bracketed(self, opening: str, content: str, closing: str) -> str:
        gap = f"{self._rules.terminal(_LINE_BREAK)}?" if self._syntax.indented else ""
        return f"{literal(opening)} {gap} {content} {gap} {literal(closing)}"


def items_rule(rules: LarkBuilder, schema: Schema, item: Callable[[object, bool], str]) -> str:
    """An expression for all that is between an array's brackets.

    `item` gives that of an item from its schema. Unless it is the first, that includes the comma before it.
    """
    leading, rest = schemas.item_schemas(schema)
    minimum, maximum = schemas.item_counts(schema)
    if rest is not False:
        leading = leading or [rest]  # the first has no comma
    leading = leading[:maximum]
    further = "" if maximum is None else maximum - len(leading)
    expression = ""
    if rest is not False and further != 0:
        expression = f"{rules.rule(item(rest, False))}{{{max(minimum - len(leading), 0)},{further}}}"
    for index in reversed(range(len(leading))):
        expression = rules.rule(f"{item(leading[index], index == 0)} {expression}") + "?" * (index >= minimum)
    return expression
