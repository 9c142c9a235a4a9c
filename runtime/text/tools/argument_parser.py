"""Reading one call's arguments, in the model's own syntax, and emitting them as JSON while they arrive."""

import contextlib
import json
import re
from collections.abc import Callable
from typing import Any

from pagecast.manifests.reply_format import CallFormat, ParameterFormat
from pagecast.runtime.text.chat_types import SENTINEL, Schema
from pagecast.runtime.text.grammar.schemas import properties_of, resolved, type_of, types_of
from pagecast.runtime.text.tools.stream_reader import ParseError, Parsing, StreamReader

SPACE = re.compile(r"\s*")
_SCALAR = re.compile(r"[\w.+-]*")
_PYTHON_CONSTANTS = {"True": "true", "False": "false", "None": "null"}
_MAX_DEPTH = 100


class ArgumentParser:
    """Reads the arguments of one call. Raises ParseError unless they come to a valid JSON object."""

    def __init__(
        self, reader: StreamReader, form: CallFormat, schema: Schema, sink: Callable[[str], None]
    ) -> None:
        self._reader, self._form, self._root, self._sink = reader, form, schema, sink
        self._written: list[str] = []
        parameters = form.parameters
        self._quote = parameters.after_string if parameters and parameters.values == "quoted" else None

    def read(self) -> Parsing[None]:
        if self._form.parameters:
            yield from self._parameters(self._form.parameters)
        else:
            yield from self._reader.read_while(SPACE)
            if (yield from self._reader.peek()) != "{":
                raise ParseError
            yield from self._value(0)
        try:
            _checked("".join(self._written), parse_float=str, parse_int=str)  # JSON's numbers have no bounds
        except ValueError:
            raise ParseError from None

    def _write(self, text: str) -> None:
        self._written.append(text)
        self._sink(text)

    def _write_escaped(self, text: str) -> None:
        self._write(json.dumps(SENTINEL.sub("", text), ensure_ascii=False)[1:-1])

    def _parameters(self, form: ParameterFormat) -> Parsing[None]:
        reader, schema = self._reader, resolved(self._root, self._root)
        before_key, comma = form.before_key, ""
        self._write("{")
        while (yield from self._accept_next_key(before_key)):
            parts: list[str] = []
            afters = {form.before_other, *([form.before_string] if form.values == "tagged" else [])}
            if not (after_key := (yield from reader.read_until(afters, parts.append))):
                raise ParseError
            key = SENTINEL.sub("", "".join(parts))
            self._write(f"{comma}{json.dumps(key, ensure_ascii=False)}: ")
            if form.values == "tagged":
                types = types_of(
                    properties_of(schema).get(key, schema.get("additionalProperties")), self._root
                )
                if len(afters) > 1:  # the markers say which values are strings
                    types = frozenset({"string"} if after_key == form.before_string else ())
                yield from self._tagged_value(form, types)
            else:
                yield from self._value(0)
            before_key, comma = form.between + form.before_key, ", "
        self._write("}")

    def _accept_next_key(self, marker: str) -> Parsing[bool]:
        """Whether another argument comes. If so, move past the marker before its key."""
        reader, closing = self._reader, self._form.closing
        if not marker:
            return not (yield from reader.lookahead(closing[:1]))
        if (yield from reader.accept(marker)):
            return True
        if reader.ends_in_prefix_of(marker) or not (yield from reader.lookahead(closing[:1])):
            raise ParseError  # cut off, perhaps before further arguments
        return False

    def _tagged_value(self, form: ParameterFormat, types: frozenset[str]) -> Parsing[None]:
        """A value that has no quotes, so that only the schema can tell 01234 from "01234"."""
        if types == {"string"}:
            yield from self._bare_string(form.after_string)
        elif "string" not in types:
            yield from self._value(0)
            yield from self._reader.expect(form.after_other)
        else:
            parts: list[str] = []
            if not (yield from self._reader.read_until([form.after_string], parts.append)):
                raise ParseError
            text = SENTINEL.sub("", "".join(parts))
            value: object = text
            with contextlib.suppress(ValueError):
                if type_of(other := _checked(_PYTHON_CONSTANTS.get(text, text))) in types - {"string"}:
                    value = other
            self._write(json.dumps(value, ensure_ascii=False))

    def _value(self, depth: int) -> Parsing[None]:
        """A value in JSON, in Python's literals, or with bare keys and the format's own quotes."""
        reader = self._reader
        if depth > _MAX_DEPTH:
            raise ParseError
        yield from reader.read_while(SPACE)
        if (yield from self._string()):
            return
        if not (opening := (yield from reader.accept("{", "["))):
            if not (word := (yield from reader.read_while(_SCALAR))) or not (yield from reader.peek()):
                raise ParseError
            self._write(_PYTHON_CONSTANTS.get(word, word))
            return
        closing = "}" if opening == "{" else "]"
        self._write(opening)
        yield from reader.read_while(SPACE)
        end = yield from reader.accept(closing)
        while end != closing:
            if opening == "{":
                yield from self._key()
            yield from self._value(depth + 1)
            yield from reader.read_while(SPACE)
            if (end := (yield from reader.expect(",", closing))) == ",":
                self._write(", ")
        self._write(closing)

    def _key(self) -> Parsing[None]:
        yield from self._reader.read_while(SPACE)
        if (yield from self._string()):
            yield from self._reader.read_while(SPACE)
            yield from self._reader.expect(":")
        elif self._quote:
            yield from self._bare_string(":")
        else:
            raise ParseError
        self._write(": ")

    def _string(self) -> Parsing[bool]:
        """Read a string if one comes next, and say whether it did."""
        if not (quote := (yield from self._reader.accept('"', "'", self._quote or '"'))):
            return False
        if quote == self._quote:
            yield from self._bare_string(quote)
            return True
        self._write('"')
        while (yield from self._reader.read_until((quote, "\\"), self._write_escaped)) != quote:
            escaped = yield from self._reader.peek()
            if not escaped or SENTINEL.match(escaped):
                raise ParseError
            yield from self._reader.accept(escaped)
            self._write(escaped if escaped == "'" else "\\" + escaped)
        self._write('"')
        return True

    def _bare_string(self, closing: str) -> Parsing[None]:
        self._write('"')
        if not (yield from self._reader.read_until([closing], self._write_escaped)):
            raise ParseError
        self._write('"')


def _checked(text: str, **options: Any) -> object:
    """The value of a JSON text. Raises ValueError if a client could not send that value back."""
    try:
        value = json.loads(text, **options)
        # An escape can spell half a character.
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except RecursionError:
        raise ValueError(text) from None
    return value
