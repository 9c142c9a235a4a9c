"""Recurrent layers for running the source over long texts in little memory.

transformers 5.15's scan needs 100 GB to calibrate the smallest Mamba 2, and Kimi's delta rule 3 MB a token.
"""

import math
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import torch

from pagecast.converter.patches import replacing_functions
from pagecast.converter.sources.stand_ins.recurrence import mamba2_chunk_scan

_CHUNK = 64
_KIMI = "chunk_kimi_delta_attention"


def use_blocked_scan(model: torch.nn.Module) -> None:
    functions = {"mamba2_chunk_scan": partial(mamba2_chunk_scan, _scan)}
    if kimi := getattr(sys.modules[type(model).__module__], _KIMI, None):
        functions[_KIMI] = partial(_in_blocks, kimi)
    for module in model.modules():
        if hasattr(module, "conv1d"):
            module.forward = replacing_functions(module, functions)(module.forward)


def _in_blocks(
    rule: Callable[..., Any], *operands: torch.Tensor, g: torch.Tensor, beta: torch.Tensor, **options: Any
) -> tuple[torch.Tensor, torch.Tensor]:
    """transformers' own delta rule, on a chunk of the tokens at a time."""
    state, results = options.pop("initial_state"), []
    options["output_final_state"] = True
    for chunk in zip(*(part.split(_CHUNK, 1) for part in (*operands, g, beta)), strict=True):
        result, state = rule(*chunk, initial_state=state, **options)
        results.append(result)
    return torch.cat(results, 1), state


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
