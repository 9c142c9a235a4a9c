"""Mamba 2's scan for running the source. transformers 5.15's needs 100 GB to calibrate the smallest model."""

import math
from functools import partial

import torch

from pagecast.converter.patches import replacing_functions
from pagecast.converter.sources.stand_ins.recurrence import mamba2_chunk_scan

_CHUNK = 64


def use_blocked_scan(model: torch.nn.Module) -> None:
    functions = {"mamba2_chunk_scan": partial(mamba2_chunk_scan, _scan)}
    for module in model.modules():
        if hasattr(module, "A_log"):
            module.forward = replacing_functions(module, functions)(module.forward)


def _scan(
    a: torch.Tensor, x: torch.Tensor, b: torch.Tensor, c: torch.Tensor, dt: torch.Tensor
) -> torch.Tensor:
    """A chunk at a time: as attention among its tokens, plus what they read of the state before it."""
    b, c = (part.repeat_interleave(len(a) // part.shape[2], 2) for part in (b, c))
    state, results = x.new_zeros(len(x), *x.shape[2:], b.shape[-1]), []
    sequences = x * dt[..., None], b, c, dt * a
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
