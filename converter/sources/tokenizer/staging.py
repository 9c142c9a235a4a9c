"""Copying a source's tokenizer files into a form that transformers can load.

It reads only one folder, and only UTF-8 with no BOM, and it follows any path that the settings name.
"""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import transformers

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.layout import CONFIG, NAMED_TEMPLATE_FILES
from pagecast.converter.sources.tokenizer.tokenizer_json import parse_tokenizer
from pagecast.manifests import names
from pagecast.manifests.text import read_json, read_text
from pagecast.runtime.text.chat.template_files import NAMED_TEMPLATES, TEMPLATE_FILES
from pagecast.runtime.text.tokenizer.special_tokens import ADDED_TOKENS, SETTINGS_FILES, token_text

_VOCABULARY_FILES = (names.TOKENIZER, "vocab.json", "merges.txt")
_REWRITTEN = {CONFIG, ADDED_TOKENS, *_VOCABULARY_FILES, *SETTINGS_FILES, *TEMPLATE_FILES}
_CONFIG_KEYS = ("model_type", "tokenizer_class", "transformers_version")


def stage_tokenizer(checkpoint: Checkpoint, copy: Path) -> Checkpoint:
    """Write the new folder `copy`, and return the checkpoint with that as its `staged_copy`."""
    (copy / NAMED_TEMPLATES).mkdir(parents=True)
    for name, fields in _json_files(checkpoint).items():
        if fields:
            (copy / name).write_text(json.dumps(fields), encoding="utf-8")
    for name, text in _text_files(checkpoint).items():
        if text is not None:
            (copy / name).write_text(text, encoding="utf-8")
    for path in checkpoint.tokenizer_folder.iterdir():
        if path.is_file() and path.name not in _REWRITTEN:
            (copy / path.name).symlink_to(path.absolute())
    return replace(checkpoint, staged_copy=copy)


def _json_files(checkpoint: Checkpoint) -> dict[str, dict[str, Any]]:
    folder = checkpoint.tokenizer_folder
    config = read_json(folder / CONFIG) or checkpoint.config
    added = read_json(folder / ADDED_TOKENS)
    settings = {name: read_json(folder / name) for name in SETTINGS_FILES}
    if checkpoint.template_folders:  # an adapter's settings and its base's become one file
        added |= read_json(checkpoint.template_folders[-1] / ADDED_TOKENS)
        settings = {"tokenizer_config.json": checkpoint.tokenizer_settings | {"chat_template": None}}
    # transformers would make a pad token such as "!" special, and replies would lose each one.
    dropped = {"pad_token"} if _pads_with_text(checkpoint) else set()
    return {
        CONFIG: {key: config[key] for key in _CONFIG_KEYS if key in config},
        ADDED_TOKENS: added,
        **{name: _loadable(fields, dropped) for name, fields in settings.items()},
    }


def _text_files(checkpoint: Checkpoint) -> dict[str, str | None]:
    folder = checkpoint.tokenizer_folder
    paths = [folder / name for name in _VOCABULARY_FILES]
    texts: dict[str, str | None] = {}
    if checkpoint.template_folders:
        templates = checkpoint.chat_templates
        texts = {
            names.CHAT_TEMPLATE: templates.default,
            f"{NAMED_TEMPLATES}/tool_use.jinja": templates.tool_use,
        }
    else:  # as they are, so that the parity check covers transformers' choice among them
        paths += [folder / names.CHAT_TEMPLATE, *folder.glob(NAMED_TEMPLATE_FILES)]
    return texts | {str(path.relative_to(folder)): read_text(path) for path in paths if path.is_file()}


def _pads_with_text(checkpoint: Checkpoint) -> bool:
    """Whether the pad token is one character of the ordinary vocabulary, and no template writes it."""
    token = token_text(checkpoint.tokenizer_settings.get("pad_token"))
    path = checkpoint.tokenizer_folder / names.TOKENIZER
    if not (isinstance(token, str) and len(token) == 1 and path.exists()):
        return False
    backend = parse_tokenizer(read_text(path).encode(), checkpoint.source.name)
    is_ordinary = backend.token_to_id(token) not in (None, *backend.get_added_tokens_decoder())
    return is_ordinary and "pad_token" not in checkpoint.chat_templates.text


def _loadable(settings: dict[str, Any], dropped: set[str]) -> dict[str, Any]:
    # transformers refuses a setting named like a method, and older releases saved add_special_tokens.
    methods = {key for key in settings if callable(getattr(transformers.TokenizersBackend, key, None))}
    paths = {key for key in settings if key.endswith(("_file", "_files"))}
    return {key: value for key, value in settings.items() if key not in dropped | methods | paths}
