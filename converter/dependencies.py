"""Whether the converter's heavy dependencies are installed, and in which versions."""

import importlib
import importlib.metadata
import importlib.util

from pagecast.manifests.errors import ConversionError

_MODULES = (
    *("torch", "transformers", "optimum", "nncf", "openvino_tokenizers", "peft", "onnx", "onnxruntime"),
    *("gguf", "compressed_tensors", "sentence_transformers"),
)
_TOOLS = ("openvino", "openvino-tokenizers", "optimum-intel", "nncf", "transformers", "torch")


def missing_for_converting() -> list[str]:
    return [name for name in _MODULES if importlib.util.find_spec(name) is None]


def require_convert_extra(what: str = "This") -> None:
    if missing := missing_for_converting():
        raise ConversionError(
            f"{what} needs {', '.join(missing)}, which the base install leaves out. "
            "Install pagecast with its `convert` extra: pip install '.[convert]' in its source folder."
        )


def tool_versions(*also: str) -> dict[str, str]:
    return {name: importlib.metadata.version(name) for name in (*_TOOLS, *also)}
