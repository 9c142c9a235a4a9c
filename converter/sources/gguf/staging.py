"""Writing a GGUF's config, tokenizer and templates as the files that a transformers checkpoint has."""

import json
import logging
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

import gguf

from pagecast.converter.architectures.support import check_supported
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.layout import CONFIG
from pagecast.converter.checkpoints.licences import LICENCE_ID
from pagecast.converter.sources.gguf import tokenizer
from pagecast.converter.sources.gguf.config import read_config
from pagecast.converter.sources.gguf.reader import GgufFile, read_gguf
from pagecast.converter.sources.gguf.settings import Settings
from pagecast.manifests import names
from pagecast.manifests.errors import printable

logger = logging.getLogger(__name__)

_ROLES = {"bos": "bos_token", "eos": "eos_token", "unknown": "unk_token"}
_SAMPLING = {
    "temp": "temperature",
    "top_p": "top_p",
    "min_p": "min_p",
    "penalty_repeat": "repetition_penalty",
}


def stage_gguf(checkpoint: Checkpoint, folder: Path, *, with_tokenizer: bool) -> Checkpoint:
    """Write the new `folder`, and return the checkpoint with that as its folder. The weights stay put."""
    name = checkpoint.source.name
    paths = [(checkpoint.folder / part).absolute() for part in checkpoint.save.files]
    file = read_gguf(paths)
    config = read_config(file, name)
    check_supported(config, name)
    vocabulary = Settings(file, "tokenizer.ggml", name, tokenizer.NAME_ANOTHER)
    config |= {f"{role}_token_id": tokenizer.token_id(vocabulary, role) for role in ("bos", "eos")}
    folder.mkdir()
    _write_json(folder / CONFIG, config)
    _write_json(folder / names.GENERATION_CONFIG, _generation_config(vocabulary))
    if with_tokenizer:
        (folder / names.TOKENIZER).write_text(
            tokenizer.build_tokenizer(vocabulary).to_str(), encoding="utf-8"
        )
        _write_json(folder / "tokenizer_config.json", _tokenizer_config(vocabulary))
        vocabulary.refuse_unread()
        _warn_of_space_prefix(vocabulary, config["model_type"])
    described = {"quantization": _quantization_name(file)}
    licence = str(file.metadata.get("general.license", "")).lower()
    if not checkpoint.source.licence and LICENCE_ID.fullmatch(licence):
        described["licence"] = licence
    return replace(
        checkpoint,
        folder=folder,
        tokenizer_folder=folder,
        source=checkpoint.source.model_copy(update=described),
        save=replace(checkpoint.save, files=tuple(map(str, paths))),
    )


def _warn_of_space_prefix(vocabulary: Settings, model_type: str) -> None:
    is_gemma = model_type.startswith("gemma") and vocabulary.get("model", str) == "llama"
    if is_gemma and vocabulary.get("add_space_prefix", bool) is None:
        logger.warning(
            "%s states no add_space_prefix, so a space is put before each text, as in llama.cpp. "
            "Gemma's own tokenizer adds none: to use that, name it with --tokenizer.",
            vocabulary.owner,
        )


def _tokenizer_config(vocabulary: Settings) -> dict[str, Any]:
    settings = Settings(vocabulary.file, "tokenizer", vocabulary.owner)
    keys = {"default": "chat_template", "tool_use": "chat_template.tool_use"}
    templates = [
        {"name": name, "template": text} for name, key in keys.items() if (text := settings.get(key, str))
    ]
    fields = {key: tokenizer.named_token(vocabulary, role) for role, key in _ROLES.items()}
    return fields | {"tokenizer_class": "TokenizersBackend", "chat_template": templates or None}


def _generation_config(vocabulary: Settings) -> dict[str, Any]:
    sampling = Settings(vocabulary.file, "general.sampling", vocabulary.owner)
    fields: dict[str, Any] = {field: sampling.get(key, float) for key, field in _SAMPLING.items()}
    fields |= {"top_k": sampling.get("top_k", int), "eos_token_id": tokenizer.stop_ids(vocabulary)}
    unsupported = sampling.unread()
    if vocabulary.listed("suppress_tokens", int):
        unsupported.append(f"{vocabulary.prefix}.suppress_tokens")
    if unsupported:
        listed = printable(", ".join(unsupported))
        logger.warning("%s suggests sampling settings that pagecast lacks: %s.", vocabulary.owner, listed)
    return {key: value for key, value in fields.items() if value is not None}


def _quantization_name(file: GgufFile) -> str:
    """The recipe that the file states or, failing that, the type of most of its bytes."""
    for recipe in gguf.LlamaFileType:
        if recipe == file.metadata.get("general.file_type") and recipe.name != "GUESSED":
            return f"GGUF {recipe.name.partition('_')[2]}"
    sizes = Counter[str]()
    for tensor in file.tensors.values():
        sizes[tensor.kind.name] += tensor.data.size
    return f"GGUF {sizes.most_common(1)[0][0]}"


def _write_json(path: Path, fields: dict[str, Any]) -> None:
    path.write_text(json.dumps(fields), encoding="utf-8")
