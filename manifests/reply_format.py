"""How a model writes its thoughts and tool calls. One description drives both the parser and the grammar.

A marker is literal text, but for the slots below.
"""

from dataclasses import dataclass
from typing import Literal

NAME, KEY = "${name}", "${key}"
"""Where a marker repeats the tool's name, or an argument's key."""
TYPE = "${type}"
"""Where it names the JSON type of a value that is no string."""
WORD = "${word}"
"""Where it has a word that means nothing to a caller, such as a call's id or its number."""

Turn = Literal["start", "system", "user", "assistant", "calls", "tool", "end"]
"""A message by its role, or a conversation's edge. `calls` is an assistant's message that has some."""

_REVISION = 2


def record_key(template_file: str) -> str:
    """A template's key in the manifest's `reply_formats`.

    It changes whenever formats are described or found otherwise. A release thus never reads another's record,
    and finds the format from the template instead.
    """
    return f"{template_file}:{_REVISION}"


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

    @property
    def trailing_space(self) -> str:
        """The white space at the end of the closing marker."""
        return self.closing.removeprefix(self.closing.rstrip())


@dataclass(frozen=True)
class ParameterFormat:
    """Arguments that are written one by one: before_key, key, before_*, value, after_*, then `between`."""

    values: Literal["tagged", "python", "quoted"]
    """tagged: bare strings, and JSON or Python's literals for the rest. python: literals. quoted: JSON with
    bare keys, and with `after_string` on both sides of each string."""
    before_key: str
    before_string: str
    after_string: str
    before_other: str
    after_other: str
    between: str
    item_key: str = ""
    """If there is one, lists and objects are nested parameters, and each item of a list has this key."""
    cdata: bool = False
    """Whether a tagged string may be a CDATA section."""
    raw_strings: bool = False
    """Whether a string that is a Python argument has no escapes, not even for its own quote."""
    html_keys: bool = False
    """Whether a key has entities for & and the double quote."""

    def __post_init__(self) -> None:
        if not (self.before_string and self.before_other and self.after_string):
            raise ValueError("a key and a string each need a marker at their end")


@dataclass(frozen=True)
class CallFormat:
    """Calls are written as trigger, opening, name, after_name, arguments, and then separator or closing."""

    trigger: str
    """Commits the model to a call. It is empty where a call is known only by its head, as in Llama 3."""
    opening: str
    after_name: str
    closing: str
    separator: str | None
    """All that lies between one call's arguments and the next call's name. None if there can be no next."""
    parameters: ParameterFormat | None = None
    """None if the arguments are one JSON object."""
    after_text: bool = False
    """Whether a call without a trigger may follow text. Otherwise it counts only at a reply's start."""
    indented: bool = False
    """Whether the JSON has a line for each value."""

    def __post_init__(self) -> None:
        if not (self.trigger or self.opening or self.after_name):
            raise ValueError("a call needs a marker at its start")


@dataclass(frozen=True)
class HistoryFormat:
    """What a chat template shows of a conversation. The rest is reshaped, or put into messages as text."""

    shows_tools: bool = False
    shows_calls: bool = False
    shows_results: bool = False
    text_arguments: bool = False
    """Whether it wants a call's arguments as JSON text, and not as a mapping."""
    null_content: bool = False
    """Whether it shows calls only in a message whose content is null."""
    short_ids: bool = False
    """Whether it insists on call ids of nine letters and digits."""
    shows_developer: bool = False
    """Whether it has a role named developer."""
    shows_text_with_calls: bool = True
    system_needs_question: bool = False
    """Whether it shows the system message only while the last message is the user's."""
    takes_empty_messages: bool = True
    needs_optional_fields: bool = False
    """Whether it needs a tool's description and parameters, a call's type or a result's name."""
    shows_unions: bool = True
    """Whether it shows what is behind a schema's `$ref` and `anyOf`."""
    needs_thoughts: bool = False
    """Whether it insists on `reasoning_content` in each of the assistant's messages."""
    bad_orders: tuple[tuple[Turn, Turn], ...] = ()
    """The pairs of adjacent turns that it refuses, or of which it drops or moves one."""


@dataclass(frozen=True)
class ReplyFormat:
    """How replies are written under one chat template."""

    calls: tuple[CallFormat, ...] = ()
    """The template's format first, and then any others that such models write. All write arguments alike."""
    thought: ThoughtFormat | None = None
    answer_openings: tuple[str, ...] = ()
    """What an answer begins with, if the template marks answers. The template's own marker is first."""
    answer_closing: str = ""
    silent: tuple[str, ...] = ()
    """Markers that may stand in an answer and are no part of it."""
    history: HistoryFormat = HistoryFormat()
    text_after_calls: bool = False
    """Whether the template writes a message's text after its calls. Otherwise a reply ends with them."""
    fault: str = ""
    """Why the template's own call format is not used, if it has one that is not."""
