"""The manifest's record of how an image becomes tiles of pixels, and how those stand in a prompt."""

from typing import Annotated, Literal

from pydantic import Field

from pagecast.manifests.records import Record

_Pixels = Annotated[int, Field(gt=0, le=2**14)]
_Tokens = Annotated[int, Field(gt=0, le=2**16)]
_Tiles = Annotated[int, Field(gt=0, le=2**8)]
_Deviation = Annotated[float, Field(gt=0)]


class FixedTiling(Record):
    """One square tile, whatever the image's shape, as in Gemma 3."""

    kind: Literal["fixed"] = "fixed"
    tile_size: _Pixels


class GridTiling(Record):
    """Square tiles of the image at a set length, and then all of it in one more, as in Idefics3."""

    kind: Literal["grid"] = "grid"
    longest_edge: _Pixels
    tile_size: _Pixels
    splits: bool = Field(description="If not, there is only the last tile.")


class EdgeTiling(Record):
    """One tile of the image's own size, unless an edge is too long, as in Pixtral."""

    kind: Literal["edge"] = "edge"
    longest_edge: _Pixels


class AreaTiling(Record):
    """One tile of the image's own size, unless its area is out of range, as in Qwen."""

    kind: Literal["area"] = "area"
    min_pixels: Annotated[int, Field(gt=0, le=2**26)]
    max_pixels: Annotated[int, Field(gt=0, le=2**26)]


class BudgetTiling(Record):
    """One tile of the image's shape, as large as a number of tokens allows, as in Gemma 4."""

    kind: Literal["budget"] = "budget"
    max_tokens: _Tokens


class AdaptiveTiling(Record):
    """A small image is one tile. A large one is the grid of square tiles nearest its shape, as in LFM2-VL."""

    kind: Literal["adaptive"] = "adaptive"
    whole: AreaTiling = Field(description="For a small image, and for a large one's thumbnail.")
    tolerance: float = Field(gt=0, description="An image is large above so many times `whole.max_pixels`.")
    tile_size: _Pixels
    min_tiles: _Tiles
    max_tiles: _Tiles
    has_thumbnail: bool


Tiling = FixedTiling | GridTiling | EdgeTiling | AreaTiling | BudgetTiling | AdaptiveTiling


class ImageMarkup(Record):
    """The texts that stand for an image in a prompt. A grid's tiles come before the whole image."""

    placeholder: str = Field(min_length=1, description="What the chat template writes for an image.")
    around: tuple[str, str] = Field(
        default=("", ""), description="What the template writes before and after the placeholder."
    )
    token: str = Field(min_length=1, description="The control token that takes one row of features.")
    start: str = ""
    before_tile: str = Field(default="", description="In a grid. {row} and {column} are counted from 1.")
    after_grid_row: str = ""
    after_grid: str = Field(default="", description="Between a grid and the whole image, if both are there.")
    before_whole: str = ""
    between_token_rows: str = ""
    end: str = ""


class Preprocessing(Record):
    """All that transformers' processor does to an image."""

    tiling: Tiling = Field(discriminator="kind")
    resample: Literal["nearest", "lanczos", "bilinear", "bicubic", "box", "hamming"]
    rescale: float = Field(description="The encoder reads (byte * rescale - mean) / std, by channel.")
    mean: tuple[float, float, float]
    std: tuple[_Deviation, _Deviation, _Deviation]
    patch_size: Annotated[int, Field(gt=0, le=64)] = Field(description="The pixels along a patch's side.")
    merge_size: Annotated[int, Field(gt=0, le=16)] = Field(description="The patches along a token's side.")
    markup: ImageMarkup

    @property
    def token_size(self) -> int:
        """The pixels along a token's side."""
        return self.patch_size * self.merge_size
