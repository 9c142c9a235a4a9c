"""The prompt cache: the prefix cache's blocks and snapshots on disk, where they outlast memory."""

import hashlib
import logging
import time
from collections.abc import Mapping, Sequence
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np

from pagecast.host.faults import start_thread
from pagecast.host.hardware import GIB
from pagecast.manifests import __version__
from pagecast.manifests.errors import OptionError, first_line
from pagecast.manifests.integrity import fingerprint_of
from pagecast.manifests.paths import user_path
from pagecast.runtime.backends.cache_memory import CacheArray
from pagecast.runtime.core.block_pool import BlockPool
from pagecast.runtime.core.saved_blocks import BlockKind
from pagecast.runtime.options import EngineOptions
from pagecast.storage.block_files import BlockFiles

logger = logging.getLogger(__name__)

_MAX_QUEUED = 1 << 16
_CLOSE_SECONDS = 10
_NS_PER_BLOCK = 1000
"""Each block seems so much older than the one before, so that a prefix is shortened and not beheaded."""


class _Job(NamedTuple):
    kind: BlockKind
    digest: bytes
    pool: BlockPool
    block: int | None
    uses: int
    position: int


def open_block_files(options: EngineOptions) -> BlockFiles | None:
    """The folder that the options ask for, if any. Raises if the other options rule it out."""
    if options.prompt_cache is None:
        return None
    conflicts = {
        "--no-prefix-caching": not options.prefix_caching,
        "--stages or --executor": options.has_several_stages or options.executor not in (None, "local"),
        "a GPU": options.device.upper() != "CPU",
    }
    if conflict := next((name for name, is_given in conflicts.items() if is_given), None):
        raise OptionError(f"--prompt-cache cannot go with {conflict}. Drop one of the two.")
    return BlockFiles(user_path(options.prompt_cache).absolute(), int(options.prompt_cache_gib * GIB))


class PromptCache:
    """`SavedBlocks` in files. A block's hash covers its model, adapter and tenant, and names its file.

    A thread copies each block straight from the cache, which no step waits for. If the block was handed on
    meanwhile, the copy is thrown away.
    """

    def __init__(self, files: BlockFiles, arrays: Sequence[CacheArray]) -> None:
        self._files, self._arrays = files, arrays
        self._layout = [__version__, [(array.kind, array.rows.shape[1], array.layout) for array in arrays]]
        self._names: dict[BlockKind, str] = {}
        self._by_kind: dict[BlockKind, list[CacheArray]] = {}
        self._pools: Sequence[BlockPool] = ()
        self._held: list[_Job] = []
        self._queue = SimpleQueue[tuple[_Job, int] | None]()
        self._has_warned = False
        self._writer = start_thread(self._write_all, "pagecast-prompt-cache")

    def attach(self, pools: Mapping[BlockKind, BlockPool]) -> None:
        self._pools = list(pools.values())
        for kind in pools:
            # Without a pool of their own, the windows' layers are in the full blocks.
            kinds = (kind, "window") if kind == "full" and "window" not in pools else (kind,)
            self._by_kind[kind] = [array for array in self._arrays if array.kind in kinds]
            self._names[kind] = fingerprint_of([kinds, self._layout])

    def has(self, kind: BlockKind, digest: bytes) -> bool:
        return self._files.has(self._key(kind, digest))

    def load(self, kind: BlockKind, digest: bytes, block: int) -> bool:
        rows = [array.rows[block] for array in self._by_kind[kind]]
        if (data := self._files.read(self._key(kind, digest), sum(map(len, rows)))) is None:
            return False
        for row in rows:
            row[:], data = np.frombuffer(data[: len(row)], np.uint8), data[len(row) :]
        return True

    def save(self, kind: BlockKind, pool: BlockPool, digest: bytes, index: int) -> None:
        block = pool.find(digest)
        self._held.append(_Job(kind, digest, pool, block, 0 if block is None else pool.uses(block), index))

    def start_writing(self) -> None:
        """Hand what was saved to the thread, once any draft head has filled its part of those blocks."""
        jobs, self._held, now = self._held, [], time.time_ns()
        for job in jobs[: max(0, _MAX_QUEUED - self._queue.qsize())]:
            self._queue.put((job, now - job.position * _NS_PER_BLOCK))

    def close(self) -> None:
        """Finish writing, unless the disk takes too long."""
        self.start_writing()
        self._queue.put(None)
        self._writer.join(_CLOSE_SECONDS)
        if not self._writer.is_alive():
            self._arrays, self._by_kind = (), {}

    def _key(self, kind: BlockKind, digest: bytes) -> str:
        return hashlib.sha256(self._names[kind].encode() + digest).hexdigest()

    def _write_all(self) -> None:
        while item := self._queue.get():
            try:
                self._write(*item)
            except (OSError, MemoryError) as error:
                if not self._has_warned:
                    logger.warning(
                        "The prompt cache cannot be written, so it may miss: %s.", first_line(error)
                    )
                self._has_warned = True

    def _write(self, job: _Job, used_ns: int) -> None:
        key = self._key(job.kind, job.digest)
        if self._files.touch(key, used_ns) or job.block is None:
            return
        rows = [array.rows[job.block] for array in self._by_kind[job.kind]]
        data = np.concatenate([np.empty(0, np.uint8), *rows]).data  # NumPy copies without the GIL
        if job.pool.uses(job.block) == job.uses and job.pool in self._pools:
            self._files.write(key, data, used_ns)
