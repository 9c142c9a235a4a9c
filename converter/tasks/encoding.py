"""The task of a model that embeds or reranks: a packed graph, measured against sentence-transformers."""

from dataclasses import replace
from pathlib import Path

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.evaluate import encoder_quality
from pagecast.converter.evaluate.corpus import Corpus
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.encoder_calibration import calibrate_encoder
from pagecast.converter.quantize.formats import FP16
from pagecast.converter.quantize.plan import QuantizationPlan, uniform_plan
from pagecast.converter.sources.encoders.model import EncoderSource
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.tracing.encoders import trace_encoder
from pagecast.converter.tracing.structure import Structure
from pagecast.converter.write.outputs import EncoderOutput
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError


class EncodingTask:
    calibration_model: TorchSource | None = None

    def __init__(self, checkpoint: Checkpoint, scratch: Path, report: ProgressCallback) -> None:
        self._checkpoint, self._report = checkpoint, report
        self._source = EncoderSource(checkpoint, scratch)

    def read(self, options: ConversionOptions) -> EncoderOutput:
        source = self._source
        if options.max_kl or options.max_mb or options.calibration:
            raise ConversionError(
                f"{source.name} is an encoder, and --max-kl, --max-mb and --calibration are for "
                "models that generate. Choose with --weights alone."
            )
        tokenizer = source.read_tokenizer()
        return EncoderOutput(self._checkpoint, source.architecture, tokenizer, encoder=source.encoder)

    def reference_bytes(self, corpus: Corpus | None) -> int:
        return 0

    def trace(self) -> Structure:
        return trace_encoder(self._source)

    def uniform_plan(self, structure: Structure, options: ConversionOptions) -> QuantizationPlan:
        plan = uniform_plan(options.recipe, structure.matrices)
        # The tables of positions and token types are tiny, and every text reads the same rows of them.
        side_tables = {matrix.name: FP16 for matrix in structure.matrices if matrix.is_side_table}
        plan = replace(plan, formats={**plan.formats, **side_tables})
        if options.weights == "int8" and not options.data_free:
            return calibrate_encoder(plan, self._source, self._report)
        return plan

    def check_parity(self, artifact: Artifact) -> None:
        encoder_quality.check_tokens(artifact, self._source)

    def run_reference(self, artifact: Artifact, corpus: Corpus | None) -> encoder_quality.EncoderReference:
        return encoder_quality.run_reference(artifact, self._source, corpus, self._report)
