"""Which model types are tested, and which configs are refused because paging would get them wrong."""

from collections.abc import Iterator, Mapping
from typing import Any

from pagecast.manifests.errors import ConversionError

TESTED_EXPORTS = frozenset(
    {"bloom", "gemma3_text", "gpt2", "gpt_neox", "granite", "llama", "mistral", "mixtral", "opt"}
    | {"phi", "phi3", "qwen2", "qwen3", "qwen3_moe"}
)
"""The tested types whose graphs are tested as optimum-intel writes them, too."""
TESTED_MODEL_TYPES = TESTED_EXPORTS.union(
    {"gemma2", "gemma4_text", "gpt_oss", "granitemoe", "granitemoehybrid", "lfm2", "lfm2_moe", "ministral3"},
    {"qwen3_5_moe_text", "qwen3_5_text", "qwen3_next"},
)
"""The tests compare these with transformers. Any other must pass the architecture check as it converts."""
_SUPPORTED = "pagecast converts decoder-only models, such as Llama, Qwen, Gemma, DeepSeek and gpt-oss."
_ENCODERS = "An embedding model needs the modules.json that sentence-transformers saves."
COUNTED_POSITIONS = "positions that are counted from its cache, and not taken from position_ids"
OWN_ATTENTION = "attention outside transformers' attention interface"
OTHER_RECURRENCE = "recurrent layers other than a convolution, a delta rule or Mamba's scan"
_ATTENTION = {"attention", "full_attention", "sliding_attention"}
RECURRENT_LAYERS = {"conv", "hybrid", "linear_attention", "mamba", "recurrent"}
_TRACED = {"chunked_attention", "hybrid_sliding", "indexed_attention", "mlp", "moe"}
_STATE_KEYS = ("mamba_", "ssm_", "time_step_", "linear_attn", "hybrid_override", "lru_", "rescale_every")


class MissingMechanism(ConversionError):
    """The model has something that pagecast cannot page. The message names it, as a noun."""


def missing_mechanism_error(
    name: str, mechanism: object, cure: str = "Choose another architecture."
) -> ConversionError:
    return ConversionError(f"{name} cannot be converted: it has {mechanism}, which pagecast lacks. {cure}")


def check_supported(config: Mapping[str, Any], name: str, *, is_export: bool = False) -> None:
    """Refuse what the config's own fields rule out. The tracer finds out about the layers."""
    reason = _reason_to_refuse(config)
    if not reason and is_export and (config.get("attn_logit_softcapping") or foreign_layers(config)):
        reason = "its export cannot be paged faithfully. Convert the checkpoint that it was exported from."
    if reason:
        raise ConversionError(f"{name} cannot be converted: {reason}")


def is_recurrent(config: Mapping[str, Any]) -> bool:
    """Any list of layer types decides: a hybrid's config keeps its keys even if no layer uses them."""
    kinds = _layer_types(config)
    return (
        any(key.startswith(_STATE_KEYS) for key in config)
        if kinds is None
        else bool(kinds & RECURRENT_LAYERS)
    )


def foreign_layers(config: Mapping[str, Any]) -> str | None:
    """What the model has besides full and sliding attention, all that an exporter's graph may have."""
    if is_recurrent(config):
        return OTHER_RECURRENCE
    return next((f"layers of {kind}" for kind in sorted((_layer_types(config) or set()) - _ATTENTION)), None)


def unknown_layers(config: Mapping[str, Any]) -> str | None:
    """A kind of layer in the config that is new to us. It may still be made of known parts."""
    kinds = (_layer_types(config) or set()) - _ATTENTION - RECURRENT_LAYERS - _TRACED
    return f"layers of {min(kinds)}" if kinds else None


def _layer_types(config: Mapping[str, Any]) -> set[str] | None:
    stated = config.get("layer_types") or config.get("layers_block_type") or config.get("block_types")
    return set(map(str, stated)) if isinstance(stated, list) else None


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
