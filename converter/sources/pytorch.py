"""A transformers checkpoint, with or without a LoRA adapter, as a source."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import openvino as ov
import torch
import transformers

from pagecast.converter.checkpoint import Checkpoint
from pagecast.converter.sources import longrope
from pagecast.converter.sources.configs import describe, remote_class, stated_windows
from pagecast.converter.sources.loading import load_model
from pagecast.converter.sources.tensors import Tensors, read_tensors
from pagecast.converter.sources.widening import Rows, expose_embeddings, run_in_f32
from pagecast.converter.support import TESTED_MODEL_TYPES
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.runtime.core.batch import Floats


class TorchSource:
    def __init__(self, checkpoint: Checkpoint, scratch: Path) -> None:
        self._checkpoint, self._tensors = checkpoint, read_tensors(checkpoint)
        self._merged: Tensors = {}
        if checkpoint.adapter:
            from pagecast.converter.sources.adapter import merged_tensors

            base = load_model(checkpoint, self._tensors, attention=None)
            self._merged = merged_tensors(base, checkpoint.adapter, scratch)
        model = self._load(attention=None)
        self.architecture = describe(model.config, model.num_parameters())
        self.windows: list[int | None] | None = stated_windows(model.config, checkpoint.source.name)
        is_remote = remote_class(checkpoint, "AutoModelForCausalLM") is not None
        self.is_tested = model.config.model_type in TESTED_MODEL_TYPES and not is_remote

    def graph(self) -> ov.Model:
        from pagecast.converter.sources.tracing import trace

        expose_embeddings(model := self._load(attention=None))
        if short_context := self.architecture.short_context:
            longrope.install(model, short_context)
        graph = trace(model, self._checkpoint.source.name)
        if short_context:
            longrope.name_length(graph)
        return graph

    def logits(self, sequences: Sequence[Sequence[int]]) -> Iterator[Floats]:
        model = self.in_f32()
        return (self.run(model, tokens) for tokens in sequences)

    def in_f32(
        self, attention: str | None = "eager", substitutes: dict[str, Rows] | None = None
    ) -> transformers.PreTrainedModel:
        """Eager attention is the model's definition; the fused kinds leave out what they cannot express."""
        expose_embeddings(model := self._load(attention))
        run_in_f32(model, substitutes)
        return model

    def run(self, model: transformers.PreTrainedModel, tokens: Sequence[int], last: int = 0) -> Floats:
        """The logits of every position, or of the `last` few."""
        try:
            with torch.no_grad():
                keep = {"logits_to_keep": last} if last and model._supports_logits_to_keep() else {}
                logits: Floats = model(torch.tensor([tokens]), use_cache=False, **keep).logits[0].numpy()
        except Exception as error:  # the architecture's own code
            raise ConversionError(
                f"transformers cannot run {self._checkpoint.source.name}: {first_line(error)}. "
                "Check that the model works there."
            ) from None
        return logits[-last:]

    def _load(self, attention: str | None) -> transformers.PreTrainedModel:
        """A model of its own for each use, because tracing leaves patches behind. They share the tensors."""
        model = load_model(self._checkpoint, self._tensors, attention)
        if self._merged:
            from pagecast.converter.sources.adapter import apply

            apply(model, self._merged)
        return model
