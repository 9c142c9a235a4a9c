"""Compressing one matrix with NNCF. This file holds every reach into its internals."""

from dataclasses import dataclass
from typing import Any

import nncf
import numpy as np
import openvino as ov
from nncf.quantization.algorithms.weight_compression.config import WeightCompressionConfig
from nncf.quantization.algorithms.weight_compression.weight_lowering import compress_weight
from nncf.tensor import Tensor, TensorDataType
from numpy.typing import NDArray

from pagecast.converter.recipe import Scheme
from pagecast.runtime.core.batch import Floats

_MODES = {"int8": nncf.CompressWeightsMode.INT8_SYM, "int4": nncf.CompressWeightsMode.INT4_ASYM}


@dataclass(frozen=True)
class Compressed:
    """Unpacked: a 4-bit value still takes a byte."""

    values: NDArray[Any]
    scales: NDArray[np.float16] | None = None
    zero_points: NDArray[np.uint8] | None = None


def stored_type(scheme: Scheme) -> ov.Type:
    return {"int8": ov.Type.i8, "int4": ov.Type.u4, "fp16": ov.Type.f16}[scheme.precision]


def compress(rows: Floats, scheme: Scheme) -> Compressed:
    """Rows are independent, so a matrix can be compressed a slab at a time."""
    if scheme.precision == "fp16":
        return Compressed(rows.astype(np.float16))
    config = WeightCompressionConfig(_MODES[scheme.precision], group_size=scheme.group_size or -1)
    result = compress_weight(Tensor(rows), (1,), config)
    integers = TensorDataType.int8 if scheme.precision == "int8" else TensorDataType.uint8
    return Compressed(
        result.tensor.astype(integers).as_numpy_tensor().data,
        result.scale.as_numpy_tensor().data.astype(np.float16),
        None if result.zero_point is None else result.zero_point.astype(integers).as_numpy_tensor().data,
    )
