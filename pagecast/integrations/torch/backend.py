"""torch.compile(model, backend="pagecast", options={...})"""

import logging
import threading
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import torch

from pagecast.host.hardware import this_cpu
from pagecast.integrations.torch.internals import aten_backend, is_weight, version
from pagecast.integrations.torch.lowering import LoweredGraph
from pagecast.integrations.torch.paging import Paging, current_paging
from pagecast.integrations.torch.weights import HALF_TYPES, FrozenWeights, SharedWeights
from pagecast.manifests.errors import OptionError, PagecastError, first_line
from pagecast.runtime.backends.memory import block_bytes, count_blocks, spare_cache_budget
from pagecast.runtime.backends.openvino.compiling import compile_graph
from pagecast.runtime.backends.openvino.kv_cache import KVCache
from pagecast.runtime.backends.openvino.request import PagedRequest
from pagecast.runtime.backends.policy import NO_STOCK_ATTENTION, choose_policy
from pagecast.runtime.core.batch import CacheConfig
from pagecast.runtime.graph.nodes import GraphError
from pagecast.runtime.options import EngineOptions

logger = logging.getLogger(__name__)

OPTIONS = ("device", "threads", "kv_cache_gib", "kv_precision", "precision")
FREEZE = "freeze_weights"


def compile_fx(
    module: torch.fx.GraphModule, examples: Sequence[Any], options: Mapping[str, object] | None = None
) -> Callable[..., Any]:
    """The entry point, which Dynamo calls with each graph that it captures."""
    engine_options = dict(options or {})
    freeze = engine_options.pop(FREEZE, False)
    if not isinstance(freeze, bool):
        raise OptionError(f"{FREEZE} must be True or False, not {freeze!r:.40}.")
    if unknown := sorted(set(engine_options) - set(OPTIONS)):
        known = ", ".join((*OPTIONS, FREEZE))
        raise OptionError(f"The backend has no option {unknown[0]!r}. Choose from: {known}.")
    resolved = EngineOptions.resolve({**engine_options, "kernels": "stock"})
    if torch.is_grad_enabled() and any(getattr(example, "requires_grad", False) for example in examples):
        raise PagecastError("The pagecast backend computes no gradients. Call the model in torch.no_grad().")
    if any("scaled_dot_product_attention" in str(node.target) for node in module.graph.nodes):
        warnings.warn(
            "This model's attention is compiled as it is, not paged. "
            "For a transformers model, call pagecast.integrations.use_paged_attention(model) first.",
            stacklevel=1,
        )
    weights = [index for index, example in enumerate(examples) if is_weight(example)]

    def from_aten(aten: torch.fx.GraphModule, inputs: Sequence[Any]) -> "_LazyGraph":
        return _LazyGraph(aten, weights if len(inputs) == len(examples) else [], resolved, freeze)

    compiled: Callable[..., Any] = aten_backend(from_aten)(module, examples)
    return compiled


class _LazyGraph:
    """A graph that compiles when first called and, if its weights are frozen, again when given others."""

    _boxed_call = True  # AOTAutograd then passes the arguments as one list

    def __init__(
        self, module: torch.fx.GraphModule, weights: list[int], options: EngineOptions, freeze: bool
    ) -> None:
        try:
            self._lowered = LoweredGraph(module)
        except GraphError as error:
            raise PagecastError(f"The graph cannot be lowered: {error}. Use another backend.") from None
        self._weights, self._options, self._freeze = weights, options, freeze
        self._programs: dict[object, Any] = {}
        self._lock = threading.Lock()

    def __call__(self, arguments: list[Any]) -> list[torch.Tensor]:
        paging = current_paging.get() if self._lowered.layers else None
        if self._lowered.layers and (paging is None or paging.layers != len(self._lowered.layers)):
            raise PagecastError(
                f"A graph holds {len(self._lowered.layers)} attention layers, which are not all of one paged "
                "model's. The model must compile without graph breaks; TORCH_LOGS=graph_breaks shows them."
            )
        programs = paging.programs if paging else self._programs
        with self._lock:  # or two threads could get each other's results
            versions = [version(arguments[index]) for index in self._weights] if self._freeze else []
            if self not in programs or programs[self][0] != versions:
                kind = FrozenWeights if self._freeze else SharedWeights
                weights = kind({index: arguments[index] for index in self._weights})
                programs[self] = versions, Program(self._lowered, weights, self._options, paging)
            results: list[torch.Tensor] = programs[self][1].run(arguments, paging)
        return results


class Program:
    """A compiled graph, with the model's cache bound to it."""

    def __init__(
        self,
        lowered: LoweredGraph,
        weights: SharedWeights | FrozenWeights,
        options: EngineOptions,
        paging: Paging | None,
    ) -> None:
        self._weights = weights
        self._output_types = lowered.output_types
        policy = choose_policy(options, None, this_cpu())
        if lowered.layers and policy.on_cpu and not this_cpu().has_stock_attention:
            raise OptionError(f"{NO_STOCK_ATTENTION}. Leave out use_paged_attention, or convert the model.")
        try:
            self.graph = compile_graph(lowered.model(weights.nodes), policy, options.threads)
        except PagecastError:
            raise
        except Exception as error:  # the front end's errors share no base
            missing = [line.strip("- ") for line in str(error).splitlines() if "No conversion rule" in line]
            reason = next(iter(missing), first_line(error))
            raise PagecastError(f"OpenVINO cannot lower the graph: {reason}. Use another backend.") from None
        self._inputs = {name: i for name, i in lowered.inputs.items() if name in self.graph.input_names}
        if paging is None:
            return
        if paging.cache is None or paging.cache_config is None:
            layers = dict(enumerate(layer.kv for layer in lowered.layers))
            size = block_bytes(layers.values(), policy)
            blocks = count_blocks(spare_cache_budget(options), size, policy)
            paging.cache_config = CacheConfig(
                paging.vocab_size, paging.context_length, policy.block_size, blocks, block_bytes=size
            )
            paging.cache = KVCache(self.graph.compiled, layers, policy, paging.cache_config)
        self._paged = PagedRequest(self.graph, paging.cache, paging.cache_config)
        logger.info("Compiled %d layers with PagedAttention.", len(lowered.layers))

    def run(self, arguments: list[Any], paging: Paging | None) -> list[torch.Tensor]:
        inputs = {name: _as_array(arguments[index]) for name, index in self._inputs.items()}
        weights = self._weights.tensors(arguments)
        if paging is None:
            outputs = self.graph.run(inputs, weights)
        else:
            assert paging.make_batch
            outputs = self._paged.run(paging.make_batch(self._paged.cache_config), inputs, weights)
        typed = zip(outputs, self._output_types, strict=True)
        return [torch.from_numpy(output.copy()).to(dtype) for output, dtype in typed]


def _as_array(argument: Any) -> Any:
    if not isinstance(argument, torch.Tensor):
        return np.array(argument, np.int64)
    return (argument.float() if argument.dtype in HALF_TYPES else argument).detach().numpy()
