"""The sizes to which each family scales an image, and the tiles that it cuts from it.

Every rounding here is that of the family's processor in transformers, which each conversion compares it with.
Where that fails on a very thin image, the image is stretched to be one token thick.
"""

import math
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from pagecast.manifests.preprocessing import (
    AdaptiveTiling,
    AreaTiling,
    BudgetTiling,
    EdgeTiling,
    FixedTiling,
    GridTiling,
    Preprocessing,
)
from pagecast.manifests.schema import Vision

_GRID_MAX_EDGE = 4096
_MAX_EXACT_RATIO = 200
"""Of an image's edges. A thinner one, which Qwen's processor refuses, is shortened to bound its tokens."""


class Size(NamedTuple):
    """In Pillow's order."""

    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height

    def rounded_up(self, multiple: int) -> "Size":
        return Size(*(max(1, math.ceil(side / multiple)) * multiple for side in self))

    def with_long_edge(self, length: int) -> "Size":
        """The same shape, with the short edge rounded down."""
        ratio = self.width / self.height
        return Size(length, int(length / ratio)) if ratio >= 1 else Size(int(length * ratio), length)


@dataclass(frozen=True)
class Layout:
    """An image's tiles. `whole` and `grid` list the sizes that it is scaled to, one after the other."""

    whole: tuple[Size, ...]
    """For the tile that shows all of the image. Empty if there is none."""
    grid: tuple[Size, ...] = ()
    """For the image that is cut into squares of `tile_size`. Empty if it is not cut."""
    tile_size: int = 0

    @property
    def area(self) -> int:
        """Of all the tiles, in pixels."""
        return sum(sizes[-1].area for sizes in (self.whole, self.grid) if sizes)


def lay_out(size: Size, settings: Preprocessing) -> Layout:
    """The tiles of an image of this size."""
    match settings.tiling:
        case FixedTiling(tile_size=side):
            return Layout((Size(side, side),))
        case GridTiling() as tiling:
            return _grid(size, tiling)
        case EdgeTiling(longest_edge=limit):
            ratio = max(1, max(size) / limit)
            return Layout((Size(*(int(side / ratio) for side in size)).rounded_up(settings.token_size),))
        case AreaTiling() as tiling:
            return Layout((_within_area(size, tiling, settings.token_size, min_side=0),))
        case BudgetTiling(max_tokens=limit):
            return Layout((_filling(size, limit, settings.token_size),))
        case AdaptiveTiling() as tiling:
            return _adaptive(size, tiling, settings)


def max_tile_tokens(settings: Preprocessing) -> int:
    """No tile has more tokens than this."""
    unit = settings.token_size
    match settings.tiling:
        case FixedTiling(tile_size=side) | GridTiling(tile_size=side) | EdgeTiling(longest_edge=side):
            return math.ceil(side / unit) ** 2
        case AreaTiling() as tiling:
            return _max_area_tokens(tiling, unit)
        case BudgetTiling(max_tokens=limit):
            return limit
        case AdaptiveTiling() as tiling:
            return max(_max_area_tokens(tiling.whole, unit), math.ceil(tiling.tile_size / unit) ** 2)


def max_unsplittable(vision: Vision | None) -> int:
    """The most tokens that must be computed in one chunk, because they attend to each other."""
    return max_tile_tokens(vision.preprocessing) if vision and vision.is_bidirectional else 0


def _grid(size: Size, tiling: GridTiling) -> Layout:
    side, scaled = tiling.tile_size, size.with_long_edge(tiling.longest_edge)
    if size.width >= size.height:
        scaled = scaled._replace(height=scaled.height + scaled.height % 2)
    else:
        scaled = scaled._replace(width=scaled.width + scaled.width % 2)
    scaled = scaled.rounded_up(1)
    if max(scaled) > _GRID_MAX_EDGE:
        scaled = scaled.with_long_edge(_GRID_MAX_EDGE).rounded_up(1)
    if not tiling.splits:
        return Layout((scaled, Size(side, side)))
    grid = scaled, scaled.with_long_edge(max(scaled.rounded_up(side))).rounded_up(side)
    return Layout((*grid, Size(side, side)), grid, side) if max(grid[-1]) > side else Layout(grid)


def _within_area(size: Size, tiling: AreaTiling, unit: int, min_side: int) -> Size:
    """The nearest multiples of `unit`, after any scaling into the range of areas."""
    sides = [max(min_side, round(side / unit) * unit) for side in size]
    if math.prod(sides) > tiling.max_pixels:
        factor = math.sqrt(size.area / tiling.max_pixels)
        sides = [max(1, math.floor(side / factor / unit)) * unit for side in size]
    elif math.prod(sides) < tiling.min_pixels:
        factor = math.sqrt(tiling.min_pixels / size.area)
        sides = [math.ceil(side * factor / unit) * unit for side in size]
    longest = max(_MAX_EXACT_RATIO + 1, tiling.max_pixels // unit**2) * unit
    return Size(*(min(side, longest) for side in sides))


def _max_area_tokens(tiling: AreaTiling, unit: int) -> int:
    """A small image has both its sides rounded up, which can double its area."""
    return max(
        _MAX_EXACT_RATIO + 1, tiling.max_pixels // unit**2, 2 * math.ceil(tiling.min_pixels / unit**2) + 2
    )


def _filling(size: Size, max_tokens: int, unit: int) -> Size:
    factor = math.sqrt(max_tokens * unit**2 / size.area)
    counts = [math.floor(factor * side / unit) for side in size]
    if not all(counts):
        length = min(max(size) // min(size), max_tokens)
        counts = [length, 1] if size.width > size.height else [1, length]
    return Size(*(count * unit for count in counts))


def _adaptive(size: Size, tiling: AdaptiveTiling, settings: Preprocessing) -> Layout:
    unit = settings.token_size
    whole = (_within_area(size, tiling.whole, unit, min_side=unit),)
    area = math.prod(max(settings.patch_size, round(side / unit) * unit) for side in size)
    if tiling.max_tiles == 1 or area <= tiling.whole.max_pixels * tiling.tolerance:
        return Layout(whole)
    counts = _nearest_grid(size, tiling)
    grid = Size(*(count * tiling.tile_size for count in counts))
    return Layout(whole if tiling.has_thumbnail else (), (grid,), tiling.tile_size)


def _nearest_grid(size: Size, tiling: AdaptiveTiling) -> Size:
    """Columns and rows. Of equally near ones, it is the largest that the image would fill by half."""
    counts = (Size(*pair) for pair in product(range(1, tiling.max_tiles + 1), repeat=2))
    grids = [grid for grid in counts if tiling.min_tiles <= grid.area <= tiling.max_tiles]

    def distance(grid: Size) -> float:
        return abs(size.width / size.height - grid.width / grid.height)

    least = min(map(distance, grids))
    nearest = sorted((grid for grid in grids if distance(grid) == least), key=lambda grid: grid.area)
    filled = [grid for grid in nearest if 2 * size.area > grid.area * tiling.tile_size**2]
    return filled[-1] if filled else nearest[0]
