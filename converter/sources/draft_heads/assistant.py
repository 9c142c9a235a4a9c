"""One of Gemma 4's assistants: a checkpoint of its own, whose layers attend to its model's KV cache."""

from types import SimpleNamespace
from typing import Any

import torch

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources import configs
from pagecast.converter.sources.draft_heads.head import HeadSource, HeadTensors
from pagecast.converter.sources.pytorch.loading import load_model
from pagecast.converter.sources.pytorch.tensors import read_tensors
from pagecast.converter.sources.quantized.placeholders import fill_small_parameters

_EXCLUDED = 1e9
"""Times how far a cluster's score falls short, this is taken from its tokens' logits."""


class AssistantSource(HeadSource):
    shares_cache = True

    def __init__(self, checkpoint: Checkpoint) -> None:
        self.name = checkpoint.source.name
        self._model = model = load_model(checkpoint, read_tensors(checkpoint), attention=None)
        self.hidden_size = self.embedding_size = model.config.backbone_hidden_size
        shape = configs.describe_architecture(checkpoint, model.config.text_config, model.num_parameters())
        self.architecture = shape.model_copy(update={"model_type": model.config.model_type})

    def build(self, tensors: HeadTensors) -> Any:
        model = self._model
        fill_small_parameters(model)
        del model.model.embed_tokens  # it is tied to the LM head, and nothing is looked up in it

        def forward(position_ids: torch.Tensor, **_: object) -> SimpleNamespace:
            embeddings = tensors.embeddings * self.embedding_size**0.5
            joined = model.pre_projection(torch.cat([embeddings, tensors.hidden], -1))
            caches = _UnreadCaches(model.config.text_config, model.model.layers, joined)
            hidden = model.model(
                inputs_embeds=joined, position_ids=position_ids, shared_kv_states=caches, use_cache=False
            ).last_hidden_state
            tensors.next_hidden, logits = model.post_projection(hidden), model.lm_head(hidden)
            clusters = model.masked_embedding
            return SimpleNamespace(logits=logits + _cluster_penalty(clusters, hidden) if clusters else logits)

        if clusters := model.masked_embedding:
            clusters.cluster_of = clusters.token_ordering.argsort() // clusters.vocab_size_per_centroid
        model.forward = forward
        return model


class _UnreadCaches:
    """Keys and values of the right shape for each layer in turn. The runtime reads the model's instead."""

    def __init__(self, config: Any, layers: Any, like: torch.Tensor) -> None:
        self._heads, self._layers, self._like = config.num_attention_heads, enumerate(layers), like

    def __getitem__(self, _: str) -> tuple[torch.Tensor, torch.Tensor]:
        index, layer = next(self._layers)
        heads, size = self._heads // layer.self_attn.num_key_value_groups, layer.self_attn.head_dim
        distinct = self._like[..., :1] + torch.full((heads * size,), float(index + 1))
        keys = distinct.unflatten(-1, (heads, size)).transpose(1, 2)
        return keys, (2 * distinct).unflatten(-1, (heads, size)).transpose(1, 2)


def _cluster_penalty(clusters: Any, hidden: torch.Tensor) -> torch.Tensor:
    """Only the tokens of the best clusters may be drafted."""
    scores = clusters.centroids(hidden)
    least = scores.topk(clusters.centroid_intermediate_top_k).values[..., -1:]
    return (torch.relu(least - scores) * -_EXCLUDED).index_select(-1, clusters.cluster_of)
