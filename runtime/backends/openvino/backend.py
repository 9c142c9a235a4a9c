"""The backend: it steps a compiled stage, on stock or native kernels."""

import openvino as ov

from pagecast.manifests import names
from pagecast.manifests.errors import PagecastError
from pagecast.runtime.backends.openvino.stage import CompiledStage, StageConfig
from pagecast.runtime.core.batch import Floats, Integers, StepBatch


class OpenVINOBackend:
    """Implements `Backend`."""

    def __init__(self, config: StageConfig, stage: CompiledStage) -> None:
        self.policy = config.policy
        self.cache_config = config.cache.config
        self.kernels = stage.kernels
        self.seconds_inferring = 0.0
        self._stage: CompiledStage | None = stage
        self._width = config.artifact.manifest.result_width
        self._is_first = config.layers.start == 0
        self._is_last = config.layers.stop == len(config.artifact.manifest.kv.layers)

    @property
    def stage(self) -> CompiledStage:
        if self._stage is None:
            raise PagecastError("The model is closed. Load it again.")
        return self._stage

    @property
    def compiled(self) -> ov.CompiledModel:
        return self.stage.request.graph.compiled

    def forward(self, batch: StepBatch, hidden: Floats | None = None) -> Floats:
        stage = self.stage  # keeps the step's memory alive, even if another thread closes the backend
        inputs: dict[str, Floats | Integers] = {**batch.graph_inputs()}
        if not self._is_first:
            assert hidden is not None
            assert len(hidden) == len(batch.token_ids)
            inputs[names.HIDDEN_STATE] = hidden
        if stage.custom_ops:
            stage.custom_ops.set_batch(batch)
        (result,) = stage.request.run(batch, inputs)
        self.seconds_inferring = stage.request.seconds_inferring
        return result.reshape(len(batch.logit_rows), self._width) if self._is_last else result

    def close(self) -> None:
        self._stage = None
