"""The backend that runs an artifact's paged graph on OpenVINO's stock ops."""

import logging
from collections.abc import Sequence

import openvino as ov

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ArtifactError, OptionError, first_line
from pagecast.manifests.schema import LayerKV
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.backends.openvino.compiling import compile_graph
from pagecast.runtime.backends.openvino.inference import CompiledGraph
from pagecast.runtime.backends.openvino.kv_cache import Cache, KVCache
from pagecast.runtime.backends.openvino.request import PagedRequest
from pagecast.runtime.backends.passes.low_rank import AdaptedGraph
from pagecast.runtime.backends.passes.merge import merge_projections
from pagecast.runtime.backends.passes.widening import widen_to_int8
from pagecast.runtime.backends.policy import Policy
from pagecast.runtime.core.batch import CacheConfig, Floats, Integers, StepBatch
from pagecast.runtime.core.packed_batch import PackedBatch
from pagecast.runtime.graph.layers.geometry import stock_attention_fault
from pagecast.runtime.graph.layers.paging import attention_ops, take_window_tables
from pagecast.runtime.graph.nodes import GraphError
from pagecast.runtime.graph.ov_core import require_own_threads
from pagecast.runtime.graph.reading import PagedGraph, cut_layers, read_paged_graph
from pagecast.runtime.graph.weights.matrices import Weight, find_weights, keep_compressed

logger = logging.getLogger(__name__)


class StockAttentionError(OptionError):
    """OpenVINO's PagedAttention would get this model wrong."""


class OpenVINOBackend(PagedRequest):
    """A `Backend` whose cache holds what `limits` says."""

    kernels = "stock"

    def __init__(
        self,
        artifact: Artifact,
        layers: range,
        policy: Policy,
        threads: int | None,
        cache_config: CacheConfig,
        adapters: Sequence[Adapter] = (),
    ) -> None:
        manifest, self._adapters = artifact.manifest, adapters
        self.policy, self.cache_config, self._threads, self._tensors = (
            policy,
            cache_config,
            threads,
            manifest.tensors,
        )
        self._layers = {index: manifest.kv.layers[index] for index in layers if not manifest.encoder}
        """Those with a cache that outlasts a step."""
        self._width = manifest.result_width
        self._is_first, self._is_last = not layers.start, layers.stop == len(manifest.kv.layers)
        graph = self._load(artifact, layers)
        super().__init__(graph, self._open_cache(graph.compiled), cache_config)

    def forward(self, batch: StepBatch, hidden: Floats | None = None) -> Floats:
        inputs: dict[str, Floats | Integers] = {
            names.INPUT_IDS: batch.token_ids,
            names.POSITION_IDS: batch.position_ids,
            names.LOGIT_ROWS: batch.logit_rows,
        }
        if self.cache_config.short_context:
            inputs[names.SEQUENCE_LENS] = batch.sequence_lens.repeat(batch.new_lens)
        if isinstance(batch, PackedBatch):
            inputs |= batch.inputs
        if self._adapters:
            numbers = batch.token_adapters
            inputs.update(
                zip(names.ADAPTER_INPUTS, (numbers, numbers.take(batch.logit_rows, mode="clip")), strict=True)
            )
        if not self._is_first:
            assert hidden is not None
            assert len(hidden) == len(batch.token_ids)
            inputs[names.HIDDEN_STATE] = hidden
        (result,) = self.run(batch, inputs)
        return result.reshape(len(batch.logit_rows), self._width) if self._is_last else result

    def _load(self, artifact: Artifact, layers: range) -> CompiledGraph:
        """Compile the stored paged graph or, if OpenVINO rejects it, one made from the standard graph."""
        require_own_threads()
        for repage in (False, True):
            try:
                whole = read_paged_graph(artifact, repage=repage, layers=layers)
                graph = cut_layers(whole, artifact.manifest, layers)
                self._mapping = graph.mapping  # the compiled model reads it, but does not own it
                return self._compile(graph)
            except (RuntimeError, GraphError) as error:
                # PagedAttention is an internal op, and its inputs change between releases.
                failure = first_line(error)
                logger.debug("OpenVINO %s rejected the graph (repage=%s): %s", ov.__version__, repage, error)
        policy, written_by = self.policy, artifact.manifest.tools.get("openvino", "unknown")
        raise ArtifactError(
            f"OpenVINO {ov.__version__} cannot run {artifact.folder} on {policy.device} with "
            f"{policy.compute} compute and a {policy.kv_precision} cache: {failure}. "
            f"Try the default options, or install OpenVINO {written_by}, which wrote it."
        )

    def _compile(self, graph: PagedGraph) -> CompiledGraph:
        self._keep_stock_attention(graph.model)
        AdaptedGraph(graph.model, self._adapters).add_updates(graph.weights)
        self._tune_stock_matmuls(graph.model, graph.weights)
        return compile_graph(graph.model, self.policy, self._threads, self._tensors)

    def _open_cache(self, compiled: ov.CompiledModel) -> Cache:
        return KVCache(compiled, self._layers, self.policy, self.cache_config)

    def _keep_stock_attention(self, model: ov.Model) -> None:
        if fault := stock_attention_fault(model):
            raise StockAttentionError(
                f"This model's attention has {fault}, which only pagecast's native kernels compute. "
                "Run it on an x86 CPU, with the default kernels, precision and kv_precision."
            )
        layers = (layer for layer in self._layers.values() if isinstance(layer, LayerKV))
        pairs = zip(attention_ops(model), layers, strict=True)
        take_window_tables(model, [node for node, layer in pairs if self.cache_config.slides(layer.window)])

    def _tune_stock_matmuls(self, model: ov.Model, weights: list[Weight]) -> None:
        weights = list(map(widen_to_int8, weights))
        if self.policy.merge_projections:
            merge_projections(weights)
        if any(weight.scales is None for weight in weights):
            for weight in find_weights(model):  # afresh, because merging makes new ones
                if weight.scales is None:
                    keep_compressed(weight.dequantised)
