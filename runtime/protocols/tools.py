"""What the protocols share about tools that are not plain functions: hosted ones, and deferred ones.

A hosted tool is one that the vendor's service would run, such as a web search. A deferred tool is shown where
the conversation loads it and not among the other tools, so that loading it leaves earlier turns cached.
"""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import Discriminator

from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import Json, by_type
from pagecast.runtime.text.chat_types import DEFERRED


def by_tool_type(*known: str, untyped: str = "") -> Discriminator:
    """Picks a tool's alternative. A tool of a type that is not `known` is the one tagged `hosted`."""

    def tag(tool: Json) -> str:
        is_hosted = tool["type"] == "tool_search" and tool.get("execution") != "client"
        return tool["type"] if tool["type"] in known and not is_hosted else "hosted"

    return by_type("a tool must be an object with a type, such as function", lambda _: untyped, tag)


def forced_hosted_tool(kind: object) -> ApiError:
    message = (
        f"tool_choice asks for {kind!r:.60}, a hosted tool, and this server runs none. "
        "Choose a function that you run."
    )
    return ApiError(400, message, param="tool_choice")


def call_entry(call_id: str, name: str, arguments: str | Json) -> Json:
    """An earlier call, as a chat message's `tool_calls` holds it."""
    text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    identity = {"id": call_id} if call_id else {}
    return {**identity, "type": "function", "function": {"name": name, "arguments": text}}


def hosted_result(result: Any) -> str:
    """What a hosted tool returned at another server, as text."""
    return result if isinstance(result, str) else json.dumps(_legible(result), ensure_ascii=False)


def _legible(value: Any) -> Any:
    """The value without ciphertext and encoded files, which would only fill the context."""
    if isinstance(value, list):
        return list(map(_legible, value))
    if not isinstance(value, dict):
        return value
    encoded = "data" if value.get("type") == "base64" else None
    return {k: _legible(v) for k, v in value.items() if k != encoded and not k.startswith("encrypted_")}


def deferred(tool: Json) -> Json:
    """The tool, marked as one that may be called but that a message shows."""
    return tool | {DEFERRED: True}


def definitions(tools: Sequence[Json]) -> str:
    """The text that shows tools in a message."""
    lines = [
        json.dumps({k: v for k, v in tool["function"].items() if k != "strict"}, ensure_ascii=False)
        for tool in tools
    ]
    return "\n".join(f"You can now call this tool: {line}" for line in lines)
