"""The recurrent ops: building each in its stateful form, paging it, and reading it back.

Tensors are [batch, tokens, ...]. `name` tells an op's state from the others' in its graph.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.manifests.geometry import LayerState, StateKind
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.layers.side_inputs import attach, detach
from pagecast.runtime.graph.layers.stateful import StatefulGraph
from pagecast.runtime.graph.nodes import (
    GraphError,
    ancestors,
    find_input,
    folded,
    identity,
    kind,
    named_input,
    reroute,
    static_size,
)
from pagecast.runtime.graph.patterns import row_shape, row_width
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


def convolve(graph: StatefulGraph, name: str, x: ov.Output, weight: Floats) -> ov.Output:
    """Each channel's causal convolution. `weight` is [channels, taps], with the newest token's tap last."""
    channels, taps = weight.shape
    rows = ops.reshape(x, [0, 0, channels], special_zero=True)  # the paging pass fails on one part of a split
    inputs = ops.concat([graph.read(name, [channels, taps]), ops.transpose(rows, [0, 2, 1])], -1)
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
    """Gated DeltaNet, with queries and keys normalised. Several heads of values may share one of keys.

    With a `log_decay` for each channel of the keys, and not just for each head, it is Kimi Delta Attention.
    """
    if len(log_decay.get_partial_shape()) == 4:
        log_decay = attach(ops.reduce_max(log_decay, 3).output(0), log_decay, name)
    heads, size = (static_size(value, axis) or 0 for axis in (2, 3))
    state = graph.read(name, [heads, static_size(key, 3) or 0, size]).output(0)
    options = {"fuse_qk_l2norm": True, "q_l2_norm_eps": L2_EPSILON, "k_l2_norm_eps": L2_EPSILON}
    node = plugin_op("GatedDeltaNet", [query, key, value, state, log_decay, beta], 2, options)
    graph.write(name, node.output(1))
    return node.output(0)


def selective_scan(
    graph: StatefulGraph, name: str, x: ov.Output, b: ov.Output, c: ov.Output, dt: ov.Output, a: Floats
) -> ov.Output:
    """Mamba 2's recurrence, in that paper's letters. Several heads of `x` may share one of `b` and `c`.

    If `a` has a row for each head and a column for each value of `b`, it is the first Mamba's.
    """
    rates = ops.constant(a).output(0)
    if a.ndim == 2:
        rates = attach(ops.constant(a.max(1)).output(0), rates, name)
    state = graph.read(name, [len(a), static_size(x, 3) or 0, static_size(b, 3) or 0]).output(0)
    node = plugin_op("SelectiveSSM", [rates, dt, b, x, c, state], 2, {})
    graph.write(name, node.output(1))
    return node.output(0)


def has_recurrence(model: ov.Model) -> bool:
    return any(kind(node) in _PAGED for node in model.get_ops())


@contextmanager
def paging_recurrences(model: ov.Model) -> Iterator[None]:
    """Page Gated DeltaNet and Mamba 2, which OpenVINO's pass takes only as loops with no shared key heads.

    That pass runs inside this context. It pages any convolutions, and makes the batch's inputs for them.
    """
    stateful = [node for node in model.get_ordered_ops() if kind(node) in _PAGED]
    pending = {name: named_input(f"pending.{name}", [-1], ov.Type.i32) for name in _BATCH_INPUTS if stateful}
    model.add_parameters(list(pending.values()))
    for node in stateful:
        _page(model, node, [parameter.output(0) for parameter in pending.values()])
    yield
    for name, parameter in pending.items():
        if (made := find_input(model, name)) is None:
            parameter.output(0).set_names({name})
        else:
            reroute(parameter.output(0), made)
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

    kind: StateKind
    operands: tuple[ov.Output, ...]
    """A convolution's input; or else queries, keys, values, steps or log decays, and any betas."""
    shape: tuple[int, ...]
    """A convolution's channels and taps; or else heads, key heads, key size and value size."""
    constants: Floats | None = None
    """A convolution's weights tap by tap, and then its bias; or Mamba's A, key by key."""


def read_recurrence(node: ov.Node) -> RecurrenceSpec | None:
    """The op's spec, or None if it does more than a spec can say."""
    inputs = node.input_values()
    if kind(node) == CONVOLUTION:
        (channels, taps), weight, bias = _state_shape(node), folded(inputs[2]), folded(inputs[3])
        if weight is None or bias is None or row_shape(inputs[0]) != [channels]:
            return None
        bias = bias if bias.size else np.zeros(channels, np.float32)
        constants = np.append(weight.reshape(channels, taps).T, bias)
        return RecurrenceSpec("short_convolution", (inputs[0],), (channels, taps), constants)
    if kind(node) == DELTA_NET:
        options, (by_head, by_channel), rates = node.get_attributes(), detach(inputs[4]), None
        operands = (*inputs[:3], by_channel or by_head, inputs[5])
        epsilons = options["q_l2_norm_eps"], options["k_l2_norm_eps"]
        is_usual = options["use_qk_l2norm"] and np.allclose(epsilons, L2_EPSILON)
        gates = inputs[4:6]
    else:
        by_head, by_channel = detach(inputs[0])
        operands, rates = (inputs[4], inputs[2], inputs[3], inputs[1]), folded(by_channel or by_head)
        is_usual, gates = rates is not None, inputs[1:2]
    queries, keys, values = map(row_shape, operands[:3])
    if not (is_usual and keys and values and queries == keys) or any(
        row_shape(g) != values[:1] for g in gates
    ):
        return None
    if by_channel and rates is not None:
        if (keys[0], values[1], rates.size) != (1, 1, values[0] * keys[1]):
            return None
        rates = rates.reshape(values[0], -1).T.flatten()
    elif by_channel and row_width(by_channel) != values[0] * keys[1]:
        return None
    found = state_kind(node)
    assert found
    return RecurrenceSpec(found, operands, (values[0], *keys, values[1]), rates)


def state_kind(node: ov.Node) -> StateKind | None:
    """What a paged op keeps, unless it is not recurrent."""
    if kind(node) == DELTA_NET:
        return "kimi_delta" if detach(node.input_value(4))[1] else "gated_delta_net"
    if kind(node) == SELECTIVE_SCAN:
        return "mamba" if detach(node.input_value(0))[1] else "mamba2"
    return "short_convolution" if kind(node) == CONVOLUTION else None


def read_state(nodes: list[ov.Node]) -> LayerState:
    """The state that these paged ops keep together. It is named after the last."""
    found = state_kind(nodes[-1])
    assert found
    return LayerState(kind=found, shapes=tuple(map(_state_shape, nodes)))


def _state_shape(node: ov.Node) -> tuple[int, ...]:
    if not (shape := row_shape(node.input_value(STATE_INPUTS[kind(node)]))):
        raise GraphError("the size of its recurrent state is not fixed")
    return tuple(shape)
