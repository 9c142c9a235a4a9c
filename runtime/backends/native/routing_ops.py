"""Recognising the operations that choose a row's experts: the router's matmul, softmax, top-k and masks.

Each function takes an output, and returns the operation that computes it, or None. Indices become floats.
"""

import math

import numpy as np
import openvino as ov

from pagecast.runtime.backends.native.abi import Kind, c_floats
from pagecast.runtime.backends.native.operations import PlainOperation, row_operation
from pagecast.runtime.graph.nodes import kind, scalar, source, vector
from pagecast.runtime.graph.patterns import Pattern, matches, row_shape, row_width
from pagecast.runtime.graph.weights.matrices import Weight, raw_bytes

_WIDTH_MULTIPLE = 16
_ONES: Pattern = ("Convert", ("Slice", ("Broadcast", 1, "size"), "start", "stop", "step", "axes"))
_MARKS: Pattern = ("ScatterElementsUpdate", ("Broadcast", 0, "shape"), "indices", _ONES, "axis")
_MASKED: Pattern = ("Select", ("BitwiseNot", ("Convert", "mask")), "filler", "x")


def find_router(output: ov.Output, router: Weight | None) -> PlainOperation | None:
    """A matmul by an fp16 `router`, which is read in place, or by the one row that gates a shared expert."""
    node = output.get_node()
    x, matrix = node.input_values()
    width = row_width(x)
    is_linear = node.get_attributes() == {"transpose_a": False, "transpose_b": True}
    if not is_linear or not width or width % _WIDTH_MULTIPLE:
        return None
    if router and router.columns == width:
        return row_operation(Kind.ROUTER, x, halves=raw_bytes(router.values).ctypes.data)
    row = vector(matrix, width)
    return None if row is None else row_operation(Kind.ROUTER, x, constant=c_floats(row))


def find_softmax(output: ov.Output) -> PlainOperation | None:
    node = output.get_node()
    return _along_last_axis(Kind.SOFTMAX, node.get_attributes()["axis"], node.input_value(0))


def find_top_k(output: ov.Output) -> PlainOperation | None:
    node = output.get_node()
    form, step_kind = node.get_attributes(), Kind.TOP_INDICES if output.get_index() else Kind.TOP_VALUES
    if form["mode"] != "max" or form["sort"] == "index":
        return None
    return _along_last_axis(step_kind, form["axis"], node.input_value(0))


def find_index_cast(output: ov.Output) -> PlainOperation | None:
    indices = output.get_node().input_value(0)
    is_exact = output.get_element_type() in (ov.Type.i32, ov.Type.i64, ov.Type.f32)
    is_index = kind(indices.get_node()) == "TopK" and indices.get_index() == 1
    return row_operation(Kind.SLICE, indices, runs=1) if is_exact and is_index else None


def find_pick(output: ov.Output) -> PlainOperation | None:
    node = output.get_node()
    x, indices = node.input_values()
    if not _is_top_k(indices) or (row_shape(x) or [])[:-1] != (row_shape(indices) or [])[:-1]:
        return None
    return _along_last_axis(Kind.PICK, node.get_attributes()["axis"], x, indices)


def find_marks(output: ov.Output) -> PlainOperation | None:
    for found in matches(_MARKS, output):
        indices, is_plain = found["indices"], output.get_node().get_attributes()["reduction"] == "none"
        if is_plain and _is_top_k(indices) and len(row_shape(output) or ()) == 1:
            return _along_last_axis(Kind.MARK, scalar(found["axis"]), indices)
    return None


def find_mask(output: ov.Output) -> PlainOperation | None:
    for found in matches(_MASKED, output):
        x, mask, filler = found["x"], found["mask"], scalar(found["filler"])
        is_bool = source(output.get_node()).get_element_type() == ov.Type.boolean
        if filler is not None and is_bool and row_shape(x) == row_shape(mask) == row_shape(output):
            return row_operation(Kind.MASK, x, mask, constant=c_floats(np.full(1, filler, np.float32)))
    return None


def _is_top_k(indices: ov.Output) -> bool:
    """Such indices are never negative, which would count from the end."""
    node = indices.get_node()
    return kind(source(node) if kind(node) == "Convert" else node) == "TopK"


def _along_last_axis(step_kind: Kind, axis: float | None, *operands: ov.Output) -> PlainOperation | None:
    shape = row_shape(operands[0])
    if not shape or axis not in (-1, len(shape)):
        return None
    return row_operation(step_kind, *operands, runs=math.prod(shape[:-1]))
