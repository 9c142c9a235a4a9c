"""How much memory a model needs, and how much of it the KV cache may take."""

import logging
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from pagecast.host.hardware import GIB, available_memory
from pagecast.manifests.errors import OptionError
from pagecast.manifests.geometry import LayerCache, LayerKV
from pagecast.manifests.schema import Manifest, TensorInfo
from pagecast.manifests.weight_formats import ENCODINGS
from pagecast.runtime.backends.policy import Policy
from pagecast.runtime.core.batch import CacheConfig, Window
from pagecast.runtime.core.block_pool import blocks_for
from pagecast.runtime.options import EngineOptions
from pagecast.storage import packed

logger = logging.getLogger(__name__)

_MIB = 1 << 20
_DEFAULT_CACHE_BYTES = 4 * GIB
_SHARE_OF_SPARE_MEMORY = 0.7
_MIN_SHARE_OF_MEMORY = 0.1
"""What the KV cache gets even if mapped weights could fill it all."""
_BITS = {"u4": 4, "u8": 8, "f16": 16, "bf16": 16, "f32": 32}
_SCALE_AND_ZERO_POINT_BYTES = 8
_OUTLIER_MASK_BYTES = 64
# A hybrid's cache has a state for each so many tokens, unless the states would take more than this share.
_TOKENS_PER_STATE = 1024
_MAX_STATE_SHARE = 0.75
_BYTES_PER_EMPTY_BLOCK = 4096
"""A model without attention has blocks too, which only key its prefix cache."""
_MIN_WINDOW_RATIO = 0.25
"""Layers with a window get at least so many blocks for each of the other layers'."""

# Measured with scripts/bench/memory.py.
_LIBRARY_BYTES = 115 * _MIB
_BYTES_PER_NATIVE_LAYER, _BYTES_PER_STOCK_LAYER = _MIB // 2, 3 * _MIB // 2
_BYTES_PER_TOKENIZER_ENTRY = 700
_USUAL_ACTIVE_EXPERTS = 8


@dataclass(frozen=True)
class MemoryNeed:
    """The memory that a loaded model keeps resident, in bytes."""

    weights: int
    kv_cache: int
    state: int
    """A hybrid model's recurrent state."""
    working: int
    """The interpreter, the libraries, the compiled graph and one step's activations."""
    mapped: int = 0
    """The part of `weights` that is mapped from the weight cache, and that the system may page out."""

    @property
    def total(self) -> int:
        return self.weights + self.kv_cache + self.state + self.working


@dataclass(frozen=True)
class CachePlan:
    """What a backend reserves for its layers."""

    config: CacheConfig
    layers: Mapping[int, LayerCache]
    """By index, those whose cache outlasts a step."""


def estimate_memory(
    manifest: Manifest, options: EngineOptions, policy: Policy, *, users: int, context: int
) -> MemoryNeed:
    """The memory needed to serve `users` sequences of `context` tokens each."""
    weights = _weight_bytes(manifest, policy)
    blocks = blocks_for(context, policy.block_size)
    step_tokens = min(options.max_batch_tokens, users * context)
    step_blocks = blocks_for(step_tokens, policy.block_size)
    if manifest.encoder:  # a step takes a text whole, and keeps one layer's keys and values at a time
        scratch = max(step_blocks, blocks) * block_bytes(manifest.kv.attention[:1], policy)
        working = _working_bytes(manifest, policy, users, max(step_tokens, context))
        return MemoryNeed(weights, kv_cache=0, state=0, working=working + scratch)
    window, full_bytes, window_bytes = _split_by_window(manifest, policy)
    window_blocks = users * (blocks_for(window, policy.block_size) + 1) + step_blocks
    return MemoryNeed(
        weights,
        kv_cache=users * blocks * full_bytes + min(users * blocks, window_blocks) * window_bytes,
        state=users * manifest.kv.state_bytes,
        working=_working_bytes(manifest, policy, users, step_tokens),
        mapped=_mapped_bytes(manifest, policy),
    )


def plan_cache(manifest: Manifest, options: EngineOptions, policy: Policy, layers: range) -> CachePlan:
    """The cache of a backend for `layers`. Call it before the weights are loaded."""
    architecture = manifest.architecture
    if manifest.encoder:  # scratch for one step, in which each text starts a block
        blocks = max(blocks_for(architecture.context_length, policy.block_size), options.max_batch_tokens)
        config = CacheConfig(architecture.vocab_size, architecture.context_length, policy.block_size, blocks)
        return CachePlan(config, {})
    budget = cache_budget(manifest, options, policy, share=len(layers) / manifest.kv.layer_count)
    config = _divide_budget(manifest, policy, budget)
    return CachePlan(config, {index: manifest.kv.layers[index] for index in manifest.kv.caches_of(layers)})


def block_bytes(layers: Iterable[LayerKV], policy: Policy) -> int:
    """One KV block's size over these layers."""
    unshared = [layer for layer in layers if layer.shares is None]
    head_bytes = _native_head_bytes if all(map(policy.has_native_attention, unshared)) else _stock_head_bytes
    return sum(layer.kv_heads * head_bytes(layer, policy) for layer in unshared)


