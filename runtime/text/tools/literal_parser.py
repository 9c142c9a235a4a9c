"""Reading a value in JSON, in Python's literals or with bare keys, and emitting it as JSON as it comes."""

import json
import re
from collections.abc import Callable
from typing import Any

from pagecast.runtime.text.tools.stream_reader import SPACE, ParseError, Parsing, Sink, StreamReader

MAX_DEPTH = 100
_SCALAR = re.compile(r"[\w.+-]*")
_PYTHON_CONSTANTS = {"True": "true", "False": "false", "None": "null"}
_PYTHON_ESCAPES = {"x": 2, "U": 8}
"""Those that JSON lacks, with the number of digits in each."""


class LiteralParser:
    """`quote` is the marker on both sides of a string that has no escapes, in a format with bare keys.

    `spell` gives the text of a string's control tokens.
    """

    def __init__(
        self, reader: StreamReader, write: Sink, spell: Callable[[str], str], quote: str = ""
    ) -> None:
        self._reader, self._write, self._spell, self._quote = reader, write, spell, quote

    def value(self, depth: int = 0) -> Parsing[None]:
        reader = self._reader
        if depth > MAX_DEPTH:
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
            yield from self.value(depth + 1)
            yield from reader.read_while(SPACE)
            if (end := (yield from reader.expect(",", closing))) == ",":
                self._write(", ")
        self._write(closing)

    def bare_string(self, closing: str) -> Parsing[None]:
        """A string that has no escapes, and the marker that ends it."""
        self._write('"')
        if not (yield from self._reader.read_until([closing], self.write_escaped)):
            raise ParseError
        self._write('"')

    def write_escaped(self, text: str) -> None:
        """Emit a part of a string."""
        self._write(json.dumps(self._spell(text), ensure_ascii=False)[1:-1])

    def _key(self) -> Parsing[None]:
        yield from self._reader.read_while(SPACE)
        if (yield from self._string()):
            yield from self._reader.read_while(SPACE)
            yield from self._reader.expect(":")
        elif self._quote:
            yield from self.bare_string(":")
        else:
            raise ParseError
        self._write(": ")

    def _string(self) -> Parsing[bool]:
        """Read a string if one comes next, and say whether it did."""
        if not (quote := (yield from self._reader.accept('"', "'", self._quote or '"'))):
            return False
        if quote == self._quote:
            yield from self.bare_string(quote)
            return True
        self._write('"')
        while (yield from self._reader.read_until((quote, "\\"), self.write_escaped)) != quote:
            yield from self._escape()
        self._write('"')
        return True

    def _escape(self) -> Parsing[None]:
        """What follows a backslash."""
        letter = yield from self._character()
        if letter not in _PYTHON_ESCAPES:
            self._write(letter if letter == "'" else "\\" + letter)
            return
        digits = ""
        while len(digits) < _PYTHON_ESCAPES[letter]:
            digits += yield from self._character()
        try:
            self._write(json.dumps(chr(int(digits, 16)))[1:-1])
        except (ValueError, OverflowError):
            raise ParseError from None

    def _character(self) -> Parsing[str]:
        character = yield from self._reader.peek()
        if not (character and character.isascii()):
            raise ParseError
        return (yield from self._reader.expect(character))


def literal_as_json(text: str) -> str | None:
    """The JSON of a text that is one literal and nothing else, not even white space. Otherwise None."""
    reader, parts = StreamReader(), list[str]()
    reader.feed(f"{text}\0", last=True)
    try:
        next(LiteralParser(reader, parts.append, str).value(), None)
        checked_json("".join(parts))
    except (ParseError, ValueError):
        return None
    return "".join(parts) if reader.unread == "\0" and not text[0].isspace() else None


def checked_json(text: str, **options: Any) -> object:
    """The value of a JSON text. Raises ValueError if a client could not send that value back."""
    try:
        value = json.loads(text, **options)
        # An escape can spell half a character.
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except RecursionError:
        raise ValueError(text) from None
    return value
