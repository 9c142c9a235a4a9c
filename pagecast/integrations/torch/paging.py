"""The attention op that the backend lowers, and the paged cache that its graphs share."""

import contextlib
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any

import torch

from pagecast.integrations.torch.internals import mark_unbacked, static_shapes
from pagecast.manifests.errors import PagecastError
from pagecast.runtime.backends.openvino.kv_cache import KVCache
from pagecast.runtime.core.batch import CacheConfig, StepBatch


@torch.library.custom_op("pagecast::attention", mutates_args=())  # type: ignore[untyped-decorator]
def attention(
    query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float, window: int
) -> torch.Tensor:
    """Causal attention over [tokens, heads, 1, size]. The current `Paging.step` gives the sequences."""
    raise PagecastError(
        "This model's attention is paged, and runs only compiled. "
        'Call torch.compile(model, backend="pagecast") first.'
    )


@attention.register_fake  # type: ignore[untyped-decorator]
def _(query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float, window: int) -> torch.Tensor:
    return query.new_empty(query.shape)


@dataclass
class Paging:
    """The KV cache that all of a model's graphs share, so that a recompilation does not empty it."""

    layers: int
    vocab_size: int
    context_length: int
    cache: KVCache | None = None
    cache_config: CacheConfig | None = None
    """This and the cache are set when the first graph is compiled."""
    programs: dict[object, Any] = field(default_factory=dict)
    make_batch: Callable[[CacheConfig], StepBatch] | None = None

    @contextlib.contextmanager
    def step(self, make_batch: Callable[[CacheConfig], StepBatch], *dynamic: torch.Tensor) -> Iterator[None]:
        """A context in which graphs get their batch from `make_batch`. `dynamic` inputs vary in length."""
        for tensor in dynamic:
            mark_unbacked(tensor, 0)
        self.make_batch = make_batch
        token = current_paging.set(self)
        try:
            with torch.no_grad(), static_shapes():
                yield
        finally:
            self.make_batch = None
            current_paging.reset(token)


current_paging: ContextVar[Paging | None] = ContextVar("paging", default=None)


def copy_function(function: Any) -> Any:
    """Dynamo keeps only a few graphs for each code object, so each model compiles a copy of the function."""
    return FunctionType(function.__code__.replace(), function.__globals__, closure=function.__closure__)
