"""Recognising a matmul that the kernels cover, with what they can fuse in front of it and behind it.

What is not recognised stays in the graph, so an unfamiliar architecture is slower and never wrong.
"""

from dataclasses import dataclass, replace

import openvino as ov

from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import identity, kind, static_size
from pagecast.runtime.graph.patterns import (
    Key,
    Pattern,
    key,
    matches,
    origin,
    row_shape,
    row_width,
    scalar,
    vector,
)
from pagecast.runtime.graph.weights import Weight
from pagecast.runtime.kernels.library import Activation, Front
from pagecast.runtime.kernels.packing import kernel_group

_ROOT_MEAN_SQUARE: Pattern = ("Sqrt", ("Add", ("ReduceMean", ("Power", "x", 2), -1), "epsilon"))
_RMS_NORM: Pattern = ("Multiply", "gain", ("Multiply", "x", ("Divide", 1, _ROOT_MEAN_SQUARE)))
_LAYER_NORM: Pattern = ("Add", ("Multiply", "standardised", "gain"), "shift")
_SWAPPED_HALVES: Pattern = (
    "Concat",
    ("Multiply", ("Slice", "x", "half", "end", 1, "axis"), -1),
    ("Slice", "x", 0, "half", 1, "axis"),
)
_ROTARY: Pattern = ("Add", ("Multiply", _SWAPPED_HALVES, "sin"), ("Multiply", "x", "cos"))
_SWIGLUS: tuple[Pattern, ...] = (
    ("Multiply", ("Swish", "gate"), "y"),
    ("Multiply", ("Swish", "gate", 1), "y"),
)
_GELUS = {"TANH": Activation.GELU_TANH, "ERF": Activation.GELU_ERF}
_EXACT_IN_F32 = 2**24


@dataclass(frozen=True)
class Source:
    """What a matmul multiplies: a tensor, perhaps normalised."""

    name: Key
    """Products with the same name have the same source."""
    tensor: ov.Output
    front: Front = Front.PLAIN
    gain: Floats | None = None
    shift: Floats | None = None
    epsilon: float = 0.0


@dataclass(frozen=True)
class Product:
    source: Source
    weight: Weight
    bias: Floats | None = None
    activation: Activation = Activation.NONE
    gate: Weight | None = None
    residual: ov.Output | None = None
    cos: ov.Output | None = None
    sin: ov.Output | None = None

    @property
    def operands(self) -> list[ov.Output]:
        return [x for x in (self.source.tensor, self.residual, self.cos, self.sin) if x is not None]

    @property
    def weights(self) -> list[Weight]:
        return [self.weight] if self.gate is None else [self.weight, self.gate]


class ProductFinder:
    """Each method takes an output, and gives the product that computes it, or None."""

    def __init__(self, weights: list[Weight]) -> None:
        self._covered = {identity(weight.dequantised): weight for weight in weights if kernel_group(weight)}
        self._sources: dict[Key, Source] = {}

    def find(self, output: ov.Output) -> Product | None:
        op = kind(output.get_node())
        if op == "Gather":
            return self._lookup(output)
        if op == "Add":
            return self._biased(output) or self._with_residual(output) or self._rotated(output)
        return self._activated(output) if op in ("MatMul", "Multiply", "Gelu") else None

    def _lookup(self, output: ov.Output) -> Product | None:
        for found in matches(("Gather", "table", "ids", 0), output):
            weight, ids = self._covered.get(key(found["table"])[0]), found["ids"]
            # An embedding of its own stays in the mapped file, where only the rows in use are resident.
            is_tied = (
                weight and weight.matmuls and weight.element_type == "i8" and weight.rows < _EXACT_IN_F32
            )
            if weight and is_tied and row_width(ids) == 1:
                return Product(Source(key(output), ids, Front.LOOKUP), weight)
        return None

    def _rotated(self, output: ov.Output) -> Product | None:
        for found in matches(_ROTARY, output):
            shape = row_shape(found["x"])
            if not shape or row_shape(output) != shape:
                continue
            size = shape[-1]
            halves = scalar(found["half"]) == size / 2 and (scalar(found["end"]) or 0) >= size
            per_token = all(
                row_shape(found[name]) == [1] * (len(shape) - 1) + [size] for name in ("cos", "sin")
            )
            along_heads = scalar(found["axis"]) in (-1, len(shape))
            if halves and per_token and along_heads and (product := self._biased(origin(found["x"]))):
                return replace(product, cos=origin(found["cos"]), sin=origin(found["sin"]))
        return None

    def _with_residual(self, output: ov.Output) -> Product | None:
        for found in matches(("Add", "y", "residual"), output):
            same_shape = row_shape(found["y"]) == row_shape(found["residual"]) == row_shape(output)
            if same_shape and (product := self._activated(origin(found["y"]))):
                return replace(product, residual=origin(found["residual"]))
        return None

    def _activated(self, output: ov.Output) -> Product | None:
        for found in matches(("Gelu", "y"), output):
            activation = _GELUS[output.get_node().get_attributes()["approximation_mode"].upper()]
            if product := self._biased(origin(found["y"])):
                return replace(product, activation=activation)
        for found in (found for pattern in _SWIGLUS for found in matches(pattern, output)):
            gate, up = self._plain(found["gate"]), self._biased(found["y"])
            if gate and up and gate.source is up.source and gate.weight.shape == up.weight.shape:
                return replace(up, activation=Activation.SWIGLU, gate=gate.weight)
        return self._biased(output)

    def _biased(self, output: ov.Output) -> Product | None:
        for found in matches(("Add", "y", "bias"), output):
            if kind(found["y"].get_node()) != "MatMul" or not row_shape(output):
                continue
            bias = vector(found["bias"], row_width(output) or 0)
            if bias is not None and (product := self._plain(found["y"])):
                return replace(product, bias=bias)
        return self._plain(output)

    def _plain(self, output: ov.Output) -> Product | None:
        node = output.get_node()
        if kind(node) != "MatMul" or not (weight := self._covered.get(key(node.input_value(1))[0])):
            return None
        tensor = node.input_value(0)
        if (
            node.get_attributes() != {"transpose_a": False, "transpose_b": True}
            or row_width(tensor) != weight.columns
        ):
            return None
        tensor = origin(tensor)
        if (name := key(tensor)) not in self._sources:
            self._sources[name] = _normalised(tensor, weight.columns) or Source(name, tensor)
        return Product(self._sources[name], weight)


def _normalised(output: ov.Output, width: int) -> Source | None:
    def is_rows(x: ov.Output) -> bool:
        return row_width(x) == static_size(x, -1) == width

    for found in matches(_RMS_NORM, output):
        gain, epsilon = vector(found["gain"], width), scalar(found["epsilon"])
        if gain is not None and epsilon is not None and is_rows(found["x"]):
            return Source(key(output), origin(found["x"]), Front.RMS_NORM, gain, epsilon=epsilon)
    for found in matches(_LAYER_NORM, output):
        gain, shift = vector(found["gain"], width), vector(found["shift"], width)
        for inner in matches(("MVN", "x", -1), found["standardised"]):
            form = found["standardised"].get_node().get_attributes()
            usual = form["normalize_variance"] and form["eps_mode"].upper() == "INSIDE_SQRT"
            if gain is not None and shift is not None and usual and is_rows(inner["x"]):
                return Source(key(output), origin(inner["x"]), Front.LAYER_NORM, gain, shift, form["eps"])
    return None
