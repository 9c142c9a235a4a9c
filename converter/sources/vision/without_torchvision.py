"""Importing transformers' processors without torchvision, which a CPU install seldom has in working order.

Most image processors have a twin for Pillow. LFM2-VL's has none, and some processors import the other twin.
"""

import builtins
import importlib.util
import sys
from types import ModuleType, SimpleNamespace
from typing import Any

import torch
from PIL import Image
from transformers.image_processing_backends import PilBackend


class _TorchBackend(PilBackend):  # type: ignore[misc]
    """What an image processor needs of torchvision's backend. That too scales with torch's `interpolate`."""

    def process_image(self, *args: Any, **options: Any) -> torch.Tensor:
        return torch.from_numpy(super().process_image(*args, **options))

    def resize(self, image: torch.Tensor, size: Any, resample: int, **_: Any) -> torch.Tensor:
        mode = Image.Resampling(resample).name.lower()
        return torch.nn.functional.interpolate(image, (size.height, size.width), mode=mode, antialias=True)

    def rescale_and_normalize(
        self, images: torch.Tensor, rescales: bool, factor: float, normalizes: bool, mean: Any, std: Any
    ) -> torch.Tensor:
        images = images * (factor if rescales else 1.0)
        mean, std = (torch.tensor(values).reshape(-1, 1, 1) for values in (mean, std))
        return (images - mean) / std if normalizes else images


def processor_class(path: str) -> Any:
    """A processor or an image processor, by its path below transformers.models.

    A processor takes None for its parts for video and audio.
    """
    module, _, name = f"transformers.models.{path}".rpartition(".")
    kind = getattr(_private_copy(module), name)
    return type(name, (kind,), {"check_argument_for_proper_class": lambda *_: None})


def _private_copy(module: str) -> ModuleType:
    """The module under another name, so that nothing changes for the rest of the process."""
    if (name := f"{module}_without_torchvision") not in sys.modules:
        original = importlib.util.find_spec(module)
        assert original
        spec = importlib.util.spec_from_file_location(name, original.origin)
        assert spec and spec.loader
        copy = sys.modules[name] = importlib.util.module_from_spec(spec)
        vars(copy)["__builtins__"] = vars(builtins) | {"__import__": _import}
        try:
            spec.loader.exec_module(copy)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _import(name: str, scope: Any = None, local: Any = None, names: Any = (), level: int = 0) -> Any:
    if name.startswith("torchvision"):
        return SimpleNamespace(functional=None)  # it is named only in annotations
    if name == "image_processing_backends":
        return SimpleNamespace(TorchvisionBackend=_TorchBackend, PilBackend=PilBackend)
    if level == 1:
        name = name.replace("image_processing_", "image_processing_pil_")
    return __import__(name, scope, local, names, level)
