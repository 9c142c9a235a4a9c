"""One wide matmul in place of q, k and v, and of gate and up: fewer passes over the input and fewer joins."""

from itertools import pairwise

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.runtime.graph.nodes import reroute
from pagecast.runtime.graph.weights.matrices import (
    Weight,
    build_weight,
    raw_bytes,
    raw_constant,
    sibling_groups,
)


def merge_projections(weights: list[Weight]) -> None:
    for group in sibling_groups(weights):
        if len(group) > 1:
            _merge(sorted(group, key=lambda weight: raw_bytes(weight.values).ctypes.data))


def _merge(group: list[Weight]) -> None:
    parts = [_stack(list(alike)) for alike in zip(*(weight.parts for weight in group), strict=True)]
    values, scales, zero_points = (*parts, None, None)[:3]
    merged = build_weight("+".join(weight.name for weight in group), values, scales, zero_points)
    matmuls = [weight.matmuls[0] for weight in group]
    product = ops.matmul(matmuls[0].input_value(0), merged.dequantised, transpose_a=False, transpose_b=True)
    split = ops.variadic_split(product, -1, [weight.rows for weight in group])
    for matmul, share in zip(matmuls, split.outputs(), strict=True):
        reroute(matmul.output(0), share)


def _stack(constants: list[ov.Node]) -> ov.Node:
    pieces = [raw_bytes(constant) for constant in constants]
    # The converter stores siblings back to back, so the stack is usually a view of the mapped file.
    adjacent = all(a.ctypes.data + a.size == b.ctypes.data for a, b in pairwise(pieces))
    if adjacent:
        data = np.lib.stride_tricks.as_strided(pieces[0], shape=(sum(piece.size for piece in pieces),))
    else:
        data = np.concatenate(pieces)
    shapes = [list(constant.output(0).get_shape()) for constant in constants]
    shape = [sum(shape[0] for shape in shapes), *shapes[0][1:]]
    return raw_constant(data, shape, constants[0].get_element_type(), copy=not adjacent)
