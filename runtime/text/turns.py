"""One turn of a chat: what a caller asks for, and the prompt and the plan for the reply that come of it."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pagecast.manifests.reply_format import ReplyFormat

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
    """Whether the reply goes on from the last message. It overrides `add_generation_prompt`."""
    add_generation_prompt: bool = True


def named_tool(name: str) -> ToolChoice:
    """The tool_choice that asks for exactly one call, to this tool."""
    return {"type": "function", "function": {"name": name}}


@dataclass(frozen=True)
class ToolCall:
    """A call to a tool or, in a piece of a stream, the next part of one."""

    index: int
    """Its place among the reply's calls."""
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
    """With a mark, one lone surrogate, for each control token. So no text can pose as one."""
    marker_tokens: Mapping[str, int] = field(default_factory=dict)
    """The id of each mark in `format`, and of each other added token there."""
    in_thought: bool = False
    """Whether the prompt has opened a thought."""
    continues_message: bool = False
    """Whether the reply goes on from the prompt's last message, and so is no text of its own."""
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
    def marks(self) -> dict[int, str]:
        """The control tokens that the parser must see, with the mark of each."""
        return {token: text for text, token in self.marker_tokens.items() if MARK.fullmatch(text)}

    def spell(self, markers: str) -> list[str | int]:
        """Split a run of markers into the ids of its added tokens and the text between them."""
        longest_first = sorted(self.marker_tokens, key=len, reverse=True)
        parts = re.split(f"({'|'.join(map(re.escape, longest_first)) or '(?!)'})", markers)
        return [self.marker_tokens.get(part, part) for part in parts if part]


@dataclass(frozen=True)
class Turn:
    """A chat, made ready for the engine."""

    prompt: list[int]
    reply: ReplyPlan


MARK = re.compile("[\ud800-\udfff]")
"""Stands for a control token in a reply's text. Decoded text never holds a surrogate."""
