"""Virtual memory: reserving it, mapping files into it, and giving it back."""

import contextlib
import ctypes
import mmap
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_MAP_FIXED = 0x10
_MAP_NORESERVE = 0x4000 if sys.platform == "linux" else 0
_ACCESS = mmap.PROT_READ | mmap.PROT_WRITE
_FLAGS = mmap.MAP_PRIVATE | _MAP_NORESERVE


def reserve_pages(size: int, *, huge: bool) -> NDArray[np.uint8]:
    """Memory that costs nothing until it is written."""
    pages = mmap.mmap(-1, max(1, size), _FLAGS)
    advise_huge_pages(pages, huge=huge)
    return np.frombuffer(pages, np.uint8)


def advise_huge_pages(pages: mmap.mmap, *, huge: bool = True) -> None:
    """A file gets them only where its file system has large folios, as XFS and recent ext4 do."""
    with contextlib.suppress(OSError, AttributeError):  # a system without huge pages
        pages.madvise(mmap.MADV_HUGEPAGE if huge else mmap.MADV_NOHUGEPAGE)


def map_shared(path: Path) -> mmap.mmap:
    """Map a file read-only. Its pages are the system's cache, so processes share them. Raises OSError."""
    with path.open("rb") as file:
        advise_huge_pages(pages := mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    return pages


def require_headroom(size: int) -> None:
    """Raise MemoryError unless this process could allocate `size` more bytes."""
    try:
        mmap.mmap(-1, size, mmap.MAP_PRIVATE).close()
    except OSError:
        raise MemoryError from None


def memory_file(name: str, size: int = 0) -> int:
    """The descriptor of a file in memory. It has no path, so it goes with the last process that holds it."""
    descriptor = os.memfd_create(name)
    os.ftruncate(descriptor, size)
    return descriptor


def map_files(files: Sequence[tuple[Path | None, int]]) -> mmap.mmap:
    """Map files of these sizes end to end, copy-on-write. None stands for zeros. Raises OSError."""
    whole = mmap.mmap(-1, sum(size for _, size in files), _FLAGS, _ACCESS)
    address = address_of(whole)
    for path, size in files:
        if path:
            with path.open("rb") as file:
                _map_at(address, size, file.fileno())
        address += size
    return whole


def drop_pages(mapping: mmap.mmap, part: range | None = None) -> None:
    """Evict a mapped file's pages from this process: all, or any that it has at the addresses `part`."""
    if part is None:
        mapping.madvise(mmap.MADV_DONTNEED)
    elif 0 <= (offset := part.start - address_of(mapping)) < len(mapping):
        mapping.madvise(mmap.MADV_DONTNEED, offset - offset % mmap.PAGESIZE, len(part))


def address_of(mapping: mmap.mmap) -> int:
    return np.frombuffer(mapping, np.uint8).ctypes.data


def _map_at(address: int, size: int, descriptor: int) -> None:
    """Python's mmap cannot choose its address."""
    call = ctypes.CDLL(None, use_errno=True).mmap
    call.restype = ctypes.c_void_p
    call.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int, ctypes.c_int, ctypes.c_int, ctypes.c_long
    if call(address, size, _ACCESS, _FLAGS | _MAP_FIXED, descriptor, 0) != address:
        code = ctypes.get_errno()
        raise OSError(code, os.strerror(code))
