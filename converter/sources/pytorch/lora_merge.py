"""Merging a LoRA adapter into its base, in f32 and one matrix at a time.

peft wraps a skeleton of the base that holds no weights, because on the real one it would round what it loads
to the base's precision and copy whole matrices. The stored tensors are then put in as they are.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import peft
import torch
from peft.tuners import lora
from peft.tuners.tuners_utils import BaseTunerLayer

from pagecast.converter.architectures import experts
from pagecast.converter.architectures.parameters import Tensors, frozen, refuse_weights, set_parameter
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.library_errors import library_errors, resource_errors
from pagecast.converter.sources.pytorch.loading import load_base_model, update_vocab_size
from pagecast.converter.sources.pytorch.multimodal_lora import retarget, text_model_name
from pagecast.converter.sources.pytorch.tensors import read_tensors, read_weight_files
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.names import ADAPTER_CONFIG, vision_name
from pagecast.runtime.adapters.multimodal import without_left_out
from pagecast.runtime.adapters.peft_options import HONOURED, MERGE_IN_PEFT, REPEATED_INITS

_NAME = "default"
_CHECK_BASE = (
    f"Check its {ADAPTER_CONFIG}, and that base_model_name_or_path names the model it was trained on."
)
_SAVE_EMBEDDINGS = "Save it again with save_embedding_layers=True."
# peft keeps each part under the adapter's name, and takes that name out again only in save_pretrained.
_ADAPTER_NAME = re.compile(
    r"(\.(?:lora_[A-Za-z_]+|modules_to_save|trainable_tokens_delta))\.(?!(?:weight|bias)$)[^.]+"
)
_WRAPPERS = re.compile(r"^base_model\.model\.|(?<=\.)(base_layer|token_adapter|modules_to_save)\.")
_TRAINING_ONLY = ".lora_monteclora_sampler."  # the source of MonteCLoRA's noise, which inference leaves out


def merge_adapter(checkpoint: Checkpoint, scratch: Path) -> Tensors:
    """Write the merged matrices into `scratch`. Returns all that the adapter changes, as mapped tensors."""
    with resource_errors(), torch.no_grad():
        return _Merge(checkpoint, scratch).run()


class _Merge:
    def __init__(self, checkpoint: Checkpoint, scratch: Path) -> None:
        assert checkpoint.adapter
        self._scratch = scratch
        self._owner = f"The adapter {checkpoint.source.name}"
        self._fields = checkpoint.adapter.read_json(ADAPTER_CONFIG)
        self._init = str(self._fields.get("init_lora_weights")).lower()
        self._trained = _renamed(read_weight_files(checkpoint.adapter), self._owner, plain_key)
        self._wrapper_keys: list[str] = []
        self._is_for_images_only = False
        if checkpoint.is_wrapper:
            kept = without_left_out(self._trained, checkpoint.source.left_out, self._owner)
            if not kept:
                raise self._refusal("it holds nothing for the text model", "Convert its base instead.")
            kept = {key: tensor for key, tensor in kept.items() if not vision_name(key)}  # merged apart
            self._wrapper_keys, self._is_for_images_only = list(kept), not kept
            self._trained = _renamed(kept, self._owner, text_model_name)
        if single := [key for key in self._trained if re.search(r"\.experts\.\d", key)]:
            raise self._refusal(f"its target_modules reach single experts ({single[0]})")
        reads_experts = experts.are_among(self._trained)
        base = load_base_model(checkpoint, read_tensors(checkpoint), None, reads_experts=reads_experts)
        self._base = base
        self._stored: Tensors = base.state_dict()
        paths = {module: name for name, module in base.named_modules()}
        self._table, self._head = paths[base.get_input_embeddings()], paths[base.get_output_embeddings()]
        self._from_adapter: set[int] = set()
        """The addresses of the tensors that came from the adapter's file."""

    def run(self) -> Tensors:
        if self._is_for_images_only:
            return {}
        self._empty_base()
        model = self._wrap()
        self._fill(model)
        layers = [module for module in model.modules() if isinstance(module, BaseTunerLayer)]
        for index, layer in enumerate(reversed(layers)):  # one that wraps another comes after it
            self._merge_layer(layer, self._scratch / f"merged-{index}")
        return self._changes(model.merge_and_unload().state_dict())  # by now, this only unwraps

    def _empty_base(self) -> None:
        """Make each parameter an f32 one on the meta device, with the adapter's vocabulary. Ties are kept."""
        size = self._vocabulary_size()
        empty: dict[int, torch.nn.Parameter] = {}
        for name, parameter in list(self._base.named_parameters(remove_duplicate=False)):
            is_vocabulary = name.rpartition(".")[0] in (self._table, self._head)
            shape = (size, *parameter.shape[1:]) if is_vocabulary else parameter.shape
            placeholder = empty.setdefault(id(parameter), frozen(torch.empty(shape, device="meta")))
            set_parameter(self._base, name, placeholder)
        update_vocab_size(self._base)

    def _vocabulary_size(self) -> int:
        """The adapter's vocabulary size. Only its tensors show tokens added or dropped before training."""
        axes = {f"{self._table}.weight": 0, f"{self._head}.weight": 0}
        axes |= {f"{self._table}.lora_embedding_A": 1, f"{self._head}.lora_B.weight": 0}
        shown = [t.shape[axes[key]] for key, t in self._trained.items() if key in axes and t.ndim == 2]
        indices = self._fields.get("trainable_token_indices") or []
        lists = indices.values() if isinstance(indices, dict) else [indices]
        if not all(isinstance(ids, list) and all(type(i) is int and i >= 0 for i in ids) for ids in lists):
            raise self._refusal("its trainable_token_indices are not token ids", _CHECK_BASE)
        ids = set[int]().union(*lists)
        rows = len(self._stored[f"{self._table}.weight"])
        size: int = shown[0] if shown else rows + sum(i >= rows for i in ids)
        if max(ids, default=0) >= size:
            reason = f"its trainable_token_indices name token {max(ids)}, and the embeddings have {size} rows"
            raise self._refusal(reason, _SAVE_EMBEDDINGS)
        return size

    def _wrap(self) -> peft.PeftModel:
        options = {key: value for key, value in self._fields.items() if key in HONOURED}
        options["init_lora_weights"] = True  # what an initialisation did to the base is repeated later
        with library_errors(f"{self._owner} is rejected by peft", _CHECK_BASE):
            config = peft.LoraConfig(**options)
            retarget(config, self._base, self._wrapper_keys)
            return peft.PeftModel(self._base, config, _NAME).eval()

    def _fill(self, model: peft.PeftModel) -> None:
        """Set each parameter to the adapter's tensor, or else a tied parameter's, or else the base's."""
        slots = model.state_dict(keep_vars=True)
        keys = {name: plain_key(name) for name in slots}
        refuse_weights(self._owner, "unused", self._trained.keys() - keys.values(), _CHECK_BASE)
        trained = {name: self._trained[key] for name, key in keys.items() if key in self._trained}
        misshapen = [keys[name] for name, tensor in trained.items() if tensor.shape != slots[name].shape]
        refuse_weights(self._owner, "of the wrong shape", misshapen, _CHECK_BASE)
        broken = [keys[name] for name, tensor in trained.items() if not tensor.isfinite().all()]
        refuse_weights(self._owner, "NaN or infinite", broken, "Choose a checkpoint from before it diverged.")
        tied, missing = {id(slots[name]): tensor for name, tensor in trained.items()}, []
        for name, slot in slots.items():
            tensor, key = trained.get(name, tied.get(id(slot))), keys[name].replace(".original_module.", ".")
            if tensor is not None:
                self._from_adapter.add(tensor.data_ptr())
            elif key in self._stored and (key != keys[name] or not slot.requires_grad):
                tensor = _with_rows(self._stored[key], len(slot)) if slot.ndim else self._stored[key]
            else:
                missing.append(key)
                continue
            set_parameter(model, name, frozen(tensor))
        refuse_weights(self._owner, "missing", missing, "Save it again with peft's save_pretrained.")

    def _merge_layer(self, layer: Any, path: Path) -> None:
        inner, is_lora = layer.get_base_layer(), isinstance(layer, lora.LoraLayer)
        changed = [getattr(layer, "parameter_name", "weight")]
        if is_lora and layer.lora_bias[_NAME]:
            changed.append("bias")
            if getattr(inner, "bias", None) is None:
                inner.bias = frozen(torch.zeros(layer.out_features))
        # A matrix that the adapter stores was saved after the initialisation had changed it.
        is_original = getattr(inner, changed[0]).data_ptr() not in self._from_adapter
        if is_lora and is_original and not isinstance(layer, lora.Embedding):
            self._check_base_change(layer)
        for name in changed:  # in f32, because 16 bits would round much of a small update away
            setattr(inner, name, frozen(getattr(inner, name).to(torch.float32, copy=True)))
        narrow = [(p, p.data) for name, p in layer.named_parameters() if "base_layer" not in name]
        for parameter, data in narrow:
            parameter.data = data.float()
        with library_errors(f"{self._owner} cannot be merged", _CHECK_BASE):
            if isinstance(layer, lora.Linear) and is_original and self._init in REPEATED_INITS:
                _subtract_initial_adapter(layer, self._init)
            layer.merge()
        for parameter, data in narrow:
            parameter.data = data
        for name in changed:
            setattr(inner, name, frozen(_on_disk(getattr(inner, name).data, path.with_suffix(f".{name}"))))

    def _check_base_change(self, layer: Any) -> None:
        """Refuse the layers for which the base's change cannot be repeated on one plain matrix."""
        is_kasa = bool(self._fields.get("kasa_config"))
        if not (is_kasa or self._init in REPEATED_INITS):
            return
        option = "kasa_config" if is_kasa else f"init_lora_weights={self._init!r}"
        if not isinstance(layer, lora.Linear):
            raise self._refusal(f"it combines {option} with target_parameters")
        if layer.get_base_layer().weight.data_ptr() == self._stored[f"{self._table}.weight"].data_ptr():
            reason = f"{option} changed the LM head, and with it the tied embeddings, which it does not carry"
            raise self._refusal(reason, _SAVE_EMBEDDINGS)

    def _changes(self, merged: Tensors) -> Tensors:
        table, head = f"{self._table}.weight", f"{self._head}.weight"
        for key in (table, head):
            known = len(self._stored[key])
            if len(absent := merged[key][known:].isnan().any(1).nonzero()):
                reason = f"it adds token {known + int(absent[0])}, and carries no row of {key} for it"
                raise self._refusal(reason, _SAVE_EMBEDDINGS)
        was_tied = self._stored[table].data_ptr() == self._stored[head].data_ptr()
        if was_tied and merged[table].dtype == merged[head].dtype and merged[table].equal(merged[head]):
            merged[head] = merged[table]  # still tied, so the artifact stores them once
        return {k: t for k, t in merged.items() if k not in self._stored or not t.is_set_to(self._stored[k])}

    def _refusal(self, reason: str, cure: str = MERGE_IN_PEFT) -> ConversionError:
        return ConversionError(f"{self._owner} cannot be merged: {reason}. {cure}")


