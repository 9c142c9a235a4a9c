"""Automatic conversions: a plain checkpoint that is asked to run is converted once, into the user's cache.

A folder there is named for its source, and then for the state of that source and of the converter. So a
retrained adapter or an upgrade gives a new conversion, which replaces the older ones.
"""

import contextlib
import fcntl
import hashlib
import logging
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pagecast import converter
from pagecast.converter.dependencies import missing_for_converting, require_convert_extra
from pagecast.manifests import __version__
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ArtifactError, ConversionError
from pagecast.storage.user_cache import cache_folder, conversion_prefix
from pagecast.storage.verified import open_artifact

if TYPE_CHECKING:
    from pagecast.storage.snapshot import Snapshot

logger = logging.getLogger(__name__)


def converted_snapshot(snapshot: "Snapshot") -> Artifact:
    pinned = replace(snapshot.where, revision=snapshot.commit)
    artifact = _converted(str(snapshot.where), str(pinned), snapshot.commit)
    snapshot.remember()
    return artifact


def converted_folder(folder: Path) -> Artifact:
    from pagecast.converter.sources.checkpoint import local_base

    stats = [
        (path.name, path.stat().st_size, path.stat().st_mtime_ns)
        for part in filter(None, (folder, local_base(folder)))
        for path in sorted(part.iterdir())
        if path.is_file()
    ]
    return _converted(source := str(folder.resolve()), source, repr(stats))


def converted_gguf(file: Path) -> Artifact:
    # Not resolved: in the Hub's cache, only the links have the names by which a split file's parts are found.
    source, stat = str(file.parent.resolve() / file.name), file.stat()
    return _converted(str(file.resolve()), source, repr((stat.st_size, stat.st_mtime_ns)))


def _converted(name: str, source: str, state: str) -> Artifact:
    """The source's cached conversion, made now if need be. Another process that asks meanwhile waits."""
    root, prefix = cache_folder("converted"), conversion_prefix(name)
    of_state = f"{prefix}{_digest(os.fsencode(state))}-"
    folder = root / (of_state + _converter_version())
    if artifact := _open_if_whole(folder):
        return artifact
    if missing_for_converting():
        for artifact in filter(None, map(_open_if_whole, root.glob(f"{of_state}*"))):
            logger.warning(
                "Another version of pagecast converted %s. Add the `convert` extra to renew.", name
            )
            return artifact
    require_convert_extra(f"{name} is a plain checkpoint, and converting it")
    with _exclusively(root / f".{prefix}lock"):
        if not (artifact := _open_if_whole(folder)):
            shutil.rmtree(folder, ignore_errors=True)
            logger.info("Converting %s into %s, once.", name, folder)
            _convert_in_child(source, folder)
            _hold(folder)
            artifact = open_artifact(folder)
        _remove_unused(other for other in root.glob(f"{prefix}*") if other != folder)
    return artifact


@cache
def _converter_version() -> str:
    """A hash of the converter's code, because installs from git share a version number."""
    code = (path.read_bytes() for path in sorted(Path(converter.__file__).parent.rglob("*.py")))
    return _digest(b"".join([__version__.encode(), *code]))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def _open_if_whole(folder: Path) -> Artifact | None:
    try:
        artifact = open_artifact(folder)
    except ArtifactError:
        return None
    _hold(folder)
    return artifact


@cache
def _hold(folder: Path) -> None:
    """Keep the folder from being replaced while this process lives: a stage that restarts reads it again."""
    with contextlib.suppress(OSError):  # some file systems have no locks
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_SH)


def _remove_unused(folders: Iterator[Path]) -> None:
    for folder in folders:
        with contextlib.suppress(OSError), contextlib.ExitStack() as stack:
            stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(folder)


@contextlib.contextmanager
def _exclusively(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = path.open("w")
    except OSError as error:
        raise ConversionError(
            f"{path.parent} cannot be written: {error.strerror}. Set PAGECAST_CACHE to a folder that can."
        ) from None
    with lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _convert_in_child(source: str, folder: Path) -> None:
    """Convert in a child process, so that torch does not stay in the memory of one that serves."""
    command = [sys.executable, "-P", "-m", "pagecast", "convert", source, "-o", str(folder)]
    last, error = "", list[str]()
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, errors="replace"
    ) as child:
        try:
            for line in filter(None, map(str.rstrip, child.stderr or ())):
                if error or line.startswith("Error: "):
                    error.append(line.removeprefix("Error: "))
                else:
                    level = logging.WARNING if line.startswith("Warning: ") else logging.INFO
                    logger.log(level, "%s", last := line.removeprefix("Warning: "))
        except BaseException:
            child.terminate()
            raise
    if child.returncode:
        cure = f"Run `pagecast convert {source} -o DIR` to see more."
        raise ConversionError(" ".join(error) or f"The converter {_ending(child.returncode, last)}. {cure}")


def _ending(status: int, last_line: str) -> str:
    if status == -signal.SIGKILL:
        return "was killed, as the system does when memory runs out"
    if status < 0:
        return f"crashed ({signal.strsignal(-status)})"
    if status - 128 in (signal.SIGINT, signal.SIGTERM):
        return "was told to stop"
    return f"failed with status {status}: {last_line.rstrip('.')}"
