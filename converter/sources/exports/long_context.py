"""Long sequences in an exported graph: where its context ends, and a prefill in bounded memory."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import openvino as ov

from pagecast.manifests import names
from pagecast.manifests.schema import Architecture
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import ancestors, identity, is_constant, kind, scalar, static_size

_CHUNK = 512


def prefill_in_chunks(step: Callable[[dict[str, Any]], Floats], tokens: Sequence[int], last: int) -> Floats:
    """The logits of every position, or of the `last` few. `step` takes a chunk's inputs by name."""
    first = len(tokens) - (last or len(tokens))
    kept = []
    for start in range(0, len(tokens), _CHUNK):
        end = min(start + _CHUNK, len(tokens))
        inputs = {
            names.INPUT_IDS: np.array([tokens[start:end]], np.int64),
            names.POSITION_IDS: np.arange(start, end)[None],
            "attention_mask": np.ones((1, end), np.int64),
        }
        logits = step(inputs)
        if end > first:
            kept.append(logits[max(0, first - start) :])
    return np.concatenate(kept)


def within_position_tables(architecture: Architecture, graph: ov.Model) -> Architecture:
    """The record, with its context cut to the positions that the graph's tables have rows for.

    Beyond the end of a table, OpenVINO's Gather gives zeros.
    """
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
