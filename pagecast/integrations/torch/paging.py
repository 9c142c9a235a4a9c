"""The attention op that the backend lowers, and the paged cache that its graphs share."""

import contextlib
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any

import torch

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.core.batch import Limits, StepBatch
from pagecast.runtime.execution.kv_cache import KVCache


@torch.library.custom_op("pagecast::attention", mutates_args=())  # type: ignore[untyped-decorator]
def attention(
    query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float, window: int
) -> torch.Tensor:
    """Over [tokens, heads, 1, size]. Which sequence a token belongs to is in the current `Paging.step`."""
    raise PagecastError(
        "This model's attention is paged, and runs only compiled. "
        'Call torch.compile(model, backend="pagecast") first.'
    )


@attention.register_fake  # type: ignore[untyped-decorator]
def _(query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float, window: int) -> torch.Tensor:
    return query.new_empty(query.shape)


@dataclass
class Paging:
    """One model's cache. It is not a graph's own, or a recompilation would empty it in mid-sequence."""

    layers: int
    vocab_size: int
    context_length: int
    cache: KVCache | None = None
    limits: Limits | None = None
    """Known once a graph has been compiled."""
    programs: dict[object, Any] = field(default_factory=dict)
    plan: Callable[[Limits], StepBatch] | None = None

    @contextlib.contextmanager
    def step(self, plan: Callable[[Limits], StepBatch], *dynamic: torch.Tensor) -> Iterator[None]:
        """A graph that runs inside gets its batch from `plan`. Each of `dynamic` varies in length."""
        for tensor in dynamic:
            torch._dynamo.decorators.mark_unbacked(tensor, 0)  # or a length of one would be compiled apart
        self.plan, token = plan, current_paging.set(self)
        try:
            with (
                torch.no_grad(),
                torch._dynamo.config.patch(specialize_float=True, automatic_dynamic_shapes=False),
            ):
                yield
        finally:
            self.plan = None
            current_paging.reset(token)


current_paging: ContextVar[Paging | None] = ContextVar("paging", default=None)


def own_copy(function: Any) -> Any:
    """Dynamo keeps a few graphs for each code object, and a model must not use up another's."""
    return FunctionType(function.__code__.replace(), function.__globals__, closure=function.__closure__)
