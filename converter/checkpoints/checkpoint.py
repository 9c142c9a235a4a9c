"""Finding a checkpoint, on disk or on the Hub, and reading its small files."""

import fnmatch
import os
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from pagecast.converter.architectures import encoders, multimodal
from pagecast.converter.architectures.support import check_supported, is_mxfp4
from pagecast.converter.checkpoints.files import CONFIG, ONNX_CONFIG
from pagecast.converter.checkpoints.gguf_choice import choose_gguf, gguf_save
from pagecast.converter.checkpoints.licences import is_legal_file, stated_licence
from pagecast.converter.checkpoints.quantization_config import quantization_name
from pagecast.converter.checkpoints.saved_weights import SavedWeights, choose_save, model_subfolders
from pagecast.converter.progress import ProgressCallback
from pagecast.manifests import names
from pagecast.manifests.errors import ConversionError, HubUnreachable
from pagecast.manifests.names import ADAPTER_CONFIG
from pagecast.manifests.schema import Source
from pagecast.manifests.text import read_json, unreadable
from pagecast.runtime.adapters.peft_options import MERGE_IN_PEFT, refused_option
from pagecast.storage.hub_calls import HubId
from pagecast.storage.snapshot import Snapshot, open_snapshot

Location = str | os.PathLike[str]
_TOKENIZER_FILES = (names.TOKENIZER, "vocab.json", "tokenizer.model", "spiece.model")
_SMALL_FILES = ("*.json", "*.jinja", "merges.txt", "vocab.txt", "*.model", names.CARD)
NAMED_TEMPLATES = "additional_chat_templates/*.jinja"
_NAME_THE_BASE = f"Set base_model_name_or_path in its {ADAPTER_CONFIG} to the base model's folder or Hub id."


@dataclass(frozen=True)
class Checkpoint:
    """Where a source's files are on this machine. With an `adapter`, `folder` holds its base model."""

    folder: Path
    source: Source
    tokenizer_folder: Path
    """Where the tokenizer and the chat template are."""
    adapter: Path | None = None
    trusted: bool = False
    """Whether the checkpoint's own Python code may run."""
    save: SavedWeights = field(default_factory=SavedWeights)
    """The files in `folder` that hold the model."""
    adapter_save: SavedWeights = field(default_factory=SavedWeights)
    legal_folders: tuple[Path, ...] = ()
    """Every folder whose licences and notices apply, the base's first."""
    text_folders: tuple[Path, ...] = ()
    """With an adapter, the folders whose chat templates apply, each over those before it."""

    @property
    def config(self) -> dict[str, Any]:
        if self.save.kind != "onnx":
            return multimodal.text_config(self.read_json(CONFIG))
        stated = self.read_json(ONNX_CONFIG).get("model")
        if not isinstance(stated, dict):
            raise ConversionError(f"{self.folder / ONNX_CONFIG} has no `model` section. Restore the file.")
        return {key: value for key, value in stated.items() if not isinstance(value, dict)}

    @property
    def is_encoder(self) -> bool:
        """Whether it is an embedding model or a reranker, and no model that generates."""
        return self.save.kind == "transformers" and encoders.is_encoder(self.folder, self.read_json(CONFIG))

    def with_tokenizer(self, folder: Path) -> Self:
        """The checkpoint with this folder's tokenizer and templates in place of all its own."""
        return replace(self, tokenizer_folder=folder, text_folders=())

    def read_json(self, name: str) -> dict[str, Any]:
        return read_json(self.folder / name)


Preflight = Callable[[Checkpoint], object]
"""Refuses a checkpoint by its small files, before any weights are downloaded."""


def open_checkpoint(
    source: Location,
    report: ProgressCallback,
    *,
    trusted: bool = False,
    preflight: Preflight = lambda _: None,
) -> Checkpoint:
    """Find a folder or a GGUF file, or download a Hub id. An adapter is joined to its base.

    A GGUF has no config or tokenizer until `gguf.small_files` writes them.
    """
    checkpoint = open_without_base(source, report, trusted=trusted, preflight=preflight)
    return _with_base(checkpoint, report, preflight) if checkpoint.save.kind == "adapter" else checkpoint


def find_tokenizer(location: Location) -> Path:
    path = Path(location).expanduser()
    if path.name == names.TOKENIZER and path.is_file():
        return path.parent
    folder, snapshot = _locate(location)
    if snapshot:
        snapshot.refuse_variant("a repo with a tokenizer")
        snapshot.remember(only_if_new=True)
    return folder


def has_tokenizer(folder: Path) -> bool:
    return any((folder / name).exists() for name in _TOKENIZER_FILES)


def base_location(adapter: Path, name: str) -> Path | HubId:
    """The folder or, if there is none, the Hub repo of the base of the adapter `name`."""
    fields = read_json(adapter / ADAPTER_CONFIG)
    if not isinstance(stated := fields.get("base_model_name_or_path"), str) or not stated:
        raise ConversionError(f"The adapter {name} names no base model. {_NAME_THE_BASE}")
    for root in (Path(), adapter, adapter.parent):
        if (root / stated).is_dir():
            return root / stated
    revision = f"@{fields['revision']}" if fields.get("revision") else ""
    if not (where := HubId.parse(stated + revision)):
        raise ConversionError(
            f"The adapter {name} was trained on {stated}{revision}, which is not here. {_NAME_THE_BASE}"
        )
    return where


