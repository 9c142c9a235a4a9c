"""From what a user calls MODEL, a folder or a Hub id of an artifact or a checkpoint, to an artifact."""

import fcntl
import fnmatch
import hashlib
import logging
import os
import shutil
import subprocess
import sys
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from pathlib import Path

from pagecast.converter.dependencies import require_convert_extra
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact, open_artifact, read_manifest
from pagecast.manifests.errors import ArtifactError, ConversionError
from pagecast.manifests.hub_calls import HubId
from pagecast.manifests.schema import FORMAT_VERSION, Manifest
from pagecast.manifests.user_cache import cache_folder

logger = logging.getLogger(__name__)

Model = str | os.PathLike[str]


def open_model(model: Model, *, convert: bool = True, rehash: bool = False) -> Artifact:
    if where := _hub_id(model):
        from pagecast.hub.fetching import resolve

        snapshot = resolve(where)
        if _is_artifact(snapshot.listing or _names_in(snapshot.folder)):
            fetch = partial(open_model, f"{where.repo}@{snapshot.commit}", convert=False)
            return replace(snapshot.artifact(rehash=rehash), fetch=fetch)
        _refuse_checkpoint(where, unless=convert)
        source = f"{where.repo}@{snapshot.commit}"
        artifact = _converted(source, source)
        snapshot.remember()
        return artifact
    folder = Path(model).expanduser()
    if convert and _has_weights(files := _names_in(folder)) and names.PAGED_GRAPH not in files:
        from pagecast.converter.checkpoint import local_base

        stats = [
            (path.name, path.stat().st_size, path.stat().st_mtime_ns)
            for part in filter(None, (folder, local_base(folder)))
            for path in sorted(part.iterdir())
            if path.is_file()
        ]
        return _converted(str(folder.resolve()), repr(stats))
    return open_artifact(folder, rehash=rehash)


def find_artifact(model: Model) -> Artifact | None:
    """None if `model` is a plain checkpoint."""
    if where := _hub_id(model):
        from pagecast.hub.fetching import resolve

        snapshot = resolve(where)
        files = snapshot.listing or _names_in(snapshot.folder)
    else:
        files = _names_in(Path(model).expanduser())
    return open_model(model, convert=False) if _is_artifact(files) else None


def manifest_of(model: Model) -> Manifest:
    """Downloads no weights."""
    if not (where := _hub_id(model)):
        return read_manifest(Path(model).expanduser())
    from pagecast.hub.fetching import resolve

    snapshot = resolve(where)
    _refuse_checkpoint(where, unless=_is_artifact(snapshot.listing or _names_in(snapshot.folder)))
    return snapshot.manifest()


def short_name(model: str) -> str:
    return model if _hub_id(model) else Path(model).expanduser().resolve().name


def _hub_id(model: Model) -> HubId | None:
    """A folder wins over a repo of the same name."""
    where = HubId.parse(model) if isinstance(model, str) and not Path(model).exists() else None
    return where if where and "/" in where.repo else None


def _names_in(folder: Path) -> list[str]:
    return [path.name for path in folder.glob("*")]


def _has_weights(files: Collection[str]) -> bool:
    return any(
        fnmatch.filter(files, pattern) for pattern in (*names.CHECKPOINT_WEIGHTS, *names.ADAPTER_WEIGHTS)
    )


def _is_artifact(files: Collection[str]) -> bool:
    return names.PAGED_GRAPH in files or (names.MANIFEST in files and not _has_weights(files))


def _refuse_checkpoint(where: HubId, *, unless: bool) -> None:
    if not unless:
        raise ArtifactError(
            f"{where} is not an artifact. For a checkpoint, run `pagecast convert {where} -o DIR`."
        )


def _converted(source: str, version: str) -> Artifact:
    """Converted once. A second process that asks meanwhile waits for the first."""
    digest = hashlib.sha256(os.fsencode(f"{FORMAT_VERSION} {source} {version}")).hexdigest()
    folder = cache_folder("converted") / digest[:24]
    if artifact := _open_if_whole(folder):
        return artifact
    require_convert_extra(f"{source} is a plain checkpoint, and converting it")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with folder.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if artifact := _open_if_whole(folder):
                return artifact
            shutil.rmtree(folder, ignore_errors=True)
            logger.info("Converting %s into %s, once.", source, folder)
            _convert_in_child(source, folder)
    except OSError as error:
        raise ConversionError(
            f"{folder} cannot be written: {error.strerror}. Set PAGECAST_CACHE to a folder that can."
        ) from None
    return open_artifact(folder)


def _open_if_whole(folder: Path) -> Artifact | None:
    try:
        return open_artifact(folder)
    except ArtifactError:
        return None


def _convert_in_child(source: str, folder: Path) -> None:
    """So that torch does not stay in the memory of a process that goes on to serve."""
    command = [sys.executable, "-P", "-m", "pagecast", "convert", source, "-o", str(folder)]
    failure = (
        "The converter was killed, perhaps for want of memory. Run `pagecast convert` to see how far it gets."
    )
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as child:
        try:
            for line in map(str.rstrip, child.stderr or ()):
                if line.startswith("Error: "):
                    failure = line.removeprefix("Error: ")
                else:
                    level = logging.WARNING if line.startswith("Warning: ") else logging.INFO
                    logger.log(level, "%s", line.removeprefix("Warning: "))
        except BaseException:
            child.terminate()
            raise
    if child.returncode:
        raise ConversionError(failure)
