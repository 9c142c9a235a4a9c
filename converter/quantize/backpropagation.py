"""Backpropagation through a model one layer at a time, for all the text at once.

Each layer's inputs wait on disk, and the layer is run again when the gradients reach it. So its statistics
are complete before the next layer starts, and memory depends on the model's width and not on its depth.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch

Forward = Callable[..., Any]
_MAX_TIMES_MEDIAN = 1000


@dataclass(frozen=True)
class _Call:
    forward: Forward
    hidden: Path
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


class LayerwiseBackward:
    """The Fisher matrix's gradients: those of the log-likelihood of tokens that the model draws itself.

    Call `through_head` for each sequence, `through_layer` from the last layer to the first, and then
    `through_embeddings`. Each runs the hooks of the modules that it passes.
    """

    def __init__(self, model: Any, scratch: Path) -> None:
        self._model, self._scratch = model, scratch
        self.layers = next(module for module in model.modules() if isinstance(module, torch.nn.ModuleList))
        self.gradients: list[torch.Tensor] = []
        """For each sequence, at the output of the next layer to run backwards."""
        self._calls: list[list[_Call]] = [[] for _ in self.layers]
        self._embedded: list[torch.Tensor] = []
        self._last = torch.empty(0)
        self._generator = torch.Generator().manual_seed(0)
        for index, layer in enumerate(self.layers):
            layer.forward = partial(self._record, index, layer.forward)
        for module in model.modules():
            if type(module) is torch.nn.Embedding:
                module.register_forward_hook(lambda _, __, rows: rows.requires_grad_().clone(), prepend=True)

    def through_head(self, tokens: list[int]) -> None:
        with torch.enable_grad():
            logits = self._model(torch.tensor([tokens]), use_cache=False).logits[0]
        gradient = logits.detach().softmax(-1)
        for row in gradient:
            cumulative = row.cumsum(0)
            drawn = torch.rand((), generator=self._generator) * cumulative[-1]
            row[torch.searchsorted(cumulative[:-1], drawn)] -= 1
        logits.backward(gradient)
        self.gradients.append(self._last.grad)

    def through_layer(self, index: int) -> Iterator[int]:
        """Yields each sequence's number, once it is through."""
        for sequence, call in enumerate(self._calls[index]):
            hidden = torch.load(call.hidden).float().requires_grad_()
            with torch.enable_grad():
                _hidden_of(call.forward(hidden, *call.args, **call.kwargs)).backward(self.gradients[sequence])
            self.gradients[sequence] = _clipped(hidden.grad)
            call.hidden.unlink()
            yield sequence
        self._calls[index].clear()

    def through_embeddings(self) -> Iterator[int]:
        """Yields each sequence's number, once it is through."""
        for sequence, (embedded, gradient) in enumerate(zip(self._embedded, self.gradients, strict=True)):
            if embedded.requires_grad:
                embedded.backward(gradient)
            yield sequence

    def _record(self, index: int, forward: Forward, hidden: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
        if not index:
            self._embedded.append(hidden)
        # Gemma 4 also hands each layer an embedding, whose graph the first layer to run backwards would free.
        args = tuple(map(_detached, args))
        kwargs = {name: _detached(value) for name, value in kwargs.items()}
        path = self._scratch / f"hidden-{index}-{len(self._calls[index])}.pt"
        torch.save(hidden.detach().bfloat16(), path)
        self._calls[index].append(_Call(forward, path, args, kwargs))
        with torch.no_grad():
            output = forward(hidden.detach(), *args, **kwargs)
        if index == len(self.layers) - 1:
            self._last = _hidden_of(output).requires_grad_()
        return output


def _clipped(gradient: torch.Tensor) -> torch.Tensor:
    """A token whose state is zero, as padding's can be, gains so much in each norm that it would overflow."""
    lengths = gradient.norm(dim=-1, keepdim=True)
    limit = _MAX_TIMES_MEDIAN * lengths.median()
    return torch.where(lengths > limit, gradient * (limit / lengths), gradient)


def _hidden_of(output: Any) -> torch.Tensor:
    return output if isinstance(output, torch.Tensor) else output[0]


def _detached(argument: Any) -> Any:
    return argument.detach() if isinstance(argument, torch.Tensor) else argument
