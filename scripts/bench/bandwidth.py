"""The machine's read bandwidth: the limit of one-stream decode."""

import ctypes
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from pagecast.host.hardware import default_threads


class Bandwidth:
    def __init__(self) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            library, source = Path(scratch, "bandwidth.so"), Path(__file__).with_suffix(".cpp")
            flags = ["-O3", "-march=native", "-fopenmp", "-shared", "-fPIC"]
            subprocess.run(["g++", *flags, str(source), "-o", str(library)], check=True)
            self._function = ctypes.CDLL(str(library)).bytes_per_second
        self._function.restype = ctypes.c_double
        self._buffer = np.ones(1 << 30, np.uint8)

    def megabytes_per_second(self) -> float:
        return (
            float(self._function(self._buffer.ctypes, ctypes.c_size_t(self._buffer.size), default_threads()))
            / 1e6
        )
