"""LFM2 and LFM2.5, in which most layers are a short gated convolution."""

from functools import partial
from typing import Any

import torch

from pagecast.converter.architectures.stand_ins import StandIns


def patch(model: Any, ops: StandIns) -> None:
    for layer in model.model.layers:
        if not layer.is_attention_layer:
            layer.conv.forward = partial(_short_convolution, ops, layer.conv)


def _short_convolution(ops: StandIns, layer: Any, hidden_states: torch.Tensor, **_: Any) -> torch.Tensor:
    before, after, x = layer.in_proj(hidden_states).split([layer.conv.in_channels] * 3, -1)
    return layer.out_proj(after * ops.convolve(layer.conv, before * x))
