"""Exclusive locks. They end with their process, and so tell live work from what a killed process left.

filelock is imported at first use, so that a command that locks nothing does not wait for it.
"""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path


@contextlib.contextmanager
def lock_file(path: Path) -> Iterator[None]:
    """Wait for the lock of this name, and hold it. Its file exists only while it is held."""
    from filelock import FileLock

    with FileLock(path, fallback_to_soft=False):  # a soft lock would outlive a killed process
        try:
            yield
        finally:
            path.unlink(missing_ok=True)


@contextlib.contextmanager
def try_lock(path: Path) -> Iterator[None]:
    """Lock an existing file or folder, or raise an OSError. Unlike FileLock, this creates nothing."""
    from filelock import lock_descriptor

    # NFS gives an exclusive lock only on a file that is open for writing.
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        if not lock_descriptor(descriptor, blocking=False):
            raise BlockingIOError(path)
        if not os.path.samestat(os.fstat(descriptor), path.stat()):
            raise FileNotFoundError(path)
        yield
    finally:
        os.close(descriptor)


def is_unlocked(path: Path) -> bool:
    with contextlib.suppress(OSError), try_lock(path):
        return True
    return False


@contextlib.contextmanager
def locked_folder(path: Path) -> Iterator[None]:
    """Make a folder under a name that no other writer uses, and hold its lock."""
    with contextlib.ExitStack() as stack:
        while True:
            path.mkdir(exist_ok=True)
            # Until it is locked, another process may take it for a leftover and delete it.
            with contextlib.suppress(BlockingIOError, FileNotFoundError):
                stack.enter_context(try_lock(path))
                break
        yield
