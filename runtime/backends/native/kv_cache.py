"""The KV cache and the recurrent states of the native ops. The kernels decide their layout."""

import ctypes
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
import openvino as ov

from pagecast.host.pages import reserve_pages
from pagecast.manifests.geometry import LayerKV
from pagecast.manifests.schema import Vision
from pagecast.runtime.backends.cache_memory import CacheArray
from pagecast.runtime.backends.native import abi
from pagecast.runtime.backends.native.abi import Kind
from pagecast.runtime.backends.native.library import Library
from pagecast.runtime.backends.native.operations import PlainOperation
from pagecast.runtime.backends.openvino.kv_cache import reserving
from pagecast.runtime.backends.policy import NATIVE_CACHES, Policy
from pagecast.runtime.core.batch import CacheConfig, Integers, StepBatch
from pagecast.runtime.core.saved_blocks import BlockKind
from pagecast.runtime.graph.layers.geometry import AttentionSpec, read_attention
from pagecast.runtime.graph.layers.packed import packed_attention
from pagecast.runtime.graph.layers.paging import PAGED_ATTENTION, cache_ops
from pagecast.runtime.graph.layers.recurrence import RecurrenceSpec, read_recurrence
from pagecast.runtime.graph.layers.side_inputs import detach
from pagecast.runtime.graph.nodes import Key, key, kind
from pagecast.runtime.graph.patterns import origin

PagedOps = dict[Key, tuple[AttentionSpec | RecurrenceSpec, Sequence[ov.Output]]]
"""Each op's spec and operands, by its output. A layer that shares a cache has no keys or values, and a sparse
one has its indexer's output last."""
_KINDS = {
    "short_convolution": Kind.CONVOLUTION,
    "gated_delta_net": Kind.DELTA_NET,
    "kimi_delta": Kind.KIMI_DELTA,
    "mamba2": Kind.SELECTIVE_SCAN,
    "mamba": Kind.MAMBA,
}
_LIMITS = {"short_convolution": (1, 16), "kimi_delta": (2, 256)}
"""An axis of a spec's shape, and the largest size that src/recurrence.cpp takes for it."""
_SELECTION_PORT = 3


def find_paged_ops(model: ov.Model, policy: Policy) -> PagedOps | None:
    """The graph's paged ops, or None unless the kernels can compute them all."""
    found: PagedOps = {}
    for layer in packed_attention(model):
        if not policy.has_native_attention(layer.spec.kv):
            return None
        found[key(layer.result.output(0))] = layer.spec, layer.operands
    for node in (node for nodes in cache_ops(model) for node in nodes):
        if kind(node) == PAGED_ATTENTION:
            if not (spec := read_attention(node)) or not policy.has_native_attention(spec.kv):
                return None
            queries, selection = detach(node.input_value(0))
            cached = node.input_values()[1:3] if spec.kv.shares is None else []
            found[key(node.output(0))] = spec, [queries, *cached, *([selection] if selection else [])]
        else:
            if not (recurrence := read_recurrence(node)):
                return None
            if (limit := _LIMITS.get(recurrence.kind)) and recurrence.shape[limit[0]] > limit[1]:
                return None
            found[key(node.output(0))] = recurrence, recurrence.operands
    return found


class SharedCache(NamedTuple):
    """A model's cache, which an assistant's layers read in place of their own."""

    cache: "NativeKVCache"
    owners: Sequence[int]
    """For each of those layers, the index of the model's cache."""


