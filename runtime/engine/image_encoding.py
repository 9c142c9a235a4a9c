"""Giving running sequences their images' features. Each step encodes one tile, so other streams go on."""

from collections import OrderedDict
from collections.abc import Iterable
from functools import cached_property
from itertools import cycle

from pagecast.manifests.artifact import Artifact
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.backends.vision import VisionEncoder
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.images import Tile
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.options import EngineOptions

CACHED_FEATURE_BYTES = 128 << 20
_Key = tuple[str | None, int, bytes]


class ImageEncoding:
    """Loads the encoder at the first tile, and keeps the latest features.

    Those spare a tile that is needed again: by another choice, after a preemption, or by a chat's next turn
    where it ends in a block that was not full.
    """

    def __init__(self, artifact: Artifact, options: EngineOptions, adapters: tuple[Adapter, ...]) -> None:
        self._source = artifact, options, adapters
        self._cache: OrderedDict[_Key, Floats] = OrderedDict()
        self._cached_bytes = 0
        self._is_oldests_turn = cycle((True, False))

    def choose(self, running: Iterable[Sequence]) -> Sequence | None:
        """Hand out cached features, and return the sequence whose next tile is to be encoded, if one waits.

        As with prompts, the oldest gets every other turn, and the rest go to the one with the fewest tiles.
        """
        waiting = [sequence for sequence in running if sequence.images and self._must_wait(sequence)]
        if not waiting or next(self._is_oldests_turn):
            return next(iter(waiting), None)
        return min(waiting, key=lambda sequence: len(sequence.unencoded_tiles))

    def encode_next(self, sequence: Sequence) -> None:
        assert sequence.images
        tile = sequence.unencoded_tiles[0]
        features = sequence.images.features[tile] = self._encoder.encode(tile.pixels, sequence.adapter)
        self._cache[_key(sequence, tile)] = features
        self._cached_bytes += features.nbytes
        while self._cached_bytes > CACHED_FEATURE_BYTES:
            self._cached_bytes -= self._cache.popitem(last=False)[1].nbytes

    @cached_property
    def _encoder(self) -> VisionEncoder:
        return VisionEncoder(*self._source)

    def _must_wait(self, sequence: Sequence) -> bool:
        """Whether it can go no further without the encoder, once it has what the cache holds."""
        assert sequence.images
        for tile in sequence.unencoded_tiles:
            if (features := self._cache.get(key := _key(sequence, tile))) is None:
                return tile.start <= sequence.computed + sequence.in_flight
            self._cache.move_to_end(key)
            sequence.images.features[tile] = features
        return False


def _key(sequence: Sequence, tile: Tile) -> _Key:
    """With the salt, so that no tenant can tell from a reply's speed what another has sent."""
    return sequence.params.cache_salt, sequence.adapter, tile.digest
