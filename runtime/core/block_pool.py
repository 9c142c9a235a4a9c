"""The KV block allocator and prefix cache. It handles block numbers, never tensors."""

import hashlib
from array import array
from collections import Counter, OrderedDict
from collections.abc import Iterable, Sequence


def blocks_for(tokens: int, block_size: int) -> int:
    return -(-tokens // block_size)


def chain_hash(parent: bytes, tokens: Sequence[int]) -> bytes:
    """Hash a block's tokens with its parent's hash. It is SHA-256, as a collision would leak a prompt."""
    return hashlib.sha256(parent + array("q", tokens).tobytes()).digest()


class BlockPool:
    """Reference-counted blocks. A freed block that was published stays findable until it is evicted."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._ref_counts: dict[int, int] = {}
        self._blank: list[int] = []
        self._untouched_from = 0
        self._evictable: OrderedDict[int, None] = OrderedDict()
        self._block_of: dict[bytes, int] = {}
        self._hash_of: dict[int, bytes] = {}
        self._uses = Counter[int]()

    @property
    def free_count(self) -> int:
        return self.size - len(self._ref_counts)

    def ref_count(self, block: int) -> int:
        return self._ref_counts.get(block, 0)

    def uses(self, block: int) -> int:
        """How often it has been allocated. A published block's contents last until this changes."""
        return self._uses[block]

    def allocate(self, count: int) -> list[int]:
        if count > self.free_count:
            raise ValueError(f"{count} blocks were asked for, and {self.free_count} are free")
        blocks = [self._take() for _ in range(count)]
        self._uses.update(blocks)
        self._ref_counts.update(dict.fromkeys(blocks, 1))
        return blocks

    def share(self, blocks: Iterable[int]) -> None:
        """Hold blocks that `find_prefix` returned."""
        for block in blocks:
            self._evictable.pop(block, None)
            self._ref_counts[block] = self.ref_count(block) + 1

    def release(self, blocks: Sequence[int], *, evict_first: bool = False) -> None:
        # Tail first, so that eviction shortens a prefix instead of cutting off its head.
        for block in reversed(blocks):
            self._ref_counts[block] -= 1
            if self._ref_counts[block]:
                continue
            del self._ref_counts[block]
            if block in self._hash_of:
                self._evictable[block] = None
                self._evictable.move_to_end(block, last=not evict_first)
            else:
                self._blank.append(block)

    def publish(self, block: int, digest: bytes) -> None:
        """Offer a full, computed block for sharing. The first block with given contents wins."""
        if self._block_of.setdefault(digest, block) == block:
            self._hash_of[block] = digest

    def withdraw(self, digest: bytes) -> None:
        """Stop offering a block, so that it is reused before any that is still offered."""
        if (block := self._block_of.pop(digest, None)) is not None:
            del self._hash_of[block]
            if block in self._evictable:
                del self._evictable[block]
                self._blank.append(block)

    def find(self, digest: bytes) -> int | None:
        return self._block_of.get(digest)

    def has_room(self, shared: Iterable[int], fresh: int) -> bool:
        """Whether those blocks can be shared, and so many more be allocated."""
        return fresh + sum(not self.ref_count(block) for block in shared) <= self.free_count

    def find_prefix(self, digests: Iterable[bytes]) -> list[int]:
        blocks = []
        for digest in digests:
            if (block := self._block_of.get(digest)) is None:
                break
            blocks.append(block)
        return blocks

    def _take(self) -> int:
        # A blank block is already resident; an untouched one makes the process grow.
        if self._blank:
            return self._blank.pop()
        if self._untouched_from < self.size:
            self._untouched_from += 1
            return self._untouched_from - 1
        block, _ = self._evictable.popitem(last=False)
        del self._block_of[self._hash_of.pop(block)]
        return block
