"""Convert a language model once to a paged OpenVINO artifact, and run it without torch."""

import importlib
import os
from typing import TYPE_CHECKING

from pagecast.manifests import __version__ as __version__

# OpenVINO, NNCF and ONNX Runtime send analytics unless these are set before they are imported.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

if TYPE_CHECKING:
    from pagecast.api import convert as convert
    from pagecast.api import load as load
    from pagecast.api import load_paged as load_paged
    from pagecast.hub.publishing import Publication as Publication
    from pagecast.hub.publishing import publish as publish
    from pagecast.manifests.errors import PagecastError as PagecastError
    from pagecast.manifests.schema import Manifest as Manifest
    from pagecast.runtime.core.batch import Chunk as Chunk
    from pagecast.runtime.core.sampler import TokenLogprob as TokenLogprob
    from pagecast.runtime.engine.completion import Completion as Completion
    from pagecast.runtime.llm import LLM as LLM
    from pagecast.runtime.paged_model import PagedModel as PagedModel
    from pagecast.runtime.text.chat_types import ToolCall as ToolCall

# Each is imported at its first use, so that the command line and the helper processes start quickly.
_HOMES = {
    "LLM": "runtime.llm",
    "Chunk": "runtime.core.batch",
    "Completion": "runtime.engine.completion",
    "Manifest": "manifests.schema",
    "PagecastError": "manifests.errors",
    "PagedModel": "runtime.paged_model",
    "Publication": "hub.publishing",
    "TokenLogprob": "runtime.core.sampler",
    "ToolCall": "runtime.text.chat_types",
    "convert": "api",
    "load": "api",
    "load_paged": "api",
    "publish": "hub.publishing",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'pagecast' has no attribute {name!r}")
    return getattr(importlib.import_module(f"pagecast.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
