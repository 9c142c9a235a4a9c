"""Compiling a graph for an OpenVINO device, with the plugin's properties set from a policy."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import openvino as ov

from pagecast.host.hardware import default_threads, needs_hyper_threads, usable_cpus
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError
from pagecast.manifests.schema import TensorInfo
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.backends.memory import CachePlan
from pagecast.runtime.backends.openvino.inference import CompiledGraph
from pagecast.runtime.backends.passes.arm import correct_for_arm
from pagecast.runtime.backends.policy import Policy
from pagecast.runtime.graph.ov_core import core, refuse_forked_process

_ACTIVATION_GROUP = 64
# The plugin keeps a primitive for every shape it meets, so varied prompts would grow it without end.
_CACHED_PRIMITIVES = 256


@dataclass(frozen=True)
class StageConfig:
    """A run of a model's layers, and how it is to be compiled."""

    artifact: Artifact
    layers: range
    policy: Policy
    cache: CachePlan
    tensors: Sequence[TensorInfo]
    """The matrices of the graph that it is cut from."""
    threads: int | None = None
    adapters: Sequence[Adapter] = ()
    token_count: int | None = None
    """If its first result is logits, how many of their ids may be sampled."""
    shared_cache: Any = None
    """For an assistant, the native kernels' `SharedCache`."""
    weights_of: Sequence[Artifact] = ()
    """For a draft head, the artifact that holds it and that of its model."""

    def compile(self, model: ov.Model) -> CompiledGraph:
        return compile_graph(model, self.policy, self.threads, self.tensors)


def compile_graph(
    model: ov.Model, policy: Policy, threads: int | None, tensors: Sequence[TensorInfo] = ()
) -> CompiledGraph:
    """`tensors`, the graph's quantised matrices, decide the group size of its int8 activations."""
    if policy.on_arm:
        correct_for_arm(model)
    properties = _properties(tensors, policy, usable_threads(threads))
    return CompiledGraph(model, partial(_compile, device=policy.device, properties=properties))


def usable_threads(wanted: int | None) -> int:
    return min(wanted, usable_cpus()) if wanted else default_threads()


def _compile(model: ov.Model, device: str, properties: dict[str, object]) -> ov.CompiledModel:
    refuse_forked_process()
    _require_device(device)
    return core().compile_model(model, device, properties)


def _require_device(device: str) -> None:
    if device == "CPU":
        return
    present = core().available_devices
    if not any(name == device or name.startswith(f"{device}.") or f"{name}.0" == device for name in present):
        raise OptionError(
            f"OpenVINO finds no device {device}; it has {', '.join(present)}. "
            "Use --device CPU, or install Intel's GPU driver."
        )


def _properties(tensors: Sequence[TensorInfo], policy: Policy, threads: int) -> dict[str, object]:
    properties: dict[str, object] = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": policy.compute,
        "KV_CACHE_PRECISION": policy.kv_precision,
    }
    if not policy.on_cpu:
        return properties
    # The plugin gives up on int8 activations unless their group divides the weights' group.
    fits = all((t.group_size or t.columns) % _ACTIVATION_GROUP == 0 for t in tensors)
    group = _ACTIVATION_GROUP if fits else _ACTIVATION_GROUP // 2
    quantises = policy.quantise_activations and policy.stock_may_quantise
    return properties | {
        "DYNAMIC_QUANTIZATION_GROUP_SIZE": group if quantises else 0,
        "CPU_RUNTIME_CACHE_CAPACITY": _CACHED_PRIMITIVES,
        # The plugin keeps threads to one NUMA node's performance cores if they fit there.
        "INFERENCE_NUM_THREADS": threads,
        "ENABLE_HYPER_THREADING": needs_hyper_threads(threads),
        # Pinned threads start from the mask's first core, so two engines would share it.
        "ENABLE_CPU_PINNING": False,
    }
