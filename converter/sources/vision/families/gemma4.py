"""Gemma 4: the image at its own shape within a budget of tokens, averaged down."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any

import numpy as np
import torch
from torch import Tensor

from pagecast.converter.sources.vision.family import (
    VisionFamily,
    axial,
    from_patches,
    inverse_frequencies,
    pad_mlp,
)
from pagecast.manifests.preprocessing import BudgetTiling, ImageMarkup


class Family(VisionFamily):
    processor_class = "gemma4.processing_gemma4.Gemma4Processor"
    image_processor_class = "gemma4.image_processing_pil_gemma4.Gemma4ImageProcessorPil"
    other_tokens = MappingProxyType(
        {"audio_token": "<|audio|>", "boa_token": "<|audio>", "eoa_token": "<audio|>"}
    )

    def prepare(self) -> None:
        tower, embedder = self.vision_tower, self.vision_tower.patch_embedder
        tables = (
            torch.nn.Embedding.from_pretrained(table.clone()) for table in embedder.position_embedding_table
        )
        embedder.column_table, embedder.row_table = tables
        del embedder.position_embedding_table
        for mlp in (layer.mlp for layer in tower.encoder.layers):
            pad_mlp([mlp.gate_proj.linear, mlp.up_proj.linear], mlp.down_proj.linear)
        frequencies = inverse_frequencies(tower.config, tower.config.head_dim // 2)
        self.frequencies = np.flip(axial(frequencies, frequencies), 0).copy()  # the columns come first

    def forward(self, patches: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
        tower, embedder = self.vision_tower, self.vision_tower.patch_embedder
        positions = embedder.column_table(columns) + embedder.row_table(rows)
        hidden = embedder.input_proj(2 * (patches - 0.5)) + positions
        for layer in tower.encoder.layers:
            attended = self._attention(layer.self_attn, layer.input_layernorm(hidden))
            hidden = hidden + layer.post_attention_layernorm(attended)
            hidden = hidden + layer.post_feedforward_layernorm(
                layer.mlp(layer.pre_feedforward_layernorm(hidden))
            )
        hidden = self.merged(hidden).mean(1) * tower.pooler.root_hidden_size
        if tower.config.standardize:
            hidden = (hidden - tower.std_bias.float()) * tower.std_scale.float()
        return self.embed_vision(hidden)

    def _attention(self, layer: Any, hidden: Tensor) -> Tensor:
        """It rotates each half of a head apart. With the middle quarters swapped, that is the usual RoPE."""
        size, operands = layer.head_dim, []
        for linear, norm in (
            (layer.q_proj, layer.q_norm),
            (layer.k_proj, layer.k_norm),
            (layer.v_proj, layer.v_norm),
        ):
            heads = linear.linear.out_features // size
            operands.append(norm(linear(hidden).reshape(-1, heads, size)))
            if norm is not layer.v_norm:
                operands[-1] = operands[-1].reshape(-1, heads, 2, 2, size // 4).transpose(2, 3)
        return layer.o_proj(self.attend(operands, size, layer.scaling))

    @staticmethod
    def merge_size(config: Any) -> int:
        return int(config.vision_config.pooling_kernel_size)

    @staticmethod
    def tiling(settings: Any, token_size: int) -> BudgetTiling:
        return BudgetTiling(max_tokens=settings.max_soft_tokens)

    @staticmethod
    def markup(processor: Any) -> ImageMarkup:
        token = processor.image_token
        return ImageMarkup(placeholder=token, token=token, start=processor.boi_token, end=processor.eoi_token)

    @staticmethod
    def decoder_traits(config: Any) -> dict[str, Any]:
        looks_ahead = config.text_config.use_bidirectional_attention == "vision"
        return {
            "lookup_id": config.text_config.pad_token_id,
            "bidirectional": "sliding" if looks_ahead else "none",
        }

    @staticmethod
    def tiles_in(inputs: Mapping[str, Tensor], config: Any) -> Iterable[Tensor]:
        columns, rows = (inputs["image_position_ids"][0].amax(0) + 1).tolist()
        return [from_patches(inputs["pixel_values"][0], rows, columns)]
