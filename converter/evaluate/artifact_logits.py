"""Running an artifact over given tokens as the engine would, for the logits that are compared."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from pagecast.converter.progress import ProgressCallback
from pagecast.host.hardware import release_freed_memory
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.backends.backend import open_backend
from pagecast.runtime.backends.vision import VisionEncoder
from pagecast.runtime.core.batch import Floats, PlannedChunk, StepBatch
from pagecast.runtime.core.images import PromptImages, Tile
from pagecast.runtime.options import EngineOptions, Precision

CHUNK, DECODED = 128, 32
"""A sequence is prefilled in chunks of CHUNK tokens, but for its last DECODED, which run singly."""
_STAGE_BYTES = 400 << 20


def evaluation_chunks(tokens: list[int], chunk_size: int = CHUNK) -> list[list[int]]:
    """Split a sequence as a request would run it: prefill chunks, and then single decoded tokens."""
    decoded_from = max(0, len(tokens) - DECODED)
    starts = [*range(0, decoded_from, chunk_size), *range(decoded_from, len(tokens) + 1)]
    return [tokens[start:end] for start, end in pairwise(starts)]


def artifact_logits(
    artifact: Artifact,
    sequences: list[list[int]],
    precision: Precision,
    report: ProgressCallback,
    last: int,
    chunk_size: int = CHUNK,
    tiles: Sequence[tuple[Tile, ...]] = (),
) -> Iterator[Floats]:
    """The logits of every position of each sequence, or of its `last` few, a chunk at a time.

    `tiles` are those of each sequence's images. A large model runs a few layers at a time.
    """
    manifest, longest = artifact.manifest, max(map(len, sequences))
    # Not EngineOptions.resolve: the recorded figure must not depend on the user's variables.
    options, count = EngineOptions(precision=precision, weight_cache=False), manifest.kv.layer_count
    size = sum(tensor.size for tensor in manifest.tensors)
    wanted = min(len(manifest.layer_boundaries), size // _STAGE_BYTES + 1) or 1
    cuts = [0, *filter(manifest.kv.can_cut_before, range(1, count))]
    starts = sorted({max(cut for cut in cuts if cut <= count * index // wanted) for index in range(wanted)})
    hidden: dict[int, Floats] = {}
    images = _encoded(artifact, options, tiles) if tiles else [None] * len(sequences)
    chunks = [
        chunk for pair in zip(sequences, images, strict=True) for chunk in _chunks(*pair, last, chunk_size)
    ]
    for index, (start, stop) in enumerate(pairwise([*starts, count])):
        report(f"Comparing with the source at up to {longest:,} tokens", index, len(starts))
        release_freed_memory()
        stage = open_backend(artifact, options, range(start, stop))
        blocks, block_size = stage.cache_config.num_blocks, stage.cache_config.block_size
        if (room := blocks * block_size) < longest:
            raise ConversionError(
                f"Comparing with the source needs a KV cache of {longest:,} tokens, and the free memory "
                f"holds {room:,}. Free some, or convert with --no-check."
            )
        for step, chunk in enumerate(chunks):
            result = stage.forward(
                StepBatch.from_chunks([replace(chunk, blocks=range(blocks))], block_size), hidden.get(step)
            )
            if stop < count:
                hidden[step] = result.copy()
            elif chunk.logits:
                yield result
        del stage, result


def _encoded(
    artifact: Artifact, options: EngineOptions, tiles: Sequence[tuple[Tile, ...]]
) -> Sequence[PromptImages | None]:
    assert artifact.manifest.vision
    encoder = VisionEncoder(artifact, options)
    prompts = [PromptImages(of_prompt, artifact.manifest.vision) for of_prompt in tiles]
    for images in prompts:
        images.features = {tile: encoder.encode(tile.pixels) for tile in images.tiles}
    return prompts


def _chunks(
    tokens: list[int], images: PromptImages | None, last: int, chunk_size: int
) -> Iterator[PlannedChunk]:
    """The chunks of one sequence, as yet without cache blocks. None ends in an image that must stay whole."""
    ends = accumulate(map(len, evaluation_chunks(tokens, chunk_size)))
    first_scored = len(tokens) - (last or len(tokens))
    for past, end in pairwise([0, *(end for end in ends if not (images and images.unsplittable(end)))]):
        yield PlannedChunk(
            tokens[past:end],
            past,
            blocks=(),
            logits=max(0, end - max(past, first_scored)),
            length=len(tokens),
            states=(0, 0),
            images=images.take_inputs(past, end) if images else None,
        )
