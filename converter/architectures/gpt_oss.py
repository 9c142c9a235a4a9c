"""gpt-oss, whose attention is rewritten with the usual form of rotary embedding, which the kernels know."""

from functools import partial
from typing import Any

import torch

from pagecast.converter.architectures.attention import attend
from pagecast.converter.architectures.stand_ins import StandIns


def patch(model: Any, ops: StandIns) -> None:
    rotary = model.model.rotary_emb
    rotary.inv_freq = rotary.inv_freq.repeat(2)
    for layer in model.model.layers:
        layer.self_attn.forward = partial(_attention, ops, layer.self_attn)


def _attention(
    ops: StandIns, layer: Any, hidden_states: torch.Tensor, position_embeddings: Any, **_: Any
) -> tuple[torch.Tensor, None]:
    query, key, value = (
        project(hidden_states).unflatten(-1, (-1, layer.head_dim)).transpose(1, 2)
        for project in (layer.q_proj, layer.k_proj, layer.v_proj)
    )
    (cos, sin), half = (angles[:, None] for angles in position_embeddings), layer.head_dim // 2
    query, key = (x * cos + torch.cat((-x[..., half:], x[..., :half]), -1) * sin for x in (query, key))
    options = {"sliding_window": layer.sliding_window, "s_aux": layer.sinks}
    attended = attend(ops, layer, query, key, value, None, layer.scaling, **options)[0]
    return layer.o_proj(attended.flatten(2)), None
