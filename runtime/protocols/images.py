"""What the protocols share for images: inline data, and content that holds more than text."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Discriminator, ValidationInfo

from pagecast.runtime.images.decoding import is_data_url
from pagecast.runtime.protocols.fields import Json, by_type
from pagecast.runtime.protocols.unsupported import reads_images, unreadable

INLINE_ONLY = (
    "the server takes only inline images. It never fetches a URL or opens a path, and it stores no files. "
    "Send the image's bytes in base64"
)

Part = str | Json
"""A text, or an image as a part of a `Chat`'s message."""
Content = str | list[Json]


def _require_vision(value: Any, info: ValidationInfo) -> Any:
    if value and not reads_images(info):
        raise ValueError(unreadable("image", info))
    return value


def _require_inline(url: str) -> str:
    if not is_data_url(url):
        raise ValueError(f"{INLINE_ONLY}, as data:image/png;base64,...")
    return url


needs_vision = BeforeValidator(_require_vision)
DataUrl = Annotated[str, AfterValidator(_require_inline)]


def text_or_image(text_type: str, image_type: str) -> Discriminator:
    """Picks between the parts tagged "text" and "image". The text refuses any other type."""
    return by_type(
        f"a part must be an object with a type, such as {text_type}",
        untyped=lambda _: "text",
        alias=lambda part: "image" if part["type"] == image_type else "text",
    )


def image_part(url: str) -> Json:
    return {"type": "image_url", "image_url": {"url": url}}


def base64_part(data: str) -> Json:
    """For a protocol that sends no URL. Some of its clients send one all the same."""
    return image_part(data if is_data_url(data) else f"data:;base64,{data}")


def content_of(parts: Iterable[Part]) -> Content:
    """A message's content: one text, unless it has images."""
    listed = list(parts)
    if len(texts := [part for part in listed if isinstance(part, str)]) == len(listed):
        return "\n".join(texts)
    return [{"type": "text", "text": part} if isinstance(part, str) else part for part in listed]
