"""The small files that lie beside a checkpoint's weights: configs, tokenizer, templates and licences."""

import fnmatch
from pathlib import Path

from pagecast.converter.checkpoints.licences import is_legal_file
from pagecast.manifests import names

CONFIG = "config.json"
ONNX_CONFIG = "genai_config.json"
NAMED_TEMPLATE_FILES = "additional_chat_templates/*.jinja"
_TOKENIZER_FILES = (names.TOKENIZER, "vocab.json", "tokenizer.model", "spiece.model")
_PATTERNS = ("*.json", "*.jinja", "merges.txt", "vocab.txt", "*.model", names.CARD)


def is_small_file(name: str, *, with_code: bool) -> bool:
    patterns = (*_PATTERNS, "*.py") if with_code else _PATTERNS
    return is_legal_file(name) or any(fnmatch.fnmatch(name, pattern) for pattern in patterns)


def has_tokenizer(folder: Path) -> bool:
    return any((folder / name).exists() for name in _TOKENIZER_FILES)
