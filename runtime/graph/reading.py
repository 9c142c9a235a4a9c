"""Reading an artifact's graphs, and checking its manifest against them."""

import contextlib
import mmap
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
import openvino as ov

from pagecast.host.pages import map_files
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

_READERS = {"matmul": {"MatMul"}, "embedding": {"Gather"}, "tied": {"Gather", "MatMul"}}
"""The ops that read a matrix of each role. Neither reads a stack of experts."""


@dataclass(frozen=True)
class PagedGraph:
    model: ov.Model
    weights: list[Weight]
    mapping: mmap.mmap
    """The weights files. The constants point into them."""
    borrowed: mmap.mmap | None = None
    """For a draft head, its model's weights files, which hold the embeddings."""


def read_paged_graph(artifact: Artifact, *, repage: bool, layers: range | None = None) -> PagedGraph:
    """Read the stored paged graph or, with `repage`, make one from the standard graph.

    Only the weights of `layers` need be there, if it is given.
    Raises RuntimeError or GraphError if this OpenVINO cannot.
    """
    manifest = artifact.manifest
    repage = repage and not manifest.encoder  # its graph has only standard ops
    name = manifest.standard_graph if repage else manifest.graph
    model, mapping = _read(artifact, name, manifest.weights_files, manifest.files_for(layers))
    if repage:
        page(model)
    graph = PagedGraph(model, find_weights(model), mapping)
    with _disagreement(artifact):
        if not manifest.encoder:
            restore_geometry(model, manifest.kv.layers)
        elif tuple(layer.spec.kv for layer in packed_attention(model)) != manifest.kv.layers:
            raise GraphError("its attention layers differ")
        _check_against(graph, manifest)
    return graph


def read_vision_graph(artifact: Artifact) -> PagedGraph:
    """Read the vision encoder's graph. Raises RuntimeError or GraphError if this OpenVINO cannot."""
    manifest, vision = artifact.manifest, artifact.manifest.vision
    assert vision
    model, mapping = _read(artifact, names.VISION_GRAPH, [names.VISION_WEIGHTS], manifest.files)
    graph = PagedGraph(model, find_weights(model), mapping)
    width = manifest.architecture.hidden_size * (1 + vision.deep_layers)
    with _disagreement(artifact):
        _require_equal(("width of image features", static_size(model.output(), -1), width))
        _check_weights(graph, vision.tensors)
    return graph


def read_draft_graph(artifact: Artifact, *, repage: bool) -> PagedGraph:
    """`read_paged_graph` for the draft head."""
    manifest, head = artifact.manifest, artifact.manifest.draft_head
    assert head
    name = names.DRAFT_STANDARD_GRAPH if repage else names.DRAFT_GRAPH
    model, mapping = _read(artifact, name, [names.DRAFT_WEIGHTS], manifest.files)
    if repage:
        page(model)
    graph = PagedGraph(model, find_weights(model), mapping)
    with _disagreement(artifact):
        restore_geometry(model, head.kv.layers)
        _require_equal(
            ("draft vocabulary", static_size(model.output(0), -1), manifest.architecture.vocab_size),
            ("width of hidden states", static_size(model.input(names.HIDDEN_STATE), -1), head.hidden_size),
            (
                "width of embeddings",
                static_size(model.input(names.TOKEN_EMBEDDINGS), -1),
                head.embedding_size,
            ),
        )
        _check_weights(graph, head.tensors)
    return graph


def check_graph(artifact: Artifact) -> None:
    """Raise unless the manifest describes the graphs."""
    for repage in (False, True):
        with contextlib.suppress(RuntimeError, GraphError):
            if not artifact.manifest.is_assistant:
                read_paged_graph(artifact, repage=repage)
            if artifact.manifest.draft_head:
                read_draft_graph(artifact, repage=repage)
            if artifact.manifest.vision:
                read_vision_graph(artifact)
            return
    raise ArtifactError(f"OpenVINO {ov.__version__} cannot read the graphs in {artifact.folder}. {RESTORE}")


def _read(
    artifact: Artifact, graph: str, weights: Sequence[str], present: Container[str]
) -> tuple[ov.Model, mmap.mmap]:
    """A graph, and the one array that its offsets count through. Files that are not `present` read as zeros.

    OpenVINO wants the array writable. A copy-on-write mapping is, and keeps the files safe.
    """
    folder, files = artifact.folder, artifact.manifest.files
    try:
        mapping = map_files([(folder / n if n in present else None, files[n].size) for n in weights])
        xml = (folder / graph).read_bytes()
    except OSError as error:
        raise ArtifactError(f"{error.filename or folder}: {error.strerror}. {RESTORE}") from None
    return core().read_model(xml, ov.Tensor(np.frombuffer(mapping, np.uint8), shared_memory=True)), mapping


@contextlib.contextmanager
def _disagreement(artifact: Artifact) -> Iterator[None]:
    try:
        yield
    except GraphError as error:
        raise ArtifactError(
            f"{artifact.folder / names.MANIFEST} disagrees with the graph: {error}. {RESTORE}"
        ) from None


def _check_against(graph: PagedGraph, manifest: Manifest) -> None:
    architecture = manifest.architecture
    width = "dimensions" if manifest.encoder else "vocabulary"
    takes_lengths = find_input(graph.model, names.SEQUENCE_LENS) is not None
    _require_equal(
        (width, static_size(graph.model.output(), -1), manifest.result_width),
        ("context length", roles.context_length(graph.model), architecture.context_length),
        ("need for sequence lengths", takes_lengths, architecture.short_context is not None),
        ("number of n-gram tables", _count_ngram_inputs(graph.model), len(manifest.ngrams)),
    )
    _check_weights(graph, manifest.tensors)


def _require_equal(*figures: tuple[str, object, object]) -> None:
    """Each is a name, the graph's figure and the manifest's."""
    for what, actual, stated in figures:
        if actual != stated:
            raise GraphError(f"the graph's {what} is {actual}, not {stated}")


def _check_weights(graph: PagedGraph, tensors: Sequence[TensorInfo]) -> None:
    _require_equal(("number of weight tensors", len(graph.weights), len(tensors)))
    listed = {tensor.name: tensor for tensor in tensors}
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
