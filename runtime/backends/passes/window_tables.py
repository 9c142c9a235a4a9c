"""Separate block tables for sliding-window attention, which leave out the blocks before the window."""

from collections.abc import Sequence

import openvino as ov

from pagecast.manifests import names
from pagecast.runtime.graph.nodes import drop_unread_inputs, named_input

_TABLE_INPUTS = {names.PAST_LENS: 5, names.BLOCK_INDICES: 7, names.BLOCK_INDICES_BEGINS: 8}


def take_window_tables(model: ov.Model, attentions: Sequence[ov.Node]) -> None:
    """Feed these PagedAttention ops from new inputs, and drop the inputs that are then unread."""
    if attentions:
        for name, index in _TABLE_INPUTS.items():
            table = named_input(names.WINDOWED + name, [-1], ov.Type.i32)
            model.add_parameters([table])
            for node in attentions:
                node.input(index).replace_source_output(table.output(0))
    drop_unread_inputs(model)
