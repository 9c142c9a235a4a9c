"""Short chats whose rendering shows how a template ends a turn."""

from dataclasses import dataclass
from typing import Any

# Digits, so that a template's trim, upper and tojson leave them as they are.
QUESTION, ANSWER, ARGUMENT, RESULT = "5804417", "7391526", "6620938", "4175083"
TOOL_NAME = "find_parcel"


@dataclass(frozen=True)
class SampleChat:
    """The arguments of one call to a chat template."""

    name: str
    messages: list[dict[str, Any]]
    tools: list[dict[str, Any]] | None = None
    add_generation_prompt: bool = True
    """transformers' add_generation_prompt."""
    shows: tuple[str, ...] = ()
    """Texts that the prompt must hold. A template that omits one supports no tools, and skips this chat."""

    @property
    def variables(self) -> dict[str, Any]:
        given = {"messages": self.messages, "tools": self.tools, "documents": None}
        return given | {"add_generation_prompt": self.add_generation_prompt}


def turns(*contents: str) -> list[dict[str, Any]]:
    return [{"role": ("user", "assistant")[i % 2], "content": text} for i, text in enumerate(contents)]


_PARAMETERS = {
    "type": "object",
    "properties": {"code": {"type": "string", "description": "The parcel's code, such as <Zürich> & 42."}},
    "required": ["code"],
}
_FUNCTION = {"name": TOOL_NAME, "description": "Where a parcel is.", "parameters": _PARAMETERS}
TOOLS = [{"type": "function", "function": _FUNCTION}]
_CALL_ID = "call00001"  # Mistral's templates insist on nine letters and digits
_CALLS = [
    {"id": _CALL_ID, "type": "function", "function": {"name": TOOL_NAME, "arguments": {"code": ARGUMENT}}}
]
_CALL = {"role": "assistant", "content": "", "tool_calls": _CALLS}

LAST_TURN = SampleChat("a finished chat", turns(QUESTION, ANSWER), add_generation_prompt=False)
EARLIER_TURN = SampleChat("a second question", turns(QUESTION, ANSWER, RESULT))
LAST_TURN_WITH_TOOLS = SampleChat(
    "a finished chat with tools", LAST_TURN.messages, TOOLS, False, (TOOL_NAME,)
)
EARLIER_TURN_WITH_TOOLS = SampleChat(
    "a second question with tools", EARLIER_TURN.messages, TOOLS, True, (TOOL_NAME,)
)
LAST_CALL = SampleChat("a chat that ends in a call", [*turns(QUESTION), _CALL], TOOLS, False, (ARGUMENT,))
CALL_AND_RESULT = SampleChat(
    "a call and its result",
    [*LAST_CALL.messages, {"role": "tool", "tool_call_id": _CALL_ID, "name": TOOL_NAME, "content": RESULT}],
    TOOLS,
    True,
    (ARGUMENT, RESULT),
)
_THOUGHT = dict.fromkeys(("reasoning_content", "reasoning", "thinking"), RESULT)
LAST_THOUGHT = SampleChat(
    "a finished chat with a thought",
    [*turns(QUESTION), LAST_TURN.messages[1] | _THOUGHT],
    None,
    False,
    (RESULT,),
)
TURN_ENDS = (LAST_TURN, EARLIER_TURN, LAST_TURN_WITH_TOOLS, EARLIER_TURN_WITH_TOOLS, LAST_CALL, LAST_THOUGHT)
