"""What the native kernels can compute. Each operation makes one tensor, which has a row for each token."""

from collections.abc import Sequence
from dataclasses import dataclass

import openvino as ov

from pagecast.runtime.adapters.lora import LowRank
from pagecast.runtime.backends.native.abi import Activation, CNorm, CStep, Kind
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import Key
from pagecast.runtime.graph.patterns import origin
from pagecast.runtime.graph.weights.matrices import Weight


@dataclass(frozen=True)
class PlainOperation:
    """One that reads no packed weights. Its `step` is complete but for the slots, which its chain assigns."""

    operands: tuple[ov.Output, ...]
    step: CStep
    ports: tuple[int, ...] = ()
    """Which of the step's inputs each operand is, unless they are its first."""
    width: int | None = None
    """Of a row of its result, if the graph shows another."""

    @property
    def kind(self) -> Kind:
        return Kind(self.step.kind)


def row_operation(step_kind: Kind, *operands: ov.Output, **fields: object) -> PlainOperation:
    """`Kind` in src/chain.hpp says which of a step's fields each kind reads."""
    return PlainOperation(tuple(map(origin, operands)), CStep(step_kind, **fields))


@dataclass(frozen=True)
class MatmulInput:
    """What a matmul multiplies: a tensor, perhaps normalised."""

    name: Key
    """The output that the matmul reads, after any norm. Matmuls that share it quantise it once."""
    tensor: ov.Output
    norm: CNorm | None = None


@dataclass(frozen=True)
class FusedMatmul:
    """activation(source @ weight.T + bias) + residual. With a gate, the activation is of the gate's product.

    Of kind LOOKUP, it is instead the rows of `weight` that the source names.
    """

    source: MatmulInput
    weight: Weight
    kind: Kind = Kind.MATMULS
    bias: Floats | None = None
    activation: Activation = Activation.NONE
    gate: Weight | None = None
    residual: ov.Output | None = None
    updates: Sequence[LowRank | None] = ()
    """What each LoRA adapter adds to the weight, if any adds something. The next is for the gate."""
    gate_updates: Sequence[LowRank | None] = ()
    adapter_numbers: ov.Output | None = None

    @property
    def operands(self) -> tuple[ov.Output, ...]:
        return tuple(x for x in (self.source.tensor, self.residual, self.adapter_numbers) if x is not None)

    @property
    def weights(self) -> list[Weight]:
        return [self.weight] if self.gate is None else [self.weight, self.gate]


@dataclass(frozen=True)
class Experts:
    """A MoE layer. Its operands are the rows, each row's top-k experts, and their routing weights."""

    operands: tuple[ov.Output, ...]
    weights: list[Weight]
    """The stacks of any gate, and of the up and down projections. The biases are in the same order."""
    biases: list[Floats | None]
    activation: Activation
    limits: tuple[float, float] | None = None
    norm: CNorm | None = None
    kind: Kind = Kind.EXPERTS


@dataclass(frozen=True)
class HeadMatmuls:
    """Each head of its operand times that head's matrix of one stack."""

    operands: tuple[ov.Output]
    weights: list[Weight]
    kind: Kind = Kind.HEAD_MATMULS


Operation = PlainOperation | FusedMatmul | Experts | HeadMatmuls
