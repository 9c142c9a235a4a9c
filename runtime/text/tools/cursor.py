"""Reading text that arrives in pieces, with code that is written as if all of it were there.

A reader is a generator, which yields when it needs more text. It never learns where a piece ended, so its
result cannot depend on that.
"""

import re
from collections.abc import Callable, Collection, Generator
from functools import lru_cache
from typing import TypeVar

Result = TypeVar("Result")
Reading = Generator[None, None, Result]


class Malformed(Exception):
    """The text has ended, or is not what the reader expects."""


class Cursor:
    """A place in a text. It keeps only what is unread, and looks no further ahead than a marker is long."""

    def __init__(self) -> None:
        self._text, self._at = "", 0
        self.has_ended = False

    @property
    def unread(self) -> str:
        return self._text[self._at :]

    def feed(self, text: str, *, last: bool) -> None:
        self._text, self._at, self.has_ended = self.unread + text, 0, last

    def peek(self) -> Reading[str]:
        """The next character, or nothing at the end."""
        while self._at == len(self._text) and not self.has_ended:
            yield
        return self._text[self._at : self._at + 1]

    def character(self) -> Reading[str]:
        if not (character := (yield from self.peek())):
            raise Malformed
        self._at += 1
        return character

    def sees(self, *markers: str) -> Reading[str | None]:
        """The longest of the markers that comes next, if any does."""
        while not self.has_ended and any(map(self.ends_within, markers)):
            yield
        return max((m for m in markers if self._text.startswith(m, self._at)), key=len, default=None)

    def take(self, *markers: str) -> Reading[str | None]:
        """As `sees`, and move past it."""
        marker = yield from self.sees(*markers)
        self._at += len(marker or "")
        return marker

    def expect(self, *markers: str) -> Reading[str]:
        if (marker := (yield from self.take(*markers))) is None:
            raise Malformed
        return marker

    def ends_within(self, marker: str) -> bool:
        """Whether the text so far stops short in this marker."""
        return len(self._text) - self._at < len(marker) and marker.startswith(self.unread)

    def span(self, pattern: re.Pattern[str]) -> Reading[str]:
        """Take the run of characters that comes next. `pattern` matches any number of one class."""
        parts = []
        while (yield from self.peek()) and (run := pattern.match(self._text, self._at)) and run[0]:
            parts.append(run[0])
            self._at = run.end()
        return "".join(parts)

    def until(self, markers: Collection[str], sink: Callable[[str], object]) -> Reading[str | None]:
        """Give `sink` the text before the first marker, and take and return that. None at the end."""
        first_characters = _any_of("".join(marker[:1] for marker in markers))
        while (yield from self.peek()):
            candidate = first_characters.search(self._text, self._at)
            end = candidate.start() if candidate else len(self._text)
            if end == self._at:
                if marker := (yield from self.take(*markers)):
                    return marker
                end = self._at + 1
            sink(self._text[self._at : end])
            self._at = end
        return None


@lru_cache(64)
def _any_of(characters: str) -> re.Pattern[str]:
    return re.compile(f"[{re.escape(characters)}]" if characters else "(?!)")
