"""Attention as a stand-in, behind transformers' attention interface."""

from typing import Any

import openvino as ov
import torch

from pagecast.converter.architectures.stand_ins import StandIns, as_floats
from pagecast.runtime.graph.layers.attention import Heads, StatefulAttention
from pagecast.runtime.graph.nodes import GraphError


def attend(
    ops: StandIns,
    layer: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    scaling: float | None = None,
    **options: Any,
) -> tuple[torch.Tensor, None]:
    """From [batch, heads, tokens, size] to [batch, tokens, heads, size], as that interface has it."""
    if attention_mask is not None or options.get("position_bias") is not None:
        raise GraphError("its attention has a mask of its own")
    heads = Heads(int(query.shape[1]), int(key.shape[1]), int(key.shape[-1]))
    sinks = options.get("s_aux")
    window = options["sliding_window"] if "sliding_window" in options else masked_window(layer)

    def build(graph: StatefulAttention, _: str, *operands: ov.Output) -> ov.Output:
        q, k, v = (operand.get_node() for operand in operands)
        return graph.attend(
            *(q, k, v, heads, scaling or heads.size**-0.5, window or None),
            sinks=None if sinks is None else as_floats(sinks),
            soft_cap=options.get("softcap"),
        ).output(0)

    return ops.call(build, query, key, value, width=value.shape[-1]).transpose(1, 2), None


def masked_window(layer: Any) -> int | None:
    """A layer's sliding window, if its model applies one through the mask alone. Some ignore the config's."""
    config = layer.config
    if kinds := getattr(config, "layer_types", None):
        return config.sliding_window if kinds[layer.layer_idx] == "sliding_attention" else None
    return config.sliding_window if hasattr(type(config), "sliding_window") else None
