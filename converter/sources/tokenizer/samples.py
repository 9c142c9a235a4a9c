"""The texts and chats on which a conversion compares the runtime with transformers."""

from dataclasses import dataclass
from typing import Any

TEXTS = (
    "Hello, world! It's a test, isn't it? Yes , it is .",
    "In 2024, 1234567 items cost $3.50 each: x  1, 007 and 1e-5.",
    " one leading space,  two inside,   three, and one at the end ",
    "def f(x):\n\tif x:\n        return {'a': [1, 2]}\r\n\n\nend\n",
    "Grüße, café and cafe\u0301, \ufb01n, \uff21\uff22, ½, no\u00a0break.",
    "Здравствуйте! 你好世界。こんにちは 안녕 مرحبا नमस्ते ไทย.",
    "Emoji: 😀🦩 👩\u200d👩\u200d👧 🇯🇵 ❤\ufe0f!",
    "a",
    "",
)

# Digits, so that a template's trim, upper and tojson leave them as they are.
QUESTION, REPLY, ARGUMENT, RESULT = "5804417", "7391526", "6620938", "4175083"
_NAME = "find_parcel"


@dataclass(frozen=True)
class Chat:
    """The arguments of one call to a chat template."""

    name: str
    messages: list[dict[str, Any]]
    tools: list[dict[str, Any]] | None = None
    open_turn: bool = True
    """transformers' add_generation_prompt."""
    shows: tuple[str, ...] = ()
    """Texts that the prompt must hold. A template that omits one supports no tools, and skips this chat."""


def _turns(*contents: str) -> list[dict[str, Any]]:
    return [{"role": ("user", "assistant")[i % 2], "content": text} for i, text in enumerate(contents)]


_SYSTEM = {"role": "system", "content": "Answer in 2 lines.\nBe kind. "}
_PARAMETERS = {
    "type": "object",
    "properties": {"code": {"type": "string", "description": "The parcel's code, such as <Zürich> & 42."}},
    "required": ["code"],
}
_FUNCTION = {"name": _NAME, "description": "Where a parcel is.", "parameters": _PARAMETERS}
_TOOLS = [{"type": "function", "function": _FUNCTION}]
_CALL_ID = "call00001"  # Mistral's templates insist on nine letters and digits
_CALLS = [{"id": _CALL_ID, "type": "function", "function": {"name": _NAME, "arguments": {"code": ARGUMENT}}}]
_CALL = {"role": "assistant", "content": "", "tool_calls": _CALLS}
_ANSWER = {"role": "tool", "tool_call_id": _CALL_ID, "name": _NAME, "content": RESULT}

LAST_TURN = Chat("a finished chat", _turns(QUESTION, REPLY), open_turn=False)
EARLIER_TURN = Chat("a second question", _turns(QUESTION, REPLY, RESULT))
LAST_TURN_WITH_TOOLS = Chat("a finished chat with tools", LAST_TURN.messages, _TOOLS, False, (_NAME,))
EARLIER_TURN_WITH_TOOLS = Chat("a second question with tools", EARLIER_TURN.messages, _TOOLS, True, (_NAME,))
LAST_CALL = Chat("a chat that ends in a call", [*_turns(QUESTION), _CALL], _TOOLS, False, (ARGUMENT,))
CHATS = (
    Chat("one question", _turns(TEXTS[0])),
    Chat("a chat with a system message", [_SYSTEM, *_turns(TEXTS[1])]),
    Chat("a chat of several turns", _turns(*TEXTS[2:7])),
    LAST_TURN,
    EARLIER_TURN,
    Chat("a system message and tools", [_SYSTEM, *_turns(TEXTS[5])], _TOOLS, True, (_NAME,)),
    Chat("a call and its result", [*_turns(QUESTION), _CALL, _ANSWER], _TOOLS, True, (ARGUMENT, RESULT)),
    LAST_TURN_WITH_TOOLS,
    EARLIER_TURN_WITH_TOOLS,
    LAST_CALL,
)
