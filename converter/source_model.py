"""The checkpoint as a transformers model, with its weights left on disk."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

import torch
import transformers

from pagecast.converter.checkpoint import Checkpoint
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.runtime.core.batch import Floats

_CONTEXT_KEYS = ("max_position_embeddings", "max_seq_len", "seq_length")
_CONTEXT_WHEN_UNSTATED = 2048  # ALiBi models state none


def load_config(checkpoint: Checkpoint) -> transformers.PretrainedConfig:
    fields, name = checkpoint.read_json("config.json"), checkpoint.source.name
    if fields["model_type"] not in transformers.CONFIG_MAPPING:
        why = "needs remote code, which pagecast does not run" if "auto_map" in fields else "is unknown"
        raise ConversionError(
            f"{name} cannot be converted: its model type {fields['model_type']!r} {why}. "
            f"Choose an architecture that transformers {transformers.__version__} has built in."
        )
    try:
        return transformers.CONFIG_MAPPING[fields["model_type"]].from_dict(fields)
    except Exception as error:  # each architecture validates in its own way
        raise ConversionError(f"{name} has an invalid config.json: {error}. Restore the file.") from None


def context_length(config: transformers.PretrainedConfig) -> int:
    stated = (getattr(config, key, None) for key in _CONTEXT_KEYS)
    return int(next(filter(None, stated), _CONTEXT_WHEN_UNSTATED))


def load_model(checkpoint: Checkpoint, attention: str | None = None) -> transformers.PreTrainedModel:
    """Loading in the stored precision keeps each tensor a view of the mapped file."""
    name, config = checkpoint.source.name, load_config(checkpoint)
    config.dtype = None  # configs misstate it, and a cast would both copy and round the weights
    try:
        with _no_progress_bars():
            model, report = transformers.AutoModelForCausalLM.from_pretrained(
                checkpoint.folder,
                config=config,
                generation_config=transformers.GenerationConfig(),
                dtype="auto",
                attn_implementation=attention,
                trust_remote_code=False,
                weights_only=True,
                output_loading_info=True,
                ignore_mismatched_sizes=True,  # so that they are reported, and refused below
            )
    except Exception as error:  # safetensors, pickle and transformers each have their own
        raise ConversionError(
            f"The weights of {name} cannot be loaded: {first_line(error)}. Download the checkpoint again."
        ) from None
    for fault, keys in (
        ("missing", sorted(report["missing_keys"])),
        ("of the wrong shape", sorted(key for key, *_ in report["mismatched_keys"])),
    ):
        if keys:
            more = f" and {len(keys) - 5} more" if len(keys) > 5 else ""
            raise ConversionError(
                f"{name} has weights that are {fault}: {', '.join(keys[:5])}{more}. "
                "Check that config.json belongs to these weights."
            )
    return model.eval()


def reference_logits(checkpoint: Checkpoint, token_ids: Sequence[int]) -> Floats:
    """The source's own answer in f32, widening one module at a time."""
    # Eager attention is the model's definition; the fused kinds leave out what they cannot express.
    model = load_model(checkpoint, attention="eager")
    for module in model.modules():
        _widen_while_running(module)
    with torch.no_grad():
        logits: Floats = model(torch.tensor([token_ids]), use_cache=False).logits[0].float().numpy()
    return logits


def _widen_while_running(module: torch.nn.Module) -> None:
    stored = [(parameter, parameter.data) for parameter in module.parameters(recurse=False)]

    def widen(*_: Any) -> None:
        for parameter, data in stored:
            parameter.data = data.float()

    def restore(*_: Any) -> None:
        for parameter, data in stored:
            parameter.data = data

    module.register_forward_pre_hook(widen)
    module.register_forward_hook(restore)


@contextlib.contextmanager
def _no_progress_bars() -> Iterator[None]:
    switch = transformers.utils.logging
    was_on = switch.is_progress_bar_enabled()
    switch.disable_progress_bar()
    try:
        yield
    finally:
        if was_on:
            switch.enable_progress_bar()
