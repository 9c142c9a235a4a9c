"""torch.compile(model, backend="pagecast", options={...})"""

import logging
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import torch

from pagecast.integrations.torch.internals import aten_backend, is_weight, version
from pagecast.integrations.torch.lowering import LoweredGraph
from pagecast.integrations.torch.paging import Paging, current_paging
from pagecast.manifests.errors import OptionError, PagecastError, first_line
from pagecast.runtime.backends.graph.nodes import GraphError
from pagecast.runtime.backends.memory import block_bytes, count_blocks, spare_cache_budget
from pagecast.runtime.backends.openvino.compiling import compile_graph
from pagecast.runtime.backends.openvino.kv_cache import KVCache
from pagecast.runtime.backends.openvino.request import PagedRequest
from pagecast.runtime.backends.policy import choose_policy
from pagecast.runtime.core.batch import Limits
from pagecast.runtime.host.hardware import this_cpu
from pagecast.runtime.options import EngineOptions

logger = logging.getLogger(__name__)

OPTIONS = ("device", "threads", "kv_cache_gib", "kv_precision", "precision")


def compile_fx(
    module: torch.fx.GraphModule, examples: Sequence[Any], options: Mapping[str, object] | None = None
) -> Callable[..., Any]:
    """The entry point, which Dynamo calls with each graph that it captures."""
    if unknown := sorted(set(options or ()) - set(OPTIONS)):
        raise OptionError(f"The backend has no option {unknown[0]!r}. Choose from: {', '.join(OPTIONS)}.")
    resolved = EngineOptions.resolve({**(options or {}), "kernels": "stock"})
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
        return _LazyGraph(aten, weights if len(inputs) == len(examples) else [], resolved)

    compiled: Callable[..., Any] = aten_backend(from_aten)(module, examples)
    return compiled


class _LazyGraph:
    """A graph that compiles when called, with its weight inputs as constants, and again if they change."""

    _boxed_call = True  # AOTAutograd then passes the arguments as one list

    def __init__(self, module: torch.fx.GraphModule, weights: list[int], options: EngineOptions) -> None:
        try:
            self._lowered = LoweredGraph(module)
        except GraphError as error:
            raise PagecastError(f"The graph cannot be lowered: {error}. Use another backend.") from None
        self._weights, self._options, self._programs = weights, options, dict[object, Any]()

    def __call__(self, arguments: list[Any]) -> list[torch.Tensor]:
        paging = current_paging.get() if self._lowered.layers else None
        if self._lowered.layers and (paging is None or paging.layers != len(self._lowered.layers)):
            raise PagecastError(
                f"A graph holds {len(self._lowered.layers)} attention layers, which are not all of one paged "
                "model's. The model must compile without graph breaks; TORCH_LOGS=graph_breaks shows them."
            )
        programs = paging.programs if paging else self._programs
        state = [version(arguments[index]) for index in self._weights]
        if self not in programs or programs[self][0] != state:
            weights = {index: arguments[index] for index in self._weights}
            programs[self] = state, Program(self._lowered, weights, self._options, paging)
        results: list[torch.Tensor] = programs[self][1].run(arguments, paging)
        return results


class Program:
    """A compiled graph, with the model's cache bound to it."""

    def __init__(
        self, lowered: LoweredGraph, weights: dict[int, Any], options: EngineOptions, paging: Paging | None
    ) -> None:
        self._weights = [weight.detach() for weight in weights.values()]  # the constants point into them
        self._output_types, policy = lowered.output_types, choose_policy(options, None, this_cpu())
        try:
            self.compiled = compile_graph(lowered.model(weights), policy, options.threads)
        except PagecastError:
            raise
        except Exception as error:  # the front end's errors share no base
            missing = [line.strip("- ") for line in str(error).splitlines() if "No conversion rule" in line]
            reason = next(iter(missing), first_line(error))
            raise PagecastError(f"OpenVINO cannot lower the graph: {reason}. Use another backend.") from None
        names = (name for port in self.compiled.inputs for name in port.get_names())
        self._inputs = {name: int(name[6:]) for name in names if name.startswith("input.")}
        if paging is None:
            self._plain = self.compiled.create_infer_request()
            return
        if paging.cache is None or paging.limits is None:
            layers = dict(enumerate(layer.kv for layer in lowered.layers))
            size = block_bytes(layers.values(), policy)
            blocks = count_blocks(spare_cache_budget(options), size, policy)
            limits = Limits(
                paging.vocab_size, paging.context_length, policy.block_size, blocks, block_bytes=size
            )
            paging.cache, paging.limits = KVCache(self.compiled, layers, policy, limits), limits
        self._paged = PagedRequest(self.compiled, paging.cache, paging.limits, policy)
        logger.info("Compiled %d layers with PagedAttention.", len(lowered.layers))

    def run(self, arguments: list[Any], paging: Paging | None) -> list[torch.Tensor]:
        inputs = {name: _as_array(arguments[index]) for name, index in self._inputs.items()}
        if paging is None:
            (request := self._plain).infer(inputs, share_outputs=True)
        else:
            assert paging.make_batch
            self._paged.run(paging.make_batch(self._paged.limits), inputs)
            request = self._paged.request
        outputs = zip(request.output_tensors, self._output_types, strict=True)
        return [torch.from_numpy(tensor.data.copy()).to(dtype) for tensor, dtype in outputs]


def _as_array(argument: Any) -> Any:
    if not isinstance(argument, torch.Tensor):
        return np.array(argument, np.int64)
    is_half = argument.dtype in (torch.float16, torch.bfloat16)
    return (argument.float() if is_half else argument).detach().numpy()
