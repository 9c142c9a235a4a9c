"""Reading an artifact's graphs, and checking its manifest against them."""

import contextlib
import mmap
from dataclasses import dataclass
from itertools import count

import numpy as np
import openvino as ov

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ArtifactError
from pagecast.manifests.integrity import RESTORE
from pagecast.manifests.schema import Manifest, TensorInfo
from pagecast.runtime.graph import roles
from pagecast.runtime.graph.layers.geometry import restore_geometry
from pagecast.runtime.graph.layers.packed import packed_attention
from pagecast.runtime.graph.layers.paging import page
from pagecast.runtime.graph.nodes import GraphError, find_input, kind, static_size
from pagecast.runtime.graph.ov_core import core
from pagecast.runtime.graph.weights.matrices import Weight, find_weights
from pagecast.runtime.host.pages import map_files

_READERS = {"matmul": {"MatMul"}, "embedding": {"Gather"}, "tied": {"Gather", "MatMul"}}
"""The ops that read a matrix of each role. Neither reads a stack of experts."""


@dataclass(frozen=True)
class PagedGraph:
    model: ov.Model
    weights: list[Weight]
    mapping: mmap.mmap
    """The weights files. The constants point into them."""


def read_paged_graph(artifact: Artifact, *, repage: bool, layers: range | None = None) -> PagedGraph:
    """Read the stored paged graph or, with `repage`, make one from the standard graph.

    Only the weights of `layers` need be there, if it is given.
    Raises RuntimeError or GraphError if this OpenVINO cannot.
    """
    manifest = artifact.manifest
    repage = repage and not manifest.encoder  # its graph has only standard ops
    try:
        mapping = _map_weights(artifact, layers)
        xml = (artifact.folder / (manifest.standard_graph if repage else manifest.graph)).read_bytes()
    except OSError as error:
        raise ArtifactError(f"{error.filename or artifact.folder}: {error.strerror}. {RESTORE}") from None
    model = core().read_model(xml, ov.Tensor(np.frombuffer(mapping, np.uint8), shared_memory=True))
    if repage:
        page(model)
    graph = PagedGraph(model, find_weights(model), mapping)
    try:
        if not manifest.encoder:
            restore_geometry(model, manifest.kv.layers)
        elif tuple(layer.spec.kv for layer in packed_attention(model)) != manifest.kv.layers:
            raise GraphError("its attention layers differ")
        _check_against(graph, manifest)
    except GraphError as error:
        raise ArtifactError(
            f"{artifact.folder / names.MANIFEST} disagrees with the graph: {error}. {RESTORE}"
        ) from None
    return graph


def check_graph(artifact: Artifact) -> None:
    """Raise unless the manifest describes the graph."""
    for repage in (False, True):
        with contextlib.suppress(RuntimeError, GraphError):
            read_paged_graph(artifact, repage=repage)
            return
    raise ArtifactError(f"OpenVINO {ov.__version__} cannot read the graphs in {artifact.folder}. {RESTORE}")


def _map_weights(artifact: Artifact, layers: range | None) -> mmap.mmap:
    """The one array that the graphs' offsets count through. Files that only other layers need read as zeros.

    OpenVINO wants it writable. A copy-on-write mapping is, and keeps the files safe.
    """
    manifest = artifact.manifest
    paths = {name: artifact.folder / name for name in manifest.files_for(layers)}
    return map_files([(paths.get(name), manifest.files[name].size) for name in manifest.weights_files])


def _check_against(graph: PagedGraph, manifest: Manifest) -> None:
    architecture = manifest.architecture
    width = "dimensions" if manifest.encoder else "vocabulary"
    takes_lengths = find_input(graph.model, names.SEQUENCE_LENS) is not None
    for what, actual, stated in (
        (width, static_size(graph.model.output(), -1), manifest.result_width),
        ("context length", roles.context_length(graph.model), architecture.context_length),
        ("need for sequence lengths", takes_lengths, architecture.short_context is not None),
        ("number of n-gram tables", _count_ngram_inputs(graph.model), len(manifest.ngrams)),
        ("number of weight tensors", len(graph.weights), len(manifest.tensors)),
    ):
        if actual != stated:
            raise GraphError(f"the graph's {what} is {actual}, not {stated}")
    listed = {tensor.name: tensor for tensor in manifest.tensors}
    for weight in graph.weights:
        _check_weight(weight, listed.get(weight.name))


def _count_ngram_inputs(model: ov.Model) -> int:
    return next(index for index in count() if find_input(model, names.ngram_ids(index)) is None)


def _check_weight(weight: Weight, stated: TensorInfo | None) -> None:
    if stated is None or any(getattr(stated, field) != value for field, value in weight.stored):
        raise GraphError(f"the graph stores a tensor as ({weight.stored})")
    readers = set(map(kind, weight.readers)) & _READERS["tied"]
    if readers != _READERS[stated.role] and (readers or not stated.experts):
        raise GraphError(f"the graph does not read {weight.name} as its role, {stated.role}, says")
