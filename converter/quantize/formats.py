"""The weight format that suits each matrix, and the ops that dequantise it in a graph."""

from collections.abc import Callable
from dataclasses import dataclass

import openvino as ov
import openvino.opset13 as ops

from pagecast.converter.sources.expert_stack import ExpertStack
from pagecast.converter.sources.structure import Matrix, Structure
from pagecast.manifests.weight_formats import ENCODINGS, Encoding, StoredFormat, WeightFormat, is_router
from pagecast.runtime.backends.graph.nodes import reroute
from pagecast.runtime.backends.graph.weights import Weight, build_weight


@dataclass(frozen=True)
class MatrixFormat:
    precision: StoredFormat
    group_size: int | None = None
    """The number of columns that share a scale. None is one scale per row."""

    @property
    def encoding(self) -> Encoding:
        return ENCODINGS[self.precision]


def nearest_format(matrix: Matrix, weights: WeightFormat) -> MatrixFormat:
    """The format nearest to `weights` that suits the matrix."""
    if not ENCODINGS[weights].has_scales:
        return MatrixFormat(weights)
    if is_router(matrix.name):
        return MatrixFormat("fp16")
    if (own := matrix.stored.integers) and ENCODINGS[own.precision].bits <= ENCODINGS[weights].bits:
        return MatrixFormat(own.precision, own.group_size)  # more bits would gain nothing
    if group_size := ENCODINGS[weights].group_for(matrix.stored.shape[1]):
        return MatrixFormat("int8" if matrix.is_vocabulary else weights, group_size)
    return MatrixFormat("int8")


def is_mixable(matrix: Matrix) -> bool:
    """Whether a recipe has the choice between int4 and int8 for this matrix."""
    return nearest_format(matrix, "int4") != nearest_format(matrix, "int8")


def with_weights(
    structure: Structure, format_of: Callable[[Matrix], MatrixFormat]
) -> tuple[ov.Model, dict[str, Weight]]:
    """A copy of the graph that dequantises each matrix from inputs: its values, scales and zero points."""
    graph, weights = structure.graph.clone(), {}
    slots = {node.get_friendly_name(): node for node in graph.get_parameters()}
    for matrix in structure.matrices:
        weights[matrix.name] = weight = _placeholder(matrix, format_of(matrix))
        reroute(slots[matrix.name].output(0), weight.dequantised.output(0))
        graph.remove_parameter(slots[matrix.name])
    graph.add_parameters([part for weight in weights.values() for part in weight.parts])
    graph.validate_nodes_and_infer_types()
    return graph, weights


def _placeholder(matrix: Matrix, target: MatrixFormat) -> Weight:
    (rows, columns), element_type = matrix.stored.shape, getattr(ov.Type, target.encoding.element_type)
    shape = [rows, columns // target.group_size, target.group_size] if target.group_size else [rows, columns]
    if count := len(matrix.stored.layers) if isinstance(matrix.stored, ExpertStack) else 0:
        shape[:1] = count, rows // count
    per_group = [*shape[:-1], 1]
    return build_weight(
        matrix.name,
        ops.parameter(shape, element_type),
        ops.parameter(per_group, getattr(ov.Type, target.encoding.scale_type))
        if target.encoding.has_scales
        else None,
        ops.parameter(per_group, element_type) if target.encoding.has_zero_points else None,
        is_stack=bool(count),
    )
