"""Incremental parsing: text arrives in pieces, and the parser is written as if all of it were there.

A parser is a generator, which yields when it needs more text. It never learns where a piece ended, so its
result cannot depend on that.
"""

import re
from collections.abc import Callable, Collection, Generator
from typing import TypeVar

from pagecast.runtime.text.chat_types import any_of

Result = TypeVar("Result")
Parsing = Generator[None, None, Result]


class ParseError(Exception):
    """The text has ended, or is not what the parser expects."""


class StreamReader:
    """A position in a text. It keeps only what is unread, and looks ahead by one marker at most."""

    def __init__(self) -> None:
        self._text, self._position = "", 0
        self.has_ended = False

    @property
    def unread(self) -> str:
        return self._text[self._position :]

    def feed(self, text: str, *, last: bool) -> None:
        self._text = self.unread + text
        self._position = 0
        self.has_ended = last

    def peek(self) -> Parsing[str]:
        """The next character, or nothing at the end."""
        while self._position == len(self._text) and not self.has_ended:
            yield
        return self._text[self._position : self._position + 1]

    def lookahead(self, *markers: str) -> Parsing[str | None]:
        """The longest of the markers that comes next, if any does."""
        while not self.has_ended and any(map(self.ends_in_prefix_of, markers)):
            yield
        return max((m for m in markers if self._text.startswith(m, self._position)), key=len, default=None)

    def accept(self, *markers: str) -> Parsing[str | None]:
        """As `lookahead`, and move past it."""
        marker = yield from self.lookahead(*markers)
        self._position += len(marker or "")
        return marker

    def expect(self, *markers: str) -> Parsing[str]:
        if (marker := (yield from self.accept(*markers))) is None:
            raise ParseError
        return marker

    def ends_in_prefix_of(self, marker: str) -> bool:
        """Whether the text so far ends with a proper prefix of this marker."""
        return len(self._text) - self._position < len(marker) and marker.startswith(self.unread)

    def read_while(self, pattern: re.Pattern[str]) -> Parsing[str]:
        """Consume the run of characters that comes next. `pattern` matches any number of one class."""
        parts = []
        while (yield from self.peek()) and (run := pattern.match(self._text, self._position)) and run[0]:
            parts.append(run[0])
            self._position = run.end()
        return "".join(parts)

    def read_until(self, markers: Collection[str], sink: Callable[[str], object]) -> Parsing[str | None]:
        """Give `sink` the text before the first marker, and consume and return that. None at the end."""
        first_characters = re.compile(any_of(marker[:1] for marker in markers))
        while (yield from self.peek()):
            candidate = first_characters.search(self._text, self._position)
            end = candidate.start() if candidate else len(self._text)
            if end == self._position:
                if marker := (yield from self.accept(*markers)):
                    return marker
                end = self._position + 1
            sink(self._text[self._position : end])
            self._position = end
        return None
