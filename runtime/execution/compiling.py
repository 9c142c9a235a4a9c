"""From an artifact to a compiled model."""

import logging

import openvino as ov

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ArtifactError, OptionError, first_line
from pagecast.runtime.graph.merge import merge_projections
from pagecast.runtime.graph.nodes import GraphError, core
from pagecast.runtime.graph.reading import PagedGraph, read_paged_graph
from pagecast.runtime.host import usable_cpus
from pagecast.runtime.policy import Policy

logger = logging.getLogger(__name__)

_ACTIVATION_GROUP = 64
# The plugin keeps a primitive for every shape it meets, so varied prompts would grow it without end.
_CACHED_PRIMITIVES = 256


def compile_artifact(
    artifact: Artifact, policy: Policy, threads: int | None
) -> tuple[ov.CompiledModel, PagedGraph]:
    """The graph must outlive the compiled model, which may still read its weights."""
    _require_device(policy.device)
    for repage in (False, True):
        try:
            graph = read_paged_graph(artifact, repage=repage)
            if policy.merge_projections:
                merge_projections(graph.weights)
            return core().compile_model(
                graph.model, policy.device, _properties(artifact, policy, threads)
            ), graph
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


def _require_device(device: str) -> None:
    if device == "CPU":
        return
    present = core().available_devices
    if not any(name == device or name.startswith(f"{device}.") or f"{name}.0" == device for name in present):
        raise OptionError(
            f"OpenVINO finds no device {device}; it has {', '.join(present)}. "
            "Use --device CPU, or install Intel's GPU driver."
        )


def _properties(artifact: Artifact, policy: Policy, threads: int | None) -> dict[str, object]:
    properties: dict[str, object] = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": policy.compute,
        "KV_CACHE_PRECISION": policy.kv_precision,
    }
    if not policy.on_cpu:
        return properties
    # The plugin gives up on int8 activations unless their group divides the weights' group.
    fits = all((t.group_size or t.columns) % _ACTIVATION_GROUP == 0 for t in artifact.manifest.tensors)
    group = _ACTIVATION_GROUP if fits else _ACTIVATION_GROUP // 2
    return properties | {
        "DYNAMIC_QUANTIZATION_GROUP_SIZE": group if policy.quantise_activations else 0,
        "CPU_RUNTIME_CACHE_CAPACITY": _CACHED_PRIMITIVES,
        "INFERENCE_NUM_THREADS": min(threads or usable_cpus(), usable_cpus()),
        # Pinned threads start from the mask's first core, so two engines would share it.
        "ENABLE_CPU_PINNING": False,
    }
