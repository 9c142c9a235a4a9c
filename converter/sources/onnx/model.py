"""An ONNX decoder from ONNX Runtime GenAI's model builder, as a source."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import onnx
import openvino as ov
from google.protobuf.message import DecodeError
from pydantic import BaseModel, Field, PositiveInt, ValidationError

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.layout import ONNX_CONFIG
from pagecast.converter.sources.exports.long_context import prefill_in_chunks, within_position_tables
from pagecast.converter.sources.library_errors import library_errors, resource_errors
from pagecast.converter.sources.matrices.source_matrix import count_parameters
from pagecast.converter.sources.model import SourceModel
from pagecast.converter.sources.onnx.parsing import DamagedOnnx
from pagecast.converter.sources.onnx.translation import Translator
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.integrity import refuse_lfs_pointer
from pagecast.manifests.schema import Architecture
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import GraphError, static_size

_REBUILD = "Download or build the model again."


class _Decoder(BaseModel):
    filename: str
    head_size: int = Field(gt=0, lt=2**31)
    hidden_size: PositiveInt


class _Settings(BaseModel):
    """What is read of the `model` section of genai_config.json."""

    type: str
    vocab_size: PositiveInt
    context_length: int = Field(gt=0, lt=2**31)
    decoder: _Decoder


class OnnxSource(SourceModel):
    """It needs no architecture check, because the reader refuses whatever it does not understand."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._name = checkpoint.source.name
        self._mapped: list[Any] = []
        stated = _read_settings(checkpoint)
        self._path, self._head_size = checkpoint.folder / stated.decoder.filename, stated.decoder.head_size
        with self._explaining_errors():
            refuse_lfs_pointer(self._path)
            self._model = onnx.load(self._path, format="protobuf", load_external_data=False)
        graph = self.graph()
        if (width := static_size(graph.output(0), -1)) != stated.vocab_size:
            raise ConversionError(
                f"{self._name} has a vocab_size of {stated.vocab_size} in its {ONNX_CONFIG}, and logits of "
                f"width {width or 'unknown'}. Check that the file belongs to this model."
            )
        architecture = Architecture(
            model_type=stated.type,
            parameters=count_parameters(graph),
            hidden_size=stated.decoder.hidden_size,
            vocab_size=stated.vocab_size,
            context_length=stated.context_length,
        )
        self.architecture = within_position_tables(architecture, graph)

    def graph(self) -> ov.Model:
        with self._explaining_errors():
            return Translator(self._model.graph, self._path.parent, self._head_size, self._mapped).model()

    @contextlib.contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            with resource_errors():
                yield
        except OSError as error:
            cure = "Check its permissions." if isinstance(error, PermissionError) else _REBUILD
            reason = f"{error.filename}: {error.strerror}"
            raise ConversionError(f"{self._name} cannot be read: {reason}. {cure}") from None
        except DecodeError:
            raise ConversionError(f"{self._path} is cut short, or is no ONNX file. {_REBUILD}") from None
        except DamagedOnnx as error:
            raise ConversionError(f"{self._name} is damaged: {error}. {_REBUILD}") from None
        except GraphError as error:
            raise ConversionError(
                f"{self._name} cannot be converted: {error}. Convert the checkpoint that it was built from."
            ) from None

    def logits(
        self, sequences: Sequence[Sequence[int]], last: int = 0, matrices: Artifact | None = None
    ) -> Iterator[Floats]:
        """The logits by ONNX Runtime, so that a fault in the translation cannot hide."""
        import onnxruntime

        assert not matrices
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        cause = f"ONNX Runtime cannot run {self._name} on the CPU"
        with library_errors(cause, "Build it with -e cpu, or pass --no-check."):  # its errors share no base
            session = onnxruntime.InferenceSession(self._path, options, ["CPUExecutionProvider"])
            for tokens in sequences:
                step = partial(self._step, session, self._empty_cache(session))
                yield prefill_in_chunks(step, tokens, last)

    def _empty_cache(self, session: Any) -> dict[str, Any]:
        def empty(port: Any) -> Any:
            dtype = np.float16 if "float16" in port.type else np.float32
            return np.zeros((1, port.shape[1], 0, self._head_size), dtype)

        return {port.name: empty(port) for port in session.get_inputs() if len(port.shape) == 4}

    def _step(self, session: Any, cache: dict[str, Any], inputs: dict[str, Any]) -> Floats:
        """A chunk's logits. Its keys and values are added to `cache`."""
        wanted = {port.name: inputs[port.name] for port in session.get_inputs() if port.name in inputs}
        present_of = {
            past_name: present_name
            for node in self._model.graph.node
            if node.op_type == "GroupQueryAttention"
            for past_name, present_name in zip(node.input[3:5], node.output[1:3], strict=True)
        }
        logits, *presents = session.run([names.LOGITS, *present_of.values()], wanted | cache)
        cache.update(zip(present_of, presents, strict=True))
        return np.asarray(logits[0], np.float32)


def _read_settings(checkpoint: Checkpoint) -> _Settings:
    try:
        return _Settings.model_validate(checkpoint.read_json(ONNX_CONFIG).get("model"))
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, ("model", *fault["loc"])))
        raise ConversionError(
            f"{checkpoint.folder / ONNX_CONFIG} has a bad {field}: {fault['msg']}. Restore the file."
        ) from None
