"""The vLLM platform plugin. vLLM imports this file in every process, so it stays light."""

import contextlib
import os
from importlib.metadata import entry_points

_PLATFORM = f"{__name__}.platform.PagecastPlatform"


def register() -> str | None:
    """The entry point. It names our platform if asked to, or if vLLM has no other that works here."""
    if os.environ.get("VLLM_OPENVINO_DEVICE") or "pagecast" in os.environ.get("VLLM_PLUGINS", "").split(","):
        return _PLATFORM
    from vllm.platforms import builtin_platform_plugins

    others = [point for point in entry_points(group="vllm.platform_plugins") if point.name != "pagecast"]
    for detect in (*builtin_platform_plugins.values(), *(lambda p=point: p.load()() for point in others)):
        with contextlib.suppress(Exception):  # vLLM too takes a failure for absence
            if detect():
                return None
    return _PLATFORM
