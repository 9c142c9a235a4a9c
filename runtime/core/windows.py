"""The blocks of layers with a sliding window, which a sequence gives back as its window passes them."""

from pagecast.runtime.core.batch import Window
from pagecast.runtime.core.block_pool import BlockPool, blocks_for
from pagecast.runtime.core.sequence import Sequence

_PASSED = -1


class WindowBlocks:
    """Fills each sequence's `window_blocks` from a pool of its own, a step ahead of what is planned."""

    def __init__(self, window: Window, block_size: int, step_tokens: int, depth: int) -> None:
        self.pool = BlockPool(window.window_blocks)
        self._window, self._block_size, self._step_tokens = window, block_size, step_tokens
        self.max_blocks_per_sequence = blocks_for(window.size + (depth + 1) * step_tokens, block_size) + 1

    def missing(self, sequence: Sequence, drafted: int = 0) -> int:
        """How many more blocks the sequence's next chunk may need."""
        end = min(len(sequence.tokens), sequence.computed + sequence.in_flight + self._step_tokens)
        return max(0, blocks_for(end + drafted, self._block_size) - len(sequence.window_blocks))

    def grow(self, sequence: Sequence, drafted: int = 0) -> None:
        sequence.window_blocks += self.pool.allocate(self.missing(sequence, drafted))

    def find(self, hashes: list[bytes], count: int) -> list[int] | None:
        """The cached blocks that the token after `count` blocks can see, or None if any is gone."""
        wanted = self.visible(hashes, count)
        return found if len(found := self.pool.find_prefix(wanted)) == len(wanted) else None

    def visible(self, hashes: list[bytes], count: int) -> list[bytes]:
        return hashes[self._first(count * self._block_size) : count]

    def has_room(self, sequence: Sequence, shared: list[int], count: int) -> bool:
        """Whether the sequence, going on after `count` blocks, could get through all its tokens."""
        fresh = blocks_for(len(sequence.tokens), self._block_size) - count
        return self.pool.has_room(shared, min(fresh, self.max_blocks_per_sequence - len(shared)))

    def admit(self, sequence: Sequence, shared: list[int]) -> None:
        self.pool.share(shared)
        sequence.window_blocks = [_PASSED] * self._first(sequence.computed) + shared
        self.grow(sequence)

    def slide(self, sequence: Sequence, since: int) -> None:
        """Give back what the window has passed since `since` tokens were computed."""
        lag = self._window.lag
        passed = slice(self._first(since - lag), self._first(sequence.computed - lag))
        blocks = sequence.window_blocks[passed]
        # Or one long prompt would push every other conversation's last window out of the cache.
        self.pool.release([block for block in blocks if block != _PASSED], evict_first=True)
        sequence.window_blocks[passed] = [_PASSED] * len(blocks)

    def release(self, sequence: Sequence) -> None:
        self.pool.release([block for block in sequence.window_blocks if block != _PASSED])
        sequence.window_blocks = []

    def _first(self, position: int) -> int:
        return self._window.first_block(position, self._block_size)
