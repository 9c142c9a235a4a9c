"""The prefix cache's second tier, as the scheduler sees it: blocks and snapshots that are kept elsewhere."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from pagecast.runtime.core.block_pool import BlockPool

BlockKind = Literal["full", "window", "state"]


class Part(NamedTuple):
    """What one pool must hold for a sequence to go on after a prefix."""

    kind: BlockKind
    pool: BlockPool
    digests: Sequence[bytes]


class SavedBlocks(Protocol):
    def attach(self, pools: Mapping[BlockKind, BlockPool]) -> None:
        """These pools now own the cache's memory. What earlier ones offered is void."""

    def has(self, kind: BlockKind, digest: bytes) -> bool: ...

    def load(self, kind: BlockKind, digest: bytes, block: int) -> bool:
        """Copy it into `block`. If it cannot be read, say so, and leave the block as it was."""

    def save(self, kind: BlockKind, pool: BlockPool, digest: bytes, index: int) -> None:
        """Keep what `pool` offers under `digest`, which is a sequence's hash at `index`. It does not wait."""


def is_within_reach(saved: SavedBlocks, parts: Iterable[Part]) -> bool:
    return all(
        pool.find(digest) is not None or saved.has(kind, digest)
        for kind, pool, digests in parts
        for digest in digests
    )


def restore(saved: SavedBlocks, part: Part) -> None:
    """Have the pool offer a part, up to any damaged block, if it can with a block to spare."""
    kind, pool, digests = part
    found = {digest: block for digest in digests if (block := pool.find(digest)) is not None}
    if not pool.has_room(found.values(), len(digests) - len(found) + 1):
        return
    pool.share(found.values())
    try:
        for digest in digests:
            if digest not in found:
                (found[digest],) = pool.allocate(1)
                if not saved.load(kind, digest, found[digest]):
                    return
                pool.publish(found[digest], digest)
    finally:
        pool.release([found[digest] for digest in digests if digest in found])
