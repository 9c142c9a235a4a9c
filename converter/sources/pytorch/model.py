"""A transformers checkpoint, with or without a LoRA adapter, as a source."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import openvino as ov
import torch
from transformers import PreTrainedModel

from pagecast.converter.architectures import longrope
from pagecast.converter.architectures.embeddings import expose_embeddings
from pagecast.converter.architectures.support import TESTED_MODEL_TYPES
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.patches import breaking_ties_by_position
from pagecast.converter.sources import configs
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.matrices.source_matrix import matrices_of
from pagecast.converter.sources.model import SourceModel
from pagecast.converter.sources.pytorch import own_tracing
from pagecast.converter.sources.pytorch.blocked_attention import use_blocked_attention
from pagecast.converter.sources.pytorch.blocked_scan import use_blocked_scan
from pagecast.converter.sources.pytorch.loading import load_model
from pagecast.converter.sources.pytorch.mechanisms import dry_run, naming_the_model, needs_exporter
from pagecast.converter.sources.pytorch.tensors import read_tensors
from pagecast.converter.sources.pytorch.upcast import run_in_f32, show_weights_as_f32, torch_rows
from pagecast.converter.sources.quantized.placeholders import blank_for_tracing, fill_small_parameters
from pagecast.converter.sources.stand_ins import images, latent
from pagecast.converter.sources.stand_ins.installing import install
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.schema import Vision
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.reading import read_paged_graph


class _VisibleLinear(torch.nn.Linear):  # type: ignore[misc]
    """The tracer blanks a plain Linear's weights, and leaves those of a subclass for the model to read."""


class TorchSource(SourceModel):
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        is_remote = configs.remote_class(checkpoint, "AutoModelForCausalLM") is not None
        self.is_tested = checkpoint.config["model_type"] in TESTED_MODEL_TYPES and not is_remote
        self._read_directly = None if self.is_tested else dry_run(checkpoint)
        self._tensors = read_tensors(checkpoint)
        model = self._load(attention=None)
        self.architecture = configs.describe_architecture(checkpoint, model.config, model.num_parameters())
        self.config = model.config
        self.vision: Vision | None = None
        """If set before tracing, the graph has names on the tensors that images change."""

    def graph(self) -> ov.Model:
        model = self._load(attention=None)
        expose_embeddings(model)
        if short_context := self.architecture.short_context:
            longrope.install(model, short_context)
        with naming_the_model(self._checkpoint):
            graph = self._trace(model, self._checkpoint.source.name)
        if short_context:
            longrope.name_length(graph)
        return graph

    def logits(
        self, sequences: Sequence[Sequence[int]], last: int = 0, matrices: Artifact | None = None
    ) -> Iterator[Floats]:
        graph = read_paged_graph(matrices, repage=False) if matrices else None  # it keeps the weights mapped
        weights = graph.weights if graph else ()
        stored = {name: matrix for weight in weights for name, matrix in matrices_of(weight).items()}
        model = self.in_f32("eager", stored)
        for tokens in sequences:
            yield self.run(model, tokens, last)

    def lm_head(self) -> torch.Tensor:
        """Its matrix, with any adapter merged in."""
        return self._load(attention=None).get_output_embeddings().weight.data

    def in_f32(
        self,
        attention: str | None,
        stored: Mapping[str, Any] | None = None,
        products: torch.dtype = torch.float32,
    ) -> PreTrainedModel:
        """A copy that computes in f32. Only eager attention is exact: fused ones drop soft caps.

        `stored` are an artifact's matrices, by module, to use in place of the model's own.
        """
        model = self._load(attention)
        expose_embeddings(model)
        matrices = {**stored, **latent.rejoin(model, stored)} if stored else {}
        run_in_f32(model, {name: torch_rows(matrix.rows) for name, matrix in matrices.items()}, products)
        if self._read_directly is not None:
            show_weights_as_f32(model)
        use_blocked_scan(model)
        if attention == "eager":
            use_blocked_attention(model)
        return model

    def run(self, model: PreTrainedModel, tokens: Sequence[int], last: int = 0) -> Floats:
        """The logits of every position, or of the `last` few."""
        cause = f"transformers cannot run {self._checkpoint.source.name}"
        with (
            library_errors(cause, "Check that the model works there."),
            torch.no_grad(),
            breaking_ties_by_position(model),
        ):
            keep = {"logits_to_keep": last} if last and model._supports_logits_to_keep() else {}
            logits: Floats = model(torch.tensor([tokens]), use_cache=False, **keep).logits[0].numpy()
        return logits[-last:]

    def _trace(self, model: PreTrainedModel, name: str) -> ov.Model:
        if needs_exporter(model):
            from pagecast.converter.sources.pytorch import tracing  # optimum-intel is slow to import

            self.quantized = blank_for_tracing(model)
            return tracing.trace(model, name)
        calls = install(model)
        if self.vision:
            images.install(model, calls, self.vision)
        self.quantized = blank_for_tracing(model)  # the stand-ins have taken their own matrices out
        self.inputs, self.ngrams = calls.matrices, calls.ngrams
        return own_tracing.trace(model, calls, name)

    def _load(self, attention: str | None) -> PreTrainedModel:
        """A new model over the shared tensors. Each use gets its own, because tracing leaves patches."""
        with naming_the_model(self._checkpoint):
            model = load_model(self._checkpoint, self._tensors, attention)
        for path in self._read_directly or ():
            model.get_submodule(path).__class__ = _VisibleLinear
        fill_small_parameters(model)
        return model
