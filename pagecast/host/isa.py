"""The instruction sets that the native kernels are built for, and the features that this CPU has.

setup.py runs this file before pagecast is installed, so it imports only the standard library.
"""

import contextlib
import ctypes
import platform
from pathlib import Path
from typing import Literal

Isa = Literal["amx", "avx512_vnni", "avx_vnni", "avx512", "avx2", "i8mm", "dotprod"]

_AVX2 = ("avx2", "fma", "f16c")
_AVX512 = (*_AVX2, "avx512f", "avx512bw", "avx512vl", "avx512dq")
_DOTPROD = ("asimd", "asimddp", "atomics")
MACHINE_ISAS: dict[str, dict[Isa, tuple[str, ...]]] = {
    "x86_64": {
        "amx": (*_AVX512, "avx512_vnni", "amx_tile", "amx_int8"),
        "avx512_vnni": (*_AVX512, "avx512_vnni"),
        "avx_vnni": (*_AVX2, "avx_vnni"),
        "avx512": _AVX512,
        "avx2": _AVX2,
    },
    "aarch64": {"i8mm": (*_DOTPROD, "i8mm"), "dotprod": _DOTPROD},
}
"""Each architecture's instruction sets, fastest first, with the CPU flags they need, as Linux names them."""
KERNEL_FEATURES = {isa: features for isas in MACHINE_ISAS.values() for isa, features in isas.items()}

_AT_HWCAP, _AT_HWCAP2 = 16, 26
_ARM_CAPABILITIES = {
    "asimd": (_AT_HWCAP, 1),
    "atomics": (_AT_HWCAP, 8),
    "asimddp": (_AT_HWCAP, 20),
    "sve": (_AT_HWCAP, 22),
    "i8mm": (_AT_HWCAP2, 13),
}
"""The word of the auxiliary vector, and the bit in it, by which Linux reports each."""


def cpu_flags() -> frozenset[str]:
    """This CPU's features. On ARM the kernel itself is asked, since an emulator's /proc is its host's."""
    if platform.machine() == "aarch64" and platform.system() == "Linux":
        return frozenset(name for name, (word, bit) in _ARM_CAPABILITIES.items() if _auxval(word) >> bit & 1)
    return frozenset(cpu_info("flags").split())


def cpu_info(field: str) -> str:
    """A field of the first CPU in /proc/cpuinfo, or "" where the system does not say."""
    with contextlib.suppress(OSError), Path("/proc/cpuinfo").open(errors="replace") as lines:
        for name, _, value in (line.partition(":") for line in lines):
            if name.strip() == field:
                return value.strip()
    return ""


def _auxval(word: int) -> int:
    return int(ctypes.CDLL(None).getauxval(ctypes.c_ulong(word)))
