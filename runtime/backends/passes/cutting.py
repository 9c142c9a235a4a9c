"""Cutting a run of layers out of a paged graph."""

import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.manifests.schema import Manifest
from pagecast.runtime.graph.layers.boundaries import hidden_state_nodes
from pagecast.runtime.graph.layers.paging import cache_ops
from pagecast.runtime.graph.nodes import (
    GraphError,
    kind,
    named_input,
    parent_ids,
    reroute,
    subgraph,
    tensors_by_name,
)
from pagecast.runtime.graph.patterns import row_shape
from pagecast.runtime.graph.reading import PagedGraph
from pagecast.runtime.graph.weights.matrices import find_weights


def cut_layers(graph: PagedGraph, manifest: Manifest, layers: range) -> PagedGraph:
    """A graph of only those layers, with the embeddings if they come first and the LM head if last.

    `graph` is changed, and cannot be used afterwards.
    """
    if len(layers) == manifest.kv.layer_count:
        return graph
    boundaries, tensors = manifest.layer_boundaries, tensors_by_name(graph.model)
    if missing := [name for name in boundaries if name not in tensors]:
        raise GraphError(f"it has no tensor {missing[0]}")
    result = graph.model.get_result()
    if layers.stop < len(boundaries):
        result = ops.result(tensors[boundaries[layers.stop - 1]])
    if layers.start:
        _enter_at(tensors[boundaries[layers.start - 1]], graph.model)
    # A copy shares the constants, and leaves behind the other layers, which still read some of them.
    model = subgraph([result]).clone()
    if len(cache_ops(model)) != len(manifest.kv.caches_of(layers)):
        raise GraphError("its layers share more than the hidden state, so it cannot be cut into stages")
    return PagedGraph(model, find_weights(model), graph.mapping)


def _enter_at(boundary: ov.Output, model: ov.Model) -> None:
    """Feed the layers after `boundary` from a new hidden-state input."""
    if (shape := row_shape(boundary)) is None:
        raise GraphError("its hidden state does not have one row for each token")
    hidden = named_input(names.HIDDEN_STATE, [-1, *shape], ov.Type.f32)
    rows = ops.gather(ops.shape_of(hidden), [0], 0)
    earlier = hidden_state_nodes(model, boundary.get_node())
    # Later layers may ask an earlier tensor for its shape, which would keep that tensor's weights alive.
    for node in model.get_ops():
        if kind(node) == "ShapeOf" and parent_ids(node)[0] in earlier:
            sizes = [
                ops.constant([size.get_length()], ov.Type.i64) if size.is_static else rows
                for size in node.input_value(0).get_partial_shape()
            ]
            if sum(size is rows for size in sizes) == 1:
                reroute(node.output(0), ops.convert(ops.concat(sizes, 0), node.get_element_type()).output(0))
    reroute(boundary, hidden.output(0))
