"""The values that the text layers share: a chat request, its rendered prompt, and the plan for its reply."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pagecast.manifests.reply_format import ReplyFormat

SENTINEL = re.compile("[\ud800-\udfff]")
"""A lone surrogate, which stands for a control token in a reply's text. Decoded text never holds one."""

Message = dict[str, Any]
Schema = Mapping[str, Any]
Tool = Mapping[str, Any]
ToolChoice = Literal["auto", "none", "required"] | Mapping[str, Any]


@dataclass(frozen=True)
class Chat:
    """A conversation, and what its next reply may be. The fields are as in OpenAI's chat API."""

    messages: Sequence[Mapping[str, Any]]
    tools: Sequence[Tool] = ()
    tool_choice: ToolChoice = "auto"
    allowed_tools: Collection[str] | None = None
    """The tools that may be called. The model is shown the others too, so that the prompt stays cached."""
    parallel_tool_calls: bool = True
    response_format: Mapping[str, Any] | None = None
    reasoning_effort: str | None = None
    chat_template_kwargs: Mapping[str, Any] = field(default_factory=dict)
    documents: Sequence[Mapping[str, Any]] | None = None
    continue_final_message: bool = False
    """Whether the reply continues the last message. It overrides `add_generation_prompt`."""
    add_generation_prompt: bool = True


def named_tool(name: str) -> ToolChoice:
    """The tool_choice that asks for exactly one call, to this tool."""
    return {"type": "function", "function": {"name": name}}


@dataclass(frozen=True)
class ToolCall:
    """A call to a tool or, in a piece of a stream, the next part of one."""

    index: int
    """Its position among the reply's calls."""
    id: str
    name: str
    arguments: str
    """A JSON object as text or, in a stream, the next part of that text."""
    complete: bool = True
    """False while more of `arguments` is to come. A call that is cut off never has a complete part."""


@dataclass(frozen=True)
class ReplyPlan:
    """How one reply is to be constrained and parsed."""

    format: ReplyFormat
    """With a sentinel for each control token, so that no text can pose as one."""
    marker_tokens: Mapping[str, int] = field(default_factory=dict)
    """The id of each sentinel in `format`, and of each other added token there."""
    starts_in_reasoning: bool = False
    """Whether the prompt ends inside a reasoning block."""
    continues_message: bool = False
    """Whether the reply continues the prompt's last message, and so starts no new text."""
    tools: Mapping[str, Schema] = field(default_factory=dict)
    """The parameters of each tool that may be called."""
    parallel: bool = True
    answer: Literal["free", "json", "none"] = "free"
    """What the model may write instead of calls."""
    grammars: tuple[str, ...] = ()
    """In Lark, the strictest first. The first that compiles is used."""
    needs_grammar: bool = False
    """Whether the request is refused if none compiles."""

    @property
    def sentinels(self) -> dict[int, str]:
        """The control tokens that the parser must see, with the sentinel of each."""
        return {token: text for text, token in self.marker_tokens.items() if SENTINEL.fullmatch(text)}

    def split_markers(self, markers: str) -> list[str | int]:
        """Split a run of markers into the ids of its added tokens and the text between them."""
        parts = re.split(f"({any_of(self.marker_tokens)})", markers)
        return [self.marker_tokens.get(part, part) for part in parts if part]


@dataclass(frozen=True)
class RenderedChat:
    """A rendered and tokenised chat, ready for the engine."""

    prompt: list[int]
    reply: ReplyPlan


def any_of(texts: Iterable[str]) -> str:
    """A regular expression for the longest of the texts that matches. With no texts, nothing does."""
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"
