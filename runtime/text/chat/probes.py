"""Rendering sample chats through a template, to learn what it writes and what it shows."""

import contextlib
import json
import re
from collections.abc import Collection, Mapping
from copy import deepcopy
from functools import cached_property
from os.path import commonprefix
from typing import Any

from pagecast.manifests.errors import RequestError
from pagecast.manifests.reply_format import HistoryFormat
from pagecast.runtime.text.chat.renderer import Renderer
from pagecast.runtime.text.chat.sample_chats import ANSWER, QUESTION
from pagecast.runtime.text.chat_types import Message, any_of

REASONING, LATER = "2846093", "9157340"  # digits, like the texts of `sample_chats`
NAMES = ("zq_first", "zq_second")
CALL_IDS = ("zq7301946", "zq7301947")
STRINGS = {"zq_a": "zq6620938", "zq_b": "zq5093417"}
NUMBERS = {"zq_c": 3057281, "zq_d": 8462019}
_TYPES = dict.fromkeys(STRINGS, "string") | dict.fromkeys(NUMBERS, "integer")
_PROPERTIES = {key: {"type": name, "description": "A sample."} for key, name in _TYPES.items()}
_PARAMETERS = {"type": "object", "properties": _PROPERTIES, "required": []}
TOOLS = [
    {"type": "function", "function": {"name": name, "description": "A sample.", "parameters": _PARAMETERS}}
    for name in NAMES
]
THINKING = {"enable_thinking": True, "thinking": True}
_TAG = r"<[^<>\s]+>|\[/?[A-Z_]+\]"


class Probe:
    """Renders sample chats. One that the template refuses renders as nothing.

    `ends` are the texts of the tokens that end a reply.
    """

    def __init__(self, renderer: Renderer, ends: Collection[str], added_tokens: Collection[str]) -> None:
        self._renderer, self.ends = renderer, [end for end in ends if end.strip()]
        self._end = re.compile(any_of(self.ends))
        self.history = HistoryFormat()
        """What is known so far of how the template wants a call."""
        self.tools = TOOLS if self.render([{"role": "user", "content": QUESTION}], tools=TOOLS) else None
        self.no_tools: list[Any] | None = None if self.render([{"role": "user", "content": QUESTION}]) else []
        self.source, self._added_tokens = renderer.source, added_tokens

    @cached_property
    def tag(self) -> re.Pattern[str]:
        """What a model writes as a whole: a tag, or an added token that is more than a word."""
        text = self.source + self.after_question([self.call_message({})])
        tokens = (token for token in self._added_tokens if re.search(r"[^\w\s]", token) and token in text)
        return re.compile(f"{any_of(tokens)}|{_TAG}")

    @cached_property
    def prompt(self) -> str:
        """From the question to where a model that thinks starts to write."""
        return self.after_question([], add_generation_prompt=True, **THINKING)

    @cached_property
    def header(self) -> str:
        """From the question to where a reply starts, in a prompt and in the history alike."""
        earlier = self.after_question(
            [{"role": "assistant", "content": ANSWER}, {"role": "user", "content": LATER}]
        )
        plain, before_answer = (
            self.after_question([], add_generation_prompt=True),
            earlier.partition(ANSWER)[0],
        )
        if before_answer and plain.endswith(before_answer) and not plain.startswith(before_answer):
            return before_answer  # the prompt has instructions of its own between the two
        header = self.common_prefix(self.prompt, plain, earlier)
        # Without thinking, a prompt may open another part of the reply, or may add to the question.
        direct = self.after_question([], add_generation_prompt=True, **dict.fromkeys(THINKING, False))
        return header and (self.common_prefix(header, direct) or header)

    def render(self, messages: list[Message], **variables: Any) -> str:
        thought = {"reasoning_content": ""} if self.history.needs_thoughts else {}
        messages = [thought | each if each["role"] == "assistant" else each for each in messages]
        defaults = {"messages": messages, "tools": None, "add_generation_prompt": False, "documents": None}
        with contextlib.suppress(RequestError):
            return self._renderer.render(deepcopy(defaults | variables))
        return ""

    def after_question(self, later: list[Message], **variables: Any) -> str:
        messages = [{"role": "user", "content": QUESTION}, *later]
        return self.render(messages, tools=self.tools, **variables).partition(QUESTION)[2]

    def reply(self, message: Message) -> str:
        """What a model would have written for this message, less the token that ends its turn."""
        text = self.after_question([{"role": "assistant", **message}], **THINKING).removesuffix(
            self._epilogue
        )
        text = text[len(self.common_prefix(text, self.header)) if self.header else 0 :]
        shown = max(text.rfind(sample) for sample in (ANSWER, REASONING, *NAMES))
        end = self._end.search(text, max(shown, 0))
        return text[: end.start() if end else None]

    def call_message(self, *arguments: Mapping[str, Any], ids: tuple[str, ...] = CALL_IDS) -> Message:
        """A message with one call for each of `arguments`."""
        serialize = json.dumps if self.history.text_arguments else dict
        calls = [
            {"id": call_id, "type": "function", "function": {"name": name, "arguments": serialize(given)}}
            for call_id, name, given in zip(ids, NAMES, arguments, strict=False)
        ]
        return {
            "role": "assistant",
            "content": None if self.history.null_content else "",
            "tool_calls": calls,
        }

    def common_prefix(self, *texts: str) -> str:
        """The common prefix of the texts that are not empty, less a tag inside which they diverge."""
        texts = tuple(filter(None, texts))
        length = len(commonprefix(texts))
        cuts = [
            tag.start()
            for text in texts
            for tag in self.tag.finditer(text)
            if tag.start() < length < tag.end()
        ]
        prefix = texts[0][: min(cuts, default=length)] if texts else ""
        is_whole = any(tag.end() == len(prefix) for tag in self.tag.finditer(prefix))
        return prefix if is_whole else re.sub(r"<[^<>]*$|\[[^\[\]]*$", "", prefix)

    @cached_property
    def _epilogue(self) -> str:
        """What the template appends to every chat, after its last turn has ended."""
        text = self.after_question([], **THINKING)
        rest = text[end.end() :] if (end := self._end.search(text)) else ""
        return rest if self._end.search(rest) else ""
