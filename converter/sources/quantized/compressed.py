"""The matrices of a compressed-tensors checkpoint.

The library unpacks them. Its dequantiser takes only whole tensors, rounds to the type of the scales, and
does not read act-order, so the scales are applied here.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
import torch
from compressed_tensors.compressors import unpack_fp4_from_uint8, unpack_from_int32
from numpy.typing import NDArray

from pagecast.converter.architectures.parameters import Tensors
from pagecast.converter.checkpoints.quantization_config import config_groups
from pagecast.converter.sources.quantized import scaled
from pagecast.converter.sources.quantized.matrix import Positions, QuantizedMatrix, mxfp4_parts

Shape = tuple[int, int]


def read_compressed(tensors: Tensors, config: Mapping[str, Any]) -> QuantizedMatrix:
    schemes = [group["weights"] for group in config_groups(config)]
    blocks: list[scaled.Block] = [
        scheme.get("block_structure") or (1, scheme.get("group_size")) for scheme in schemes
    ]
    stored = tensors.pop("weight_packed" if "weight_packed" in tensors else "weight")
    stored_scales = tensors.pop("weight_scale")
    shape, values, bits = _values(stored, tensors.pop("weight_shape", None))
    scales, width = _scales(stored_scales, tensors.pop("weight_global_scale", None), shape, blocks)
    zero_points = None
    if (zeros := tensors.pop("weight_zero_point", None)) is not None:
        zero_points = _zero_points(zeros, stored_scales.shape, bits, shape, blocks)
    elif all(scheme.get("symmetric") is False for scheme in schemes):
        raise scaled.MalformedMatrix("it is asymmetric, and has no weight_zero_point")
    groups = tensors.pop("weight_g_idx", None)
    groups = None if groups is None or (groups == -1).all() else groups  # -1 is the library's unset
    if groups is None and all(scheme.get("actorder") in ("group", True) for scheme in schemes):
        raise scaled.MalformedMatrix("its config has actorder by group, and it has no weight_g_idx")
    matrix = scaled.AffineMatrix(shape, values, scales, width, bits, zero_points, groups).matrix()
    if stored.dtype == stored_scales.dtype == torch.uint8 and width == 32 and not zero_points:
        parts = partial(mxfp4_parts, stored.numpy(), stored_scales.numpy())
        return QuantizedMatrix(shape, matrix.dequantise, ("mxfp4", 32), parts)
    return matrix


def _values(stored: torch.Tensor, stated: torch.Tensor | None) -> tuple[Shape, scaled.Reader, int | None]:
    """The matrix's shape, the reader of its values, and their width if they are integers."""
    if stored.ndim != 2 or not stored.numel():
        raise scaled.MalformedMatrix("its weight is not a matrix")
    rows, width = stored.shape
    if stored.dtype == torch.uint8:

        def fp4(which: Positions) -> NDArray[Any]:
            return np.asarray(unpack_fp4_from_uint8(stored[which], len(which), 2 * width, torch.float32))

        return (rows, 2 * width), fp4, None
    if stored.element_size() == 1:
        return (rows, width), partial(scaled.float_rows, stored), None if stored.is_floating_point() else 8
    if stored.dtype != torch.int32 or stated is None or stated.shape != (2,) or stated.min() < 1:
        raise scaled.MalformedMatrix("its weight is neither in 8 bits nor packed with a weight_shape")
    columns = int(stated[1])
    bits = 32 * width // columns
    if stated[0] != rows or not 1 <= bits <= 8 or -(-columns * bits // 32) != width:
        raise scaled.MalformedMatrix("its weight_packed does not fit its weight_shape")

    def integers(which: Positions) -> NDArray[Any]:
        return np.asarray(unpack_from_int32(stored[which], bits, torch.Size((len(which), columns))))

    return (rows, columns), integers, bits


def _scales(
    stored: torch.Tensor, divisor: torch.Tensor | None, shape: Shape, blocks: list[scaled.Block]
) -> tuple[scaled.Reader, int]:
    read, width = scaled.by_block(stored, shape, blocks)
    if stored.dtype == torch.uint8:  # the MX formats store exponents
        if divisor is not None:
            raise scaled.MalformedMatrix("its scales are exponents, which take no weight_global_scale")
        return lambda rows: np.exp2(read(rows) - 127), width
    if divisor is None and stored.element_size() == 1:
        raise scaled.MalformedMatrix("its scales are in FP8, and it has no weight_global_scale")
    if divisor is not None and divisor.numel() != 1:
        raise scaled.MalformedMatrix("its weight_global_scale is not one number")
    return read if divisor is None else lambda rows: read(rows) / float(divisor), width


def _zero_points(
    stored: torch.Tensor, grid: torch.Size, bits: int | None, shape: Shape, blocks: list[scaled.Block]
) -> scaled.Reader:
    if stored.shape == grid and stored.dtype != torch.int32:
        return scaled.by_block(stored, shape, blocks)[0]
    if not bits or stored.dtype != torch.int32 or stored.shape != (-(-shape[0] * bits // 32), *grid[1:]):
        raise scaled.MalformedMatrix("its weight_zero_point does not fit its weight_scale")
    return lambda rows: np.asarray(unpack_from_int32(stored, bits, grid, packed_dim=0))[rows]
