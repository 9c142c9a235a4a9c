"""An OpenVINO model that optimum-intel exported, as a source."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import openvino as ov

from pagecast.converter.architectures.support import TESTED_EXPORTS, LastLogits, UntestedArchitecture
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources import configs
from pagecast.converter.sources.exports.long_context import prefill_in_chunks, within_position_tables
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.matrices.source_matrix import count_parameters
from pagecast.converter.sources.quantized.matrix import QuantizedMatrix
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.ov_core import core

_IN_F32 = {
    "INFERENCE_PRECISION_HINT": "f32",
    "KV_CACHE_PRECISION": "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
}


class ExportedSource:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._path, name = checkpoint.folder / names.STANDARD_GRAPH, checkpoint.source.name
        graph, config = self.graph(), configs.load_config(checkpoint)
        cure = "Convert the checkpoint that it was exported from."
        if not graph.get_sinks():
            raise ConversionError(f"{name} was exported without a stateful KV cache. {cure}")
        stated = configs.describe_architecture(checkpoint, config, count_parameters(graph))
        self.architecture = within_position_tables(stated, graph)
        self.stacks: dict[str, list[QuantizedMatrix]] = {}
        self.quantized: dict[int, QuantizedMatrix] = {}
        self.windows: list[int | None] | None = configs.stated_windows(config)
        is_tested, limits = config.model_type in TESTED_EXPORTS, configs.attention_limits(config)
        self.untested = None if is_tested else UntestedArchitecture(_with_weights_of, limits)
        if self.architecture.short_context:
            raise ConversionError(
                f"{name} chooses its longrope factors by batch, so one request would alter another. {cure}"
            )

    def graph(self) -> ov.Model:
        with library_errors(f"{self._path} cannot be read", "Export the model again."):
            return core().read_model(self._path)

    def logits(self, sequences: Sequence[Sequence[int]], last: int = 0) -> Iterator[Floats]:
        return map(partial(_run, core().compile_model(self.graph(), "CPU", _IN_F32), last=last), sequences)


def _with_weights_of(artifact: Artifact) -> LastLogits:
    """Run the artifact's standard graph, which is the export's graph with the artifact's matrices."""
    return partial(_run, core().compile_model(artifact.folder / names.STANDARD_GRAPH, "CPU", _IN_F32))


def _run(compiled: ov.CompiledModel, tokens: Sequence[int], last: int = 0) -> Floats:
    ports = {name for port in compiled.inputs for name in port.get_names()}
    request = compiled.create_infer_request()

    def step(inputs: dict[str, Any]) -> Floats:
        inputs["beam_idx"] = np.zeros(1, np.int32)
        wanted = {name: value for name, value in inputs.items() if name in ports}
        logits: Floats = request.infer(wanted)[names.LOGITS][0]
        return logits

    return prefill_in_chunks(step, tokens, last)
