"""The interface through which the pipeline converts any model, and the choice among the tasks."""

from pathlib import Path
from typing import Protocol

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.evaluate.corpus import Corpus
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.plan import QuantizationPlan
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.tracing.structure import Structure
from pagecast.converter.write.outputs import Output
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.schema import Quality


class Reference(Protocol):
    """The source's results on some texts, kept for any number of comparisons."""

    def measure(self, artifact: Artifact, report: ProgressCallback, *, with_long: bool = True) -> Quality:
        """Run the artifact over the short texts and perhaps the long passage, and compare the results."""


class Task(Protocol):
    """A loaded source, with the trace, the quality measure and the output that suit it."""

    calibration_model: TorchSource | None
    """What a mix of widths is calibrated on, if the source allows that."""

    def read(self, options: ConversionOptions) -> Output:
        """Read the tokenizer and the settings, and refuse options that do not suit the source."""

    def reference_bytes(self, corpus: Corpus | None) -> int:
        """The disk space that `run_reference` takes."""

    def trace(self) -> Structure: ...

    def uniform_plan(self, structure: Structure, options: ConversionOptions) -> QuantizationPlan:
        """The plan for `options.weights`, where no mix of widths is wanted."""

    def check_parity(self, artifact: Artifact) -> None:
        """Raise if the artifact differs from the source in a way that quantisation cannot explain."""

    def run_reference(self, artifact: Artifact, corpus: Corpus | None) -> Reference:
        """Run the source over the user's text or the built-in one, as the artifact tokenises it."""


def load_task(checkpoint: Checkpoint, scratch: Path, report: ProgressCallback) -> Task:
    report("Reading the checkpoint")
    if checkpoint.is_encoder:
        from pagecast.converter.tasks.encoding import EncodingTask

        return EncodingTask(checkpoint, scratch, report)
    from pagecast.converter.tasks.generation import GenerationTask

    return GenerationTask(checkpoint, scratch, report)
