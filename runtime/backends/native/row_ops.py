"""Recognising the operations between matmuls: norms, rotary embeddings, arithmetic and sums.

Each function takes an output, and returns the operation that computes it, or None.
"""

import math

import numpy as np
import openvino as ov

from pagecast.runtime.backends.native import routing_ops
from pagecast.runtime.backends.native.abi import Activation, CNorm, Kind, c_floats
from pagecast.runtime.backends.native.operations import PlainOperation, row_operation
from pagecast.runtime.backends.native.row_moves import (
    find_concat,
    find_gather,
    find_rearrangement,
    find_slice,
    find_split,
    spread,
)
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import folded, kind, scalar, static_size, vector
from pagecast.runtime.graph.patterns import Pattern, matches, row_shape, row_width

_MEAN_SQUARE: Pattern = ("Add", ("ReduceMean", ("Power", "x", 2), -1), "epsilon")
_UNIT_NORMS: list[Pattern] = [
    ("Multiply", "x", ("Divide", 1, ("Sqrt", _MEAN_SQUARE))),
    ("Multiply", "x", ("Power", _MEAN_SQUARE, -0.5)),
]
_RMS_NORMS: list[Pattern] = [*(("Multiply", "gain", unit) for unit in _UNIT_NORMS), *_UNIT_NORMS]
_LAYER_NORM: Pattern = ("Add", ("Multiply", "standardised", "gain"), "shift")
_SWAPPED_HALVES: Pattern = (
    "Concat",
    ("Multiply", ("Slice", "x", "half", "end", 1, "axis"), -1),
    ("Slice", "x", 0, "half", 1, "axis"),
)
_ROTARY: Pattern = ("Add", ("Multiply", _SWAPPED_HALVES, "sin"), ("Multiply", "x", "cos"))
_GELUS = {"TANH": Activation.GELU_TANH, "ERF": Activation.GELU_ERF}
_POWERS = {0.5: Activation.SQRT, -1.0: Activation.RECIPROCAL}
_MAKE_INDICES = ("TopK", "Convert")
NORM_MULTIPLE = 16


def find_row_operation(output: ov.Output) -> PlainOperation | None:
    finders = _FINDERS.get(kind(output.get_node()), ())
    is_float = output.get_element_type() == ov.Type.f32
    if not finders or not row_shape(output) or not (is_float or kind(output.get_node()) in _MAKE_INDICES):
        return None
    found = next(filter(None, (finder(output) for finder in finders)), None)
    return found if found and all(map(row_width, (output, *found.operands))) else None


def find_norm(output: ov.Output) -> PlainOperation | None:
    size = static_size(output, -1)
    if not size or size % NORM_MULTIPLE:
        return None

    def operation(x: ov.Output, gain: Floats, shift: Floats | None, epsilon: float) -> PlainOperation | None:
        fits = row_width(x) == row_width(output) and static_size(x, -1) == size
        norm = CNorm(c_floats(gain), c_floats(shift), epsilon, size)
        return row_operation(Kind.NORM, x, norm=norm) if fits else None

    for found in (found for pattern in _RMS_NORMS for found in matches(pattern, output)):
        gain = vector(found["gain"], size) if "gain" in found else np.ones(size, np.float32)
        if gain is not None and (epsilon := scalar(found["epsilon"])) is not None:
            return operation(found["x"], gain, None, epsilon)
    for found in matches(_LAYER_NORM, output):
        gain, shift = vector(found["gain"], size), vector(found["shift"], size)
        for inner in matches(("MVN", "x", -1), found["standardised"]):
            form = found["standardised"].get_node().get_attributes()
            usual = form["normalize_variance"] and form["eps_mode"].upper() == "INSIDE_SQRT"
            if gain is not None and shift is not None and usual:
                return operation(inner["x"], gain, shift, form["eps"])
    return None


def find_activation(output: ov.Output) -> PlainOperation | None:
    node = output.get_node()
    match kind(node):
        case "Gelu":
            activation = _GELUS[node.get_attributes()["approximation_mode"].upper()]
        case "Swish" if all(scalar(beta) == 1 for beta in node.input_values()[1:]):
            activation = Activation.SILU
        case "Relu":
            activation = Activation.RELU
        case "Power" if found := next(matches(("Power", ("Relu", "x"), 2), output), None):
            return row_operation(Kind.ACTIVATE, found["x"], activation=Activation.RELU2)
        case "Sigmoid" | "SoftPlus" as name:
            activation = Activation[name.upper()]
        case _:
            return None
    return row_operation(Kind.ACTIVATE, node.input_value(0), activation=activation)


