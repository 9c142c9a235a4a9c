"""The KV cache and the recurrent states of the native ops. The kernels decide their layout."""

import ctypes
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

import numpy as np
import openvino as ov

from pagecast.runtime.backends.native.abi import CAttention, CPaging, CRecurrence, CStates, c_floats
from pagecast.runtime.backends.native.library import Library
from pagecast.runtime.backends.native.operations import Attention, Recurrence
from pagecast.runtime.backends.openvino.kv_cache import reserving
from pagecast.runtime.backends.policy import NATIVE_CACHES, Policy
from pagecast.runtime.core.batch import CacheConfig, Integers, StepBatch
from pagecast.runtime.graph.layers.geometry import AttentionSpec, read_attention
from pagecast.runtime.graph.layers.packed import packed_attention
from pagecast.runtime.graph.layers.paging import PAGED_ATTENTION, layer_ops
from pagecast.runtime.graph.layers.recurrence import CONVOLUTION, RecurrenceSpec, read_recurrence
from pagecast.runtime.graph.nodes import Key, key, kind
from pagecast.runtime.graph.patterns import origin
from pagecast.runtime.host.pages import reserve_pages

PagedOps = Mapping[Key, Attention | Recurrence]
_MAX_TAPS = 8


def find_paged_ops(model: ov.Model, policy: Policy) -> PagedOps | None:
    """The graph's paged ops by their outputs, or None unless the kernels can compute them all."""
    found: dict[Key, Attention | Recurrence] = {}
    for layer in packed_attention(model):
        if not policy.has_native_attention(layer.spec.kv):
            return None
        found[key(layer.result.output(0))] = Attention(layer.spec, layer.operands)
    for node in (node for nodes in layer_ops(model) for node in nodes):
        if kind(node) == PAGED_ATTENTION:
            if not (spec := read_attention(node)) or not policy.has_native_attention(spec.kv):
                return None
            operands = node.input_values()[: 3 if spec.kv.shares is None else 1]
            found[key(node.output(0))] = Attention(spec, tuple(map(origin, operands)))
        else:
            recurrence = read_recurrence(node)
            if not recurrence or (recurrence.kind == CONVOLUTION and recurrence.shape[1] > _MAX_TAPS):
                return None
            found[key(node.output(0))] = Recurrence(recurrence, tuple(map(origin, recurrence.operands)))
    return found


class NativeKVCache:
    """The memory of these ops. A block holds all its layers together, and so does a slot of state."""

    def __init__(
        self, library: Library, operations: PagedOps, policy: Policy, cache_config: CacheConfig
    ) -> None:
        self.operations, self._cache_config = operations, cache_config
        kernels = library.kernels
        cache_format = NATIVE_CACHES.index(policy.kv_precision)
        layers = {op.spec.cache: op.spec.kv for op in operations.values() if isinstance(op, Attention)}
        self._pages: list[object] = []
        self._offsets: dict[object, int] = {}
        self._pagings: dict[bool, CPaging] = {}
        """By whether their layers use the windows' tables."""
        for slides, window in {cache_config.slides(kv.window): kv.window for kv in layers.values()}.items():
            sizes = {
                cache: kv.kv_heads * kernels.head_bytes(cache_format, kv.key_head_size, kv.value_head_size)
                for cache, kv in layers.items()
                if cache_config.slides(kv.window) == slides
            }
            address, block_bytes = self._reserve(sizes, cache_config.blocks_to_reserve(window))
            self._pagings[slides] = CPaging(address, block_bytes, format=cache_format)
        recurrences = (op.spec for op in operations.values() if isinstance(op, Recurrence))
        state_sizes = {spec: kernels.state_bytes(_describe_shape(spec)) for spec in recurrences}
        slots = cache_config.num_states + 1  # the last stays blank
        self._states = CStates(*self._reserve(state_sizes, slots))
        self._tables: list[Integers] = []

    def describe_attention(self, layer: AttentionSpec) -> CAttention:
        kv = layer.kv
        described = CAttention(
            ctypes.pointer(self._pagings[self._cache_config.slides(kv.window)]),
            self._offsets[layer.cache],
            *map(c_floats, (layer.alibi_slopes, layer.sinks)),
            *(layer.scale, kv.soft_cap or 0, kv.window or 0),
            *(layer.heads, kv.kv_heads, kv.key_head_size, kv.value_head_size),
            bidirectional=not layer.is_causal,
        )
        if layer.relative_bias is not None:
            # The kernels read whole blocks of keys, and mask those past the text's end.
            described.bias_reach = reach = self._cache_config.context_length + self._cache_config.block_size
            margin = reach - layer.relative_bias.shape[1] // 2
            padded = np.pad(layer.relative_bias, ((0, 0), (margin, margin)))
            described.relative_bias = c_floats(padded.ravel())
        return described

    def describe_recurrence(self, spec: RecurrenceSpec) -> CRecurrence:
        described = _describe_shape(spec)
        described.states, described.offset = ctypes.pointer(self._states), self._offsets[spec]
        described.constants = c_floats(spec.constants)
        return described

    def set_batch(self, batch: StepBatch) -> None:
        """Say which sequences the next step is for. The kernels check no bounds, so validate it first."""
        cache_config = self._cache_config
        self._tables = []
        for slides, paging in self._pagings.items():
            tables = batch.tables
            if slides and cache_config.window:
                tables = batch.window_tables(cache_config.window, cache_config.block_size)
            self._set_tables(paging, batch, **tables._asdict())
        if cache_config.num_states:
            indices, begins = batch.state_slots(blank=cache_config.num_states)
            self._set_tables(self._states, batch, indices=indices, indices_begins=begins)

    def _set_tables(self, struct: CPaging | CStates, batch: StepBatch, **arrays: Integers) -> None:
        for name, values in {**arrays, "subsequence_begins": batch.subsequence_begins}.items():
            table = np.array(values, np.int64)
            self._tables.append(table)  # the struct has only its address
            setattr(struct, name, table.ctypes.data)
        struct.sequences = len(batch.past_lens)

    def _reserve(self, sizes: Mapping[Any, int], count: int) -> tuple[int, int]:
        """Memory for `count` blocks or slots of these parts. Returns its address, and the size of each."""
        self._offsets.update(zip(sizes, accumulate(sizes.values(), initial=0), strict=False))
        with reserving(self._cache_config):
            self._pages.append(pages := reserve_pages(count * sum(sizes.values()), huge=True))
        return pages.ctypes.data, sum(sizes.values())


def _describe_shape(spec: RecurrenceSpec) -> CRecurrence:
    if spec.kind == CONVOLUTION:
        return CRecurrence(channels=spec.shape[0], taps=spec.shape[1])
    return CRecurrence(**dict(zip(("heads", "key_heads", "key_size", "value_size"), spec.shape, strict=True)))
