"""The parts of a checkpoint that also reads images or audio. This needs no torch."""

from collections.abc import Mapping
from typing import Any

VISION_FAMILIES = {
    **dict.fromkeys(("idefics3", "smolvlm"), "idefics3"),
    **dict.fromkeys(("qwen3_vl", "qwen3_vl_moe", "qwen3_5", "qwen3_5_moe"), "qwen"),
    **dict.fromkeys(("qwen4", "qwen4_exp", "qwen4_moe"), "qwen"),
    **{name: name for name in ("gemma3", "gemma4", "lfm2_vl", "mistral3")},
}
"""The model types whose vision encoders are converted, each with its file in sources/vision/families."""
PROCESSOR_FILES = ("preprocessor_config.json", "processor_config.json")
TEXT_ONLY = "convert with --text-only."

_SAME_DECODERS = {"qwen3_vl_text": "qwen3", "qwen3_vl_moe_text": "qwen3_moe"}
"""Text models that transformers cannot run alone, each with one that is the same for text."""
_OTHER_TEXT_TYPES = {
    "idefics3": "llama",
    "smolvlm": "llama",
    "lfm2_vl": "lfm2",
    "lfm3_vl": "lfm3",
    "mistral3": "mistral",
}
"""Wrappers around another family's text model. Any other wrapper's is its own model type and `_text`."""
_TIED_UNLESS_STATED = frozenset({"gemma3", "gemma4", "lfm2_vl", "mistral3"})
_INHERITED = ("bos_token_id", "eos_token_id", "tie_word_embeddings", "quantization_config")


def is_wrapper(config: Mapping[str, Any]) -> bool:
    inner, outer = config.get("text_config"), str(config.get("model_type"))
    if not isinstance(inner, dict):
        return False
    return outer in {*_OTHER_TEXT_TYPES, *_TIED_UNLESS_STATED} or inner.get("model_type") == f"{outer}_text"


def text_config(config: dict[str, Any]) -> dict[str, Any]:
    """The config that the text model would have as a checkpoint of its own."""
    if not is_wrapper(config):
        return config
    wrapper = config["model_type"]
    defaults: dict[str, Any] = {"model_type": _OTHER_TEXT_TYPES.get(wrapper, f"{wrapper}_text")}
    if wrapper in _TIED_UNLESS_STATED:
        defaults["tie_word_embeddings"] = True
    inner = {key: value for key, value in config["text_config"].items() if key != "architectures"}
    outer = {key: config[key] for key in _INHERITED if config.get(key) is not None}
    fields = defaults | inner | outer
    if same := _SAME_DECODERS.get(fields["model_type"]):
        fields = {"norm_topk_prob": True} | fields | {"model_type": same}
        for key in ("rope_scaling", "rope_parameters"):
            if isinstance(rope := fields.get(key), dict):
                fields[key] = {name: value for name, value in rope.items() if "mrope" not in name}
    return fields


def left_out(config: Mapping[str, Any]) -> tuple[str, ...]:
    """The inputs that the checkpoint reads besides text."""
    if not is_wrapper(config):
        return ()
    if not config.get("audio_config"):
        return ("images",)
    return ("images", "audio") if "vision_config" in config else ("audio",)
