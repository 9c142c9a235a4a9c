"""Granite 4 H, in which most layers are Mamba 2."""

import math
from functools import partial
from typing import Any

import torch
from torch.nn.functional import softplus

from pagecast.converter.architectures.stand_ins import StandIns, by_head

_CHUNK = 64


class TorchOps:
    """Mamba 2's ops, for running the source. transformers' need 100 GB to calibrate the smallest model."""

    def convolve(self, layer: torch.nn.Conv1d, x: torch.Tensor) -> torch.Tensor:
        return layer(x.transpose(1, 2))[..., : x.shape[1]].transpose(1, 2)

    def selective_scan(self, a_log: torch.Tensor, *operands: torch.Tensor) -> torch.Tensor:
        """A chunk at a time: as attention among its tokens, plus what they read of the state before it."""
        x, b, c, dt = operands
        b, c = (part.repeat_interleave(len(a_log) // part.shape[2], 2) for part in (b, c))
        state, results = x.new_zeros(len(x), *x.shape[2:], b.shape[-1]), []
        sequences = x * dt[..., None], b, c, dt * -a_log.exp()
        for values, keys, queries, decays in zip(*(part.split(_CHUNK, 1) for part in sequences), strict=True):
            log_decay = decays.cumsum(1)
            is_later = torch.ones(log_decay.shape[1], log_decay.shape[1], dtype=torch.bool).triu(1)[..., None]
            decay = (log_decay[:, :, None] - log_decay[:, None]).masked_fill(is_later, -math.inf).exp()
            weights = torch.einsum("bihn,bjhn->bijh", queries, keys) * decay
            earlier = torch.einsum("bihn,bhpn->bihp", queries, state) * log_decay.exp()[..., None]
            results.append(torch.einsum("bijh,bjhp->bihp", weights, values) + earlier)
            added = torch.einsum("bjhp,bjhn->bhpn", values * decay[:, -1, :, :, None], keys)
            state = state * log_decay[:, -1].exp()[..., None, None] + added
        return torch.cat(results, 1)


def patch(model: Any, ops: StandIns | TorchOps) -> None:
    for layer in model.model.layers:
        if layer.mamba is not None:
            layer.mamba.forward = partial(_mamba, ops, layer.mamba)


def _mamba(ops: StandIns | TorchOps, layer: Any, hidden_states: torch.Tensor, **_: Any) -> torch.Tensor:
    inner, state = layer.intermediate_size, layer.n_groups * layer.ssm_state_size
    gate, mixed, dt = layer.in_proj(hidden_states).split([inner, layer.conv_dim, layer.num_heads], -1)
    x, b, c = layer.act(ops.convolve(layer.conv1d, mixed)).split([inner, state, state], -1)
    dt = softplus(dt + layer.dt_bias)
    if tuple(layer.time_step_limit) != (0, math.inf):
        dt = dt.clamp(*layer.time_step_limit)
    b, c = by_head(b, layer.n_groups), by_head(c, layer.n_groups)
    y = ops.selective_scan(layer.A_log, by_head(x, layer.num_heads), b, c, dt).flatten(2)
    skip = layer.D[:, None].expand(-1, layer.head_dim).flatten()
    return layer.out_proj(layer.norm(y + x * skip, gate))
