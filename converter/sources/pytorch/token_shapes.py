"""Rewriting a traced decoder's shapes in terms of its batch and its tokens alone.

A model computes its shapes in any way that it likes. Once it is paged, the native kernels recognise an op
only if its tensors are seen to have a row for each token, and fixed sizes within it. So the shapes are
inferred for two sizes of input, and the ratio shows what each one is a multiple of.
"""

from dataclasses import dataclass
from enum import Enum

import openvino as ov
import openvino.opset13 as ops

from pagecast.converter.architectures.support import COUNTED_POSITIONS, MissingMechanism
from pagecast.runtime.graph.nodes import Key, consumers, key, kind, reroute, scalar

_SMALL, _LARGE = (2, 3), (4, 9)
_MAY_DO_NOTHING = frozenset({"Broadcast", "Concat", "Reshape", "Slice", "Split", "VariadicSplit"})
_ELEMENTWISE = frozenset(
    {"Add", "Convert", "ConvertLike", "Divide", "Multiply", "Power", "Sigmoid", "Sqrt", "Subtract", "Swish"}
)


class _Unit(Enum):
    """The values are how many times as large each is for `_LARGE` as for `_SMALL`."""

    ONE, BATCH, TOKENS, ROWS = 1, 2, 3, 6


@dataclass(frozen=True)
class _Size:
    count: int
    unit: _Unit


_Shapes = dict[Key, list[_Size]]


def pin_shapes(model: ov.Model) -> None:
    """Rewrite in place a model whose inputs are [batch, tokens]. Raises if it counts its tokens from 0."""
    shapes = _measure(model)
    sizes = ops.shape_of(model.get_parameters()[0])
    batch, tokens = (ops.gather(sizes, [axis], 0) for axis in range(2))
    units = {_Unit.BATCH: batch, _Unit.TOKENS: tokens, _Unit.ROWS: ops.multiply(batch, tokens)}
    nodes = model.get_ordered_ops()
    keeps_heads = _can_keep_heads_apart(nodes, shapes)
    for node in (node for node in nodes if kind(node) in _MAY_DO_NOTHING):
        before = shapes.get(key(node.input_value(0)))
        for output in node.outputs():
            if (after := shapes.get(key(output))) is None or all(size.unit is _Unit.ONE for size in after):
                continue
            if before == after and (kind(node) != "Slice" or scalar(node.input_value(3)) == 1):
                reroute(output, node.input_value(0))
            elif kind(node) in ("Reshape", "Broadcast") and before is not None:
                rewrite = _reshape if kind(node) == "Reshape" else _broadcast
                if keeps_heads and _merges_heads(after):
                    after = [_Size(1, _Unit.ROWS), _Size(after[0].count, _Unit.ONE), *after[1:]]
                result = rewrite(node.input_value(0), before, after, units)
                shapes[key(result)] = shapes[key(output)]
                reroute(output, result)
    for node in model.get_ordered_ops():
        if kind(node) == "Range" and shapes.get(key(node.output(0))) == [_Size(1, _Unit.TOKENS)]:
            raise MissingMechanism(COUNTED_POSITIONS)


def _measure(model: ov.Model) -> _Shapes:
    """The shapes of the tensors whose sizes are all fixed, or multiples of the batch, the tokens or both."""
    outputs = [output for node in model.get_ops() if kind(node) != "Constant" for output in node.outputs()]
    found = []
    for sizes in (_SMALL, _LARGE, (-1, -1)):
        for parameter in model.get_parameters():
            parameter.set_partial_shape(ov.PartialShape(sizes))
        model.validate_nodes_and_infer_types()
        found.append([str(output.get_partial_shape())[1:-1].split(",") for output in outputs])
    bases = {unit.value: base for unit, base in zip(_Unit, (1, *_SMALL, _SMALL[0] * _SMALL[1]), strict=True)}
    shapes = {}
    for output, small, large in zip(outputs, found[0], found[1], strict=False):
        if all(size.isdigit() and int(size) for size in (*small, *large)):
            pairs = [(int(a), int(b) // int(a)) for a, b in zip(small, large, strict=True)]
            is_whole = [str(size * ratio) for size, ratio in pairs] == large
            if is_whole and all(ratio in bases and size % bases[ratio] == 0 for size, ratio in pairs):
                shapes[key(output)] = [_Size(size // bases[ratio], _Unit(ratio)) for size, ratio in pairs]
    return shapes


def _merges_heads(shape: list[_Size] | None) -> bool:
    """Whether it has a row for each head of each token."""
    return shape is not None and shape[0].unit is _Unit.ROWS and shape[0].count > 1


def _can_keep_heads_apart(nodes: list[ov.Node], shapes: _Shapes) -> bool:
    """Whether all that reads such tensors could take an axis for the heads, as a gated norm can."""
    merged = (output for node in nodes for output in node.outputs() if _merges_heads(shapes.get(key(output))))
    for output in merged:
        for node in (output.get_node(), *consumers(output)):
            is_reduction = kind(node) == "ReduceMean" and scalar(node.input_value(1)) == -1
            if not (is_reduction or kind(node) in _ELEMENTWISE or kind(node) in ("Reshape", "ShapeOf")):
                return False
    return True


def _reshape(x: ov.Output, before: list[_Size], after: list[_Size], units: dict[_Unit, ov.Node]) -> ov.Output:
    """The tokens' axis is never left to be inferred, so that it is known to be 1 once the graph is paged."""
    target: list[int | _Size] = []
    for axis, size in enumerate(after):
        if size.unit is _Unit.ONE:
            target.append(size.count)
        elif before[axis : axis + 1] == [size] and not _merges_heads(before):
            target.append(0)
        else:
            target.append(size if size.unit is _Unit.TOKENS or -1 in target else -1)
    return ops.reshape(x, _as_tensor(target, units), special_zero=True).output(0)


def _broadcast(
    x: ov.Output, before: list[_Size], after: list[_Size], units: dict[_Unit, ov.Node]
) -> ov.Output:
    padded = [None] * (len(after) - len(before)) + before
    target = [
        1 if old == new else new.count if new.unit is _Unit.ONE else new
        for old, new in zip(padded, after, strict=True)
    ]
    return ops.broadcast(x, _as_tensor(target, units), broadcast_spec="BIDIRECTIONAL").output(0)


def _as_tensor(target: list[int | _Size], units: dict[_Unit, ov.Node]) -> ov.Node:
    def constant(*values: object) -> ov.Node:
        return ops.constant(list(values), ov.Type.i64)

    if all(isinstance(size, int) for size in target):
        return constant(*target)
    return ops.concat(
        [
            constant(s) if isinstance(s, int) else ops.multiply(units[s.unit], constant(s.count))
            for s in target
        ],
        0,
    )
