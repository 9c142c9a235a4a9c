"""What differs between converting a model that generates, and one that embeds or reranks."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from pathlib import Path

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.evaluate.architecture_check import check_architecture
from pagecast.converter.evaluate.corpus import Corpus
from pagecast.converter.evaluate.encoder_quality import EncoderReference, check_tokens
from pagecast.converter.evaluate.quality import DecoderReference, artifact_tokenizer, check_evaluation_text
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.encoder_calibration import calibrate_encoder
from pagecast.converter.quantize.formats import FP16, vision_formats
from pagecast.converter.quantize.plan import QuantizationPlan, uniform_plan
from pagecast.converter.sources.draft_heads.assistant import AssistantSource
from pagecast.converter.sources.encoders.model import EncoderSource
from pagecast.converter.sources.exports.openvino_model import ExportedSource
from pagecast.converter.sources.model import SourceModel
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.sources.tokenizer.files import TokenizerFiles, read_sampling, read_tokenizer_files
from pagecast.converter.sources.vision.model import VisionSource
from pagecast.converter.sources.vision.parity_check import check_image_parity
from pagecast.converter.tracing.draft_heads import trace_head, trace_mtp_head
from pagecast.converter.tracing.encoders import trace_encoder
from pagecast.converter.tracing.structure import Structure, trace_structure
from pagecast.converter.tracing.vision import trace_vision
from pagecast.converter.write.artifact_writer import Output
from pagecast.host.hardware import release_freed_memory
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.graph.reading import check_graph


def load_task(checkpoint: Checkpoint, scratch: Path, report: ProgressCallback) -> "Task":
    report("Reading the checkpoint")
    if checkpoint.is_assistant:
        return AssistantTask(checkpoint, scratch, report)
    return (EncodingTask if checkpoint.is_encoder else GenerationTask)(checkpoint, scratch, report)


def load_source_model(checkpoint: Checkpoint) -> SourceModel:
    """The reader for the format of a staged checkpoint."""
    if checkpoint.save.kind == "onnx":
        from pagecast.converter.sources.onnx.model import OnnxSource

        return OnnxSource(checkpoint)
    return ExportedSource(checkpoint) if checkpoint.save.kind == "openvino" else TorchSource(checkpoint)


@dataclass
class Task(ABC):
    """A loaded source, with the trace, the quality measure and the output that suit it."""

    checkpoint: Checkpoint
    scratch: Path
    report: ProgressCallback
    name: str
    """As the manifest's `task`."""
    calibration_model: TorchSource | None = None
    """What a mix of widths is calibrated on, if the source allows that."""

    @abstractmethod
    def read(self, options: ConversionOptions) -> Output:
        """Read the tokenizer and the settings, and refuse options that do not suit the source."""

    @abstractmethod
    def trace(self) -> Structure: ...

    def uniform_plan(self, structure: Structure, options: ConversionOptions) -> QuantizationPlan:
        """The plan for `options.weights`, where no mix of widths is wanted."""
        plan = uniform_plan(options.recipe, structure.matrices)
        return replace(plan, formats={**plan.formats, **vision_formats(structure, options.weights)})

    @abstractmethod
    def check_parity(self, artifact: Artifact) -> None:
        """Raise if the artifact differs from the source in a way that quantisation cannot explain."""

    @abstractmethod
    def run_reference(
        self, artifact: Artifact, corpus: Corpus | None
    ) -> DecoderReference | EncoderReference | None:
        """Run the source over the user's text or the built-in one, for any number of comparisons.

        There is nothing to compare for an assistant, which cannot change what its model writes.
        """