def plain_key(key: str) -> str:
    """A tensor's name without peft's wrappers, such as model.layers.0.mlp.up_proj.lora_A.weight."""
    key = _WRAPPERS.sub("", _ADAPTER_NAME.sub(r"\1", key))
    key = key.replace(".block_sparse_moe.", ".mlp.")  # Mixtral's name before transformers 5
    return key.replace("lora_magnitude_vector.weight", "lora_magnitude_vector")


def _renamed(tensors: Tensors, owner: str, rename: Callable[[str], str]) -> Tensors:
    """The tensors under new keys. peft saves some twice; different ones under one key are refused."""
    first: dict[str, str] = {}
    for key, tensor in tensors.items():
        if _TRAINING_ONLY in key:
            continue
        other = first.setdefault(rename(key), key)
        if other != key and not torch.equal(tensors[other], tensor):
            raise ConversionError(
                f"{owner} holds both {other} and {key}, as if it were two adapters. "
                "Save the one that you want with peft's save_pretrained."
            )
    return {plain: tensors[key] for plain, key in first.items()}


def _subtract_initial_adapter(layer: lora.Linear, init: str) -> None:
    """Change the base as PiSSA or OLoRA did before training. The trained factors are then put back."""
    factors = [(f[_NAME].weight, f[_NAME].weight.data) for f in (layer.lora_A, layer.lora_B)]
    if init == "pissa":
        layer.pissa_init(_NAME, init)
    else:
        layer.olora_init(_NAME)
    for parameter, trained in factors:
        parameter.data = trained


def _with_rows(tensor: torch.Tensor, rows: int) -> torch.Tensor:
    """Cut or pad a tensor to `rows`. Added rows are NaN, so that any left unset can be found."""
    if rows <= len(tensor):
        return tensor[:rows]
    return torch.cat([tensor, tensor.new_full((rows - len(tensor), *tensor.shape[1:]), torch.nan)])


def _on_disk(tensor: torch.Tensor, path: Path) -> torch.Tensor:
    path.write_bytes(tensor.contiguous().numpy().data)
    return torch.from_file(str(path), size=tensor.numel(), dtype=tensor.dtype).view(tensor.shape)
