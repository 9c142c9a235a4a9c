"""OpenAI's custom tools, which take free text. The model sees each as a function of one string, `input`."""

import json
import re
from collections.abc import Collection
from dataclasses import replace

from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.protocols.fields import Function, Json
from pagecast.runtime.text.chat_types import ToolCall

_OPENING = re.compile(r'\s*\{\s*"input"\s*:\s*"')
_WHOLE_CHARACTERS = re.compile(
    r"""(?:
        [^"\\]+
        | \\[^u]
        | \\u(?![dD][89abAB])[0-9a-fA-F]{4}
        | \\u[dD][89abAB][0-9a-fA-F]{2} (?: \\u[0-9a-fA-F]{4} | (?=[^\\]|\\[^u]) )  # both halves of a pair
    )*+""",
    re.VERBOSE,
)


def custom_function(name: str, description: str | None, syntax: str | None, definition: str) -> Function:
    """The function that stands for a custom tool. A regex is enforced, and a Lark grammar is only shown."""
    text: Json = {"type": "string", "description": "The tool's whole input."}
    if syntax == "regex":
        text["pattern"] = f"^(?:{definition})$"
    if syntax == "lark":
        rules = f"The input must follow this Lark grammar:\n{definition}"
        description = f"{description}\n\n{rules}" if description else rules
    parameters = {
        "type": "object",
        "properties": {"input": text},
        "required": ["input"],
        "additionalProperties": False,
    }
    return Function.model_construct(name=name, description=description, parameters=parameters)


class CustomInputs:
    """Turns the arguments of one choice's calls to custom tools back into their text, as they stream."""

    def __init__(self, names: Collection[str]) -> None:
        self._names = names
        self._decoders: dict[int, _InputDecoder] = {}

    def unwrap(self, piece: Completion) -> Completion:
        if not (self._names and piece.tool_calls):
            return piece
        return replace(piece, tool_calls=list(map(self._unwrapped, piece.tool_calls)))

    def _unwrapped(self, call: ToolCall) -> ToolCall:
        if call.name not in self._names:
            return call
        decoder = self._decoders.setdefault(call.index, _InputDecoder())
        return replace(call, arguments=decoder.push(call.arguments, is_last=call.complete))


class _InputDecoder:
    def __init__(self) -> None:
        self._unread, self._is_inside = "", False

    def push(self, arguments: str, *, is_last: bool) -> str:
        """The text that this part of the arguments adds. An escape that is not whole waits for its rest."""
        self._unread += arguments
        if not self._is_inside:
            if not (opening := _OPENING.match(self._unread)):
                return _input_of(self._unread) if is_last else ""
            self._unread, self._is_inside = self._unread[opening.end() :], True
        characters = _WHOLE_CHARACTERS.match(self._unread)
        assert characters
        self._unread = self._unread[characters.end() :]  # from the closing quote on, nothing more matches
        return str(json.loads(f'"{characters[0]}"', strict=False))


def _input_of(arguments: str) -> str:
    """For a call that did not follow its schema, which happens only if that could not be compiled."""
    match json.loads(arguments or "{}"):
        case {"input": str(text)}:
            return text
    return arguments
