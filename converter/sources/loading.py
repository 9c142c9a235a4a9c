"""The checkpoint as a transformers model, with its weights left on disk."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator

import torch
import transformers

from pagecast.converter.checkpoint import Checkpoint
from pagecast.converter.sources import experts
from pagecast.converter.sources.configs import load_config, remote_class
from pagecast.converter.sources.tensors import Tensors, refuse_weights
from pagecast.manifests.errors import ConversionError, first_line

# Old checkpoints keep masks and rotary tables in their layers, and some a head for training.
_LAYER_WEIGHT = re.compile(r"(?!.*(attn|attention)\.bias$).*\b(layers|h|blocks)\.\d+\..*\.(weight|bias)")


def load_model(
    checkpoint: Checkpoint, tensors: Tensors, attention: str | None
) -> transformers.PreTrainedModel:
    """Each parameter is the very tensor that was given: a cast would both copy and round it."""
    name, config = checkpoint.source.name, load_config(checkpoint)
    kind = remote_class(checkpoint, "AutoModelForCausalLM")
    if kind is None and type(config) not in transformers.MODEL_FOR_CAUSAL_LM_MAPPING:
        raise ConversionError(f"{name} is not a causal language model. Choose a decoder-only transformer.")
    sizes = Counter[torch.dtype]()
    for tensor in tensors.values():
        sizes[tensor.dtype] += tensor.numel() * tensor.is_floating_point()
    config.dtype = max(sizes, key=sizes.__getitem__, default=torch.float32)  # configs misstate it
    splits_experts = kind is None and config.model_type in experts.MODEL_TYPES
    try:
        with no_progress_bars():
            model, report = (kind or transformers.MODEL_FOR_CAUSAL_LM_MAPPING[type(config)]).from_pretrained(
                None,
                config=config,
                state_dict=experts.with_stand_ins(tensors) if splits_experts else dict(tensors),
                generation_config=transformers.GenerationConfig(),
                dtype=config.dtype,
                attn_implementation=attention,
                output_loading_info=True,
                ignore_mismatched_sizes=True,  # so that they are reported, and refused below
            )
    except Exception as error:  # each architecture builds itself in its own way
        raise ConversionError(
            f"transformers cannot load {name}: {first_line(error)}. Check its config.json and its weights."
        ) from None
    refuse_weights(name, "missing", report["missing_keys"])
    refuse_weights(name, "of the wrong shape", [key for key, *_ in report["mismatched_keys"]])
    refuse_weights(name, "unused", list(filter(_LAYER_WEIGHT.fullmatch, report["unexpected_keys"])))
    if splits_experts:
        experts.split(model, tensors, name)
    for key, parameter in model.requires_grad_(False).named_parameters():
        if key in tensors and tensors[key].dtype != parameter.dtype and tensors[key].is_floating_point():
            parameter.data = tensors[key]
    return model.eval()


@contextlib.contextmanager
def no_progress_bars() -> Iterator[None]:
    switch = transformers.utils.logging
    was_on = switch.is_progress_bar_enabled()
    switch.disable_progress_bar()
    try:
        yield
    finally:
        if was_on:
            switch.enable_progress_bar()
