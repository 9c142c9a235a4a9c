"""How a model writes its thoughts and tool calls. One description drives both the parser and the grammar."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class ThoughtFormat:
    """The markers around a thought, with the white space that the template gives them."""

    opening: str
    closing: str
    field: Literal["reasoning_content", "reasoning", "thinking", "part", "content"] | None = None
    """Where the template looks for an earlier thought: a key of the message, a part of its content, or the
    start of its text. None if it shows no thoughts."""

    def __post_init__(self) -> None:
        if not (self.opening.strip() and self.closing.strip()):
            raise ValueError("a thought needs both of its markers")


@dataclass(frozen=True)
class ParameterFormat:
    """Arguments that are written one by one: before_key, key, before_*, value, after_*, then `between`."""

    values: Literal["tagged", "python", "quoted"]
    """tagged: bare strings, and JSON for the rest. python: literals. quoted: JSON with bare keys, and with
    `after_string` on both sides of each string."""
    before_key: str
    before_string: str
    after_string: str
    before_other: str
    after_other: str
    between: str
    sorts_keys: bool = False

    def __post_init__(self) -> None:
        if not (self.before_string and self.before_other and self.after_string):
            raise ValueError("a key and a string each need a marker at their end")


@dataclass(frozen=True)
class CallFormat:
    """Calls are written as trigger, opening, name, after_name, arguments, and then separator or closing."""

    trigger: str
    """Commits the model to a call. It is empty where a call is known only by its shape, as in Llama 3."""
    opening: str
    after_name: str
    closing: str
    separator: str | None
    """All that lies between one call's arguments and the next call's name. None if there can be no next."""
    parameters: ParameterFormat | None = None
    """None if the arguments are one JSON object."""

    def __post_init__(self) -> None:
        if not (self.trigger or self.opening).strip():
            raise ValueError("a call needs a marker at its start")


@dataclass(frozen=True)
class HistoryFormat:
    """What a chat template can show of tools. The rest is put into the messages as text."""

    shows_tools: bool = False
    shows_calls: bool = False
    shows_results: bool = False
    text_arguments: bool = False
    """Whether it wants a call's arguments as JSON text, and not as a mapping."""
    null_content: bool = False
    """Whether it shows calls only in a message whose content is null."""
    short_ids: bool = False
    """Whether it insists on call ids of nine letters and digits."""


@dataclass(frozen=True)
class ReplyFormat:
    """How replies are written under one chat template."""

    calls: tuple[CallFormat, ...] = ()
    """The template's format first, and then any others that such models write."""
    thought: ThoughtFormat | None = None
    answer_opening: str = ""
    silent: tuple[str, ...] = ()
    """Markers that may stand in an answer and are no part of it."""
    history: HistoryFormat = HistoryFormat()
