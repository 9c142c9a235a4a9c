"""The vision encoder, compiled like any other graph, and run a tile at a time."""

from collections.abc import Sequence

import numpy as np

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ArtifactError, first_line
from pagecast.manifests.integrity import RESTORE
from pagecast.manifests.preprocessing import Preprocessing
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.backends.backend import load_with_kernels
from pagecast.runtime.backends.memory import CachePlan
from pagecast.runtime.backends.native.backend import compile_native
from pagecast.runtime.backends.openvino.compiling import StageConfig
from pagecast.runtime.backends.openvino.request import PagedRequest
from pagecast.runtime.backends.openvino.stock import compile_stock
from pagecast.runtime.backends.policy import Policy, for_vision
from pagecast.runtime.core.batch import CacheConfig, Floats, Integers, StepBatch
from pagecast.runtime.core.block_pool import blocks_for
from pagecast.runtime.core.images import Pixels
from pagecast.runtime.graph.nodes import GraphError
from pagecast.runtime.graph.reading import PagedGraph, read_vision_graph
from pagecast.runtime.images.tiling import max_tile_tokens
from pagecast.runtime.options import EngineOptions


class VisionEncoder:
    """An artifact's vision encoder and projector."""

    def __init__(self, artifact: Artifact, options: EngineOptions, adapters: Sequence[Adapter] = ()) -> None:
        vision = artifact.manifest.vision
        assert vision
        self._settings = settings = vision.preprocessing
        max_patches = max_tile_tokens(settings) * settings.merge_size**2

        def load(policy: Policy) -> tuple[PagedRequest, PagedGraph]:
            policy = for_vision(policy)
            scratch = CacheConfig(
                1, max_patches, policy.block_size, blocks_for(max_patches, policy.block_size)
            )
            cache = CachePlan(scratch, {})
            config = StageConfig(artifact, range(0), policy, cache, vision.tensors, options.threads, adapters)
            graph = read_vision_graph(artifact)
            return (compile_native if policy.isa else compile_stock)(graph, config), graph

        try:
            self._request, self._graph = load_with_kernels(artifact, options, load)  # it maps the weights
        except (RuntimeError, GraphError) as error:
            path = artifact.folder / names.VISION_GRAPH
            raise ArtifactError(f"{path} cannot be run: {first_line(error)}. {RESTORE}") from None

    def encode(self, tile: Pixels, adapter: int = 0) -> Floats:
        """A row of features for each of the tile's tokens. `adapter` is a LoRA adapter's number, or 0."""
        patches, (rows, columns) = to_patches(tile, self._settings)
        count, blocks = len(patches), blocks_for(len(patches), self._request.cache_config.block_size)
        batch = StepBatch(
            token_ids=np.zeros(count, np.int64),
            past_lens=np.array([0]),
            subsequence_begins=np.array([0, count]),
            block_indices=np.arange(blocks),
            block_indices_begins=np.array([0, blocks]),
            logit_rows=np.arange(0, count, self._settings.merge_size**2),
            sequence_lens=np.array([count]),
            adapters=[adapter],
        )
        inputs = {names.PATCHES: patches, names.PATCH_ROWS: rows, names.PATCH_COLUMNS: columns}
        (features,) = self._request.run(batch, {**batch.graph_inputs(), **inputs})
        return np.array(features, np.float32)


def to_patches(tile: Pixels, settings: Preprocessing) -> tuple[Floats, Integers]:
    """The encoder's input: each patch's normalised pixels, and [2, patches] with its row and column."""
    size, merge = settings.patch_size, settings.merge_size
    rows, columns = (side // settings.token_size for side in tile.shape[:2])
    by_token = tile.reshape(rows, merge, size, columns, merge, size, 3).transpose(0, 3, 1, 4, 2, 5, 6)
    places = np.indices((rows * merge, columns * merge)).reshape(2, rows, merge, columns, merge)
    mean, std = (np.tile(np.array(values, np.float32), size**2) for values in (settings.mean, settings.std))
    patches = by_token.reshape(-1, 3 * size**2).astype(np.float32)
    patches *= settings.rescale
    patches -= mean
    patches /= std
    return patches, places.transpose(0, 1, 3, 2, 4).reshape(2, -1)
