"""What each family of vision encoder must say of itself, and the parts that they share.

transformers' forward passes take padded batches in a form of each family's own. So the pass that is traced is
written here, over transformers' own modules, for one tile's patches in the order of graph/layers/tiles.py.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Literal

import numpy as np
import openvino as ov
import torch
from torch import Tensor

from pagecast.converter.architectures.parameters import frozen, linear_layer
from pagecast.converter.sources.stand_ins.calls import StandIns, as_floats
from pagecast.manifests.preprocessing import ImageMarkup, Tiling
from pagecast.manifests.weight_formats import VISION_MLP_MULTIPLE
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.layers.tiles import TileGraph


class VisionFamily(torch.nn.Module, ABC):  # type: ignore[misc]
    """An encoder and its projector, from patches to a row of features for each token. It changes `parts`."""

    processor_class: ClassVar[str]
    image_processor_class: ClassVar[str]
    """Both by their paths below transformers.models."""
    other_tokens: ClassVar[Mapping[str, str]] = {}
    """Special tokens that the processor insists on, though no image uses them."""
    pixel_tolerance: ClassVar[float] = 0.01
    """How many of a byte's levels transformers' pixels may differ from Pillow's."""

    def __init__(self, parts: Mapping[str, torch.nn.Module], config: Any) -> None:
        """`parts` are the whole model's modules for images, by name, and `config` is the whole model's."""
        super().__init__()
        for name, module in parts.items():
            self.add_module(name, module)
        self.config, self.stand_ins = config, StandIns()
        self.frequencies: Floats | None = None
        """[2, head size]: RoPE's angles for each row and for each column, if the encoder has RoPE."""
        self.prepare()

    @abstractmethod
    def prepare(self) -> None:
        """Make a linear layer of the patch embedding, pad the MLPs, and set any `frequencies`."""

    @abstractmethod
    def forward(self, patches: Tensor, rows: Tensor, columns: Tensor) -> Tensor: ...

    @staticmethod
    @abstractmethod
    def merge_size(config: Any) -> int:
        """The patches along a token's side."""

    @staticmethod
    @abstractmethod
    def tiling(settings: Any, token_size: int) -> Tiling:
        """What transformers' image processor does to an image's size."""

    @staticmethod
    @abstractmethod
    def markup(processor: Any) -> ImageMarkup: ...

    @staticmethod
    def decoder_traits(config: Any) -> dict[str, Any]:
        """The fields of `Vision` that say what the decoder does with images, beyond embedding them."""
        return {}

    @staticmethod
    def tiles_in(inputs: Mapping[str, Tensor], config: Any) -> Iterable[Tensor]:
        """Each tile as [height, width, RGB], from what the processor gives the model for one image."""
        values = inputs["pixel_values"]
        return list(values.reshape(-1, *values.shape[-3:]).permute(0, 2, 3, 1))

    def attend(self, operands: Sequence[Tensor], size: int, scale: float) -> Tensor:
        """Attention among a tile's patches, of queries, keys and values with heads of `size`, after RoPE."""

        def build(graph: TileGraph, _: str, query: ov.Output, key: ov.Output, value: ov.Output) -> ov.Output:
            heads = graph.rotated(query), graph.rotated(key), value
            return graph.attend(heads, scale, causal=False, window=None)

        widths = [int(x.shape[1:].numel()) for x in operands]
        by_head = (x.reshape(-1, width // size, 1, size) for x, width in zip(operands, widths, strict=True))
        return self.stand_ins.call(build, *by_head).reshape(-1, widths[0])

    def merged(self, hidden: Tensor) -> Tensor:
        """[tokens, patches, width]: the patches of each token, row by row."""
        count, width = self.merge_size(self.config) ** 2, int(hidden.shape[-1])

        def build(graph: TileGraph, _: str, rows: ov.Output) -> ov.Output:
            return graph.merge(rows, count)

        return self.stand_ins.call(build, hidden, width=count * width).reshape(-1, count, width)

    def with_resized_positions(
        self, hidden: Tensor, table: Floats, method: Literal["antialiased", "corners"]
    ) -> Tensor:
        def build(graph: TileGraph, *_: object) -> ov.Output:
            return graph.resized_positions(table, method)

        return hidden + self.stand_ins.call(build, hidden)

    def run_siglip(self, tower: Any, hidden: Tensor) -> Tensor:
        """SigLIP's layers and its last norm, which several families have."""
        for layer in tower.encoder.layers:
            attention, normed = layer.self_attn, layer.layer_norm1(hidden)
            operands = [linear(normed) for linear in (attention.q_proj, attention.k_proj, attention.v_proj)]
            hidden = hidden + attention.out_proj(self.attend(operands, attention.head_dim, attention.scale))
            hidden = hidden + layer.mlp(layer.layer_norm2(hidden))
        return tower.post_layernorm(hidden)


def patch_linear(convolution: Any) -> torch.nn.Linear:
    """The patch embedding as a linear layer, whose inputs have the colours last."""
    return linear_layer(convolution.weight.movedim(1, -1).flatten(1).contiguous(), convolution.bias)


def pad_mlp(ups: Iterable[torch.nn.Linear], down: torch.nn.Linear) -> None:
    """Widen an MLP with zeros, so that its last matrix has whole groups for the native kernels."""
    if not (extra := -down.in_features % VISION_MLP_MULTIPLE):
        return
    pad = torch.nn.functional.pad
    for up in ups:
        up.weight, up.out_features = frozen(pad(up.weight, (0, 0, 0, extra))), up.out_features + extra
        up.bias = None if up.bias is None else frozen(pad(up.bias, (0, extra)))
    down.weight, down.in_features = frozen(pad(down.weight, (0, extra))), down.in_features + extra


def pad_siglip(tower: Any) -> None:
    for layer in tower.encoder.layers:
        pad_mlp([layer.mlp.fc1], layer.mlp.fc2)


def square_table(embedding: torch.nn.Embedding) -> Floats:
    """A table of positions as [side, side, width]."""
    side = int(embedding.num_embeddings**0.5)
    return as_floats(embedding.weight).reshape(side, side, -1)


def inverse_frequencies(config: Any, size: int) -> Floats:
    """RoPE's for a head of `size`."""
    theta = (getattr(config, "rope_parameters", None) or {}).get("rope_theta", 10000.0)
    return as_floats(1 / theta ** (torch.arange(0, size, 2).float() / size))


def axial(first: Floats, second: Floats) -> Floats:
    """[2, head size]: each half of a head has one axis's frequencies, and then the other's."""
    zeros = np.zeros_like(first)
    return np.tile(np.block([[first, zeros], [zeros, second]]), 2)


def from_patches(patches: Tensor, rows: int, columns: int) -> Tensor:
    """[height, width, RGB] from a padded list of patches that go row by row, with the colours last."""
    size = int((patches.shape[-1] // 3) ** 0.5)
    grid = patches[: rows * columns].reshape(rows, columns, size, size, 3)
    return grid.transpose(1, 2).reshape(rows * size, columns * size, 3)
