"""Writing grammars in llguidance's Lark dialect.

Its lexer is greedy and never goes back. So a marker's text is joined into one lexeme with the text beside it
wherever either could be taken for the start of something longer.
"""

import itertools
import json
import re
from collections.abc import Iterable, Mapping

from llguidance import regex_to_lark

from pagecast.manifests.errors import RequestError
from pagecast.manifests.reply_format import WORD
from pagecast.runtime.text.chat_types import SENTINEL, WORD_PATTERN, Schema, any_of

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


def one_of(texts: Iterable[str]) -> str:
    """A terminal's expression for any of the texts. As rules, a long list would pass the parser's limits."""
    return " | ".join(literal(text) or '""' for text in dict.fromkeys(texts))


def regex(pattern: str) -> str:
    return f"/{regex_to_lark(pattern, 'dw')}/"


def none_of(characters: str) -> str:
    """The regular expression of any one character but these."""
    return "[^" + "".join(f"\\x{{{ord(character):x}}}" for character in characters) + "]"


class LarkBuilder:
    """Builds a Lark grammar, rule by rule. `tokens` is the `marker_tokens` of a reply's plan."""

    def __init__(self, tokens: Mapping[str, int] | None = None) -> None:
        self._tokens = tokens or {}
        self._token_pattern = re.compile(f"({any_of(self._tokens)})")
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
        """An expression for a part of the reply format, whose added tokens must be written as such.

        A model that is let spell one out, where it would rather write something else, goes on to write badly.
        """
        parts = filter(None, self._token_pattern.split(text))
        return " ".join(
            f"<[{self._tokens[part]}]>" if part in self._tokens else self.terminal(marker_text(part))
            for part in parts
        )

    def enclosed(self, opening: str, content: str, closing: str, *, shortest: bool = False) -> str:
        """An expression for a terminal's expression between two markers, as one lexeme with their text.

        With `shortest`, the content ends where the closing marker first appears, however that is spelt.
        """
        tail = self._token_pattern.split(opening)[-1]
        head = (SENTINEL if shortest else self._token_pattern).split(closing)[0]
        if shortest and head == closing:
            # Nor may its end and the marker's start together spell the marker.
            overlaps = [head[:-size] for size in range(1, len(head)) if head.endswith(head[:size])]
            content += f" & ~(BYTES {literal(head)} BYTES)"
            content += "".join(f" & ~(BYTES {literal(end)})" for end in overlaps)
        lexeme = f"{marker_text(tail)} {content and f'({content})'} {marker_text(head)}".strip()
        before, after = self.markers(opening.removesuffix(tail)), self.markers(closing.removeprefix(head))
        return f"{before} {lexeme and self.terminal(lexeme)} {after}"

    def padded(self, marker: str) -> str:
        """An expression for a marker and any white space after it."""
        ends_in_text = self._token_pattern.split(marker)[-1]
        return self.enclosed(marker, "GAP?", "") if ends_in_text else f"{self.markers(marker)} GAP?"

    def lark(self, start: str) -> str:
        return "\n".join([f"start: {start}", *self._lines])


def marker_text(marker: str) -> str:
    """A terminal's expression for a marker that has no control token."""
    return " WORD ".join(map(literal, marker.split(WORD))).strip()
