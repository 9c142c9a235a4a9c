"""What is refused from the config alone, because a paged graph would get it silently wrong."""

from collections.abc import Mapping
from typing import Any

from pagecast.manifests.errors import ConversionError

TESTED_MODEL_TYPES = frozenset(
    {
        "bloom",
        "gemma3_text",
        "gpt2",
        "gpt_neox",
        "granite",
        "llama",
        "mistral",
        "mixtral",
        "opt",
        "phi",
        "phi3",
    }
    | {"qwen2", "qwen3", "qwen3_moe"}
)
"""The tests compare these with transformers. Any other is compared as it is converted."""
_SUPPORTED = "pagecast converts decoder-only transformers, such as Llama, Mistral, Qwen and GPT-2."


def check_supported(config: Mapping[str, Any], name: str) -> None:
    if reason := _reason_to_refuse(config):
        raise ConversionError(f"{name} cannot be converted: {reason}")


def _reason_to_refuse(config: Mapping[str, Any]) -> str | None:
    architectures = [str(name) for name in config.get("architectures") or ()]
    if not isinstance(config.get("model_type"), str):
        return "its config.json names no model_type. Restore the file."
    if config.get("is_encoder_decoder"):
        return f"it is an encoder-decoder model. {_SUPPORTED}"
    if architectures and not any(name.endswith(("ForCausalLM", "LMHeadModel")) for name in architectures):
        return f"{architectures[0]} is not a causal language model. {_SUPPORTED}"
    kinds = config.get("layer_types")  # a hybrid's config keeps its keys even if no layer uses them
    is_all_attention = isinstance(kinds, list) and all(str(kind).endswith("attention") for kind in kinds)
    if any(key.startswith(("mamba_", "ssm_", "time_step_")) for key in config) and not is_all_attention:
        return f"it has state-space layers, which keep no KV cache. {_SUPPORTED}"
    if config.get("quantization_config"):
        return "its weights are quantised already. Convert the original checkpoint."
    if config.get("attn_logit_softcapping"):
        return (
            "it soft-caps attention scores, which PagedAttention cannot do. Choose a model without the cap."
        )
    if config.get("use_bidirectional_attention") or config.get("is_causal") is False:
        return f"its attention is not causal. {_SUPPORTED}"
    rope = config.get("rope_parameters") or config.get("rope_scaling")
    for one in (rope, *rope.values()) if isinstance(rope, Mapping) else ():  # some have one per kind of layer
        if isinstance(one, Mapping) and one.get("rope_type", one.get("type")) == "dynamic":
            return (
                "its dynamic RoPE scaling changes with the length of the batch, so one request would alter "
                "another's result. Choose a variant with fixed scaling."
            )
    return None
