"""The identity of a source, by the content of every file that a conversion may read."""

import fnmatch
from collections.abc import Iterator
from pathlib import Path

from pagecast.converter.architectures.encoders import MODULES
from pagecast.converter.checkpoints.adapter_base import base_location
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.finding import open_without_base
from pagecast.converter.checkpoints.layout import NAMED_TEMPLATE_FILES, is_small_file, model_prefix
from pagecast.converter.checkpoints.licences import is_legal_file
from pagecast.converter.progress import silent
from pagecast.manifests import names
from pagecast.manifests.integrity import fingerprint_of
from pagecast.manifests.text import read_json_value, unreadable
from pagecast.storage.hub_calls import HubId
from pagecast.storage.snapshot import Snapshot, open_snapshot
from pagecast.storage.verified import file_sha256

_OTHER_VOCABULARIES = ("*vocab*", "*tokenizer*", "*.tiktoken", "*.spm", "*.codes")


def source_fingerprint(source: Path | Snapshot) -> str:
    """A SHA-256, in hex, of a folder, a GGUF or a repo, with an adapter's base. No weights are downloaded."""
    fingerprint, adapter = _identify(source)
    if adapter is None:
        return fingerprint
    base = base_location(
        adapter, source.where.repo if isinstance(source, Snapshot) else source.resolve().name
    )
    of_base, _ = _identify(open_snapshot(base) if isinstance(base, HubId) else base)
    return fingerprint_of([fingerprint, of_base])


def checkpoint_fingerprint(checkpoint: Checkpoint) -> str:
    """A SHA-256, in hex, of a checkpoint whose files are all on this machine."""
    folders = dict.fromkeys((checkpoint.folder, checkpoint.tokenizer_folder, *checkpoint.legal_folders))
    groups = (
        _weights(checkpoint),
        *(_small_files(checkpoint, folder) for folder in folders),
        _module_files(checkpoint.folder) if checkpoint.is_encoder else (),
    )
    try:
        return fingerprint_of([[(path.name, file_sha256(path)) for path in group] for group in groups])
    except OSError as error:
        raise unreadable(Path(error.filename or checkpoint.folder), error) from None


def _identify(source: Path | Snapshot) -> tuple[str, Path | None]:
    """The fingerprint of the source without any base and, if it is an adapter, the folder of its config."""
    if isinstance(source, Path):
        checkpoint = open_without_base(source, silent)
        is_adapter = checkpoint.save.kind == "adapter"
        return checkpoint_fingerprint(checkpoint), checkpoint.folder if is_adapter else None
    fingerprint = fingerprint_of([source.commit, source.where.variant])  # a commit hashes all its files
    if source.where.variant:
        return fingerprint, None
    prefix = model_prefix(source.files, source.where.repo)
    config = prefix + names.ADAPTER_CONFIG
    is_adapter = config in source.files and any(
        prefix + name in source.files for name in names.ADAPTER_WEIGHTS
    )
    return fingerprint, source.fetch(config).parent if is_adapter else None


def _weights(checkpoint: Checkpoint) -> Iterator[Path]:
    yield from (checkpoint.folder / name for name in checkpoint.save.all_files)
    if checkpoint.adapter:
        yield from _weights(checkpoint.adapter)
    if checkpoint.save.kind == "onnx":  # its graph may name any file beside it for a tensor's data
        yield from _files_in((checkpoint.folder / checkpoint.save.label).parent)


def _small_files(checkpoint: Checkpoint, folder: Path) -> Iterator[Path]:
    """Configs, tokenizer files, templates and licences."""
    if checkpoint.save.kind == "gguf" and folder == (checkpoint.folder / checkpoint.save.files[0]).parent:
        # A GGUF holds all that it needs, and often lies among other models' files.
        if folder in checkpoint.legal_folders:
            yield from (f for f in _files_in(folder) if is_legal_file(f.name) or f.name == names.CARD)
        return
    for path in _files_in(folder):
        is_vocabulary = any(fnmatch.fnmatch(path.name, pattern) for pattern in _OTHER_VOCABULARIES)
        if is_vocabulary or is_small_file(path.name, with_code=checkpoint.trusted):
            yield path
    yield from sorted(folder.glob(NAMED_TEMPLATE_FILES))


def _module_files(folder: Path) -> Iterator[Path]:
    """The files in the sub-folders of sentence-transformers' modules, such as 1_Pooling and 2_Dense."""
    listed = read_json_value(folder / MODULES) if (folder / MODULES).is_file() else []
    for module in listed if isinstance(listed, list) else ():
        match module:
            case {"path": str(path)} if Path(path).parts and not path.startswith("/") and ".." not in path:
                yield from _files_in(folder / path)


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.is_file())
