"""The cache of OpenVINO's stock paged ops."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import openvino as ov

from pagecast.host.hardware import GIB, this_cpu
from pagecast.host.pages import reserve_pages
from pagecast.manifests import names
from pagecast.manifests.errors import ArtifactError, OptionError, first_line
from pagecast.manifests.geometry import LayerCache, LayerState
from pagecast.runtime.backends.cache_memory import CacheArray
from pagecast.runtime.backends.policy import Policy
from pagecast.runtime.core.batch import CacheConfig
from pagecast.runtime.core.saved_blocks import BlockKind


class KVCache:
    """Each layer's key and value tensors or its tables of states, shaped as `compiled` wants."""

    def __init__(
        self,
        compiled: ov.CompiledModel,
        layers: Mapping[int, LayerCache],
        policy: Policy,
        cache_config: CacheConfig,
    ) -> None:
        counts: dict[str, tuple[BlockKind, int]] = {}
        for index, layer in layers.items():
            if isinstance(layer, LayerState):
                tables = (names.state_table(index, part) for part in range(len(layer.shapes)))
                slots = cache_config.num_states + 1  # the last stays blank
                counts |= dict.fromkeys(tables, ("state", slots))
            elif layer.shares is None:
                sizes = {
                    names.key_cache(index): layer.key_head_size,
                    names.value_cache(index): layer.value_head_size,
                }
                for name, head_size in sizes.items():
                    _check_port(compiled.input(name), layer.kv_heads, head_size, policy)
                    kind: BlockKind = "window" if cache_config.slides(layer.window) else "full"
                    counts[name] = kind, cache_config.blocks_to_reserve(layer.window)
        self.arrays: list[CacheArray] = []
        """Empty on a GPU, whose memory cannot be viewed."""
        with reserving(cache_config):
            self.tensors = {name: self._allocate(compiled, name, *counts[name], policy) for name in counts}

    def _allocate(
        self, compiled: ov.CompiledModel, name: str, kind: BlockKind, count: int, policy: Policy
    ) -> ov.Tensor:
        port = compiled.input(name)
        shape = [count, *_block_shape(port)]
        if not policy.on_cpu:
            return compiled.get_context().create_tensor(port.get_element_type(), ov.Shape(shape), {})
        # Huge pages would round up what is in use, for each tensor.
        pages = reserve_pages(math.prod(shape) * port.get_element_type().bitwidth // 8, huge=False)
        # The plugin's layout may follow the CPU.
        layout = f"{ov.get_version()} {this_cpu().kernel_isas} {name} {shape[1:]}"
        self.arrays.append(CacheArray(kind, pages.reshape(count, -1), layout))
        return ov.Tensor(pages, ov.Shape(shape), port.get_element_type())


@contextmanager
def reserving(cache_config: CacheConfig) -> Iterator[None]:
    """Turns a failure to allocate the cache into an error for the user."""
    try:
        yield
    except (OSError, OverflowError, RuntimeError) as error:
        gib = cache_config.num_blocks * cache_config.block_bytes / GIB
        raise OptionError(
            f"A KV cache of {gib:.3g} GiB cannot be reserved: {first_line(error)}. Lower --kv-cache-gib."
        ) from None


def _block_shape(port: ov.ConstOutput) -> list[int]:
    return [size.get_length() for size in list(port.get_partial_shape())[1:]]


def _check_port(port: ov.ConstOutput, heads: int, head_size: int, policy: Policy) -> None:
    # Quantised layouts pad one axis with their scales, so only a lower bound holds for all of them.
    shape, stored = _block_shape(port), port.get_element_type().to_string()
    if shape[0] != heads or math.prod(shape[1:]) < policy.block_size * head_size:
        raise ArtifactError(
            f"OpenVINO wants {port.get_any_name()} in blocks of {shape}, which do not fit the manifest's "
            f"{heads} heads of {head_size}. Convert the model again."
        )
    if stored != policy.kv_precision:
        raise OptionError(
            f"{policy.device} would keep the cache as {stored}, not {policy.kv_precision}. "
            f"Set kv_precision to {stored!r} or 'auto'."
        )
