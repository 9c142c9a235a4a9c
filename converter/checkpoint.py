"""Finding a checkpoint, on disk or on the Hub, and reading its small files."""

import json
import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import huggingface_hub

from pagecast.converter.progress import Report
from pagecast.converter.support import check_supported
from pagecast.manifests import names
from pagecast.manifests.card import read_card
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.manifests.hub_calls import HubId, call_hub
from pagecast.manifests.schema import Source

ADAPTER_CONFIG, ONNX_CONFIG = "adapter_config.json", "genai_config.json"
TOKENIZER_FILES = (names.TOKENIZER, "vocab.json", "tokenizer.model", "spiece.model")
_SMALL_FILES = ["*.json", "*.jinja", "merges.txt", "*.model", "LICENSE*", names.CARD]


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    source: Source
    text_folder: Path
    """Where the tokenizer and the chat template are."""
    adapter: Path | None = None
    trusted: bool = False
    """Whether its own code may run."""

    @property
    def format(self) -> Literal["transformers", "openvino", "onnx"]:
        if (self.folder / ONNX_CONFIG).exists():
            return "onnx"
        has_tensors = any(any(self.folder.glob(pattern)) for pattern in names.CHECKPOINT_WEIGHTS)
        return (
            "openvino"
            if (self.folder / names.STANDARD_GRAPH).exists() and not has_tensors
            else "transformers"
        )

    @property
    def config(self) -> dict[str, Any]:
        if self.format != "onnx":
            return self.read_json("config.json")
        stated = self.read_json(ONNX_CONFIG).get("model") or {}
        return {key: value for key, value in stated.items() if not isinstance(value, dict)}

    def read_json(self, name: str) -> dict[str, Any]:
        return read_json(self.folder / name)


def read_json(path: Path) -> dict[str, Any]:
    """The file's object, or an empty one if there is no such file."""
    if not path.exists():
        return {}
    try:
        fields = json.loads(path.read_bytes())  # from bytes, json detects a BOM and UTF-16
    except ValueError as error:
        raise ConversionError(f"{path} is not valid JSON: {first_line(error)}. Restore the file.") from None
    except OSError as error:
        raise ConversionError(f"{path} cannot be read: {error.strerror}. Check its permissions.") from None
    if not isinstance(fields, dict):
        raise ConversionError(f"{path} must hold a JSON object. Restore the file.")
    return fields


def open_checkpoint(source: str | os.PathLike[str], report: Report, *, trusted: bool = False) -> Checkpoint:
    """`source` is a folder, or a Hub id with an optional `@revision`."""
    folder, where = _locate(source, _SMALL_FILES + ["*.py"] * trusted)
    origin = Source(name=folder.resolve().name, **_licence(folder))
    if where:
        origin = origin.model_copy(update={"name": where.repo, "hub_id": where.repo, "revision": folder.name})
    checkpoint = Checkpoint(folder, origin, folder, trusted=trusted)
    is_adapter = (folder / ADAPTER_CONFIG).exists()
    if not is_adapter:
        _check(checkpoint)  # the config decides on a refusal before any weights are downloaded
    if where:
        report(f"Fetching {where.repo}")
        others = (
            ("*.onnx*",) if checkpoint.format == "onnx" else (*names.CHECKPOINT_WEIGHTS, "openvino_model.*")
        )
        for pattern in names.ADAPTER_WEIGHTS if is_adapter else others:
            if any(_download(HubId(where.repo, folder.name), [pattern]).glob(pattern)):
                break
    return _with_base(checkpoint, report) if is_adapter else checkpoint


def find_tokenizer(location: str | os.PathLike[str]) -> Path:
    path = Path(location).expanduser()
    return (
        path.parent if path.name == names.TOKENIZER and path.is_file() else _locate(location, _SMALL_FILES)[0]
    )


def has_tokenizer(folder: Path) -> bool:
    return any((folder / name).exists() for name in TOKENIZER_FILES)


def local_base(folder: Path) -> Path | None:
    """The folder of an adapter's base model, if `folder` is an adapter and its base is on this machine."""
    stated = read_json(folder / ADAPTER_CONFIG).get("base_model_name_or_path")
    if not isinstance(stated, str) or not stated:
        return None
    return next((root / stated for root in (Path(), folder, folder.parent) if (root / stated).is_dir()), None)


def _locate(source: str | os.PathLike[str], patterns: list[str]) -> tuple[Path, HubId | None]:
    path = Path(source).expanduser()
    if path.is_dir():
        return path, None
    if path.exists():
        raise ConversionError(f"{path} is a file. Name the folder that holds it.")
    if not (where := HubId.parse(os.fspath(source))):
        raise ConversionError(f"{source} is neither a folder nor a Hub id (user/name). Check the path.")
    return _download(where, patterns), where


def _with_base(adapter: Checkpoint, report: Report) -> Checkpoint:
    fields, name = adapter.read_json(ADAPTER_CONFIG), adapter.source.name
    if fields.get("peft_type") != "LORA" or fields.get("alora_invocation_tokens"):
        raise ConversionError(f"{name} is not a LoRA adapter that can be merged. Convert a whole model.")
    cure = f"Set base_model_name_or_path in its {ADAPTER_CONFIG} to the base model's folder or Hub id."
    if not isinstance(stated := fields.get("base_model_name_or_path"), str) or not stated:
        raise ConversionError(f"The adapter {name} names no base model. {cure}")
    location = local_base(adapter.folder)
    if location is None and not HubId.parse(stated):
        raise ConversionError(f"The adapter {name} was trained on {stated}, which is not here. {cure}")
    if location and (location / ADAPTER_CONFIG).exists():
        raise ConversionError(f"The base of {name} is an adapter too. {cure}")
    revision = f"@{fields['revision']}" if fields.get("revision") else ""
    base = open_checkpoint(location or stated + revision, report, trusted=adapter.trusted)
    if base.format != "transformers" or base.adapter:
        raise ConversionError(f"The base of {name} is not a whole transformers checkpoint. {cure}")
    licence = _licence(adapter.folder) or _licence(base.folder)
    return replace(
        base,
        source=adapter.source.model_copy(update={"base": base.source.name, **licence}),
        text_folder=adapter.folder if has_tokenizer(adapter.folder) else base.folder,
        adapter=adapter.folder,
    )


def _licence(folder: Path) -> dict[str, str]:
    try:
        metadata = huggingface_hub.RepoCard(read_card(folder) or "").data
    except Exception:  # a card that cannot be read is no reason to refuse the model
        return {}
    stated = {"licence": metadata.get("license"), "licence_name": metadata.get("license_name")}
    return {
        key: value
        for key, value in stated.items()
        if isinstance(value, str) and re.fullmatch(r"[a-z0-9.-]+", value)
    }


def _check(checkpoint: Checkpoint) -> None:
    name = checkpoint.source.name
    if (checkpoint.folder / names.PAGED_GRAPH).exists() or "kv" in checkpoint.read_json(names.MANIFEST):
        raise ConversionError(f"{name} is a pagecast artifact already. Run it with `pagecast run`.")
    if not (config := checkpoint.config):
        raise ConversionError(f"{name} has no config.json. Name a whole transformers checkpoint.")
    if checkpoint.format != "onnx":
        check_supported(config, name)


def _download(where: HubId, patterns: list[str]) -> Path:
    def download() -> str:
        return huggingface_hub.snapshot_download(
            where.repo, revision=where.revision, allow_patterns=patterns, ignore_patterns="*/*"
        )

    return Path(call_hub(where, download))
