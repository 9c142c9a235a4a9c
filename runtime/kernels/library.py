"""The built extension, and the structs of src/chain.hpp."""

import ctypes
from collections.abc import Sequence
from ctypes import POINTER, c_float, c_int32, c_size_t, c_void_p
from enum import IntEnum
from functools import cache
from pathlib import Path

import openvino as ov
from openvino.utils.node_factory import NodeFactory

from pagecast.manifests.errors import first_line
from pagecast.runtime.host import Isa
from pagecast.runtime.kernels.build import BuildError, built_extension

CHAIN_OP = "PagecastChain"
NO_SLOT = -1


class Activation(IntEnum):
    NONE, SWIGLU, GELU_TANH, GELU_ERF = range(4)


class Front(IntEnum):
    PLAIN, RMS_NORM, LAYER_NORM, LOOKUP = range(4)


def _fields(c_type: type, names: str) -> list[tuple[str, type]]:
    return [(name, c_type) for name in names.split()]


class CMatrix(ctypes.Structure):
    _fields_ = (("data", c_void_p), *_fields(c_int32, "outputs inputs group bits"))


class CStored(ctypes.Structure):
    _fields_ = (*_fields(c_void_p, "values scales zero_points"), ("groups", c_int32))


class CProduct(ctypes.Structure):
    _fields_ = (
        *_fields(CMatrix, "matrix gate"),
        ("bias", POINTER(c_float)),
        *_fields(c_int32, "activation residual cos sin output"),
    )


class CStep(ctypes.Structure):
    _fields_ = (
        ("products", POINTER(CProduct)),
        *_fields(POINTER(c_float), "gain shift"),
        ("epsilon", c_float),
        *_fields(c_int32, "front input product_count"),
    )


class CChain(ctypes.Structure):
    _fields_ = (
        ("steps", POINTER(CStep)),
        ("widths", POINTER(c_int32)),
        *_fields(c_int32, "step_count input_count output_count slot_count"),
    )


class Library:
    def __init__(self, path: Path) -> None:
        self._functions = ctypes.CDLL(str(path))
        self._functions.pagecast_packed_bytes.restype = c_size_t
        self._factory = NodeFactory()
        self._factory.add_extension(path)

    def packed_bytes(self, matrix: CMatrix) -> int:
        return int(self._functions.pagecast_packed_bytes(ctypes.byref(matrix)))

    def pack(self, matrix: CMatrix, stored: CStored, rows: range) -> None:
        self._functions.pagecast_pack(ctypes.byref(matrix), ctypes.byref(stored), rows.start, rows.stop)

    def chain_op(self, chain: CChain, inputs: Sequence[ov.Output]) -> ov.Node:
        """The op holds only the chain's address, so the chain must outlive it."""
        return self._factory.create(CHAIN_OP, list(inputs), {"address": ctypes.addressof(chain)})


@cache
def load_library(isa: Isa) -> Library:
    path = built_extension(isa)
    try:
        return Library(path)
    except (OSError, RuntimeError) as error:
        raise BuildError(
            f"{path} cannot be loaded ({first_line(error)}). Delete it, or move PAGECAST_CACHE"
        ) from None
