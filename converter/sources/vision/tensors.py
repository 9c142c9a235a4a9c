"""The tensors of a checkpoint's vision encoder and projector, with any LoRA adapter merged in."""

import re

import torch

from pagecast.converter.architectures.parameters import Tensors, refuse_weights
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.pytorch.lora_merge import plain_key
from pagecast.converter.sources.pytorch.tensors import read_weight_files, with_placeholders
from pagecast.converter.sources.quantized.placeholders import quantized_matrix
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.names import ADAPTER_CONFIG, vision_name
from pagecast.runtime.adapters.lora import lora_scaling
from pagecast.runtime.adapters.peft_options import MERGE_IN_PEFT, needs_merging

_FACTOR = re.compile(r"(.+)\.lora_([AB])\.weight")


def read_vision_tensors(checkpoint: Checkpoint) -> Tensors:
    """By the names that `vision_name` gives. Quantised matrices are expanded."""
    stored = read_weight_files(checkpoint).items()
    tensors = with_placeholders({name: t for key, t in stored if (name := vision_name(key))}, checkpoint)
    for name, tensor in tensors.items():
        if matrix := quantized_matrix(tensor):
            tensors[name] = torch.from_numpy(matrix.rows(slice(None)))
    return tensors | (_merged(tensors, checkpoint.adapter) if checkpoint.adapter else {})


def _merged(base: Tensors, adapter: Checkpoint) -> Tensors:
    """What the adapter changes: matrices with a plain low-rank update, and whole modules that it carries."""
    owner, config = f"The adapter {adapter.source.name}", adapter.read_json(ADAPTER_CONFIG)
    trained = {
        plain_key(key): tensor for key, tensor in read_weight_files(adapter).items() if vision_name(key)
    }
    changed, unused = {}, []
    for key, tensor in trained.items():
        name = vision_name(key) or key
        if not (factor := _FACTOR.fullmatch(key)):
            changed[name] = tensor
            continue
        if option := needs_merging(config):
            raise ConversionError(
                f"{owner} cannot be merged: it changes the vision encoder with {option}. {MERGE_IN_PEFT}"
            )
        a, b = (trained.get(f"{factor[1]}.lora_{side}.weight") for side in "AB")
        weight = base.get(name := f"{vision_name(factor[1])}.weight")
        if (
            a is None
            or b is None
            or weight is None
            or (len(b), a[0].numel()) != (len(weight), weight[0].numel())
        ):
            unused.append(key)
        elif factor[2] == "B":
            scaling = lora_scaling(config, factor[1], len(a))
            changed[name] = weight.float() + scaling * (b.float().flatten(1) @ a.float().flatten(1)).view_as(
                weight
            )
    refuse_weights(owner, "unused", [*unused, *(changed.keys() - base.keys())], MERGE_IN_PEFT)
    return changed