def _divide_budget(manifest: Manifest, policy: Policy, budget: int) -> CacheConfig:
    """Share out a whole model's `budget` bytes among KV blocks, sliding windows and recurrent states."""
    architecture, state_bytes = manifest.architecture, manifest.kv.state_bytes
    window_size, full_bytes, window_bytes = _split_by_window(manifest, policy)
    kv_bytes = (full_bytes + window_bytes) or _BYTES_PER_EMPTY_BLOCK
    kv_bytes_per_state = kv_bytes * _TOKENS_PER_STATE / policy.block_size
    state_share = min(_MAX_STATE_SHARE, state_bytes / (state_bytes + kv_bytes_per_state))
    num_states = int(budget * state_share / state_bytes) if state_bytes else 0
    if state_bytes and not num_states:
        if budget * _MAX_STATE_SHARE < state_bytes:
            raise OptionError(
                f"A cache of {budget / GIB:.2g} GiB cannot hold one sequence's recurrent state. "
                f"Raise --kv-cache-gib to {gib_for(2 * (state_bytes + kv_bytes))} or more."
            )
        num_states, state_share = 1, state_bytes / budget
    block_cost = math.ceil(kv_bytes / (1 - state_share))
    blocks = count_blocks(budget, block_cost, policy)
    window, lag = None, int(bool(manifest.draft_head and manifest.draft_head.shares_cache))
    if window_size and full_bytes:
        ratio = max(_MIN_WINDOW_RATIO, window_size / architecture.context_length)
        full_blocks = int(blocks * kv_bytes / (full_bytes + ratio * window_bytes))
        window = Window(window_size, full_blocks, int(full_blocks * ratio), lag)
    elif window_size:  # every layer slides, so full blocks take no memory, and only key the prefix cache
        window = Window(
            window_size, blocks * math.ceil(architecture.context_length / window_size), blocks, lag
        )
    return CacheConfig(
        vocab_size=architecture.vocab_size,
        context_length=architecture.context_length,
        block_size=policy.block_size,
        num_blocks=blocks,
        short_context=architecture.short_context,
        num_states=num_states,
        window=window,
        block_bytes=block_cost,
        cache_format=f"{policy.numerics} {policy.block_size}",
    )


def count_blocks(budget: int, block_bytes: int, policy: Policy) -> int:
    """How many blocks fit the budget. Raises if none does."""
    if budget < block_bytes:
        raise OptionError(
            f"A KV cache of {budget / GIB:.2g} GiB cannot hold one block of {policy.block_size} tokens. "
            f"Raise --kv-cache-gib to {gib_for(block_bytes)} or more."
        )
    return budget // block_bytes


def cache_budget(manifest: Manifest, options: EngineOptions, policy: Policy, share: float = 1) -> int:
    """The whole model's cache in bytes, if a `share` of it is here. Call it before the weights are loaded."""
    return _budget([_min_need(manifest, options, policy)], options, share)


