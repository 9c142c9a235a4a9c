"""The weight cache: files of weights in the kernels' layout, which are written once and then mapped."""

import contextlib
import errno
import logging
import mmap
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import unquote_to_bytes

from pydantic import BaseModel, ValidationError

from pagecast.host.files import allocate_file
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact, read_manifest
from pagecast.manifests.errors import ArtifactError, PagecastError, first_line
from pagecast.manifests.integrity import describe_file, fingerprint_of
from pagecast.manifests.locks import lock_file
from pagecast.manifests.schema import FileInfo
from pagecast.storage.leftovers import tracked
from pagecast.storage.user_cache import cache_folder
from pagecast.storage.verified import check_file, remember_sha256

logger = logging.getLogger(__name__)

MIN_BYTES = 16 << 20
"""Less is packed as quickly as it is checked, and is not kept."""
_SPARE_DISK_BYTES = 1 << 30
_WEIGHTS, _RECORD = "weights.bin", "packed.json"


class PackedRecord(BaseModel):
    """What an entry was made from, and how to check it."""

    name: str
    artifact: str
    """The folder's URI, which can spell any path."""
    fingerprint: str
    kernels: str
    """The file name of the library that packed it."""
    weights: FileInfo


def packed_file(
    artifact: Artifact, kernels: str, contents: object, size: int, pack: Callable[[mmap.mmap], None]
) -> Path | None:
    """The checked file of `size` bytes that `pack` fills if there is none yet. None if it cannot be kept.

    `contents` is JSON data that tells this file from the artifact's others: its matrices and their layout.
    """
    if size < MIN_BYTES:
        return None
    folder = cache_folder("packed") / fingerprint_of([artifact.fingerprint, kernels, contents])[:32]
    try:
        if not _is_whole(folder):
            folder.parent.mkdir(parents=True, exist_ok=True)
            with lock_file(folder.with_name(f".{folder.name}-lock")):
                if not _is_whole(folder):  # unless another process has written it meanwhile
                    drop_stale_packs(kernels)
                    _write(folder, artifact, kernels, size, pack)
    except (OSError, PagecastError) as error:
        reason = getattr(error, "strerror", None) or first_line(error)
        logger.info("The weights are packed in memory, since %s cannot keep them: %s.", folder.parent, reason)
        return None
    return folder / _WEIGHTS


def packed_entries() -> Iterator[tuple[Path, PackedRecord | None]]:
    """Each entry's folder, with its record unless that is damaged."""
    for folder in cache_folder("packed").glob("[0-9a-f]" * 32):
        yield folder, _read_record(folder)


def drop_stale_packs(kernels: str = "") -> None:
    """Delete the entries of artifacts that are gone or changed, and of other builds of these `kernels`."""
    for folder, record in packed_entries():
        if record and (_is_other_build(record.kernels, kernels) or not _has_artifact(record)):
            shutil.rmtree(folder, ignore_errors=True)


def _is_other_build(library: str, current: str) -> bool:
    return library != current and library.rpartition("-")[0] == current.rpartition("-")[0]


def _has_artifact(record: PackedRecord) -> bool:
    folder = Path(os.fsdecode(unquote_to_bytes(record.artifact.removeprefix("file://"))))
    with contextlib.suppress(ArtifactError):
        return Artifact(folder, read_manifest(folder)).fingerprint == record.fingerprint
    return False


def _read_record(folder: Path) -> PackedRecord | None:
    with contextlib.suppress(OSError, ValidationError):
        return PackedRecord.model_validate_json((folder / _RECORD).read_bytes())
    return None


def _is_whole(folder: Path) -> bool:
    with contextlib.suppress(ArtifactError):
        if record := _read_record(folder):
            check_file(folder / _WEIGHTS, record.weights)
            return True
    return False


def _write(
    folder: Path, artifact: Artifact, kernels: str, size: int, pack: Callable[[mmap.mmap], None]
) -> None:
    with contextlib.suppress(FileNotFoundError):
        shutil.rmtree(folder)
    if shutil.disk_usage(folder.parent).free < size + _SPARE_DISK_BYTES:
        raise OSError(errno.ENOSPC, "its disk has too little room")
    name = artifact.manifest.source.name
    mode = (artifact.folder / names.MANIFEST).stat().st_mode & 0o444  # for the artifact's readers alone
    with tracked(folder, name) as staging:
        descriptor = os.open(path := staging / _WEIGHTS, os.O_RDWR | os.O_CREAT, mode | 0o400)
        try:
            allocate_file(descriptor, size)
            memory = mmap.mmap(descriptor, size)
        finally:
            os.close(descriptor)
        with memory:
            pack(memory)
        record = PackedRecord(
            name=name,
            artifact=artifact.folder.resolve().as_uri(),
            fingerprint=artifact.fingerprint,
            kernels=kernels,
            weights=describe_file(path),
        )
        (staging / _RECORD).write_text(record.model_dump_json(indent=2), encoding="utf-8")
    remember_sha256(folder / _WEIGHTS, record.weights.sha256)
