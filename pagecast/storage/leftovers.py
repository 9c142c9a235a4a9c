"""Finding and deleting what a killed process left: half-written folders and downloads, and lock files.

Live work holds a lock, and is never touched.
"""

import contextlib
import shutil
from collections.abc import Collection, Iterator
from pathlib import Path

from pagecast.manifests.locks import is_unlocked, try_lock
from pagecast.storage.staging import WORKSPACES, staged
from pagecast.storage.user_cache import cache_folder
from pagecast.storage.verified import drop_stale_hashes

_LABEL = "label"
_CONVERSION_LOCKS = f".{'[0-9a-f]' * 10}-lock"  # exactly, since PAGECAST_CACHE may hold a user's files too


@contextlib.contextmanager
def tracked(out: Path, label: str, *, force: bool = False, members: Collection[str] = ()) -> Iterator[Path]:
    """`staged`, such that `pagecast list` shows what a kill leaves, under the name `label`."""
    link = None
    try:
        with staged(out, force=force, members=members) as folder:
            (folder.parent / _LABEL).write_text(label, errors="surrogateescape")
            if not folder.is_relative_to(cache_folder("converted").resolve()):
                link = cache_folder("unfinished") / folder.parent.suffix.removeprefix(".")
                with contextlib.suppress(OSError):  # writing a folder needs no cache
                    link.parent.mkdir(parents=True, exist_ok=True)
                    link.symlink_to(folder.parent)
            yield folder
    finally:
        with contextlib.suppress(OSError):
            if link and not link.exists():
                link.unlink()


def abandoned_workspaces() -> Iterator[tuple[str, Path]]:
    """The label and the folder of each conversion or copy that no process is writing any more."""
    outside = (link.resolve() for link in cache_folder("unfinished").glob("*"))
    for folder in (*cache_folder("converted").glob(WORKSPACES), *outside):
        if folder.match(WORKSPACES) and is_unlocked(folder):
            try:
                yield (folder / _LABEL).read_text(errors="replace"), folder
            except OSError:
                yield folder.name[1:].rpartition(".")[0], folder


def abandoned_downloads(repo_cache: Path) -> Iterator[Path]:
    """The files that the Hub's client was writing when it was killed. It locks each blob by its hash."""
    for path in repo_cache.glob("blobs/*.incomplete"):
        lock = repo_cache.parent / ".locks" / repo_cache.name / f"{path.name.partition('.')[0]}.lock"
        if not lock.exists() or is_unlocked(lock):
            yield path


def delete_if_unlocked(path: Path) -> None:
    with contextlib.suppress(OSError), try_lock(path):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def sweep() -> None:
    """Delete what killed processes left in pagecast's cache, and stale records."""
    converted = cache_folder("converted")
    for path in (
        *converted.glob(WORKSPACES),
        *converted.glob(_CONVERSION_LOCKS),
        *cache_folder("packed").glob(WORKSPACES),
    ):
        delete_if_unlocked(path)
    for link in cache_folder("unfinished").glob("*"):
        with contextlib.suppress(OSError):
            if not link.exists():
                link.unlink()
    drop_stale_hashes()
