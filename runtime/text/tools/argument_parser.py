"""Reading one call's arguments, in the model's own syntax, and emitting them as JSON while they arrive."""

import contextlib
import json
import re
from collections.abc import Sequence
from os.path import commonprefix

from pagecast.manifests.reply_format import KEY, CallFormat, ParameterFormat
from pagecast.runtime.text.chat_types import ReplyPlan, Schema
from pagecast.runtime.text.grammar import schemas
from pagecast.runtime.text.grammar.members import fits, item_schema, property_schema
from pagecast.runtime.text.tools import markers
from pagecast.runtime.text.tools.literal_parser import MAX_DEPTH, LiteralParser, checked_json, literal_as_json
from pagecast.runtime.text.tools.stream_reader import SPACE, ParseError, Parsing, Sink, StreamReader, discard

_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?")
_EMPTY: tuple[object, ...] = ("", [], {}, None)
"""What an element with nothing in it stands for: the first of these that its schema allows."""


class ArgumentParser:
    """Reads the arguments of one call. Raises ParseError unless they come to a valid JSON object.

    `forms` are the formats that the call may be in, which differ only in the markers around the arguments.
    """

    def __init__(
        self, reader: StreamReader, plan: ReplyPlan, forms: Sequence[CallFormat], name: str, sink: Sink
    ) -> None:
        self._reader, self._plan, self._forms, self._sink = reader, plan, forms, sink
        self._root, self._written = plan.tools[name], list[str]()
        parameters = forms[0].parameters
        quote = parameters.after_string if parameters and parameters.values == "quoted" else ""
        self._literals = LiteralParser(reader, self._write, plan.spell, quote)

    def read(self) -> Parsing[None]:
        if form := self._forms[0].parameters:
            yield from self._parameters(form)
        else:
            yield from self._reader.read_while(SPACE)
            if (yield from self._reader.peek()) != "{":
                raise ParseError
            yield from self._literals.value()
        try:
            checked_json("".join(self._written), parse_float=str, parse_int=str)  # numbers have no bounds
        except ValueError:
            raise ParseError from None

    def _write(self, text: str) -> None:
        self._written.append(text)
        self._sink(text)

    def _parameters(self, form: ParameterFormat) -> Parsing[None]:
        ends = [end for call in self._forms for end in (call.closing, call.separator) if end is not None]
        self._write("{")
        keys, schema = list[str](), self._root
        while (yield from self._accept_next_key(form.between * bool(keys) + form.before_key, ends)):
            key, after_key = yield from self._key(form, schema)
            self._write(f"{', ' * bool(keys)}{json.dumps(key, ensure_ascii=False)}: ")
            keys.append(key)
            start = len(self._written)
            yield from self._parameter(form, after_key, property_schema(schema, key, self._root))
            schema = self._narrowed(schema, key, start)
        self._close_object(form, schema, keys)

    def _narrowed(self, schema: Schema, key: str, start: int) -> Schema:
        """A union of objects, less those that the key's value rules out. That was written from `start` on."""
        if len(members := schemas.alternatives(schema, self._root)) > 1:
            with contextlib.suppress(ValueError, RecursionError):
                value = json.loads("".join(self._written[start:]))
                members = [m for m in members if fits(value, property_schema(m, key, self._root), self._root)]
                return {"anyOf": members} if members else schema
        return schema

    def _accept_next_key(self, marker: str, ends: Sequence[str]) -> Parsing[bool]:
        """Whether another argument comes. If so, move past the marker before its key."""
        if not marker:
            return not (yield from self._reader.lookahead(*(end[:1] for end in ends)))
        # An end counts once it differs from the marker, so that a call is whole even if its end is cut off.
        starts = [end[: len(commonprefix([marker, end])) + 1] for end in ends]
        found = yield from self._reader.lookahead(marker, *starts)
        if found is None:  # cut off, perhaps before further arguments
            raise ParseError
        return found == marker and bool((yield from self._reader.accept(marker)))

    def _key(self, form: ParameterFormat, owner: object) -> Parsing[tuple[str, str]]:
        """A key, and the marker after it. A key that the schema lists may even hold that marker."""
        afters = {*markers.before_others(form), *([form.before_string] if form.values == "tagged" else [])}
        listed = {
            markers.spelt_key(form, key) + after: (key, after)
            for key in schemas.listed_keys(owner, self._root)
            for after in afters
            if after[0] in key
        }
        if found := (yield from self._reader.accept(*listed)):
            return listed[found]
        parts: list[str] = []
        if not (after_key := (yield from self._reader.read_until(afters, parts.append))):
            raise ParseError
        return markers.unspelt_key(form, self._plan.spell("".join(parts))), after_key

    def _parameter(self, form: ParameterFormat, after_key: str, schema: Schema) -> Parsing[None]:
        if form.item_key:
            yield from self._element(form, schema, 0)
        elif form.values == "tagged":
            types = schemas.types_of(schema, self._root)
            if form.before_string != form.before_other:  # the markers say which values are strings
                types = frozenset({"string"} if after_key == form.before_string else ())
            yield from self._tagged_value(form, schema, types)
        elif form.raw_strings and (yield from self._reader.accept(form.after_string)):
            yield from self._raw_string(form.after_string)
        else:
            yield from self._literals.value()

    def _tagged_value(self, form: ParameterFormat, schema: Schema, types: frozenset[str]) -> Parsing[None]:
        """A value that has no quotes, so that only the schema can tell 01234 from "01234"."""
        reader = self._reader
        if form.cdata and (yield from reader.accept(markers.CDATA_OPENING)):
            yield from self._literals.bare_string(markers.CDATA_CLOSING + form.after_string)
        elif types == {"string"}:
            self._write('"')
            yield from self._bare_text(form, self._literals.write_escaped)
            self._write('"')
        elif "string" not in types and (yield from reader.lookahead("{", "[")):
            yield from self._literals.value()  # its strings may hold the marker
            yield from self._bare_text(form, discard) if form.item_key else reader.expect(form.after_other)
        else:
            parts: list[str] = []
            yield from self._bare_text(form, parts.append)
            text = self._plan.spell("".join(parts))
            self._write(self._typed(text, schema) if "string" in types else _literal(text.strip()))

    def _typed(self, text: str, schema: Schema) -> str:
        """The JSON of a bare value that may be a string: the literal that it spells, if that fits too."""
        literal = literal_as_json(text)
        if literal and not literal.startswith('"') and fits(json.loads(literal), schema, self._root):
            return literal
        return json.dumps(text, ensure_ascii=False)

    def _bare_text(self, form: ParameterFormat, sink: Sink) -> Parsing[None]:
        """Give `sink` the text of a tagged value, and move past its closing marker."""
        closing, has_key, after_key = form.after_string.partition(KEY)
        newline = markers.shared_newline(form)
        again = [closing.removeprefix(newline)] if newline else []
        is_empty = yield from self._reader.accept(*again)
        if not is_empty and not (yield from self._reader.read_until([closing], sink)):
            raise ParseError
        while (yield from self._reader.accept(*again)):  # what seemed the marker was the text's last line
            sink(closing[len(newline) * bool(is_empty) : -len(newline)])
            is_empty = None
        if has_key and not (yield from self._reader.read_until([after_key], discard)):
            raise ParseError

    def _raw_string(self, quote: str) -> Parsing[None]:
        keys = schemas.listed_keys(self._root, self._root)
        ends = [quote + end for end in markers.after_raw_string(self._forms, keys, self._plan.tools)]
        self._write('"')
        if not (yield from self._reader.read_up_to(ends, self._literals.write_escaped)):
            raise ParseError
        yield from self._reader.expect(quote)
        self._write('"')

    def _element(self, form: ParameterFormat, schema: Schema, depth: int) -> Parsing[None]:
        """The content and the closing marker of a parameter that may hold others."""
        types, closing = schemas.types_of(schema, self._root), form.after_string.partition(KEY)[0]
        ahead = yield from self._reader.lookahead(form.before_key, closing)
        if ahead == form.before_key and types & {"array", "object"}:
            item = form.before_key + form.item_key + form.before_other
            is_list = "array" in types and (
                "object" not in types or (yield from self._reader.lookahead(item))
            )
            yield from self._children(form, schema, depth + 1, is_list=bool(is_list))
            yield from self._bare_text(form, discard)
        elif ahead == closing:
            yield from self._bare_text(form, discard)
            empty = next((value for value in _EMPTY if fits(value, schema, self._root)), {})
            if empty == {} and "object" in types:
                self._write("{")
                self._close_object(form, schema, [])
            else:
                self._write(json.dumps("" if empty == {} else empty))
        else:
            yield from self._tagged_value(form, schema, types - {"array", "object"})

    def _children(self, form: ParameterFormat, schema: Schema, depth: int, *, is_list: bool) -> Parsing[None]:
        if depth > MAX_DEPTH:
            raise ParseError
        closing, keys = form.after_string.partition(KEY)[0], list[str]()
        self._write("[" if is_list else "{")
        while (yield from self._accept_next_key(form.before_key, [closing])):
            key, _ = yield from self._key(form, schema)
            self._write(", " * bool(keys) + ("" if is_list else f"{json.dumps(key, ensure_ascii=False)}: "))
            if is_list:
                child = item_schema(schema, len(keys), self._root)
            else:
                child = property_schema(schema, key, self._root)
            keys.append(key)
            start = len(self._written)
            yield from self._element(form, child, depth)
            schema = schema if is_list else self._narrowed(schema, key, start)
        if is_list:
            self._write("]")
        else:
            self._close_object(form, schema, keys)

    def _close_object(self, form: ParameterFormat, schema: Schema, keys: list[str]) -> None:
        """Nested parameters write a null by leaving its key out, so a required key is put back."""
        for member in schemas.alternatives(schema, self._root) if form.item_key else ():
            missing = [key for key in schemas.required_of(member) if key not in keys]
            is_possible = member.get("type", "object") == "object" and schemas.properties_of(member)
            if is_possible and all(schemas.is_nullable(member, key, self._root) for key in missing):
                nulls = [f"{json.dumps(key, ensure_ascii=False)}: null" for key in missing]
                self._write(", ".join([""] * bool(keys) + nulls))
                break
        self._write("}")


def _literal(text: str) -> str:
    """The JSON of a bare value that should be no string. Without a grammar, it may be one all the same."""
    return text if _NUMBER.fullmatch(text) else literal_as_json(text) or json.dumps(text, ensure_ascii=False)
