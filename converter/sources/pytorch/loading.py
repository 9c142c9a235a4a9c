"""Building transformers' model over a checkpoint's mapped tensors, and refusing those that do not fit it."""

import re
from collections.abc import Iterable

import torch
import transformers
from transformers import PreTrainedModel

from pagecast.converter.architectures import experts
from pagecast.converter.architectures.embeddings import upcast_embedding_scale
from pagecast.converter.architectures.parameters import (
    Tensors,
    frozen,
    main_dtype,
    refuse_weights,
    set_parameter,
)
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.quantization_config import is_mxfp4
from pagecast.converter.patches import no_progress_bars, renamer
from pagecast.converter.sources import configs
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.pytorch import sharded_tables
from pagecast.manifests.errors import ConversionError

_IN_A_LAYER = re.compile(r"\b(layers|h|blocks)\.\d+\.")
# Old checkpoints keep masks and position tables, which the model computes. Some keep scales for a KV cache
# in FP8, which the runtime rounds in its own way, or Transformer Engine's training state.
_INERT = re.compile(
    r"((attn|attention)\.bias|masked_bias|causal_mask|inv_freq|(cos|sin)_cached|position_ids"
    r"|embed_positions(\.weights|\._float_tensor)?|\.(kv|[qkv])_scale|\._extra_state|\.version)$"
)


def load_model(checkpoint: Checkpoint, tensors: Tensors, attention: str | None) -> PreTrainedModel:
    """A model over these tensors and any that an adapter was merged into, with a module for each expert."""
    merged = checkpoint.merged_tensors
    assert merged or not checkpoint.adapter or checkpoint.reads_images, "an adapter is merged by staging"
    model = load_base_model(checkpoint, tensors, attention, reads_experts=experts.are_among(merged))
    parameters: dict[int, torch.nn.Parameter] = {}  # by address, so that tied tensors stay tied
    for name, tensor in merged.items():
        set_parameter(model, name, parameters.setdefault(tensor.data_ptr(), frozen(tensor)))
    if merged:
        update_vocab_size(model)
    experts.split(model, tensors, checkpoint.source.name)
    sharded_tables.restore(model, checkpoint.source.name)
    return model


def load_base_model(
    checkpoint: Checkpoint, tensors: Tensors, attention: str | None, *, reads_experts: bool
) -> PreTrainedModel:
    """transformers' model, whose parameters are the given tensors: a cast would copy and round them.

    Without `reads_experts`, experts that would have to be fused in memory are left empty.
    """
    name, config = checkpoint.source.name, configs.load_config(checkpoint)
    kind = configs.model_class(checkpoint, config)
    config.dtype = main_dtype(tensors)  # configs misstate it
    if reads_experts and is_mxfp4(checkpoint.config):
        raise ConversionError(f"The adapter {name} changes experts that are in MXFP4. Name a base in floats.")
    cure = "Check its config.json and its weights."
    with library_errors(f"transformers cannot load {name}", cure), no_progress_bars():
        given = sharded_tables.with_placeholders(tensors, config.dtype)
        if not reads_experts and experts.are_among(tensors):
            with torch.device("meta"):
                fused = list(experts.fused_modules(kind(config)).values())
            given = experts.with_placeholders(given, fused[0], config.dtype) if fused else given
        model, report = kind.from_pretrained(
            None,
            config=config,
            state_dict=given,
            generation_config=transformers.GenerationConfig(),
            dtype=config.dtype,
            attn_implementation=attention,
            output_loading_info=True,
            ignore_mismatched_sizes=True,  # so that they are reported, and refused below
        )
    refuse_weights(name, "missing", report["missing_keys"])
    refuse_weights(name, "of the wrong shape", [key for key, *_ in report["mismatched_keys"]])
    refuse_weights(name, "unused", _unused_weights(model, tensors, report["unexpected_keys"]))
    _undo_casts(model.requires_grad_(False), tensors)
    upcast_embedding_scale(model)
    return model.eval()


def update_vocab_size(model: PreTrainedModel) -> None:
    """Make the config and the modules agree with the number of embeddings, which an adapter may change."""
    table, head = model.get_input_embeddings(), model.get_output_embeddings()
    model.config.vocab_size = table.num_embeddings = head.out_features = len(table.weight)


def _undo_casts(model: PreTrainedModel, tensors: Tensors) -> None:
    """Restore the tensors that transformers cast to the main type, which may have rounded them."""
    rename, loaded = renamer(model), model.state_dict(keep_vars=True)
    for key, tensor in tensors.items():
        if tensor.is_floating_point() and tensor.dtype != model.config.dtype:
            target = loaded.get(key, loaded.get(rename(key)))
            if target is not None and target.shape == tensor.shape and target.dtype != torch.float32:
                target.data = tensor


def _unused_weights(model: PreTrainedModel, tensors: Tensors, unexpected: Iterable[str]) -> list[str]:
    """The `unexpected` names that lie in the decoder or its LM head. A value head beside them does not."""
    # A checkpoint may have been saved from the decoder alone, and then its names lack the decoder's prefix.
    parts = {name for module in (model, model.base_model) for name, _ in module.named_children()}
    # AutoGPTQ gives every layer a bias, of zeros if it had none.
    zero_biases = {name for name, tensor in tensors.items() if name.endswith(".bias") and not tensor.any()}
    inside = (name for name in unexpected if name.partition(".")[0] in parts or _IN_A_LAYER.search(name))
    return [name for name in inside if name not in zero_biases and not _INERT.search(name)]
