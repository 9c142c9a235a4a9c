"""A checkpoint's tensors, as views of its mapped files."""

import pickle
import re
import zipfile
from collections.abc import Collection
from pathlib import Path

import safetensors
import torch

from pagecast.converter.checkpoint import Checkpoint
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.manifests.integrity import refuse_lfs_pointer

Tensors = dict[str, torch.Tensor]

# torch.compile and the data-parallel wrappers leave their own names in what a training loop saves.
_WRAPPERS = re.compile(r"^(module\.|_orig_mod\.)+|(?<=\.)_orig_mod\.")


def read_tensors(checkpoint: Checkpoint) -> Tensors:
    for stem in ("model.safetensors", "pytorch_model.bin"):
        if (checkpoint.folder / stem).exists():
            return read_file(checkpoint.folder / stem)
        if shards := checkpoint.read_json(f"{stem}.index.json").get("weight_map"):
            files = sorted({checkpoint.folder / str(name) for name in shards.values()})
            return {name: tensor for path in files for name, tensor in read_file(path).items()}
    raise ConversionError(
        f"{checkpoint.source.name} has no model.safetensors, pytorch_model.bin or index of their shards. "
        "Download the checkpoint again."
    )


def read_file(path: Path) -> Tensors:
    if not path.is_file():
        raise ConversionError(f"{path} is missing. Download the checkpoint again.")
    try:
        refuse_lfs_pointer(path)
        if path.suffix == ".safetensors":
            with safetensors.safe_open(path, "pt") as file:
                tensors = {name: file.get_tensor(name) for name in file.offset_keys()}
        else:
            tensors = torch.load(path, map_location="cpu", weights_only=True, mmap=zipfile.is_zipfile(path))
        return {_WRAPPERS.sub("", name): t for name, t in tensors.items() if isinstance(t, torch.Tensor)}
    except pickle.UnpicklingError:
        raise ConversionError(
            f"{path} is a pickle that holds more than tensors, and loading it could run code. "
            "Save the weights as safetensors."
        ) from None
    except (safetensors.SafetensorError, RuntimeError, OSError, EOFError, AttributeError) as error:
        raise ConversionError(
            f"{path} cannot be loaded: {first_line(error)}. Download the checkpoint again."
        ) from None


def refuse_weights(owner: str, fault: str, keys: Collection[str]) -> None:
    if keys:
        more = f" and {len(keys) - 5} more" if len(keys) > 5 else ""
        raise ConversionError(
            f"{owner} has weights that are {fault}: {', '.join(sorted(keys)[:5])}{more}. "
            "Check that its config belongs to these weights."
        )


def frozen(tensor: torch.Tensor) -> torch.nn.Parameter:
    return torch.nn.Parameter(tensor, requires_grad=False)
