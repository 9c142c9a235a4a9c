"""An OpenVINO model that optimum-intel exported, as a source."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import openvino as ov

from pagecast.converter.architectures.support import TESTED_EXPORTS
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources import configs
from pagecast.converter.sources.exports.long_context import prefill_in_chunks, within_position_tables
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.matrices.source_matrix import count_parameters
from pagecast.converter.sources.model import SourceModel
from pagecast.host.hardware import this_cpu
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.backends.passes.arm import correct_for_arm
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.ov_core import core

_IN_F32 = {
    "INFERENCE_PRECISION_HINT": "f32",
    "KV_CACHE_PRECISION": "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
}


class ExportedSource(SourceModel):
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._path, name = checkpoint.folder / names.STANDARD_GRAPH, checkpoint.source.name
        graph, config = self.graph(), configs.load_config(checkpoint)
        cure = "Convert the checkpoint that it was exported from."
        if not graph.get_sinks():
            raise ConversionError(f"{name} was exported without a stateful KV cache. {cure}")
        stated = configs.describe_architecture(checkpoint, config, count_parameters(graph))
        self.architecture = within_position_tables(stated, graph)
        self.config = config
        self.is_tested = config.model_type in TESTED_EXPORTS
        if self.architecture.short_context:
            raise ConversionError(
                f"{name} chooses its longrope factors by batch, so one request would alter another. {cure}"
            )

    def graph(self) -> ov.Model:
        with library_errors(f"{self._path} cannot be read", "Export the model again."):
            return core().read_model(self._path)

    def logits(
        self, sequences: Sequence[Sequence[int]], last: int = 0, matrices: Artifact | None = None
    ) -> Iterator[Floats]:
        # An artifact's standard graph is the export's graph, with the artifact's matrices.
        graph = core().read_model(matrices.folder / names.STANDARD_GRAPH) if matrices else self.graph()
        if this_cpu().is_arm:
            correct_for_arm(graph)
        return map(partial(_run, core().compile_model(graph, "CPU", _IN_F32), last=last), sequences)


def _run(compiled: ov.CompiledModel, tokens: Sequence[int], last: int = 0) -> Floats:
    ports = {name for port in compiled.inputs for name in port.get_names()}
    request = compiled.create_infer_request()

    def step(inputs: dict[str, Any]) -> Floats:
        inputs["beam_idx"] = np.zeros(1, np.int32)
        wanted = {name: value for name, value in inputs.items() if name in ports}
        logits: Floats = request.infer(wanted)[names.LOGITS][0]
        return logits

    return prefill_in_chunks(step, tokens, last)
