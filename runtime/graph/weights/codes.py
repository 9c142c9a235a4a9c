"""The codebook formats, in which a weight is codebook[code] * group scale * row scale * 2^-14.

A group's bytes are its codes' low bits (four of each, or two of a 3-bit code), and then their high bits.
The first code is in a byte's lowest bits. Group scales are int8, and row scales f16.
A vector code stands for two weights, four columns apart, so that the kernels get each from one byte shuffle.
"""

from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from pagecast.manifests.weight_formats import Encoding
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import static_size

ROW_SCALE_UNIT = 2.0**-14
"""It keeps a row's scale near its largest weight, where f16 is precise."""
PAIR_DISTANCE = 4
"""The columns from a vector code's first weight to its second."""


def pack(codes: NDArray[np.uint8], bits: int) -> NDArray[np.uint8]:
    """Codes of a byte each, with a group along the last axis, as they are stored."""
    planes = []
    for shift, width in _planes(bits):
        fields = (codes >> shift & (1 << width) - 1).reshape(*codes.shape[:-1], -1, 8 // width)
        planes.append(sum(fields[..., i] << i * width for i in range(8 // width)))
    return np.concatenate(planes, axis=-1)


def encode(entries: NDArray[np.int8], encoding: Encoding) -> NDArray[np.uint8]:
    """The packed groups that `look_up` turns into these codebook entries. The last axis is a group."""
    count = encoding.weights_per_code
    codebook = np.array(encoding.codebook, np.int8).view(np.uint8).reshape(count, -1)
    code_of = np.zeros([256] * count, np.uint8)
    code_of[*codebook] = range(codebook.shape[1])
    runs = entries.view(np.uint8).reshape(-1, count, PAIR_DISTANCE).swapaxes(0, 1)
    return pack(code_of[*runs].reshape(*entries.shape[:-1], -1), encoding.code_bits)


def look_up(packed: NDArray[np.uint8], encoding: Encoding) -> NDArray[np.int8]:
    """The codebook entries of packed groups' codes, before any scale."""
    codes = sum(
        table.view(f"u{table.shape[1]}").take(packed[..., span]).view(np.uint8)
        for span, table in _unpacking(packed.shape[-1], encoding.code_bits)
    )
    if encoding.weights_per_code > 1:
        runs = np.reshape(codes, (-1, 1, PAIR_DISTANCE)) + _starts_in_codebook(encoding)
        codes = runs.reshape(*packed.shape[:-1], -1)
    return np.array(encoding.codebook, np.int8).take(codes)


def whole_scales(group_scales: NDArray[np.int8], row_scales: NDArray[Any]) -> Floats:
    scales: Floats = group_scales * (row_scales.astype(np.float32) * np.float32(ROW_SCALE_UNIT))
    return scales


def as_int8(
    packed: ov.Node, group_scales: ov.Node, row_scales: ov.Node, encoding: Encoding
) -> tuple[ov.Node, ov.Node]:
    """`look_up` and `whole_scales` in standard ops: int8 values, and their f16 scales."""
    axis, size = len(packed.get_output_partial_shape(0)) - 1, static_size(packed.output(0), -1) or 0
    planes = []
    for span, table in _unpacking(size, encoding.code_bits):
        plane = ops.convert(ops.slice(packed, [span.start], [span.stop], [1], [axis]), ov.Type.i32)
        planes.append(ops.reshape(ops.gather(table, plane, 0), [*[0] * axis, -1], special_zero=True))
    codes = ops.convert(ops.add(*planes) if len(planes) > 1 else planes[0], ov.Type.i32)
    if encoding.weights_per_code > 1:
        runs = ops.reshape(codes, [*[0] * axis, -1, 1, PAIR_DISTANCE], special_zero=True)
        both = ops.add(runs, _starts_in_codebook(encoding).astype(np.int32))
        codes = ops.reshape(both, [*[0] * axis, -1], special_zero=True)
    units = ops.multiply(ops.convert(row_scales, ov.Type.f32), np.float32(ROW_SCALE_UNIT))
    scales = ops.multiply(ops.convert(group_scales, ov.Type.f32), units)
    return ops.gather(np.array(encoding.codebook, np.int8), codes, 0), ops.convert(scales, ov.Type.f16)


def _starts_in_codebook(encoding: Encoding) -> NDArray[np.uint8]:
    """Where the codes' first weights start, and their second, as a column."""
    return np.array([[0], [1 << encoding.code_bits]], np.uint8)


def _planes(bits: int) -> list[tuple[int, int]]:
    """The first bit and the width of each part of a code."""
    low = 2 if bits < 4 else 4
    return [(0, low), (low, bits - low)] if bits > low else [(0, low)]


def _unpacking(group_bytes: int, bits: int) -> list[tuple[slice, NDArray[np.uint8]]]:
    """Each plane's bytes in a group, and what each value of such a byte adds to its codes."""
    every_byte, found = np.arange(256)[:, None], []
    for shift, width in _planes(bits):
        table = (every_byte >> np.arange(0, 8, width) & (1 << width) - 1) << shift
        span = slice(group_bytes * shift // bits, group_bytes * (shift + width) // bits)
        found.append((span, table.astype(np.uint8)))
    return found
