"""The task of a model that generates text: a paged graph, measured by KL divergence."""

from pathlib import Path

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.evaluate import quality
from pagecast.converter.evaluate.architecture_check import check_architecture
from pagecast.converter.evaluate.corpus import Corpus
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.plan import QuantizationPlan, uniform_plan
from pagecast.converter.sources.model import load_source_model
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.sources.tokenizer.files import read_sampling, read_tokenizer_files
from pagecast.converter.tracing.structure import Structure, trace_structure
from pagecast.converter.write.outputs import DecoderOutput
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError


class GenerationTask:
    def __init__(self, checkpoint: Checkpoint, scratch: Path, report: ProgressCallback) -> None:
        self._checkpoint, self._scratch, self._report = checkpoint, scratch, report
        self._name = checkpoint.source.name
        self._model = load_source_model(checkpoint)
        self.calibration_model = self._model if isinstance(self._model, TorchSource) else None

    def read(self, options: ConversionOptions) -> DecoderOutput:
        if options.calibration and not self.calibration_model:
            raise ConversionError(
                f"Calibration needs a transformers checkpoint, and {self._name} is none. Leave it out."
            )
        self._report("Checking the tokenizer and chat template")
        architecture = self._model.architecture
        tokenizer = read_tokenizer_files(self._checkpoint, architecture)
        if options.evaluation:
            quality.check_evaluation_text(options.evaluation, tokenizer)
        sampling = read_sampling(self._checkpoint)
        is_export = not isinstance(self._model, TorchSource)
        return DecoderOutput(self._checkpoint, architecture, tokenizer, sampling, is_export=is_export)

    def reference_bytes(self, corpus: Corpus | None) -> int:
        return quality.reference_bytes(corpus, self._model.architecture)

    def trace(self) -> Structure:
        return trace_structure(self._model, self._name)

    def uniform_plan(self, structure: Structure, options: ConversionOptions) -> QuantizationPlan:
        return uniform_plan(options.recipe, structure.matrices)

    def check_parity(self, artifact: Artifact) -> None:
        if self._model.untested:
            check_architecture(artifact, self._model.untested, self._report)

    def run_reference(self, artifact: Artifact, corpus: Corpus | None) -> quality.DecoderReference:
        manifest, vocab_size = artifact.manifest, self._model.architecture.vocab_size
        if manifest.task != "generate":
            raise ConversionError(
                f"The artifact is {manifest.purpose}, and {self._name} is not. Name its own source."
            )
        if vocab_size != manifest.architecture.vocab_size:
            raise ConversionError(
                f"{self._name} has a vocabulary of {vocab_size} and the artifact one of "
                f"{manifest.architecture.vocab_size}. Name the checkpoint that it was made from."
            )
        return quality.run_reference(artifact, self._model, corpus, self._scratch, self._report)