def is_small_file(name: str, *, with_code: bool) -> bool:
    """Whether a file beside the weights is a config, a tokenizer's file, a template, a card or a licence."""
    patterns = (*_SMALL_FILES, *["*.py"] * with_code)
    return is_legal_file(name) or any(fnmatch.fnmatch(name, pattern) for pattern in patterns)


def open_without_base(
    source: Location | HubId,
    report: ProgressCallback,
    *,
    trusted: bool = False,
    preflight: Preflight = lambda _: None,
) -> Checkpoint:
    """One folder, GGUF or repo. Its small files are checked before any weights are downloaded."""
    if not isinstance(source, HubId) and names.is_gguf(path := Path(source).expanduser()):
        save = gguf_save(path.name, {own.name for own in path.parent.glob("*")} | {path.name}, path.name)
        return Checkpoint(path.parent, Source(name=save.files[0]), path.parent, save=save)
    root, snapshot = _locate(source, with_code=trusted)
    name = snapshot.where.repo if snapshot else root.resolve().name
    wanted = snapshot.where.variant if snapshot else ""
    if not wanted and ((root / names.PAGED_GRAPH).exists() or "kv" in read_json(root / names.MANIFEST)):
        raise ConversionError(f"{name} is a pagecast artifact already. Run it with `pagecast run`.")
    listed = snapshot.files if snapshot else _list_files(root)
    prefix = model_prefix(listed, name)
    if prefix:
        report(f"Reading {prefix} of {name}")
        if snapshot:
            _fetch_small_files(snapshot, with_code=trusted, prefix=prefix)
    folder, files = root / prefix, {path.removeprefix(prefix) for path in listed if path.startswith(prefix)}
    left_out = multimodal.left_out(read_json(folder / CONFIG))
    origin = Source(name=name, left_out=left_out).model_copy(
        update=stated_licence(folder) or stated_licence(root)
    )
    if snapshot:
        origin = origin.model_copy(update={"hub_id": name, "revision": snapshot.commit})
    save = choose_save(folder, files, name)
    if wanted or not (save.files or model_subfolders(files)):
        shown = str(replace(snapshot.where, variant="")) if snapshot else str(source)
        if found := choose_gguf(listed, wanted, shown, is_repo=bool(snapshot)):
            origin = origin.model_copy(update={"left_out": ()})
            if snapshot:
                report(f"Fetching {found.label} of {name}")
                _fetch_weights(snapshot, found)
            return Checkpoint(root, origin, root, save=found, legal_folders=(root,))
    if snapshot and not snapshot.is_listed and (not save.files or save.missing_from(files)):
        raise HubUnreachable(
            f"The cache has no weights of {snapshot.where}, and the Hub cannot be reached. "
            "Go online, with HF_HUB_OFFLINE unset, and try again."
        )
    tokenizer_folder = root if has_tokenizer(root) and not has_tokenizer(folder) else folder
    legal = tuple(dict.fromkeys((root, folder)))
    checkpoint = Checkpoint(folder, origin, tokenizer_folder, trusted=trusted, save=save, legal_folders=legal)
    _check(checkpoint, files)
    if save.kind == "transformers":
        quantization = quantization_name(checkpoint.config, name)
        checkpoint = replace(checkpoint, source=origin.model_copy(update={"quantization": quantization}))
    if snapshot:
        preflight(checkpoint)
        report(f"Fetching {name}")
        if checkpoint.is_encoder:
            _fetch_modules(snapshot, prefix)
        return replace(checkpoint, save=_fetch_weights(snapshot, save, prefix))
    return checkpoint


def _list_files(folder: Path) -> set[str]:
    """The files in the folder and in its direct sub-folders, named as the Hub would list them."""
    try:
        paths = [*folder.iterdir(), *folder.glob("*/*")]
    except OSError as error:
        raise unreadable(folder, error) from None
    # Unlike Path.is_file, this does not raise for a file in a sub-folder that is closed to us.
    return {path.relative_to(folder).as_posix() for path in paths if os.path.isfile(path)}  # noqa: PTH113


def model_prefix(files: Collection[str], name: str) -> str:
    """The sub-folder that holds the source's only model, with a slash. Empty if the model is at the top."""
    if any(config in files for config in (CONFIG, ADAPTER_CONFIG, ONNX_CONFIG)):
        return ""
    if len(found := model_subfolders(files)) > 1:
        raise ConversionError(f"{name} holds several models. {_name_one(found)}")
    return f"{found[0]}/" if found else ""


def _name_one(subfolders: list[str]) -> str:
    shown = subfolders if len(subfolders) <= 6 else [*subfolders[:3], "...", *subfolders[-2:]]
    return f"Give the local path of the sub-folder that you want: {', '.join(shown)}."


