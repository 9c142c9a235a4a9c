"""Tracing an encoder to a packed graph.

The model is traced as if each token were a text of its own, which is true of all but attention and pooling.
Those are stand-ins, which the packed graph's own ops then replace.
"""

from functools import partial
from typing import Any

import openvino as ov
import torch

from pagecast.converter.architectures.attention import masked_window
from pagecast.converter.architectures.embeddings import expose_embeddings, upcast_embedding_scale
from pagecast.converter.sources.encoders.model import EncoderSource
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.pytorch import own_tracing
from pagecast.converter.sources.stand_ins.calls import StandIns, as_floats
from pagecast.converter.sources.stand_ins.installing import use_attention
from pagecast.converter.tracing.structure import Structure, detach_matrices
from pagecast.manifests.schema import Pooling
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.layers.packed import PackedGraph, packed_attention
from pagecast.runtime.graph.roles import record_context_length


def trace_encoder(source: EncoderSource) -> Structure:
    model, graph = _TokenByToken(source), PackedGraph()
    example = torch.ones(3, dtype=torch.int64), torch.arange(3), torch.zeros(3, dtype=torch.int64)
    cause = f"{source.name} ({source.architecture.model_type}) cannot be traced"
    with library_errors(cause, "Choose another architecture."), torch.no_grad():
        traced = own_tracing.convert_with_stand_ins(model, model.stand_ins, example)
    inputs = graph.input_ids, graph.position_ids, graph.token_type_ids
    packed = graph.model(*own_tracing.replace_stand_ins(traced, model.stand_ins, graph, inputs))
    record_context_length(packed, source.architecture.context_length)
    layers = tuple(layer.spec.kv for layer in packed_attention(packed))
    return Structure(packed, detach_matrices(packed, source.architecture.vocab_size), (), layers)


class _TokenByToken(torch.nn.Module):  # type: ignore[misc]
    """The whole model, from flat tokens to a row for each text."""

    def __init__(self, source: EncoderSource) -> None:
        super().__init__()
        loaded, self._source, self.stand_ins = source.load(), source, StandIns()
        self.model, self.head = loaded[0].model, torch.nn.ModuleList(list(loaded)[2:])
        self._has_pooling = len(loaded) > 1
        self.activation = getattr(loaded, "activation_fn", None)
        upcast_embedding_scale(self.model)
        expose_embeddings(self.model)
        use_attention(self.model, partial(_attend, self.stand_ins))
        if self.model.config.model_type == "mpnet":
            _stand_in_for_mpnet(self.model.base_model, self.stand_ins, source.architecture.context_length)

    def forward(self, ids: torch.Tensor, positions: torch.Tensor, types: torch.Tensor) -> torch.Tensor:
        inputs = {
            "input_ids": ids[:, None],
            "position_ids": (positions + self._source.first_position)[:, None],
        }
        if self._source.has_token_types:
            inputs["token_type_ids"] = types[:, None]
        if self._has_pooling:
            features = {"sentence_embedding": self._pooled(self._hidden(inputs))}
            for module in self.head:
                features = module(features)
            result = features["scores" if self.activation else "sentence_embedding"]
            result = result[:, : self._source.encoder.dimensions]
        elif hasattr(self.model, "score"):  # a decoder
            result = self.model.score(self._pooled(self._hidden(inputs)))
        elif self.model.config.model_type == "modernbert":
            result = self.model.classifier(self.model.head(self._pooled(self._hidden(inputs))))
        else:  # its head reads the first token, which each token here is
            result = self._pooled(self.model(**inputs).logits)
        return self.activation(result) if self.activation else result

    def _hidden(self, inputs: dict[str, torch.Tensor]) -> torch.Tensor:
        return self.model.base_model(**inputs, use_cache=False).last_hidden_state.squeeze(1)

    def _pooled(self, hidden: torch.Tensor) -> torch.Tensor:
        def pool(mode: Pooling, graph: PackedGraph, _: str, rows: ov.Output) -> ov.Output:
            return graph.pool(rows, mode)

        parts = [self.stand_ins.call(partial(pool, mode), hidden) for mode in self._source.encoder.pooling]
        return torch.cat(parts, -1) if parts[1:] else parts[0]


def _attend(calls: StandIns, layer: Any, *operands: Any, **options: Any) -> tuple[torch.Tensor, None]:
    """As transformers' attention interface has it: from [batch, heads, tokens, size], with a mask last."""
    window = options["sliding_window"] if "sliding_window" in options else masked_window(layer)
    causal = layer.is_causal and getattr(layer.config, "is_causal", True)
    scale = options.get("scaling") or int(operands[0].shape[-1]) ** -0.5
    return _attention(calls, operands[:3], scale, causal=causal, window=window).transpose(1, 2), None


def _attention(
    calls: StandIns, operands: tuple[torch.Tensor, ...], scale: float, **options: Any
) -> torch.Tensor:
    def build(graph: PackedGraph, _: str, *found: ov.Output) -> ov.Output:
        return graph.attend(found, scale, **options)

    return calls.call(build, *operands)


def _stand_in_for_mpnet(model: Any, calls: StandIns, longest: int) -> None:
    """MPNet has attention code of its own, which adds a bias for each distance between tokens."""
    buckets = model.encoder.relative_position_bucket(torch.arange(1 - longest, longest))
    bias: Floats = as_floats(model.encoder.relative_attention_bias.weight[buckets].T)

    def forward(layer: Any, hidden: torch.Tensor, *_: object, **__: object) -> tuple[torch.Tensor]:
        shape = -1, layer.num_attention_heads, 1, layer.attention_head_size
        operands = tuple(linear(hidden).view(shape) for linear in (layer.q, layer.k, layer.v))
        mixed = _attention(calls, operands, shape[-1] ** -0.5, causal=False, window=None, relative_bias=bias)
        return (layer.o(mixed.view(-1, 1, layer.all_head_size)),)

    model.encoder.compute_position_bias = lambda _: None
    for layer in model.encoder.layer:
        layer.attention.attn.forward = partial(forward, layer.attention.attn)
