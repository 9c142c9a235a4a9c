"""Qwen3.5, Qwen3.6 and Qwen3-Next, in which most layers are Gated DeltaNet."""

from functools import partial
from typing import Any

import torch
from torch.nn.functional import silu, softplus

from pagecast.converter.architectures.stand_ins import StandIns, by_head


def patch(model: Any, ops: StandIns) -> None:
    for layer in model.model.layers:
        if hasattr(layer, "linear_attn"):
            layer.linear_attn.forward = partial(_delta_net, ops, layer.linear_attn)
    if hasattr(rotary := model.model.rotary_emb, "mrope_section"):
        rotary.forward = partial(_text_angles, rotary)


def _delta_net(ops: StandIns, layer: Any, hidden_states: torch.Tensor, **_: Any) -> torch.Tensor:
    mixed, z, b, a = _project(layer, hidden_states)
    mixed = layer.act(ops.convolve(layer.conv1d, mixed))
    query, key, value = mixed.split([layer.key_dim, layer.key_dim, layer.value_dim], -1)
    query, key = by_head(query, layer.num_k_heads), by_head(key, layer.num_k_heads)
    log_decay = softplus(a + layer.dt_bias) * -layer.A_log.exp()
    output = ops.gated_delta_rule(by_head(value, layer.num_v_heads), query, key, log_decay, b.sigmoid())
    scale = torch.rsqrt(output.pow(2).mean(-1, keepdim=True) + layer.norm.variance_epsilon)
    return layer.out_proj((layer.norm.weight * (output * scale)).flatten(2) * silu(z))


def _project(layer: Any, x: torch.Tensor) -> tuple[torch.Tensor, ...]:
    """The queries, keys and values as one; the output's gate; and the inputs of beta and of the decay."""
    if hasattr(layer, "in_proj_qkv"):
        return layer.in_proj_qkv(x), layer.in_proj_z(x), layer.in_proj_b(x), layer.in_proj_a(x)
    # Qwen3-Next has two matrices, whose outputs lie key head by key head.
    heads, values = layer.num_k_heads, layer.value_dim // layer.num_k_heads
    parts = by_head(layer.in_proj_qkvz(x), heads).split(
        [layer.head_k_dim, layer.head_k_dim, values, values], -1
    )
    parts += by_head(layer.in_proj_ba(x), heads).split([layer.num_v_heads // heads] * 2, -1)
    query, key, value, *others = (part.flatten(2) for part in parts)
    return torch.cat([query, key, value], -1), *others


def _text_angles(rotary: Any, _: torch.Tensor, position_ids: torch.Tensor) -> tuple[torch.Tensor, ...]:
    """Qwen3.5 has three positions for each token, for images. In text they are the same."""
    angles = position_ids[0, ..., None].float() * rotary.inv_freq.repeat(2)
    return angles.cos() * rotary.attention_scaling, angles.sin() * rotary.attention_scaling
