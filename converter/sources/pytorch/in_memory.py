"""Staging a model or a tokenizer that is loaded in Python, by saving it. The object is left as it was."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
import transformers

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.patches import no_progress_bars
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.sources.library_errors import resource_errors
from pagecast.converter.sources.pytorch.loading import load_model
from pagecast.converter.sources.pytorch.tensors import read_tensors
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Source

_PROBE_TOKENS = 16


def save_model(model: Any, folder: Path, *, trusted: bool, report: ProgressCallback) -> Checkpoint:
    if hasattr(model, "merge_and_unload"):
        raise ConversionError("This is a PEFT model. Pass model.merge_and_unload(), or its saved folder.")
    model = getattr(model, "_orig_mod", model)
    if not isinstance(model, transformers.PreTrainedModel):
        raise ConversionError(
            f"The source cannot be a {type(model).__name__}. Give a folder, a Hub id or a transformers model."
        )
    if getattr(model.config, "quantization_config", None):
        raise ConversionError("This model is loaded in a quantised form. Give its folder or Hub id instead.")
    with resource_errors(), no_progress_bars():
        model.save_pretrained(folder, max_shard_size="1GB")
    saved = open_checkpoint(folder, report, trusted=trusted)
    name = Path(model.name_or_path).name or type(model).__name__
    checkpoint = replace(saved, source=Source(name=name, left_out=saved.source.left_out))
    _require_same(model, checkpoint)
    return checkpoint


def save_tokenizer(tokenizer: Any, folder: Path) -> Path:
    if not isinstance(tokenizer, transformers.PreTrainedTokenizerBase):
        raise ConversionError(
            f"tokenizer cannot be a {type(tokenizer).__name__}. "
            "Give a folder, a Hub id or a transformers tokenizer."
        )
    tokenizer.save_pretrained(folder)
    return folder


def _require_same(model: transformers.PreTrainedModel, saved: Checkpoint) -> None:
    """Refuse a model that saving changes, as it does one with hooks, patched modules or its own forward."""
    copy = load_model(saved, read_tensors(saved), model.config._attn_implementation)
    ids = torch.arange(min(_PROBE_TOKENS, copy.config.vocab_size))[None]
    modes = {module: module.training for module in model.modules()}
    try:
        with torch.no_grad():
            live = model.eval()(ids.to(model.device), use_cache=False).logits.float().cpu()
            again = copy(ids, use_cache=False).logits.float()
    finally:
        for module, training in modes.items():
            module.training = training
    tolerance = 1e-3 if model.dtype == torch.float32 else 0.05
    if (live - again).norm() > tolerance * live.norm():
        raise ConversionError(
            "The model behaves differently once it is saved and loaded again, so it has hooks or patched "
            "modules that an artifact would lose. Remove them, or use the torch.compile backend."
        )
