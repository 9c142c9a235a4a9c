"""Whether the converter's heavy dependencies are installed, and in which versions."""

import contextlib
import importlib
import importlib.metadata
import importlib.util

from pagecast.manifests.errors import ConversionError

_MODULES = (
    *("torch", "transformers", "optimum", "nncf", "openvino_tokenizers", "peft", "onnx", "onnxruntime"),
    *("gguf", "compressed_tensors", "sentence_transformers"),
)
_TOOLS = ("openvino", "openvino-tokenizers", "optimum-intel", "nncf", "transformers", "torch")
_OTHER_LIBRARIES = (
    *("compressed-tensors", "gguf", "jinja2", "numpy", "onnx", "onnxruntime", "optimum", "peft"),
    *("safetensors", "sentence-transformers", "sentencepiece", "tokenizers"),
)


def missing_for_converting() -> list[str]:
    return [name for name in _MODULES if importlib.util.find_spec(name) is None]


def require_convert_extra(what: str = "This") -> None:
    if missing_for_converting():
        raise missing_extra_error(what)


def missing_extra_error(what: str) -> ConversionError:
    return ConversionError(
        f"{what} needs {', '.join(missing_for_converting())}, which the base install leaves out. "
        "Install pagecast with its `convert` extra: pip install '.[convert]' in its source folder."
    )


def tool_versions(*also: str) -> dict[str, str]:
    return {name: importlib.metadata.version(name) for name in (*_TOOLS, *also)}


def library_versions() -> dict[str, str]:
    """The version of every installed library that can change what a conversion writes."""
    versions = {}
    for name in (*_TOOLS, *_OTHER_LIBRARIES):
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            versions[name] = importlib.metadata.version(name)
    return versions
