"""After the last attention, only the rows that yield logits matter, so the others are dropped there."""

import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.runtime.graph.nodes import ancestors, consumers, identity, kind, reroute
from pagecast.runtime.graph.paging import attention_ops
from pagecast.runtime.graph.patterns import key, row_shape


def hoist_row_gather(model: ov.Model) -> None:
    """In prefill this saves most of the last layer. A graph whose shapes count the tokens is left alone."""
    rows = next((port for port in model.inputs if names.LOGIT_ROWS in port.get_names()), None)
    if rows is None:  # a stage before the last
        return
    (gather,) = consumers(rows)
    after_attention = {last := identity(attention_ops(model)[-1])}
    ordered = model.get_ordered_ops()
    tail = ordered[[*map(identity, ordered)].index(last) + 1 :]

    entrances: list[ov.Input] = []
    before_gather = _feeders(gather, set(map(identity, tail)))
    for node in tail:
        parents = [key(value)[0] for value in node.input_values()]
        if identity(node) not in before_gather or after_attention.isdisjoint(parents):
            continue
        after_attention.add(identity(node))
        for port, parent in zip(node.inputs(), parents, strict=True):
            if (parent == last or parent not in after_attention) and not _is_constant(port):
                entrances.append(port)
    if not entrances or any(row_shape(port.get_source_output()) is None for port in entrances):
        return
    for port in entrances:
        port.replace_source_output(ops.gather(port.get_source_output(), rows, 0).output(0))
    reroute(gather.output(0), gather.input_value(0))


def _feeders(gather: ov.Node, among: set[int]) -> set[int]:
    found, pending = set(), [gather.input_value(0).get_node()]
    while pending:
        node = pending.pop()
        if identity(node) in among and identity(node) not in found:
            found.add(identity(node))
            pending += [value.get_node() for value in node.input_values()]
    return found


def _is_constant(port: ov.Input) -> bool:
    return all(kind(node) != "Parameter" for node in ancestors(port.get_source_output().get_node()))
