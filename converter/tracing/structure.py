"""Tracing a source, and separating its graph into the structure and the weight matrices."""

import logging
import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

import openvino as ov
import openvino.opset13 as ops

from pagecast.converter.sources.matrices.source_matrix import (
    SourceMatrix,
    expert_name,
    find_matrices,
    recognise,
)
from pagecast.converter.sources.model import InputMatrix, Traceable
from pagecast.converter.sources.quantized.matrix import QuantizedMatrix, stacked
from pagecast.converter.tracing.layers import check_windows, count_caches
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.geometry import LayerCache
from pagecast.manifests.names import is_router_module
from pagecast.manifests.schema import DraftHead, NgramHash, TensorInfo, TensorRole
from pagecast.runtime.graph.layers.boundaries import name_layer_outputs
from pagecast.runtime.graph.layers.geometry import read_geometry
from pagecast.runtime.graph.layers.paging import lm_head, page
from pagecast.runtime.graph.nodes import (
    GraphError,
    ancestors,
    identity,
    kind,
    reroute,
    source,
    static_size,
)
from pagecast.runtime.graph.roles import decoder_attention, record_context_length
from pagecast.runtime.graph.weights.matrices import Weight, raw_bytes

logger = logging.getLogger(__name__)

_LARGE_SHARE = 0.1


@dataclass(frozen=True)
class Matrix:
    """A weight matrix, named after its module."""

    name: str
    stored: SourceMatrix | QuantizedMatrix
    is_vocabulary: bool = False
    """Whether it is the embeddings or the LM head, which lose too much in plain int4."""
    is_side_table: bool = False
    """Whether its rows are looked up by something other than tokens, as positions' or experts' biases are."""
    is_router: bool = False
    """Whether it chooses experts. It is tiny, and a small error would choose another expert."""
    is_computed: bool = False
    """Whether it is a table that the model indexes itself, as it does one of sines for each position."""
    is_expert: bool = False
    is_by_head: bool = False
    """Whether it is one of latent attention's stacks, which are small, and which calibration does not see."""
    role: TensorRole = "matmul"
    experts: tuple["Matrix", ...] = ()
    """If this is a stack, the matrix of each expert or head. `stored` has their rows end to end."""

    def describe(self, weight: Weight) -> TensorInfo:
        """The manifest's entry for this matrix, which is stored as `weight`."""
        return TensorInfo(**dict(weight.stored), role=self.role, router=self.is_router)


def stacks_by_layer(matrices: list[Matrix]) -> list[list[Matrix]]:
    """The stacks of each layer that has experts: any gate, then the up and down projections."""
    layers = defaultdict[str, list[Matrix]](list)
    for matrix in matrices:
        if matrix.experts and not matrix.is_by_head:
            layers[matrix.name.rpartition(".")[0]].append(matrix)
    return list(layers.values())


@dataclass(frozen=True)
class Structure:
    """A graph with an input in place of each matrix, and the matrices. Both borrow the source's memory."""

    graph: ov.Model
    matrices: list[Matrix]
    layer_boundaries: tuple[str, ...]
    kv_layers: tuple[LayerCache, ...]
    caches_per_layer: tuple[int, ...] = ()
    ngrams: tuple[NgramHash, ...] = ()
    vision: "Structure | None" = None
    """The vision encoder's, if there is one."""
    draft_head: "HeadStructure | None" = None

    @property
    def all_matrices(self) -> list[Matrix]:
        """All that decide the model's results, as a draft head's do not."""
        return self.matrices + (self.vision.matrices if self.vision else [])


@dataclass(frozen=True)
class HeadStructure:
    structure: Structure
    record: DraftHead
    """All but its `tensors`, which depend on the formats."""


def trace_structure(model: Traceable, name: str) -> Structure:
    """Trace a model, and refuse it unless its graph can be paged."""
    try:
        graph = model.graph()
        matrices = _with_quantized(detach_matrices(graph), model.quantized, graph)
        matrices += map(_from_input, model.inputs)
        record_context_length(graph, model.architecture.context_length)
        # OpenVINO GenAI reads this on GPUs, where f16 activations would otherwise overflow.
        graph.set_rt_info("8.0", ["runtime_options", "ACTIVATIONS_SCALE_FACTOR"])
        boundaries = name_layer_outputs(graph)
        paged = graph.clone()
        page(paged)
        layers = read_geometry(paged)
    except GraphError as error:
        raise ConversionError(f"{name} cannot be converted: {error}. Choose another architecture.") from None
    if not decoder_attention(graph):
        check_windows(model, layers, name)
    counts = count_caches(paged, boundaries, layers)
    found = sum(math.prod(matrix.stored.shape) for matrix in matrices)
    if (left := 1 - found / model.architecture.parameters) > _LARGE_SHARE:
        logger.warning("%.0f%% of the weights are in no plain matrix, and stay uncompressed.", 100 * left)
    is_usual = set(counts) == {1}
    return Structure(
        graph, matrices, boundaries if counts else (), layers, () if is_usual else counts, tuple(model.ngrams)
    )