def _locate(source: Location | HubId, *, with_code: bool = False) -> tuple[Path, Snapshot | None]:
    """The source's folder, and its snapshot if it is a Hub id. Only the small files are downloaded."""
    where = source if isinstance(source, HubId) else _folder_or_repo(source)
    if isinstance(where, Path):
        return where, None
    _fetch_small_files(snapshot := open_snapshot(where, patient=True), with_code=with_code)
    return snapshot.folder, snapshot


def _folder_or_repo(source: Location) -> Path | HubId:
    path = Path(source).expanduser()
    if path.is_dir():
        return path
    if path.exists():
        raise ConversionError(f"{path} is a file. Name the folder that holds it.")
    if path.suffix == ".gguf" and len(path.parts) == 1 and ":" not in path.name:
        raise ConversionError(f"There is no file {source}. Check the path.")
    if not (where := HubId.parse(os.fspath(source))):
        raise ConversionError(f"{source} is neither a folder nor a Hub id (user/name). Check the path.")
    return where


def _with_base(adapter: Checkpoint, report: ProgressCallback, preflight: Preflight) -> Checkpoint:
    name, cure = adapter.source.name, _NAME_THE_BASE
    location = base_location(adapter.folder, name)
    base = open_without_base(location, report, trusted=adapter.trusted, preflight=preflight)
    if base.save.kind == "adapter":
        raise ConversionError(f"The base of {name} is an adapter too. {cure}")
    if base.is_encoder:
        raise ConversionError(f"The base of {name} is an encoder. {MERGE_IN_PEFT}")
    if base.save.kind != "transformers":
        raise ConversionError(f"The base of {name} is not a whole transformers checkpoint. {cure}")
    if base.source.quantization and not is_mxfp4(base.config):
        raise ConversionError(
            f"The base of {name} is quantised. Name the original checkpoint instead. {cure}"
        )
    licence = {} if adapter.source.licence else base.source.model_dump(include={"licence", "licence_name"})
    return replace(
        base,
        source=adapter.source.model_copy(
            update={
                "base": base.source.name,
                **base.source.model_dump(include={"left_out", "quantization"}),
                **licence,
            }
        ),
        tokenizer_folder=adapter.tokenizer_folder
        if has_tokenizer(adapter.tokenizer_folder)
        else base.tokenizer_folder,
        adapter=adapter.folder,
        adapter_save=adapter.save,
        legal_folders=(*base.legal_folders, *adapter.legal_folders),
        text_folders=(base.tokenizer_folder, adapter.tokenizer_folder, adapter.folder),
    )


def _check(checkpoint: Checkpoint, files: Collection[str]) -> None:
    name, save = checkpoint.source.name, checkpoint.save
    if save.kind == "adapter":
        if reason := refused_option(checkpoint.read_json(ADAPTER_CONFIG)):
            raise ConversionError(f"The adapter {name} cannot be merged: {reason}")
    elif save.kind != "onnx":
        if not (config := checkpoint.config):
            raise ConversionError(f"{name} has no config.json. Name a whole transformers checkpoint.")
        if checkpoint.is_encoder:
            encoders.check_encoder(config, name)
        else:
            check_supported(config, name, is_export=save.kind == "openvino")
    subfolders = model_subfolders(files)
    cure = _name_one(subfolders) if subfolders else "Download or save the model again."
    if missing := save.missing_from(files):
        raise ConversionError(f"{name} is incomplete: {missing[0]} is missing. {cure}")
    if subfolders and not save.files:
        raise ConversionError(f"{name} has no weights of its own. {cure}")


def _fetch_small_files(snapshot: Snapshot, *, with_code: bool = False, prefix: str = "") -> None:
    """Download configs, tokenizer files, templates and licences. A sub-folder's `prefix` ends in a slash."""
    for name in sorted(path.removeprefix(prefix) for path in snapshot.files if path.startswith(prefix)):
        is_small = is_small_file(name, with_code=with_code)
        if (is_small and "/" not in name) or fnmatch.fnmatch(name, NAMED_TEMPLATES):
            snapshot.fetch(prefix + name)


def _fetch_modules(snapshot: Snapshot, prefix: str) -> None:
    """Download the folders of sentence-transformers' modules, such as 1_Pooling and 2_Dense."""
    for name in fnmatch.filter(sorted(snapshot.files), f"{prefix}[0-9]*_*/*"):
        if not (name.endswith(".bin") and f"{Path(name).parent}/model.safetensors" in snapshot.files):
            snapshot.fetch(name)


def _fetch_weights(snapshot: Snapshot, save: SavedWeights, prefix: str = "") -> SavedWeights:
    """Download the weights, and return them with only the duplicates that were downloaded too.

    Many repos publish the same weights as safetensors and as pickles, so the other format is left there.
    """
    suffix = {Path(name).suffix for name in save.files}
    duplicates = tuple(other for other in save.duplicates if Path(other.files[0]).suffix in suffix)
    for name in (name for wanted in (save, *duplicates) for name in wanted.files):
        snapshot.fetch(prefix + name)
    snapshot.remember()
    return replace(save, duplicates=duplicates)
