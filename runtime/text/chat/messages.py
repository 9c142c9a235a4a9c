"""Checking a caller's messages, and putting them in the one shape that templates expect."""

import contextlib
import json
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from pagecast.manifests.errors import RequestError
from pagecast.runtime.images.processor import GivenImage
from pagecast.runtime.text.chat.image_parts import given_image, image_in, marker
from pagecast.runtime.text.chat_types import Message, ToolCall

_ROLES = ("system", "developer", "user", "assistant", "tool")


def normalize_messages(messages: object) -> tuple[list[Message], list[GivenImage]]:
    """Copies whose content is text and whose calls' arguments are objects, and the images that they mark."""
    if isinstance(messages, str) or not isinstance(messages, Sequence) or not messages:
        raise RequestError('messages must be a non-empty list, such as [{"role": "user", "content": "Hi"}].')
    images: list[GivenImage] = []
    return [_normalize(message, f"messages[{i}]", images) for i, message in enumerate(messages)], images


def _normalize(message: object, where: str, images: list[GivenImage]) -> Message:
    if not isinstance(message, Mapping) or message.get("role") not in _ROLES:
        raise RequestError(f"{where} must be a mapping whose role is one of: {', '.join(_ROLES)}.")
    normalized = {**message, "content": _text_of(message.get("content"), where, images)}
    calls = normalized.pop("tool_calls", None) or ()
    try:
        return normalized | ({"tool_calls": list(map(_call, calls))} if calls else {})
    except (KeyError, TypeError, ValueError):
        raise RequestError(
            f'{where}.tool_calls must be a list of {{"function": {{"name": ..., "arguments": ...}}}}.'
        ) from None


def _call(call: Any) -> dict[str, Any]:
    if isinstance(call, ToolCall):
        call = {
            "id": call.id,
            "type": "function",
            "function": {"name": call.name, "arguments": call.arguments},
        }
    function = dict(call["function"])
    arguments = function.get("arguments") or {}
    if isinstance(arguments, str):  # as OpenAI sends them
        with contextlib.suppress(ValueError, RecursionError):
            arguments = json.loads(arguments.strip() or "{}")
    if not isinstance(arguments, Mapping):  # a model's mistake, which it must see and no template expects
        arguments = {"arguments": function["arguments"]}
    return {**call, "function": {**function, "name": function["name"], "arguments": arguments}}


def _text_of(content: object, where: str, images: list[GivenImage]) -> str:
    """Adjacent texts are joined by a line break. Each image becomes a marker, and is added to `images`."""
    if content is None or isinstance(content, str):
        return content or ""
    if not isinstance(content, list | tuple) or not all(
        _is_text_part(p) or image_in(p) is not None for p in content
    ):
        raise RequestError(
            f'{where}.content must be text, null, or a list of {{"type": "text", "text": ...}} and '
            '{"type": "image_url", "image_url": {"url": ...}} parts.'
        )
    pieces = []
    for is_text, run in groupby(content, _is_text_part):
        if is_text:
            pieces.append("\n".join(part["text"] for part in run))
            continue
        for part in run:
            pieces.append(marker(len(images)))
            images.append(given_image(image_in(part), f"Image {len(images) + 1}"))
    return "".join(pieces)


def _is_text_part(part: object) -> bool:
    return isinstance(part, Mapping) and part.get("type") == "text" and isinstance(part.get("text"), str)
