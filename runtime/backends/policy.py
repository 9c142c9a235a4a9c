"""Choosing the precisions and kernels to run, from the user's options and the device."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from pagecast.host.hardware import Cpu
from pagecast.host.isa import Isa
from pagecast.manifests.errors import OptionError
from pagecast.manifests.geometry import CachePrecision, DeviceCache, LayerKV
from pagecast.manifests.schema import Manifest, TensorInfo
from pagecast.runtime.options import EngineOptions

Compute = Literal["f32", "bf16", "f16"]

DEVICE_CACHES = {
    "CPU": DeviceCache(precision="u8", block_size=32),
    "GPU": DeviceCache(precision="f16", block_size=16),
}
# With bf16 compute the CPU plugin rejects other caches or, worse, silently stores another precision.
_BF16_CACHES: tuple[CachePrecision, ...] = ("u8", "u4", "bf16")
NATIVE_CACHES: tuple[CachePrecision, ...] = ("u8", "f16", "f32")
"""What the native attention can store, in the order of `CacheFormat` in native/src/chain.hpp."""
_MAX_NATIVE_KEY_SIZE, _MAX_NATIVE_VALUE_SIZE = 576, 512
NO_STOCK_ATTENTION = "OpenVINO's attention needs SVE on ARM, which this CPU lacks"


@dataclass(frozen=True)
class Policy:
    """How a model will run, with every `auto` option resolved."""

    device: str
    compute: Compute
    kv_precision: CachePrecision
    block_size: int
    quantise_activations: bool
    merge_projections: bool
    isa: Isa | None = None
    """Which native kernels to run, if any."""
    why_stock: str = ""
    stock_may_quantise: bool = True
    """Whether `quantise_activations` holds for OpenVINO's matmuls too, which have no outlier pass."""
    caches_weights: bool = False
    """Whether the native kernels' weights are mapped from the weight cache."""
    on_arm: bool = False
    needs_native_attention: bool = False
    """Whether the model has attention, and OpenVINO's does not run on this CPU."""

    @property
    def on_cpu(self) -> bool:
        return self.device == "CPU"

    @property
    def kernels(self) -> str:
        return f"native {self.isa}" if self.isa else "stock"

    @property
    def numerics(self) -> str:
        """All that decides the values that a step computes."""
        activations = "int8" if self.quantise_activations else self.compute
        return f"{self.device} {self.kernels} {self.compute} {activations} {self.kv_precision}"

    def has_native_attention(self, layer: LayerKV) -> bool:
        fits = layer.key_head_size <= _MAX_NATIVE_KEY_SIZE and layer.value_head_size <= _MAX_NATIVE_VALUE_SIZE
        return bool(self.isa) and self.kv_precision in NATIVE_CACHES and fits

    def has_native_matmul(self, tensor: TensorInfo) -> bool:
        return bool(self.isa) and self.quantise_activations and tensor.is_native


def choose_policy(options: EngineOptions, manifest: Manifest | None, cpu: Cpu) -> Policy:
    """Resolve the options for this CPU, or refuse them. A torch.compile graph has no `manifest`."""
    device = options.device.upper()
    if not re.fullmatch(r"CPU|GPU(\.\d+)?", device):
        raise OptionError(f"device cannot be {options.device!r}. Choose CPU, GPU or GPU.N.")
    if device != "CPU" and manifest and manifest.kv.state_bytes:
        raise OptionError("A model with recurrent layers runs only on the CPU. Use --device CPU.")
    policy = _cpu_policy(options, manifest, cpu) if device == "CPU" else _gpu_policy(device, options)
    if reason := _why_stock(options, manifest, cpu, policy):
        return without_native_kernels(policy, options, reason)
    policy = replace(policy, isa=cpu.kernel_isas[0], caches_weights=options.weight_cache)
    if manifest and not all(map(policy.has_native_attention, manifest.kv.attention)):
        limits = (
            f"Ours needs a kv_precision among {', '.join(NATIVE_CACHES)}, and heads with keys of up to "
            f"{_MAX_NATIVE_KEY_SIZE} and values of up to {_MAX_NATIVE_VALUE_SIZE}"
        )
        return _for_stock_attention(policy, options, limits)
    return policy


def without_native_kernels(policy: Policy, options: EngineOptions, reason: str) -> Policy:
    """The policy for the stock kernels instead. Raises if the user insisted on native ones."""
    if options.kernels == "native":
        raise OptionError(f"The native kernels cannot run: {reason}. With kernels 'auto', OpenVINO's would.")
    # OpenVINO's int8 activations have no second pass for outliers, so nobody gets them without asking.
    quantises = policy.quantise_activations and options.kernels == "stock"
    stock = replace(policy, isa=None, why_stock=reason, quantise_activations=quantises)
    cure = "Use kernels 'auto'" if options.kernels == "stock" else f"Ours cannot run either: {reason}"
    return _for_stock_attention(stock, options, cure)


