"""Compressing one matrix with NNCF. This file holds every import of its internals."""

from collections.abc import Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import nncf
import numpy as np
import torch
from nncf.quantization.algorithms.weight_compression.config import WeightCompressionConfig
from nncf.quantization.algorithms.weight_compression.gptq import GPTQ
from nncf.quantization.algorithms.weight_compression.weight_lowering import compress_weight
from nncf.tensor import Tensor
from numpy.typing import NDArray

from pagecast.converter.patches import stub_gptq_backend
from pagecast.converter.quantize.formats import MatrixFormat
from pagecast.converter.sources.structure import Matrix
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.core.batch import Floats

_SLAB_VALUES = 1 << 20
_LARGEST_F16 = float(np.finfo(np.float16).max)
_LARGEST_MXFP4_EXPONENT = 127 + 13
"""Up to this, every code fits f16."""


@dataclass(frozen=True)
class Compressed:
    """Some rows of a matrix in their weight format. They are not packed, so a 4-bit value takes a byte."""

    values: NDArray[Any]
    scales: NDArray[Any] | None = None
    zero_points: NDArray[np.uint8] | None = None

    @property
    def parts(self) -> list[NDArray[Any]]:
        return [part for part in (self.values, self.scales, self.zero_points) if part is not None]

    def __getitem__(self, rows: slice) -> "Compressed":
        return Compressed(*(part[rows] for part in self.parts))

    def dequantised(self) -> Floats:
        assert self.scales is not None and self.zero_points is not None
        groups: Floats = (self.values.astype(np.float32) - self.zero_points) * self.scales
        return groups.reshape(len(groups), -1)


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


def compress_data_free(matrix: Matrix, target: MatrixFormat, which: slice) -> Compressed:
    """Round some rows to the nearest values. A matrix that is in the target format already keeps its own."""
    own = matrix.stored.integers
    if own and (own.precision, own.group_size) == (target.precision, target.group_size):
        kept = Compressed(*own.parts(which))
        assert kept.scales is not None
        if own.precision != "mxfp4" or kept.scales.max() > _LARGEST_MXFP4_EXPONENT:
            checked_rows(matrix, which)
        return kept
    rows = checked_rows(matrix, which)
    return round_to_nearest(rows, target)


def round_to_nearest(rows: Floats, target: MatrixFormat) -> Compressed:
    if not target.encoding.has_scales:
        return Compressed(rows.astype(np.float16))
    result = compress_weight(Tensor(torch.from_numpy(rows)), (1,), _config(target))
    integers = torch.uint8 if target.encoding.has_zero_points else torch.int8
    return Compressed(
        result.tensor.data.to(integers).numpy(),
        result.scale.data.half().numpy(),
        None if result.zero_point is None else result.zero_point.data.to(integers).numpy(),
    )


def gptq(
    weight: torch.Tensor, hessian: torch.Tensor, samples: torch.Tensor, target: MatrixFormat
) -> Compressed:
    """Compress to int4. Later columns make up for each one's error, and `samples` tune the scales."""
    assert target.group_size
    # The most active columns go first, while many others can still make up for them. Groups stay whole.
    activity = hessian.diag().view(-1, target.group_size)
    groups = activity.amax(1).argsort(descending=True, stable=True)
    within = activity.argsort(dim=1, descending=True, stable=True)[groups]
    order = (groups[:, None] * target.group_size + within).flatten()
    hessian = hessian[order][:, order]
    hessian.diagonal().add_(1e-6 * hessian.diag().mean() + 1e-12)  # NNCF zeroes columns that saw no input

    # NNCF's own driver holds the whole model in memory, so its algorithm is given one matrix at a time.
    stub_gptq_backend(algorithm := GPTQ(scale_estimation=True))
    layout = SimpleNamespace(constant_attributes={1: {"transpose": True}})
    parameters = SimpleNamespace(
        node_with_weight=SimpleNamespace(metatype=None, layer_attributes=layout),
        weight_port_id=1,
        reduction_axes=(1,),
        compression_config=_config(target),
    )
    inputs = [Tensor(row[None, None]) for row in samples[:, order]]
    found = algorithm._quantize_weights(parameters, Tensor(hessian), Tensor(weight[:, order]), inputs)
    dequantised, scales, zero_points = found[0].data[:, order.argsort()], *(x.data for x in found[1:])
    scales, zero_points = scales[:, groups.argsort()], zero_points[:, groups.argsort()]
    steps = dequantised.view(len(weight), -1, target.group_size) / scales
    values = (steps.nan_to_num().round() + zero_points).clamp(0, 2**target.encoding.bits - 1)
    return Compressed(values.byte().numpy(), scales.half().numpy(), zero_points.byte().numpy())


def _config(target: MatrixFormat) -> WeightCompressionConfig:
    mode = nncf.CompressWeightsMode(target.encoding.nncf_mode)
    return WeightCompressionConfig(mode, group_size=target.group_size or -1)
