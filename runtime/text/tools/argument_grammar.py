"""The grammar of one tool's arguments, in the model's own syntax."""

import json
from functools import partial

from pagecast.manifests.errors import RequestError
from pagecast.manifests.reply_format import KEY, ParameterFormat
from pagecast.runtime.text.chat_types import SENTINEL, ReplyPlan, Schema
from pagecast.runtime.text.grammar import schemas, strings
from pagecast.runtime.text.grammar.lark import LarkBuilder, literal, marker_text, none_of, one_of
from pagecast.runtime.text.grammar.members import split_constants, typed_members, unenforced
from pagecast.runtime.text.grammar.objects import Key, entries_rule, other_than
from pagecast.runtime.text.grammar.values import Syntax, ValueRules, items_rule
from pagecast.runtime.text.tools import markers


def arguments_rule(rules: LarkBuilder, plan: ReplyPlan, schema: Schema, *, strict: bool) -> str:
    """A Lark expression for the arguments that fit a tool's schema."""
    schema, call = {**schema, "type": "object"}, plan.format.calls[0]
    try:
        if call.parameters is None:
            return ValueRules(rules, schema, Syntax(indented=call.indented), strict=strict).value(schema)
        return _Parameters(rules, plan, call.parameters, schema, strict).arguments()
    except RecursionError:
        raise RequestError("A tool's schema is nested too deeply. Simplify it.") from None


