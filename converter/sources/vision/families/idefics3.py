"""Idefics3, SmolVLM and granite-docling: SigLIP on a grid of tiles, and a pixel shuffle."""

from typing import Any

import torch
from torch import Tensor

from pagecast.converter.architectures.parameters import frozen
from pagecast.converter.sources.vision.family import VisionFamily, pad_siglip, patch_linear
from pagecast.manifests.preprocessing import GridTiling, ImageMarkup


class Family(VisionFamily):
    # SmolVLM's own classes do the same to images, and need torchvision for videos.
    processor_class = "idefics3.processing_idefics3.Idefics3Processor"
    image_processor_class = "idefics3.image_processing_pil_idefics3.Idefics3ImageProcessorPil"

    def prepare(self) -> None:
        embeddings = self.vision_model.embeddings
        # It finds positions by comparing fractions in f32, which rounding can shift. So it is asked for them.
        table, side, asked = embeddings.position_embedding, embeddings.num_patches_per_side, []
        hook = table.register_forward_pre_hook(lambda _, arguments: asked.append(arguments[0][0]))
        convolution, embeddings.patch_embedding = embeddings.patch_embedding, torch.nn.Identity()
        embeddings.patch_size = 1
        embeddings(
            torch.zeros(1, table.embedding_dim, side, side), torch.ones(1, side, side, dtype=torch.bool)
        )
        hook.remove()
        table.weight, embeddings.patch_embedding = frozen(table.weight[asked[0]]), patch_linear(convolution)
        pad_siglip(self.vision_model)

    def forward(self, patches: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
        embeddings = self.vision_model.embeddings
        positions = embeddings.position_embedding(rows * embeddings.num_patches_per_side + columns)
        hidden = self.run_siglip(self.vision_model, embeddings.patch_embedding(patches) + positions)
        return self.connector.modality_projection(self.merged(hidden).flatten(1))

    @staticmethod
    def merge_size(config: Any) -> int:
        return int(config.scale_factor)

    @staticmethod
    def tiling(settings: Any, token_size: int) -> GridTiling:
        return GridTiling(
            longest_edge=settings.size["longest_edge"],
            tile_size=settings.max_image_size["longest_edge"],
            splits=bool(settings.do_image_splitting),
        )

    @staticmethod
    def markup(processor: Any) -> ImageMarkup:
        edge = processor.fake_image_token
        return ImageMarkup(
            placeholder=processor.image_token,
            token=processor.image_token,
            before_tile=edge + "<row_{row}_col_{column}>",
            after_grid_row="\n",
            after_grid="\n",
            before_whole=edge + processor.global_image_tag,
            end=edge,
        )
