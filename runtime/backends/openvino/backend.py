"""The one backend. It steps a request that either the stock passes or the native lowering prepared."""

from collections.abc import Sequence

import numpy as np
import openvino as ov

from pagecast.manifests import names
from pagecast.manifests.errors import PagecastError
from pagecast.runtime.backends.cache_memory import CacheArray
from pagecast.runtime.backends.openvino.compiling import StageConfig
from pagecast.runtime.backends.openvino.request import NativeOps, PagedRequest
from pagecast.runtime.backends.passes.image_inputs import image_inputs
from pagecast.runtime.core.batch import Floats, Integers, StepBatch
from pagecast.runtime.core.ngrams import NgramInputs
from pagecast.runtime.core.sampler import Sample, SamplingRow, sample


class OpenVINOBackend:
    def __init__(
        self, config: StageConfig, request: PagedRequest, mappings: object, *, has_hidden_states: bool = False
    ) -> None:
        self.policy = config.policy
        self.kernels = config.policy.kernels
        self.cache_config = request.cache_config
        self.seconds_inferring = 0.0
        self.hidden_states: Floats = np.empty((0, 0), np.float32)
        self._has_hidden_states = has_hidden_states
        # The compiled graph reads the mapped weights files, but does not own them.
        self._loaded: tuple[PagedRequest, object] | None = request, mappings
        self._manifest = config.artifact.manifest
        self._width = config.artifact.manifest.result_width
        self._is_first = config.layers.start == 0
        self._is_last = config.layers.stop == config.artifact.manifest.kv.layer_count
        hashes = config.artifact.manifest.ngrams
        self._ngrams = NgramInputs(hashes, self.cache_config.num_states) if hashes else None

    @property
    def compiled(self) -> ov.CompiledModel:
        assert self._loaded
        return self._loaded[0].graph.compiled

    @property
    def native(self) -> NativeOps | None:
        return self._hold()[0].native

    @property
    def cache_arrays(self) -> list[CacheArray]:
        request, _mappings = self._hold()
        arrays = [*request.cache.arrays, *(request.native.cache_arrays if request.native else ())]
        if self._ngrams:
            arrays.append(CacheArray("state", self._ngrams.last_tokens.view(np.uint8), "n-grams"))
        return arrays

    def forward(self, batch: StepBatch, hidden: Floats | None = None) -> Floats:
        request, _mappings = self._hold()
        return self._step(request, batch, hidden, ())

    def sample(
        self, batch: StepBatch, rows: Sequence[SamplingRow], hidden: Floats | None = None
    ) -> list[Sample]:
        request, _mappings = self._hold()
        assert len(rows) == len(batch.logit_rows)
        logits = self._step(request, batch, hidden, rows)
        return (
            request.sampler.samples()
            if request.sampler
            else sample(logits, rows, self._manifest.tokens.count)
        )

    def close(self) -> None:
        self._loaded, self.hidden_states = None, self.hidden_states[:0].copy()

    def _hold(self) -> tuple[PagedRequest, object]:
        """What must outlive a step, even if another thread closes this backend."""
        if not (loaded := self._loaded):
            raise PagecastError("The model is closed. Load it again.")
        return loaded

    def _step(
        self, request: PagedRequest, batch: StepBatch, hidden: Floats | None, rows: Sequence[SamplingRow]
    ) -> Floats:
        inputs: dict[str, Floats | Integers] = {**batch.graph_inputs(), **image_inputs(batch, self._manifest)}
        if self._ngrams:
            batch.validate(self.cache_config)
            inputs |= self._ngrams.advance(batch)
        if not self._is_first or hidden is not None:
            assert hidden is not None
            assert len(hidden) == len(batch.token_ids)
            inputs[names.HIDDEN_STATE] = hidden
        if request.sampler:
            request.sampler.set_rows(rows)
        result, *others = request.run(batch, inputs)
        if self._has_hidden_states:
            self.hidden_states = others[0].reshape(len(others[0]), others[0].shape[-1])
        self.seconds_inferring = request.seconds_inferring
        return result.reshape(len(batch.logit_rows), self._width) if self._is_last else result
