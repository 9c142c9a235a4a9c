"""The text model inside a checkpoint that also reads images or audio. This needs no torch."""

from collections.abc import Mapping
from typing import Any

# Each wrapper's text model, and whether it ties the LM head when no config says.
_WRAPPERS = {
    "gemma3": ("gemma3_text", True),
    "gemma4": ("gemma4_text", True),
    "lfm2_vl": ("lfm2", True),
    "mistral3": ("mistral", True),
    "qwen3_5": ("qwen3_5_text", False),
    "qwen3_5_moe": ("qwen3_5_moe_text", False),
}
_INHERITED = ("bos_token_id", "eos_token_id", "tie_word_embeddings", "quantization_config")


def is_wrapper(config: Mapping[str, Any]) -> bool:
    return str(config.get("model_type")) in _WRAPPERS and isinstance(config.get("text_config"), dict)


def text_config(config: dict[str, Any]) -> dict[str, Any]:
    """The config that the text model would have as a checkpoint of its own."""
    if not is_wrapper(config):
        return config
    model_type, is_tied = _WRAPPERS[config["model_type"]]
    inner = {key: value for key, value in config["text_config"].items() if key != "architectures"}
    outer = {key: config[key] for key in _INHERITED if config.get(key) is not None}
    return {"model_type": model_type, "tie_word_embeddings": is_tied} | inner | outer


def left_out(config: Mapping[str, Any]) -> tuple[str, ...]:
    """The other inputs that the checkpoint reads, and an artifact does not."""
    if not is_wrapper(config):
        return ()
    return ("images", "audio") if config.get("audio_config") else ("images",)
