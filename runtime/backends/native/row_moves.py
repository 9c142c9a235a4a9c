"""Recognising the operations that only move values within a row: slices, joins, broadcasts and the like.

Each `find_` function takes an output, and returns the operation that computes it, or None.
"""

import ctypes
import math
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.manifests import names
from pagecast.runtime.backends.native.abi import MAX_INPUTS, CStep, Kind
from pagecast.runtime.backends.native.operations import PlainOperation, row_operation
from pagecast.runtime.graph.nodes import folded, kind, scalar, static_size
from pagecast.runtime.graph.patterns import matches, origin, row_shape, row_width


def find_slice(output: ov.Output) -> PlainOperation | None:
    for found in matches(("Slice", "x", "start", "end", 1, "axis"), output):
        if (start := scalar(found["start"])) is not None and start >= 0:
            return _columns(found["x"], scalar(found["axis"]), int(start))
    return None


def find_split(output: ov.Output) -> PlainOperation | None:
    node = output.get_node()
    if (axis := scalar(node.input_value(1))) is None:
        return None
    before = [static_size(part, int(axis)) for part in node.outputs()[: output.get_index()]]
    return None if None in before else _columns(node.input_value(0), axis, sum(filter(None, before)))


def find_gather(output: ov.Output) -> PlainOperation | None:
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


def find_concat(output: ov.Output) -> PlainOperation | None:
    node, shape = output.get_node(), row_shape(output) or []
    parts, index = node.input_values(), node.get_attributes()["axis"] % (len(shape) + 1)
    if len(parts) > MAX_INPUTS or not index:
        return None
    return row_operation(Kind.CONCAT, *parts, runs=math.prod(shape[: index - 1]))


def find_rearrangement(output: ov.Output) -> PlainOperation | None:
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
        row_operation(Kind.GATHER, x, indices=(_c_indices(places), None))
        if places.size == math.prod(shape)
        else None
    )


def spread(x: ov.Output, shape: list[int]) -> Any:
    """The indices that broadcast a row of `x` to `shape`, or a null if it has that shape."""
    return None if row_shape(x) == shape else _c_indices(np.broadcast_to(_places(x), [1, *shape]))


def _columns(x: ov.Output, axis: float | None, start: int) -> PlainOperation | None:
    """The part of `x` from index `start` of an axis other than the rows'."""
    shape = row_shape(x)
    if not shape or axis is None or not (index := int(axis) % (len(shape) + 1)):
        return None
    runs, inner = math.prod(shape[: index - 1]), math.prod(shape[index:])
    return row_operation(Kind.SLICE, x, runs=runs, start=start * inner)


def _places(x: ov.Output) -> NDArray[np.int32]:
    """One row of `x`, in which each value is its own index."""
    return np.arange(row_width(x) or 0, dtype=np.int32).reshape(1, *row_shape(x) or ())


def _c_indices(places: NDArray[np.int32]) -> Any:
    return (ctypes.c_int32 * places.size).from_buffer_copy(places.tobytes())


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
