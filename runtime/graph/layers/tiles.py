"""A vision encoder's graph, which takes one tile's patches and gives a row of features for each token.

It is a packed graph with one text. The patches of each token lie together, row by row, so that merging them
is a reshape. Attention does not depend on that order, since each patch comes with its row and column.
"""

from functools import cached_property
from typing import Literal

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph import roles
from pagecast.runtime.graph.layers.attention import rotate
from pagecast.runtime.graph.layers.packed import PackedGraph
from pagecast.runtime.graph.nodes import named_input, static_size

_RESIZING = {"antialiased": ("bilinear_pillow", "half_pixel"), "corners": ("linear_onnx", "align_corners")}


class TileGraph(PackedGraph):
    """Builds the ops that depend on where a patch is. `frequencies` are RoPE's for rows and for columns."""

    def __init__(self, patch_values: int, frequencies: Floats | None) -> None:
        super().__init__()
        self.patches = named_input(names.PATCHES, [-1, patch_values], ov.Type.f32)
        self.patch_rows, self.patch_columns = (
            named_input(name, [-1], ov.Type.i64) for name in (names.PATCH_ROWS, names.PATCH_COLUMNS)
        )
        self._frequencies = frequencies

    def rotated(self, heads: ov.Output) -> ov.Output:
        """Queries or keys, [patches, heads, 1, size], after the rotary embedding if the model has one."""
        if self._frequencies is None:
            return heads
        return rotate(heads, *self._cos_and_sin, self._frequencies.shape[1]).output(0)

    def resized_positions(self, table: Floats, method: Literal["antialiased", "corners"]) -> ov.Output:
        """Each patch's position embedding, from a table [side, side, width] that is scaled to the tile."""
        rows, columns = (
            ops.add(ops.reduce_max(places, [0], keep_dims=True), np.int64(1))
            for places in (self.patch_rows, self.patch_columns)
        )
        mode, coordinates = _RESIZING[method]
        planes = ops.constant(np.ascontiguousarray(table.transpose(2, 0, 1)[None]))
        sizes = ops.concat([rows, columns], 0)
        scaled = ops.interpolate(
            planes, sizes, mode, "sizes", coordinate_transformation_mode=coordinates, axes=np.array([2, 3])
        )
        by_patch = ops.transpose(ops.reshape(scaled, [table.shape[2], -1], False), [1, 0])
        places = ops.add(ops.multiply(self.patch_rows, columns), self.patch_columns)
        return ops.gather(by_patch, places, 0).output(0)

    def merge(self, hidden: ov.Output, count: int) -> ov.Output:
        """From [patches, width] to [tokens, count * width]. `logit_rows` has an entry for each token."""
        width = np.array([count * (static_size(hidden, -1) or 0)])
        return ops.reshape(hidden, ops.concat([ops.shape_of(self._rows), width], 0), False).output(0)

    @cached_property
    def _cos_and_sin(self) -> tuple[ov.Node, ov.Node]:
        assert self._frequencies is not None
        by_axis = [
            ops.multiply(ops.unsqueeze(ops.convert(places, ov.Type.f32), [1, 2, 3]), frequencies)
            for places, frequencies in zip(
                (self.patch_rows, self.patch_columns), self._frequencies, strict=True
            )
        ]
        angles = ops.add(*by_axis)
        return ops.cos(angles), ops.sin(angles)

    def _build_mask(self, mask: roles.PackedMask, relative_bias: Floats | None) -> ov.Node:
        """Every patch sees every other, so one row of zeros serves for all."""
        zeros = ops.broadcast(np.float32(0), ops.shape_of(self.patch_rows))
        return ops.unsqueeze(zeros, [0, 1, 2])
