"""Parting a traced graph into its structure and its weight matrices."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from pagecast.converter.compress import stored_type
from pagecast.converter.recipe import Scheme, choose_scheme
from pagecast.manifests.schema import WeightFormat
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import consumers, identity, kind, reroute
from pagecast.runtime.graph.paging import lm_head
from pagecast.runtime.graph.weights import Weight, build_weight

_SLAB_VALUES = 1 << 22


@dataclass(frozen=True)
class Matrix:
    """A source matrix, and the inputs that stand for its compressed form in the structure."""

    name: str
    constant: ov.Node
    transposed: bool
    scheme: Scheme
    weight: Weight

    def slabs(self) -> Iterator[Floats]:
        """A few rows at a time, in f32, so that memory does not depend on the matrix's size."""
        data: NDArray[Any] = self.constant.data.T if self.transposed else self.constant.data
        is_bf16 = self.constant.get_element_type() == ov.Type.bf16
        step = max(2, _SLAB_VALUES // data.shape[1] // 2 * 2)  # even, so that 4-bit values pair up
        for start in range(0, len(data), step):
            slab = np.ascontiguousarray(data[start : start + step])
            if is_bf16:  # NumPy has no such type; it is the top half of an f32
                slab = (slab.view(np.uint16).astype(np.uint32) << 16).view(np.float32)
            yield slab.astype(np.float32, copy=False)


def detach_matrices(graph: ov.Model, weights: WeightFormat) -> list[Matrix]:
    """Replace each weight matrix with inputs for its compressed form. The graph is then structure only."""
    head = identity(lm_head(graph))
    matrices: dict[str, Matrix] = {}
    for constant in graph.get_ordered_ops():
        if kind(constant) != "Constant" or (use := _use_of(constant)) is None:
            continue
        outputs, readers, transposed = use
        rows, columns = list(constant.shape)[:: -1 if transposed else 1]
        is_vocabulary = any(kind(node) == "Gather" or identity(node) == head for node in readers)
        name = _name_of(constant, readers[0])
        scheme = choose_scheme(weights, name, columns, is_vocabulary=is_vocabulary)
        name = f"{name}.{len(matrices)}" if name in matrices else name
        weight = _placeholder(name, rows, columns, scheme)
        graph.add_parameters(weight.parts)
        _substitute(outputs, weight, transposed)
        matrices[name] = Matrix(name, constant, transposed, scheme, weight)
    graph.validate_nodes_and_infer_types()
    return list(matrices.values())


def _use_of(constant: ov.Node) -> tuple[list[ov.Output], list[ov.Node], bool] | None:
    """For a weight matrix: the f32 outputs that carry it, their readers, and whether it is [in, out]."""
    if len(constant.shape) != 2 or min(constant.shape) < 2 or not constant.get_element_type().is_real():
        return None
    outputs = [constant.output(0)]
    if constant.get_element_type() != ov.Type.f32:
        converts = [node for node in consumers(outputs[0]) if kind(node) != "ShapeOf"]
        if any(kind(node) != "Convert" or node.get_element_type() != ov.Type.f32 for node in converts):
            return None
        outputs = [node.output(0) for node in converts]
    ports = [
        port
        for output in outputs
        for port in output.get_target_inputs()
        if kind(port.get_node()) != "ShapeOf"
    ]
    layouts = {_reads_transposed(port) for port in ports}
    if layouts not in ({True}, {False}):
        return None
    return outputs, [port.get_node() for port in ports], layouts == {True}


def _reads_transposed(port: ov.Input) -> bool | None:
    node = port.get_node()
    if kind(node) == "MatMul" and port.get_index() == 1 and not node.get_attributes()["transpose_a"]:
        return not node.get_attributes()["transpose_b"]
    if kind(node) == "Gather" and port.get_index() == 0:
        return False
    return None


def _name_of(constant: ov.Node, reader: ov.Node) -> str:
    """The module's path, such as model.layers.0.mlp.up_proj."""
    own = str(constant.get_friendly_name())
    if own.startswith("self."):
        return own.removeprefix("self.").rpartition(".")[0]
    return str(reader.get_friendly_name()).removeprefix("__module.").partition("/")[0]


def _placeholder(name: str, rows: int, columns: int, scheme: Scheme) -> Weight:
    shape = [rows, columns // scheme.group_size, scheme.group_size] if scheme.group_size else [rows, columns]
    per_group = [*shape[:-1], 1]
    return build_weight(
        name,
        ops.parameter(shape, stored_type(scheme)),
        None if scheme.precision == "fp16" else ops.parameter(per_group, ov.Type.f16),
        ops.parameter(per_group, stored_type(scheme)) if scheme.precision == "int4" else None,
    )


def _substitute(outputs: list[ov.Output], weight: Weight, transposed: bool) -> None:
    for output in outputs:
        for node in consumers(output):
            if kind(node) == "ShapeOf":  # it would keep the source's matrix in the graph
                reroute(
                    node.output(0), ops.constant(list(output.get_shape()), node.get_element_type()).output(0)
                )
            elif transposed:
                product = ops.matmul(
                    node.input_value(0), weight.dequantised, transpose_a=False, transpose_b=True
                )
                product.set_friendly_name(node.get_friendly_name())
                node.output(0).replace(product.output(0))
        if not transposed:
            for port in output.get_target_inputs():
                if kind(port.get_node()) != "ShapeOf":
                    port.replace_source_output(weight.dequantised.output(0))
