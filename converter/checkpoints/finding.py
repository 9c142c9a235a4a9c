"""Finding a checkpoint or a tokenizer, on disk or on the Hub."""

import fnmatch
import os
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pagecast.converter.architectures import encoders, multimodal
from pagecast.converter.architectures.support import check_supported
from pagecast.converter.checkpoints import layout
from pagecast.converter.checkpoints.adapter_base import base_location, join_to_base
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.licences import stated_licence
from pagecast.converter.checkpoints.quantization_config import quantization_name
from pagecast.converter.checkpoints.saved_weights import SavedWeights, choose_gguf, choose_save, gguf_save
from pagecast.converter.progress import ProgressCallback
from pagecast.manifests import names
from pagecast.manifests.errors import ConversionError, HubUnreachable
from pagecast.manifests.paths import user_path
from pagecast.manifests.schema import Source
from pagecast.manifests.text import read_json, unreadable
from pagecast.runtime.adapters.peft_options import refused_option
from pagecast.storage.hub_calls import HubId
from pagecast.storage.snapshot import Snapshot, open_snapshot

Location = str | os.PathLike[str]
Preflight = Callable[[Checkpoint], object]
"""Refuses a checkpoint by its small files, before any weights are downloaded."""
Wanted = Callable[[str], bool]
"""Whether to download a file, by its name."""


@dataclass(frozen=True)
class Located:
    """A checkpoint that is not checked yet, and whose weights may still be on the Hub."""

    checkpoint: Checkpoint
    root: Path
    files: Collection[str]
    """Those of the model's folder."""
    snapshot: Snapshot | None = None
    prefix: str = ""
    """The model's folder within `root`, with a slash."""


def open_checkpoint(
    source: Location,
    report: ProgressCallback,
    *,
    trusted: bool = False,
    preflight: Preflight | None = None,
    text_only: bool = False,
) -> Checkpoint:
    """Find a folder or a GGUF file, or download a Hub id. An adapter is joined to its base.

    A GGUF has no config or tokenizer until it is staged.
    """
    checkpoint = open_without_base(source, report, trusted, preflight, text_only)
    if checkpoint.save.kind != "adapter":
        return checkpoint
    location = base_location(checkpoint.folder, checkpoint.source.name)
    return join_to_base(checkpoint, open_without_base(location, report, trusted, preflight, text_only))


def find_tokenizer(location: Location) -> Path:
    path = user_path(location)
    if path.name == names.TOKENIZER and path.is_file():
        return path.parent
    folder, snapshot = _open_root(location, partial(layout.is_small_file, with_code=False))
    if snapshot:
        snapshot.refuse_variant("a repo with a tokenizer")
        snapshot.remember(only_if_new=True)
    return folder


def open_without_base(
    source: Location | HubId,
    report: ProgressCallback,
    trusted: bool = False,
    preflight: Preflight | None = None,
    text_only: bool = False,
) -> Checkpoint:
    """One folder, GGUF or repo. Its small files are checked before any weights are downloaded."""
    located = locate(source, report, partial(layout.is_small_file, with_code=trusted), text_only)
    checkpoint, snapshot, prefix = located.checkpoint, located.snapshot, located.prefix
    name, save = checkpoint.source.name, checkpoint.save
    if save.kind == "gguf":
        if snapshot:
            report(f"Fetching {save.label} of {name}")
            _fetch_weights(snapshot, save)
        return checkpoint
    checkpoint = checked(replace(checkpoint, trusted=trusted), located.files)
    if not snapshot:
        return checkpoint
    if preflight:
        preflight(checkpoint)
    report(f"Fetching {name}")
    if checkpoint.is_encoder:
        _fetch_modules(snapshot, prefix)
    return replace(checkpoint, save=_fetch_weights(snapshot, save, prefix))


