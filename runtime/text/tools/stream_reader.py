"""Incremental parsing: text arrives in pieces, and the parser is written as if all of it were there.

A parser is a generator, which yields when it needs more text. It never learns where a piece ended, so its
result cannot depend on that.
"""

import contextlib
import re
from collections.abc import Callable, Collection, Generator, Iterator
from typing import TypeVar

from pagecast.manifests.reply_format import WORD
from pagecast.runtime.text.chat_types import any_of
from pagecast.runtime.text.tools.markers import INCOMPLETE, match_end

Result = TypeVar("Result")
Parsing = Generator[None, None, Result]
Sink = Callable[[str], object]

SPACE = re.compile(r"\s*")


class ParseError(Exception):
    """The text has ended, or is not what the parser expects."""


class StreamReader:
    """A position in a text. It keeps only what is unread, and looks ahead by one marker at most."""

    def __init__(self) -> None:
        self._text, self._position = "", 0
        self._recording: list[str] | None = None
        self.has_ended = False

    @property
    def unread(self) -> str:
        return self._text[self._position :]

    def feed(self, text: str, *, last: bool = False) -> None:
        self._text = self.unread + text
        self._position = 0
        self.has_ended = last

    @contextlib.contextmanager
    def recording(self) -> Iterator[list[str]]:
        """A list that gets all the text that is consumed within the block."""
        self._recording = parts = list[str]()
        try:
            yield parts
        finally:
            self._recording = None

    def peek(self) -> Parsing[str]:
        """The next character, or nothing at the end."""
        while self._position == len(self._text) and not self.has_ended:
            yield
        return self._text[self._position : self._position + 1]

    def lookahead(self, *markers: str) -> Parsing[str | None]:
        """The marker that matches the most of what comes next, if any matches. A literal one wins a tie."""
        while True:
            ends = {marker: self._end_of(marker) for marker in markers}
            if self.has_ended or INCOMPLETE not in ends.values():
                break
            markers = tuple(marker for marker, end in ends.items() if end is not None)
            yield
        found = [(end, WORD not in m, m) for m, end in ends.items() if end is not None and end != INCOMPLETE]
        return max(found)[2] if found else None

    def accept(self, *markers: str) -> Parsing[str | None]:
        """As `lookahead`, and move past it."""
        if (marker := (yield from self.lookahead(*markers))) is not None:
            self._consume(self._end_of(marker) or self._position)
        return marker

    def expect(self, *markers: str) -> Parsing[str]:
        if (marker := (yield from self.accept(*markers))) is None:
            raise ParseError
        return marker

    def ends_in_prefix_of(self, marker: str) -> bool:
        """Whether the unread text is a proper prefix of this marker."""
        return self._end_of(marker) == INCOMPLETE

    def read_while(self, pattern: re.Pattern[str]) -> Parsing[str]:
        """Consume the run of characters that comes next. `pattern` matches any number of one class."""
        parts = []
        while (yield from self.peek()) and (run := pattern.match(self._text, self._position)) and run[0]:
            parts.append(self._consume(run.end()))
        return "".join(parts)

    def read_up_to(self, markers: Collection[str], sink: Sink) -> Parsing[str | None]:
        """Give `sink` the text before the first marker, and return that, unconsumed. None at the end."""
        first_characters = re.compile(any_of({marker[:1] for marker in markers}))
        while (yield from self.peek()):
            candidate = first_characters.search(self._text, self._position)
            end = candidate.start() if candidate else len(self._text)
            if end == self._position:
                if marker := (yield from self.lookahead(*markers)):
                    return marker
                end = self._position + 1
            sink(self._consume(end))
        return None

    def read_until(self, markers: Collection[str], sink: Sink) -> Parsing[str | None]:
        """As `read_up_to`, and move past the marker."""
        marker = yield from self.read_up_to(markers, sink)
        return marker and (yield from self.accept(marker))

    def _end_of(self, marker: str) -> int | None:
        return match_end(marker, self._text, self._position)

    def _consume(self, end: int) -> str:
        text, self._position = self._text[self._position : end], end
        if self._recording is not None:
            self._recording.append(text)
        return text


def discard(_: str) -> None:
    """The sink for text that nobody wants."""
