"""Recognising the operations between matmuls: norms, rotary embeddings, arithmetic, and moves within a row.

Each function takes an output, and returns the operation that computes it, or None.
"""

import ctypes
import math
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.manifests import names
from pagecast.runtime.backends.native.abi import MAX_INPUTS, Activation, CNorm, CStep, Kind, c_floats
from pagecast.runtime.backends.native.operations import PlainOperation
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import folded, kind, scalar, static_size, vector
from pagecast.runtime.graph.patterns import Pattern, matches, origin, row_shape, row_width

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
NORM_MULTIPLE = 16


def find_row_operation(output: ov.Output) -> PlainOperation | None:
    finders = _FINDERS.get(kind(output.get_node()), ())
    if not finders or not row_shape(output) or output.get_element_type() != ov.Type.f32:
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
        return _operation(Kind.NORM, x, norm=norm) if fits else None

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
            return _operation(Kind.ACTIVATE, found["x"], activation=Activation.RELU2)
        case "Sigmoid" | "SoftPlus" as name:
            activation = Activation[name.upper()]
        case _:
            return None
    return _operation(Kind.ACTIVATE, node.input_value(0), activation=activation)


def _operation(step_kind: Kind, *operands: ov.Output, **fields: object) -> PlainOperation:
    """`Kind` in src/chain.hpp says which of a step's fields each kind reads."""
    return PlainOperation(tuple(map(origin, operands)), CStep(step_kind, **fields))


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
            return _operation(Kind.ROTATE, found["x"], found["cos"], found["sin"])
    return None


def _function(output: ov.Output) -> PlainOperation | None:
    """Those of one tensor that are no activation."""
    node = output.get_node()
    if (op := kind(node)) in ("Exp", "Tanh", "Sqrt"):
        return _operation(Kind.ACTIVATE, node.input_value(0), activation=Activation[op.upper()])
    x, y = node.input_values()
    if op == "Divide":
        return _operation(Kind.ACTIVATE, y, activation=Activation.RECIPROCAL) if scalar(x) == 1 else None
    if (exponent := scalar(y)) == 2:
        return _operation(Kind.MULTIPLY, x, x)
    return _operation(Kind.ACTIVATE, x, activation=_POWERS[exponent]) if exponent in _POWERS else None


def _arithmetic(output: ov.Output) -> PlainOperation | None:
    """Of two tensors, or of a tensor and constants. Either may be broadcast within a row."""
    op, shape = kind(output.get_node()), row_shape(output) or []
    for found in matches((op, "x", "y"), output):
        x, y = found["x"], found["y"]
        if len(row_shape(x) or ()) != len(shape):
            continue
        if len(row_shape(y) or ()) == len(shape):
            maps = _spread(x, shape), None if row_width(y) == 1 else _spread(y, shape)
            return _operation(Kind[op.upper()], x, y, indices=maps)
        if y.get_partial_shape().is_static and (values := folded(y)) is not None:
            constant = c_floats(np.broadcast_to(values.reshape(list(y.get_shape())), [1, *shape]).flatten())
            return _operation(Kind[op.upper()], x, constant=constant, indices=(_spread(x, shape), None))
    return None


def _places(x: ov.Output) -> NDArray[np.int32]:
    """One row of `x`, in which each value is its own index."""
    return np.arange(row_width(x) or 0, dtype=np.int32).reshape(1, *row_shape(x) or ())


def _c_indices(places: NDArray[np.int32]) -> Any:
    return (ctypes.c_int32 * places.size).from_buffer_copy(places.tobytes())


def _spread(x: ov.Output, shape: list[int]) -> Any:
    """The indices that broadcast a row of `x` to `shape`, or a null if it has that shape."""
    return None if row_shape(x) == shape else _c_indices(np.broadcast_to(_places(x), [1, *shape]))


def _rearrange(output: ov.Output) -> PlainOperation | None:
    """Any op that only moves or repeats the values of each row, as the interleaved rotary embeddings do."""
    node, shape = output.get_node(), [1, *(row_shape(output) or ())]
    x, *others = node.input_values()
    if len(row_shape(x) or ()) == 0:
        return None
    places, op = _places(x), kind(node)
    if op == "Gather" and node.get_attributes()["batch_dims"]:
        return None
    if op in ("Broadcast", "Tile"):
        if places.ndim != len(shape) or (op == "Tile" and not _keeps_rows(others[0])):
            return None
        places = np.tile(places, np.floor_divide(shape, places.shape))
    else:
        settings = [folded(other) for other in others]
        if (
            moved := _moved(op, places, [s.tolist() for s in settings if s is not None], len(others))
        ) is None:
            return None
        places = moved
    return (
        _operation(Kind.GATHER, x, indices=(_c_indices(places), None))
        if places.size == math.prod(shape)
        else None
    )