def share_cache(models: Sequence[tuple[Manifest, Policy]], options: EngineOptions) -> list[int]:
    """One budget's bytes for several models, divided so that each cache holds about as many tokens."""
    needs = [_min_need(manifest, options, policy) for manifest, policy in models]
    budget = _budget(needs, options, share=1)
    minimum = sum(need.kv_cache for need in needs)
    return [budget * need.kv_cache // max(1, minimum) for need in needs]


def _min_need(manifest: Manifest, options: EngineOptions, policy: Policy) -> MemoryNeed:
    """For one step's tokens. Its `kv_cache` is the minimum budget, and so covers any recurrent state."""
    need = estimate_memory(manifest, options, policy, users=1, context=options.max_batch_tokens)
    return replace(need, kv_cache=need.kv_cache + math.ceil(need.state / _MAX_STATE_SHARE), state=0)


def _budget(needs: Sequence[MemoryNeed], options: EngineOptions, share: float) -> int:
    if options.kv_cache_gib is not None:
        return int(min(options.kv_cache_gib, GIB) * GIB)
    available = available_memory()
    needed = sum(need.working + (need.weights + need.kv_cache) * share for need in needs)
    least = needed - sum(need.mapped for need in needs) * share
    if least > available:
        raise OptionError(
            f"{'The models need' if needs[1:] else 'The model needs'} about {needed / GIB:.2f} GiB, and "
            f"{available / GIB:.2f} GiB of memory is available. Free some, convert with --weights int4, "
            "or set --kv-cache-gib to try anyway."
        )
    spare = (available - needed) * _SHARE_OF_SPARE_MEMORY
    if needed > available:
        logger.warning(
            "About %.2f GiB would hold all the weights, and %.2f GiB is available. The rest are read "
            "from disk as they are needed, which suits only a mixture of experts.",
            needed / GIB,
            available / GIB,
        )
    spare = max(spare, (available - least) * _MIN_SHARE_OF_MEMORY) if needed > least else spare
    return int(min(_DEFAULT_CACHE_BYTES, sum(need.kv_cache for need in needs) + spare / share))


def spare_cache_budget(options: EngineOptions) -> int:
    """The KV cache's bytes for a model whose weights are loaded already."""
    return _budget([], options, share=1)


def gib_for(size: int) -> str:
    """The value of --kv-cache-gib that holds `size` bytes, rounded up to two digits."""
    decimals = max(0, 1 - math.floor(math.log10(size / GIB)))
    return f"{math.ceil(size / GIB * 10**decimals) / 10**decimals:.{decimals}f}"


def _split_by_window(manifest: Manifest, policy: Policy) -> tuple[int, int, int]:
    """The widest window that can slide, or 0; and a block's bytes over the other layers, and over those."""
    layers, context = manifest.kv.attention, manifest.architecture.context_length
    # A GPU's cache takes all its memory at once, so it cannot be reserved for both ways of sharing it out.
    sliding = [layer for layer in layers if policy.on_cpu and layer.window and layer.window < context]
    full = [layer for layer in layers if layer not in sliding]
    widest = max((layer.window or 0 for layer in sliding), default=0)
    head = manifest.draft_head
    head_bytes = block_bytes(head.kv.attention, policy) if head and not head.shares_cache else 0
    return widest, block_bytes(full, policy) + head_bytes, block_bytes(sliding, policy)


def _stock_head_bytes(layer: LayerKV, policy: Policy) -> int:
    """Quantised keys have a scale and a zero point for each channel, and values for each token."""
    size = policy.block_size * (layer.key_head_size + layer.value_head_size) * _BITS[policy.kv_precision] // 8
    is_quantised = policy.kv_precision in ("u8", "u4")
    return size + is_quantised * _SCALE_AND_ZERO_POINT_BYTES * (layer.key_head_size + policy.block_size)


def _native_head_bytes(layer: LayerKV, policy: Policy) -> int:
    """As native/src/kv_int8.hpp and kv_floats.hpp lay a head out, and indexer.hpp its keys."""
    if layer.is_indexer and layer.sparsity:
        values = policy.block_size // layer.sparsity.group_tokens * -(-layer.key_head_size // 16) * 16
        return -(-values * (4 if policy.kv_precision == "f32" else 2) // 64) * 64
    channels = sum(-(-size // 16) * 16 for size in (layer.key_head_size, layer.value_head_size))
    keys, values = (-(-size // 32) * 32 for size in (layer.key_head_size, layer.value_head_size))
    ranges = 6 * keys + 2 * values + 6 * policy.block_size + _OUTLIER_MASK_BYTES
    size = policy.block_size * channels * _BITS[policy.kv_precision] // 8
    return size + ranges if policy.kv_precision == "u8" else size


def _working_bytes(manifest: Manifest, policy: Policy, users: int, step_tokens: int) -> int:
    architecture = manifest.architecture
    widest = max((t.rows for t in manifest.tensors if t.rows < architecture.vocab_size), default=0)
    # The native kernels keep the widest activations to a small panel of rows.
    is_native = any(map(policy.has_native_matmul, manifest.tensors))
    activations = 4 * step_tokens * ((0 if is_native else 4 * widest) + 6 * architecture.hidden_size)
    if any(tensor.experts for tensor in manifest.tensors):
        activations += 4 * step_tokens * _USUAL_ACTIVE_EXPERTS * 2 * architecture.hidden_size
    logits = 4 * min(users, step_tokens) * manifest.result_width
    graph = (_BYTES_PER_NATIVE_LAYER if is_native else _BYTES_PER_STOCK_LAYER) * manifest.kv.layer_count
    return _LIBRARY_BYTES + graph + _BYTES_PER_TOKENIZER_ENTRY * manifest.tokens.count + activations + logits


def _mapped_bytes(manifest: Manifest, policy: Policy) -> int:
    size = sum(t.size for t in manifest.all_tensors if t.role != "embedding" and policy.has_native_matmul(t))
    return size if policy.caches_weights and size >= packed.MIN_BYTES else 0


def _weight_bytes(manifest: Manifest, policy: Policy) -> int:
    def copies(tensor: TensorInfo) -> float:
        encoding = ENCODINGS[tensor.precision]
        if tensor.role == "embedding" and tensor.precision != "mxfp4":
            return 0  # it stays mapped, and the system can drop the few rows that are read
        if policy.on_arm and not policy.has_native_matmul(tensor):
            # The plugin widens it to f32, and keeps two such copies of a quantised one.
            return 1 + (32 if tensor.precision == "fp16" else 72) / encoding.bits
        if encoding.is_widened and not policy.has_native_matmul(tensor):
            return 1 + (1 if tensor.role == "embedding" else 2) * 8 / encoding.bits
        if tensor.experts and tensor.precision == "fp16":
            return 3  # the plugin widens it to f32
        # The plugin repacks a matmul's weights, and the mapped file stays resident beside the copy.
        return 1 if policy.has_native_matmul(tensor) else 2

    return int(sum(tensor.size * copies(tensor) for tensor in manifest.all_tensors))
