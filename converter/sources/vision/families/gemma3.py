"""Gemma 3: SigLIP on one square, averaged down. Every decoder layer attends both ways within an image."""

from typing import Any

from torch import Tensor

from pagecast.converter.architectures.parameters import linear_layer
from pagecast.converter.sources.vision.family import VisionFamily, pad_siglip, patch_linear
from pagecast.manifests.preprocessing import FixedTiling, ImageMarkup


class Family(VisionFamily):
    processor_class = "gemma3.processing_gemma3.Gemma3Processor"
    image_processor_class = "gemma3.image_processing_pil_gemma3.Gemma3ImageProcessorPil"

    def prepare(self) -> None:
        embeddings, projector = self.vision_tower.embeddings, self.multi_modal_projector
        embeddings.patch_embedding = patch_linear(embeddings.patch_embedding)
        projector.mm_input_projection = linear_layer(projector.mm_input_projection_weight.T.contiguous())
        del projector.mm_input_projection_weight
        pad_siglip(self.vision_tower)

    def forward(self, patches: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
        embeddings, projector = self.vision_tower.embeddings, self.multi_modal_projector
        positions = embeddings.position_embedding(rows * projector.patches_per_image + columns)
        hidden = self.run_siglip(self.vision_tower, embeddings.patch_embedding(patches) + positions)
        return projector.mm_input_projection(projector.mm_soft_emb_norm(self.merged(hidden).mean(1)))

    @staticmethod
    def merge_size(config: Any) -> int:
        patches = config.vision_config.image_size // config.vision_config.patch_size
        return int(patches // int(config.mm_tokens_per_image**0.5))

    @staticmethod
    def tiling(settings: Any, token_size: int) -> FixedTiling:
        return FixedTiling(tile_size=settings.size["height"])

    @staticmethod
    def markup(processor: Any) -> ImageMarkup:
        tokenizer = processor.tokenizer
        return ImageMarkup(
            placeholder=tokenizer.boi_token,
            token=tokenizer.image_token,
            start=f"\n\n{tokenizer.boi_token}",
            end=f"{tokenizer.eoi_token}\n\n",
        )

    @staticmethod
    def decoder_traits(config: Any) -> dict[str, Any]:
        return {"bidirectional": "all"}