def for_vision(policy: Policy) -> Policy:
    """The decoder's policy for its vision encoder, whose attention is native whatever the decoder's cache."""
    cache = "f32" if policy.isa and policy.kv_precision not in NATIVE_CACHES else policy.kv_precision
    return replace(policy, kv_precision=cache, stock_may_quantise=False)


def _for_stock_attention(policy: Policy, options: EngineOptions, instead: str) -> Policy:
    """Default to a 16-bit cache: in OpenVINO's u8 one, a large channel of a value drowns all the others.

    Where OpenVINO's attention cannot run, this raises, and ends the message with `instead`.
    """
    if policy.needs_native_attention:
        raise OptionError(f"{NO_STOCK_ATTENTION}. {instead}.")
    if options.kv_precision != "auto" or policy.kv_precision != "u8":
        return policy
    return replace(policy, kv_precision="bf16" if policy.compute == "bf16" else "f16")


def _why_stock(options: EngineOptions, manifest: Manifest | None, cpu: Cpu, policy: Policy) -> str | None:
    reasons = {
        "they were asked for": options.kernels == "stock",
        "the device is not the CPU": not policy.on_cpu,
        "precision is 'exact'": options.precision == "exact"
        and options.kernels == "auto"
        and cpu.has_stock_attention,
        "compute is bf16": policy.compute == "bf16",
        "this CPU has neither AVX2 nor ARM's dot product": not cpu.kernel_isas,
        "the model is no artifact": manifest is None,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _cpu_policy(options: EngineOptions, manifest: Manifest | None, cpu: Cpu) -> Policy:
    recommended = (DEVICE_CACHES | (manifest.kv.devices if manifest else {}))["CPU"].precision
    exact = options.precision == "exact"
    automatic: CachePrecision = "f32" if exact else recommended
    cache = automatic if options.kv_precision == "auto" else options.kv_precision
    # An encoder's keys last only a step, so size is no concern. Stock int8 activations cost it too much.
    is_encoder = bool(manifest and manifest.encoder)
    if is_encoder:
        cache = "bf16" if options.precision == "bf16" else "f32"
    if exact and cache != "f32":
        raise OptionError(
            f"precision 'exact' keeps an f32 cache, so kv_precision cannot be {cache!r}. Drop one of the two."
        )
    compute = _cpu_compute(options, manifest, cache, cpu)
    return Policy(
        "CPU",
        compute,
        cache,
        DEVICE_CACHES["CPU"].block_size,
        quantise_activations=not exact,
        # With bf16 on AMX, the plugin's own fusions match the unmerged form.
        merge_projections=not (cpu.has_amx and compute == "bf16"),
        stock_may_quantise=not is_encoder,
        on_arm=cpu.is_arm,
        needs_native_attention=bool(manifest and manifest.kv.attention) and not cpu.has_stock_attention,
    )


def _cpu_compute(
    options: EngineOptions, manifest: Manifest | None, cache: CachePrecision, cpu: Cpu
) -> Compute:
    if options.precision == "bf16" or cache == "bf16":
        if not cpu.has_bf16:
            option = "precision" if options.precision == "bf16" else "kv_precision"
            raise OptionError(
                f"{option} 'bf16' needs a CPU with AVX-512 BF16 or AMX, and this is {cpu}. Use 'auto'."
            )
        if cache not in _BF16_CACHES:
            raise OptionError(
                f"bf16 compute cannot use an {cache} cache. "
                f"Set kv_precision to one of: {', '.join(_BF16_CACHES)}."
            )
        return "bf16"
    # OpenVINO reaches AMX through bf16, so that is the choice where it does the multiplying.
    is_compressed = bool(manifest and any(tensor.is_native for tensor in manifest.tensors))
    stock_multiplies = options.kernels == "stock" or (options.kernels == "auto" and not is_compressed)
    return "bf16" if cpu.has_amx and stock_multiplies and cache in _BF16_CACHES else "f32"


def _gpu_policy(device: str, options: EngineOptions) -> Policy:
    cache = DEVICE_CACHES["GPU"]
    if options.precision != "auto":
        raise OptionError(
            f"precision {options.precision!r} is for the CPU; a GPU computes in f16. Use 'auto'."
        )
    if options.kv_precision not in ("auto", cache.precision):
        raise OptionError(
            f"A GPU keeps an f16 cache, so kv_precision cannot be {options.kv_precision!r}. Use 'auto'."
        )
    return Policy(device, "f16", "f16", cache.block_size, quantise_activations=False, merge_projections=False)
