"""A checkpoint's config, and what it says of the model's shape."""

import re
from typing import Any

import transformers
from transformers.dynamic_module_utils import get_class_from_dynamic_module

from pagecast.converter.checkpoint import Checkpoint
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.manifests.schema import Architecture

_CONTEXT_KEYS = ("max_position_embeddings", "max_seq_len", "seq_length")
_CONTEXT_WHEN_UNSTATED = 2048  # ALiBi models state none
_SPAN = re.compile(r"window|local_att|attention_chunk|attn_chunk")


def load_config(checkpoint: Checkpoint) -> transformers.PretrainedConfig:
    fields, name = checkpoint.config, checkpoint.source.name
    kind = remote_class(checkpoint, "AutoConfig")
    if kind is None and fields["model_type"] not in transformers.CONFIG_MAPPING:
        why = f"is unknown. Choose one that transformers {transformers.__version__} has built in"
        if "auto_map" in fields:
            why = "needs remote code. Read that code, and if you trust it pass --trust-remote-code"
        raise ConversionError(f"{name} cannot be converted: its model type {fields['model_type']!r} {why}.")
    try:
        kind = kind or transformers.CONFIG_MAPPING[fields["model_type"]]
        return kind.from_dict(kind._decode_special_floats(fields))
    except Exception as error:  # each architecture validates in its own way
        reason = " ".join(str(error).split())[:300]
        raise ConversionError(f"{name} has an invalid config.json: {reason}. Restore the file.") from None


def remote_class(checkpoint: Checkpoint, role: str) -> Any:
    """The checkpoint's own class for a role in its auto_map, if it has one and is trusted."""
    if not (checkpoint.trusted and (reference := (checkpoint.config.get("auto_map") or {}).get(role))):
        return None
    try:
        return get_class_from_dynamic_module(reference, checkpoint.folder)
    except Exception as error:  # a stranger's code
        raise ConversionError(
            f"The code of {checkpoint.source.name} cannot be imported: {first_line(error)}. "
            f"Check that it runs with transformers {transformers.__version__}."
        ) from None


def describe(config: transformers.PretrainedConfig, parameters: int) -> Architecture:
    context = int(next(filter(None, (getattr(config, key, None) for key in _CONTEXT_KEYS)), 0))
    rope = getattr(config, "rope_parameters", None) or {}
    is_longrope = rope.get("rope_type") == "longrope"
    return Architecture(
        model_type=config.model_type,
        parameters=parameters,
        hidden_size=config.hidden_size,
        vocab_size=config.vocab_size,
        context_length=context or _CONTEXT_WHEN_UNSTATED,
        short_context=rope["original_max_position_embeddings"] if is_longrope else None,
    )


def stated_windows(config: transformers.PretrainedConfig, name: str) -> list[int | None]:
    window = getattr(config, "sliding_window", None) or None
    kinds = getattr(config, "layer_types", None) or ["sliding_attention"] * config.num_hidden_layers
    for index, kind in enumerate(kinds):
        if kind not in ("attention", "full_attention", "sliding_attention"):
            raise ConversionError(
                f"{name} cannot be converted: layer {index} has {kind}, which paging cannot represent. "
                "Choose another architecture."
            )
    return [window if kind == "sliding_attention" else None for kind in kinds]


def other_spans(config: transformers.PretrainedConfig) -> dict[str, int]:
    """Settings, besides the usual window, whose names suggest a limit on how far back attention looks."""
    return {
        key: value
        for key, value in vars(config).items()
        if key != "sliding_window" and _SPAN.search(key) and type(value) is int
    }
