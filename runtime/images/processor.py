"""From a conversation's images to their tiles, and to the text that stands for each in the prompt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np
from PIL import Image

from pagecast.manifests.errors import ContextLengthError, RequestError
from pagecast.manifests.preprocessing import Preprocessing
from pagecast.runtime.core.images import Pixels
from pagecast.runtime.images import decoding
from pagecast.runtime.images.tiling import Layout, Size, lay_out
from pagecast.runtime.sandbox.budget import Budget
from pagecast.runtime.sandbox.client import Sandbox

_DECODING = Budget("Decoding the images", "Send fewer or smaller ones.", seconds=60, megabytes=4000)
_Scaled = dict[tuple[Size, ...], Image.Image]
"""An image, by the sizes that it has been scaled to in turn."""


@dataclass(frozen=True)
class GivenImage:
    """An image as a message has it."""

    content: str | bytes | Image.Image
    """A data URL, a file's bytes, or an image that the caller has opened."""
    where: str
    """What errors call it."""


@dataclass(frozen=True)
class TiledImage:
    """One image, or one page of a TIFF, ready for the encoder."""

    text: str
    """What takes the place of the template's placeholder. It has the image token for each row of features."""
    tiles: list[Pixels]


class ImageProcessor:
    """Does what transformers' processor does, with the files decoded in a sandbox worker."""

    def __init__(self, settings: Preprocessing) -> None:
        self.settings = settings
        self._sandbox = Sandbox(partial(_Tiler, settings))

    def process(self, images: Sequence[GivenImage], max_tokens: int) -> list[list[TiledImage]]:
        """Each image's pages. Nothing is decoded if their headers show that they pass a limit."""
        return self._sandbox.call(_DECODING, _Tiler.process, images, max_tokens)


class _Tiler:
    def __init__(self, settings: Preprocessing) -> None:
        self._settings, self._resample = settings, Image.Resampling[settings.resample.upper()]

    def process(self, images: Sequence[GivenImage], max_tokens: int) -> list[list[TiledImage]]:
        files = list(map(_without_url, images))
        self._check_headers(files, max_tokens)
        return [[self._tile(page, file.where) for page in _pages(file)] for file in files]

    def _check_headers(self, files: Sequence[GivenImage], max_tokens: int) -> None:
        count = pixels = tokens = 0
        for file in files:
            for page in _pages(file):
                decoding.check_pixels(page, file.where)
                count, pixels = count + 1, pixels + page.width * page.height
                if count > decoding.MAX_IMAGES or pixels > decoding.MAX_TOTAL_PIXELS:
                    raise RequestError(
                        f"A conversation may have {decoding.MAX_IMAGES} images or pages, of "
                        f"{decoding.MAX_TOTAL_PIXELS:,} pixels in all, and {file.where} passes that. "
                        "Send fewer at a time."
                    )
                tokens += lay_out(Size(*page.size), self._settings).area // self._settings.token_size**2
        if tokens > max_tokens:
            raise ContextLengthError(
                f"The images alone take {tokens:,} tokens, and the prompt may have {max_tokens:,}. "
                "Send fewer images or pages at a time, or smaller ones."
            )

    def _tile(self, page: Image.Image, where: str) -> TiledImage:
        with decoding.reading(where):
            scaled: _Scaled = {(): decoding.as_displayed(page)}
        layout, tiles = lay_out(Size(*scaled[()].size), self._settings), []
        if layout.grid:
            pixels, side = np.asarray(self._scale(layout.grid, scaled)), layout.tile_size
            corners = product(range(0, pixels.shape[0], side), range(0, pixels.shape[1], side))
            tiles += [pixels[top : top + side, left : left + side].copy() for top, left in corners]
        if layout.whole:
            tiles.append(np.asarray(self._scale(layout.whole, scaled)))
        return TiledImage("".join(self._texts(layout)), tiles)

    def _scale(self, sizes: tuple[Size, ...], scaled: _Scaled) -> Image.Image:
        if sizes not in scaled:
            scaled[sizes] = self._scale(sizes[:-1], scaled).resize(sizes[-1], self._resample)
        return scaled[sizes]

    def _texts(self, layout: Layout) -> Iterator[str]:
        markup, side = self._settings.markup, layout.tile_size
        yield markup.start
        if layout.grid:
            columns, rows = (length // side for length in layout.grid[-1])
            for row in range(1, rows + 1):
                for column in range(1, columns + 1):
                    yield markup.before_tile.replace("{row}", str(row)).replace("{column}", str(column))
                    yield self._tokens(Size(side, side))
                yield markup.after_grid_row
        if layout.whole:
            yield (markup.after_grid if layout.grid else "") + markup.before_whole
            yield self._tokens(layout.whole[-1])
        yield markup.end

    def _tokens(self, tile: Size) -> str:
        markup = self._settings.markup
        columns, rows = (length // self._settings.token_size for length in tile)
        return markup.between_token_rows.join([markup.token * columns] * rows)


def _without_url(image: GivenImage) -> GivenImage:
    if isinstance(image.content, str):
        return GivenImage(decoding.read_data_url(image.content, image.where), image.where)
    return image


def _pages(file: GivenImage) -> Iterator[Image.Image]:
    assert not isinstance(file.content, str)
    if isinstance(file.content, bytes):
        return decoding.open_pages(file.content, file.where)
    return iter([file.content])
