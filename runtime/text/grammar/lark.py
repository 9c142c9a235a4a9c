"""Writing grammars in llguidance's Lark dialect."""

import itertools
import json

from pagecast.manifests.errors import RequestError
from pagecast.runtime.text.chat_types import ReplyPlan, Schema

# Free whitespace lets a small model fill its whole reply with it.
_LAYOUT = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


def json_rule(schema: Schema, *, strict: bool) -> str:
    """A Lark expression for the JSON texts that fit a schema.

    A keyword that llguidance cannot enforce is an error if `strict`, and is otherwise let through.
    """
    return "%json " + json.dumps({**schema, "x-guidance": {**_LAYOUT, "lenient": not strict}})


def literal(text: str) -> str:
    """A Lark expression for exactly this text, in ordinary tokens."""
    return json.dumps(text, ensure_ascii=False) if text else ""


class LarkBuilder:
    """Builds a Lark grammar, rule by rule."""

    def __init__(self, plan: ReplyPlan) -> None:
        self.plan = plan
        self._names: dict[tuple[str, ...], str] = {}
        self._numbers = itertools.count()
        self._lines = ["ANY: /(?s:.*)/", r"GAP: /[ \n]{1,4}/"]

    def new_name(self) -> str:
        """A name for a rule that `define` will give later, as one that refers to itself needs."""
        return f"rule{next(self._numbers)}"

    def define(self, name: str, *options: str) -> str:
        if not options:
            raise RequestError("A tool's schema has a part that no value fits. Correct it.")
        self._lines.append(f"{name}: " + " | ".join(option.strip() or '""' for option in options))
        return name

    def rule(self, *options: str) -> str:
        """The name of a rule that matches any one of the expressions."""
        if options not in self._names:
            self._names[options] = self.define(self.new_name(), *options)
        return self._names[options]

    def terminal(self, expression: str) -> str:
        """The name of a lexeme. Lexemes are matched greedily, and never given back in part."""
        return self.define(self.new_name().upper(), expression)

    def markers(self, text: str) -> str:
        """An expression for a part of the reply format, whose added tokens must be written as such."""
        parts = self.plan.split_markers(text)
        return " ".join(literal(part) if isinstance(part, str) else f"<[{part}]>" for part in parts)

    def lark(self, start: str) -> str:
        return "\n".join([f"start: {start}", *self._lines])
