"""Which model types are tested, and which configs are refused because paging would get them wrong."""

from collections.abc import Iterator, Mapping
from typing import Any

from pagecast.manifests.errors import ConversionError

_HYBRIDS = frozenset(
    {"granitemoehybrid", "lfm2", "lfm2_moe", "qwen3_5_moe_text", "qwen3_5_text", "qwen3_next"}
)
TESTED_EXPORTS = frozenset(
    {"bloom", "gemma3_text", "gpt2", "gpt_neox", "granite", "llama", "mistral", "mixtral", "opt"}
    | {"phi", "phi3", "qwen2", "qwen3", "qwen3_moe"}
)
"""The tested types whose graphs are tested as optimum-intel writes them, too."""
TESTED_MODEL_TYPES = (
    TESTED_EXPORTS | _HYBRIDS | {"gemma2", "gemma4_text", "gpt_oss", "granitemoe", "ministral3"}
)
"""The tests compare these with transformers. Any other must pass the architecture check as it converts."""
_SUPPORTED = "pagecast converts decoder-only models, such as Llama, Qwen, Gemma, Granite, LFM2 and gpt-oss."
_ENCODERS = "An embedding model needs the modules.json that sentence-transformers saves."
_ATTENTION = {"attention", "full_attention", "sliding_attention"}
_RECURRENT = {"conv", "linear_attention", "mamba", "recurrent"}
_STATE_KEYS = ("mamba_", "ssm_", "time_step_", "linear_attn", "hybrid_override", "lru_", "rescale_every")


def check_supported(config: Mapping[str, Any], name: str, *, is_export: bool = False) -> None:
    if reason := _reason_to_refuse(config) or _unknown_layers(config, is_export):
        raise ConversionError(f"{name} cannot be converted: {reason}")


def _unknown_layers(config: Mapping[str, Any], is_export: bool) -> str | None:
    stated = config.get("layer_types") or config.get("layers_block_type") or config.get("block_types")
    kinds = set(map(str, stated)) - _ATTENTION if isinstance(stated, list) else None
    has_state_keys = any(key.startswith(_STATE_KEYS) for key in config)
    # The layer types decide if they are listed: a hybrid's config keeps its keys even if no layer uses them.
    is_recurrent = has_state_keys if kinds is None else kinds & _RECURRENT
    is_hybrid = config["model_type"] in _HYBRIDS
    if is_export and (config.get("attn_logit_softcapping") or (is_hybrid and kinds != set())):
        return "its export cannot be paged faithfully. Convert the checkpoint that it was exported from."
    if is_recurrent and not is_hybrid:
        return f"it has recurrent or state-space layers of a kind that is not supported. {_SUPPORTED}"
    if unknown := sorted((kinds or set()) - _RECURRENT):
        return f"it has layers of {unknown[0]}, which paging cannot represent. {_SUPPORTED}"
    return None


def _reason_to_refuse(config: Mapping[str, Any]) -> str | None:
    if not isinstance(stated := config.get("architectures") or [], list):
        return "`architectures` in its config.json is not a list. Restore the file."
    architectures = [str(name) for name in stated]
    if not isinstance(config.get("model_type"), str):
        return "its config.json names no model_type. Restore the file."
    if config.get("is_encoder_decoder"):
        return f"it is an encoder-decoder model. {_SUPPORTED}"
    if architectures and not any(name.endswith(("ForCausalLM", "LMHeadModel")) for name in architectures):
        return f"{architectures[0]} is not a causal language model. {_SUPPORTED} {_ENCODERS}"
    is_bidirectional = config.get("use_bidirectional_attention") not in (None, False, "vision")
    if is_bidirectional or config.get("is_causal") is False:
        return f"its attention is not causal. {_SUPPORTED}"
    return rope_fault(config)


def rope_fault(config: Mapping[str, Any], also: str = "dynamic") -> str | None:
    """Why the config's RoPE scaling cannot be used, if it cannot. `also` is one more kind to refuse."""
    for section, is_by_layer in rope_sections(config):
        kind = section.get("rope_type", section.get("type"))
        if kind in ("dynamic", also) or (kind == "longrope" and is_by_layer):
            return (
                f"its {kind} RoPE scaling changes with the length of the batch, so one request would "
                "alter another's result. Choose a variant with fixed scaling."
            )
    return None


def rope_sections(config: Mapping[str, Any]) -> Iterator[tuple[Mapping[str, Any], bool]]:
    """Each set of RoPE parameters in a config's file, and whether it is for one layer type only."""
    for key in ("rope_scaling", "rope_parameters"):
        if isinstance(rope := config.get(key), Mapping):
            yield rope, False
            yield from ((section, True) for section in rope.values() if isinstance(section, Mapping))
