"""Skipping the rows that yield no logits, from the last paged op on."""

import math

import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.runtime.graph.layers.packed import packed_attention
from pagecast.runtime.graph.layers.paging import cache_ops
from pagecast.runtime.graph.nodes import (
    ancestors,
    consumers,
    descendants,
    find_input,
    identity,
    is_constant,
    kind,
    parent_ids,
    reroute,
    source,
)
from pagecast.runtime.graph.patterns import row_shape, row_width


def hoist_row_gather(model: ov.Model) -> None:
    """Move the Gather of the logit rows from the LM head up to the last paged op's output.

    In prefill this saves most of the last layer. It does nothing if a tensor there lacks per-token rows.
    """
    rows = find_input(model, names.LOGIT_ROWS)
    gathers = [] if rows is None else consumers(rows)
    if rows is None or set(map(kind, gathers)) != {"Gather"}:  # an earlier stage, or mean pooling
        return
    after_gather = descendants(model, rows.get_node())
    if not all(identity(result) in after_gather for result in model.get_results()):
        return  # a draft head wants every token's hidden state
    packed = packed_attention(model)
    last = packed[-1].result if packed else cache_ops(model)[-1][-1]
    ordered = model.get_ordered_ops()
    tail = ordered[list(map(identity, ordered)).index(identity(last)) + 1 :]

    for node in tail:  # a reshape may ask an earlier tensor how many rows there are
        shape = row_shape(node.output(0)) if kind(node) == "Reshape" else None
        if shape and row_width(node.input_value(0)) == math.prod(shape):
            node.input(1).replace_source_output(ops.constant([-1, *shape], ov.Type.i64).output(0))

    before_gather = {
        identity(node)
        for gather in gathers
        for node in ancestors(source(gather), within=set(map(identity, tail)))
    }
    after_attention = descendants(model, last, within=before_gather)
    del after_attention[identity(last)]
    entrances = [
        port
        for node in after_attention.values()
        for port, parent in zip(node.inputs(), parent_ids(node), strict=True)
        if parent not in after_attention and not is_constant(port.get_source_output())
    ]
    if not entrances or any(row_shape(port.get_source_output()) is None for port in entrances):
        return
    for port in entrances:
        port.replace_source_output(ops.gather(port.get_source_output(), rows, 0).output(0))
    for gather in gathers:
        reroute(gather.output(0), gather.input_value(0))
