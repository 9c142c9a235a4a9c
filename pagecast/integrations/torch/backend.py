"""torch.compile(model, backend="pagecast", options={...})"""

import logging
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch._decomp import get_decompositions
from torch._dynamo.backends.common import aot_autograd
from torch._dynamo.utils import get_static_address_type

from pagecast.integrations.torch.lowering import Lowered
from pagecast.integrations.torch.paging import Paging, current_paging
from pagecast.manifests.errors import OptionError, PagecastError, first_line
from pagecast.manifests.schema import LayerKV
from pagecast.runtime.core.batch import Limits
from pagecast.runtime.execution.compiling import compile_graph
from pagecast.runtime.execution.kv_cache import KVCache
from pagecast.runtime.execution.request import PagedRequest
from pagecast.runtime.graph.nodes import GraphError
from pagecast.runtime.host import this_cpu
from pagecast.runtime.memory import spare_cache_budget
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.policy import choose_policy

logger = logging.getLogger(__name__)

OPTIONS = ("device", "threads", "kv_cache_gib", "kv_precision", "precision")
_ATEN = torch.ops.aten
_DECOMPOSED = get_decompositions([_ATEN.split_with_sizes, _ATEN.split.Tensor, _ATEN._fused_rms_norm])


def compile_fx(
    module: torch.fx.GraphModule, examples: Sequence[Any], options: Mapping[str, object] | None = None
) -> Callable[..., Any]:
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
    weights = [
        index
        for index, example in enumerate(examples)
        if isinstance(example, torch.nn.Parameter) or get_static_address_type(example)
    ]

    def from_aten(aten: torch.fx.GraphModule, inputs: Sequence[Any]) -> "_Graph":
        return _Graph(aten, weights if len(inputs) == len(examples) else [], resolved)

    compiled: Callable[..., Any] = aot_autograd(fw_compiler=from_aten, decompositions=_DECOMPOSED)(
        module, examples
    )
    return compiled


class _Graph:
    """Dynamo passes the weights as inputs. They become constants, for as long as they stay the same."""

    _boxed_call = True

    def __init__(self, module: torch.fx.GraphModule, weights: list[int], options: EngineOptions) -> None:
        try:
            self._lowered = Lowered(module)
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
        state = [
            (w.data_ptr(), w.is_inference() or w._version) for w in map(arguments.__getitem__, self._weights)
        ]
        if self not in programs or programs[self][0] != state:
            weights = {index: arguments[index] for index in self._weights}
            programs[self] = state, Program(self._lowered, weights, self._options, paging)
        results: list[torch.Tensor] = programs[self][1].run(arguments, paging)
        return results


class Program:
    """A compiled graph, with the model's cache bound to it."""

    def __init__(
        self,
        lowered: Lowered,
        weights: dict[int, torch.Tensor],
        options: EngineOptions,
        paging: Paging | None,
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
        if paging.cache is None:
            layers = {
                index: LayerKV(
                    kv_heads=layer.heads.keys,
                    key_head_size=layer.heads.size,
                    value_head_size=layer.heads.size,
                    window=layer.window,
                )
                for index, layer in enumerate(lowered.layers)
            }
            paging.cache = KVCache(self.compiled, layers, policy, spare_cache_budget(options))
        paging.limits = Limits(
            paging.vocab_size, paging.context_length, policy.block_size, paging.cache.num_blocks
        )
        self._paged = PagedRequest(self.compiled, paging.cache, paging.limits, policy)
        logger.info("Compiled %d layers with PagedAttention.", len(lowered.layers))

    def run(self, arguments: list[Any], paging: Paging | None) -> list[torch.Tensor]:
        inputs = {name: _as_array(arguments[index]) for name, index in self._inputs.items()}
        if paging is None:
            (request := self._plain).infer(inputs, share_outputs=True)
        else:
            assert paging.plan
            self._paged.run(paging.plan(self._paged.limits), inputs)
            request = self._paged.request
        outputs = zip(request.output_tensors, self._output_types, strict=True)
        return [torch.from_numpy(tensor.data.copy()).to(dtype) for tensor, dtype in outputs]


def _as_array(argument: Any) -> Any:
    if not isinstance(argument, torch.Tensor):
        return np.array(argument, np.int64)
    is_half = argument.dtype in (torch.float16, torch.bfloat16)
    return (argument.float() if is_half else argument).detach().numpy()
