"""A transformers checkpoint, with or without a LoRA adapter, as a source."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import openvino as ov
import torch
import transformers
from transformers import PreTrainedModel

from pagecast.converter.architectures import experts, longrope
from pagecast.converter.architectures.embeddings import expose_embeddings, upcast_embedding_scale
from pagecast.converter.architectures.families import fit_to_run, needs_own_tracing
from pagecast.converter.architectures.parameters import Tensors, main_dtype, refuse_weights
from pagecast.converter.architectures.support import (
    TESTED_MODEL_TYPES,
    LastLogits,
    UntestedArchitecture,
    is_mxfp4,
)
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources import configs
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.matrices.expert_stack import ExpertStack
from pagecast.converter.sources.matrices.source_matrix import CodedMatrix, SourceMatrix, matrices_of
from pagecast.converter.sources.pytorch.blocked_attention import use_blocked_attention
from pagecast.converter.sources.pytorch.tensors import read_tensors
from pagecast.converter.sources.pytorch.unused import unused_weights
from pagecast.converter.sources.pytorch.upcast import Rows, run_in_f32
from pagecast.converter.sources.quantized.matrix import QuantizedMatrix
from pagecast.converter.sources.quantized.placeholders import blank_for_tracing, fill_small_parameters
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.reading import read_paged_graph


class TorchSource:
    def __init__(self, checkpoint: Checkpoint, scratch: Path) -> None:
        self._checkpoint, self._tensors = checkpoint, read_tensors(checkpoint)
        self._merged: Tensors = {}
        self.stacks: dict[str, ExpertStack] = {}
        self.quantized: dict[int, QuantizedMatrix] = {}
        if checkpoint.adapter:
            from pagecast.converter.sources.pytorch.adapter import merged_tensors

            self._merged = merged_tensors(
                partial(_load_joined, checkpoint, self._tensors, None), checkpoint, scratch
            )
        model = self._load(attention=None)
        self.architecture = configs.describe_architecture(checkpoint, model.config, model.num_parameters())
        self.windows: list[int | None] | None = configs.stated_windows(model.config)
        is_remote = configs.remote_class(checkpoint, "AutoModelForCausalLM") is not None
        is_tested = model.config.model_type in TESTED_MODEL_TYPES and not is_remote
        limits = configs.attention_limits(model.config)
        self.untested = None if is_tested else UntestedArchitecture(self._with_weights_of, limits)

    def graph(self) -> ov.Model:
        expose_embeddings(model := self._load(attention=None))
        self.quantized = blank_for_tracing(model)
        if needs_own_tracing(model):
            from pagecast.converter.sources.pytorch import own_tracing

            if short_context := self.architecture.short_context:
                longrope.install(model, short_context)
            graph, self.stacks = own_tracing.trace(model, self._checkpoint.source.name)
            if short_context:
                longrope.name_length(graph)
            return graph
        from pagecast.converter.sources.pytorch.tracing import trace

        return trace(model, self._checkpoint.source.name, self.architecture.short_context)

    def logits(self, sequences: Sequence[Sequence[int]], last: int = 0) -> Iterator[Floats]:
        model = self.in_f32("eager")
        return (self.run(model, tokens, last) for tokens in sequences)

    def in_f32(
        self,
        attention: str | None,
        substitutes: dict[str, Rows] | None = None,
        products: torch.dtype = torch.float32,
    ) -> PreTrainedModel:
        """A copy that computes in f32. Only eager attention is exact: fused kinds drop what they lack."""
        expose_embeddings(model := self._load(attention))
        run_in_f32(model, substitutes, products)
        fit_to_run(model)
        if attention == "eager":
            use_blocked_attention(model)
        return model

    def run(self, model: PreTrainedModel, tokens: Sequence[int], last: int = 0) -> Floats:
        """The logits of every position, or of the `last` few."""
        cause = f"transformers cannot run {self._checkpoint.source.name}"
        with library_errors(cause, "Check that the model works there."), torch.no_grad():
            keep = {"logits_to_keep": last} if last and model._supports_logits_to_keep() else {}
            logits: Floats = model(torch.tensor([tokens]), use_cache=False, **keep).logits[0].numpy()
        return logits[-last:]

    def _with_weights_of(self, artifact: Artifact) -> LastLogits:
        graph = read_paged_graph(artifact, repage=False)
        stored = {name: found for weight in graph.weights for name, found in matrices_of(weight).items()}

        def rows(
            found: SourceMatrix | CodedMatrix, _mapped: object, which: slice | torch.Tensor
        ) -> torch.Tensor:
            return torch.from_numpy(found.rows(which if isinstance(which, slice) else which.numpy()))

        own: dict[str, Rows] = {name: partial(rows, found, graph) for name, found in stored.items()}
        return partial(self.run, self.in_f32("eager", own))

    def _load(self, attention: str | None) -> PreTrainedModel:
        """A new model over the shared tensors. Each use gets its own, because tracing leaves patches."""
        return load_model(self._checkpoint, self._tensors, attention, self._merged)


def load_model(
    checkpoint: Checkpoint, tensors: Tensors, attention: str | None, merged: Tensors | None = None
) -> PreTrainedModel:
    """A model over these tensors and any that an adapter was `merged` into, with its experts apart."""
    merged = merged or {}
    model = _load_joined(checkpoint, tensors, attention, any(".experts." in key for key in merged))
    if merged:
        from pagecast.converter.sources.pytorch.adapter import apply

        apply(model, merged)
    experts.split(model, tensors, checkpoint.source.name)
    fill_small_parameters(model)
    return model


def _load_joined(
    checkpoint: Checkpoint, tensors: Tensors, attention: str | None, reads_experts: bool
) -> PreTrainedModel:
    """transformers' model, whose parameters are the given tensors: a cast would copy and round them.

    Without `reads_experts`, experts that would have to be joined in memory are left empty.
    """
    name, config = checkpoint.source.name, configs.load_config(checkpoint)
    kind = configs.model_class(checkpoint, config)
    config.dtype = main_dtype(tensors)  # configs misstate it
    if reads_experts and is_mxfp4(checkpoint.config):
        raise ConversionError(f"The adapter {name} changes experts that are in MXFP4. Name a base in floats.")
    cure = "Check its config.json and its weights."
    with library_errors(f"transformers cannot load {name}", cure), no_progress_bars():
        leaves_empty = not reads_experts and any(".experts." in key for key in tensors)
        if leaves_empty:
            with torch.device("meta"):
                leaves_empty = experts.are_plain(kind(config))
        model, report = kind.from_pretrained(
            None,
            config=config,
            state_dict=experts.with_placeholders(tensors) if leaves_empty else dict(tensors),
            generation_config=transformers.GenerationConfig(),
            dtype=config.dtype,
            attn_implementation=attention,
            output_loading_info=True,
            ignore_mismatched_sizes=True,  # so that they are reported, and refused below
        )
    refuse_weights(name, "missing", report["missing_keys"])
    refuse_weights(name, "of the wrong shape", [key for key, *_ in report["mismatched_keys"]])
    refuse_weights(name, "unused", unused_weights(model, tensors, report["unexpected_keys"]))
    for key, parameter in model.requires_grad_(False).named_parameters():
        if key in tensors and tensors[key].dtype != parameter.dtype and tensors[key].is_floating_point():
            parameter.data = tensors[key]
    upcast_embedding_scale(model)
    return model.eval()


@contextlib.contextmanager
def no_progress_bars() -> Iterator[None]:
    switch = transformers.utils.logging
    was_on = switch.is_progress_bar_enabled()
    switch.disable_progress_bar()
    try:
        yield
    finally:
        if was_on:
            switch.enable_progress_bar()
