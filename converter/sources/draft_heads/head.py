"""What an MTP head and an assistant have in common: their inputs, their outputs and their tracing."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, Literal

import openvino as ov
import openvino.opset13 as ops
import torch

from pagecast.converter.sources.model import Traceable
from pagecast.converter.sources.pytorch import own_tracing
from pagecast.converter.sources.quantized.placeholders import blank_for_tracing
from pagecast.converter.sources.stand_ins import images
from pagecast.converter.sources.stand_ins.calls import StandIns
from pagecast.converter.sources.stand_ins.installing import install
from pagecast.manifests import names
from pagecast.manifests.schema import Vision
from pagecast.runtime.graph.layers.stateful import StatefulGraph
from pagecast.runtime.graph.nodes import named_input


class HeadTensors:
    """What passes between a head's model and the graph around it, while that is traced."""

    embeddings: torch.Tensor
    """The rows of its model's table, before any scale."""
    hidden: torch.Tensor
    next_hidden: torch.Tensor
    """Set by the head: what it takes as `hidden` to draft one token further."""


class HeadSource(Traceable):
    """A head is traced as a decoder whose token at position p is the one that its model has at p + 1."""

    name: str
    reads: Literal["lm_head_input", "last_layer_output"] = "lm_head_input"
    hidden_size: int
    embedding_size: int
    shares_cache = False
    vision: Vision | None = None

    @abstractmethod
    def build(self, tensors: HeadTensors) -> Any:
        """A causal language model that reads and sets `tensors`, and takes nothing from its token ids."""

    def graph(self) -> ov.Model:
        model = self.build(tensors := HeadTensors())
        calls = install(model)
        if self.vision:
            images.name_positions(model, calls, self.vision)
        self.quantized, self.inputs = blank_for_tracing(model), calls.matrices

        def forward(input_ids: torch.Tensor, position_ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
            tensors.embeddings = _graph_input(calls, names.TOKEN_EMBEDDINGS, input_ids, self.embedding_size)
            tensors.hidden = _graph_input(calls, names.HIDDEN_STATE, input_ids, self.hidden_size)
            return model(input_ids, position_ids + 1), tensors.next_hidden

        return own_tracing.trace(_Head(model, forward), calls, self.name)


class _Head(torch.nn.Module):  # type: ignore[misc]
    """Its matrices' names start with `draft.`, and so differ from its model's."""

    def __init__(self, draft: Any, forward: Callable[..., object]) -> None:
        super().__init__()
        self.draft, self.config, self.forward = draft, draft.config, forward


def _graph_input(calls: StandIns, name: str, input_ids: torch.Tensor, width: int) -> torch.Tensor:
    def build(graph: StatefulGraph, _: str, __: ov.Output) -> ov.Output:
        calls.inputs.append(rows := named_input(name, [-1, width], ov.Type.f32))
        shape = ops.concat([ops.shape_of(graph.input_ids), ops.constant([width], ov.Type.i64)], 0)
        return ops.reshape(rows, shape, special_zero=False).output(0)

    return calls.call(build, input_ids.unsqueeze(-1), width=width)
