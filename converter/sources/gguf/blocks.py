"""A GGUF tensor as a matrix. The gguf library dequantises it, and some types' integers can be kept."""

from functools import partial

import gguf
import numpy as np

from pagecast.converter.sources.gguf.reader import GgufTensor, unknown_type
from pagecast.converter.sources.quantized.matrix import Parts, Positions, QuantizedMatrix
from pagecast.manifests.weight_formats import StoredFormat
from pagecast.runtime.core.batch import Floats

_BLOCK = 32
_SCALED: dict[str, StoredFormat] = {"Q4_0": "int4", "Q5_0": "int8", "Q8_0": "int8", "IQ4_NL": "int8"}
"""The types whose block is an f16 scale and 32 integers. The rest have float offsets or smaller groups."""
_ONE = np.ones(1, "<f2").view(np.uint8)


def as_matrix(tensor: GgufTensor, name: str, owner: str) -> QuantizedMatrix:
    shape, dequantise = (len(tensor.data), tensor.shape[-1]), partial(_dequantise, tensor)
    try:
        dequantise(np.arange(1))
    except NotImplementedError:
        raise unknown_type(owner, name, tensor.kind.name) from None
    if tensor.kind.name == "MXFP4":
        return QuantizedMatrix(shape, dequantise, ("mxfp4", _BLOCK), partial(_mxfp4_parts, tensor))
    if precision := _SCALED.get(tensor.kind.name):
        return QuantizedMatrix(shape, dequantise, (precision, _BLOCK), partial(_scaled_parts, tensor))
    return QuantizedMatrix(shape, dequantise)


def _dequantise(tensor: GgufTensor, rows: Positions) -> Floats:
    if not len(rows):
        return np.empty((0, tensor.shape[-1]), np.float32)
    values: Floats = gguf.dequantize(tensor.data[rows], tensor.kind)
    return values


def _scaled_parts(tensor: GgufTensor, rows: Positions) -> Parts:
    blocks = tensor.data[rows].reshape(len(rows), tensor.shape[-1] // _BLOCK, -1)
    scales = blocks[..., :2].copy().view(np.float16)
    blocks[..., :2] = _ONE  # with scales of 1, the library gives the integers themselves
    values = gguf.dequantize(blocks.reshape(len(rows), -1), tensor.kind).astype(np.int8)
    values = values.reshape(len(rows), -1, _BLOCK)
    if _SCALED[tensor.kind.name] == "int8":
        return values, scales
    return (values + 8).view(np.uint8), scales, np.full(scales.shape, 8, np.uint8)


def _mxfp4_parts(tensor: GgufTensor, rows: Positions) -> Parts:
    """A block is an exponent, and 16 bytes whose low halves hold the first 16 codes."""
    blocks = tensor.data[rows].reshape(len(rows), tensor.shape[-1] // _BLOCK, -1)
    return np.concatenate([blocks[..., 1:] & 15, blocks[..., 1:] >> 4], -1), blocks[..., :1].copy()
