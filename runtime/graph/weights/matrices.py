"""A stored weight matrix as a subgraph: building one, and finding them again.

    values -> Convert f16 -> [Subtract zero points] -> Multiply scales -> [Reshape] -> Convert f32

This is the form that NNCF writes and that OpenVINO's plugins run without expanding the weights.
An fp16 matrix is just values -> Convert f32. Rows are output channels. A stack of experts has one
more axis in front. A codebook format first decodes its values and scales, as codes.py says.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from pagecast.manifests.schema import StoredMatrix
from pagecast.manifests.weight_formats import ENCODINGS, Encoding, StoredFormat
from pagecast.runtime.graph.nodes import GraphError, consumers, identity, key, kind
from pagecast.runtime.graph.roles import Role, nodes_by_role, set_role
from pagecast.runtime.graph.weights import codes


@dataclass(frozen=True)
class Weight:
    """A matrix's constants in a graph, and the node that gives it in f32."""

    name: str
    values: ov.Node
    scales: ov.Node | None
    zero_points: ov.Node | None
    dequantised: ov.Node
    row_scales: ov.Node | None = None
    """Only a codebook format has these."""

    @property
    def parts(self) -> list[ov.Node]:
        parts = self.values, self.scales, self.zero_points, self.row_scales
        return [part for part in parts if part is not None]

    @cached_property
    def shape(self) -> tuple[int, ...]:
        """One matrix's: its rows, and either its columns or its groups and their size."""
        shape = tuple(self.values.output(0).get_shape())[bool(self.experts) :]
        if self.row_scales is None:
            return shape
        return *shape[:2], list(self.dequantised.output(0).get_shape())[-1] // shape[1]

    @cached_property
    def experts(self) -> int | None:
        """How many matrices it holds, if it is a stack."""
        shape = self.dequantised.output(0).get_shape()
        return shape[0] if len(shape) == 3 else None

    @property
    def rows(self) -> int:
        return self.shape[0]

    @property
    def columns(self) -> int:
        return math.prod(self.shape[1:])

    @cached_property
    def format(self) -> StoredFormat:
        stored = self.values.get_element_type().to_string(), self.zero_points is not None
        bits = 8 * byte_size(self.values) / ((self.experts or 1) * math.prod(self.shape))
        for name, encoding in ENCODINGS.items():
            if (*stored, bits) == (encoding.element_type, encoding.has_zero_points, encoding.bits):
                return name
        raise GraphError(f"{self.name} is in no known weight format")

    @property
    def rotation(self) -> int | None:
        """The size of the groups of columns that are stored rotated, as rotation.py says, if they are."""
        return None if self.row_scales is None else self.shape[2]

    @property
    def kernel_group(self) -> int | None:
        return self.stored.kernel_group

    @property
    def readers(self) -> list[ov.Node]:
        return consumers(self.dequantised.output(0))

    @property
    def matmuls(self) -> list[ov.Node]:
        return [node for node in self.readers if kind(node) == "MatMul"]

    @cached_property
    def stored(self) -> StoredMatrix:
        return StoredMatrix(
            name=self.name,
            rows=self.rows,
            columns=self.columns,
            experts=self.experts,
            precision=self.format,
            group_size=self.shape[2] if len(self.shape) == 3 else None,
            zero_points=self.zero_points is not None,
            rotation=self.rotation,
            size=sum(map(byte_size, self.parts)),
        )


def build_weight(
    name: str, values: ov.Node, scales: ov.Node | None, zero_points: ov.Node | None, *, is_stack: bool = False
) -> Weight:
    """Add the ops that dequantise these constants, and give them the roles that `find_weights` looks for."""
    set_role(values, Role.WEIGHT_VALUES, name)
    if scales is not None:
        set_role(scales, Role.SCALES, name)
    if zero_points is not None:
        set_role(zero_points, Role.ZERO_POINTS, name)
    return Weight(name, values, scales, zero_points, _dequantised(values, scales, zero_points, is_stack))


def build_coded_weight(
    name: str, encoding: Encoding, packed: ov.Node, scales: ov.Node, row_scales: ov.Node
) -> Weight:
    """`build_weight` for a codebook format."""
    set_role(packed, Role.WEIGHT_VALUES, name)
    set_role(scales, Role.SCALES, name)
    set_role(row_scales, Role.ROW_SCALES, name)
    is_stack = len(packed.output(0).get_shape()) > 3
    node = _dequantised(*codes.as_int8(packed, scales, row_scales, encoding), None, is_stack)
    return Weight(name, packed, scales, None, node, row_scales)


def _dequantised(
    values: ov.Node, scales: ov.Node | None, zero_points: ov.Node | None, is_stack: bool
) -> ov.Node:
    node = values
    if scales is not None:
        node = ops.convert(node, ov.Type.f16)
        if zero_points is not None:
            node = ops.subtract(node, ops.convert(zero_points, ov.Type.f16))
        is_f16 = scales.get_element_type() == ov.Type.f16
        node = ops.multiply(node, scales if is_f16 else ops.convert(scales, ov.Type.f16))
        *outer, size = values.output(0).get_shape()
        if len(outer) > 1 + is_stack:
            node = ops.reshape(node, [*outer[:-1], outer[-1] * size], special_zero=False)
    return ops.convert(node, ov.Type.f32)


def find_weights(model: ov.Model) -> list[Weight]:
    """The stored matrices, in the order that the graph uses them."""
    nodes, weights = nodes_by_role(model), []
    for name, values in nodes[Role.WEIGHT_VALUES].items():
        scales, zero_points = nodes[Role.SCALES].get(name), nodes[Role.ZERO_POINTS].get(name)
        dequantised = values
        while dequantised.get_element_type() != ov.Type.f32:
            dequantised = consumers(dequantised.output(0))[0]
        row_scales = nodes[Role.ROW_SCALES].get(name)
        weights.append(Weight(name, values, scales, zero_points, dequantised, row_scales))
    return weights


def sibling_groups(weights: list[Weight]) -> list[list[Weight]]:
    """Matrices that multiply the same input and are stored alike, such as q, k and v. Others stand alone."""
    groups = defaultdict(list)
    for weight in weights:
        readers = weight.readers
        group: object = identity(weight.values)
        if len(readers) == 1 and kind(readers[0]) == "MatMul":
            group = key(readers[0].input_value(0)), weight.shape[1:], weight.format
        groups[group].append(weight)
    return list(groups.values())


def byte_size(node: ov.Node) -> int:
    return -(-math.prod(node.output(0).get_shape()) * int(node.get_element_type().bitwidth) // 8)


def raw_bytes(constant: ov.Node) -> NDArray[np.uint8]:
    """A view of a constant's memory."""
    data: NDArray[np.uint8] = constant.data.reshape(-1).view(np.uint8)
    return data


def raw_constant(
    data: NDArray[Any], shape: list[int], element_type: ov.Type, *, copy: bool = True
) -> ov.Node:
    """A constant of `data`'s bytes. Without `copy`, `data` must outlive the graph, which does not own it."""
    return ov.op.Constant(ov.Tensor(data, ov.Shape(shape), element_type), shared_memory=not copy)
