"""An encoder as sentence-transformers reads it, which settles its pooling, prompts and length limit."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from pagecast.converter.architectures.embeddings import expose_embeddings, upcast_embedding_scale
from pagecast.converter.architectures.encoders import MODULES, SETTINGS, is_classifier
from pagecast.converter.architectures.parameters import Tensors, refuse_weights
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.patches import no_progress_bars
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.pytorch.blocked_attention import use_blocked_attention
from pagecast.converter.sources.pytorch.tensors import read_tensors
from pagecast.converter.sources.pytorch.upcast import run_in_f32
from pagecast.converter.sources.tokenizer.files import TokenizerFiles
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Architecture, Encoder, Pooling, Tokens
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.text.chat.template_files import ChatTemplates

Sample = str | tuple[str, str]
"""A text to embed, or a query and a document."""

_AFTER_POOLING = ("Dense", "Dropout", "LayerNorm", "Normalize")
_KINDS = ("SentenceTransformer", "CrossEncoder")


class EncoderSource:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._folder = checkpoint.staged_copy
        self.name = checkpoint.source.name
        kind = checkpoint.read_json(SETTINGS).get("model_type")
        if kind not in (None, *_KINDS):
            raise self._refusal(f"it is a {kind!s:.40}, which gives no single vector or score")
        has_modules = (checkpoint.folder / MODULES).is_file()
        self._reranks = kind == "CrossEncoder" or (not has_modules and is_classifier(checkpoint.config))
        stored = read_tensors(checkpoint)  # first, since it names what is wrong with a damaged file
        self.reference = model = self.load()
        self._check_modules(list(model))
        self._check_weights(body := model[0].model, stored)
        table = getattr(getattr(body.base_model, "embeddings", None), "position_embeddings", None)
        unpositioned = getattr(table, "padding_idx", None)
        self.first_position: int = 0 if unpositioned is None else unpositioned + 1
        """RoBERTa's positions start after the one that it keeps for its padding token."""
        limit = model.max_seq_length
        self.architecture = Architecture(
            model_type=body.config.model_type,
            parameters=sum(parameter.numel() for parameter in model.parameters()),
            hidden_size=body.config.hidden_size,
            vocab_size=body.get_input_embeddings().num_embeddings,
            context_length=limit if table is None else min(limit, table.num_embeddings - self.first_position),
        )
        model.max_seq_length = self.architecture.context_length
        self.encoder = Encoder(
            task="rerank" if self._reranks else "embed",
            dimensions=1 if self._reranks else model.get_embedding_dimension(),
            pooling=self._pooling(),
            pools_prompt=getattr(model[-1] if len(model) == 1 else model[1], "include_prompt", True),
            normalized=type(model[-1]).__name__ == "Normalize" and not getattr(model, "truncate_dim", None),
            prompts={name: prompt for name, prompt in model.prompts.items() if prompt},
            default_prompt=model.default_prompt_name,
            truncation_side=model.tokenizer.truncation_side,
            unpositioned_id=unpositioned,
        )
        self.has_token_types = "token_type_ids" in model.tokenizer.model_input_names
        upcast_embedding_scale(model)
        expose_embeddings(model)
        run_in_f32(model)
        use_blocked_attention(body)

    def load(self) -> Any:
        """A new copy, in the checkpoint's own precision. Tracing needs one, because it leaves patches."""
        from sentence_transformers import CrossEncoder, SentenceTransformer  # too slow for every conversion

        kind = CrossEncoder if self._reranks else SentenceTransformer
        cure = "Check its config files and weights."
        with library_errors(f"sentence-transformers cannot load {self.name}", cure), no_progress_bars():
            model = kind(
                str(self._folder),
                device="cpu",
                local_files_only=True,
                model_kwargs={"dtype": "auto", "attn_implementation": "eager"},
            )
        return model.eval().requires_grad_(False)

    def read_tokenizer(self) -> TokenizerFiles:
        """The tokenizer as it was loaded, so with any lower-casing that the model's settings add."""
        backend, rows = self.reference.tokenizer.backend_tokenizer, self.architecture.vocab_size
        vocabulary = backend.get_vocab()
        count = max(vocabulary.values()) + 1
        beyond = {token for token, index in vocabulary.items() if index >= rows}
        if not beyond <= set(self.reference.tokenizer.get_added_vocab()):
            raise ConversionError(
                f"{self.name} has {count} tokens and only {rows} embeddings. Restore its own tokenizer."
            )
        backend.no_truncation()
        backend.no_padding()
        tokens = Tokens(count=min(count, rows), stop_ids=(), special={})
        return TokenizerFiles(backend.to_str().encode(), ChatTemplates(), tokens)

    def tokens(self, sample: Sample, prompt: str | None) -> tuple[list[int], list[int] | None]:
        """The ids and any type ids that the model is given."""
        with self._running():
            features = self.reference.preprocess([sample], prompt=prompt)
        types = features.get("token_type_ids")
        return features["input_ids"][0].tolist(), None if types is None else types[0].tolist()

    def results(self, samples: Sequence[Sample], max_tokens: int | None = None) -> Floats:
        """The source's own embeddings or scores in f32, a row for each sample, which is cut to the limit."""
        run = self.reference.predict if self._reranks else self.reference.encode
        limit = self.architecture.context_length
        self.reference.max_seq_length = min(max_tokens or limit, limit)
        try:
            with self._running(), torch.no_grad():
                results = run(list(samples), batch_size=1, show_progress_bar=False)
        finally:
            self.reference.max_seq_length = limit
        return np.asarray(results, np.float32).reshape(len(samples), -1)

    def _running(self) -> Any:
        return library_errors(
            f"sentence-transformers cannot run {self.name}", "Check that the model works there."
        )

    def _pooling(self) -> tuple[Pooling, ...]:
        if len(self.reference) > 1:
            stated = self.reference[1].pooling_mode
            modes = (stated,) if isinstance(stated, str) else tuple(stated)
            if {"cls", "lasttoken"} <= set(modes):
                raise self._refusal("it pools both the first token and the last")
            return modes
        body = self.reference[0].model
        return ("lasttoken" if hasattr(body, "score") else getattr(body.config, "classifier_pooling", "cls"),)

    def _check_modules(self, modules: list[Any]) -> None:
        kinds = [type(module).__name__ for module in modules]
        if not (self._reranks and kinds == ["Transformer"]) and (
            kinds[:2] != ["Transformer", "Pooling"] or not set(kinds[2:]) <= set(_AFTER_POOLING)
        ):
            raise self._refusal(
                f"its modules are {', '.join(kinds)}, and only a Transformer with Pooling, then any of "
                f"{', '.join(_AFTER_POOLING)}, is supported"
            )
        if self._reranks and (labels := self.reference.num_labels) != 1:
            raise self._refusal(f"it is a classifier with {labels} labels, and a reranker gives one score")

    def _check_weights(self, body: Any, stored: Tensors) -> None:
        """transformers would fill a missing tensor with random numbers."""
        with (
            library_errors(f"transformers cannot load {self.name}", "Check its weights."),
            no_progress_bars(),
        ):
            _, report = type(body).from_pretrained(
                None, config=body.config, state_dict=stored, dtype=body.dtype, output_loading_info=True
            )
        pools_itself = len(self.reference) > 1  # and so never runs BERT's own pooler
        missing = [key for key in report["missing_keys"] if not (pools_itself and key.startswith("pooler."))]
        refuse_weights(self.name, "missing", missing)

    def _refusal(self, reason: str) -> ConversionError:
        return ConversionError(f"{self.name} cannot be converted: {reason}. Choose another model.")
