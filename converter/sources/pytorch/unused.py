"""Which of the tensors that transformers did not load may have been meant to change the model's logits."""

import re
from collections.abc import Iterable

from transformers import PreTrainedModel

from pagecast.converter.architectures.parameters import Tensors

_IN_A_LAYER = re.compile(r"\b(layers|h|blocks)\.\d+\.")
# Old checkpoints keep masks and position tables, which the model computes. Some keep scales for a KV cache
# in FP8, which the runtime rounds in its own way, or Transformer Engine's training state.
_INERT = re.compile(
    r"((attn|attention)\.bias|masked_bias|causal_mask|inv_freq|(cos|sin)_cached|position_ids"
    r"|embed_positions(\.weights|\._float_tensor)?|\.(kv|[qkv])_scale|\._extra_state|\.version)$"
)


def unused_weights(model: PreTrainedModel, tensors: Tensors, unexpected: Iterable[str]) -> list[str]:
    """The `unexpected` names that lie in the decoder or its LM head. A value head beside them does not."""
    # A checkpoint may have been saved from the decoder alone, and then its names lack the decoder's prefix.
    parts = {name for module in (model, model.base_model) for name, _ in module.named_children()}
    # AutoGPTQ gives every layer a bias, of zeros if it had none.
    idle = {name for name, tensor in tensors.items() if name.endswith(".bias") and not tensor.any()}
    inside = (name for name in unexpected if name.partition(".")[0] in parts or _IN_A_LAYER.search(name))
    return [name for name in inside if name not in idle and not _INERT.search(name)]
