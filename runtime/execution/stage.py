"""One compiled model with its KV cache."""

import time
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import PagecastError, first_line
from pagecast.runtime.core.batch import Floats, Limits, StepBatch
from pagecast.runtime.execution.compiling import compile_artifact, settle_kernels
from pagecast.runtime.execution.kv_cache import KVCache
from pagecast.runtime.host import this_cpu
from pagecast.runtime.memory import block_bytes, cache_budget
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.policy import choose_policy


class Stage:
    """The only way to the PagedAttention op, and so the one place where batches are validated."""

    def __init__(self, artifact: Artifact, options: EngineOptions, layers: range | None = None) -> None:
        manifest = artifact.manifest
        layers = layers or range(len(manifest.kv.layers))
        self.is_last = layers.stop == len(manifest.kv.layers)
        self.policy = settle_kernels(artifact, choose_policy(options, manifest, this_cpu()), options)
        share = block_bytes(manifest, self.policy, layers) / block_bytes(manifest, self.policy)
        budget = cache_budget(manifest, options, self.policy, share)
        self._compiled = compile_artifact(artifact, self.policy, options.threads, layers)
        self.compiled = self._compiled.model
        geometry = {layer: manifest.kv.layers[layer] for layer in layers}
        self.cache = KVCache(self.compiled, geometry, self.policy, budget)
        self.limits = Limits(
            vocab_size=manifest.architecture.vocab_size,
            context_length=manifest.architecture.context_length,
            block_size=self.policy.block_size,
            num_blocks=self.cache.num_blocks,
            short_context=manifest.architecture.short_context,
        )
        self.request = self.compiled.create_infer_request()
        for name, tensor in self.cache.tensors.items():
            self.request.set_tensor(name, tensor)
        # A model with ALiBi has no positions.
        self._ports = {name: port for port in self.compiled.inputs for name in port.get_names()}
        self._bound: dict[str, NDArray[Any]] = {}
        self._output = self.compiled.output(0)
        self.seconds_inferring = 0.0

    def forward(self, batch: StepBatch, hidden: Floats | None = None) -> Floats:
        """Compute a step, from the stage before's `hidden` if there is one. The result lasts until the next.

        The last stage gives a row of logits for each of `batch.logit_rows`; others a row for each token.
        """
        batch.validate(self.limits)
        inputs: list[tuple[str, NDArray[Any], type]] = [
            (names.INPUT_IDS, batch.token_ids, np.int64),
            (names.POSITION_IDS, batch.position_ids, np.int64),
            (names.PAST_LENS, batch.past_lens, np.int32),
            (names.SUBSEQUENCE_BEGINS, batch.subsequence_begins, np.int32),
            (names.BLOCK_INDICES, batch.block_indices, np.int32),
            (names.BLOCK_INDICES_BEGINS, batch.block_indices_begins, np.int32),
            (names.MAX_CONTEXT_LEN, np.array(batch.max_context_len), np.int32),
            (names.LOGIT_ROWS, batch.logit_rows, np.int32),
        ]
        if self.limits.short_context:
            inputs.append((names.SEQUENCE_LENS, batch.sequence_lens.repeat(batch.new_lens), np.int64))
        if names.HIDDEN_STATE in self._ports:
            assert hidden is not None
            assert len(hidden) == len(batch.token_ids)
            inputs.append((names.HIDDEN_STATE, hidden, np.float32))
        for name, values, dtype in inputs:
            # Binding is slow, and from one decode step to the next the shapes seldom change.
            if (bound := self._bound.get(name)) is not None and bound.shape == values.shape:
                bound[...] = values
            elif name in self._ports:
                tensor = ov.Tensor(np.array(values, dtype))
                self.request.set_tensor(self._ports[name], tensor)
                self._bound[name] = tensor.data
        started = time.perf_counter()
        try:
            self.request.infer(share_outputs=True)
        except RuntimeError as error:
            raise PagecastError(
                f"OpenVINO failed in a step with {self.policy.compute} compute and a "
                f"{self.policy.kv_precision} cache: {first_line(error)}. Try --precision exact."
            ) from None
        self.seconds_inferring += time.perf_counter() - started
        result: Floats = self.request.get_tensor(self._output).data
        return result.reshape(len(batch.logit_rows), self.limits.vocab_size) if self.is_last else result
