"""Checking a reply format: its grammar must accept a reply, and its parser must return the reply's calls."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from pagecast.manifests.errors import RequestError
from pagecast.manifests.reply_format import ReplyFormat
from pagecast.runtime.sandbox.budget import Budget
from pagecast.runtime.text.chat_types import Chat, Schema, any_of
from pagecast.runtime.text.grammar.drafts import has_token
from pagecast.runtime.text.grammar.matcher import GrammarInput, Matchers
from pagecast.runtime.text.grammar.vocabulary import vocabulary_of
from pagecast.runtime.text.tools.reply_parser import ReplyParser, merged
from pagecast.runtime.text.tools.reply_plan import base_plan, plan_reply
from pagecast.runtime.text.tools.tool_rules import resolve_tools

_BUDGET = Budget("Its grammar", "")
_END = 255  # UTF-8 has no such byte, so its id is free


class RoundTrip:
    """Runs replies that must call one of some tools. Its vocabulary has only bytes and control tokens."""

    def __init__(self, form: ReplyFormat, controls: Collection[str], tools: Mapping[str, Schema]) -> None:
        functions = [{"function": {"name": name, "parameters": schema}} for name, schema in tools.items()]
        chat = Chat([], functions, "required")
        ids = {text: 256 + index for index, text in enumerate(controls)}
        self._plan = plan_reply(
            chat, resolve_tools(chat), base_plan(form, ids, controls), reasoning_is_open=False
        )
        tokens = [*(bytes([byte]) for byte in range(_END)), b"end", *(text.encode() for text in controls)]
        self._matchers = Matchers(vocabulary_of(tokens, ids.values(), [_END]))
        self._sentinels = {token.text: sentinel for sentinel, token in self._plan.controls.items()}

    def fault(self, reply: str, calls: Sequence[tuple[str, Mapping[str, Any]]]) -> str | None:
        """What goes wrong with a reply that has these names and arguments, if anything does."""
        text = re.sub(any_of(self._sentinels), lambda token: self._sentinels[token[0]], reply)
        parsed = merged(ReplyParser(self._plan).push(text, last=True).calls)
        if [(call.name, json.loads(call.arguments)) for call in parsed if call.complete] != list(calls):
            return f"the parser misreads {reply!r:.300}"
        grammar = self._plan.grammar
        assert grammar
        try:
            self._matchers.compile(grammar.lark(grammar.optional), grammar.quotable, _BUDGET)
        except RequestError as error:
            return str(error).strip()
        mask = self._matchers.advance({0: GrammarInput(self._plan.split_markers(text), from_start=True)})[0]
        return None if mask and has_token(mask.first, _END) else f"the grammar forbids {reply!r:.300}"
