"""An MoE layer as a subgraph: building one, and recognising it again.

Each token is copied once for each of its experts, and the copies are sorted by expert. GroupedMatMul then
multiplies each run of them by its own matrix of a stack, so the graph's size does not depend on their number.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino.utils.node_factory import NodeFactory

from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import folded, kind, scalar, source
from pagecast.runtime.graph.patterns import Pattern, matches
from pagecast.runtime.graph.roles import moe_activation, set_moe_output
from pagecast.runtime.graph.weights.rotation import unrotated

GROUPED_MATMUL = "GroupedMatMul"
SWISH_BETA, CLAMP = 1.702, 7.0
"""Of gpt-oss's gate, which is also known as clamped SwiGLU."""

CLAMPED_SWIGLU = "clamped_swiglu"
_ACTIVATIONS: dict[str, Callable[[ov.Node], ov.Node]] = {
    "silu": ops.swish,
    "gelu_tanh": lambda x: ops.gelu(x, "TANH"),
    "gelu_erf": lambda x: ops.gelu(x, "ERF"),
    "relu": ops.relu,
    "relu2": lambda x: ops.power(ops.relu(x), np.float32(2)),
    CLAMPED_SWIGLU: lambda x: ops.swish(ops.minimum(x, np.float32(CLAMP)), np.float32(SWISH_BETA)),
}
_LIMITED: Pattern = ("Multiply", ("Minimum", "gate", "gate_limit"), ("Clamp", "up"))
_ROOT_MEAN_SQUARE: Pattern = ("Sqrt", ("Add", ("ReduceMean", ("Power", "down", 2), -1), "epsilon"))
_NORMALISED: Pattern = ("Multiply", ("Divide", "down", _ROOT_MEAN_SQUARE), ("Gather", "gains", "experts", 0))
_WEIGHTED_SUM: Pattern = (
    "ReduceSum",
    ("Multiply", ("Reshape", ("Gather", "down", "unsort", 0), "shape"), ("Unsqueeze", "weights", 2)),
    1,
)
_ROWS: Pattern = ("Gather", "x", ("Divide", "order", "top_k"), 0)


@dataclass(frozen=True)
class Projection:
    stack: ov.Output
    """[experts, outputs, inputs]"""
    bias: Floats | None = None
    """For each expert, for each output."""


@dataclass(frozen=True)
class ExpertNorm:
    """An RMS norm of each expert's result."""

    gains: Floats
    """For each expert, for each output."""
    epsilon: float


@dataclass(frozen=True)
class MoE:
    """Each row of `x` goes through its `chosen` experts, and their results are summed by `weights`."""

    x: ov.Output
    chosen: ov.Output
    weights: ov.Output
    gate: Projection | None
    up: Projection
    down: Projection
    activation: str
    """A key of `_ACTIVATIONS`. It applies to the gate or, if there is none, to the up projection."""
    limits: tuple[float, float] | None = None
    """The activated gate is held below the first, and the up projection within the second of zero."""
    norm: ExpertNorm | None = None

    @property
    def projections(self) -> list[Projection]:
        return [self.gate, self.up, self.down] if self.gate else [self.up, self.down]


def build_moe(name: str, moe: MoE, top_k: int) -> ov.Output:
    count, width, _ = moe.down.stack.get_shape()
    chosen = ops.reshape(ops.convert(moe.chosen, ov.Type.i32), [-1], special_zero=False)
    copies = ops.gather(ops.shape_of(chosen, "i32"), 0, 0)
    experts, order = ops.topk(chosen, copies, 0, "min", "value", stable=True).outputs()
    is_before = ops.less_equal(experts, np.arange(count, dtype=np.int32)[:, None])
    ends = ops.reduce_sum(ops.convert(is_before, ov.Type.i32), 1)

    def project(rows: ov.Node, by: Projection) -> ov.Node:
        product = NodeFactory("opset17").create(GROUPED_MATMUL, [rows, by.stack, ends])
        return product if by.bias is None else ops.add(product, ops.gather(by.bias, experts, 0))

    rows = ops.gather(moe.x, ops.divide(order, np.int32(top_k)), 0)
    down = project(_activate(moe, *(project(rows, by) for by in moe.projections[:-1])), moe.down)
    if moe.norm:
        mean_square = ops.reduce_mean(ops.power(down, np.float32(2)), -1, keep_dims=True)
        unit = ops.divide(down, ops.sqrt(ops.add(mean_square, np.float32(moe.norm.epsilon))))
        down = ops.multiply(unit, ops.gather(moe.norm.gains, experts, 0))
    unsort = ops.scatter_update(order, order, ops.range(np.int32(0), copies, np.int32(1), ov.Type.i32), 0)
    by_token = ops.reshape(ops.gather(down, unsort, 0), [-1, top_k, width], special_zero=False)
    total = ops.reduce_sum(ops.multiply(by_token, ops.unsqueeze(moe.weights, 2)), 1)
    set_moe_output(total, name, moe.activation)
    return total.output(0)


def _activate(moe: MoE, first: ov.Node, up: ov.Node | None = None) -> ov.Node:
    activated = _ACTIVATIONS[moe.activation](first)
    if up is None:
        return activated
    if moe.activation == CLAMPED_SWIGLU:
        up = ops.add(ops.clamp(up, -CLAMP, CLAMP), np.float32(1))
    elif moe.limits:
        activated = ops.minimum(activated, np.float32(moe.limits[0]))
        up = ops.clamp(up, -moe.limits[1], moe.limits[1])
    return ops.multiply(activated, up)


def find_moe(output: ov.Output) -> MoE | None:
    """The layer that `build_moe` made, if this is its output."""
    activation = moe_activation(output.get_node())
    if activation is None or activation not in _ACTIVATIONS:
        return None
    if not (found := next(matches(_WEIGHTED_SUM, output), None)):
        return None
    down, hidden = _read_projection(found["down"])
    gate = limits = norm = None
    if kind(hidden.get_node()) == "Multiply":
        gate, _ = _read_projection(hidden.get_node().input_value(0))
        for limited in matches(_LIMITED, hidden):
            limits = scalar(limited["gate_limit"]) or 0, source(hidden.get_node(), 1).get_attributes()["max"]
        hidden = hidden.get_node().input_value(1)
    up, rows = _read_projection(hidden)
    for normalised in matches(_NORMALISED, found["down"]):
        if (gains := folded(normalised["gains"])) is not None:
            norm = ExpertNorm(
                gains.reshape(down.stack.get_shape()[0], -1), scalar(normalised["epsilon"]) or 0
            )
    copied = next(matches(_ROWS, rows))
    chosen = source(source(copied["order"].get_node())).input_value(0)
    return MoE(copied["x"], chosen, found["weights"], gate, up, down, activation, limits, norm)


def _read_projection(output: ov.Output) -> tuple[Projection, ov.Output]:
    """The nearest projection that leads to `output` through first inputs, and what it multiplies."""
    node, bias = output.get_node(), None
    while kind(node) != GROUPED_MATMUL:
        for found in matches(("Add", "product", ("Gather", "bias", "experts", 0)), node.output(0)):
            bias = folded(found["bias"])
        node = source(node)
    return Projection(node.input_value(1), bias), unrotated(node.input_value(0))
