"""Replacing a graph's matmuls, its attention and what lies between them with native ops.

The plugin spends tens of microseconds on each op that it does not know, so all that no stock op separates
becomes one op, a chain. For most architectures that is the whole model.
"""

from collections.abc import Sequence

import openvino as ov
import openvino.opset13 as ops

from pagecast.runtime.backends.cache_memory import CacheArray
from pagecast.runtime.backends.native.abi import CChain, CTeamStats
from pagecast.runtime.backends.native.chains import Chain
from pagecast.runtime.backends.native.fusion import MatmulFinder
from pagecast.runtime.backends.native.kv_cache import NativeKVCache
from pagecast.runtime.backends.native.library import Library
from pagecast.runtime.backends.native.operations import PlainOperation
from pagecast.runtime.backends.native.packing import PackedWeights, Packing
from pagecast.runtime.backends.native.plan import Plan
from pagecast.runtime.backends.native.sampler import NativeSampler
from pagecast.runtime.backends.passes.low_rank import AdaptedGraph
from pagecast.runtime.core.batch import StepBatch
from pagecast.runtime.graph.nodes import Key, drop_unread_inputs, key
from pagecast.runtime.graph.patterns import row_shape
from pagecast.runtime.graph.weights.matrices import Weight

_IN_MEMORY = Packing()


class Lowering:
    """Rewrites in place: the matmuls by `weights` and `routers`, the paged ops of a `cache`, and sampling.

    It owns what the ops point to, so it must outlive the compiled model.
    """

    def __init__(
        self,
        model: ov.Model,
        weights: list[Weight],
        library: Library,
        cache: NativeKVCache | None = None,
        adapted: AdaptedGraph | None = None,
        *,
        routers: Sequence[Weight] = (),
        sampler: NativeSampler | None = None,
        packing: Packing = _IN_MEMORY,
    ) -> None:
        self.cache, self.stats = cache, CTeamStats()
        adapted = adapted or AdaptedGraph(model, ())
        given = (cache.operations if cache else {}) | (sampler.operations if sampler else {})
        plan = Plan(model, MatmulFinder(weights, adapted, routers), given)
        matmuls = [op for op in plan.operations.values() if not isinstance(op, PlainOperation)]
        self.weights = PackedWeights(library, (weight for op in matmuls for weight in op.weights), packing)
        self.chains: list[CChain] = []
        groups = plan.chains()
        wanted = {key(x) for g in groups for op in g.values() for x in op.operands if key(x) not in g}
        replacements: dict[Key, ov.Output] = {}
        for operations in groups:
            chain = Chain(operations, wanted | plan.stock_readers.keys())
            self.chains.append(chain.describe(plan.widths, self.weights, self.stats))
            operands = [replacements.get(name) or _as_f32(x) for name, x in chain.inputs.items()]
            op = library.chain_op(self.chains[-1], operands)
            replacements.update(zip(chain.outputs, op.outputs(), strict=True))
        for name, ports in plan.stock_readers.items():
            for port in ports:
                port.replace_source_output(_shaped_like(replacements[name], port.get_source_output()))
        adapted.add_updates(weights)  # of any matmul that was not recognised
        if cache:
            drop_unread_inputs(model)  # the stock ops' caches and tables

    @property
    def cache_arrays(self) -> Sequence[CacheArray]:
        return self.cache.arrays if self.cache else ()

    def set_batch(self, batch: StepBatch) -> None:
        if self.cache:
            self.cache.set_batch(batch)
        for chain in self.chains:
            chain.precise = batch.precise_activations


def _as_f32(tensor: ov.Output) -> ov.Output:
    return tensor if tensor.get_element_type() == ov.Type.f32 else ops.convert(tensor, ov.Type.f32).output(0)


def _shaped_like(rows: ov.Output, original: ov.Output) -> ov.Output:
    shape = row_shape(original) or []
    if original.get_element_type() != ov.Type.f32:  # indices
        rows = ops.convert(rows, original.get_element_type()).output(0)
    return rows if len(shape) == 1 else ops.reshape(rows, [0, *shape], special_zero=True).output(0)
