"""Convert a language model once to a paged OpenVINO artifact, and run it without torch."""

import importlib
import os
from typing import TYPE_CHECKING

from pagecast.manifests import __version__ as __version__

# OpenVINO, NNCF and ONNX Runtime send analytics unless these are set before they are imported.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

if TYPE_CHECKING:
    from pagecast.api import convert, load, load_paged, publish
    from pagecast.hub.publishing import Publication
    from pagecast.manifests.errors import PagecastError
    from pagecast.manifests.schema import Manifest
    from pagecast.runtime.core.batch import Chunk
    from pagecast.runtime.core.sampler import TokenLogprob
    from pagecast.runtime.engine.completion import Completion
    from pagecast.runtime.llm import LLM
    from pagecast.runtime.paged_model import PagedModel
    from pagecast.runtime.text.turns import ToolCall

__all__ = [
    "LLM",
    "Chunk",
    "Completion",
    "Manifest",
    "PagecastError",
    "PagedModel",
    "Publication",
    "TokenLogprob",
    "ToolCall",
    "convert",
    "load",
    "load_paged",
    "publish",
]

_HOMES = {
    "LLM": "runtime.llm",
    "Chunk": "runtime.core.batch",
    "Completion": "runtime.engine.completion",
    "Manifest": "manifests.schema",
    "PagecastError": "manifests.errors",
    "PagedModel": "runtime.paged_model",
    "Publication": "hub.publishing",
    "TokenLogprob": "runtime.core.sampler",
    "ToolCall": "runtime.text.turns",
    "convert": "api",
    "load": "api",
    "load_paged": "api",
    "publish": "api",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'pagecast' has no attribute {name!r}")
    return getattr(importlib.import_module(f"pagecast.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
