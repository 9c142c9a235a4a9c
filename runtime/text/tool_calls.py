"""Finding tool calls in a reply as it arrives. The result does not depend on how the text is split."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NoReturn, Protocol

from pagecast.runtime.text.stops import StopMatcher
from pagecast.runtime.text.tool_prompts import call_opening

_OPENERS = ("<tool_call>", "[TOOL_CALLS]", "<|python_tag|>")
MARKERS = (*_OPENERS, "</tool_call>", "[ARGS]")
"""Some tokenizers make these control tokens, which a parser must see nonetheless."""
_BETWEEN_CALLS = re.compile(r"(?:[\s;,]|</tool_call>|" + "|".join(map(re.escape, _OPENERS)) + ")*")
_NAME_FIRST = re.compile(r"([\w.-]+)\[ARGS\]\s*")


@dataclass(frozen=True)
class CallDelta:
    index: int
    name: str | None
    """Only in a call's first delta."""
    arguments: str


Event = str | CallDelta


class ReplyParser(Protocol):
    def push(self, text: str, *, last: bool) -> list[Event]: ...


class PlainText:
    def push(self, text: str, *, last: bool) -> list[Event]:
        return [text] if text else []


class ForcedCall:
    """Reads what `call_grammar` allows. The grammar vouches for the arguments, so they stream at once."""

    def __init__(self, names: Collection[str]) -> None:
        self._openings = {call_opening(name): name for name in names}
        self._held, self._started = "", False
        self._depth, self._in_string, self._escaped = 1, False, False

    def push(self, text: str, *, last: bool) -> list[Event]:
        name = None
        if not self._started:
            self._held += text
            opening = next((opening for opening in self._openings if self._held.startswith(opening)), None)
            if opening is None:
                return []
            name, text, self._started = self._openings[opening], self._held[len(opening) :], True
        arguments = "".join(filter(self._is_inside, text))
        return [CallDelta(0, name, arguments)] if name or arguments else []

    def _is_inside(self, character: str) -> bool:
        """All but the brace that closes the call."""
        if self._escaped:
            self._escaped = False
        elif self._in_string:
            self._escaped, self._in_string = character == "\\", character != '"'
        else:
            self._in_string = character == '"'
            self._depth += (character == "{") - (character == "}")
        return self._depth > 0


class OptionalCalls:
    """Hermes and Qwen's, Llama 3's and Mistral's formats.

    Text streams until a call seems to begin. The rest is held to the end, because what was sent as a call
    cannot be taken back; if it is no valid call to a known tool, it is given as text.
    """

    def __init__(self, names: Collection[str], *, parallel: bool) -> None:
        self._names, self._most = names, None if parallel else 1
        self._opener = StopMatcher(_OPENERS)
        self._text, self._shown = "", 0
        self._is_prose = False

    def push(self, text: str, *, last: bool) -> list[Event]:
        self._text += text
        if not self._is_prose and self._text.lstrip()[:1] not in ("", "{"):  # Llama 3 opens with bare JSON
            self._is_prose, text = True, self._text
        prose = self._opener.push(text) if self._is_prose else ""
        self._shown += len(prose)
        calls: list[Event] = []
        if last:
            found, rest = self._calls(self._text[self._shown :])
            calls = [CallDelta(i, name, arguments) for i, (name, arguments) in enumerate(found[: self._most])]
            prose += rest
        return [prose, *calls] if prose else calls

    def _calls(self, text: str) -> tuple[list[tuple[str, str]], str]:
        """The calls that the text begins with, and the text after them."""
        calls: list[tuple[str, str]] = []
        while parsed := self._next_calls(rest := text[_skip(text) :]):
            calls, text = calls + parsed[0], parsed[1]
        return calls, rest if calls else text

    def _next_calls(self, text: str) -> tuple[list[tuple[str, str]], str] | None:
        named = _NAME_FIRST.match(text)
        try:
            value, end = json.JSONDecoder(parse_constant=_refuse).raw_decode(
                text, named.end() if named else 0
            )
            calls = []
            for call in (
                [{"name": named[1], "arguments": value}]
                if named
                else value
                if isinstance(value, list)
                else [value]
            ):
                arguments = call.get("arguments", call.get("parameters", {}))
                arguments = json.loads(arguments) if isinstance(arguments, str) else arguments
                if call["name"] not in self._names or not isinstance(arguments, dict):
                    return None
                calls.append((call["name"], json.dumps(arguments, ensure_ascii=False, allow_nan=False)))
        except (ValueError, AttributeError, KeyError, TypeError, RecursionError):
            return None
        return (calls, text[end:]) if calls else None


def _skip(text: str) -> int:
    match = _BETWEEN_CALLS.match(text)
    return match.end() if match else 0


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)
