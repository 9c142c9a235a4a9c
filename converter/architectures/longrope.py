"""Phi-3's longrope, with the short or long factors chosen for each sequence and not for each batch."""

import openvino as ov
import torch
from transformers.modeling_rope_utils import ROPE_INIT_FUNCTIONS

from pagecast.manifests import names
from pagecast.runtime.graph.nodes import GraphError, ancestors, kind


class LongRope(torch.nn.Module):  # type: ignore[misc]
    """Replaces transformers' module, which chooses by a batch's longest sequence and so couples requests."""

    def __init__(self, original: torch.nn.Module, short_context: int) -> None:
        super().__init__()
        self.short_context = short_context
        for name, length in (("short", short_context), ("long", short_context + 1)):
            frequencies, self.attention_factor = ROPE_INIT_FUNCTIONS["longrope"](
                original.config, seq_len=length
            )
            self.register_buffer(name, frequencies, persistent=False)

    def forward(self, _: torch.Tensor, position_ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        is_long = position_ids.amax(1, keepdim=True) + 1 > self.short_context
        angles = position_ids[..., None].float() * torch.where(is_long[..., None], self.long, self.short)
        angles = torch.cat((angles, angles), -1)
        return angles.cos() * self.attention_factor, angles.sin() * self.attention_factor


def install(model: torch.nn.Module, short_context: int) -> None:
    for name, module in list(model.named_modules()):
        if getattr(module, "rope_type", None) == "longrope":
            model.set_submodule(name, LongRope(module, short_context))


def name_length(graph: ov.Model) -> None:
    """Name the value that holds each sequence's length, so that paging can replace it with an input."""
    for node in graph.get_ordered_ops():
        if kind(node) == "Greater" and any(kind(a) == "ReduceMax" for a in ancestors(node)):
            shape = node.input_value(0).get_partial_shape()
            if len(shape) == 2 and shape[0].is_dynamic:
                node.input_value(0).add_names({names.ROPE_LENGTH})
                return
    raise GraphError("its longrope factors follow the longest sequence in a batch")
