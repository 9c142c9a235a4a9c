"""The one table of the ways that a weight matrix can be stored."""

import math
from dataclasses import dataclass
from typing import Literal

WeightFormat = Literal["int8", "int4", "fp16"]
"""What a conversion can be asked for."""
StoredFormat = Literal[WeightFormat, "mxfp4", "vq2", "vq2.5", "lut3", "lut4", "lut5", "lut6"]
"""What a matrix can be stored in. MXFP4 is only ever kept from a source that has it."""
VISION_MLP_MULTIPLE = 64
"""A vision encoder's MLPs are padded with zeros to a multiple of this, since SigLIP's width fits no group."""


@dataclass(frozen=True)
class Encoding:
    """How a format stores a matrix. A quantised format has a scale for each group of a row's columns."""

    bits: float
    """For each weight, without the scales."""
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
    weights_per_code: int = 1
    """With two, `codebook` has each code's first weight, and then each code's second."""

    @property
    def code_bits(self) -> int:
        return int(self.bits * self.weights_per_code)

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
        return int(rows * (columns * self.bits + groups * group_bits + 16 * bool(self.codebook))) // 8


def _codebook(*weights: str) -> Encoding:
    """A format from what each code stands for: one weight or, in vector quantisation, two.

    The entries are fitted to Gaussian groups. They are lopsided, so that a scale's sign is a choice too.
    """
    codebook, count = tuple(int(entry) for entries in weights for entry in entries.split()), len(weights)
    assert min(codebook) >= -127 and max(codebook) <= 111, "the kernels' 16-bit sums count on that"
    bits = math.log2(len(codebook) / count) / count
    return Encoding(
        bits,
        "u8",
        (bits + 0.5) / 8,
        group_sizes=(64, 32),
        scale_type="i8",
        codebook=codebook,
        weights_per_code=count,
    )


ENCODINGS: dict[StoredFormat, Encoding] = {
    "int8": Encoding(8, "i8", 1.1, group_sizes=(64, 32), nncf_mode="int8_sym"),
    "int4": Encoding(4, "u4", 0.7, has_zero_points=True, group_sizes=(64, 32), nncf_mode="int4_asym"),
    "fp16": Encoding(16, "f16", 2.05),
    "mxfp4": Encoding(4, "f4e2m1", 0.6, group_sizes=(32,), scale_type="f8e8m0"),
    "vq2": _codebook(
        "-113 -81 -67 -52 -44 -26 -2 -1 1 2 29 45 49 71 83 111",
        "-35 28 96 -69 -13 38 -119 -47 0 87 38 -16 -71 94 25 -40",
    ),
    "vq2.5": _codebook(
        "-122 -105 -85 -72 -61 -56 -55 -44 -44 -36 -27 -14 -12 -12 -8 -5 "
        "-1 9 16 18 22 29 30 41 47 50 54 64 85 90 90 107",
        "3 -48 48 2 -33 -79 111 26 62 -7 -41 -75 46 14 87 -18 "
        "-125 -47 3 31 64 -21 -80 109 13 -47 48 -15 -82 21 78 -33",
    ),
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
