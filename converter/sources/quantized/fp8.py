"""FP8 matrices with a scale for the tensor, for each row, or for each block.

torch reads FP8 itself. transformers' code for these checkpoints cannot be imported without Triton, and
compressed-tensors' converter dequantises only whole tensors.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pagecast.converter.architectures.parameters import Tensors
from pagecast.converter.sources.quantized.matrix import QuantizedMatrix
from pagecast.converter.sources.quantized.scaled import AffineMatrix, MalformedMatrix, by_block, float_rows


def read_fp8(tensors: Tensors, config: Mapping[str, Any]) -> QuantizedMatrix:
    # Both are factors: the first is named as the inverse of what the weights were multiplied by.
    stored = tensors.pop("weight_scale_inv" if "weight_scale_inv" in tensors else "weight_scale")
    values, block = tensors.pop("weight"), config.get("weight_block_size")
    if values.ndim != 2 or values.element_size() != 1 or not values.is_floating_point():
        raise MalformedMatrix("its weight is not a matrix in FP8")
    if not stored.is_floating_point():
        raise MalformedMatrix("its scales are not floats")
    shape = (values.shape[0], values.shape[1])
    scales, width = by_block(stored, shape, [block] if block else [])
    return AffineMatrix(shape, partial(float_rows, values), scales, width).matrix()
