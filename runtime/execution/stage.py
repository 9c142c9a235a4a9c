"""One compiled model with its KV cache."""

import time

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
from pagecast.runtime.memory import cache_budget
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.policy import choose_policy


class Stage:
    """The only way to the PagedAttention op, and so the one place where batches are validated."""

    def __init__(self, artifact: Artifact, options: EngineOptions) -> None:
        manifest = artifact.manifest
        self.policy = settle_kernels(artifact, choose_policy(options, manifest, this_cpu()), options)
        budget = cache_budget(manifest, options, self.policy)
        self._compiled = compile_artifact(artifact, self.policy, options.threads)
        self.compiled = self._compiled.model
        self.cache = KVCache(self.compiled, manifest.kv.layers, self.policy, budget)
        self.limits = Limits(
            vocab_size=manifest.architecture.vocab_size,
            context_length=manifest.architecture.context_length,
            block_size=self.policy.block_size,
            num_blocks=self.cache.num_blocks,
        )
        self.request = self.compiled.create_infer_request()
        for name, tensor in self.cache.tensors.items():
            self.request.set_tensor(name, tensor)
        # A model with ALiBi has no positions.
        self._ports = {name: port for port in self.compiled.inputs for name in port.get_names()}
        self._bound: dict[str, NDArray[np.integer]] = {}
        self._logits = self.compiled.output(names.LOGITS)
        self.seconds_inferring = 0.0

    def forward(self, batch: StepBatch) -> Floats:
        """Compute a step. The logits, one row for each of `batch.logit_rows`, last until the next call."""
        batch.validate(self.limits)
        for name, values, dtype in (
            (names.INPUT_IDS, batch.token_ids, np.int64),
            (names.POSITION_IDS, batch.position_ids, np.int64),
            (names.PAST_LENS, batch.past_lens, np.int32),
            (names.SUBSEQUENCE_BEGINS, batch.subsequence_begins, np.int32),
            (names.BLOCK_INDICES, batch.block_indices, np.int32),
            (names.BLOCK_INDICES_BEGINS, batch.block_indices_begins, np.int32),
            (names.MAX_CONTEXT_LEN, np.array(batch.max_context_len), np.int32),
            (names.LOGIT_ROWS, batch.logit_rows, np.int32),
        ):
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
        logits: Floats = self.request.get_tensor(self._logits).data
        return logits.reshape(len(batch.logit_rows), self.limits.vocab_size)
