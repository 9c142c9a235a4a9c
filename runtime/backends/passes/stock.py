"""Rewrites for OpenVINO's stock kernels: block tables for sliding windows, and weights that stay compact."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.manifests.weight_formats import ENCODINGS
from pagecast.runtime.graph.nodes import drop_unread_inputs, named_input, reroute
from pagecast.runtime.graph.weights import codes, matrices, mxfp4

_TABLE_INPUTS = {names.PAST_LENS: 5, names.BLOCK_INDICES: 7, names.BLOCK_INDICES_BEGINS: 8}


def take_window_tables(model: ov.Model, attentions: Sequence[ov.Node]) -> None:
    """Give these ops separate block tables, which leave out the blocks before their window."""
    if attentions:
        for name, index in _TABLE_INPUTS.items():
            table = named_input(names.WINDOWED + name, [-1], ov.Type.i32)
            model.add_parameters([table])
            for node in attentions:
                node.input(index).replace_source_output(table.output(0))
    drop_unread_inputs(model)


def keep_compressed(widening: ov.Node) -> None:
    """Mark the Convert that widens a 16-bit matrix, so that the plugin keeps no f32 copy."""
    widening.get_rt_info()["decompression_0"] = ""


def widen_to_int8(weight: matrices.Weight) -> matrices.Weight:
    """Replace MXFP4 or a codebook, which a plugin would expand to floats, with int8. Other formats stay."""
    encoding = ENCODINGS[weight.format]
    if weight.scales is None or not encoding.is_widened:
        return weight
    shape = [*([weight.experts] if weight.experts else []), *weight.shape]
    if weight.row_scales is None:
        values, scales = mxfp4.decode(matrices.raw_bytes(weight.values), matrices.raw_bytes(weight.scales))
    else:
        packed, values = weight.values.data, np.empty(shape, np.int8)
        step = math.ceil(len(packed) / 64)  # in slabs, because NumPy's indices take 8 bytes each
        for start in range(0, len(packed), step):
            values[start : start + step] = codes.look_up(packed[start : start + step], encoding)
        scales = codes.whole_scales(weight.scales.data, weight.row_scales.data)
    int8 = matrices.raw_constant(values, shape, ov.Type.i8)
    f16_scales = matrices.raw_constant(scales.astype(np.float16), [*shape[:-1], 1], ov.Type.f16)
    wide = matrices.build_weight(weight.name, int8, f16_scales, None, is_stack=bool(weight.experts))
    reroute(weight.dequantised.output(0), wide.dequantised.output(0))
    return wide


def merge_projections(weights: list[matrices.Weight]) -> None:
    """One wide matmul in place of q, k and v, and of gate and up: one pass over the input, and one join."""
    for group in matrices.sibling_groups(weights):
        if len(group) > 1:
            _merge(sorted(group, key=lambda weight: matrices.raw_bytes(weight.values).ctypes.data))


def _merge(group: list[matrices.Weight]) -> None:
    parts = [_stack(list(alike)) for alike in zip(*(weight.parts for weight in group), strict=True)]
    values, scales, zero_points = (*parts, None, None)[:3]
    merged = matrices.build_weight("+".join(weight.name for weight in group), values, scales, zero_points)
    matmuls = [weight.matmuls[0] for weight in group]
    product = ops.matmul(matmuls[0].input_value(0), merged.dequantised, transpose_a=False, transpose_b=True)
    split = ops.variadic_split(product, -1, [weight.rows for weight in group])
    for matmul, share in zip(matmuls, split.outputs(), strict=True):
        reroute(matmul.output(0), share)


def _stack(constants: list[ov.Node]) -> ov.Node:
    pieces = [matrices.raw_bytes(constant) for constant in constants]
    # The converter stores siblings back to back, so the stack is usually a view of the mapped file.
    adjacent = all(a.ctypes.data + a.size == b.ctypes.data for a, b in pairwise(pieces))
    if adjacent:
        data = np.lib.stride_tricks.as_strided(pieces[0], shape=(sum(piece.size for piece in pieces),))
    else:
        data = np.concatenate(pieces)
    shapes = [list(constant.output(0).get_shape()) for constant in constants]
    shape = [sum(shape[0] for shape in shapes), *shapes[0][1:]]
    return matrices.raw_constant(data, shape, constants[0].get_element_type(), copy=not adjacent)
