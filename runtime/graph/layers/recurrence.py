"""The three kinds of recurrent op: building each in its stateful form, paging it, and reading it back.

Tensors are [batch, tokens, ...]. `name` tells an op's state from the others' in its graph.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.manifests.schema import LayerState
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.layers.stateful import StatefulGraph
from pagecast.runtime.graph.nodes import (
    GraphError,
    ancestors,
    folded,
    identity,
    kind,
    named_input,
    reroute,
    static_size,
)
from pagecast.runtime.graph.patterns import row_shape
from pagecast.runtime.graph.plugin_ops import plugin_op

L2_EPSILON = 1e-6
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
_KINDS: dict[tuple[str, ...], Literal["short_convolution", "gated_delta_net", "mamba2"]] = {
    (CONVOLUTION,): "short_convolution",
    (CONVOLUTION, DELTA_NET): "gated_delta_net",
    (CONVOLUTION, SELECTIVE_SCAN): "mamba2",
}


def convolve(graph: StatefulGraph, name: str, x: ov.Output, weight: Floats) -> ov.Output:
    """Each channel's causal convolution. `weight` is [channels, taps], with the newest token's tap last."""
    channels, taps = weight.shape
    inputs = ops.concat([graph.read(name, [channels, taps]), ops.transpose(x, [0, 2, 1])], -1)
    graph.write(name, ops.slice(inputs, [-taps], [2**63 - 1], [1], [2]))
    outputs = ops.group_convolution(inputs, weight.reshape(channels, 1, 1, taps), [1], [0], [0], [1])
    return ops.transpose(ops.slice(outputs, [1], [2**63 - 1], [1], [2]), [0, 2, 1]).output(0)


def gated_delta_rule(
    graph: StatefulGraph,
    name: str,
    value: ov.Output,
    query: ov.Output,
    key: ov.Output,
    log_decay: ov.Output,
    beta: ov.Output,
) -> ov.Output:
    """Gated DeltaNet, with queries and keys normalised. Several heads of values may share one of keys."""
    heads, size = (static_size(value, axis) or 0 for axis in (2, 3))
    state = graph.read(name, [heads, static_size(key, 3) or 0, size]).output(0)
    options = {"fuse_qk_l2norm": True, "q_l2_norm_eps": L2_EPSILON, "k_l2_norm_eps": L2_EPSILON}
    node = plugin_op("GatedDeltaNet", [query, key, value, state, log_decay, beta], 2, options)
    graph.write(name, node.output(1))
    return node.output(0)


def selective_scan(
    graph: StatefulGraph, name: str, x: ov.Output, b: ov.Output, c: ov.Output, dt: ov.Output, a: Floats
) -> ov.Output:
    """Mamba 2's recurrence, in that paper's letters. Several heads of `x` may share one of `b` and `c`."""
    state = graph.read(name, [len(a), static_size(x, 3) or 0, static_size(b, 3) or 0]).output(0)
    node = plugin_op("SelectiveSSM", [ops.constant(a).output(0), dt, b, x, c, state], 2, {})
    graph.write(name, node.output(1))
    return node.output(0)


@contextmanager
def paging_recurrences(model: ov.Model) -> Iterator[None]:
    """Page Gated DeltaNet and Mamba 2, which OpenVINO's pass takes only as loops with no shared key heads.

    That pass runs inside this context. It pages their convolutions, and makes the batch's inputs.
    """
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


@dataclass(frozen=True, eq=False)
class RecurrenceSpec:
    """All that a paged recurrent op depends on, besides its `operands` and its state."""

    kind: str
    operands: tuple[ov.Output, ...]
    """A convolution's input; or else queries, keys, values, steps or log decays, and any betas."""
    shape: tuple[int, ...]
    """A convolution's channels and taps; or else heads, key heads, key size and value size."""
    constants: Floats | None = None
    """A convolution's weights tap by tap, and then its bias; or Mamba's A."""


def read_recurrence(node: ov.Node) -> RecurrenceSpec | None:
    """The op's spec, or None if it does more than a spec can say."""
    inputs = node.input_values()
    if kind(node) == CONVOLUTION:
        (channels, taps), weight, bias = _state_shape(node), folded(inputs[2]), folded(inputs[3])
        if weight is None or bias is None or row_shape(inputs[0]) != [channels]:
            return None
        bias = bias if bias.size else np.zeros(channels, np.float32)
        constants = np.append(weight.reshape(channels, taps).T, bias)
        return RecurrenceSpec(CONVOLUTION, (inputs[0],), (channels, taps), constants)
    if kind(node) == DELTA_NET:
        options, operands, rates = node.get_attributes(), (*inputs[:3], *inputs[4:6]), None
        epsilons = options["q_l2_norm_eps"], options["k_l2_norm_eps"]
        is_usual = options["use_qk_l2norm"] and np.allclose(epsilons, L2_EPSILON)
    else:
        operands, rates = (inputs[4], inputs[2], inputs[3], inputs[1]), folded(inputs[0])
        is_usual = rates is not None
    queries, keys, values, *gates = map(row_shape, operands)
    if not (is_usual and keys and values and queries == keys) or any(gate != values[:1] for gate in gates):
        return None
    return RecurrenceSpec(kind(node), operands, (values[0], *keys, values[1]), rates)


def read_state(nodes: list[ov.Node]) -> LayerState:
    """The state of a layer with these paged ops."""
    if not (found := _KINDS.get(tuple(map(kind, nodes)))):
        raise GraphError("it has a recurrent layer of an unknown kind")
    return LayerState(kind=found, shapes=tuple(map(_state_shape, nodes)))


def _state_shape(node: ov.Node) -> tuple[int, ...]:
    if not (shape := row_shape(node.input_value(STATE_INPUTS[kind(node)]))):
        raise GraphError("the size of its recurrent state is not fixed")
    return tuple(shape)