def _keeps_rows(repeats: ov.Output) -> bool:
    counts = folded(repeats)
    return counts is not None and counts[0] == 1


def _moved(
    op: str, places: NDArray[np.int32], settings: list[list[float]], wanted: int
) -> NDArray[np.int32] | None:
    """`places` after an op with these constant inputs, unless it touches the rows' axis."""
    match op, [list(map(int, setting)) for setting in settings] if len(settings) == wanted else None:
        case "Transpose", [[0, *order]]:
            return places.transpose(0, *order)
        case "Slice", [[start], [stop], [step], [axis]] if axis % places.ndim:
            return places.take(np.arange(places.shape[axis])[start:stop:step], axis)
        case "Gather", [chosen, [axis]] if axis % places.ndim:
            return places.take(chosen, axis)
    return None


def _reduce(output: ov.Output) -> PlainOperation | None:
    """A sum or a mean along one axis of the rows."""
    x, axis = output.get_node().input_values()
    shape, number = row_shape(x), scalar(axis)
    if not shape or number is None or not (index := int(number) % (len(shape) + 1)):
        return None
    factor = 1 / shape[index - 1] if kind(output.get_node()) == "ReduceMean" else 1
    constant = c_floats(np.full(1, factor, np.float32))
    return _operation(Kind.SUM, x, runs=math.prod(shape[: index - 1]), constant=constant)


def _columns(x: ov.Output, axis: float | None, start: int) -> PlainOperation | None:
    """The part of `x` from index `start` of an axis other than the rows'."""
    shape = row_shape(x)
    if not shape or axis is None or not (index := int(axis) % (len(shape) + 1)):
        return None
    runs, inner = math.prod(shape[: index - 1]), math.prod(shape[index:])
    return _operation(Kind.SLICE, x, runs=runs, start=start * inner)


def _slice(output: ov.Output) -> PlainOperation | None:
    for found in matches(("Slice", "x", "start", "end", 1, "axis"), output):
        if (start := scalar(found["start"])) is not None and start >= 0:
            return _columns(found["x"], scalar(found["axis"]), int(start))
    return None


def _split(output: ov.Output) -> PlainOperation | None:
    node = output.get_node()
    if (axis := scalar(node.input_value(1))) is None:
        return None
    before = [static_size(part, int(axis)) for part in node.outputs()[: output.get_index()]]
    return None if None in before else _columns(node.input_value(0), axis, sum(filter(None, before)))


def _gather(output: ov.Output) -> PlainOperation | None:
    for found in matches(("Gather", "x", "index", "axis"), output):
        x, index, axis = found["x"], found["index"], scalar(found["axis"])
        if output.get_node().get_attributes()["batch_dims"]:
            return None
        if axis == 0 and names.LOGIT_ROWS in index.get_names() and row_shape(x):
            return PlainOperation((index, origin(x)), CStep(Kind.TAKE_ROWS))
        start = scalar(index)
        if start is not None and axis is not None and 0 <= start < (static_size(x, int(axis)) or 0):
            return _columns(x, axis, int(start))
    return None


def _concat(output: ov.Output) -> PlainOperation | None:
    node, shape = output.get_node(), row_shape(output) or []
    parts, index = node.input_values(), node.get_attributes()["axis"] % (len(shape) + 1)
    if len(parts) > MAX_INPUTS or not index:
        return None
    return _operation(Kind.CONCAT, *parts, runs=math.prod(shape[: index - 1]))


_FINDERS = {
    "Add": (_rotary, find_norm, _arithmetic),
    "Multiply": (find_norm, _arithmetic),
    **dict.fromkeys(("Gelu", "Swish", "Relu", "Sigmoid", "SoftPlus"), (find_activation,)),
    **dict.fromkeys(("Split", "VariadicSplit"), (_split,)),
    "Subtract": (_arithmetic,),
    "Divide": (_function, _arithmetic),
    "Power": (find_activation, _function),
    **dict.fromkeys(("Exp", "Tanh", "Sqrt"), (_function,)),
    **dict.fromkeys(("ReduceSum", "ReduceMean"), (_reduce,)),
    **dict.fromkeys(("Broadcast", "Tile", "Transpose"), (_rearrange,)),
    "Slice": (_slice, _rearrange),
    "Gather": (_gather, _rearrange),
    "Concat": (_concat,),
}
