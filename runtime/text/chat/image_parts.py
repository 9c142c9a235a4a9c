"""Carrying a chat's images through its template.

Until a chat is rendered, each image is a marker in its message's text, which reshaping moves like a word.
A user's message then becomes the list of parts that templates expect. Few templates show such a part in any
other message, so there the marker stays, and becomes what the template writes for a user's image.
"""

import re
import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from PIL import Image

from pagecast.manifests.errors import RequestError
from pagecast.manifests.preprocessing import ImageMarkup
from pagecast.runtime.core.images import Pixels
from pagecast.runtime.images.decoding import is_data_url
from pagecast.runtime.images.processor import GivenImage, TiledImage
from pagecast.runtime.text.chat_types import Message

_NONCE = secrets.randbits(96)
_MARKER = re.compile(rf"\[{_NONCE}\.(\d+)\]")


def marker(index: int) -> str:
    """Stands for the conversation's image of this index. No template's filter changes it."""
    return f"[{_NONCE}.{index}]"


def image_in(part: object) -> Any:
    """The image in a message's part, in OpenAI's form or in transformers'. None for any other part."""
    match part:
        case {"type": "image_url", "image_url": {"url": image}} | {"type": "image_url", "image_url": image}:
            return image
        case {"type": "image", "image": image} | {"type": "image", "url": image}:
            return image
        case {"type": "image", "path": image}:
            return image
    return None


def given_image(image: object, where: str) -> GivenImage:
    """This opens no path and fetches no URL, whoever calls it."""
    if isinstance(image, bytes | Image.Image) or (isinstance(image, str) and is_data_url(image)):
        return GivenImage(image, where)
    raise RequestError(f"{where} must be a data URL, a path, a file's bytes or a Pillow image.")


class ChatImages:
    """One chat's images. Call `as_parts` on the messages, and then `expand` on what the template renders."""

    def __init__(self, pages: Sequence[Sequence[TiledImage]], markup: ImageMarkup) -> None:
        self._pages, self._markup = pages, markup
        self._in_parts: list[TiledImage] = []
        self.tiles: list[Pixels] = []
        """In the prompt's order, once it is expanded."""

    def as_parts(self, messages: Sequence[Message]) -> list[Message]:
        return [
            message | {"content": self._parts(message["content"])}
            if message["role"] == "user" and _MARKER.search(message["content"])
            else message
            for message in messages
        ]

    def expand(self, rendered: str) -> str:
        """The prompt with each image's own text. A placeholder that a message spells out is escaped here."""
        placeholder, (before, after) = self._markup.placeholder, self._markup.around
        placeholders, given = rendered.count(placeholder), sum(map(len, self._pages))
        shown = placeholders + sum(len(self._pages[int(index)]) for index in _MARKER.findall(rendered))
        if shown != given or placeholders != len(self._in_parts):
            raise RequestError(
                f"The model's chat template shows {shown} of the {given} images. Give them as the user."
            )
        in_parts = iter(self._in_parts)

        def text_of(found: re.Match[str]) -> str:
            if found[1] is None:
                return self._show(next(in_parts))
            return "".join(before + self._show(page) + after for page in self._pages[int(found[1])])

        return re.sub(f"{_MARKER.pattern}|{re.escape(placeholder)}", text_of, rendered)

    def _parts(self, text: str) -> list[Mapping[str, Any]]:
        parts: list[Mapping[str, Any]] = []
        for place, piece in enumerate(_MARKER.split(text)):
            if place % 2:
                self._in_parts += (pages := self._pages[int(piece)])
                parts += [{"type": "image"}] * len(pages)
            elif piece:
                parts.append({"type": "text", "text": piece})
        return parts

    def _show(self, image: TiledImage) -> str:
        self.tiles += image.tiles
        return image.text
