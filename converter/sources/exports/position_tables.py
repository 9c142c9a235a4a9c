"""Exported graphs may look positions up in a table. Beyond its end, OpenVINO's Gather gives zeros."""

import openvino as ov

from pagecast.manifests import names
from pagecast.manifests.schema import Architecture
from pagecast.runtime.graph.nodes import ancestors, identity, is_constant, kind, scalar, static_size


def within_position_tables(architecture: Architecture, graph: ov.Model) -> Architecture:
    """The record, with its context cut to the positions that the graph's tables have rows for."""
    with_values = {identity(node) for node in graph.get_ops() if kind(node) != "ShapeOf"}

    def is_position(indices: ov.Output) -> bool:
        inputs = (node for node in ancestors(indices.get_node(), with_values) if kind(node) == "Parameter")
        return [names.POSITION_IDS in node.output(0).get_names() for node in inputs] == [True]

    context = architecture.context_length
    for node in graph.get_ops():
        if kind(node) == "Gather":
            table, indices, axis = node.input_values()
            if scalar(axis) == 0 and is_position(indices) and is_constant(table):
                context = min(context, static_size(table, 0) or context)
    return architecture.model_copy(update={"context_length": context})
