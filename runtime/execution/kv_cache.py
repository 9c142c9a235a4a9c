"""The KV tensors: shaped as the compiled model wants them, and bound once."""

import math
import mmap
from collections.abc import Mapping

import numpy as np
import openvino as ov

from pagecast.manifests import names
from pagecast.manifests.errors import ArtifactError, OptionError, first_line
from pagecast.manifests.schema import LayerKV
from pagecast.runtime.host import GIB
from pagecast.runtime.policy import Policy

_MAP_NORESERVE = 0x4000


class KVCache:
    def __init__(
        self, compiled: ov.CompiledModel, layers: Mapping[int, LayerKV], policy: Policy, budget: int
    ) -> None:
        ports = {}
        for index, layer in layers.items():
            for name, head_size in (
                (names.key_cache(index), layer.key_head_size),
                (names.value_cache(index), layer.value_head_size),
            ):
                ports[name] = compiled.input(name)
                _check_port(ports[name], layer.kv_heads, head_size, policy)
        self.block_bytes = sum(map(_bytes_per_block, ports.values()))
        self.num_blocks = budget // self.block_bytes
        if not self.num_blocks:
            raise OptionError(
                f"A KV cache of {budget / GIB:.2g} GiB cannot hold one block of {policy.block_size} tokens. "
                f"Raise --kv-cache-gib to {gib_for(self.block_bytes)} or more."
            )
        try:
            self.tensors = {name: self._allocate(port, compiled, policy) for name, port in ports.items()}
        except (OSError, OverflowError, RuntimeError) as error:
            raise OptionError(
                f"A KV cache of {budget / GIB:.3g} GiB cannot be reserved: {first_line(error)}. "
                "Lower --kv-cache-gib."
            ) from None

    def _allocate(self, port: ov.ConstOutput, compiled: ov.CompiledModel, policy: Policy) -> ov.Tensor:
        shape = ov.Shape([self.num_blocks, *_block_shape(port)])
        if not policy.on_cpu:
            return compiled.get_context().create_tensor(port.get_element_type(), shape, {})
        # Anonymous pages cost nothing until a block is written. Huge ones would round that up per tensor.
        pages = mmap.mmap(
            -1, self.num_blocks * _bytes_per_block(port), flags=mmap.MAP_PRIVATE | _MAP_NORESERVE
        )
        if hasattr(mmap, "MADV_NOHUGEPAGE"):
            pages.madvise(mmap.MADV_NOHUGEPAGE)
        return ov.Tensor(np.frombuffer(pages, np.uint8), shape, port.get_element_type())


def gib_for(size: int) -> str:
    """A budget that holds `size` bytes, rounded up to two digits."""
    places = max(0, 1 - math.floor(math.log10(size / GIB)))
    return f"{math.ceil(size / GIB * 10**places) / 10**places:.{places}f}"


def _block_shape(port: ov.ConstOutput) -> list[int]:
    return [size.get_length() for size in list(port.get_partial_shape())[1:]]


def _bytes_per_block(port: ov.ConstOutput) -> int:
    return math.prod(_block_shape(port)) * int(port.get_element_type().bitwidth) // 8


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
