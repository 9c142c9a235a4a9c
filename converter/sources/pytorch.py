"""A transformers checkpoint, with or without a LoRA adapter, as a source."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import openvino as ov
import torch
import transformers

from pagecast.converter.checkpoint import Checkpoint
from pagecast.converter.proof import LastLogits, Proof
from pagecast.converter.sources import longrope
from pagecast.converter.sources.configs import describe, other_spans, remote_class, stated_windows
from pagecast.converter.sources.loading import load_model
from pagecast.converter.sources.tensors import Tensors, read_tensors
from pagecast.converter.sources.widening import Rows, expose_embeddings, run_in_f32
from pagecast.converter.stored import Stored, recognise
from pagecast.converter.support import TESTED_MODEL_TYPES
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.reading import read_paged_graph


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
        is_tested = model.config.model_type in TESTED_MODEL_TYPES and not is_remote
        self.proof = None if is_tested else Proof(self._twin, other_spans(model.config))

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

    def _twin(self, artifact: Artifact) -> LastLogits:
        graph = read_paged_graph(artifact, repage=False)
        stored = {weight.describe().name: recognise(weight.dequantised) for weight in graph.weights}

        def rows(found: Stored, _mapped: object, which: slice | torch.Tensor) -> torch.Tensor:
            return torch.from_numpy(found.rows(which if isinstance(which, slice) else which.numpy()))

        own: dict[str, Rows] = {name: partial(rows, found, graph) for name, found in stored.items() if found}
        return partial(self.run, self.in_f32(substitutes=own))

    def _load(self, attention: str | None) -> transformers.PreTrainedModel:
        """A model of its own for each use, because tracing leaves patches behind. They share the tensors."""
        model = load_model(self._checkpoint, self._tensors, attention)
        if self._merged:
            from pagecast.converter.sources.adapter import apply

            apply(model, self._merged)
        return model
