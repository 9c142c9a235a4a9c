"""Describing a group of operations to the kernels: the order of its steps, and where each tensor lies."""

import ctypes
from collections.abc import Container, Mapping

import openvino as ov

from pagecast.runtime.backends.native.abi import (
    MAX_INPUTS,
    NONE,
    CChain,
    CFusedMatmul,
    CMatrix,
    CNorm,
    CSlot,
    CStep,
    CTeamStats,
    Kind,
    Storage,
    c_array,
    c_floats,
)
from pagecast.runtime.backends.native.operations import (
    Experts,
    FusedMatmul,
    HeadMatmuls,
    Operation,
    PlainOperation,
)
from pagecast.runtime.backends.native.packing import PackedWeights
from pagecast.runtime.graph.nodes import Key, key

Step = list[Key]
"""The tensors that one step makes. Only matmuls make several."""

_FLOATS_PER_LINE = 16


class Chain:
    """Operations that run as one op. Those that `wanted` names are its outputs."""

    def __init__(self, operations: Mapping[Key, Operation], wanted: Container[Key]) -> None:
        self._operations = operations
        self.inputs: dict[Key, ov.Output] = {
            key(x): x for op in operations.values() for x in op.operands if key(x) not in operations
        }
        self.outputs = [name for name in operations if name in wanted]
        ordered = dict.fromkeys((*self.inputs, *self.outputs, *operations))
        self._slots = {name: index for index, name in enumerate(ordered)}
        self._rows_like = self._match_rows()
        self._segments = self._split_segments(self._order_steps())

    def describe(self, widths: Mapping[Key, int], weights: PackedWeights, stats: CTeamStats) -> CChain:
        steps, ends = list[CStep](), list[int]()
        for segment in self._segments:
            steps += (self._describe_step(step, weights) for step in segment)
            ends.append(len(steps))
        scratch = self._allocate_scratch(widths)
        port = Storage.PORT, 0
        slots = [CSlot(widths[name], self._rows_like[name], *scratch.get(name, port)) for name in self._slots]
        arrays = c_array(CStep, steps), c_array(ctypes.c_int32, ends), c_array(CSlot, slots)
        return CChain(
            *arrays, ctypes.pointer(stats), len(ends), len(self.inputs), len(self.outputs), len(slots)
        )

    def _operands(self, name: Key) -> list[Key]:
        return list(map(key, self._operations[name].operands))

    def _match_rows(self) -> dict[Key, int]:
        """For each tensor, the first input that must have as many rows."""
        like = {name: self._slots[name] for name in self.inputs}
        for name, operation in self._operations.items():
            operands = self._operands(name)[: 1 if operation.kind == Kind.TAKE_ROWS else None]
            equal = {like[operand] for operand in operands}
            if len(equal) > 1:
                like = {other: min(equal) if port in equal else port for other, port in like.items()}
            like[name] = min(equal)
        return like

    def _order_steps(self) -> list[Step]:
        """Matmuls that quantise the same input alike share a step, if their operands are ready."""
        siblings: dict[object, list[Key]] = {}
        fusion_keys: dict[Key, object] = {}
        for name, op in self._operations.items():
            fusion_keys[name] = name
            if isinstance(op, FusedMatmul):
                fusion_keys[name] = op.kind, op.source.name, op.weight.kernel_group, op.weight.rotation
            siblings.setdefault(fusion_keys[name], []).append(name)
        steps, done = [], set(self.inputs)
        for name in self._operations:
            if name not in done:
                waiting = (other for other in siblings[fusion_keys[name]] if other not in done)
                steps.append([other for other in waiting if done.issuperset(self._operands(other))])
                done.update(steps[-1])
        return steps

    def _split_segments(self, steps: list[Step]) -> list[list[Step]]:
        """Segments: runs of steps over the same rows, in which no row depends on another."""
        segments: list[list[Step]] = []
        previous = None
        for step in steps:
            mixes_rows = self._operations[step[0]].kind < Kind.MATMULS
            rows = None if mixes_rows else self._rows_like[step[0]]
            if mixes_rows or rows != previous:
                segments.append([])
            segments[-1].append(step)
            previous = rows
        return segments

    def _allocate_scratch(self, widths: Mapping[Key, int]) -> dict[Key, tuple[Storage, int]]:
        """Scratch memory for the tensors that are not ports. Later segments reuse it."""
        results = [[name for step in segment for name in step] for segment in self._segments]
        last_use = {x: index for index, names in enumerate(results) for n in names for x in self._operands(n)}
        scratch: dict[Key, tuple[Storage, int]] = {}
        live: dict[Key, range] = {}
        for index, names in enumerate(results):
            live = {name: floats for name, floats in live.items() if last_use[name] >= index}
            panel_end = 0
            for name in (name for name in names if name not in self.outputs):
                width = -(-widths[name] // _FLOATS_PER_LINE) * _FLOATS_PER_LINE
                if last_use[name] == index:
                    scratch[name] = Storage.PANEL, panel_end
                    panel_end += width
                else:
                    start = _first_gap(list(live.values()), width)
                    scratch[name] = Storage.WHOLE, start
                    live[name] = range(start, start + width)
        return scratch

    def _describe_step(self, names: Step, weights: PackedWeights) -> CStep:
        op = self._operations[names[0]]
        inputs = [self._slots[key(x)] for x in op.operands[: 1 if isinstance(op, FusedMatmul) else None]]
        step = op.step if isinstance(op, PlainOperation) else CStep(op.kind)
        by_port = dict(
            zip((isinstance(op, PlainOperation) and op.ports) or range(MAX_INPUTS), inputs, strict=False)
        )
        step.inputs = tuple(by_port.get(port, NONE) for port in range(MAX_INPUTS))
        step.output = self._slots[names[0]]
        if isinstance(op, Experts):
            step.matmuls = c_array(CFusedMatmul, _describe_experts(op, weights))
            step.matmul_count, step.experts, step.norm = 2, op.weights[0].experts, op.norm or CNorm()
        elif isinstance(op, HeadMatmuls):
            step.matmuls = c_array(CFusedMatmul, [CFusedMatmul(weights[op.weights[0]])])
            step.matmul_count, step.experts = 1, op.weights[0].experts
        elif isinstance(op, FusedMatmul):
            step.matmuls = c_array(CFusedMatmul, [self._describe_matmul(name, weights) for name in names])
            step.matmul_count, step.norm = len(names), op.source.norm or CNorm()
            for matmul in map(self._operations.get, names):
                if isinstance(matmul, FusedMatmul) and matmul.adapter_numbers:
                    step.inputs[1] = self._slots[key(matmul.adapter_numbers)]
                    step.adapters = len(matmul.updates or matmul.gate_updates)
        return step

    def _describe_matmul(self, name: Key, weights: PackedWeights) -> CFusedMatmul:
        op = self._operations[name]
        assert isinstance(op, FusedMatmul)
        gate = CMatrix() if op.gate is None else weights[op.gate]
        residual = NONE if op.residual is None else self._slots[key(op.residual)]
        return CFusedMatmul(
            *(weights[op.weight], gate, c_floats(op.bias), None, op.activation, residual, self._slots[name]),
            *map(weights.pack_updates, (op.updates, op.gate_updates)),
        )


def _describe_experts(op: Experts, weights: PackedWeights) -> list[CFusedMatmul]:
    *gate, up, down = (weights[weight] for weight in op.weights)
    *gate_bias, up_bias, down_bias = map(c_floats, op.biases)
    hidden = CFusedMatmul(up, bias=up_bias, activation=op.activation)
    if gate:
        hidden.gate, hidden.gate_bias = gate[0], gate_bias[0]
        hidden.gate_limit, hidden.up_limit = op.limits or (0, 0)
    return [hidden, CFusedMatmul(down, bias=down_bias)]


def _first_gap(live: list[range], width: int) -> int:
    start = 0
    for floats in sorted(live, key=lambda floats: floats.start):
        if floats.start - start >= width:
            break
        start = floats.stop
    return start
