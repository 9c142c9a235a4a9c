"""An ONNX decoder from ONNX Runtime GenAI's model builder, as a source."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import onnx
import openvino as ov

from pagecast.converter.checkpoint import ONNX_CONFIG, Checkpoint
from pagecast.converter.proof import Proof
from pagecast.converter.sources.onnx_graph import translate
from pagecast.converter.stored import stored_matrices
from pagecast.manifests import names
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.manifests.schema import Architecture
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import GraphError


class OnnxSource:
    windows: list[int | None] | None = None
    proof: Proof | None = None  # the reader refuses every op and attribute that it does not understand

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._name, self._mapped = checkpoint.source.name, list[Any]()
        try:
            stated = checkpoint.read_json(ONNX_CONFIG)["model"]
            self._path = checkpoint.folder / stated["decoder"]["filename"]
            self._head_size = int(stated["decoder"]["head_size"])
            self._model = onnx.load(self._path, load_external_data=False)
            self.architecture = Architecture(
                model_type=stated["type"],
                parameters=sum(math.prod(stored.shape) for stored, _ in stored_matrices(self.graph())),
                hidden_size=stated["decoder"]["hidden_size"],
                vocab_size=stated["vocab_size"],
                context_length=stated["context_length"],
            )
        except ConversionError:
            raise
        except Exception as error:  # a missing field, a missing file, or protobuf's own
            raise ConversionError(
                f"{self._name} cannot be read: {type(error).__name__}: {first_line(error)}. "
                f"Check its {ONNX_CONFIG} and its ONNX files, or build the model again."
            ) from None

    def graph(self) -> ov.Model:
        try:
            return translate(self._model.graph, self._path.parent, self._head_size, self._mapped)
        except GraphError as error:
            raise ConversionError(
                f"{self._name} cannot be converted: {error}. Convert the checkpoint that it was built from."
            ) from None

    def logits(self, sequences: Sequence[Sequence[int]]) -> Iterator[Floats]:
        """From ONNX Runtime, so that a fault in the translation cannot hide."""
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        try:
            session = onnxruntime.InferenceSession(self._path, options, ["CPUExecutionProvider"])
            for tokens in sequences:
                inputs = {port.name: self._input(port, tokens) for port in session.get_inputs()}
                yield session.run([names.LOGITS], inputs)[0][0].astype(np.float32)
        except Exception as error:  # the library's errors share no base
            raise ConversionError(
                f"ONNX Runtime cannot run {self._name} on the CPU: {first_line(error)}. "
                "Build it with -e cpu, or pass --no-check."
            ) from None

    def _input(self, port: Any, tokens: Sequence[int]) -> Any:
        whole = {
            names.INPUT_IDS: tokens,
            names.POSITION_IDS: range(len(tokens)),
            "attention_mask": [1] * len(tokens),
        }
        if port.name in whole:
            return np.array([whole[port.name]], np.int64)
        dtype = np.float16 if "float16" in port.type else np.float32
        return np.zeros((1, port.shape[1], 0, self._head_size), dtype)
