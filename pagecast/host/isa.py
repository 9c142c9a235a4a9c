"""The instruction sets that the native kernels are built for.

setup.py runs this file before pagecast is installed, so it imports only the standard library.
"""

from typing import Literal

Isa = Literal["amx", "avx512_vnni", "avx_vnni", "avx512", "avx2"]

_AVX2 = ("avx2", "fma", "f16c")
_AVX512 = (*_AVX2, "avx512f", "avx512bw", "avx512vl", "avx512dq")
KERNEL_FEATURES: dict[Isa, tuple[str, ...]] = {
    "amx": (*_AVX512, "avx512_vnni", "amx_tile", "amx_int8"),
    "avx512_vnni": (*_AVX512, "avx512_vnni"),
    "avx_vnni": (*_AVX2, "avx_vnni"),
    "avx512": _AVX512,
    "avx2": _AVX2,
}
"""The CPU flags that each instruction set's kernels need, as Linux names them. The fastest is first."""
