"""Writing a GGUF's config, tokenizer and templates as the files that a transformers checkpoint has."""

import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

import gguf

from pagecast.converter.architectures.support import check_supported
from pagecast.converter.sources.checkpoint import Checkpoint
from pagecast.converter.sources.files import CONFIG
from pagecast.converter.sources.gguf.config import read_config
from pagecast.converter.sources.gguf.reader import GgufFile, read_gguf
from pagecast.converter.sources.gguf.settings import Settings
from pagecast.converter.sources.gguf.tokenizer import build_tokenizer, named_token
from pagecast.manifests import names

_ROLES = {"bos": "bos_token", "eos": "eos_token", "unknown": "unk_token"}
_ENDS_OF_TEXT = ("<|endoftext|>", "<|end_of_text|>", "<|eom_id|>", "</s>", "<eos>")
"""A file has room for few stop tokens, so llama.cpp knows these by name. The template shows the others."""
_SAMPLING = {
    "temp": "temperature",
    "top_p": "top_p",
    "min_p": "min_p",
    "penalty_repeat": "repetition_penalty",
}


def with_small_files(checkpoint: Checkpoint, folder: Path, *, with_tokenizer: bool) -> Checkpoint:
    """The checkpoint with the new `folder` as its own. The weights stay where they are."""
    paths, name = (
        [(checkpoint.folder / own).absolute() for own in checkpoint.save.files],
        checkpoint.source.name,
    )
    file = read_gguf(paths)
    check_supported(config := read_config(file, name), name)
    vocabulary = Settings(file, "tokenizer.ggml", name)
    for role in ("bos", "eos"):
        config[f"{role}_token_id"] = (
            vocabulary.get(f"{role}_token_id", int) if named_token(vocabulary, role) else None
        )
    folder.mkdir()
    _write_json(folder / CONFIG, config)
    _write_json(folder / names.GENERATION_CONFIG, _generation_config(vocabulary))
    if with_tokenizer:
        (folder / names.TOKENIZER).write_text(build_tokenizer(vocabulary).to_str(), encoding="utf-8")
        _write_json(folder / "tokenizer_config.json", _tokenizer_config(vocabulary))
    described = {"quantization": _quantization_name(file)}
    licence = str(file.metadata.get("general.license", "")).lower()
    if not checkpoint.source.licence and re.fullmatch(r"[a-z0-9.-]+", licence):
        described["licence"] = licence
    return replace(
        checkpoint,
        folder=folder,
        tokenizer_folder=folder,
        source=checkpoint.source.model_copy(update=described),
        save=replace(checkpoint.save, files=tuple(map(str, paths))),
    )


def _tokenizer_config(vocabulary: Settings) -> dict[str, Any]:
    settings = Settings(vocabulary.file, "tokenizer", vocabulary.owner)
    keys = {"default": "chat_template", "tool_use": "chat_template.tool_use"}
    templates = [
        {"name": name, "template": text} for name, key in keys.items() if (text := settings.get(key, str))
    ]
    fields = {key: named_token(vocabulary, role) for role, key in _ROLES.items()}
    return fields | {"tokenizer_class": "TokenizersBackend", "chat_template": templates or None}


def _generation_config(vocabulary: Settings) -> dict[str, Any]:
    sampling = Settings(vocabulary.file, "general.sampling", vocabulary.owner)
    fields: dict[str, Any] = {own: sampling.get(key, float) for key, own in _SAMPLING.items()}
    tokens = vocabulary.listed("tokens", str) or []
    types = vocabulary.listed("token_type", int, len(tokens)) or []
    stops = {named_token(vocabulary, role) for role in ("eos", "eot", "eom")}
    fields["top_k"] = sampling.get("top_k", int)
    fields["eos_token_id"] = [
        i
        for i, token in enumerate(tokens)
        if token in stops or (token in _ENDS_OF_TEXT and types[i : i + 1] == [gguf.TokenType.CONTROL])
    ]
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
