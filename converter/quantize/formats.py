"""The weight format that suits each matrix, and the ops that dequantise it in a graph."""

from collections.abc import Mapping
from dataclasses import dataclass

import openvino as ov
import openvino.opset13 as ops

from pagecast.converter.tracing.structure import Matrix, Structure
from pagecast.manifests.weight_formats import ENCODINGS, Encoding, StoredFormat, WeightFormat
from pagecast.runtime.graph.nodes import reroute
from pagecast.runtime.graph.weights.matrices import Weight, build_coded_weight, build_weight
from pagecast.runtime.graph.weights.rotation import rotate_readers


@dataclass(frozen=True)
class MatrixFormat:
    precision: StoredFormat
    group_size: int | None = None
    """The number of columns that share a scale. None is one scale per row."""

    @property
    def encoding(self) -> Encoding:
        return ENCODINGS[self.precision]


FP16 = MatrixFormat("fp16")


def nearest_format(matrix: Matrix, weights: WeightFormat) -> MatrixFormat:
    """The format nearest to `weights` that suits the matrix."""
    if not ENCODINGS[weights].has_scales:
        return MatrixFormat(weights)
    if matrix.is_router or matrix.is_computed:
        return FP16
    if (kept := matrix.stored.kept_as) and ENCODINGS[kept[0]].bits <= ENCODINGS[weights].bits:
        return MatrixFormat(*kept)  # more bits would gain nothing
    if group_size := ENCODINGS[weights].group_for(matrix.stored.shape[1]):
        return MatrixFormat("int8" if matrix.is_vocabulary or matrix.is_by_head else weights, group_size)
    return MatrixFormat("int8")


def vision_formats(structure: Structure, weights: WeightFormat) -> dict[str, MatrixFormat]:
    """Any vision encoder is in int8 or fp16: it is bound by arithmetic, which fewer bits do not speed up.

    Its tables of positions and its first matrix, which reads the pixels themselves, are always in fp16.
    """
    matrices = structure.vision.matrices if structure.vision else []
    first = next((matrix for matrix in matrices if matrix.role == "matmul"), None)
    return {
        matrix.name: FP16
        if weights == "fp16" or matrix is first or matrix.role != "matmul"
        else nearest_format(matrix, "int8")
        for matrix in matrices
    }


def draft_formats(head: Structure, weights: WeightFormat) -> dict[str, MatrixFormat]:
    """A draft head's errors cost only speed. Its copy of the LM head, most of what it reads, gets 3 bits.

    In a mix its layer gets 5 bits. The projections of the model's hidden state, which has outliers, keep 8.
    """

    def format_of(matrix: Matrix) -> MatrixFormat:
        precise = nearest_format(matrix, "fp16" if weights == "fp16" else "int8")
        if weights == "fp16" or not (group_size := code_group(matrix)):
            return precise
        if matrix.is_vocabulary:
            return MatrixFormat("lut3", group_size)
        is_narrowed = weights == "int4" and ".layers." in matrix.name and precise.encoding.bits > 5
        return MatrixFormat("lut5", group_size) if is_narrowed else precise

    return {matrix.name: format_of(matrix) for matrix in head.matrices}


def possible_formats(matrix: Matrix, keeps_4_bits: bool) -> list[MatrixFormat]:
    """The formats that a mix chooses among. The last is the most precise: int8, or the source's own."""
    best = nearest_format(matrix, "int8")
    if not (group_size := code_group(matrix)) or (keeps_4_bits and best.encoding.bits <= 4):
        return [best]
    return [
        *(MatrixFormat(name, group_size) for name, encoding in ENCODINGS.items() if encoding.codebook),
        best,
    ]


def code_group(matrix: Matrix) -> int | None:
    """The matrix's group size in the codebook formats, or None if they do not suit it."""
    is_exempt = matrix.is_router or matrix.is_side_table or matrix.is_by_head
    return None if is_exempt else ENCODINGS["lut4"].group_for(matrix.stored.shape[1])


def is_kept(matrix: Matrix, target: MatrixFormat) -> bool:
    """Whether the source has the matrix in this format already, so that its integers stay as they are."""
    return matrix.stored.kept_as == (target.precision, target.group_size)


def stored_bytes(matrix: Matrix, target: MatrixFormat) -> int:
    return target.encoding.size(*matrix.stored.shape, target.group_size)


def with_weights(
    structure: Structure, formats: Mapping[str, MatrixFormat]
) -> tuple[ov.Model, dict[str, Weight]]:
    """A copy of the graph that dequantises each matrix from inputs: its values, scales and zero points."""
    graph, weights = structure.graph.clone(), {}
    slots = {node.get_friendly_name(): node for node in graph.get_parameters()}
    for matrix in structure.matrices:
        weights[matrix.name] = weight = _placeholder(matrix, formats[matrix.name])
        reroute(slots[matrix.name].output(0), weight.dequantised.output(0))
        graph.remove_parameter(slots[matrix.name])
    rotate_readers(list(weights.values()))
    graph.add_parameters([part for weight in weights.values() for part in weight.parts])
    graph.validate_nodes_and_infer_types()
    return graph, weights


def _placeholder(matrix: Matrix, target: MatrixFormat) -> Weight:
    (rows, columns), element_type = matrix.stored.shape, getattr(ov.Type, target.encoding.element_type)
    shape = [rows, columns // target.group_size, target.group_size] if target.group_size else [rows, columns]
    if count := len(matrix.experts):
        shape[:1] = count, rows // count
    per_group = [*shape[:-1], 1]
    if target.encoding.codebook:
        packed = ops.parameter([*shape[:-1], int(shape[-1] * target.encoding.bits) // 8], element_type)
        scales = ops.parameter(per_group, ov.Type.i8), ops.parameter([*shape[:-2], 1, 1], ov.Type.f16)
        return build_coded_weight(matrix.name, target.encoding, packed, *scales)
    return build_weight(
        matrix.name,
        ops.parameter(shape, element_type),
        ops.parameter(per_group, getattr(ov.Type, target.encoding.scale_type))
        if target.encoding.has_scales
        else None,
        ops.parameter(per_group, element_type) if target.encoding.has_zero_points else None,
        is_stack=bool(count),
    )
