"""Recognising the weight matrices of a graph, however they are stored, and reading their rows."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.converter.sources.quantized.matrix import Parts, nibbles
from pagecast.manifests.weight_formats import ENCODINGS, StoredFormat
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import kind, source
from pagecast.runtime.graph.weights import codes
from pagecast.runtime.graph.weights.matrices import Weight, raw_bytes
from pagecast.runtime.graph.weights.rotation import hadamard

Index = slice | NDArray[np.int64]
_INTEGERS = ("i8", "u8", "i4", "u4")


@dataclass(frozen=True)
class SourceMatrix:
    """A weight matrix as a graph's constants, a row for each output."""

    values: ov.Node  # [rows, columns] or [rows, groups, size]
    scales: ov.Node | None = None
    zero_points: ov.Node | None = None
    transposed: bool = False
    expert: int | None = None
    """Which matrix it is, if the constants are a stack's."""

    @property
    def shape(self) -> tuple[int, int]:
        first, *rest = list(self.values.shape)[self.expert is not None :]
        return (math.prod(rest), first) if self.transposed else (first, math.prod(rest))

    @property
    def kept_as(self) -> tuple[StoredFormat, int] | None:
        """Set if it is in 4 bits already, in a form that an artifact can keep."""
        shape, int4 = list(self.values.shape), ENCODINGS["int4"]
        is_int4 = self.values.get_element_type().bitwidth == int4.bits and len(shape) == 3
        return ("int4", shape[2]) if is_int4 and int4.group_for(shape[2]) else None

    def parts(self, which: slice) -> Parts:
        """Some rows in the format that it is `kept_as`."""
        values, scales, zero_points = self._unpack(which)
        shift = 8 * (values.dtype == np.int8)
        values, zero_points = ((part + shift).astype(np.uint8) for part in (values, zero_points))
        return values, scales.astype(np.float16), zero_points

    def rows(self, which: Index) -> Floats:
        if self.scales is None:
            data = self.values.data.T if self.transposed else self.values.data
            data = data if self.expert is None else data[self.expert]
            return _widen(np.ascontiguousarray(data[which]), self.values)
        values, scales, zero_points = self._unpack(which)
        result: Floats = (values.astype(np.float32) - zero_points) * scales
        return result.reshape(len(result), -1)

    def _unpack(self, which: Index) -> tuple[NDArray[Any], Floats, NDArray[Any]]:
        """Some rows of a quantised matrix: a byte for each value, and each group's scale and zero point."""
        assert self.scales is not None
        axes = 1 if self.expert is None else 2
        if self.expert is not None:
            which = np.arange(self.shape[0])[which] + self.expert * self.shape[0]
        scales = _widen(self.scales.data.reshape(_by_row(self.scales, axes))[which], self.scales)
        zero_points = np.zeros(1, np.int8)
        if self.zero_points is not None:
            is_shared = math.prod(self.zero_points.shape) == 1
            zero_points = _integers(self.zero_points, slice(None) if is_shared else which, axes)
        return _integers(self.values, which, axes), scales, np.broadcast_to(zero_points, scales.shape)


def find_matrices(graph: ov.Model) -> list[tuple[SourceMatrix, list[ov.Node]]]:
    """Each weight matrix of a graph once, with the matmuls and lookups that read it."""
    found: dict[object, tuple[SourceMatrix, list[ov.Node]]] = {}
    for node in graph.get_ordered_ops():
        stored = None
        if kind(node) == "MatMul" and not node.get_attributes()["transpose_a"]:
            stored = recognise(source(node, 1), transposed=not node.get_attributes()["transpose_b"])
        elif kind(node) == "Gather" and kind(axis := source(node, 2)) == "Constant" and not axis.data.any():
            stored = recognise(source(node))
        if stored and min(stored.shape) > 1:
            # Tied matrices can be separate constants over the same memory.
            key = (raw_bytes(stored.values).ctypes.data, stored.shape, stored.transposed)
            found.setdefault(key, (stored, []))[1].append(node)
    return list(found.values())