class NativeKVCache:
    """The memory of these ops. A block holds all its layers together, and so does a slot of state."""

    def __init__(
        self,
        library: Library,
        paged: PagedOps,
        policy: Policy,
        cache_config: CacheConfig,
        vision: Vision | None = None,
        shared: SharedCache | None = None,
    ) -> None:
        self._cache_config, self._vision = cache_config, vision
        specs = [spec for spec, _ in paged.values()]
        kernels = library.kernels
        cache_format = NATIVE_CACHES.index(policy.kv_precision)

        def cache_bytes(kv: LayerKV) -> int:
            if kv.is_indexer and kv.sparsity:
                return int(kernels.index_bytes(cache_format, kv.key_head_size, kv.sparsity.group_tokens))
            return int(kv.kv_heads * kernels.head_bytes(cache_format, kv.key_head_size, kv.value_head_size))

        layers = {spec.cache: spec.kv for spec in specs if isinstance(spec, AttentionSpec)}
        self.arrays: list[CacheArray] = []
        self._layout, self._lender = library.name, shared
        self._offsets: dict[object, int] = {}
        self._pagings: dict[bool, abi.CPaging] = {}
        """By whether their layers use the windows' tables."""
        for slides, window in {cache_config.slides(kv.window): kv.window for kv in layers.values()}.items():
            sizes = {
                cache: cache_bytes(kv)
                for cache, kv in layers.items()
                if cache_config.slides(kv.window) == slides
            }
            if shared:
                address, block_bytes = self._borrow(shared, slides)
            else:
                address, block_bytes = self._reserve(
                    "window" if slides else "full", sizes, cache_config.blocks_to_reserve(window)
                )
            self._pagings[slides] = abi.CPaging(address, block_bytes, format=cache_format)
        recurrences = (spec for spec in specs if isinstance(spec, RecurrenceSpec))
        state_sizes = {
            spec: kernels.state_bytes(_KINDS[spec.kind], _describe_shape(spec)) for spec in recurrences
        }
        slots = cache_config.num_states + 1  # the last stays blank
        self._states = abi.CStates(*self._reserve("state", state_sizes, slots))
        self._tables: list[Integers] = []
        self.operations = {
            name: self._operation(spec, tuple(map(origin, operands[:1] if shared else operands)))
            for name, (spec, operands) in paged.items()
        }

    def set_batch(self, batch: StepBatch) -> None:
        """Say which sequences the next step is for. The kernels check no bounds, so validate it first."""
        cache_config = self._cache_config
        self._tables = []
        for slides, paging in self._pagings.items():
            tables = batch.tables
            if slides and cache_config.window:
                tables = batch.window_tables(cache_config.window, cache_config.block_size)
            self._set_tables(
                paging, batch, dropped_lens=batch.past_lens - tables.past_lens, **tables._asdict()
            )
            paging.lookahead = None
            if batch.images and batch.images.lookahead.any():
                self._set_tables(paging, batch, lookahead=batch.images.lookahead)
        if cache_config.num_states:
            indices, begins = batch.state_slots(blank=cache_config.num_states)
            self._set_tables(self._states, batch, indices=indices, indices_begins=begins)

    def _operation(
        self, spec: AttentionSpec | RecurrenceSpec, operands: tuple[ov.Output, ...]
    ) -> PlainOperation:
        if isinstance(spec, RecurrenceSpec):
            described = _describe_shape(spec)
            described.states, described.offset = ctypes.pointer(self._states), self._offsets[spec]
            described.constants = abi.c_floats(spec.constants)
            return PlainOperation(
                operands, abi.CStep(_KINDS[spec.kind], recurrence=ctypes.pointer(described))
            )
        step = abi.CStep(Kind.ATTENTION, attention=ctypes.pointer(self._describe_attention(spec)))
        if not (sparsity := spec.kv.sparsity):
            return PlainOperation(operands, step)
        if spec.kv.is_indexer:
            step.kind = Kind.INDEXER
            return PlainOperation(operands, step, width=sparsity.selected_groups)
        return PlainOperation(operands, step, ports=(*range(len(operands) - 1), _SELECTION_PORT))

    def _describe_attention(self, layer: AttentionSpec) -> abi.CAttention:
        kv = layer.kv
        described = abi.CAttention(
            ctypes.pointer(self._pagings[self._cache_config.slides(kv.window)]),
            self._offsets[layer.cache],
            *map(abi.c_floats, (layer.alibi_slopes, layer.sinks)),
            *(layer.scale, kv.soft_cap or 0, kv.window or 0),
            *(layer.heads, kv.kv_heads, kv.key_head_size, kv.value_head_size),
            bidirectional=not layer.is_causal,
            chunked=kv.is_chunked,
            looks_ahead=bool(self._vision and self._vision.looks_ahead(kv.window)),
        )
        if kv.sparsity:
            described.selected_groups = kv.sparsity.selected_groups
            described.group_tokens = kv.sparsity.group_tokens
        if layer.relative_bias is not None:
            # The kernels read whole blocks of keys, and mask those past the text's end.
            described.bias_reach = reach = self._cache_config.context_length + self._cache_config.block_size
            margin = reach - layer.relative_bias.shape[1] // 2
            padded = np.pad(layer.relative_bias, ((0, 0), (margin, margin)))
            described.relative_bias = abi.c_floats(padded.ravel())
        return described

    def _set_tables(self, struct: abi.CPaging | abi.CStates, batch: StepBatch, **arrays: Integers) -> None:
        for name, values in {**arrays, "subsequence_begins": batch.subsequence_begins}.items():
            table = np.array(values, np.int64)
            self._tables.append(table)  # the struct has only its address
            setattr(struct, name, table.ctypes.data)
        struct.sequences = len(batch.past_lens)

    def _borrow(self, shared: SharedCache, slides: bool) -> tuple[int, int]:
        lender = shared.cache
        self._offsets.update(enumerate(lender._offsets[owner] for owner in shared.owners))
        return lender._pagings[slides].blocks, lender._pagings[slides].block_bytes

    def _reserve(self, block_kind: BlockKind, sizes: Mapping[Any, int], count: int) -> tuple[int, int]:
        """Memory for `count` blocks or slots of these parts. Returns its address, and the size of each."""
        self._offsets.update(zip(sizes, accumulate(sizes.values(), initial=0), strict=False))
        with reserving(self._cache_config):
            pages = reserve_pages(count * (size := sum(sizes.values())), huge=True)
        self.arrays.append(CacheArray(block_kind, pages[: count * size].reshape(count, size), self._layout))
        return pages.ctypes.data, size


def _describe_shape(spec: RecurrenceSpec) -> abi.CRecurrence:
    if spec.kind == "short_convolution":
        return abi.CRecurrence(channels=spec.shape[0], taps=spec.shape[1])
    return abi.CRecurrence(
        **dict(zip(("heads", "key_heads", "key_size", "value_size"), spec.shape, strict=True))
    )
