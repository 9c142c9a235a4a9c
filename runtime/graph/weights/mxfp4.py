"""Decoding MXFP4, in which 32 floats of 4 bits share a power of two."""

import numpy as np
from numpy.typing import NDArray

_HALVES = np.array([0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12], np.int8)
"""Twice what each of the 16 codes stands for."""
_PAIRS = np.stack([np.tile(_HALVES, 16), _HALVES.repeat(16)], -1).view(np.int16)[:, 0]


def decode(
    packed: NDArray[np.uint8], exponents: NDArray[np.uint8]
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """The same values as int8, two for each byte, and their f32 scales."""
    return _PAIRS[packed].view(np.int8), np.ldexp(np.float32(0.5), exponents.astype(np.int32) - 127)
