"""Random schemas with arguments that fit them, and random conversations."""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import Any

from pagecast.runtime.text.chat_types import Message, Tool

Drawn = tuple[dict[str, Any], Any]
"""A schema, and a value that fits it."""

_KEYS: tuple[str, ...] = (
    "file",
    "file_path",
    "offset",
    "limit",
    "a",
    "ab",
    "Content-Type",
    "two words",
    "größe",
    "名前",
)
_KEYS += ("$ref_", "x.y", "1", "name", "type", "q&a", "a/b")
_PIECES: tuple[str, ...] = (
    "a",
    "Zürich",
    "你好",
    "😀",
    " ",
    "\n",
    "\n\n",
    "\t",
    '"',
    "'",
    "\\",
    "\\n",
    "{",
    "}",
    "[",
    "]",
    ")",
)
_PIECES += (",", ":", "<", ">", "&", "12", "true", "None", 'print("hi", end="")', "\x1b", "\u200b", "/", "=")


class ArgumentDraws:
    """Draws arguments whose keys are in any order, and whose strings hold the given markers."""

    def __init__(self, chance: random.Random, markers: Sequence[str]) -> None:
        self._chance, self._markers = chance, markers

    def arguments(self, depth: int = 0) -> Drawn:
        chance = self._chance
        fields = {key: self._value(depth + 1) for key in chance.sample(_KEYS, chance.randrange(5))}
        given = chance.sample(list(fields), chance.randint(min(1, len(fields)), len(fields)))
        schema: dict[str, Any] = {"type": "object", "properties": {key: fields[key][0] for key in fields}}
        schema["required"] = [key for key in fields if key in given and chance.random() < 0.5]
        if chance.random() < 0.5:
            schema["additionalProperties"] = False
        elif given and chance.random() < 0.5:
            schema["additionalProperties"] = schema["properties"].pop(given[-1])
        return schema, {key: fields[key][1] for key in given}

    def _value(self, depth: int) -> Drawn:
        chance = self._chance
        match chance.randrange(12 if depth < 3 else 9):
            case 0:
                return {"type": "integer", "minimum": -9}, chance.choice([0, -3, 120])
            case 1:
                return {"type": "number"}, chance.choice([1.5, -2, 1e-7, 3e30])
            case 2:
                return {"type": "boolean"}, chance.random() < 0.5
            case 3:
                options = ["box", "boxes", "é x"]
                return {"type": "string", "enum": options}, chance.choice(options)
            case 4:
                return {"anyOf": [{"type": "integer"}, {"type": "null"}]}, chance.choice([7, None])
            case 5:
                return {"type": "string", "pattern": "^[0-9]{5}$"}, "01234"
            case 9:
                return self.arguments(depth)
            case 10:
                schema, item = self._value(depth + 1)
                return {"type": "array", "items": schema}, [item] * chance.randrange(3)
            case 11:
                pair = [self._value(depth + 1), self._value(depth + 1)]
                return {"type": "array", "prefixItems": [schema for schema, _ in pair]}, [v for _, v in pair]
        pieces = [chance.choice(chance.choice([_PIECES, self._markers])) for _ in range(chance.randrange(5))]
        text = "".join(pieces)
        # Without escapes, a string of bounded length can hold no quote, and cannot end like its terminator.
        may_be_bounded = not {*text} & {*"\"'"} and not text.endswith(">")
        limit = chance.choice([{}, {"maxLength": 9000}]) if may_be_bounded else {}
        return {"type": "string", **limit}, text


def tool(name: str, parameters: dict[str, Any] | None = None, **more: Any) -> Tool:
    function = {"name": name, **more, **({"parameters": parameters} if parameters else {})}
    return {"type": "function", "function": function}


_PATH = {"type": "string", "description": "A path."}
PLAIN_TOOLS = [tool("read_file", {"type": "object", "properties": {"path": _PATH}}, description="Reads.")]
_PLACES = {"type": "array", "items": {"$ref": "#/$defs/Place"}}
_UNUSUAL = {
    "path": {"type": ["string", "null"]},
    "anything": {},
    "places": _PLACES,
    "list": {"type": "array"},
}
UNUSUAL_TOOLS = [
    tool("read_file", {"properties": _UNUSUAL, "$defs": {"Place": {"enum": [1, "harbour", None]}}}),
    tool("list_files"),
]
"""Valid, and without what the protocols leave optional."""


class ConversationDraws:
    """Draws conversations in any order that the protocols allow. Each text in one is a different number."""

    def __init__(self, chance: random.Random) -> None:
        self._chance, self._numbers = chance, itertools.count(860001)
        self.texts: list[str] = []
        """All that the model must see."""

    def turns(self, count: int) -> Iterator[list[Message]]:
        """Each is one message, or calls with their results."""
        for _ in range(count):
            role = self._chance.choice(
                ["system", "developer", "user", "user", "assistant", "calls", "calls", "tool"]
            )
            if role == "calls":
                yield self._calls()
            elif role == "tool":  # a client may have cut its call from a long conversation
                yield [{"role": role, "tool_call_id": "call_gone", "content": self._text()}]
            else:
                yield [{"role": role, "content": self._text() if self._chance.random() < 0.9 else ""}]

    def _calls(self) -> list[Message]:
        chance, calls, results = self._chance, [], []
        for _ in range(chance.choice([1, 1, 2, 3])):
            call_id = f"call_{next(self._numbers)}"
            spellings = ['{"path": "%s"}'] * 3 + ['{"path": "%s', '["%s"]']
            function = {"name": "read_file", "arguments": chance.choice(spellings) % self._text()}
            calls.append({"id": call_id, "type": "function", "function": function})
            if chance.random() < 0.9:
                results.append({"role": "tool", "tool_call_id": call_id, "content": self._text()})
        chance.shuffle(results)
        message = {"role": "assistant", "content": self._text() if chance.random() < 0.5 else None}
        thought = {"reasoning_content": "Hm."} if chance.random() < 0.5 else {}
        return [message | thought | {"tool_calls": calls}, *results]

    def _text(self) -> str:
        self.texts.append(str(next(self._numbers)))
        return self.texts[-1]