class _Parameters:
    """Writes the rules for arguments that are not one JSON object."""

    def __init__(
        self, rules: LarkBuilder, plan: ReplyPlan, form: ParameterFormat, root: Schema, strict: bool
    ) -> None:
        self._rules, self._plan, self._form = rules, plan, form
        self._root, self._strict = root, strict
        syntax = Syntax(python=True, quote=form.after_string if form.values == "quoted" else "")
        self._values = ValueRules(rules, root, syntax, strict=strict)
        self._elements: dict[str, str] = {}

    def arguments(self) -> str:
        self._refuse(unenforced(self._root, self._root))
        return self._rules.rule(*map(self._entries, typed_members(self._root, self._root)))

    def _entries(self, schema: Schema) -> str:
        required = schemas.required_of(schema)
        if self._form.item_key:  # a null is written by leaving its key out
            required = [key for key in required if not schemas.is_nullable(schema, key, self._root)]
        return entries_rule(self._rules, schema, partial(self._entry, schema), required=required)

    def _entry(self, owner: Schema, key: Key, is_first: bool) -> str:
        form, rules = self._form, self._rules
        text = (
            self._other_key(owner, key.others)
            if key.name is None
            else literal(markers.spelt_key(form, key.name))
        )
        head = partial(rules.enclosed, ("" if is_first else form.between) + form.before_key, text)
        if form.item_key:
            repeated = rules.enclosed("", text, form.after_string.partition(KEY)[2])
            return f"{head(form.before_other)} {self._element(key.value)} {repeated}"
        if form.raw_strings:
            return f"{head(form.before_other)} {rules.rule(*self._raw_values(key.value))}"
        if form.values != "tagged":
            return f"{head(form.before_other)} {self._values.value(key.value)}"
        texts, others = self._tagged_values(key.value)
        options = [f"{head(form.before_string)} {rules.rule(*texts)}"] if texts else []
        options += [
            f"{head(marker)} {rules.rule(*others)}" for marker in markers.before_others(form) if others
        ]
        return rules.rule(*options)

    def _other_key(self, owner: Schema, allowed: str) -> str:
        form = self._form
        never = "\n" + self._plan.spell(form.before_other)[0]
        not_first = "/" if form.item_key else "" if form.before_key else " \"')]}<"
        taken = [markers.spelt_key(form, key) for key in schemas.named_keys(owner)]
        # After a string without escapes, only a word is taken for a key that is not listed.
        key = "WORD" if form.raw_strings else f"/{none_of(never + not_first)}{none_of(never)}*/"
        return f"{key} & {allowed}{other_than(taken)}"

    def _tagged_values(self, schema: object) -> tuple[list[str], list[str]]:
        """The expressions of the strings and of the other values, each with its closing marker."""
        form, rules = self._form, self._rules
        closing = form.after_other.partition(KEY)[0]
        if self._needs_json(schema):
            return [], [f"{self._values.json(schema)} {rules.markers(closing)}"]
        constants, members = split_constants(typed_members(schema, self._root))
        texts = self._tagged_constants([value for value in constants if isinstance(value, str)])
        scalars = [value for value in constants if not isinstance(value, str)]
        others = [rules.enclosed("", self._values.spellings(scalars), closing)] if scalars else []
        for member in members:
            if member["type"] == "string":
                texts += self._tagged_strings(member)
            elif form.item_key and member["type"] in ("object", "array"):
                others.append(f"{self._children(member)} {rules.markers(closing)}")
            else:
                others.append(f"{self._values.member(member)} {rules.markers(closing)}")
        return texts, others

    def _tagged_constants(self, texts: list[str]) -> list[str]:
        form, closing = self._form, self._form.after_string.partition(KEY)[0]
        if not (texts := [text for text in texts if closing not in text]):
            return []
        frames = [("", closing), *[(markers.CDATA_OPENING, markers.CDATA_CLOSING + closing)] * form.cdata]
        return [self._rules.enclosed(before, one_of(texts), after) for before, after in frames]

    def _tagged_strings(self, schema: Schema) -> list[str]:
        form, rules = self._form, self._rules
        closing, newline = form.after_string.partition(KEY)[0], markers.shared_newline(form)
        text = self._text(schema)
        options = []
        if form.cdata:
            options.append(
                rules.enclosed(markers.CDATA_OPENING, text, markers.CDATA_CLOSING + closing, shortest=True)
            )
        # The parser reads a value that begins with one of these as something else.
        again = closing.removeprefix(newline) if newline else ""
        starts = [again, markers.CDATA_OPENING * form.cdata, form.before_key * bool(form.item_key)]
        for start in filter(None, starts):
            text = text if SENTINEL.search(start) else f"{text} & ~({literal(start)} BYTES)"
        if again and not SENTINEL.search(again):  # the closing marker would complete it
            text += other_than([again.removesuffix(newline)])
        options.append(rules.enclosed("", text, closing, shortest=True))
        if again and strings.is_open_ended(schema):
            # As text, so that the lexer can still take it for the start of a string.
            marker = rules.markers(again) if SENTINEL.search(again) else literal(again)
            options += [] if schema.get("minLength") else [marker]
            return [f"{rules.rule(*options)} ({marker})*"]
        return options

    def _text(self, schema: Schema) -> str:
        """A terminal's expression for a string without quotes or escapes."""
        if "format" in schema and str(schema["format"]) not in strings.FORMATS:
            self._refuse(f"format {schema['format']}")
        return strings.bare_text(schema)

    def _element(self, schema: object) -> str:
        """A nested parameter's content, and its closing marker as far as the key."""
        if (key := json.dumps(schema)) not in self._elements:
            name = self._elements[key] = self._rules.new_name()
            texts, others = self._tagged_values(schema)
            if "null" in schemas.types_of(schema, self._root):
                others.append(self._rules.markers(self._form.after_other.partition(KEY)[0]))
            self._rules.define(name, *texts, *others)
        return self._elements[key]

    def _children(self, schema: Schema) -> str:
        if schema["type"] == "object":
            return self._entries(schema)
        key = self._form.item_key
        return items_rule(self._rules, schema, lambda item, first: self._entry({}, Key(key, item), first))

    def _raw_values(self, schema: object) -> list[str]:
        """The values of a Python argument whose strings have no escapes."""
        if self._needs_json(schema):
            return [self._values.json(schema)]
        constants, members = split_constants(typed_members(schema, self._root))
        quote, texts = self._form.after_string, [value for value in constants if isinstance(value, str)]
        options = [self._rules.enclosed(quote, one_of(texts), quote)] if texts else []
        options += self._values.constants([value for value in constants if not isinstance(value, str)])
        return options + [
            self._raw_string(m) if m["type"] == "string" else self._values.member(m) for m in members
        ]

    def _raw_string(self, schema: Schema) -> str:
        """In it, a quote is text unless what follows shows that it is the last."""
        rules, quote = self._rules, self._form.after_string
        if not self._strict:  # only the text before the first quote could be counted
            schema = {key: value for key, value in schema.items() if key not in ("minLength", "maxLength")}
        first = rules.enclosed(quote, self._text(schema), quote, shortest=True)
        if not strings.is_open_ended(schema):
            return first
        keys = schemas.listed_keys(self._root, self._root)
        ends = markers.after_raw_string(self._plan.format.calls, keys, self._plan.tools)
        # One with a control token needs no exception, since no text matches it.
        exceptions = " | ".join(marker_text(end) for end in ends if not SENTINEL.search(end))
        further = rules.terminal(f"(/{none_of(quote)}*/ {literal(quote)}) & ~(({exceptions}) BYTES)")
        return f"{first} {further}*"

    def _needs_json(self, schema: object) -> bool:
        """Whether only llguidance's JSON grammar can enforce a strict schema. It cannot for a string."""
        keyword = unenforced(schema, self._root) if self._strict else None
        if "string" in schemas.types_of(schema, self._root):
            self._refuse(keyword)
        return bool(keyword)

    def _refuse(self, keyword: str | None) -> None:
        if self._strict and keyword:
            raise RequestError(
                f"A strict tool's schema has {keyword!r:.60}, which cannot be enforced there in this "
                "model's call format. Remove it, or drop strict."
            )
