"""Stand-ins for the ops that keep state or hold stacks of weights, which torch cannot trace to.

While a model is traced, each such op is one opaque call. Its subgraph then takes that call's place.
"""

from collections.abc import Callable
from dataclasses import dataclass

import openvino as ov
import openvino.opset13 as ops
import torch

from pagecast.converter.sources.model import InputMatrix
from pagecast.manifests.schema import NgramHash
from pagecast.runtime.core.batch import Floats

Build = Callable[..., ov.Output]
"""Takes the graph, a name that no other op has, and the operands."""


@dataclass(frozen=True)
class StandIn:
    build: Build
    width: int
    """The result has the first operand's shape, but for this last axis."""


class StandIns(torch.nn.Module):  # type: ignore[misc]
    """The opaque calls of one trace, and the inputs that their subgraphs add to the graph."""

    def __init__(self) -> None:
        super().__init__()
        self.made: list[StandIn] = []
        self.inputs: list[ov.Node] = []
        self.matrices: list[InputMatrix] = []
        self.ngrams: list[NgramHash] = []
        self.position_ids = torch.empty(0)
        """The traced model's input, once it runs."""
        self.has_state = False
        """Whether any call so far keeps a recurrent state."""

    def forward(self, number: torch.Tensor, first: torch.Tensor, *_: torch.Tensor) -> torch.Tensor:
        return torch.zeros(*first.shape[:-1], self.made[int(number)].width, device=first.device)

    def call(self, build: Build, *operands: torch.Tensor, width: int | None = None) -> torch.Tensor:
        self.made.append(StandIn(build, int(width or operands[0].shape[-1])))
        return self(torch.tensor(len(self.made) - 1), *operands)

    def add_matrix(self, matrix: InputMatrix) -> ov.Output:
        """An input of the graph, which the writer fills with the matrix."""
        self.matrices.append(matrix)
        self.inputs.append(ops.parameter(matrix.shape, ov.Type.f32, name=matrix.name))
        return self.inputs[-1].output(0)


def as_floats(tensor: torch.Tensor) -> Floats:
    values: Floats = tensor.detach().float().contiguous().numpy().copy()
    return values
