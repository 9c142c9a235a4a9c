"""transformers' eager attention for a few queries at a time, so that a long text needs little memory.

SDPA would need as little, but it silently drops soft caps and sinks.
"""

import sys
from typing import Any

import torch
import transformers
from transformers.masking_utils import eager_mask

_NAME = "pagecast_blocked"
_BLOCK_QUERIES = 128


def use_blocked_attention(model: Any) -> None:
    """Switch a model from eager attention. One that bypasses transformers' attention interface keeps it."""
    if _eager_attention_of(model):
        transformers.AttentionInterface.register(_NAME, _attend)
        transformers.AttentionMaskInterface.register(_NAME, eager_mask)
        model.set_attn_implementation(_NAME)


def _eager_attention_of(module: torch.nn.Module) -> Any:
    """Each family has its own, in the file that defines its modules."""
    return getattr(sys.modules[type(module).__module__], "eager_attention_forward", None)


def _attend(
    layer: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    **options: Any,
) -> tuple[torch.Tensor, None]:
    """From [batch, heads, tokens, size] to [batch, tokens, heads, size], as that interface has it."""
    eager, blocks = _eager_attention_of(layer), []
    for start in range(0, query.shape[2], _BLOCK_QUERIES):
        rows, seen, mask = slice(start, start + _BLOCK_QUERIES), slice(None), None
        if attention_mask is not None:
            mask = attention_mask.expand(-1, -1, query.shape[2], -1)[:, :, rows]
            seen = _visible_keys(mask)
            mask = mask[..., seen]
        blocks.append(eager(layer, query[:, :, rows], key[:, :, seen], value[:, :, seen], mask, **options)[0])
    return torch.cat(blocks, 1), None


def _visible_keys(mask: torch.Tensor) -> slice:
    """From the first key that any of these queries sees to the last. The others would get no weight."""
    visible = (mask.amax((0, 1, 2)) > torch.finfo(mask.dtype).min).nonzero()
    return slice(int(visible[0]), int(visible[-1]) + 1)
