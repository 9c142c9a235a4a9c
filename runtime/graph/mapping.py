"""Mapping an artifact's weights files end to end, as the one array that its graphs' offsets count through."""

import ctypes
import mmap
import os

import numpy as np

from pagecast.manifests.artifact import Artifact

_MAP_FIXED, _MAP_NORESERVE = 0x10, 0x4000
# OpenVINO wants a writable array. A private mapping gives one, and keeps the files safe.
_ACCESS, _FLAGS = mmap.PROT_READ | mmap.PROT_WRITE, mmap.MAP_PRIVATE | _MAP_NORESERVE


def map_weights(artifact: Artifact, layers: range | None) -> mmap.mmap:
    """Files that only other layers need are not opened, and read as zeros. Raises OSError."""
    manifest = artifact.manifest
    wanted = manifest.files_for(layers)
    sizes = {name: manifest.files[name].size for name in manifest.weights_files}
    whole = mmap.mmap(-1, sum(sizes.values()), _FLAGS, _ACCESS)
    address = np.frombuffer(whole, np.uint8).ctypes.data
    for name, size in sizes.items():
        if name in wanted:
            with (artifact.folder / name).open("rb") as file:
                _map_at(address, size, file.fileno())
        address += size
    return whole


def _map_at(address: int, size: int, descriptor: int) -> None:
    """Python's own mmap cannot choose its address."""
    call = ctypes.CDLL(None, use_errno=True).mmap
    call.restype = ctypes.c_void_p
    call.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int, ctypes.c_int, ctypes.c_int, ctypes.c_long
    if call(address, size, _ACCESS, _FLAGS | _MAP_FIXED, descriptor, 0) != address:
        code = ctypes.get_errno()
        raise OSError(code, os.strerror(code))
