"""The text model inside a checkpoint that also reads images or audio. This needs no torch."""

from collections.abc import Mapping
from typing import Any

_OTHER_TEXT_TYPES = {"lfm2_vl": "lfm2", "lfm3_vl": "lfm3", "mistral3": "mistral"}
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
    return defaults | inner | outer


def left_out(config: Mapping[str, Any]) -> tuple[str, ...]:
    """The other inputs that the checkpoint reads, and an artifact does not."""
    if not is_wrapper(config):
        return ()
    if not config.get("audio_config"):
        return ("images",)
    return ("images", "audio") if "vision_config" in config else ("audio",)
