"""A run of an artifact's layers, compiled, with their KV cache."""

from typing import Any

from numpy.typing import NDArray

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.runtime.core.batch import Floats, Limits, StepBatch
from pagecast.runtime.execution.compiling import compile_artifact, settle_kernels
from pagecast.runtime.execution.kv_cache import KVCache
from pagecast.runtime.execution.request import PagedRequest
from pagecast.runtime.host import this_cpu
from pagecast.runtime.memory import block_bytes, cache_budget
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.policy import choose_policy


class Stage(PagedRequest):
    def __init__(self, artifact: Artifact, options: EngineOptions, layers: range | None = None) -> None:
        manifest, architecture = artifact.manifest, artifact.manifest.architecture
        layers = layers or range(len(manifest.kv.layers))
        self._is_first, self.is_last = not layers.start, layers.stop == len(manifest.kv.layers)
        policy = settle_kernels(artifact, choose_policy(options, manifest, this_cpu()), options)
        share = block_bytes(manifest, policy, layers) / block_bytes(manifest, policy)
        budget = cache_budget(manifest, options, policy, share)
        self._compiled = compile_artifact(artifact, policy, options.threads, layers)
        compiled = self._compiled.model
        cache = KVCache(compiled, {layer: manifest.kv.layers[layer] for layer in layers}, policy, budget)
        limits = Limits(
            vocab_size=architecture.vocab_size,
            context_length=architecture.context_length,
            block_size=policy.block_size,
            num_blocks=cache.num_blocks,
            short_context=architecture.short_context,
        )
        super().__init__(compiled, cache, limits, policy)

    def forward(self, batch: StepBatch, hidden: Floats | None = None) -> Floats:
        """Compute a step, from the stage before's `hidden` if there is one. The result lasts until the next.

        The last stage gives a row of logits for each of `batch.logit_rows`; others a row for each token.
        """
        inputs: dict[str, NDArray[Any]] = {
            names.INPUT_IDS: batch.token_ids,
            names.POSITION_IDS: batch.position_ids,
            names.LOGIT_ROWS: batch.logit_rows,
        }
        if self.limits.short_context:
            inputs[names.SEQUENCE_LENS] = batch.sequence_lens.repeat(batch.new_lens)
        if not self._is_first:
            assert hidden is not None
            assert len(hidden) == len(batch.token_ids)
            inputs[names.HIDDEN_STATE] = hidden
        self.run(batch, inputs)
        result: Floats = self.request.get_output_tensor().data
        return result.reshape(len(batch.logit_rows), self.limits.vocab_size) if self.is_last else result
