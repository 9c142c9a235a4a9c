"""Writing grammars in llguidance's Lark dialect.

Its lexer is greedy and never goes back. So a marker's text is joined into one lexeme with the text beside it
wherever either could be taken for the start of something longer.
"""

import itertools
import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from llguidance import regex_to_lark

from pagecast.manifests.errors import RequestError
from pagecast.manifests.reply_format import WORD
from pagecast.runtime.text.chat_types import SENTINEL, WORD_PATTERN, Schema

# Free whitespace lets a small model fill its whole reply with it.
_LAYOUT = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
_TERMINALS = (
    "ANY: /(?s:.*)/",
    "SOME: /(?s:.+)/",
    # For negations. The lexer sees at once that nothing is outside it, but must search to know that of ANY.
    r"BYTES: ~/[^\s\S]/",
    r"GAP: /[ \n]{1,4}/",
    f"WORD: /{WORD_PATTERN}/",
)


def json_rule(schema: Schema, *, strict: bool) -> str:
    """A Lark expression for the JSON texts that fit a schema, with their properties in the schema's order.

    A keyword that llguidance cannot enforce is an error if `strict`, and is otherwise let through.
    """
    return "%json " + json.dumps({**schema, "x-guidance": {**_LAYOUT, "lenient": not strict}})


def literal(text: str) -> str:
    """A Lark expression for exactly this text, in ordinary tokens."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f") if text else ""


def regex(pattern: str) -> str:
    return f"/{regex_to_lark(pattern, 'dw')}/"


def none_of(characters: str) -> str:
    """The regular expression of any one character but these."""
    return "[^" + "".join(f"\\x{{{ord(character):x}}}" for character in characters) + "]"


class _Edge(NamedTuple):
    """A marker, cut where it is joined to a lexeme."""

    text: str
    """A terminal's expression for its text as far as the nearest control token."""
    rest: str


class LarkBuilder:
    """Builds a Lark grammar, rule by rule. `sentinels` has the id of each control token in its markers."""

    def __init__(self, sentinels: Mapping[str, int] | None = None) -> None:
        self._sentinels = sentinels or {}
        self._names: dict[tuple[str, ...] | str, str] = {}
        self._numbers = itertools.count()
        self._lines = list(_TERMINALS)

    def new_name(self) -> str:
        """A name for a rule that `define` will give later, as one that refers to itself needs."""
        return f"rule{next(self._numbers)}"

    def define(self, name: str, *options: str) -> str:
        if not options:
            raise RequestError("A schema has a part that no value fits. Correct it.")
        self._lines.append(f"{name}: " + " | ".join(option.strip() or '""' for option in options))
        return name

    def rule(self, *options: str) -> str:
        """The name of a rule that matches any one of the expressions."""
        if (options := tuple(dict.fromkeys(options))) not in self._names:
            self._names[options] = self.define(self.new_name(), *options)
        return self._names[options]

    def terminal(self, expression: str) -> str:
        """The name of a lexeme."""
        if expression not in self._names:
            self._names[expression] = self.define(self.new_name().upper(), expression)
        return self._names[expression]

    def markers(self, text: str) -> str:
        """An expression for a part of the reply format, whose control tokens must be written as such."""
        parts = filter(None, re.split(f"({SENTINEL.pattern})", text))
        return " ".join(
            f"<[{self._sentinels[part]}]>" if part in self._sentinels else self.terminal(_text(part))
            for part in parts
        )

    def enclosed(self, opening: str, content: str, closing: str, *, shortest: bool = False) -> str:
        """An expression for a terminal's expression between two markers, as one lexeme with their text.

        With `shortest`, the content ends where the closing marker first appears.
        """
        before, after = self._tail(opening), self._head(closing)
        if shortest and not after.rest:
            # Nor may its end and the marker's start together spell the marker.
            overlaps = [
                closing[:-size] for size in range(1, len(closing)) if closing.endswith(closing[:size])
            ]
            content += f" & ~(BYTES {after.text} BYTES)" + "".join(
                f" & ~(BYTES {literal(end)})" for end in overlaps
            )
        lexeme = f"{before.text} {content and f'({content})'} {after.text}".strip()
        return f"{before.rest} {lexeme and self.terminal(lexeme)} {after.rest}"

    def lark(self, start: str) -> str:
        return "\n".join([f"start: {start}", *self._lines])

    def _head(self, marker: str) -> _Edge:
        text = SENTINEL.split(marker)[0]
        return _Edge(_text(text), self.markers(marker[len(text) :]))

    def _tail(self, marker: str) -> _Edge:
        text = SENTINEL.split(marker)[-1]
        return _Edge(_text(text), self.markers(marker[: len(marker) - len(text)]))


def _text(marker: str) -> str:
    return " WORD ".join(map(literal, marker.split(WORD))).strip()
