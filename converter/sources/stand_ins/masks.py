"""transformers' functions that make attention masks. Paged attention needs only to know which was called.

A stand-in mask is a tensor of one number, which survives the slicing and moving that models do to masks.
"""

from collections.abc import Callable
from typing import Any

import torch

from pagecast.converter.architectures.support import MissingMechanism
from pagecast.runtime.graph.roles import DecoderAttention

_OVERLAYS = ("or_mask_function", "and_mask_function", "block_sequence_ids")


def functions() -> dict[str, Callable[..., Any]]:
    return {
        "create_causal_mask": lambda config, **options: _mask(0, options),
        "create_sliding_window_causal_mask": lambda config, **options: _mask(config.sliding_window, options),
        "create_chunked_causal_mask": lambda config, **options: _mask(-config.attention_chunk_size, options),
    }


def read_mask(mask: torch.Tensor) -> DecoderAttention:
    """What a stand-in mask stands for. Raises MissingMechanism if the model has made something else of it."""
    if mask.numel() != 1 or mask.dtype != torch.int64:
        raise MissingMechanism("attention with a mask or a bias of its own")
    reach = 0 if mask.is_meta else int(mask)
    return DecoderAttention(window=abs(reach) or None, is_chunked=reach < 0)


def _mask(reach: int | None, options: dict[str, Any]) -> torch.Tensor:
    """`reach` is a sliding window, or minus a chunk's size. A model may make masks that no layer uses."""
    device = options["inputs_embeds"].device
    if any(options.get(name) is not None for name in _OVERLAYS):
        return torch.zeros(1, 1, 1, 1, device=device)
    return torch.tensor([[[[reach or 0]]]], device=device)
