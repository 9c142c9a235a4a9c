"""An OpenVINO model that optimum-intel exported, as a source."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import openvino as ov

from pagecast.converter.checkpoint import Checkpoint
from pagecast.converter.proof import LastLogits, Proof
from pagecast.converter.sources.configs import describe, load_config, other_spans, stated_windows
from pagecast.converter.stored import stored_matrices
from pagecast.converter.support import TESTED_MODEL_TYPES
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import core

_IN_F32 = {
    "INFERENCE_PRECISION_HINT": "f32",
    "KV_CACHE_PRECISION": "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
}


class ExportedSource:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._path, name = checkpoint.folder / names.STANDARD_GRAPH, checkpoint.source.name
        graph, config = self.graph(), load_config(checkpoint)
        cure = "Convert the checkpoint that it was exported from."
        if not graph.get_sinks():
            raise ConversionError(f"{name} was exported without a stateful KV cache. {cure}")
        parameters = sum(math.prod(stored.shape) for stored, _ in stored_matrices(graph))
        self.architecture = describe(config, max(1, parameters))
        self.windows: list[int | None] | None = stated_windows(config, name)
        self.proof = None if config.model_type in TESTED_MODEL_TYPES else Proof(_twin, other_spans(config))
        if self.architecture.short_context:
            raise ConversionError(
                f"{name} chooses its longrope factors by batch, so one request would alter another. {cure}"
            )

    def graph(self) -> ov.Model:
        try:
            return core().read_model(self._path)
        except RuntimeError as error:
            raise ConversionError(
                f"{self._path} cannot be read: {first_line(error)}. Export the model again."
            ) from None

    def logits(self, sequences: Sequence[Sequence[int]]) -> Iterator[Floats]:
        return map(partial(_run, core().compile_model(self.graph(), "CPU", _IN_F32)), sequences)


def _twin(artifact: Artifact) -> LastLogits:
    """The artifact's standard graph is the export's, with other matrices."""
    return partial(_run, core().compile_model(artifact.folder / names.STANDARD_GRAPH, "CPU", _IN_F32))


def _run(compiled: ov.CompiledModel, tokens: Sequence[int], last: int = 0) -> Floats:
    ports = {name for port in compiled.inputs for name in port.get_names()}
    inputs = {
        names.INPUT_IDS: np.array([tokens]),
        names.POSITION_IDS: np.arange(len(tokens))[None],
        "attention_mask": np.ones((1, len(tokens)), np.int64),
        "beam_idx": np.zeros(1, np.int32),
    }
    wanted = {name: value for name, value in inputs.items() if name in ports}
    logits: Floats = compiled.create_infer_request().infer(wanted)[names.LOGITS][0, -last:]
    return logits
