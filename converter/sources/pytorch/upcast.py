"""Running a model in f32 while its matrices stay as they are stored, by upcasting a few rows at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch

from pagecast.converter.architectures.conv1d import matrix_of
from pagecast.converter.architectures.experts import Mxfp4Linear
from pagecast.converter.sources.quantized.placeholders import ShardedTable, quantized_matrix
from pagecast.runtime.core.batch import Floats

Rows = Callable[[slice | torch.Tensor], torch.Tensor]
"""Reads some rows of a matrix whose rows are its outputs, in any float type."""

_SLAB_VALUES = 1 << 22


def run_in_f32(
    model: torch.nn.Module, substitutes: dict[str, Rows] | None = None, products: torch.dtype = torch.float32
) -> None:
    """Make the model compute in f32, except for its matmuls, whose type is `products`.

    `substitutes` replace the weights of the modules that they name, and of any that are tied to those.
    """
    modules = dict(model.named_modules())
    swapped = {
        id(modules[name].weight): rows
        for name, rows in (substitutes or {}).items()
        if hasattr(modules.get(name), "weight")
    }
    for module in modules.values():
        rows = swapped.get(id(getattr(module, "weight", None)))
        if (matrix := matrix_of(module)) is not None:
            module.forward = partial(_linear, rows or _rows_of(matrix), matrix.shape, products, module.bias)
        elif isinstance(module, Mxfp4Linear):
            module.forward = partial(_linear, rows or module.rows, module.weight.shape, products, module.bias)
        elif isinstance(module, ShardedTable):
            module.forward = partial(_look_up, rows or torch_rows(module.matrix.rows))
        elif type(module) is torch.nn.Embedding:
            module.forward = partial(_look_up, rows or _rows_of(module.weight))
        else:
            for parameter in module.parameters(recurse=False):
                is_swapped = rows and parameter is module.weight
                parameter.data = rows(slice(None)) if rows and is_swapped else parameter.data.float()


def show_weights_as_f32(model: torch.nn.Module) -> None:
    """After `run_in_f32`, for code that casts to a layer's `weight.dtype`. The values then read as NaN."""
    for module in model.modules():
        if matrix_of(module) is not None or type(module) is torch.nn.Embedding:
            module.weight.data = torch.tensor(torch.nan).expand(module.weight.shape)


def torch_rows(read: Callable[[Any], Floats]) -> Rows:
    """Wrap a reader of rows that takes and gives NumPy arrays."""
    return lambda which: torch.from_numpy(read(which if isinstance(which, slice) else which.numpy()))


def _rows_of(matrix: torch.Tensor) -> Rows:
    quantized = quantized_matrix(matrix)
    return torch_rows(quantized.rows) if quantized else matrix.detach().__getitem__


def _look_up(rows: Rows, ids: torch.Tensor) -> torch.Tensor:
    return rows(ids.flatten()).float().unflatten(0, ids.shape)


def _linear(
    rows: Rows, shape: torch.Size, products: torch.dtype, bias: torch.Tensor | None, x: torch.Tensor
) -> torch.Tensor:
    product = _Product.apply(x.to(products), rows, shape)
    return product if bias is None else product + bias.float()


def _slabs(shape: torch.Size) -> Iterator[slice]:
    step = max(1, _SLAB_VALUES // shape[1])
    return (slice(start, start + step) for start in range(0, shape[0], step))


class _Product(torch.autograd.Function):  # type: ignore[misc]
    """A matmul that upcasts again for the backward pass, where autograd's would keep every f32 matrix."""

    @staticmethod
    def forward(context: Any, x: torch.Tensor, rows: Rows, shape: torch.Size) -> torch.Tensor:
        context.rows, context.shape, context.dtype = rows, shape, x.dtype
        result = x.new_empty(*x.shape[:-1], shape[0], dtype=torch.float32)
        for slab in _slabs(shape):
            result[..., slab] = x @ rows(slab).to(x.dtype).T
        return result

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        parts = (
            gradient[..., slab].to(context.dtype) @ context.rows(slab).to(context.dtype)
            for slab in _slabs(context.shape)
        )
        return sum(part.float() for part in parts), None, None
