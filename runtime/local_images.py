"""The images that only a Python program may give: paths, and images that Pillow has opened."""

import os
import re
from collections.abc import Mapping
from typing import Any

from PIL import Image

from pagecast.manifests.errors import RequestError
from pagecast.manifests.paths import user_path
from pagecast.runtime.images import decoding
from pagecast.runtime.text.chat.image_parts import image_in


def with_local_images(messages: Any) -> Any:
    """The messages with each path read, and each Pillow image loaded. What is malformed stays as it is."""
    if not isinstance(messages, list | tuple):
        return messages
    return [
        {**message, "content": list(map(_loaded_part, message["content"]))}
        if isinstance(message, Mapping) and isinstance(message.get("content"), list | tuple)
        else message
        for message in messages
    ]


def read_image_file(location: str | os.PathLike[str]) -> bytes:
    if re.match(r"[a-z][a-z0-9+.-]+://", str(location), re.IGNORECASE):
        raise RequestError(f"pagecast fetches no URL. Download {location!s:.200}, and give its path.")
    try:
        with user_path(location).open("rb") as file:
            data = file.read(decoding.MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise RequestError(f"The image {location!s:.200} cannot be read: {reason}. Check its path.") from None
    decoding.check_file_size(len(data), f"The image {location}")
    return data


def _loaded_part(part: object) -> object:
    image = image_in(part)
    if isinstance(image, Image.Image):
        with decoding.reading("A Pillow image"):
            image = image.copy()  # a file's own class would not survive the way to the worker
    elif isinstance(image, os.PathLike) or (isinstance(image, str) and not decoding.is_data_url(image)):
        image = read_image_file(image)
    return part if image is None else {"type": "image", "image": image}
