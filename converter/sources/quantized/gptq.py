"""GPTQ's and AWQ's packed integers.

Their libraries need a GPU or a compiler. compressed-tensors can unpack the same words, but only whole rows,
and takes two to three times as long for 2, 3 and 8 bits. So they are unpacked here.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pagecast.converter.architectures.parameters import Tensors
from pagecast.converter.checkpoints.quantization_config import gptq_format
from pagecast.converter.sources.quantized.matrix import Positions, QuantizedMatrix
from pagecast.converter.sources.quantized.scaled import AffineMatrix, MalformedMatrix, float_rows

_AWQ_ORDER = np.array([0, 4, 1, 5, 2, 6, 3, 7])
"""Which nibble of a word holds each of eight neighbouring outputs."""


def read_gptq(tensors: Tensors, config: Mapping[str, Any]) -> QuantizedMatrix:
    """`qweight` packs the inputs and `qzeros` the outputs. Shapes give the width, as modules may differ."""
    packed, zeros, scales = _words(tensors, "qweight"), _words(tensors, "qzeros"), tensors.pop("scales")
    rows = packed.shape[1]
    bits = 32 * zeros.shape[1] // rows
    if bits not in (2, 3, 4, 8) or scales.shape != (len(zeros), rows) or 32 * len(packed) % bits:
        raise MalformedMatrix("the shapes of its qweight, qzeros and scales do not agree")
    columns = 32 * len(packed) // bits
    is_v1 = gptq_format(config) == "gptq"  # which stores each zero point minus 1
    if (
        config.get("desc_act")
        and not config.get("static_groups")
        and len(zeros) > 1
        and "g_idx" not in tensors
    ):
        raise MalformedMatrix("its config has desc_act, and it has no g_idx")

    def zero_points(which: Positions) -> NDArray[np.int8]:
        if is_v1 and 32 % bits == 0:
            # The 1 was taken from all fields of a word at once, so a zero point of 0 borrowed from the next.
            return _fields(zeros + np.uint32(0xFFFFFFFF // (2**bits - 1)), bits, which).T
        return _fields(zeros, bits, which, plus=is_v1).T

    return AffineMatrix(
        (rows, columns),
        lambda which: _fields(packed.T[which], bits, np.arange(columns)),
        partial(float_rows, scales.T),
        _group_size(config, columns, len(zeros)),
        bits,
        zero_points,
        tensors.pop("g_idx", None),
    ).matrix()


def read_awq(tensors: Tensors, config: Mapping[str, Any]) -> QuantizedMatrix:
    """Both `qweight` and `qzeros` pack the outputs, in 4 bits."""
    packed, zeros, scales = _words(tensors, "qweight"), _words(tensors, "qzeros"), tensors.pop("scales")
    rows, columns = 8 * packed.shape[1], len(packed)
    if zeros.shape[1] != packed.shape[1] or scales.shape != (len(zeros), rows):
        raise MalformedMatrix("the shapes of its qweight, qzeros and scales do not agree")

    def outputs(words: NDArray[np.uint32], which: Positions) -> NDArray[np.int8]:
        return _fields(words, 4, which // 8 * 8 + _AWQ_ORDER[which % 8]).T

    size = _group_size(config, columns, len(zeros))
    values, zero_points = partial(outputs, packed), partial(outputs, zeros)
    return AffineMatrix((rows, columns), values, partial(float_rows, scales.T), size, 4, zero_points).matrix()


def _words(tensors: Tensors, name: str) -> NDArray[np.uint32]:
    tensor = tensors.pop(name)
    if tensor.ndim != 2 or not tensor.numel() or tensor.is_floating_point() or tensor.element_size() != 4:
        raise MalformedMatrix(f"its {name} is not a matrix of 32-bit integers")
    words: NDArray[np.uint32] = tensor.numpy().view(np.uint32)
    return words


def _group_size(config: Mapping[str, Any], columns: int, groups: int) -> int:
    """The stated size if it gives this many groups, of which the last may be short. Else an equal share."""
    stated = config.get("group_size")
    if groups > 1 and isinstance(stated, int) and stated > 0 and -(-columns // stated) == groups:
        return stated
    if columns % groups:
        raise MalformedMatrix(f"{groups} groups of {stated} do not make its {columns} columns")
    return columns // groups


def _fields(words: NDArray[np.uint32], bits: int, indices: Positions, plus: int = 0) -> NDArray[np.int8]:
    """Some `bits`-wide fields of each row of words, lowest bits first, minus the middle of their range."""
    word, shift = indices * bits // 32, (indices * bits % 32).astype(np.uint32)
    found = words.take(word, axis=1) >> shift
    if 32 % bits:  # a field may go on in the next word
        found |= words.take(word + 1, axis=1, mode="clip") << 1 << (31 - shift)
    unsigned = (found.astype(np.uint8) + np.uint8(plus)) & np.uint8(2**bits - 1)
    signed: NDArray[np.int8] = (unsigned - np.uint8(2 ** (bits - 1))).view(np.int8)
    return signed
