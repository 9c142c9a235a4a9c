"""A prompt's images as the scheduler sees them: tiles, and what they add to each chunk of tokens."""

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from pagecast.manifests.errors import RequestError
from pagecast.manifests.schema import Vision
from pagecast.runtime.core.batch import Floats, ImageInputs, Integers

Pixels = NDArray[np.uint8]
"""[height, width, RGB]."""


@dataclass(frozen=True, eq=False)
class Tile:
    """What the vision encoder takes at once: a whole image, or a square of one."""

    pixels: Pixels
    digest: bytes
    """A SHA-256 of the pixels and their shape."""
    positions: Integers
    """Where in the prompt each row of its features goes, in ascending order."""

    @classmethod
    def of(cls, pixels: Pixels, positions: Integers) -> Self:
        digest = hashlib.sha256(repr(pixels.shape).encode())
        digest.update(np.ascontiguousarray(pixels).data)
        return cls(pixels, digest.digest(), positions)

    @property
    def start(self) -> int:
        return int(self.positions[0])

    @property
    def stop(self) -> int:
        return int(self.positions[-1]) + 1


def place_tiles(prompt: Sequence[int], tiles: Sequence[Pixels], vision: Vision) -> tuple[Tile, ...]:
    """Give each tile in turn its share of the prompt's image tokens."""
    positions = np.flatnonzero(np.array(prompt) == vision.token_id)
    ends = np.cumsum([tile[..., 0].size // vision.preprocessing.token_size**2 for tile in tiles])
    if len(positions) != ends[-1]:
        raise RequestError(
            f"The images need {ends[-1]:,} image tokens, but the prompt has {len(positions):,}. "
            "Use the chat template and the tokenizer that came with the model."
        )
    return tuple(map(Tile.of, tiles, np.split(positions, ends[:-1])))


class PromptImages:
    """One sequence's tiles, with the features of those that it is about to compute."""

    def __init__(self, tiles: Sequence[Tile], vision: Vision) -> None:
        self.tiles, self._vision = tiles, vision
        self.features: dict[Tile, Floats] = {}
        self._starts, self._stops = [tile.start for tile in tiles], [tile.stop for tile in tiles]
        self._rope_offsets = _rope_offsets(tiles, vision) if vision.position_axes else None

    def digests(self, start: int, stop: int) -> bytes:
        """Those of the tiles among these tokens, for a block's hash."""
        return b"".join(tile.digest for tile in self._among(start, stop))

    def unencoded(self, start: int) -> list[Tile]:
        """The tiles that the tokens from `start` on need, and that have no features."""
        return [tile for tile in self.tiles[bisect_right(self._stops, start) :] if tile not in self.features]

    def unsplittable(self, position: int) -> range:
        """The tokens around `position` that attend to each other, if a cut before it would part them."""
        tiles = self._among(position, position) if self._vision.is_bidirectional else ()
        return range(tiles[0].start, tiles[0].stop) if tiles else range(0)

    def positions(self, start: int, stop: int) -> ImageInputs | None:
        """What the images add to these tokens' positions alone, if they add anything."""
        if self._rope_offsets is None:
            return None
        inputs = ImageInputs.blank(stop - start)
        inputs.rope_offsets[:] = self._rope_offsets.take(np.arange(start, stop), 0, mode="clip")
        return inputs

    def take_inputs(self, start: int, stop: int) -> ImageInputs | None:
        """What the images add to these tokens. The features of tiles that end among them are let go."""
        tiles = self._among(start, stop)
        if not (inputs := self.positions(start, stop)):
            if not tiles:
                return None
            inputs = ImageInputs.blank(stop - start)
        for tile in tiles:
            features = self.features.pop(tile) if tile.stop <= stop else self.features[tile]
            wanted = slice(*np.searchsorted(tile.positions, [start, stop]))
            rows = tile.positions[wanted] - start
            inputs.features.append(features[wanted])
            inputs.has_features[rows] = True
            if self._vision.is_bidirectional:
                inputs.lookahead[rows] = tile.stop - 1 - tile.positions[wanted]
        return inputs

    def _among(self, start: int, stop: int) -> Sequence[Tile]:
        return self.tiles[bisect_right(self._stops, start) : bisect_left(self._starts, stop)]


def _rope_offsets(tiles: Sequence[Tile], vision: Vision) -> Integers:
    """[tokens, 3]: each token's position in time, rows and columns, less its index in the prompt.

    An image counts as many positions as its longer side has tokens. The last row holds for all later tokens.
    """
    offsets, shift = np.zeros((tiles[-1].stop + 1, 3), np.int64), 0
    for tile in tiles:
        rows, columns = (side // vision.preprocessing.token_size for side in tile.pixels.shape[:2])
        places = np.indices((1, rows, columns)).reshape(3, -1).T
        offsets[tile.positions] = tile.start + shift + places - tile.positions[:, None]
        shift += max(rows, columns) - len(tile.positions)
        offsets[tile.stop :] = shift
    return offsets
