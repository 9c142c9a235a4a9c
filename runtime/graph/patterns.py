"""Recognising small subgraphs, in a graph whose tensors have one row for each token.

A pattern is an op's kind with its operands' patterns, as a tuple; a name, which captures any output;
or a number, which a constant must equal.
"""

import math
from collections.abc import Iterator
from typing import TypeAlias

import openvino as ov

from pagecast.runtime.graph.nodes import key, kind, scalar, vector

Pattern: TypeAlias = "tuple[Pattern, ...] | str | float"
Captures = dict[str, ov.Output]

_COMMUTATIVE = ("Add", "Multiply")


def matches(pattern: Pattern, output: ov.Output, found: Captures | None = None) -> Iterator[Captures]:
    """Every way in which the subgraph that ends at `output` fits the pattern."""
    found = found or {}
    if isinstance(pattern, tuple):
        node = output.get_node()
        if kind(node) == pattern[0] and len(operands := node.input_values()) == len(pattern) - 1:
            yield from _match_all(pattern[1:], operands, found)
            if pattern[0] in _COMMUTATIVE:
                yield from _match_all(pattern[1:], operands[::-1], found)
    elif isinstance(pattern, str):
        if pattern not in found or _same(found[pattern], output):
            yield found | {pattern: output}
    elif scalar(output) == pattern:
        yield found


def _match_all(
    patterns: tuple[Pattern, ...], outputs: list[ov.Output], found: Captures
) -> Iterator[Captures]:
    if not patterns:
        yield found
        return
    for more in matches(patterns[0], outputs[0], found):
        yield from _match_all(patterns[1:], outputs[1:], more)


def _same(a: ov.Output, b: ov.Output) -> bool:
    return key(a) == key(b) or (scalar(a) is not None and scalar(a) == scalar(b))


def row_shape(output: ov.Output) -> list[int] | None:
    """The shape after the first axis, if that axis alone is dynamic."""
    # Reading the text is several times as fast as iterating over the shape, and loading does this a lot.
    first, *rest = str(output.get_partial_shape())[1:-1].split(",")
    has_rows = first not in ("", "...") and not first.isdigit()
    return list(map(int, rest)) if has_rows and all(map(str.isdigit, rest)) else None


def row_width(output: ov.Output) -> int | None:
    """The number of values in each token's row, if only the first axis is dynamic."""
    shape = row_shape(output)
    return None if shape is None else math.prod(shape)


def origin(output: ov.Output) -> ov.Output:
    """Where `output`'s values come from, looking back through reshapes and transposes that move none."""
    while True:
        node = output.get_node()
        if (op := kind(node)) not in ("Reshape", "Transpose", "Unsqueeze", "Squeeze"):
            return output
        before = node.input_value(0)
        shape = row_shape(before)
        if shape is None or math.prod(shape) != row_width(output):
            return output
        if op == "Transpose":
            order = vector(node.input_value(1), len(shape) + 1)
            if order is None:
                return output
            moved = [axis for axis in map(int, order) if axis == 0 or shape[axis - 1] > 1]
            if moved != sorted(moved):
                return output
        output = before
