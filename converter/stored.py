"""Recognising the weight matrices of a graph, however they are stored, and reading their rows."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import kind, source
from pagecast.runtime.graph.weights import raw_bytes

Index = slice | NDArray[np.int64]
_INTEGERS = ("i8", "u8", "i4", "u4")


@dataclass(frozen=True)
class Stored:
    """A matrix whose rows are its outputs. Values are [rows, columns] or [rows, groups, size]."""

    values: ov.Node
    scales: ov.Node | None = None
    zero_points: ov.Node | None = None
    transposed: bool = False

    @property
    def shape(self) -> tuple[int, int]:
        first, *rest = self.values.shape
        return (math.prod(rest), first) if self.transposed else (first, math.prod(rest))

    @property
    def int4_group(self) -> int | None:
        """Its group size, if it is in 4 bits already and in a form that an artifact can keep."""
        shape = list(self.values.shape)
        is_int4 = self.values.get_element_type().bitwidth == 4 and len(shape) == 3
        return shape[2] if is_int4 and shape[2] % 32 == 0 else None

    def rows(self, which: Index) -> Floats:
        if self.scales is None:
            data = self.values.data.T if self.transposed else self.values.data
            return _widen(np.ascontiguousarray(data[which]), self.values)
        values, scales, zero_points = self.parts(which)
        result: Floats = (values.astype(np.float32) - zero_points) * scales
        return result.reshape(len(result), -1)

    def parts(self, which: Index) -> tuple[NDArray[Any], Floats, NDArray[Any]]:
        """Of a quantised matrix: a byte for each value, and a scale and a zero point for each group."""
        assert self.scales is not None
        scales = _widen(self.scales.data[which], self.scales)
        zero_points = np.zeros(1, np.int8)
        if self.zero_points is not None:
            is_shared = math.prod(self.zero_points.shape) == 1
            zero_points = _integers(self.zero_points, slice(None) if is_shared else which)
        return _integers(self.values, which), scales, np.broadcast_to(zero_points, scales.shape)


def stored_matrices(graph: ov.Model) -> list[tuple[Stored, list[ov.Node]]]:
    """Each matrix once, with the matmuls and lookups that read it."""
    found: dict[object, tuple[Stored, list[ov.Node]]] = {}
    for node in graph.get_ordered_ops():
        stored = None
        if kind(node) == "MatMul" and not node.get_attributes()["transpose_a"]:
            stored = recognise(source(node, 1), transposed=not node.get_attributes()["transpose_b"])
        elif (
            kind(node) == "Gather" and kind(source(node, 2)) == "Constant" and not source(node, 2).data.any()
        ):
            stored = recognise(source(node))
        if stored and min(stored.shape) > 1:
            # Tied matrices can be separate constants over the same memory.
            key = (raw_bytes(stored.values).ctypes.data, stored.shape, stored.transposed)
            found.setdefault(key, (stored, []))[1].append(node)
    return list(found.values())


def recognise(node: ov.Node, *, transposed: bool = False) -> Stored | None:
    if node.get_output_size() != 1 or node.get_output_partial_shape(0).is_dynamic or len(node.shape) != 2:
        return None
    node, shape = _unconverted(node), list(node.shape)
    if kind(node) == "Transpose" and kind(order := source(node, 1)) == "Constant":
        return recognise(source(node), transposed=transposed != (order.data.tolist() == [1, 0]))
    if kind(node) == "Constant":
        is_float = node.get_element_type().to_string() in ("f32", "f16", "bf16")
        return Stored(node, transposed=transposed) if is_float else None
    node = source(node) if kind(node) == "Reshape" else node
    if kind(node) != "Multiply" or transposed:
        return None
    values, scales, zero_points = _unconverted(source(node)), _unconverted(source(node, 1)), None
    if kind(values) == "Subtract":
        values, zero_points = _unconverted(source(values)), _unconverted(source(values, 1))
    if any(part is not None and kind(part) != "Constant" for part in (values, scales, zero_points)):
        return None
    integers = all(p is None or p.get_element_type().to_string() in _INTEGERS for p in (values, zero_points))
    by_row = list(scales.shape) == [*list(values.shape)[:-1], 1] and values.shape[0] == shape[0]
    return Stored(values, scales, zero_points) if integers and by_row else None


def _unconverted(node: ov.Node) -> ov.Node:
    while kind(node) == "Convert":
        node = source(node)
    return node


def _widen(data: NDArray[Any], constant: ov.Node) -> Floats:
    if constant.get_element_type() == ov.Type.bf16:  # NumPy has no such type; it is the top half of an f32
        return np.left_shift(data.view(np.uint16), 16, dtype=np.uint32).view(np.float32)
    return data.astype(np.float32, copy=False)


def _integers(constant: ov.Node, which: Index) -> NDArray[Any]:
    shape = list(constant.shape) or [1]
    if constant.get_element_type().bitwidth == 8:
        return np.asarray(constant.data.reshape(shape)[which])
    packed, width = raw_bytes(constant), math.prod(shape[1:])
    if width % 2:  # rows do not start at whole bytes
        values = _nibbles(packed)[: shape[0] * width].reshape(shape)[which]
    else:
        values = _nibbles(packed.reshape(shape[0], -1)[which]).reshape(-1, *shape[1:])
    return (values ^ 8).view(np.int8) - 8 if constant.get_element_type() == ov.Type.i4 else values


def _nibbles(packed: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return np.stack([packed & 15, packed >> 4], -1).reshape(-1)
