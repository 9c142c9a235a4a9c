"""How much memory a model needs, and how much of it the KV cache may take."""

from dataclasses import dataclass

from pagecast.manifests.errors import OptionError
from pagecast.manifests.schema import Manifest, TensorInfo
from pagecast.runtime.core.block_pool import blocks_for
from pagecast.runtime.host import GIB, available_memory
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.policy import Policy, is_native

_MIB = 1 << 20
_DEFAULT_CACHE_BYTES = 4 * GIB
_SHARE_OF_SPARE_MEMORY = 0.7
_BITS = {"u4": 4, "u8": 8, "f16": 16, "bf16": 16, "f32": 32}
_SCALE_AND_ZERO_POINT_BYTES = 8

# Measured with scripts/bench/memory.py.
_LIBRARY_BYTES = 115 * _MIB
_BYTES_PER_NATIVE_LAYER, _BYTES_PER_STOCK_LAYER = _MIB // 2, 3 * _MIB // 2
_BYTES_PER_TOKENIZER_ENTRY = 700


@dataclass(frozen=True)
class MemoryNeed:
    """Resident bytes."""

    weights: int
    kv_cache: int
    working: int
    """The interpreter, the libraries, the compiled graph and one step's activations."""

    @property
    def total(self) -> int:
        return self.weights + self.kv_cache + self.working


def estimate_memory(
    manifest: Manifest, options: EngineOptions, policy: Policy, *, users: int, context: int
) -> MemoryNeed:
    architecture = manifest.architecture
    step_tokens = min(options.max_batch_tokens, users * context)
    widest = max((t.rows for t in manifest.tensors if t.rows < architecture.vocab_size), default=0)
    # The native kernels keep the widest activations to a small panel of rows.
    activations = 4 * step_tokens * ((0 if policy.isa else 4 * widest) + 6 * architecture.hidden_size)
    logits = 4 * min(users, step_tokens) * architecture.vocab_size
    fixed = (
        _LIBRARY_BYTES
        + (_BYTES_PER_NATIVE_LAYER if policy.isa else _BYTES_PER_STOCK_LAYER) * len(manifest.kv.layers)
        + _BYTES_PER_TOKENIZER_ENTRY * manifest.tokens.count
    )
    return MemoryNeed(
        weights=_weight_bytes(manifest, policy),
        kv_cache=users * blocks_for(context, policy.block_size) * block_bytes(manifest, policy),
        working=fixed + activations + logits,
    )


def block_bytes(manifest: Manifest, policy: Policy, layers: range | None = None) -> int:
    """One block over the layers. Quantised keys have a scale per channel, and values one per token."""
    total = 0
    for layer in map(manifest.kv.layers.__getitem__, layers or range(len(manifest.kv.layers))):
        per_head = (
            policy.block_size
            * (layer.key_head_size + layer.value_head_size)
            * _BITS[policy.kv_precision]
            // 8
        )
        if policy.kv_precision in ("u8", "u4"):
            per_head += _SCALE_AND_ZERO_POINT_BYTES * (layer.key_head_size + policy.block_size)
        total += layer.kv_heads * per_head
    return total


def cache_budget(manifest: Manifest, options: EngineOptions, policy: Policy, share: float = 1) -> int:
    """The cache's size in bytes, for a share of the layers. Call it before the weights are loaded."""
    if options.kv_cache_gib is not None:
        return int(min(options.kv_cache_gib, GIB) * GIB * share)
    available = available_memory()
    model = estimate_memory(manifest, options, policy, users=1, context=options.max_batch_tokens)
    if (needed := model.working + (model.weights + model.kv_cache) * share) > available:
        raise OptionError(
            f"The model needs about {needed / GIB:.2f} GiB, and {available / GIB:.2f} GiB of memory is "
            "available. Free some, convert with --weights int4, or set --kv-cache-gib to try anyway."
        )
    spare = (available - needed) * _SHARE_OF_SPARE_MEMORY
    return int(min(_DEFAULT_CACHE_BYTES * share, model.kv_cache * share + spare))


def spare_cache_budget(options: EngineOptions) -> int:
    """The same for a model whose weights are loaded already."""
    if options.kv_cache_gib is not None:
        return int(min(options.kv_cache_gib, GIB) * GIB)
    return min(_DEFAULT_CACHE_BYTES, int(available_memory() * _SHARE_OF_SPARE_MEMORY))


def _weight_bytes(manifest: Manifest, policy: Policy) -> int:
    def copies(tensor: TensorInfo) -> int:
        # The plugin repacks a matmul's weights, and the mapped file stays resident beside the copy.
        return 1 if tensor.role == "embedding" or (policy.isa and is_native(tensor)) else 2

    return sum(tensor.size * copies(tensor) for tensor in manifest.tensors)
