"""Operations on files that each system spells in its own way."""

import ctypes
import os
from pathlib import Path

_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def swap_paths(first: Path, second: Path) -> bool:
    """Exchange two files or folders in one step. False, with nothing changed, where the system cannot."""
    renameat2 = getattr(ctypes.CDLL(None), "renameat2", None)
    return bool(
        renameat2 and not renameat2(_AT_FDCWD, bytes(first), _AT_FDCWD, bytes(second), _RENAME_EXCHANGE)
    )


def allocate_file(descriptor: int, size: int) -> None:
    """Give a file its blocks now, or raise OSError. Through a mapping, a full disk would be a SIGBUS."""
    os.posix_fallocate(descriptor, 0, size)
