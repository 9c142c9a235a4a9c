"""Opening an artifact's graphs, and holding its manifest to them."""

import contextlib
import mmap
from dataclasses import dataclass

import numpy as np
import openvino as ov

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ArtifactError
from pagecast.manifests.integrity import RESTORE
from pagecast.manifests.schema import Manifest
from pagecast.runtime.graph.cutting import cut
from pagecast.runtime.graph.geometry import recorded_context_length, restore_geometry
from pagecast.runtime.graph.nodes import GraphError, core, static_size
from pagecast.runtime.graph.paging import attention_ops, page
from pagecast.runtime.graph.weights import Weight, find_weights


@dataclass(frozen=True)
class PagedGraph:
    model: ov.Model
    weights: list[Weight]
    mapping: mmap.mmap
    """The weights file. The constants point into it."""


def read_paged_graph(artifact: Artifact, *, repage: bool) -> PagedGraph:
    """Read the stored paged graph or, with `repage`, make one from the standard graph.

    Raises RuntimeError or GraphError if this OpenVINO cannot.
    """
    try:
        with (artifact.folder / names.WEIGHTS).open("rb") as file:
            # OpenVINO wants a writable array. A private mapping gives one, and keeps the file safe.
            mapping = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
        xml = (artifact.folder / (names.STANDARD_GRAPH if repage else names.PAGED_GRAPH)).read_bytes()
    except OSError as error:
        raise ArtifactError(f"{error.filename or artifact.folder}: {error.strerror}. {RESTORE}") from None
    model = core().read_model(xml, ov.Tensor(np.frombuffer(mapping, np.uint8), shared_memory=True))
    if repage:
        page(model)
    graph = PagedGraph(model, find_weights(model), mapping)
    try:
        restore_geometry(model, artifact.manifest.kv.layers)
        _check_against(graph, artifact.manifest)
    except GraphError as error:
        raise ArtifactError(
            f"{artifact.folder / names.MANIFEST} disagrees with the graph: {error}. {RESTORE}"
        ) from None
    return graph


def cut_layers(graph: PagedGraph, manifest: Manifest, layers: range) -> PagedGraph:
    if len(layers) == len(manifest.kv.layers):
        return graph
    model = cut(graph.model, manifest.layer_boundaries, layers)
    if len(attention_ops(model)) != len(layers):
        raise GraphError("its layers share more than the hidden state, so it cannot be cut into stages")
    return PagedGraph(model, find_weights(model), graph.mapping)


def check_graph(artifact: Artifact) -> None:
    """Raise unless the manifest describes the graph."""
    for repage in (False, True):
        with contextlib.suppress(RuntimeError, GraphError):
            read_paged_graph(artifact, repage=repage)
            return
    raise ArtifactError(f"OpenVINO {ov.__version__} cannot read the graphs in {artifact.folder}. {RESTORE}")


def _check_against(graph: PagedGraph, manifest: Manifest) -> None:
    architecture = manifest.architecture
    ports = {name for port in graph.model.inputs for name in port.get_names()}
    for what, actual, stated in (
        ("vocabulary", static_size(graph.model.output(names.LOGITS), -1), architecture.vocab_size),
        ("context length", recorded_context_length(graph.model), architecture.context_length),
        ("need for sequence lengths", names.SEQUENCE_LENS in ports, architecture.short_context is not None),
        ("number of weight tensors", len(graph.weights), len(manifest.tensors)),
    ):
        if actual != stated:
            raise GraphError(f"the graph's {what} is {actual}, not {stated}")
    listed = {tensor.name: tensor for tensor in manifest.tensors}
    for weight in graph.weights:
        if (tensor := weight.describe()) != listed.get(tensor.name):
            raise GraphError(f"the graph stores a tensor as ({tensor})")
