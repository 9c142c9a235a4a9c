"""A checkpoint's layout: the small files beside its weights, and the sub-folder that holds them, if any."""

import fnmatch
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

from pagecast.converter.architectures.encoders import MODULES
from pagecast.converter.checkpoints.licences import is_legal_file
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.names import ADAPTER_CONFIG, CARD, TOKENIZER, has_weights

CONFIG = "config.json"
ONNX_CONFIG = "genai_config.json"
NAMED_TEMPLATE_FILES = "additional_chat_templates/*.jinja"
_TOKENIZER_FILES = (TOKENIZER, "vocab.json", "tokenizer.model", "spiece.model")
_PATTERNS = ("*.json", "*.jinja", "merges.txt", "vocab.txt", "*.model", CARD)


def is_small_file(name: str, *, with_code: bool) -> bool:
    patterns = (*_PATTERNS, "*.py") if with_code else _PATTERNS
    return is_legal_file(name) or any(fnmatch.fnmatch(name, pattern) for pattern in patterns)


def is_config_file(name: str) -> bool:
    """Whether the file says what kind of model this is, or which files hold its weights."""
    return name in (CONFIG, ADAPTER_CONFIG, ONNX_CONFIG, MODULES) or name.endswith(".index.json")


def has_tokenizer(folder: Path) -> bool:
    return any((folder / name).exists() for name in _TOKENIZER_FILES)


def model_prefix(files: Collection[str], name: str) -> str:
    """The sub-folder that holds the source's only model, with a slash. Empty if the model is at the top."""
    if any(config in files for config in (CONFIG, ADAPTER_CONFIG, ONNX_CONFIG)):
        return ""
    if len(found := model_subfolders(files)) > 1:
        raise ConversionError(f"{name} holds several models. {choose_one_of(found)}")
    return f"{found[0]}/" if found else ""


def model_subfolders(files: Collection[str]) -> list[str]:
    """The sub-folders that hold a config and weights, such as checkpoint-500 or a named adapter's."""
    contents = defaultdict(set)
    for sub, name in (path.split("/") for path in files if path.count("/") == 1):
        contents[sub].add(name)
    found = (
        sub for sub, names in contents.items() if has_weights(names) and {CONFIG, ADAPTER_CONFIG} & names
    )
    return sorted(found, key=lambda sub: (len(sub), sub))  # so that checkpoint-500 precedes checkpoint-1000


def files_under(prefix: str, files: Collection[str]) -> set[str]:
    return {path.removeprefix(prefix) for path in files if path.startswith(prefix)}


def choose_one_of(subfolders: list[str]) -> str:
    """The advice that ends an error."""
    shown = subfolders if len(subfolders) <= 6 else [*subfolders[:3], "...", *subfolders[-2:]]
    return f"Give the local path of the sub-folder that you want: {', '.join(shown)}."