def locate(
    source: Location | HubId, report: ProgressCallback, wanted: Wanted, text_only: bool = False
) -> Located:
    """Find a model and choose its weights. Of a repo, only the `wanted` files beside them are downloaded."""
    if not isinstance(source, HubId) and names.is_gguf(path := user_path(source)):
        siblings = {sibling.name for sibling in path.parent.glob("*")} | {path.name}
        save = gguf_save(path.name, siblings, path.name)
        return Located(
            Checkpoint(path.parent, Source(name=save.files[0]), path.parent, save), path.parent, siblings
        )

    # Find the model's folder.
    root, snapshot = _open_root(source, wanted)
    name = snapshot.where.repo if snapshot else root.resolve().name
    variant = snapshot.where.variant if snapshot else ""
    listed = snapshot.files if snapshot else _list_files(root)
    if not variant and (names.has_graph(listed) or "kv" in read_json(root / names.MANIFEST)):
        raise ConversionError(f"{name} is a pagecast artifact already. Run it with `pagecast run`.")
    if prefix := layout.model_prefix(listed, name):
        report(f"Reading {prefix} of {name}")
        if snapshot:
            _fetch_small_files(snapshot, wanted, prefix)
    folder = root / prefix
    files = layout.files_under(prefix, listed)
    origin = Source(name=name).model_copy(update=stated_licence(folder) or stated_licence(root))
    if snapshot:
        origin = origin.model_copy(update={"hub_id": name, "revision": snapshot.commit})

    # Choose its weights. A GGUF is taken only if it is asked for, or if there is nothing else.
    save = choose_save(folder, files, name, text_only=text_only)
    if variant or not (save.files or layout.model_subfolders(files)):
        shown = str(replace(snapshot.where, variant="")) if snapshot else str(source)
        if gguf := choose_gguf(listed, variant, shown, is_repo=bool(snapshot)):
            return Located(
                Checkpoint(root, origin, root, gguf, legal_folders=(root,)), root, listed, snapshot
            )
    if snapshot and not snapshot.is_listed and (not save.files or save.missing_from(files)):
        raise HubUnreachable(
            f"The cache has no weights of {snapshot.where}, and the Hub cannot be reached. "
            "Go online, with HF_HUB_OFFLINE unset, and try again."
        )

    tokenizer_folder = root if layout.has_tokenizer(root) and not layout.has_tokenizer(folder) else folder
    legal_folders = (root, folder) if prefix else (root,)
    checkpoint = Checkpoint(folder, origin, tokenizer_folder, save, legal_folders=legal_folders)
    return Located(checkpoint, root, files, snapshot, prefix)


def _open_root(source: Location | HubId, wanted: Wanted) -> tuple[Path, Snapshot | None]:
    """The source's folder, and its snapshot if it is a Hub id."""
    where = source if isinstance(source, HubId) else _folder_or_repo(source)
    if isinstance(where, Path):
        return where, None
    snapshot = open_snapshot(where, patient=True)
    _fetch_small_files(snapshot, wanted)
    return snapshot.folder, snapshot


def _folder_or_repo(source: Location) -> Path | HubId:
    path = user_path(source)
    if path.is_dir():
        return path
    if path.exists():
        raise ConversionError(f"{path} is a file. Name the folder that holds it.")
    if path.suffix == ".gguf" and len(path.parts) == 1 and ":" not in path.name:
        raise ConversionError(f"There is no file {source}. Check the path.")
    if not (hub_id := HubId.parse(os.fspath(source))):
        raise ConversionError(f"{source} is neither a folder nor a Hub id (user/name). Check the path.")
    return hub_id


def _list_files(folder: Path) -> set[str]:
    """The files in the folder and in its direct sub-folders, named as the Hub would list them."""
    try:
        paths = [*folder.iterdir(), *folder.glob("*/*")]
    except OSError as error:
        raise unreadable(folder, error) from None
    # Unlike Path.is_file, this does not raise for a file in a sub-folder that we may not enter.
    return {path.relative_to(folder).as_posix() for path in paths if os.path.isfile(path)}  # noqa: PTH113


def checked(checkpoint: Checkpoint, files: Collection[str]) -> Checkpoint:
    """Refuse what is unsupported or incomplete, and record what the config says of the source."""
    name, save = checkpoint.source.name, checkpoint.save
    if save.kind == "adapter":
        if reason := refused_option(checkpoint.read_json(names.ADAPTER_CONFIG)):
            raise ConversionError(f"The adapter {name} cannot be merged: {reason}")
    elif save.kind != "onnx":
        if not (config := checkpoint.config):
            raise ConversionError(f"{name} has no config.json. Name a whole transformers checkpoint.")
        if checkpoint.is_encoder:
            encoders.check_encoder(config, name)
        else:
            check_supported(config, name, is_export=save.kind == "openvino")
    subfolders = layout.model_subfolders(files)
    cure = layout.choose_one_of(subfolders) if subfolders else "Download or save the model again."
    if missing := save.missing_from(files):
        raise ConversionError(f"{name} is incomplete: {missing[0]} is missing. {cure}")
    if subfolders and not save.files:
        raise ConversionError(f"{name} has no weights of its own. {cure}")
    described = {
        "left_out": multimodal.left_out(checkpoint.read_json(layout.CONFIG)),
        "quantization": quantization_name(checkpoint.config, name) if save.kind == "transformers" else None,
    }
    return replace(checkpoint, source=checkpoint.source.model_copy(update=described))


def _fetch_small_files(snapshot: Snapshot, wanted: Wanted, prefix: str = "") -> None:
    """Download configs, the tokenizer or licences. A `prefix` names a sub-folder."""
    for name in sorted(layout.files_under(prefix, snapshot.files)):
        if wanted(name) and ("/" not in name or fnmatch.fnmatch(name, layout.NAMED_TEMPLATE_FILES)):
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
    suffixes = {Path(name).suffix for name in save.files}
    duplicates = tuple(other for other in save.duplicates if Path(other.files[0]).suffix in suffixes)
    save = replace(save, duplicates=duplicates)
    for name in save.all_files:
        snapshot.fetch(prefix + name)
    snapshot.remember()
    return save
