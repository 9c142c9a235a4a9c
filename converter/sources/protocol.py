"""What the conversion needs of a source, whatever its format."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import openvino as ov

from pagecast.converter.checkpoint import Checkpoint
from pagecast.manifests.schema import Architecture
from pagecast.runtime.core.batch import Floats

if TYPE_CHECKING:
    from pagecast.converter.proof import Proof


class SourceModel(Protocol):
    architecture: Architecture
    windows: list[int | None] | None
    """Each layer's window, where a config states them, for the paged graph to be held to."""
    proof: "Proof | None"
    """What the artifact must pass, unless the tests cover the architecture."""

    def graph(self) -> ov.Model:
        """Stateful, in standard ops. Its matrices are views of the source's files."""

    def logits(self, sequences: Sequence[Sequence[int]]) -> Iterator[Floats]:
        """The source's own answer in f32, at every position of each sequence."""


def open_source(checkpoint: Checkpoint, scratch: Path) -> SourceModel:
    if checkpoint.format == "onnx":
        from pagecast.converter.sources.onnx_model import OnnxSource

        return OnnxSource(checkpoint)
    if checkpoint.format == "openvino":
        from pagecast.converter.sources.exported import ExportedSource

        return ExportedSource(checkpoint)
    from pagecast.converter.sources.pytorch import TorchSource

    return TorchSource(checkpoint, scratch)
