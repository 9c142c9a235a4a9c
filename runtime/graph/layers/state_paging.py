"""Paging Gated DeltaNet and Mamba 2. OpenVINO's pass takes them only as loops, with no shared key heads."""

from collections.abc import Iterator
from contextlib import contextmanager

import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.runtime.graph.nodes import ancestors, identity, kind, named_input, reroute
from pagecast.runtime.graph.plugin_ops import plugin_op

CONVOLUTION, DELTA_NET, SELECTIVE_SCAN = "PagedCausalConv1D", "PagedGatedDeltaNet", "PagedSelectiveSSM"
STATE_INPUTS = {CONVOLUTION: 1, DELTA_NET: 3, SELECTIVE_SCAN: 5}
"""Each recurrent op's input for its table of states."""
_PAGED = {"GatedDeltaNet": DELTA_NET, "SelectiveSSM": SELECTIVE_SCAN}
_BATCH_INPUTS = (
    names.SUBSEQUENCE_BEGINS,
    names.STATE_INDICES,
    names.STATE_INDICES_BEGINS,
    names.STATE_PAST_LENS,
    names.STATE_INTERVAL,
)


@contextmanager
def paging_recurrences(model: ov.Model) -> Iterator[None]:
    """Page these ops around OpenVINO's pass, which pages their convolutions and makes the batch's inputs."""
    stateful = [node for node in model.get_ordered_ops() if kind(node) in _PAGED]
    pending = {name: named_input(f"pending.{name}", [-1], ov.Type.i32) for name in _BATCH_INPUTS if stateful}
    model.add_parameters(list(pending.values()))
    for node in stateful:
        _page(model, node, [parameter.output(0) for parameter in pending.values()])
    yield
    for name, parameter in pending.items():
        reroute(parameter.output(0), model.input(name))
        model.remove_parameter(parameter)


def _page(model: ov.Model, node: ov.Node, batch: list[ov.Output]) -> None:
    op, inputs = _PAGED[kind(node)], node.input_values()
    state = inputs[STATE_INPUTS[op]]
    _, heads, *matrix = _sizes(state)
    matrix = matrix[::-1] if op == DELTA_NET else matrix  # its paged form has a row for each value
    table = named_input(f"table.{identity(node)}", [-1, heads, *matrix], ov.Type.dynamic)
    operands = [table.output(0) if x is state else _by_token(x) for x in inputs]
    options = {name.replace("fuse_", "use_"): value for name, value in node.get_attributes().items()}
    paged = plugin_op(op, [*operands, *batch], 1, options)
    reroute(node.output(0), ops.reshape(paged, [-1, 1, *_sizes(node.output(0))[2:]], False).output(0))
    read = next(earlier for earlier in ancestors(state.get_node()) if kind(earlier) == "ReadValue")
    variable = read.get_variable_id()
    model.remove_sink(next(sink for sink in model.get_sinks() if sink.get_variable_id() == variable))
    model.remove_variable(model.get_variable_by_id(variable))
    model.add_parameters([table])


def _by_token(x: ov.Output) -> ov.Output:
    """[batch, tokens, ...] as one row for each token. A vector of constants stays as it is."""
    return x if len(sizes := _sizes(x)) == 1 else ops.reshape(x, [-1, *sizes[2:]], False).output(0)


def _sizes(x: ov.Output) -> list[int]:
    return [size.get_length() if size.is_static else -1 for size in x.get_partial_shape()]
