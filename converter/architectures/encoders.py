"""Telling an encoder from a language model by its small files, and which encoders are supported."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pagecast.converter.architectures.support import rope_fault
from pagecast.manifests.errors import ConversionError

MODULES = "modules.json"
SETTINGS = "config_sentence_transformers.json"
ENCODER_TYPES = (
    *("bert", "camembert", "distilbert", "electra", "modernbert", "mpnet", "roberta", "xlm-roberta"),
    *("gemma3_text", "llama", "mistral", "qwen2", "qwen3"),
)
"""The tests compare each with sentence-transformers."""


def is_classifier(config: Mapping[str, Any]) -> bool:
    stated = config.get("architectures")
    return isinstance(stated, list) and any(
        str(name).endswith("ForSequenceClassification") for name in stated
    )


def is_encoder(folder: Path, config: Mapping[str, Any]) -> bool:
    """Whether sentence-transformers saved this folder, or it holds a classifier, as a cross-encoder is."""
    return (folder / MODULES).is_file() or is_classifier(config)


def check_encoder(config: Mapping[str, Any], name: str) -> None:
    reason = rope_fault(config, also="longrope")
    if config.get("model_type") not in ENCODER_TYPES:
        known = ", ".join(ENCODER_TYPES)
        reason = f"its model type is {config.get('model_type')!r:.40}. An encoder can be: {known}."
    elif any(str(kind).startswith("AutoModel") for kind in config.get("auto_map") or ()):
        reason = "it runs code of its own (auto_map). Choose an encoder that transformers itself implements."
    elif config.get("quantization_config"):
        reason = "it is quantised. Name the original checkpoint."
    if reason:
        raise ConversionError(f"{name} cannot be converted: {reason}")
