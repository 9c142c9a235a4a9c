"""Mistral 3: Pixtral's encoder on the image at its own shape, with RoPE for rows and columns."""

from typing import Any

import torch
from torch import Tensor

from pagecast.converter.sources.vision.family import (
    VisionFamily,
    axial,
    inverse_frequencies,
    pad_mlp,
    patch_linear,
)
from pagecast.manifests.preprocessing import EdgeTiling, ImageMarkup


class Family(VisionFamily):
    processor_class = "pixtral.processing_pixtral.PixtralProcessor"
    image_processor_class = "pixtral.image_processing_pil_pixtral.PixtralImageProcessorPil"

    def prepare(self) -> None:
        tower, layers = self.vision_tower, self.vision_tower.transformer.layers
        tower.patch_conv = patch_linear(tower.patch_conv)
        for mlp in (layer.feed_forward for layer in layers):
            pad_mlp([mlp.gate_proj, mlp.up_proj], mlp.down_proj)
        frequencies = inverse_frequencies(tower.config, layers[0].attention.head_dim)
        self.frequencies = axial(frequencies[::2], frequencies[1::2])

    def forward(self, patches: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
        tower, projector = self.vision_tower, self.multi_modal_projector
        states = [hidden := tower.ln_pre(tower.patch_conv(patches))]
        for layer in tower.transformer.layers:
            attention, normed = layer.attention, layer.attention_norm(hidden)
            operands = [linear(normed) for linear in (attention.q_proj, attention.k_proj, attention.v_proj)]
            hidden = hidden + attention.o_proj(self.attend(operands, attention.head_dim, attention.scaling))
            states.append(hidden := hidden + layer.feed_forward(layer.ffn_norm(hidden)))
        chosen = self.config.vision_feature_layer
        hidden = states[chosen] if isinstance(chosen, int) else torch.cat([states[i] for i in chosen], -1)
        by_channel = self.merged(projector.norm(hidden)).transpose(1, 2).flatten(1)
        hidden = projector.linear_1(projector.patch_merger.merging_layer(by_channel))
        return projector.linear_2(projector.act(hidden))

    @staticmethod
    def merge_size(config: Any) -> int:
        return int(config.spatial_merge_size)

    @staticmethod
    def tiling(settings: Any, token_size: int) -> EdgeTiling:
        return EdgeTiling(longest_edge=settings.size["longest_edge"])

    @staticmethod
    def markup(processor: Any) -> ImageMarkup:
        return ImageMarkup(
            placeholder=processor.image_token,
            token=processor.image_token,
            between_token_rows=processor.image_break_token,
            end=processor.image_end_token,
        )