def _from_input(matrix: InputMatrix) -> Matrix:
    name = matrix.name
    if matrix.kind == "table":
        return Matrix(name, matrix.parts[0], is_vocabulary=True, is_side_table=True, role="embedding")
    parts = (
        Matrix(expert_name(name, index), part, is_expert=True) for index, part in enumerate(matrix.parts)
    )
    return Matrix(name, stacked(matrix.parts), is_by_head=matrix.kind == "heads", experts=tuple(parts))


def _with_quantized(
    matrices: list[Matrix], placeholders: Mapping[int, QuantizedMatrix], graph: ov.Model
) -> list[Matrix]:
    """Swap each traced placeholder for its quantised matrix. `placeholders` are keyed by address."""
    if not placeholders:
        return matrices
    unused, result = dict(placeholders), []
    for matrix in matrices:
        assert isinstance(matrix.stored, SourceMatrix)
        quantized = None if matrix.stored.transposed else unused.pop(_address(matrix.stored.values), None)
        result.append(replace(matrix, stored=quantized) if quantized else matrix)
    if unused or any(kind(node) == "Constant" and _address(node) in placeholders for node in graph.get_ops()):
        raise GraphError("it uses a quantised matrix in another way than to multiply or to look rows up")
    return result


def _address(constant: ov.Node) -> int:
    return raw_bytes(constant).ctypes.data


def detach_matrices(graph: ov.Model, vocabulary: int | None = None) -> list[Matrix]:
    """Replace each weight matrix in the graph with an input of the same name, and return the matrices.

    A graph with no LM head needs the size of its `vocabulary`.
    """
    head = None
    if vocabulary is None:
        head, vocabulary = identity(lm_head(graph)), static_size(lm_head(graph).output(0), -1)
    for node in graph.get_ops():
        if kind(node) == "ShapeOf" and recognise(source(node)):  # it would keep the matrix in the graph
            shape = list(node.input_value(0).get_shape())
            reroute(node.output(0), ops.constant(shape, node.get_element_type()).output(0))
    matrices: dict[str, Matrix] = {}
    routers = _routers(graph)
    for stored, readers in find_matrices(graph):
        name = _name_of(stored, readers[0])
        name = f"{name}.{len(matrices)}" if name in matrices else name
        role = _role(readers)
        is_vocabulary = role != "matmul" or any(identity(node) == head for node in readers)
        is_side_table = is_vocabulary and stored.shape[0] != vocabulary
        is_router = is_router_module(name) or identity(readers[0]) in routers
        is_computed = is_side_table and "/aten::index" in readers[0].get_friendly_name()
        matrices[name] = Matrix(name, stored, is_vocabulary, is_side_table, is_router, is_computed, role=role)
        slot = ops.parameter(list(stored.shape), ov.Type.f32, name=name)
        graph.add_parameters([slot])
        for reader in readers:
            _read_from(slot, reader)
    graph.validate_nodes_and_infer_types()
    return list(matrices.values())


def _routers(graph: ov.Model) -> set[int]:
    """The identities of the matmuls that choose experts: the nearest before each TopK."""
    choices = (node for node in graph.get_ops() if kind(node) == "TopK")
    nearest = (
        next((node for node in ancestors(choice) if kind(node) == "MatMul"), None) for choice in choices
    )
    return {identity(node) for node in nearest if node is not None}


def _role(readers: list[ov.Node]) -> TensorRole:
    kinds = set(map(kind, readers))
    if "Gather" not in kinds:
        return "matmul"
    return "tied" if "MatMul" in kinds else "embedding"


def _read_from(slot: ov.Node, reader: ov.Node) -> None:
    if kind(reader) == "Gather" or reader.get_attributes()["transpose_b"]:
        reader.input(0 if kind(reader) == "Gather" else 1).replace_source_output(slot.output(0))
        return
    product = ops.matmul(reader.input_value(0), slot, transpose_a=False, transpose_b=True)
    product.set_friendly_name(reader.get_friendly_name())
    reader.output(0).replace(product.output(0))


def _name_of(stored: SourceMatrix, reader: ov.Node) -> str:
    """The module's path, such as model.layers.0.mlp.up_proj."""
    parameter = str(stored.values.get_friendly_name())
    if parameter.startswith("self."):
        return parameter.removeprefix("self.").rpartition(".")[0]
    return str(reader.get_friendly_name()).removeprefix("__module.").partition("/")[0]