class GenerationTask(Task):
    """A paged graph, measured by KL divergence."""

    def __init__(self, checkpoint: Checkpoint, scratch: Path, report: ProgressCallback) -> None:
        self._model = model = load_source_model(checkpoint)
        torch_model = model if isinstance(model, TorchSource) else None
        super().__init__(checkpoint, scratch, report, "generate", torch_model)
        self._vision: VisionSource | None = None
        self._keeps_draft_head = False

    def read(self, options: ConversionOptions) -> Output:
        checkpoint, architecture = self.checkpoint, self._model.architecture
        self._keeps_draft_head = options.draft_head
        if options.calibration and not self.calibration_model:
            raise ConversionError(
                f"Calibration needs a transformers checkpoint, and {checkpoint.source.name} is none. "
                "Leave it out."
            )
        self.report("Checking the tokenizer and chat template")
        tokenizer = read_tokenizer_files(checkpoint, architecture)
        if options.evaluation:
            check_evaluation_text(options.evaluation, tokenizer)
        output = Output(checkpoint, architecture, tokenizer, read_sampling(checkpoint))
        if not (source := self._read_vision(tokenizer)):
            return output
        self.report("Checking the image processor")
        check_image_parity(source, tokenizer)
        return replace(output, vision=source.vision)

    def trace(self) -> Structure:
        structure = trace_structure(self._model, self.checkpoint.source.name)
        if self._vision:
            structure = replace(structure, vision=trace_vision(self._vision))
        if self._keeps_draft_head and isinstance(self._model, TorchSource):
            structure = replace(structure, draft_head=trace_mtp_head(self.checkpoint, self._model))
        release_freed_memory()
        return structure

    def check_parity(self, artifact: Artifact) -> None:
        if not self._model.is_tested:
            check_architecture(artifact, self._model, self.report)

    def run_reference(self, artifact: Artifact, corpus: Corpus | None) -> DecoderReference:
        theirs, ours = self._model.architecture.vocab_size, artifact.manifest.architecture.vocab_size
        if theirs != ours:
            raise ConversionError(
                f"{self.checkpoint.source.name} has a vocabulary of {theirs} and the artifact one of {ours}. "
                "Name the checkpoint that it was made from."
            )
        vision = self._read_vision(artifact_tokenizer(artifact))
        return DecoderReference(artifact, self._model, vision, corpus, self.scratch, self.report)

    def _read_vision(self, tokenizer: TokenizerFiles) -> VisionSource | None:
        if self._vision is None and self.checkpoint.reads_images:
            assert isinstance(self._model, TorchSource)
            self._vision = VisionSource(self.checkpoint, self._model, tokenizer)
            self._model.vision = self._vision.vision
        return self._vision


class EncodingTask(Task):
    """A packed graph, measured against sentence-transformers."""

    def __init__(self, checkpoint: Checkpoint, scratch: Path, report: ProgressCallback) -> None:
        self._source = EncoderSource(checkpoint)
        super().__init__(checkpoint, scratch, report, self._source.encoder.task)

    def read(self, options: ConversionOptions) -> Output:
        source = self._source
        _refuse_mix(options, f"{source.name} is an encoder")
        return Output(self.checkpoint, source.architecture, source.read_tokenizer(), encoder=source.encoder)

    def trace(self) -> Structure:
        return trace_encoder(self._source)

    def uniform_plan(self, structure: Structure, options: ConversionOptions) -> QuantizationPlan:
        plan = super().uniform_plan(structure, options)
        # The tables of positions and token types are tiny, and every text reads the same rows of them.
        side_tables = {matrix.name: FP16 for matrix in structure.matrices if matrix.is_side_table}
        plan = replace(plan, formats={**plan.formats, **side_tables})
        if options.weights == "int8" and not options.data_free:
            return calibrate_encoder(plan, self._source, self.report)
        return plan

    def check_parity(self, artifact: Artifact) -> None:
        check_tokens(artifact, self._source)

    def run_reference(self, artifact: Artifact, corpus: Corpus | None) -> EncoderReference:
        return EncoderReference(artifact, self._source, corpus, self.report)


class AssistantTask(Task):
    """A draft head alone."""

    def __init__(self, checkpoint: Checkpoint, scratch: Path, report: ProgressCallback) -> None:
        self._source = AssistantSource(checkpoint)
        super().__init__(checkpoint, scratch, report, "generate")

    def read(self, options: ConversionOptions) -> Output:
        _refuse_mix(options, f"{self._source.name} is an assistant")
        architecture = self._source.architecture
        return Output(self.checkpoint, architecture, read_tokenizer_files(self.checkpoint, architecture))

    def trace(self) -> Structure:
        head = trace_head(self._source)
        return replace(head.structure, matrices=[], layer_boundaries=(), draft_head=head)

    def check_parity(self, artifact: Artifact) -> None:
        check_graph(artifact)

    def run_reference(self, artifact: Artifact, corpus: Corpus | None) -> None:
        return None


def _refuse_mix(options: ConversionOptions, why: str) -> None:
    if options.max_kl or options.max_mb or options.calibration:
        raise ConversionError(
            f"{why}, and --max-kl, --max-mb and --calibration are for models that generate. "
            "Choose with --weights alone."
        )
