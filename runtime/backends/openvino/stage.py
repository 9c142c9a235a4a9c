"""A run of a model's layers: how it is to be compiled, and the result, whichever kernels it got."""

import logging
import mmap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import openvino as ov

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ArtifactError, first_line
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.backends.memory import CachePlan
from pagecast.runtime.backends.openvino.compiling import compile_graph
from pagecast.runtime.backends.openvino.inference import CompiledGraph
from pagecast.runtime.backends.openvino.request import PagedRequest
from pagecast.runtime.backends.passes.cutting import cut_layers
from pagecast.runtime.backends.policy import Policy
from pagecast.runtime.core.batch import StepBatch
from pagecast.runtime.graph.nodes import GraphError
from pagecast.runtime.graph.ov_core import require_own_threads
from pagecast.runtime.graph.reading import PagedGraph, read_paged_graph

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class StageConfig:
    artifact: Artifact
    layers: range
    policy: Policy
    cache: CachePlan
    threads: int | None = None
    adapters: Sequence[Adapter] = ()

    def compile(self, model: ov.Model) -> CompiledGraph:
        return compile_graph(model, self.policy, self.threads, self.artifact.manifest.tensors)


class CustomOps(Protocol):
    """The owner of what a graph's custom ops point to."""

    def set_batch(self, batch: StepBatch) -> None: ...


@dataclass(frozen=True)
class CompiledStage:
    """A compiled graph and its cache, with the memory that it reads but does not own."""

    kernels: str
    request: PagedRequest
    weights_file: mmap.mmap
    custom_ops: CustomOps | None = None


StageCompiler = Callable[[PagedGraph, StageConfig], CompiledStage]


def load_stage(config: StageConfig, compile_stage: StageCompiler) -> CompiledStage:
    """Compile the stored paged graph or, if OpenVINO rejects it, one made from the standard graph."""
    require_own_threads()
    artifact, policy = config.artifact, config.policy
    for repage in (False, True):
        try:
            whole = read_paged_graph(artifact, repage=repage, layers=config.layers)
            return compile_stage(cut_layers(whole, artifact.manifest, config.layers), config)
        except (RuntimeError, GraphError) as error:
            # PagedAttention is an internal op, and its inputs change between releases.
            failure = first_line(error)
            logger.debug("OpenVINO %s rejected the graph (repage=%s): %s", ov.__version__, repage, error)
    written_by = artifact.manifest.tools.get("openvino", "unknown")
    raise ArtifactError(
        f"OpenVINO {ov.__version__} cannot run {artifact.folder} on {policy.device} with "
        f"{policy.compute} compute and a {policy.kv_precision} cache: {failure}. "
        f"Try the default options, or install OpenVINO {written_by}, which wrote it."
    )
