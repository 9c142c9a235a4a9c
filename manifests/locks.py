"""Locks on files and folders. They end with their process, and so tell live work from what a kill left."""

import contextlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path


@contextlib.contextmanager
def lock_file(path: Path) -> Iterator[None]:
    """Wait for the lock of this name, and hold it. Its file exists only while it is held."""
    with _created_and_locked(path, path.touch):
        try:
            yield
        finally:
            path.unlink(missing_ok=True)


def locked_folder(path: Path) -> contextlib.AbstractContextManager[None]:
    """Make a folder, and hold its lock."""
    return _created_and_locked(path, lambda: path.mkdir(exist_ok=True))


@contextlib.contextmanager
def unused(path: Path) -> Iterator[None]:
    """Hold the lock of a file or folder that no process holds. Raises an OSError if one does."""
    with _locked(path, wait=False):
        yield


def is_unused(path: Path) -> bool:
    with contextlib.suppress(OSError), unused(path):
        return True
    return False


@contextlib.contextmanager
def _created_and_locked(path: Path, create: Callable[[], None]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        while True:
            create()
            with contextlib.suppress(FileNotFoundError):  # another process deleted it before it was locked
                stack.enter_context(_locked(path, wait=True))
                break
        yield


@contextlib.contextmanager
def _locked(path: Path, *, wait: bool) -> Iterator[None]:
    import fcntl  # here, so that Windows gets as far as being told that it is not supported

    # NFS gives an exclusive lock only on a file that is open for writing.
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        if not os.path.samestat(os.fstat(descriptor), path.stat()):
            raise FileNotFoundError(path)
        yield
    finally:
        os.close(descriptor)
