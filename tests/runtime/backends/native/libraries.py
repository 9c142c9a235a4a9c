"""Every build of the kernels that this CPU can run. It imports no torch, for the sanitizer's sake."""

from functools import cache
from unittest import mock

from pagecast.runtime.backends.native.library import load_library
from pagecast.runtime.host.hardware import this_cpu
from pagecast.runtime.host.isa import KERNEL_FEATURES

_RUNNABLE = this_cpu().kernel_isas
ISAS = [
    isa for isa in KERNEL_FEATURES if isa in _RUNNABLE or (isa == "avx_vnni" and "avx512_vnni" in _RUNNABLE)
]


@cache
def library_for(isa):
    if isa in _RUNNABLE:
        return load_library(isa)
    # AVX-512 VNNI has the same 256-bit instructions as AVX-VNNI, in another encoding.
    with mock.patch.dict(KERNEL_FEATURES, {isa: KERNEL_FEATURES["avx512_vnni"]}):
        return load_library.__wrapped__(isa)
