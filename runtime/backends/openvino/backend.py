"""The one backend. It steps a request that either the stock passes or the native lowering prepared."""

import mmap

import openvino as ov

from pagecast.manifests import names
from pagecast.manifests.errors import PagecastError
from pagecast.runtime.backends.openvino.compiling import StageConfig
from pagecast.runtime.backends.openvino.request import PagedRequest
from pagecast.runtime.backends.passes.image_inputs import image_inputs
from pagecast.runtime.core.batch import Floats, Integers, StepBatch
from pagecast.runtime.core.ngrams import NgramInputs


class OpenVINOBackend:
    def __init__(self, config: StageConfig, request: PagedRequest, weights_file: mmap.mmap) -> None:
        self.policy = config.policy
        self.kernels = config.policy.kernels
        self.cache_config = request.cache_config
        self.seconds_inferring = 0.0
        # The compiled graph reads the file, but does not own it.
        self._loaded: tuple[PagedRequest, mmap.mmap] | None = request, weights_file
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

    def forward(self, batch: StepBatch, hidden: Floats | None = None) -> Floats:
        if not self._loaded:
            raise PagecastError("The model is closed. Load it again.")
        request, _weights_file = self._loaded  # both outlive the step, even if another thread closes us
        inputs: dict[str, Floats | Integers] = {**batch.graph_inputs(), **image_inputs(batch, self._manifest)}
        if self._ngrams:
            batch.validate(self.cache_config)
            inputs |= self._ngrams.advance(batch)
        if not self._is_first:
            assert hidden is not None
            assert len(hidden) == len(batch.token_ids)
            inputs[names.HIDDEN_STATE] = hidden
        (result,) = request.run(batch, inputs)
        self.seconds_inferring = request.seconds_inferring
        return result.reshape(len(batch.logit_rows), self._width) if self._is_last else result

    def close(self) -> None:
        self._loaded = None
