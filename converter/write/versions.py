"""Which format version an artifact gets. docs/artifacts.md says what each one adds."""

from collections.abc import Collection
from typing import Literal

from pagecast.converter.tracing.structure import Structure
from pagecast.manifests import names
from pagecast.manifests.geometry import LayerKV, LayerState
from pagecast.manifests.schema import TensorInfo
from pagecast.manifests.weight_formats import ENCODINGS
from pagecast.runtime.graph.layers.experts import find_moe
from pagecast.runtime.graph.roles import Role, nodes_by_role


def format_version(
    structure: Structure, tensors: tuple[TensorInfo, ...], files: Collection[str]
) -> Literal[1, 2, 3, 4, 5, 6]:
    """The oldest that describes the artifact."""
    if any(ENCODINGS[tensor.precision].weights_per_code > 1 for tensor in tensors):
        return 6
    if _needs_version_5(structure):
        return 5
    if names.PACKED_GRAPH in files:
        return 4
    if any(tensor.rotation for tensor in tensors):
        return 3
    if names.STATEFUL_GRAPH in files or any(t.experts or t.precision == "mxfp4" for t in tensors):
        return 2
    return 1


def _needs_version_5(structure: Structure) -> bool:
    attention = [layer for layer in structure.kv_layers if isinstance(layer, LayerKV)]
    states = [layer for layer in structure.kv_layers if isinstance(layer, LayerState)]
    mixtures = filter(
        None, (find_moe(node.output(0)) for node in nodes_by_role(structure.graph)[Role.MOE_OUTPUT].values())
    )
    return bool(
        structure.caches_per_layer
        or (structure.draft_head and structure.draft_head.record.shares_cache)
        or structure.ngrams
        or not attention
        or any(layer.is_chunked or layer.sparsity for layer in attention)
        or any(s.kind in ("kimi_delta", "mamba") or len(s.shapes[0]) > 2 for s in states)
        or any(matrix.is_by_head for matrix in structure.matrices)
        or any(not moe.gate or moe.limits or moe.norm or moe.activation == "relu2" for moe in mixtures)
    )
