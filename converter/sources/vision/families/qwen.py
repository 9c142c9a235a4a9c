"""Qwen3-VL, Qwen3.5 and Qwen4: the image at its own shape, and three position axes in the decoder."""

from collections.abc import Iterable, Mapping
from typing import Any

import torch
from torch import Tensor

from pagecast.converter.sources.vision.family import (
    VisionFamily,
    axial,
    inverse_frequencies,
    pad_mlp,
    patch_linear,
    square_table,
)
from pagecast.manifests.preprocessing import AreaTiling, ImageMarkup


class Family(VisionFamily):
    processor_class = "qwen3_vl.processing_qwen3_vl.Qwen3VLProcessor"
    image_processor_class = "qwen2_vl.image_processing_pil_qwen2_vl.Qwen2VLImageProcessorPil"

    def prepare(self) -> None:
        tower = self.visual
        tower.patch_embed.proj = patch_linear(tower.patch_embed.proj)
        for block in tower.blocks:
            pad_mlp([block.mlp.linear_fc1], block.mlp.linear_fc2)
        frequencies = inverse_frequencies(tower.config, tower.blocks[0].attn.head_dim // 2)
        self.frequencies, self._table = axial(frequencies, frequencies), square_table(tower.pos_embed)

    def forward(self, patches: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
        tower, deep = self.visual, []
        frames = torch.cat([patches] * tower.config.temporal_patch_size, -1)  # it is a still video
        hidden = self.with_resized_positions(tower.patch_embed.proj(frames), self._table, "corners")
        mergers = dict(
            zip(_deep_indices(self.config), getattr(tower, "deepstack_merger_list", ()), strict=True)
        )
        for index, block in enumerate(tower.blocks):
            attention = block.attn
            operands = attention.qkv(block.norm1(hidden)).split(attention.dim, -1)
            hidden = hidden + attention.proj(self.attend(operands, attention.head_dim, attention.scaling))
            hidden = hidden + block.mlp(block.norm2(hidden))
            if index in mergers:
                deep.append(_project(mergers[index], mergers[index].norm(self.merged(hidden).flatten(1))))
        features = _project(tower.merger, self.merged(tower.merger.norm(hidden)).flatten(1))
        return torch.cat([features, *deep], -1) if deep else features

    @staticmethod
    def merge_size(config: Any) -> int:
        return int(config.vision_config.spatial_merge_size)

    @staticmethod
    def tiling(settings: Any, token_size: int) -> AreaTiling:
        return AreaTiling(min_pixels=settings.size["shortest_edge"], max_pixels=settings.size["longest_edge"])

    @staticmethod
    def markup(processor: Any) -> ImageMarkup:
        around = processor.vision_start_token, processor.vision_end_token
        return ImageMarkup(placeholder=processor.image_token, around=around, token=processor.image_token)

    @staticmethod
    def decoder_traits(config: Any) -> dict[str, Any]:
        return {"deep_layers": len(_deep_indices(config))}

    @staticmethod
    def tiles_in(inputs: Mapping[str, Tensor], config: Any) -> Iterable[Tensor]:
        size, merge = config.vision_config.patch_size, config.vision_config.spatial_merge_size
        _, rows, columns = inputs["image_grid_thw"][0].tolist()
        values = inputs["pixel_values"].reshape(
            rows // merge, columns // merge, merge, merge, 3, -1, size, size
        )
        return [values[..., 0, :, :].permute(0, 2, 5, 1, 3, 6, 4).reshape(rows * size, columns * size, 3)]


def _deep_indices(config: Any) -> list[int]:
    """The encoder's layers whose outputs are added after the decoder's first ones. Only Qwen3-VL has any."""
    return list(config.vision_config.deepstack_visual_indexes) if "_vl" in config.model_type else []


def _project(merger: Any, merged: Tensor) -> Tensor:
    return merger.linear_fc2(merger.act_fn(merger.linear_fc1(merged)))