@dataclass(frozen=True)
class CodedMatrix:
    """An artifact's matrix in a codebook format, or one of a stack of them."""

    weight: Weight
    expert: int | None

    def rows(self, which: Index) -> Floats:
        """Decoded with f16 scales, exactly as the graph does it, and rotated back."""
        stack = ... if self.expert is None else self.expert
        packed, scales, row_scales = (part.data[stack][which] for part in self.weight.parts)
        whole = codes.whole_scales(scales, row_scales).astype(np.float16).astype(np.float32)
        groups = codes.look_up(packed, ENCODINGS[self.weight.format]) * whole
        result: Floats = groups.reshape(-1, size := groups.shape[-1]) @ hadamard(size)
        return result.reshape(len(groups), -1)


def matrices_of(weight: Weight) -> dict[str, SourceMatrix | CodedMatrix]:
    """An artifact's matrix, or each of its stack, by module. MXFP4, which never changes, is left out."""
    name = weight.name
    if weight.format == "mxfp4":
        return {}
    experts = {expert_name(name, e): e for e in range(weight.experts)} if weight.experts else {name: None}
    if weight.rotation:
        return {module: CodedMatrix(weight, e) for module, e in experts.items()}
    return {
        module: SourceMatrix(weight.values, weight.scales, weight.zero_points, expert=e)
        for module, e in experts.items()
    }


def expert_name(stack: str, index: int) -> str:
    """The path of one expert's module in a stack."""
    experts, _, part = stack.rpartition(".")
    return f"{experts}.{index}.{part}"


def count_parameters(graph: ov.Model) -> int:
    """The number of weights in the graph's matrices, and at least 1."""
    return max(1, sum(math.prod(stored.shape) for stored, _ in find_matrices(graph)))


def recognise(node: ov.Node, *, transposed: bool = False) -> SourceMatrix | None:
    """The matrix that a node computes, if it is a constant or the dequantisation of constants."""
    if node.get_output_size() != 1 or node.get_output_partial_shape(0).is_dynamic or len(node.shape) != 2:
        return None
    node, shape = _unconverted(node), list(node.shape)
    if kind(node) == "Transpose" and kind(order := source(node, 1)) == "Constant":
        return recognise(source(node), transposed=transposed != (order.data.tolist() == [1, 0]))
    if kind(node) == "Constant":
        is_float = node.get_element_type().to_string() in ("f32", "f16", "bf16")
        return SourceMatrix(node, transposed=transposed) if is_float else None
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
    return SourceMatrix(values, scales, zero_points) if integers and by_row else None


def _unconverted(node: ov.Node) -> ov.Node:
    while kind(node) == "Convert":
        node = source(node)
    return node


def _widen(data: NDArray[Any], constant: ov.Node) -> Floats:
    if constant.get_element_type() == ov.Type.bf16:  # NumPy has no such type; it is the top half of an f32
        return np.left_shift(data.view(np.uint16), 16, dtype=np.uint32).view(np.float32)
    return data.astype(np.float32, copy=False)


def _by_row(constant: ov.Node, axes: int) -> list[int]:
    """Its shape, with so many of the first axes as one."""
    shape = list(constant.shape)
    return [math.prod(shape[:axes]), *shape[axes:]]


def _integers(constant: ov.Node, which: Index, axes: int) -> NDArray[Any]:
    shape = _by_row(constant, axes)
    if constant.get_element_type().bitwidth == 8:
        return np.asarray(constant.data.reshape(shape)[which])
    packed, width = raw_bytes(constant), math.prod(shape[1:])
    if width % 2:  # rows do not start at whole bytes
        values = nibbles(packed.ravel())[: shape[0] * width].reshape(shape)[which]
    else:
        values = nibbles(packed.reshape(shape[0], -1)[which]).reshape(-1, *shape[1:])
    return (values ^ 8).view(np.int8) - 8 if constant.get_element_type() == ov.Type.i4 else values
