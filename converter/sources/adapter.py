"""Merging a LoRA adapter into its base, one matrix at a time."""

from pathlib import Path

import peft
import safetensors.torch
import torch
import transformers
from peft.tuners.lora import LoraLayer

from pagecast.converter.checkpoint import ADAPTER_CONFIG, read_json
from pagecast.converter.sources.tensors import Tensors, frozen, read_file, refuse_weights
from pagecast.manifests.errors import ConversionError, first_line


def merged_tensors(base: transformers.PreTrainedModel, adapter: Path, scratch: Path) -> Tensors:
    """The parameters that the adapter changes, mapped from files in `scratch`. `base` is spoilt."""
    safe = adapter / "adapter_model.safetensors"
    trained = read_file(safe if safe.exists() else adapter / "adapter_model.bin")
    stored = [parameter.data for parameter in base.parameters()]  # held, so that no address is used again
    untouched = {tensor.data_ptr() for tensor in stored}
    try:
        _fit_vocabulary(base, trained)
        config = peft.PeftConfig.from_peft_type(**read_json(adapter / ADAPTER_CONFIG))
        model = peft.PeftModel(base, config).eval()
        _load(model, trained, adapter.name)
        for index, layer in enumerate(m for m in model.modules() if isinstance(m, LoraLayer)):
            # In f32, because 16 bits would round much of a small update away. A copy also unties it.
            inner, path = layer.get_base_layer(), scratch / f"merged-{index}.safetensors"
            inner.weight = frozen(inner.weight.to(torch.float32, copy=True))
            layer.merge(safe_merge=True)
            safetensors.torch.save_file({"weight": inner.weight.contiguous()}, path)
            inner.weight = frozen(read_file(path)["weight"])
        merged = model.merge_and_unload()
    except (ValueError, TypeError, RuntimeError, KeyError) as error:
        raise ConversionError(
            f"The adapter {adapter.name} cannot be merged: {first_line(error)}. "
            f"Check that base_model_name_or_path in its {ADAPTER_CONFIG} names the model it was trained on."
        ) from None
    parameters = merged.named_parameters(remove_duplicate=False)
    return {name: p.data for name, p in parameters if p.data_ptr() not in untouched}


def apply(model: transformers.PreTrainedModel, changed: Tensors) -> None:
    shared: dict[int, torch.nn.Parameter] = {}
    for name, tensor in changed.items():
        module, _, attribute = name.rpartition(".")
        setattr(model.get_submodule(module), attribute, shared.setdefault(tensor.data_ptr(), frozen(tensor)))
    model.config.vocab_size = len(model.get_input_embeddings().weight)
    head = model.get_output_embeddings()
    head.out_features = len(head.weight)


def _fit_vocabulary(base: transformers.PreTrainedModel, trained: Tensors) -> None:
    """An adapter that was trained with added tokens carries whole embeddings."""
    ends = {module: name for name, module in base.named_modules()}
    table, head = base.get_input_embeddings(), base.get_output_embeddings()
    carried = {
        module: tensor
        for module in (table, head)
        for key, tensor in trained.items()
        if key.replace(".base_layer", "").endswith(f".{ends[module]}.weight")
    }
    if table in carried and len(carried[table]) != len(table.weight):
        if head not in carried and head.weight is not table.weight:
            raise ValueError("it resizes the embeddings, and does not carry the LM head")
        base.resize_token_embeddings(len(carried[table]), mean_resizing=False)
    if carried:  # loading writes into them, which must not reach the mapped tensors that others read
        is_tied = head.weight is table.weight
        table.weight = frozen(table.weight.clone())
        head.weight = table.weight if is_tied else frozen(head.weight.clone())


def _load(model: peft.PeftModel, trained: Tensors, name: str) -> None:
    report = peft.set_peft_model_state_dict(model, trained)
    for fault, keys in (("missing", report.missing_keys), ("unused", report.unexpected_keys)):
        refuse_weights(name, fault, [key for key in keys if ".lora_" in key])
