"""Every build of the kernels that this CPU can run. It imports no torch, for the sanitizer's sake."""

import os
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import openvino
import pytest

from pagecast.host.hardware import this_cpu
from pagecast.host.isa import KERNEL_FEATURES
from pagecast.runtime.backends.native.compiler import compile_target, kernels_target
from pagecast.runtime.backends.native.library import load_library, open_library

_RUNNABLE = this_cpu().kernel_isas
ISAS = [
    isa for isa in KERNEL_FEATURES if isa in _RUNNABLE or (isa == "avx_vnni" and "avx512_vnni" in _RUNNABLE)
]
needs_stock_attention = pytest.mark.skipif(not this_cpu().has_stock_attention, reason="this CPU has no SVE")


def each_isa(lesser=pytest.mark.slow):
    """The instruction sets as a test's parameters. All but this CPU's best have the mark `lesser`."""
    return [pytest.param(isa, marks=[lesser] if rank else []) for rank, isa in enumerate(ISAS)]


def build(isa, path, flags=()):
    # AVX-512 VNNI has the same 256-bit instructions as AVX-VNNI, in another encoding.
    features = KERNEL_FEATURES[isa if isa in _RUNNABLE else "avx512_vnni"]
    compile_target(kernels_target(isa, features), Path(openvino.__file__).parent, path, flags)


@cache
def library_for(isa):
    if sanitized := os.environ.get("SANITIZED_KERNELS"):
        return open_library(Path(sanitized))
    if isa in _RUNNABLE:
        return load_library(isa)
    with TemporaryDirectory() as folder:
        build(isa, path := Path(folder, "kernels.so"))
        return open_library(path)


def lowering_of(backend):
    return backend.native
