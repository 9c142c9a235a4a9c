"""What a conversion depends on: whether the heavy libraries are installed, and fingerprints of all of it."""

import contextlib
import importlib.metadata
import importlib.util
import os
from importlib.resources import files
from pathlib import Path

from pagecast.manifests.errors import ConversionError
from pagecast.manifests.integrity import describe_file, fingerprint_of

_MODULES = (
    *("torch", "transformers", "nncf", "openvino_tokenizers", "peft", "onnx", "onnxruntime"),
    *("gguf", "compressed_tensors", "sentence_transformers"),
)
_TOOLS = ("openvino", "openvino-tokenizers", "optimum-intel", "nncf", "transformers", "torch")
_OTHER_LIBRARIES = (
    *("compressed-tensors", "gguf", "jinja2", "numpy", "onnx", "onnxruntime", "optimum", "peft"),
    *("safetensors", "sentence-transformers", "sentencepiece", "tokenizers"),
)
_LEFT_OUT = {"__pycache__", "lib", "server", "batch", "integrations"}
"""Folders of what is compiled from the rest, and of what a conversion never runs."""


def missing_for_converting() -> list[str]:
    return [name for name in _MODULES if importlib.util.find_spec(name) is None]


def has_exporter() -> bool:
    """Whether optimum-intel is installed, and allows the installed transformers."""
    from packaging.requirements import Requirement  # transformers brings it

    try:
        needs = map(Requirement, importlib.metadata.requires("optimum-intel") or ())
    except importlib.metadata.PackageNotFoundError:
        return False
    installed = importlib.metadata.version("transformers")
    return all(
        installed in need.specifier for need in needs if need.name == "transformers" and not need.marker
    )


def require_convert_extra() -> None:
    if missing_for_converting():
        raise missing_extra_error("This")


def missing_extra_error(what: str) -> ConversionError:
    return ConversionError(
        f"{what} needs {', '.join(missing_for_converting())}, which the base install leaves out. "
        "Install pagecast with its `convert` extra: pip install '.[convert]' in its source folder."
    )


def tool_versions(*also: str) -> dict[str, str]:
    """Of those that are installed. `convert-latest` has no optimum-intel."""
    versions = {}
    for name in (*_TOOLS, *also):
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            versions[name] = importlib.metadata.version(name)
    return versions


def libraries_fingerprint() -> str:
    """A SHA-256, in hex, of the versions of the installed libraries that can change an artifact."""
    return fingerprint_of(tool_versions(*_OTHER_LIBRARIES))


def code_fingerprint() -> str:
    """A SHA-256, in hex, of pagecast's code and data that shape an artifact. Git installs share a version.

    The runtime is among them: its builders make the graphs, and what it measures decides formats.
    """
    root, hashes = Path(str(files("pagecast"))), {}
    for folder, subfolders, names in os.walk(root, followlinks=True):  # a checkout links its subpackages
        subfolders[:] = set(subfolders) - _LEFT_OUT
        for path in (Path(folder, name) for name in names if not name.startswith(".")):
            hashes[str(path.relative_to(root))] = describe_file(path).sha256
    return fingerprint_of(hashes)
