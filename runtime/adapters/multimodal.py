"""The tensors of an adapter that belong to the parts of a multimodal model that its artifact leaves out."""

import logging
from collections.abc import Collection, Mapping
from typing import TypeVar

logger = logging.getLogger(__name__)

Tensor = TypeVar("Tensor")

_PARTS = {
    "images": ("visual", "vision_tower", "multi_modal_projector", "embed_vision"),
    "audio": ("audio_tower", "embed_audio"),
}
"""By an entry of `Source.left_out`, the modules beside the text model that serve only that kind of input."""


def without_left_out(
    tensors: Mapping[str, Tensor], left_out: Collection[str], owner: str
) -> dict[str, Tensor]:
    """The tensors less those that no text passes through. The caller must apply or refuse all the others."""
    parts = {part for kind in left_out for part in _PARTS.get(kind, ())}
    kept = {key: tensor for key, tensor in tensors.items() if _top_module(key) not in parts}
    if dropped := tensors.keys() - kept.keys():
        message = "%s has %d tensors for %s, which the artifact leaves out. They do not act on text."
        logger.info(message, owner, len(dropped), " and ".join(sorted(set(map(_top_module, dropped)))))
    return kept


def _top_module(key: str) -> str:
    return key.removeprefix("base_model.model.").removeprefix("model.").partition(".")[0]