def _rotary(output: ov.Output) -> PlainOperation | None:
    for found in matches(_ROTARY, output):
        shape = row_shape(found["x"])
        if not shape or row_shape(output) != shape:
            continue
        size = shape[-1]
        halves = scalar(found["half"]) == size / 2 and (scalar(found["end"]) or 0) >= size
        one_head = [1] * (len(shape) - 1) + [size]
        per_token = row_shape(found["cos"]) == row_shape(found["sin"]) == one_head
        if halves and per_token and scalar(found["axis"]) in (-1, len(shape)):
            return row_operation(Kind.ROTATE, found["x"], found["cos"], found["sin"])
    return None


def _function(output: ov.Output) -> PlainOperation | None:
    """Those of one tensor that are no activation."""
    node = output.get_node()
    if (op := kind(node)) in ("Exp", "Tanh", "Sqrt"):
        return row_operation(Kind.ACTIVATE, node.input_value(0), activation=Activation[op.upper()])
    x, y = node.input_values()
    if op == "Divide":
        return row_operation(Kind.ACTIVATE, y, activation=Activation.RECIPROCAL) if scalar(x) == 1 else None
    if (exponent := scalar(y)) == 2:
        return row_operation(Kind.MULTIPLY, x, x)
    return row_operation(Kind.ACTIVATE, x, activation=_POWERS[exponent]) if exponent in _POWERS else None


def _arithmetic(output: ov.Output) -> PlainOperation | None:
    """Of two tensors, or of a tensor and constants. Either may be broadcast within a row."""
    op, shape = kind(output.get_node()), row_shape(output) or []
    for found in matches((op, "x", "y"), output):
        x, y = found["x"], found["y"]
        if len(row_shape(x) or ()) != len(shape):
            continue
        if len(row_shape(y) or ()) == len(shape):
            maps = spread(x, shape), None if row_width(y) == 1 else spread(y, shape)
            return row_operation(Kind[op.upper()], x, y, indices=maps)
        if y.get_partial_shape().is_static and (values := folded(y)) is not None:
            constant = c_floats(np.broadcast_to(values.reshape(list(y.get_shape())), [1, *shape]).flatten())
            return row_operation(Kind[op.upper()], x, constant=constant, indices=(spread(x, shape), None))
    return None


def _reduce(output: ov.Output) -> PlainOperation | None:
    """A sum or a mean along one axis of the rows."""
    x, axis = output.get_node().input_values()
    shape, number = row_shape(x), scalar(axis)
    if not shape or number is None or not (index := int(number) % (len(shape) + 1)):
        return None
    factor = 1 / shape[index - 1] if kind(output.get_node()) == "ReduceMean" else 1
    constant = c_floats(np.full(1, factor, np.float32))
    return row_operation(Kind.SUM, x, runs=math.prod(shape[: index - 1]), constant=constant)


_FINDERS = {
    "Add": (_rotary, find_norm, _arithmetic),
    "Multiply": (find_norm, _arithmetic),
    **dict.fromkeys(("Gelu", "Swish", "Relu", "Sigmoid", "SoftPlus"), (find_activation,)),
    **dict.fromkeys(("Split", "VariadicSplit"), (find_split,)),
    **dict.fromkeys(("Subtract", "Maximum"), (_arithmetic,)),
    "Divide": (_function, _arithmetic),
    "Power": (find_activation, _function),
    **dict.fromkeys(("Exp", "Tanh", "Sqrt"), (_function,)),
    **dict.fromkeys(("ReduceSum", "ReduceMean"), (_reduce,)),
    **dict.fromkeys(("Broadcast", "Tile", "Transpose"), (find_rearrangement,)),
    "Slice": (find_slice, find_rearrangement),
    "Gather": (find_gather, find_rearrangement),
    "Concat": (find_concat,),
    "Softmax": (routing_ops.find_softmax,),
    "TopK": (routing_ops.find_top_k,),
    "Convert": (routing_ops.find_index_cast,),
    "GatherElements": (routing_ops.find_pick,),
    "ScatterElementsUpdate": (routing_ops.find_marks,),
    "Select": (routing_ops.find_mask,),
}
