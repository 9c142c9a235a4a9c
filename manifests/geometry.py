"""The manifest's record of what each layer keeps between steps: keys and values, or a recurrent state."""

import math
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pagecast.manifests.records import NonNegativeInt, PositiveInt, Record

CachePrecision = Literal["u8", "u4", "f16", "bf16", "f32"]
StateKind = Literal["short_convolution", "gated_delta_net", "kimi_delta", "mamba", "mamba2"]


class Sparsity(Record):
    """Each token attends to some groups of earlier tokens, which an indexer selects, and to its own group."""

    selected_groups: Annotated[int, Field(gt=0, le=2**20)]
    group_tokens: Literal[1, 2, 4, 8, 16, 32]

    @property
    def budget(self) -> int:
        """Up to so many tokens, it is full attention."""
        return self.selected_groups * self.group_tokens


class LayerKV(Record):
    """The logical shape of an attention layer's cache."""

    kv_heads: PositiveInt
    key_head_size: PositiveInt
    value_head_size: PositiveInt
    window: PositiveInt | None = Field(description="The sliding window in tokens; null for full attention.")
    shares: NonNegativeInt | None = Field(
        default=None, description="The index of the earlier cache that it reads, if it has none itself."
    )
    soft_cap: float | None = Field(default=None, gt=0, description="The cap on its attention scores.")
    is_chunked: bool = Field(
        default=False, description="Whether a token sees only back to the last multiple of the window."
    )
    sparsity: Sparsity | None = None
    is_indexer: bool = Field(
        default=False, description="If so, it caches one key for each group, and its values are not cached."
    )


class LayerState(Record):
    """What a recurrent layer keeps for a sequence, however long that is."""

    kind: StateKind
    shapes: tuple[Annotated[tuple[PositiveInt, ...], Field(max_length=3)], ...] = Field(
        max_length=2, description="Of its f32 tensors: any convolution's last inputs, then any matrices."
    )

    @property
    def size(self) -> int:
        return 4 * sum(map(math.prod, self.shapes))


LayerCache = LayerKV | LayerState


class DeviceCache(Record):
    """The cache recommended on a kind of device."""

    precision: CachePrecision
    block_size: PositiveInt


class KVGeometry(Record):
    """What the paged ops need."""

    layers: tuple[LayerCache, ...] = Field(
        min_length=1, description="The caches, in the order that they run."
    )
    caches_per_layer: tuple[NonNegativeInt, ...] = Field(
        default=(), description="How many of them each of the model's layers has. If empty, each has one."
    )
    devices: dict[str, DeviceCache]

    @property
    def layer_count(self) -> int:
        return len(self.caches_per_layer or self.layers)

    def caches_of(self, layers: range) -> range:
        """The indices of these layers' caches."""
        counts = self.caches_per_layer
        return range(sum(counts[: layers.start]), sum(counts[: layers.stop])) if counts else layers

    @property
    def attention(self) -> list[LayerKV]:
        return [layer for layer in self.layers if isinstance(layer, LayerKV)]

    @property
    def state_bytes(self) -> int:
        """One sequence's recurrent state, over all layers. It is 0 unless the model is a hybrid."""
        return sum(layer.size for layer in self.layers if isinstance(layer, LayerState))

    def can_cut_before(self, index: int) -> bool:
        """Whether a stage can start at this layer: it has a cache, and no later one reads an earlier's."""
        if index in (0, self.layer_count):
            return True
        caches = self.caches_of(range(index, index + 1))
        owners = (layer.shares for layer in self.layers[caches.start :] if isinstance(layer, LayerKV))
        return bool(caches and caches.start) and all(
            owner is None or owner >= caches.start for owner in owners
        )

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.attention and self.attention[0].shares is not None:
            raise ValueError("no layer has a KV cache")
        if len(self.caches_of(range(self.layer_count))) != len(self.layers):
            raise ValueError("caches_per_layer does not add up to the caches")
        return self
