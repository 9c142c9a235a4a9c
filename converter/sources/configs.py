"""Loading a checkpoint's transformers config, and reading the model's shape and attention limits from it."""

import re
from typing import Any

import transformers
from transformers import PretrainedConfig
from transformers.dynamic_module_utils import get_class_from_dynamic_module

from pagecast.converter.architectures.census import INSTALL_LATEST, read_census
from pagecast.converter.architectures.support import rope_sections
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.library_errors import library_errors
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Architecture

_CONTEXT_KEYS = ("max_position_embeddings", "max_seq_len", "seq_length")
_CONTEXT_WHEN_UNSTATED = 2048  # ALiBi models state none
_ORIGINAL = "original_max_position_embeddings"
_LIMIT = re.compile(r"window|local_att|attention_chunk|attn_chunk")


def load_config(checkpoint: Checkpoint) -> PretrainedConfig:
    fields, name = checkpoint.config, checkpoint.source.name
    fields.pop("quantization_config", None)  # transformers would expand the weights, or ask for a GPU
    kind = remote_class(checkpoint, "AutoConfig")
    if kind is None and fields["model_type"] not in transformers.CONFIG_MAPPING:
        why = f"is unknown to transformers {transformers.__version__}. For the newest, {INSTALL_LATEST}"
        if "auto_map" in fields and fields["model_type"] not in read_census().families:
            why = "needs remote code. Read that code, and if you trust it pass --trust-remote-code"
        raise ConversionError(f"{name} cannot be converted: its model type {fields['model_type']!r} {why}.")
    kind = kind or transformers.CONFIG_MAPPING[fields["model_type"]]
    with library_errors(f"{name} has an invalid config.json", "Restore the file.", _all_lines):
        return kind.from_dict(kind._decode_special_floats(fields))


def model_class(checkpoint: Checkpoint, config: PretrainedConfig) -> Any:
    if remote := remote_class(checkpoint, "AutoModelForCausalLM"):
        return remote
    if type(config) not in transformers.MODEL_FOR_CAUSAL_LM_MAPPING:
        raise ConversionError(
            f"{checkpoint.source.name} is not a causal language model. Choose a decoder-only transformer."
        )
    return transformers.MODEL_FOR_CAUSAL_LM_MAPPING[type(config)]


def _all_lines(error: Exception) -> str:
    """The whole message on one line: a config's validation names the field and the fault on separate ones."""
    return " ".join(str(error).split())[:300]


def remote_class(checkpoint: Checkpoint, role: str) -> Any:
    """The class in the checkpoint's remote code for a role in its auto_map, if it has one and is trusted."""
    classes = checkpoint.config.get("auto_map")
    if not (checkpoint.trusted and isinstance(classes, dict) and (reference := classes.get(role))):
        return None
    cure = f"Check that it runs with transformers {transformers.__version__}."
    with library_errors(f"The code of {checkpoint.source.name} cannot be imported", cure):
        return get_class_from_dynamic_module(reference, checkpoint.folder)


def describe_architecture(checkpoint: Checkpoint, config: PretrainedConfig, parameters: int) -> Architecture:
    """The manifest's record of the model. `config` is the checkpoint's, as transformers has loaded it."""
    context = int(next(filter(None, (getattr(config, key, None) for key in _CONTEXT_KEYS)), 0))
    context = max(context, 0)  # some say -1 for no limit
    if _states_original_context(checkpoint):
        context = _scaled_context(config, context)
    rope = getattr(config, "rope_parameters", None) or {}
    is_longrope = rope.get("rope_type") == "longrope"
    return Architecture(
        model_type=config.model_type,
        parameters=parameters,
        hidden_size=config.hidden_size,
        vocab_size=config.vocab_size,
        context_length=context or _CONTEXT_WHEN_UNSTATED,
        short_context=rope[_ORIGINAL] if is_longrope else None,
    )


def _states_original_context(checkpoint: Checkpoint) -> bool:
    """Whether config.json states the context before RoPE scaling. If not, its context may be scaled already.

    A loaded config cannot tell, because transformers fills that length in. So does llama.cpp's converter.
    """
    fields = checkpoint.config
    sections = [fields, *(section for section, _ in rope_sections(fields))]
    return checkpoint.save.kind != "gguf" and any(section.get(_ORIGINAL) for section in sections)


def _scaled_context(config: PretrainedConfig, stated: int) -> int:
    """The context after RoPE scaling. YaRN and linear stretch the original one; others state the result."""
    rope = getattr(config, "rope_parameters", None) or {}
    kinds = set(getattr(config, "layer_types", None) or ()) & rope.keys()
    lengths = []
    # A layer with a window sees the same distances however long the sequence is, so it sets no limit.
    limiting = (kinds - {"sliding_attention"}) or kinds
    for section in [rope[kind] or {} for kind in limiting] or [rope]:
        original = section.get(_ORIGINAL) or getattr(config, _ORIGINAL, None)
        stretches = section.get("rope_type") in ("yarn", "linear")
        lengths.append(int(original * (section.get("factor") or 1)) if original and stretches else stated)
    return max(stated, min(lengths))


def stated_windows(config: PretrainedConfig) -> list[int | None]:
    """Each layer's sliding window, or None if it has none."""
    window = getattr(config, "sliding_window", None) or None
    kinds = getattr(config, "layer_types", None) or ["sliding_attention"] * config.num_hidden_layers
    return [window if kind == "sliding_attention" else None for kind in kinds]


def attention_limits(config: PretrainedConfig) -> dict[str, int]:
    """Settings, besides the usual window, whose names suggest a limit on how far back attention looks."""
    numbers = {key: value for key, value in vars(config).items() if type(value) is int}
    return {key: value for key, value in numbers.items() if key != "sliding_window" and _LIMIT.search(key)}
