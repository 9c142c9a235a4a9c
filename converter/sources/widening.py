"""Running a model in f32 while its matrices stay as they are stored, widened a slab at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
from transformers.pytorch_utils import Conv1D

from pagecast.converter.sources.tensors import frozen

Rows = Callable[[slice | torch.Tensor], torch.Tensor]
"""Reads some rows of a matrix whose rows are its outputs, in f32."""

_SLAB_VALUES = 1 << 22
_INNER = "table"


class _Delegating(torch.nn.Embedding):  # type: ignore[misc]
    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return getattr(self, _INNER)(ids)


def expose_embeddings(model: torch.nn.Module) -> None:
    """Move the table of each subclass of Embedding into a plain one, which the tracer does not copy."""
    for module in list(model.modules()):
        if isinstance(module, torch.nn.Embedding) and type(module) is not torch.nn.Embedding:
            inner = torch.nn.Embedding(*module.weight.shape, device="meta")
            inner.weight = module.weight
            module.add_module(_INNER, inner)
            module.weight = frozen(torch.tensor(torch.nan).expand(inner.weight.shape))
            module.__class__ = type(type(module).__name__, (type(module), _Delegating), {})


def matrix_of(module: torch.nn.Module) -> torch.Tensor | None:
    """The weight of a linear module, with a row for each output."""
    if type(module) not in (torch.nn.Linear, Conv1D):
        return None
    return module.weight.T if type(module) is Conv1D else module.weight


def run_in_f32(model: torch.nn.Module, substitutes: dict[str, Rows] | None = None) -> None:
    """`substitutes` stand in for the weights of the named modules, and of any that share them."""
    modules = dict(model.named_modules())
    swapped = {
        id(modules[name].weight): rows
        for name, rows in (substitutes or {}).items()
        if hasattr(modules.get(name), "weight")
    }
    for module in modules.values():
        rows = swapped.get(id(getattr(module, "weight", None)))
        if (matrix := matrix_of(module)) is not None:
            module.forward = partial(_linear, rows or partial(_stored, matrix), matrix.shape, module.bias)
        elif type(module) is torch.nn.Embedding:
            module.forward = partial(_look_up, rows or partial(_stored, module.weight))
        else:
            for parameter in module.parameters(recurse=False):
                is_swapped = rows and parameter is module.weight
                parameter.data = rows(slice(None)) if rows and is_swapped else parameter.data.float()


def _stored(matrix: torch.Tensor, which: slice | torch.Tensor) -> torch.Tensor:
    return matrix[which].float()


def _look_up(rows: Rows, ids: torch.Tensor) -> torch.Tensor:
    return rows(ids.flatten()).unflatten(0, ids.shape)


def _linear(rows: Rows, shape: torch.Size, bias: torch.Tensor | None, x: torch.Tensor) -> torch.Tensor:
    product = _Product.apply(x, rows, shape)
    return product if bias is None else product + bias.float()


def _slabs(shape: torch.Size) -> Iterator[slice]:
    step = max(1, _SLAB_VALUES // shape[1])
    return (slice(start, start + step) for start in range(0, shape[0], step))


class _Product(torch.autograd.Function):  # type: ignore[misc]
    """Autograd's own matmul would keep every widened matrix until the backward pass."""

    @staticmethod
    def forward(context: Any, x: torch.Tensor, rows: Rows, shape: torch.Size) -> torch.Tensor:
        context.rows, context.shape = rows, shape
        result = x.new_empty(*x.shape[:-1], shape[0])
        for slab in _slabs(shape):
            torch.mm(x.reshape(-1, shape[1]), rows(slab).T, out=result.view(-1, shape[0])[:, slab])
        return result

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        return sum(gradient[..., slab] @ context.rows(slab) for slab in _slabs(context.shape)), None, None
