"""The values that the text layers share: a chat request, its rendered prompt, and the plan for its reply."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pagecast.manifests.reply_format import ReplyFormat
from pagecast.runtime.core.images import Tile

SENTINEL = re.compile("[\ud800-\udfff]")
"""A lone surrogate, which stands for a control token in a reply's text. Decoded text never holds one."""
WORD_PATTERN = "[A-Za-z0-9_$&.@\u00c0-\ud7ff-]{1,64}"
"""What fills a marker's slot for a word."""
DEFERRED = "defer_loading"
"""A key beside a tool's function. If it is true, the tool may be called, but only a message shows it."""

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
class ReplyGrammar:
    """A reply's grammar in Lark, from which any tool that is not strict can be freed."""

    rules: str
    """All but those in `optional`."""
    optional: Mapping[str, str] = field(default_factory=dict)
    """By the name of each such tool's rule, the expression that follows the tool's schema."""
    free: str = ""
    """The expression of any arguments."""
    quotable: Mapping[int, str] = field(default_factory=dict)
    """The control tokens that count as their text where the grammar wants text, as inside a string."""

    def lark(self, enforced: Collection[str]) -> str:
        """The grammar in which only these of the `optional` rules follow their schemas."""
        lines = [
            f"{name}: {exact if name in enforced else self.free}" for name, exact in self.optional.items()
        ]
        return "\n".join([self.rules, *lines])


@dataclass(frozen=True)
class ControlToken:
    id: int
    text: str


@dataclass(frozen=True)
class ReplyPlan:
    """How one reply is to be constrained and parsed."""

    format: ReplyFormat
    """With a sentinel for each control token, so that no text can pose as one."""
    controls: Mapping[str, ControlToken] = field(default_factory=dict)
    """What each sentinel in `format` stands for."""
    added_tokens: Mapping[str, int] = field(default_factory=dict)
    """The id of each other added token there."""
    thought_end: tuple[int, ...] = ()
    """The tokens that close a thought."""
    starts_in_reasoning: bool = False
    """Whether the prompt ends inside a reasoning block."""
    continues_message: bool = False
    """Whether the reply continues the prompt's last message, and so starts no new text."""
    tools: Mapping[str, Schema] = field(default_factory=dict)
    """The parameters of each tool that may be called."""
    parallel: bool = True
    answer: Literal["free", "json", "pattern", "none"] = "free"
    """What the model may write instead of calls. A pattern is a choice, a regex or a grammar."""
    grammar: ReplyGrammar | None = None
    needs_grammar: bool = False
    """Whether the request is refused if its grammar does not compile."""

    @property
    def sentinels(self) -> dict[int, str]:
        """The control tokens that the parser must see, with the sentinel of each."""
        return {token.id: sentinel for sentinel, token in self.controls.items()}

    @property
    def marker_tokens(self) -> dict[str, int]:
        """The id of each sentinel and each other added token in `format`."""
        return {sentinel: token.id for sentinel, token in self.controls.items()} | dict(self.added_tokens)

    def split_markers(self, text: str) -> list[str | int]:
        """Split a part of a reply into the ids of its `marker_tokens` and the text between them."""
        tokens = self.marker_tokens
        return [tokens.get(part, part) for part in re.split(f"({any_of(tokens)})", text) if part]

    def spell(self, text: str) -> str:
        """A part of a reply with each control token of its format as text, and without any other."""
        return SENTINEL.sub(
            lambda mark: self.controls[mark[0]].text if mark[0] in self.controls else "", text
        )


@dataclass(frozen=True)
class RenderedChat:
    """A rendered and tokenised chat, ready for the engine."""

    prompt: list[int]
    reply: ReplyPlan
    tiles: tuple[Tile, ...] = ()


def any_of(texts: Iterable[str]) -> str:
    """A regular expression for the longest of the texts that matches. With no texts, nothing does."""
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"
