"""Skipping the rows that yield no logits, from the last paged op on."""

import math

import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.runtime.graph.layers.packed import packed_attention
from pagecast.runtime.graph.layers.paging import layer_ops
from pagecast.runtime.graph.nodes import (
    ancestors,
    consumers,
    identity,
    is_constant,
    kind,
    reroute,
    source,
)
from pagecast.runtime.graph.patterns import row_shape, row_width


def hoist_row_gather(model: ov.Model) -> None:
    """Move the Gather of the logit rows from the LM head up to the last paged op's output.

    In prefill this saves most of the last layer. A graph whose shapes count the tokens is left alone.
    """
    rows = next((port for port in model.inputs if names.LOGIT_ROWS in port.get_names()), None)
    if rows is None or list(map(kind, consumers(rows))) != ["Gather"]:  # an earlier stage, or mean pooling
        return
    (gather,), packed = consumers(rows), packed_attention(model)
    after_attention = {last := identity(packed[-1].result if packed else layer_ops(model)[-1][-1])}
    ordered = model.get_ordered_ops()
    tail = ordered[[*map(identity, ordered)].index(last) + 1 :]

    for node in tail:  # a reshape may ask an earlier tensor how many rows there are
        if (
            kind(node) == "Reshape"
            and (shape := row_shape(node.output(0)))
            and row_width(node.input_value(0)) == math.prod(shape)
        ):
            node.input(1).replace_source_output(ops.constant([-1, *shape], ov.Type.i64).output(0))

    entrances: list[ov.Input] = []
    before_gather = set(map(identity, ancestors(source(gather), within=set(map(identity, tail)))))
    for node in tail:
        parents = [identity(value.get_node()) for value in node.input_values()]
        if identity(node) not in before_gather or after_attention.isdisjoint(parents):
            continue
        after_attention.add(identity(node))
        for port, parent in zip(node.inputs(), parents, strict=True):
            is_entrance = parent == last or parent not in after_attention
            if is_entrance and not is_constant(port.get_source_output()):
                entrances.append(port)
    if not entrances or any(row_shape(port.get_source_output()) is None for port in entrances):
        return
    for port in entrances:
        port.replace_source_output(ops.gather(port.get_source_output(), rows, 0).output(0))
    reroute(gather.output(0), gather.input_value(0))
