"""Rounding a matrix to the nearest int8, int4 or fp16. This file holds every import of NNCF's internals."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import nncf
import numpy as np
import torch
from nncf.quantization.algorithms.weight_compression.config import WeightCompressionConfig
from nncf.quantization.algorithms.weight_compression.weight_lowering import compress_weight
from nncf.tensor import Tensor
from numpy.typing import NDArray

from pagecast.converter.quantize.formats import MatrixFormat, is_kept
from pagecast.converter.tracing.structure import Matrix
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.core.batch import Floats

_SLAB_VALUES = 1 << 20
_LARGEST_F16 = float(np.finfo(np.float16).max)
_LARGEST_MXFP4_EXPONENT = 127 + 13
"""Up to this, every code fits f16."""


@dataclass(frozen=True)
class Compressed:
    """Some rows of a matrix in their weight format. Codes are packed, but a 4-bit integer takes a byte."""

    values: NDArray[Any]
    scales: NDArray[Any] | None = None
    zero_points: NDArray[np.uint8] | None = None
    row_scales: NDArray[np.float16] | None = None

    @property
    def named_parts(self) -> dict[str, NDArray[Any]]:
        return {name: part for name, part in vars(self).items() if part is not None}


def slabs(matrix: Matrix) -> Iterator[slice]:
    """Slices of a few rows each, so that memory does not depend on the matrix's size."""
    rows, columns = matrix.stored.shape
    step = max(2, _SLAB_VALUES // columns // 2 * 2)  # even, so that 4-bit values pair up
    return (slice(start, start + step) for start in range(0, rows, step))


def checked_rows(matrix: Matrix, which: slice) -> Floats:
    """Some rows in f32. Raises ConversionError if any value is not finite or does not fit in f16."""
    rows = matrix.stored.rows(which)
    if not max(-rows.min(), rows.max()) <= _LARGEST_F16:  # false for NaN too
        raise ConversionError(
            f"The weights of {matrix.name} hold NaN, infinity or values beyond {_LARGEST_F16:.0f}. "
            "The checkpoint is damaged; download or train it again."
        )
    return rows


def compress_data_free(matrix: Matrix, target: MatrixFormat) -> Iterator[Compressed]:
    return (_compress_rows(matrix, target, rows) for rows in slabs(matrix))


def _compress_rows(matrix: Matrix, target: MatrixFormat, which: slice) -> Compressed:
    """Round some rows to the nearest values. A matrix that is in the target format already keeps its own."""
    if is_kept(matrix, target):
        kept = Compressed(*matrix.stored.parts(which))
        assert kept.scales is not None
        if target.precision != "mxfp4" or kept.scales.max() > _LARGEST_MXFP4_EXPONENT:
            checked_rows(matrix, which)
        return kept
    return round_to_nearest(checked_rows(matrix, which), target)


def round_to_nearest(rows: Floats, target: MatrixFormat) -> Compressed:
    if not target.encoding.has_scales:
        return Compressed(rows.astype(np.float16))
    mode = nncf.CompressWeightsMode(target.encoding.nncf_mode)
    config = WeightCompressionConfig(mode, group_size=target.group_size or -1)
    result = compress_weight(Tensor(torch.from_numpy(rows)), (1,), config)
    integers = torch.uint8 if target.encoding.has_zero_points else torch.int8
    return Compressed(
        result.tensor.data.to(integers).numpy(),
        result.scale.data.half().numpy(),
        None if result.zero_point is None else result.zero_point.data.to(integers).numpy(),
    )
