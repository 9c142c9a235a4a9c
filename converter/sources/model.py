"""The interface that every format of source implements, and the choice among the formats."""

from collections.abc import Iterator, Sequence
from typing import Protocol

import openvino as ov

from pagecast.converter.architectures.support import UntestedArchitecture
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.quantized.matrix import QuantizedMatrix
from pagecast.manifests.schema import Architecture
from pagecast.runtime.core.batch import Floats


class SourceModel(Protocol):
    architecture: Architecture
    windows: list[int | None] | None
    """Each layer's sliding window, if a config states them. The paged graph must have the same."""
    stacks: dict[str, list[QuantizedMatrix]]
    """The experts that the last `graph` has inputs for, by the inputs' names."""
    quantized: dict[int, QuantizedMatrix]
    """The matrices that the last `graph` has only blank constants for, by those constants' addresses."""
    untested: UntestedArchitecture | None
    """Set if the tests do not cover the architecture, so that the conversion must check it."""

    def graph(self) -> ov.Model:
        """The model as a stateful graph of standard ops. Its matrices are views of the source's files."""

    def logits(self, sequences: Sequence[Sequence[int]], last: int = 0) -> Iterator[Floats]:
        """The reference logits in f32, at every position of each sequence or at its `last` few."""


def load_source_model(checkpoint: Checkpoint) -> SourceModel:
    """The reader for the format of a staged checkpoint."""
    if checkpoint.save.kind == "onnx":
        from pagecast.converter.sources.onnx.model import OnnxSource

        return OnnxSource(checkpoint)
    if checkpoint.save.kind == "openvino":
        from pagecast.converter.sources.exports.openvino_model import ExportedSource

        return ExportedSource(checkpoint)
    from pagecast.converter.sources.pytorch.model import TorchSource

    return TorchSource(checkpoint)
