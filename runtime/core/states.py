"""The slots of a hybrid model's recurrent state, and the snapshots that serve its prefix cache.

A state cannot be cut back as a KV cache can, so a prompt is resumed only where a snapshot was taken. A
snapshot costs no copy: a chunk that ends there writes to a fresh slot, and the next one reads from it.
"""

from pagecast.runtime.core.batch import PlannedChunk
from pagecast.runtime.core.block_pool import BlockPool
from pagecast.runtime.core.sequence import Sequence, SequenceStates

_REWRITTEN_TOKENS = 8
"""A chat's next turn may render so many of a prompt's last tokens otherwise, such as an opened thought."""


class StateSlots:
    """A running sequence needs one slot. Snapshots and draft tokens get more only while some are free."""

    def __init__(self, size: int, block_size: int, *, snapshots: bool) -> None:
        self.pool, self._block_size, self._snapshots = BlockPool(size), block_size, snapshots

    def find(self, hashes: list[bytes], count: int) -> list[int] | None:
        """The snapshot after `count` blocks, or None if there is none. A start from nothing needs none."""
        wanted = hashes[max(0, count - 1) : count]
        return found if len(found := self.pool.find_prefix(wanted)) == len(wanted) else None

    def admit(self, sequence: Sequence, shared: list[int], common: int) -> None:
        """`common` is how many of its tokens an earlier prompt had too. A third is likely to have them."""
        self.pool.share(shared)
        (private,), length = self.pool.allocate(1), len(sequence.tokens)
        checkpoints = [common, (length - _REWRITTEN_TOKENS) // self._block_size * self._block_size]
        sequence.state = SequenceStates(
            private, shared[0] if shared else private, checkpoints, length, shared.copy()
        )

    def chunk_length(self, sequence: Sequence, start: int, max_tokens: int) -> int:
        """Up to `max_tokens` tokens, but no further than the next checkpoint."""
        assert sequence.state
        ahead = [end - start for end in sequence.state.checkpoints if end > start]
        return min([max_tokens, *ahead]) if self._snapshots and self.pool.free_count else max_tokens

    def plan(self, sequence: Sequence, end: int, drafted: int) -> list[int]:
        """The slots of a chunk whose draft starts at `end`. Each draft token takes a free slot."""
        state = sequence.state
        assert state
        draft_slots = self.pool.allocate(drafted)
        snapshot = self.pool.allocate(int(self._is_wanted(state, end) and self.pool.free_count > 0))
        slots = [state.latest, *(snapshot or [state.private]), *draft_slots]
        state.others += snapshot + draft_slots
        state.latest = slots[1]
        return slots

    def commit(self, sequence: Sequence, chunk: PlannedChunk) -> None:
        """Publish the chunk's snapshots, and keep only the state after the last accepted token."""
        state, (read, *written) = sequence.state, chunk.states
        assert state
        first = chunk.past + len(chunk.token_ids) - len(written) + 1
        accepted = written[: sequence.computed - first + 1]
        for position, slot in enumerate(accepted, start=first):
            if slot != state.private and self._is_wanted(state, position):
                self._publish(sequence, state, position, slot)
        if len(written) > 1:
            state.latest = accepted[-1]
        for slot in {read, *written} - {state.private, *accepted[-1:]}:
            state.others.remove(slot)
            self.pool.release([slot])

    def release(self, sequence: Sequence) -> None:
        assert sequence.state
        self.pool.release([sequence.state.private, *sequence.state.others])
        sequence.state = None

    def _is_wanted(self, state: SequenceStates, position: int) -> bool:
        is_due = position in state.checkpoints or position >= state.decodes_from
        return self._snapshots and is_due and position % self._block_size == 0

    def _publish(self, sequence: Sequence, state: SequenceStates, position: int, slot: int) -> None:
        digest = sequence.block_hashes(position // self._block_size, self._block_size)[-1]
        self.pool.publish(slot, digest)
        if position >= state.decodes_from and self.pool.find(digest) == slot:
            if state.last_snapshot:
                self.pool.withdraw(state.last_snapshot)
            state.last_snapshot = digest
