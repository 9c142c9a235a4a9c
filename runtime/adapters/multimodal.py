"""The tensors of an adapter that belong to the parts of a multimodal model that its artifact leaves out."""

import logging
import re
from collections.abc import Collection, Mapping
from typing import TypeVar

from pagecast.manifests.names import UNUSED_VISION_HEAD, vision_name

logger = logging.getLogger(__name__)

Tensor = TypeVar("Tensor")

_AUDIO_TENSOR = re.compile(r"(base_model\.model\.)?(model\.)?(audio_tower|embed_audio)\.")


def without_left_out(
    tensors: Mapping[str, Tensor], left_out: Collection[str], owner: str
) -> dict[str, Tensor]:
    """The tensors less those that no input passes through. The caller must apply or refuse all the others."""
    used = {
        key: t for key, t in tensors.items() if not (vision_name(key) or "").startswith(UNUSED_VISION_HEAD)
    }
    kept = {key: tensor for key, tensor in used.items() if _input_of(key) not in left_out}
    if dropped := used.keys() - kept.keys():
        message = "%s has %d tensors for %s, which the artifact leaves out. They do not act on text."
        logger.info(message, owner, len(dropped), " and ".join(sorted(set(map(_input_of, dropped)))))
    return kept


def _input_of(key: str) -> str:
    """The kind of input that a tensor serves, as `Source.left_out` names it."""
    return "images" if vision_name(key) else "audio" if _AUDIO_TENSOR.match(key) else "text"
