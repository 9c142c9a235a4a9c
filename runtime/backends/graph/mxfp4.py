"""MXFP4, in which 32 floats of 4 bits share a power of two: decoding it, and storing it as int8 instead."""

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.runtime.backends.graph.nodes import reroute
from pagecast.runtime.backends.graph.weights import Weight, build_weight, raw_bytes, raw_constant

_HALVES = np.array([0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12], np.int8)
"""Twice what each of the 16 codes stands for."""
_PAIRS = np.stack([np.tile(_HALVES, 16), _HALVES.repeat(16)], -1).view(np.int16)[:, 0]


def decode(
    packed: NDArray[np.uint8], exponents: NDArray[np.uint8]
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """The same numbers as whole ones, two for each byte, and the scales that go with them."""
    return _PAIRS[packed].view(np.int8), np.ldexp(np.float32(0.5), exponents.astype(np.int32) - 127)


def widen_to_int8(weights: list[Weight]) -> None:
    """Rewrite in place, at twice the size. The plugin would expand a stack of MXFP4 eightfold, to f32."""
    for weight in weights:
        if weight.format == "mxfp4" and weight.scales is not None:
            values, scales = decode(raw_bytes(weight.values), raw_bytes(weight.scales))
            wide = build_weight(
                weight.describe().name,
                raw_constant(values, list(weight.values.shape), ov.Type.i8),
                raw_constant(scales.astype(np.float16), list(weight.scales.shape), ov.Type.f16),
                None,
                is_stack=bool(weight.experts),
            )
            reroute(weight.dequantised.output(0), wide.dequantised.output(0))
