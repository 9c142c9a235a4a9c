"""A checkpoint's tensors, as views of its mapped files."""

import pickle
import re
import zipfile
from pathlib import Path

import safetensors
import torch

from pagecast.converter.architectures.draft_heads import mtp_tensors, name_in_head
from pagecast.converter.architectures.parameters import Tensors
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.layout import CONFIG
from pagecast.converter.checkpoints.quantization_config import is_mxfp4
from pagecast.converter.sources.gguf.tensors import read_gguf_tensors
from pagecast.converter.sources.library_errors import library_errors, resource_errors
from pagecast.converter.sources.quantized.tensors import with_quantized_matrices
from pagecast.manifests.errors import ArtifactError, ConversionError, first_line
from pagecast.manifests.integrity import refuse_lfs_pointer
from pagecast.manifests.names import text_name
from pagecast.manifests.text import unreadable

# torch.compile and the wrappers of distributed training leave their own names in what a training loop saves.
_WRAPPERS = re.compile(r"^(module\.|_orig_mod\.)+|(?<![^.])(_orig_mod|_(fsdp|checkpoint)_wrapped_module)\.")
_BASE_PREFIX = re.compile(r"^(model|transformer)\.")
_AGAIN = "Download or save it again."
_SLAB_VALUES = 1 << 22


def read_tensors(checkpoint: Checkpoint) -> Tensors:
    """By their names in transformers. A quantised matrix is a placeholder, which reads it on demand."""
    if checkpoint.save.kind == "gguf":
        return read_gguf_tensors(checkpoint)
    if not checkpoint.save.files:
        raise ConversionError(
            f"{checkpoint.source.name} has no model.safetensors, pytorch_model.bin or whole set of their "
            "shards. Download the checkpoint again."
        )
    tensors = read_weight_files(checkpoint)
    for name in mtp_tensors(tensors, checkpoint.config):
        del tensors[name]
    if checkpoint.is_wrapper:
        tensors = {renamed: tensor for name, tensor in tensors.items() if (renamed := text_name(name))}
        tensors |= _upright_experts(tensors, checkpoint)
    return with_placeholders(tensors, checkpoint)


def read_mtp_tensors(checkpoint: Checkpoint) -> Tensors:
    """Those of its first MTP layer, by the names that `name_in_head` gives. It may have none."""
    if checkpoint.save.kind != "transformers":
        return {}
    config, stored = checkpoint.config, _read_save(checkpoint)
    if not (head := {name: stored[name] for name in sorted(mtp_tensors(stored, config))}):
        return {}
    named = with_placeholders(head, checkpoint).items()
    return {renamed: tensor for name, tensor in named if (renamed := name_in_head(name, config))}


def _upright_experts(tensors: Tensors, checkpoint: Checkpoint) -> Tensors:
    """Qwen3-VL's experts, which were published with a row for each input. Only their shapes tell."""
    if checkpoint.read_json(CONFIG)["model_type"] != "qwen3_vl_moe":
        return {}
    config = checkpoint.config
    width, inner = config.get("hidden_size"), config.get("moe_intermediate_size") or 0
    shapes = {"gate_up_proj": (2 * inner, width), "down_proj": (width, inner)}
    stacks = ((name, t, name.rpartition(".experts.")[2]) for name, t in tensors.items())
    return {name: t.mT for name, t, part in stacks if part in shapes and t.shape[1:] != shapes[part]}


def with_placeholders(tensors: Tensors, checkpoint: Checkpoint) -> Tensors:
    """The tensors with a placeholder for each matrix that the checkpoint has quantised."""
    if (stated := checkpoint.config.get("quantization_config")) and not is_mxfp4(checkpoint.config):
        return with_quantized_matrices(tensors, stated, checkpoint.source.name)
    return tensors


def read_weight_files(checkpoint: Checkpoint) -> Tensors:
    """The tensors as stored. Refuses a folder in which another save differs, because either may be stale."""
    folder, save = checkpoint.folder, checkpoint.save
    tensors = _read_save(checkpoint)
    for other in save.duplicates:
        if difference := _difference(tensors, [folder / file for file in other.files]):
            raise ConversionError(
                f"{folder} holds two saves, {save.label} and {other.label}, which differ in {difference}. "
                "In a local copy of the folder, move away the one that you do not want."
            )
    return tensors


def _read_save(checkpoint: Checkpoint) -> Tensors:
    files = (_read_file(checkpoint.folder / file) for file in checkpoint.save.files)
    return {name: tensor for tensors in files for name, tensor in tensors.items()}


def _read_file(path: Path) -> Tensors:
    try:
        with resource_errors():
            refuse_lfs_pointer(path)
            tensors = _read_safetensors(path) if path.suffix == ".safetensors" else _read_pickle(path)
    except PermissionError as error:
        raise unreadable(path, error) from None
    except (safetensors.SafetensorError, OSError) as error:
        raise ConversionError(f"{path} cannot be loaded: {first_line(error)}. {_AGAIN}") from None
    if not isinstance(tensors, dict):
        raise ConversionError(f"{path} holds a {type(tensors).__name__}, not named tensors. {_AGAIN}")
    return {_WRAPPERS.sub("", str(name)): t for name, t in tensors.items() if isinstance(t, torch.Tensor)}


def _read_safetensors(path: Path) -> Tensors:
    with safetensors.safe_open(path, "pt") as file:
        return {name: file.get_tensor(name) for name in file.offset_keys()}


def _read_pickle(path: Path) -> object:
    with library_errors(f"{path} cannot be loaded", _AGAIN):
        try:
            return torch.load(path, map_location="cpu", weights_only=True, mmap=zipfile.is_zipfile(path))
        except pickle.UnpicklingError as error:
            # torch raises the same for a damaged file, with advice to turn the protection off.
            if "GLOBAL" not in str(error):
                raise ConversionError(f"{path} is damaged, or is no pickle of tensors. {_AGAIN}") from None
            raise ConversionError(
                f"{path} is a pickle that holds more than tensors, and loading it could run code. "
                "Save the weights as safetensors."
            ) from None


def _difference(tensors: Tensors, duplicate: list[Path]) -> str | None:
    """Where a duplicate save differs, if it does. Formats vary in buffers and ties, so extras are skipped."""
    ours = {_BASE_PREFIX.sub("", name): tensor for name, tensor in tensors.items()}
    compared = 0
    for path in duplicate:
        try:
            theirs = _read_file(path)
        except (ConversionError, ArtifactError):  # such as a Git LFS pointer, which is no other model
            return None
        for name, tensor in theirs.items():
            if (chosen := ours.get(_BASE_PREFIX.sub("", name))) is not None and tensor.ndim:
                compared += 1
                if not _is_same(chosen, tensor):
                    return name
    return None if compared else "all their names"


def _is_same(a: torch.Tensor, b: torch.Tensor) -> bool:
    """Whether two tensors are equal, up to the rounding of the coarser if their precisions differ."""
    coarsest = max((torch.finfo(t.dtype).eps for t in (a, b) if t.is_floating_point()), default=0)
    relative, absolute = (0, 0) if a.dtype == b.dtype else (coarsest, 1e-7)  # fp16 has nothing smaller
    slabs = zip(a.flatten().split(_SLAB_VALUES), b.flatten().split(_SLAB_VALUES), strict=True)
    close = (torch.allclose(x.float(), y.float(), relative, absolute, equal_nan=True) for x, y in slabs)
    return a.shape == b.shape and all(close)
