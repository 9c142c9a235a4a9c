"""LFM2-VL: SigLIP 2 on tiles of any shape, to which its table of positions is scaled."""

from collections.abc import Iterable, Mapping
from typing import Any

from torch import Tensor

from pagecast.converter.sources.vision.family import (
    VisionFamily,
    from_patches,
    pad_siglip,
    square_table,
)
from pagecast.manifests.preprocessing import AdaptiveTiling, AreaTiling, ImageMarkup


class Family(VisionFamily):
    processor_class = "lfm2_vl.processing_lfm2_vl.Lfm2VlProcessor"
    image_processor_class = "lfm2_vl.image_processing_lfm2_vl.Lfm2VlImageProcessor"
    pixel_tolerance = 2.01  # transformers has only a processor that scales with torch, in coarser integers

    def prepare(self) -> None:
        pad_siglip(self.vision_tower)
        self._table = square_table(self.vision_tower.embeddings.position_embedding)

    def forward(self, patches: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
        tower, projector = self.vision_tower, self.multi_modal_projector
        hidden = self.with_resized_positions(
            tower.embeddings.patch_embedding(patches), self._table, "antialiased"
        )
        hidden = self.merged(self.run_siglip(tower, hidden)).flatten(1)
        hidden = projector.layer_norm(hidden) if projector.use_layer_norm else hidden
        return projector.linear_2(projector.act(projector.linear_1(hidden)))

    @staticmethod
    def merge_size(config: Any) -> int:
        return int(config.downsample_factor)

    @staticmethod
    def tiling(settings: Any, token_size: int) -> AdaptiveTiling:
        least, most = (
            count * token_size**2 for count in (settings.min_image_tokens, settings.max_image_tokens)
        )
        return AdaptiveTiling(
            whole=AreaTiling(min_pixels=least, max_pixels=most),
            tolerance=settings.max_pixels_tolerance,
            tile_size=settings.tile_size,
            min_tiles=settings.min_tiles if settings.do_image_splitting else 1,
            max_tiles=settings.max_tiles if settings.do_image_splitting else 1,
            has_thumbnail=settings.use_thumbnail,
        )

    @staticmethod
    def markup(processor: Any) -> ImageMarkup:
        return ImageMarkup(
            placeholder=processor.image_token,
            token=processor.image_token,
            start=processor.image_start_token,
            before_tile="<|img_row_{row}_col_{column}|>",
            after_grid=processor.image_thumbnail_token,
            end=processor.image_end_token,
        )

    @staticmethod
    def tiles_in(inputs: Mapping[str, Tensor], config: Any) -> Iterable[Tensor]:
        return map(from_patches, inputs["pixel_values"], *inputs["spatial_shapes"].T.tolist())
