"""Automatic conversions: a plain checkpoint that is asked to run is converted once, into the user's cache.

A folder there is named for where its source is, and then for the fingerprints of that source, of pagecast's
code and of the converting libraries. So a retrained adapter or an upgrade gives a new conversion, which
replaces the older ones.
"""

import contextlib
import fcntl
import logging
import os
import shlex
import shutil
import signal
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

from pagecast.converter import dependencies
from pagecast.converter.checkpoints.fingerprint import source_fingerprint
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ArtifactError, ConversionError
from pagecast.manifests.locks import lock_file
from pagecast.storage.leftovers import delete_if_unlocked, sweep, tracked
from pagecast.storage.snapshot import Snapshot
from pagecast.storage.user_cache import cache_folder, conversion_prefix
from pagecast.storage.verified import open_artifact

logger = logging.getLogger(__name__)

_DIGITS = 16  # of each fingerprint, in a folder's name
_CHILD = (
    "from pagecast.host.lifetime import die_with_parent; die_with_parent({parent}); "
    "from pagecast.cli import main; main()"
)


def converted(source: Path | Snapshot) -> Artifact:
    """The conversion of a checkpoint's repo, its folder or a GGUF file."""
    if isinstance(source, Snapshot):
        artifact = _cached(str(source.where), source)
        source.remember()
        return artifact
    # A file stays a link: in the Hub's cache, only links have the names that lead to a split GGUF's parts.
    path = source.resolve() if source.is_dir() else source.parent.resolve() / source.name
    return _cached(str(source.resolve()), path)


def _cached(name: str, source: Path | Snapshot) -> Artifact:
    """The source's cached conversion, made now if need be. Another process that asks meanwhile waits."""
    root = cache_folder("converted")
    prefix = conversion_prefix(name)
    fingerprint = source_fingerprint(source)
    code_prefix = f"{prefix}{fingerprint[:_DIGITS]}-{dependencies.code_fingerprint()[:_DIGITS]}-"
    if dependencies.missing_for_converting():
        return _converted_elsewhere(name, code_prefix)
    folder = root / (code_prefix + dependencies.libraries_fingerprint()[:_DIGITS])
    if artifact := _open_if_intact(folder):
        return artifact
    try:
        with lock_file(root / f".{prefix}lock"):
            sweep()
            if not (artifact := _open_if_intact(folder)):
                logger.info("Converting %s into %s, once.", name, folder)
                artifact = _convert(source, fingerprint, folder)
            for older in set(root.glob(f"{prefix}*")) - {folder}:
                delete_if_unlocked(older)
    except OSError as error:
        raise ConversionError(
            f"{root} cannot be written: {error.strerror}. Set PAGECAST_CACHE to a folder that can."
        ) from None
    return artifact


def _converted_elsewhere(name: str, code_prefix: str) -> Artifact:
    """For an install that cannot convert: what the same code made of the source, with any libraries."""
    root = cache_folder("converted")
    for artifact in filter(None, map(_open_if_intact, root.glob(f"{code_prefix}*"))):
        return artifact
    if stale := next(root.glob(f"{conversion_prefix(name)}*"), None):
        raise ConversionError(
            f"{name} or pagecast has changed since the last conversion, and this install cannot convert. "
            f"Install the `convert` extra or, to run the old conversion, name its folder: {stale}"
        )
    raise dependencies.missing_extra_error(f"{name} is a plain checkpoint, and converting it")


def _convert(source: Path | Snapshot, fingerprint: str, folder: Path) -> Artifact:
    """Convert into `folder`, which appears only if the source still has `fingerprint` afterwards."""
    if isinstance(source, Path):
        label, location = source.name, str(source)
    else:
        label, location = source.where.repo, str(replace(source.where, revision=source.commit))
    shutil.rmtree(folder, ignore_errors=True)
    with tracked(folder, label) as draft:
        draft.rmdir()
        _convert_in_child(location, draft)
        if source_fingerprint(source) != fingerprint:
            raise ConversionError(
                f"{label} changed while it was being converted. Try again once it is completely saved."
            )
    _lock_shared(folder)
    return open_artifact(folder)


def _open_if_intact(folder: Path) -> Artifact | None:
    _lock_shared(folder)
    try:
        return open_artifact(folder)
    except ArtifactError:
        return None


def _lock_shared(folder: Path) -> None:
    """Keep the folder from being deleted while this process lives: a stage that restarts reads it again.

    The lock is shared, and must work in a read-only cache. filelock's shared locks need a file to write to.
    """
    with contextlib.suppress(OSError):  # it may not exist, and some file systems have no locks
        _lock_shared_once(folder, folder.stat().st_ino)


@cache
def _lock_shared_once(folder: Path, _inode: int) -> None:
    fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_SH)


def _convert_in_child(source: str, folder: Path) -> None:
    """Convert in a child process, so that torch does not stay in the memory of one that serves."""
    program = _CHILD.format(parent=os.getpid())
    command = [sys.executable, "-P", "-c", program, "convert", source, "-o", str(folder)]
    last, error = "", list[str]()
    try:
        child = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            errors="replace",
        )
    except OSError as fault:
        raise ConversionError(
            f"The converter could not be started: {fault.strerror}. Run `pagecast convert` yourself."
        ) from None
    with child:
        try:
            for line in filter(None, map(str.rstrip, child.stderr or ())):
                if error or line.startswith("Error: "):
                    error.append(line.removeprefix("Error: "))
                else:
                    level = logging.WARNING if line.startswith("Warning: ") else logging.INFO
                    last = line.removeprefix("Warning: ")
                    logger.log(level, "%s", last)
        except BaseException:
            child.kill()
            child.wait()  # so that nothing is written while its folder is deleted
            raise
    if child.returncode:
        cure = f"Run `pagecast convert {shlex.quote(source)} -o DIR` to see more."
        raise ConversionError(
            " ".join(error) or f"The converter {_describe_exit(child.returncode, last)}. {cure}"
        )


def _describe_exit(status: int, last_line: str) -> str:
    if status == -signal.SIGKILL:
        return "was killed, as the system does when memory runs out"
    if status < 0:
        return f"crashed ({signal.strsignal(-status)})"
    if status - 128 in (signal.SIGINT, signal.SIGTERM):
        return "was told to stop"
    return f"failed with status {status}: {last_line.rstrip('.')}"
