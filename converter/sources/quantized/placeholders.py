"""Tensors that take the place of quantised matrices in a transformers model, and take no memory.

A placeholder has one stored value for each row, so a view of some rows, such as one expert's, still says
which rows they are. The values are NaN: code that reads them by mistake cannot give a plausible result.
"""

from functools import cache, partial

import torch

from pagecast.converter.architectures.experts import Mxfp4Linear
from pagecast.converter.architectures.parameters import frozen
from pagecast.converter.sources.quantized.matrix import QuantizedMatrix, mxfp4_parts, stacked
from pagecast.converter.sources.quantized.scaled import float_rows
from pagecast.host.pages import reserve_pages

_MATRIX = "pagecast_matrix"
"""The attribute of a placeholder's storage, which all its views and parameters share."""


class ShardedTable(torch.nn.Module):  # type: ignore[misc]
    """An embedding whose rows stay in the checkpoint's shards. Joined, they might not fit in memory."""

    def __init__(self, shards: list[torch.Tensor]) -> None:
        super().__init__()
        self.matrix = stacked(list(map(as_matrix, shards)))
        self.weight = frozen(torch.tensor(torch.nan).expand(self.matrix.shape))


def placeholder(matrix: QuantizedMatrix, dtype: torch.dtype = torch.float32) -> torch.Tensor:
    column = torch.frombuffer(_nans(matrix.shape[0] * dtype.itemsize), dtype=dtype)
    setattr(column.untyped_storage(), _MATRIX, matrix)
    return column[:, None].expand(matrix.shape)


def quantized_matrix(tensor: torch.Tensor) -> QuantizedMatrix | None:
    """The rows that a tensor stands for, if it is a placeholder. Any axes but the last count as rows."""
    whole: QuantizedMatrix | None = getattr(tensor.untyped_storage(), _MATRIX, None)
    if whole is None:
        return None
    rows = tensor.flatten(0, -2)
    assert rows.shape[1] == whole.shape[1] and rows.stride(1) == 0, "only whole rows can be viewed"
    first, step = tensor.storage_offset(), rows.stride(0) or 1
    return whole.with_rows(range(first, first + step * len(rows), step))


def matrix_in(layer: torch.nn.Module) -> QuantizedMatrix:
    """A layer's weights, read on demand, whether they are floats or quantised."""
    if isinstance(layer, ShardedTable):
        return layer.matrix
    shape = tuple(layer.weight.shape)
    if isinstance(layer, Mxfp4Linear):
        parts = partial(mxfp4_parts, layer.codes, layer.exponents)
        return QuantizedMatrix(shape, lambda rows: layer.rows(rows).numpy(), ("mxfp4", 32), parts)
    return as_matrix(layer.weight)


def as_matrix(tensor: torch.Tensor) -> QuantizedMatrix:
    return quantized_matrix(tensor) or QuantizedMatrix(tuple(tensor.shape), partial(float_rows, tensor))


def dequantized(tensor: torch.Tensor) -> torch.Tensor:
    """A placeholder's real values, all at once. Any other tensor is returned as it is."""
    matrix = quantized_matrix(tensor)
    return tensor if matrix is None else torch.from_numpy(matrix.rows(slice(None))).view(tensor.shape)


def fill_small_parameters(model: torch.nn.Module) -> None:
    """Dequantise what belongs to no linear layer or embedding, such as a router, because it is read whole."""
    for module in model.modules():
        if type(module) is not torch.nn.Linear and not isinstance(module, torch.nn.Embedding):
            for parameter in module.parameters(recurse=False):
                parameter.data = dequantized(parameter.data)


def blank_for_tracing(model: torch.nn.Module) -> dict[int, QuantizedMatrix]:
    """Give each placeholder an address of its own, and return the matrices by address.

    The tracer would copy a tensor that is not contiguous. Pages that are not written take no memory.
    """
    matrices: dict[int, QuantizedMatrix] = {}
    for parameter in model.parameters():
        if matrix := quantized_matrix(parameter.data):
            # OpenVINO reads through every constant in f32, and merges any two that are equal.
            # In a huge page, the two values below would take 2 MB.
            pages = reserve_pages(2 * parameter.numel(), huge=False)
            blank = torch.frombuffer(pages, dtype=torch.bfloat16)
            blank[:2] = torch.tensor(divmod(len(matrices), 256))
            parameter.data = blank.view(parameter.shape)
            matrices[parameter.data_ptr()] = matrix
    return matrices


@cache
def _nans(size: int) -> bytearray:
    return bytearray(b"\xff" * size)  # NaN in every float type
