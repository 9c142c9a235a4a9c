"""Which checkpoints have a draft head, and what its tensors are called. This needs no torch.

An MTP head is one more decoder layer. Before it, a projection joins a token's hidden state with the next
token's embedding. Qwen keeps all that under `mtp.`, and DeepSeek and GLM as a layer after the last.
"""

import re
from collections.abc import Collection, Mapping
from typing import Any

ASSISTANT_TYPES = ("gemma4_assistant", "gemma4_unified_assistant")
JOINER = "joiner"
"""The module, in a head's model, that holds the projection and its two norms."""

_QWEN_FAMILIES = ("qwen3_next", "qwen3_5", "qwen4")
_DEEPSEEK_FAMILIES = ("deepseek_v3", "deepseek_v32", "glm4_moe", "glm4_moe_lite", "glm_moe_dsa")
_LAYER = re.compile(r"model\.layers\.(\d+)\.(.*)")
_QWEN_PARTS = {
    "layers.0.": "model.layers.0.",
    "norm.": "model.norm.",
    "hyper_connection_mixer.": "model.hyper_connection_mixer.",
    "pre_fc_norm_embedding.": f"{JOINER}.enorm.",
    "pre_fc_norm_hidden.": f"{JOINER}.hnorm.",
    "fc.": f"{JOINER}.eh_proj.",
    "fc_embedding.": f"{JOINER}.e_proj.",
    "fc_hidden.": f"{JOINER}.h_proj.",
}
_DEEPSEEK_PARTS = {
    "embed_tokens.": None,  # this and the next are copies of the model's
    "shared_head.head.": None,
    "shared_head.norm.": "model.norm.",
    **{f"{part}.": f"{JOINER}.{part}." for part in ("enorm", "hnorm", "eh_proj")},
    "": "model.layers.0.",
}


def mtp_tensors(names: Collection[str], config: Mapping[str, Any]) -> set[str]:
    """Those of a checkpoint's tensors that belong to its MTP layers."""
    model_type, depth = str(config.get("model_type")), config.get("num_hidden_layers")
    if model_type.startswith(_QWEN_FAMILIES):
        return {name for name in names if name.startswith("mtp.")}
    if model_type in _DEEPSEEK_FAMILIES and f"model.layers.{depth}.enorm.weight" in names:
        return {name for name in names if (found := _LAYER.fullmatch(name)) and int(found[1]) >= (depth or 0)}
    return set()


def name_in_head(tensor: str, config: Mapping[str, Any]) -> str | None:
    """One of those by its name in a model of one layer. None for a later MTP layer's, or a copy."""
    parts: Mapping[str, str | None] = _QWEN_PARTS
    rest = tensor.removeprefix("mtp.")
    if found := _LAYER.fullmatch(tensor):
        if int(found[1]) > config["num_hidden_layers"]:
            return None
        parts, rest = _DEEPSEEK_PARTS, found[2]
    stored = next((prefix for prefix in parts if rest.startswith(prefix)), None)
    renamed = None if stored is None else parts[stored]
    return renamed and renamed + rest.removeprefix(stored or "")
