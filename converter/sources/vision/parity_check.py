"""Checking that the runtime makes the same tokens and pixels of an image as transformers' processor does."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from pagecast.converter.sources.tokenizer.files import TokenizerFiles
from pagecast.converter.sources.vision.model import VisionSource
from pagecast.converter.sources.vision.processor import RESTORE_PROCESSOR
from pagecast.manifests.errors import ConversionError, RequestError
from pagecast.runtime.core.images import Tile
from pagecast.runtime.text.chat.template import ChatTemplate
from pagecast.runtime.text.chat_types import Chat, Message
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer, parse_backend

SIZES = ((37, 23), (640, 480), (523, 1301), (2551, 1203))
"""Small and large, wide and tall, and mostly a multiple of nothing."""


def check_image_parity(
    source: VisionSource, files: TokenizerFiles, sizes: Sequence[tuple[int, int]] = SIZES
) -> None:
    """Raise ConversionError unless both agree on an image of each size, and on a chat with two."""
    assert files.templates.default
    tokenizer, tokens = Tokenizer(parse_backend(files.tokenizer_json)), files.tokens
    template = ChatTemplate(
        files.templates.default, tokenizer, tokens.special, tokens.stop_ids, vision=source.vision
    )
    noise = np.random.default_rng(0)
    images = [
        Image.fromarray(noise.integers(0, 256, (height, width, 3), np.uint8)) for width, height in sizes
    ]
    samples = {f"an image of {image.width} by {image.height}": [image, "What is it?"] for image in images}
    samples["two images"] = ["Compare ", images[0], " with ", images[1]]
    for what, parts in samples.items():
        if difference := _difference(source, template, question(*parts)):
            raise ConversionError(
                f"{source.name} would not see {what} as it does in transformers: {difference}. "
                f"{RESTORE_PROCESSOR}"
            )


def question(*parts: object) -> list[Message]:
    """A chat of one message, which has these texts and images."""
    content = [
        {"type": "text", "text": p} if isinstance(p, str) else {"type": "image", "image": p} for p in parts
    ]
    return [{"role": "user", "content": content}]


def _difference(source: VisionSource, template: ChatTemplate, messages: list[Message]) -> str | None:
    try:  # first, because transformers renders a template without bounds
        ours = template.plan(Chat(messages))
    except RequestError as refusal:
        return f"pagecast refuses it ({refusal})"
    inputs = source.inputs(messages)
    if ours.prompt != (theirs := inputs["input_ids"][0].tolist()):
        return f"its prompt differs, with {len(ours.prompt):,} tokens in pagecast and {len(theirs):,} there"
    if sum("image" in part for part in messages[0]["content"]) > 1:  # transformers pads their pixels
        return None
    tiles = [tile.numpy() for tile in source.family.tiles_in(inputs, source.config)]
    if [tile.pixels.shape for tile in ours.tiles] != [tile.shape for tile in tiles]:
        return "its tiles have other sizes"
    error = max(_error_in_levels(source, *pair) for pair in zip(ours.tiles, tiles, strict=True))
    return None if error <= source.family.pixel_tolerance else f"its pixels differ by {error:.3g} of 255"


def _error_in_levels(source: VisionSource, ours: Tile, theirs: np.typing.NDArray[np.float32]) -> float:
    settings = source.vision.preprocessing
    return float(np.abs((theirs * settings.std + settings.mean) / settings.rescale - ours.pixels).max())
