"""Stand-ins for the ops that keep state or hold stacks of weights, which torch cannot trace to.

While a model is traced, each such op is one opaque call. Its subgraph then takes that call's place.
"""

from collections.abc import Callable
from dataclasses import dataclass

import openvino as ov
import torch

from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.layers import recurrence
from pagecast.runtime.graph.layers.attention import StatefulAttention

Build = Callable[..., ov.Output]
"""Takes the graph, a name that no other op has, and the operands."""


@dataclass(frozen=True)
class StandIn:
    build: Build
    width: int
    """The result has the first operand's shape, but for this last axis."""


class StandIns(torch.nn.Module):  # type: ignore[misc]
    """What a family's trace patch calls in place of transformers' ops. Tensors are [batch, tokens, ...]."""

    def __init__(self) -> None:
        super().__init__()
        self.made: list[StandIn] = []

    def forward(self, number: torch.Tensor, first: torch.Tensor, *_: torch.Tensor) -> torch.Tensor:
        return torch.zeros(*first.shape[:-1], self.made[int(number)].width)

    def call(self, build: Build, *operands: torch.Tensor, width: int | None = None) -> torch.Tensor:
        self.made.append(StandIn(build, int(width or operands[0].shape[-1])))
        return self(torch.tensor(len(self.made) - 1), *operands)

    def convolve(self, layer: torch.nn.Conv1d, x: torch.Tensor) -> torch.Tensor:
        """The causal convolution of each channel, with the layer's weights and bias."""

        def build(graph: StatefulAttention, name: str, x: ov.Output) -> ov.Output:
            return recurrence.convolve(graph, name, x, as_floats(layer.weight[:, 0]))

        return self.call(build, x) if layer.bias is None else self.call(build, x) + layer.bias

    def gated_delta_rule(self, *operands: torch.Tensor) -> torch.Tensor:
        """Of values, queries, keys, log decays and betas."""
        return self.call(recurrence.gated_delta_rule, *operands)

    def selective_scan(self, a_log: torch.Tensor, *operands: torch.Tensor) -> torch.Tensor:
        """Of Mamba 2's x, B, C and dt."""

        def build(graph: StatefulAttention, name: str, *found: ov.Output) -> ov.Output:
            x, b, c, dt = found
            return recurrence.selective_scan(graph, name, x, b, c, dt, as_floats(-a_log.float().exp()))

        return self.call(build, *operands)


def as_floats(tensor: torch.Tensor) -> Floats:
    values: Floats = tensor.detach().float().contiguous().numpy().copy()
    return values


def by_head(x: torch.Tensor, heads: int) -> torch.Tensor:
    return x.unflatten(-1, (heads, int(x.shape[-1]) // heads))
