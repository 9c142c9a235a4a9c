"""Parting a standard graph into its structure and its weight matrices."""

from collections.abc import Mapping
from dataclasses import dataclass

import openvino as ov
import openvino.opset13 as ops

from pagecast.converter.recipe import Matrix, Scheme
from pagecast.converter.stored import Stored, recognise, stored_matrices
from pagecast.runtime.graph.nodes import identity, kind, reroute, source
from pagecast.runtime.graph.paging import lm_head
from pagecast.runtime.graph.weights import Weight, build_weight

_TYPES = {"int8": ov.Type.i8, "int4": ov.Type.u4, "fp16": ov.Type.f16}


@dataclass(frozen=True)
class Structure:
    """A graph with an input in place of each matrix, named after it."""

    graph: ov.Model
    matrices: list[Matrix]

    def with_weights(self, schemes: Mapping[str, Scheme]) -> tuple[ov.Model, dict[str, Weight]]:
        """A copy in which each matrix is computed from inputs that stand for its stored parts."""
        graph, weights = self.graph.clone(), {}
        slots = {node.get_friendly_name(): node for node in graph.get_parameters()}
        for matrix in self.matrices:
            weights[matrix.name] = weight = _placeholder(matrix, schemes[matrix.name])
            reroute(slots[matrix.name].output(0), weight.dequantised.output(0))
            graph.remove_parameter(slots[matrix.name])
        graph.add_parameters([part for weight in weights.values() for part in weight.parts])
        graph.validate_nodes_and_infer_types()
        return graph, weights


def detach_matrices(graph: ov.Model) -> Structure:
    head = identity(lm_head(graph))
    for node in graph.get_ops():
        if kind(node) == "ShapeOf" and recognise(source(node)):  # it would keep the matrix in the graph
            shape = list(node.input_value(0).get_shape())
            reroute(node.output(0), ops.constant(shape, node.get_element_type()).output(0))
    matrices: dict[str, Matrix] = {}
    for stored, readers in stored_matrices(graph):
        name = _name_of(stored, readers[0])
        name = f"{name}.{len(matrices)}" if name in matrices else name
        is_vocabulary = any(kind(node) == "Gather" or identity(node) == head for node in readers)
        matrices[name] = Matrix(name, stored, is_vocabulary)
        graph.add_parameters([slot := ops.parameter(list(stored.shape), ov.Type.f32, name=name)])
        for reader in readers:
            _read_from(slot, reader)
    graph.validate_nodes_and_infer_types()
    return Structure(graph, list(matrices.values()))


def _read_from(slot: ov.Node, reader: ov.Node) -> None:
    if kind(reader) == "Gather" or reader.get_attributes()["transpose_b"]:
        reader.input(kind(reader) == "MatMul").replace_source_output(slot.output(0))
        return
    product = ops.matmul(reader.input_value(0), slot, transpose_a=False, transpose_b=True)
    product.set_friendly_name(reader.get_friendly_name())
    reader.output(0).replace(product.output(0))


def _name_of(stored: Stored, reader: ov.Node) -> str:
    """The module's path, such as model.layers.0.mlp.up_proj."""
    own = str(stored.values.get_friendly_name())
    if own.startswith("self."):
        return own.removeprefix("self.").rpartition(".")[0]
    return str(reader.get_friendly_name()).removeprefix("__module.").partition("/")[0]


def _placeholder(matrix: Matrix, scheme: Scheme) -> Weight:
    (rows, columns), element_type = matrix.stored.shape, _TYPES[scheme.precision]
    shape = [rows, columns // scheme.group_size, scheme.group_size] if scheme.group_size else [rows, columns]
    per_group = [*shape[:-1], 1]
    return build_weight(
        matrix.name,
        ops.parameter(shape, element_type),
        None if scheme.precision == "fp16" else ops.parameter(per_group, ov.Type.f16),
        ops.parameter(per_group, element_type) if scheme.precision == "int4" else None,
    )
