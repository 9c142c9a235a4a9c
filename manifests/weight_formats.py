"""The one table of the ways that a weight matrix can be stored."""

from dataclasses import dataclass
from typing import Literal

WeightFormat = Literal["int8", "int4", "fp16"]
"""What a conversion can be asked for."""
StoredFormat = Literal[WeightFormat, "mxfp4", "lut3", "lut4", "lut5", "lut6"]
"""What a matrix can be stored in. MXFP4 is only ever kept from a source that has it."""
VISION_MLP_MULTIPLE = 64
"""A vision encoder's MLPs are padded with zeros to a multiple of this, since SigLIP's width fits no group."""


@dataclass(frozen=True)
class Encoding:
    """How a format stores a matrix. A quantised format has a scale for each group of a row's columns."""

    bits: int
    element_type: str
    """OpenVINO's name for the type of the values, and of their zero points."""
    bytes_per_weight: float
    """An upper bound over a whole artifact, for the converter's check of free disk space."""
    has_zero_points: bool = False
    group_sizes: tuple[int, ...] = ()
    """Largest first, and none for a float format. The native kernels take the same groups."""
    nncf_mode: str | None = None
    scale_type: str = "f16"
    codebook: tuple[int, ...] = ()
    """The value of each code, if the values are codes. Each row then has an f16 scale too."""

    @property
    def is_widened(self) -> bool:
        """Whether it is converted to int8 at load, where OpenVINO's stock ops multiply by it."""
        return self.scale_type != "f16"

    @property
    def has_scales(self) -> bool:
        return bool(self.group_sizes)

    def group_for(self, columns: int) -> int | None:
        """The largest group size that divides this many columns, if one does."""
        return next((size for size in self.group_sizes if columns % size == 0), None)

    def size(self, rows: int, columns: int, group_size: int | None) -> int:
        """A matrix's bytes, with scales and zero points. With no `group_size`, a row is one group."""
        groups = columns // (group_size or columns) * self.has_scales
        group_bits = (16 if self.scale_type == "f16" else 8) + self.bits * self.has_zero_points
        return rows * (columns * self.bits + groups * group_bits + 16 * bool(self.codebook)) // 8


def _codebook(entries: str) -> Encoding:
    """The entries are fitted to Gaussian groups whose largest weight has been turned negative."""
    codebook = tuple(map(int, entries.split()))
    assert min(codebook) >= -127 and max(codebook) <= 111, "the kernels' 16-bit sums count on that"
    bits = len(codebook).bit_length() - 1
    return Encoding(bits, "u8", (bits + 0.5) / 8, group_sizes=(64, 32), scale_type="i8", codebook=codebook)


ENCODINGS: dict[StoredFormat, Encoding] = {
    "int8": Encoding(8, "i8", 1.1, group_sizes=(64, 32), nncf_mode="int8_sym"),
    "int4": Encoding(4, "u4", 0.7, has_zero_points=True, group_sizes=(64, 32), nncf_mode="int4_asym"),
    "fp16": Encoding(16, "f16", 2.05),
    "mxfp4": Encoding(4, "f4e2m1", 0.6, group_sizes=(32,), scale_type="f8e8m0"),
    "lut3": _codebook("-127 -77 -45 -18 7 32 61 100"),
    "lut4": _codebook("-127 -97 -76 -60 -46 -33 -21 -9 2 14 26 38 51 67 85 109"),
    "lut5": _codebook(
        "-127 -113 -100 -88 -78 -69 -60 -52 -45 -38 -32 -26 -21 -15 -10 -6 "
        "-1 4 9 14 19 25 30 36 43 50 58 66 75 85 97 109"
    ),
    "lut6": _codebook(
        "-127 -121 -115 -109 -103 -98 -93 -88 -83 -79 -74 -70 -66 -62 -58 -54 "
        "-50 -47 -44 -40 -37 -34 -31 -28 -25 -22 -19 -16 -13 -10 -8 -5 "
        "-2 1 3 6 9 11 14 17 20 23 26 29 32 35 38 41 45 48 52 56 59 63 67 71 76 80 85 90 95 100 105 111"
    ),
}
