"""Writing an artifact's weights and graphs, and describing them in a manifest."""

import hashlib
import math
from collections import defaultdict
from pathlib import Path
from typing import Literal

from pagecast.converter.dependencies import tool_versions
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.formats import is_kept, with_weights
from pagecast.converter.quantize.recipe import QuantizationPlan
from pagecast.converter.sources.matrices.source_matrix import SourceMatrix
from pagecast.converter.sources.model import LoadedSource
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.tracing.structure import Structure
from pagecast.converter.write.weights_files import ALIGNMENT, FILE_ALIGNMENT, WeightsFiles
from pagecast.manifests import __version__, names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.integrity import describe_file
from pagecast.manifests.schema import KVGeometry, LayerKV, Manifest, Quality, TensorInfo, WeightsPart
from pagecast.runtime.backends.policy import DEVICE_CACHES
from pagecast.runtime.graph.layers.boundaries import inputs_by_layer
from pagecast.runtime.graph.layers.paging import has_recorded_window, page
from pagecast.runtime.graph.nodes import kind
from pagecast.runtime.graph.weights.matrices import raw_bytes

LARGEST_SINGLE_FILE = 5 * 10**9
"""More bytes of matrices than this are split along the layers."""
_HASHED_ROWS = 1024
_ADDED_BYTES = 40_000
"""Enough for the constants that paging, rotations and the codebooks add to a graph."""


def write_artifact(
    source: LoadedSource, structure: Structure, folder: Path, report: ProgressCallback, plan: QuantizationPlan
) -> Artifact:
    """Write beside the tokenizer files in `folder`. The manifest has no quality yet, and is not saved."""
    graph, weights = with_weights(structure, plan.format_of)
    tensors = tuple(weight.describe() for weight in weights.values())
    parts = _split(structure) if sum(tensor.size for tensor in tensors) > LARGEST_SINGLE_FILE else {}
    for stale in (*folder.glob("weights-*.bin"), *folder.glob("*_model.xml")):  # an earlier trial's
        stale.unlink()
    contents = {part.file: [weights[name] for name in own] for part, own in parts.items()}
    files = WeightsFiles(folder, contents | {names.WEIGHTS: [] if parts else list(weights.values())})
    files.fill(((weights[matrix.name], plan.compress(matrix)) for matrix in structure.matrices), report)
    report("Writing the graphs")
    is_for_genai = not parts and _suits_genai(source, structure)
    files.save_graph(graph, folder / (names.STANDARD_GRAPH if is_for_genai else names.PRIVATE_GRAPH))
    page(graph)
    files.save_graph(graph, folder / names.PAGED_GRAPH)
    kept = sum(is_kept(matrix, plan.format_of(matrix)) for matrix in structure.matrices)
    manifest = Manifest(
        format_version=_format_version(tensors, is_for_genai),
        source=source.origin.model_copy(
            update={
                "kept_matrices": kept if source.origin.quantization else None,
                "head_sha256": _head_sha256(structure, tensors),
            }
        ),
        tools={"pagecast": __version__, **tool_versions()},
        architecture=source.model.architecture,
        recipe=plan.recipe,
        quality=Quality(status="unmeasured"),
        tokens=source.tokens,
        sampling=source.sampling,
        kv=KVGeometry(layers=structure.kv_layers, devices=DEVICE_CACHES),
        layer_boundaries=structure.layer_boundaries,
        tensors=tensors,
        weights_parts=tuple(parts),
        files={path.name: describe_file(path) for path in sorted(folder.iterdir())},
    )
    return Artifact(folder, manifest)


def max_other_bytes(structure: Structure) -> int:
    """What the weights files hold besides the matrices, at most: small constants, and padding."""
    constants = (
        node for node in structure.graph.get_ops() if kind(node) == "Constant" and node.get_byte_size()
    )
    distinct = {raw_bytes(node).tobytes() for node in constants}
    total = sum(len(data) + ALIGNMENT for data in distinct) + 3 * ALIGNMENT * len(structure.matrices)
    may_split = (
        sum(math.prod(matrix.stored.shape) for matrix in structure.matrices) > LARGEST_SINGLE_FILE // 2
    )
    return total + _ADDED_BYTES + may_split * FILE_ALIGNMENT * (2 * len(structure.kv_layers) + 2)


def _head_sha256(structure: Structure, tensors: tuple[TensorInfo, ...]) -> str | None:
    """peft saves the whole head beside a LoRA on it. This lets the runtime prove that copy unchanged."""
    multiplied = {tensor.name for tensor in tensors if tensor.role != "embedding"}
    heads = (own.stored for own in structure.matrices if own.is_vocabulary and own.name in multiplied)
    if not isinstance(head := next(heads, None), SourceMatrix) or head.scales is not None:
        return None
    digest = hashlib.sha256()
    for start in range(0, head.shape[0], _HASHED_ROWS):
        digest.update(head.rows(slice(start, start + _HASHED_ROWS)).data)
    return digest.hexdigest()


def _format_version(tensors: tuple[TensorInfo, ...], is_for_genai: bool) -> Literal[1, 2, 3]:
    """The oldest that describes the artifact."""
    if any(tensor.rotation for tensor in tensors):
        return 3
    return 1 if is_for_genai and not any(t.experts or t.precision == "mxfp4" for t in tensors) else 2


def _split(structure: Structure) -> dict[WeightsPart, list[str]]:
    """The matrices' names by file. Those that the same layers need share one."""
    layers, matrices = range(len(structure.kv_layers)), [matrix.name for matrix in structure.matrices]
    if structure.layer_boundaries:
        needed = inputs_by_layer(structure.graph, structure.layer_boundaries)
        by_layers = defaultdict[tuple[int, ...], list[str]](list)
        for name in matrices:
            by_layers[tuple(layer for layer in layers if name in needed[layer])].append(name)
        groups = sorted(by_layers.items())
    else:  # it runs as one stage, so any files of a fair size will do
        step = -(-len(matrices) // len(layers))
        groups = [(tuple(layers), matrices[first : first + step]) for first in range(0, len(matrices), step)]
    return {
        WeightsPart(file=f"weights-{number:05}-of-{len(groups):05}.bin", layers=needed_by): own
        for number, (needed_by, own) in enumerate(groups, start=1)
    }


def _suits_genai(source: LoadedSource, structure: Structure) -> bool:
    """Whether OpenVINO GenAI can page the standard graph without what pagecast records in it."""
    if isinstance(source.model, TorchSource) and has_recorded_window(structure.graph):
        return False
    return all(
        isinstance(own, LayerKV) and own.shares is None and not own.soft_cap for own in structure.kv_layers
    )
