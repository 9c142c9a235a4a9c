"""Recognising a matmul that the kernels cover, with the ops before and after it that they can fuse."""

from collections.abc import Sequence
from dataclasses import replace

import openvino as ov

from pagecast.runtime.backends.native.abi import Activation, CNorm, Kind, c_floats
from pagecast.runtime.backends.native.operations import (
    Experts,
    FusedMatmul,
    HeadMatmuls,
    MatmulInput,
    Operation,
    PlainOperation,
)
from pagecast.runtime.backends.native.routing_ops import find_router
from pagecast.runtime.backends.native.row_ops import NORM_MULTIPLE, find_activation, find_norm
from pagecast.runtime.backends.passes.low_rank import AdaptedGraph
from pagecast.runtime.graph.layers.experts import find_moe
from pagecast.runtime.graph.nodes import Key, identity, key, kind, vector
from pagecast.runtime.graph.patterns import matches, origin, row_shape, row_width
from pagecast.runtime.graph.weights.matrices import Weight
from pagecast.runtime.graph.weights.rotation import rotation_input, unrotated

_EXACT_IN_F32 = 2**24


class MatmulFinder:
    """Each method takes an output, and returns the operation that computes it, or None."""

    def __init__(self, weights: list[Weight], adapted: AdaptedGraph, routers: Sequence[Weight] = ()) -> None:
        """`routers` are in fp16."""
        self._routers = {identity(router.dequantised): router for router in routers}
        self._adapted = adapted
        self._covered = {identity(weight.dequantised): weight for weight in weights if weight.kernel_group}
        self._sources: dict[Key, MatmulInput] = {}

    def find(self, output: ov.Output) -> Operation | None:
        op = kind(output.get_node())
        if op == "ReduceSum":
            return self._experts(output)
        if op == "Gather" or (op == "MatMul" and rotation_input(output)):
            return self._lookup(output)
        if op == "Add":
            return self._biased(output) or self._with_residual(output)
        if op == "MatMul":
            return self._plain(output) or self._by_head(output) or self._routing(output)
        return self._activated(output) if op in ("Multiply", "Gelu", "Swish", "Relu", "Power") else None

    def _experts(self, output: ov.Output) -> Experts | None:
        if not (moe := find_moe(output)):
            return None
        projections, operands = moe.projections, (moe.x, moe.chosen, moe.weights)
        stacks = [weight for p in projections if (weight := self._covered.get(key(p.stack)[0]))]
        if len(stacks) < len(projections) or not all(map(row_width, operands)):
            return None
        if not _take_the_same_input(stacks[0], stacks[-2]) or (moe.norm and stacks[-1].rows % NORM_MULTIPLE):
            return None
        norm = None
        if moe.norm:
            norm = CNorm(c_floats(moe.norm.gains.ravel()), None, moe.norm.epsilon, stacks[-1].rows)
        activation, biases = Activation[moe.activation.upper()], [p.bias for p in projections]
        return Experts(tuple(map(origin, operands)), stacks, biases, activation, moe.limits, norm)

    def _routing(self, output: ov.Output) -> PlainOperation | None:
        if not self._routers:
            return None
        return find_router(output, self._routers.get(key(output.get_node().input_value(1))[0]))

    def _by_head(self, output: ov.Output) -> HeadMatmuls | None:
        x, stack = output.get_node().input_values()
        weight = self._covered.get(key(stack)[0])
        if not weight or weight.rotation or row_shape(x) != [weight.experts, 1, weight.columns]:
            return None
        return HeadMatmuls((origin(x),), [weight])

    def _lookup(self, output: ov.Output) -> FusedMatmul | None:
        for found in matches(("Gather", "table", "ids", 0), unrotated(output)):
            weight, ids = self._covered.get(key(found["table"])[0]), found["ids"]
            if not weight or weight.rows >= _EXACT_IN_F32 or row_width(ids) != 1:
                continue
            # A table that is only looked up stays in the mapped file, and so is hardly resident.
            if weight.matmuls and (weight.rotation if rotation_input(output) else weight.format == "int8"):
                return FusedMatmul(MatmulInput(key(output), ids), weight, Kind.LOOKUP)
        return None

    def _with_residual(self, output: ov.Output) -> FusedMatmul | None:
        for found in matches(("Add", "y", "residual"), output):
            same_shape = row_shape(found["y"]) == row_shape(found["residual"]) == row_shape(output)
            if same_shape and (matmul := self._activated(origin(found["y"]))):
                return replace(matmul, residual=origin(found["residual"]))
        return None

    def _activated(self, output: ov.Output) -> FusedMatmul | None:
        if (outer := find_activation(output)) and (matmul := self._biased(outer.operands[0])):
            return replace(matmul, activation=outer.step.activation)
        for found in matches(("Multiply", "gate", "y"), output):
            if outer := find_activation(found["gate"]):
                gate, up = self._plain(outer.operands[0]), self._biased(found["y"])
                if not gate or not up or row_shape(found["gate"]) != row_shape(found["y"]):
                    continue
                if gate.source is up.source and _take_the_same_input(gate.weight, up.weight):
                    numbers = up.adapter_numbers or gate.adapter_numbers
                    gated = replace(up, gate=gate.weight, gate_updates=gate.updates, adapter_numbers=numbers)
                    return replace(gated, activation=outer.step.activation)
        return self._biased(output)

    def _biased(self, output: ov.Output) -> FusedMatmul | None:
        for found in matches(("Add", "y", "bias"), output):
            if kind(found["y"].get_node()) != "MatMul" or not row_shape(output):
                continue
            bias = vector(found["bias"], row_width(output) or 0)
            if bias is not None and (matmul := self._plain(found["y"])):
                return replace(matmul, bias=bias)
        return self._plain(output)

    def _plain(self, output: ov.Output) -> FusedMatmul | None:
        node = output.get_node()
        if kind(node) != "MatMul" or not (weight := self._covered.get(key(node.input_value(1))[0])):
            return None
        tensor = node.input_value(0)
        is_linear = node.get_attributes() == {"transpose_a": False, "transpose_b": True}
        if not is_linear or weight.experts or row_width(tensor) != weight.columns:
            return None
        if weight.rotation and not rotation_input(tensor):
            return None
        tensor = origin(unrotated(tensor) if weight.rotation else tensor)  # the kernels rotate it themselves
        if (name := key(tensor)) not in self._sources:
            norm = find_norm(tensor)
            before = norm.operands[0] if norm else tensor
            self._sources[name] = MatmulInput(name, before, norm.step.norm if norm else None)
        updates = self._adapted.updates(weight)
        numbers = self._adapted.numbers_for(node) if updates else None
        return FusedMatmul(self._sources[name], weight, updates=updates, adapter_numbers=numbers)


def _take_the_same_input(a: Weight, b: Weight) -> bool:
    return (a.shape, a.rotation) == (b.shape, b.rotation)
