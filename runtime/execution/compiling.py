"""From an artifact to a compiled model."""

import logging
import mmap
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache

import openvino as ov

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ArtifactError, OptionError, first_line
from pagecast.manifests.schema import TensorInfo
from pagecast.runtime.graph.hoisting import hoist_row_gather
from pagecast.runtime.graph.merge import merge_projections
from pagecast.runtime.graph.nodes import GraphError, core
from pagecast.runtime.graph.outer_products import multiply_outer_products
from pagecast.runtime.graph.reading import PagedGraph, cut_layers, read_paged_graph
from pagecast.runtime.graph.weights import keep_halves
from pagecast.runtime.host import usable_cpus
from pagecast.runtime.kernels.build import BuildError
from pagecast.runtime.kernels.library import load_library
from pagecast.runtime.kernels.lowering import Lowering
from pagecast.runtime.kernels.packing import kernel_group
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.policy import Policy, is_native, without_native_kernels

logger = logging.getLogger(__name__)

_ACTIVATION_GROUP = 64
# The plugin keeps a primitive for every shape it meets, so varied prompts would grow it without end.
_CACHED_PRIMITIVES = 256


@dataclass(frozen=True)
class Compiled:
    model: ov.CompiledModel
    memory: tuple[mmap.mmap, Lowering | None]
    """What the model reads but does not own."""


def settle_kernels(artifact: Artifact, policy: Policy, options: EngineOptions) -> Policy:
    """Build the native kernels or fall back, and tell the user once which are in use."""
    if policy.isa:
        try:
            load_library(policy.isa)
        except BuildError as error:
            policy = without_native_kernels(policy, options, str(error))
            _tell_once(logging.WARNING, f"Using OpenVINO's slower stock kernels: {error}.")
            return policy
        matrices = [tensor for tensor in artifact.manifest.tensors if tensor.role != "embedding"]
        left = sum(not is_native(tensor) for tensor in matrices)
        rest = f", and OpenVINO's for {left} of {len(matrices)} matrices" if left else ""
        _tell_once(logging.INFO, f"Using the native {policy.isa} kernels{rest}.")
    else:
        _tell_once(logging.INFO, f"Using OpenVINO's stock kernels: {policy.why_stock}.")
    return policy


@cache
def _tell_once(level: int, message: str) -> None:
    logger.log(level, "%s", message)


def compile_artifact(artifact: Artifact, policy: Policy, threads: int | None, layers: range) -> Compiled:
    threads = _usable_threads(threads)
    for repage in (False, True):
        try:
            graph = cut_layers(read_paged_graph(artifact, repage=repage), artifact.manifest, layers)
            lowering = _rewrite(graph, policy)
            with ThreadPoolExecutor(1) as pool:  # compiling needs only the weights' addresses
                packing = lowering and pool.submit(lowering.weights.fill, threads, graph.mapping)
                model = compile_graph(graph.model, policy, threads, artifact.manifest.tensors)
            if packing:
                packing.result()
            return Compiled(model, (graph.mapping, lowering))
        except (RuntimeError, GraphError) as error:
            # PagedAttention is an internal op, and its inputs change between releases.
            failure = first_line(error)
            logger.debug("OpenVINO %s rejected the graph (repage=%s): %s", ov.__version__, repage, error)
    written_by = artifact.manifest.tools.get("openvino", "unknown")
    raise ArtifactError(
        f"OpenVINO {ov.__version__} cannot run {artifact.folder} on {policy.device} with {policy.compute} "
        f"compute and a {policy.kv_precision} cache: {failure}. "
        f"Try the default options, or install OpenVINO {written_by}, which wrote it."
    )


def compile_graph(
    model: ov.Model, policy: Policy, threads: int | None, tensors: Sequence[TensorInfo] = ()
) -> ov.CompiledModel:
    _require_device(policy.device)
    return core().compile_model(model, policy.device, _properties(tensors, policy, _usable_threads(threads)))


def _usable_threads(wanted: int | None) -> int:
    usable = usable_cpus()
    return min(wanted or usable, usable)


def _rewrite(graph: PagedGraph, policy: Policy) -> Lowering | None:
    if policy.merge_projections:
        merge_projections([weight for weight in graph.weights if not (policy.isa and kernel_group(weight))])
    if any(weight.scales is None for weight in graph.weights):
        keep_halves(graph.model)
    if not policy.isa:
        return None
    lowering = Lowering(graph.model, graph.weights, load_library(policy.isa))
    hoist_row_gather(graph.model)
    multiply_outer_products(graph.model)
    return lowering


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
    return properties | {
        "DYNAMIC_QUANTIZATION_GROUP_SIZE": group if policy.quantise_activations else 0,
        "CPU_RUNTIME_CACHE_CAPACITY": _CACHED_PRIMITIVES,
        "INFERENCE_NUM_THREADS": threads,
        # Pinned threads start from the mask's first core, so two engines would share it.
        "ENABLE_CPU_PINNING": False,
    }
