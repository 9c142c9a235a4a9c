"""Finding the base model of a LoRA adapter, and joining the two into one checkpoint."""

from dataclasses import replace
from pathlib import Path

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.layout import has_tokenizer
from pagecast.converter.checkpoints.quantization_config import is_mxfp4
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.names import ADAPTER_CONFIG
from pagecast.manifests.text import read_json
from pagecast.runtime.adapters.peft_options import MERGE_IN_PEFT
from pagecast.storage.hub_calls import HubId

_CURE = f"Set base_model_name_or_path in its {ADAPTER_CONFIG} to the base model's folder or Hub id."


def base_location(adapter: Path, name: str) -> Path | HubId:
    """The folder or, if there is none, the Hub repo of the base of the adapter `name`."""
    fields = read_json(adapter / ADAPTER_CONFIG)
    if not isinstance(stated := fields.get("base_model_name_or_path"), str) or not stated:
        raise ConversionError(f"The adapter {name} names no base model. {_CURE}")
    for root in (Path(), adapter, adapter.parent):
        if (root / stated).is_dir():
            return root / stated
    revision = f"@{fields['revision']}" if fields.get("revision") else ""
    if not (hub_id := HubId.parse(stated + revision)):
        raise ConversionError(
            f"The adapter {name} was trained on {stated}{revision}, which is not here. {_CURE}"
        )
    return hub_id


def join_to_base(adapter: Checkpoint, base: Checkpoint) -> Checkpoint:
    """The base under the adapter's name, with the adapter's tokenizer and licence if it has them."""
    if fault := _base_fault(base):
        raise ConversionError(f"The base of {adapter.source.name} {fault}")
    inherited = {"left_out", "quantization"}
    if not adapter.source.licence:
        inherited |= {"licence", "licence_name"}
    from_base = base.source.model_dump(include=inherited) | {"base": base.source.name}
    with_tokenizer = adapter if has_tokenizer(adapter.tokenizer_folder) else base
    return replace(
        base,
        source=adapter.source.model_copy(update=from_base),
        tokenizer_folder=with_tokenizer.tokenizer_folder,
        adapter=adapter,
        legal_folders=(*base.legal_folders, *adapter.legal_folders),
        template_folders=(base.tokenizer_folder, adapter.tokenizer_folder, adapter.folder),
    )


def _base_fault(base: Checkpoint) -> str | None:
    if base.save.kind == "adapter":
        return f"is an adapter too. {_CURE}"
    if base.is_encoder:
        return f"is an encoder. {MERGE_IN_PEFT}"
    if base.save.kind != "transformers":
        return f"is not a whole transformers checkpoint. {_CURE}"
    if base.source.quantization and not is_mxfp4(base.config):
        return f"is quantised. Name the original checkpoint instead. {_CURE}"
    return None
