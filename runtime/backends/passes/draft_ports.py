"""Connecting a draft head to its model at load: hidden states out of both, and the model's embeddings in."""

import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.manifests.schema import DraftHead, Manifest
from pagecast.runtime.graph.nodes import GraphError, consumers, kind, reroute, subgraph, tensors_by_name
from pagecast.runtime.graph.patterns import row_width
from pagecast.runtime.graph.reading import PagedGraph
from pagecast.runtime.graph.weights.matrices import find_weights
from pagecast.runtime.graph.weights.rotation import rotated


def expose_hidden_states(model: ov.Model, manifest: Manifest, head: DraftHead) -> None:
    """Give a whole model a second result: the hidden state that the head reads, for every token."""
    hidden = _logit_gather(model).input_value(0)
    if head.reads == "last_layer_output":
        last = manifest.layer_boundaries[-1] if manifest.layer_boundaries else ""
        hidden = tensors_by_name(model).get(last, hidden)
    if row_width(hidden) != head.hidden_size:
        raise GraphError(f"its hidden state is not {head.hidden_size} wide")
    model.add_results([ops.result(ops.reshape(hidden, [0, head.hidden_size], special_zero=True))])


def connect_head(head: PagedGraph, model: PagedGraph, manifest: Manifest) -> PagedGraph:
    """The head's graph, which looks its tokens up in the model's table.

    Its hidden state has only the rows of the logits. `model` is changed, and cannot be used afterwards.
    """
    graph, embeddings = head.model, head.model.input(names.TOKEN_EMBEDDINGS)
    rows = _embeddings(model, graph.input(names.INPUT_IDS), manifest)
    reroute(
        embeddings, ops.reshape(rows, [-1, manifest.architecture.hidden_size], special_zero=False).output(0)
    )
    logits, hidden = graph.get_results()
    chained = ops.gather(hidden.input_value(0), graph.input(names.LOGIT_ROWS), 0)
    # A copy shares the constants, and leaves behind the model's layers, which still read the table.
    connected = subgraph([logits, ops.result(chained)]).clone()
    return PagedGraph(connected, find_weights(connected), head.mapping)


def _logit_gather(model: ov.Model) -> ov.Node:
    (gather,) = consumers(model.input(names.LOGIT_ROWS))
    return gather


def _embeddings(model: PagedGraph, ids: ov.Output, manifest: Manifest) -> ov.Output:
    """The rows of the model's table for these ids, before any scale."""
    shape = manifest.architecture.vocab_size, manifest.architecture.hidden_size
    for weight in (weight for weight in model.weights if (weight.rows, weight.columns) == shape):
        for lookup in (node for node in weight.readers if kind(node) == "Gather"):
            lookup.input(1).replace_source_output(ops.reshape(ids, [-1, 1], special_zero=False).output(0))
            return rotated(weight.name, lookup.output(0), weight) if weight.rotation else lookup.output(0)
    raise GraphError("its model has no table of embeddings")
