"""A plain checkpoint under vLLM: vLLM's model class, compiled by the torch.compile backend."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from vllm.config import set_current_vllm_config
from vllm.distributed import ensure_model_parallel_initialized, init_distributed_environment
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.rotary_embedding import RotaryEmbedding
from vllm.model_executor.model_loader import get_model
from vllm.v1.attention.backend import AttentionBackend

from pagecast.integrations.torch.backend import FREEZE, OPTIONS
from pagecast.integrations.torch.internals import assume
from pagecast.integrations.torch.paging import Paging, attention, copy_function
from pagecast.manifests.errors import OptionError, PagecastError
from pagecast.runtime.core.batch import Chunk, Floats, StepBatch
from pagecast.runtime.core.sampler import Sample, SamplingRow, sample
from pagecast.runtime.engine.executor import LocalExecutor
from pagecast.runtime.options import EngineOptions


class TracedAttentionBackend(AttentionBackend):  # type: ignore[misc]
    """A stand-in for vLLM's attention backend. It only checks that paging can represent each layer."""

    @staticmethod
    def get_name() -> str:
        return "CUSTOM"

    @staticmethod
    def get_impl_cls() -> type:
        return _AttentionImpl


class _AttentionImpl:
    supports_quant_query_input = False

    def __init__(
        self, _: int, __: int, scale: float, ___: int, alibi: Any, *rest: Any, sinks: Any = None, **____: Any
    ) -> None:
        _, _, soft_cap, kind, shared_with = rest
        for name, is_used in {
            "ALiBi": alibi is not None,
            "soft-capped attention": soft_cap,
            "attention sinks": sinks is not None,
            f"{kind} attention": kind != "decoder",
            "a KV cache shared between layers": shared_with,
        }.items():
            if is_used:
                raise _cannot_lower(name)
        self.scale = scale

    def process_weights_after_loading(self, *_: Any) -> None:
        """Do nothing: attention has no weights."""


def compile_checkpoint(config: Any, options: EngineOptions, rendezvous: str) -> LocalExecutor:
    """Load and compile vLLM's model. `rendezvous` is torch.distributed's init method."""
    if (options.stages or 1) > 1 or options.stage_layers or options.executor or options.kernels == "native":
        raise OptionError("Stages and the native kernels need an artifact. Run `pagecast convert` first.")
    with set_current_vllm_config(config):
        init_distributed_environment(1, 0, rendezvous, 0, "gloo")
        ensure_model_parallel_initialized(1, 1)
        model = get_model(vllm_config=config)
    return LocalExecutor([CompiledModel(model, config, options)])


class CompiledModel:
    """A `Backend` made of one of vLLM's model classes, traced by torch.compile."""

    kernels, seconds_inferring = "stock", 0.0
    hidden_states: Floats = np.empty((0, 0), np.float32)
    cache_arrays = ()

    def __init__(self, model: torch.nn.Module, config: Any, options: EngineOptions) -> None:
        self._model = model
        layers = 0
        for module in model.modules():  # patched, so that they trace to ops that OpenVINO pages and fuses
            if type(module) is Attention:
                module.forward = partial(_attend, module)
                layers += 1
            elif isinstance(module, Attention):
                raise _cannot_lower(type(module).__name__)
            elif _is_plain_rope(module):
                module.forward = partial(_rotate, module)
        self.paging = Paging(layers, config.model_config.get_vocab_size(), config.model_config.max_model_len)
        chosen = {name: getattr(options, name) for name in OPTIONS} | {FREEZE: True}  # they never change
        forward = copy_function(_logits)
        self._compiled = torch.compile(forward, backend="pagecast", options=chosen, fullgraph=True)
        warm_up = Chunk([0, 0, 0], 0, [0], logits=2)  # vLLM never uses block 0
        self.forward(StepBatch.from_chunks([warm_up], 16))
        assert self.paging.cache_config
        self.cache_config = self.paging.cache_config

    def forward(self, batch: StepBatch, hidden: Floats | None = None) -> Floats:
        rows = batch.logit_rows if len(batch.logit_rows) else np.zeros(1, np.int64)
        flat = [torch.tensor(values) for values in (batch.token_ids, batch.position_ids, rows)]
        with self.paging.step(lambda _: batch, *flat):
            logits: Floats = self._compiled(self._model, *flat).numpy()
        return logits[: len(batch.logit_rows)]

    def sample(
        self, batch: StepBatch, rows: Sequence[SamplingRow], hidden: Floats | None = None
    ) -> list[Sample]:
        return sample(self.forward(batch), rows, self.cache_config.vocab_size)

    def close(self) -> None:
        """Nothing to free: vLLM owns the model, and ends its process with it."""


def _cannot_lower(feature: str) -> PagecastError:
    return PagecastError(f"The model has {feature}, which the pagecast backend does not lower.")


def _logits(model: Any, ids: torch.Tensor, positions: torch.Tensor, rows: torch.Tensor) -> torch.Tensor:
    assume(ids.shape[0] == positions.shape[0])
    return model.compute_logits(model(ids, positions, None).index_select(0, rows)).float()


def _by_head(x: torch.Tensor, size: int) -> torch.Tensor:
    return x.flatten(1).unflatten(1, (-1, 1, size))


def _attend(layer: Any, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor) -> torch.Tensor:
    heads = (_by_head(x, layer.head_size) for x in (query, key, value))
    return attention(*heads, layer.impl.scale, layer.sliding_window or 0).flatten(1)


def _is_plain_rope(module: Any) -> bool:
    if not isinstance(module, RotaryEmbedding):
        return False
    is_table = type(module).forward_native is RotaryEmbedding.forward_native
    return is_table and module.is_neox_style and module.rotary_dim == module.head_size


def _rotate(rope: Any, positions: torch.Tensor, *parts: torch.Tensor) -> tuple[torch.Tensor, ...]:
    """RoPE in the form that OpenVINO fuses. vLLM's rotates each half of a head separately."""
    halves = rope.cos_sin_cache.index_select(0, positions)[:, None, None].chunk(2, -1)
    cos, sin = (torch.cat((half, half), -1) for half in halves)

    def rotated(x: torch.Tensor) -> torch.Tensor:
        heads, half = _by_head(x, rope.head_size), rope.head_size // 2
        swapped = torch.cat((-heads[..., half:], heads[..., :half]), -1)
        return (heads * cos + swapped * sin).reshape(x.shape)

    return tuple(map(rotated, parts))
