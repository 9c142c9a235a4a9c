"""Getting requests ready for the engine, off the event loop and a few at a time."""

import asyncio
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.protocols.encoder_parsing import ParsedTexts
from pagecast.runtime.protocols.errors import ApiError, queue_full
from pagecast.runtime.protocols.parsing import TOKENISING, ParsedRequest, checking, named_model
from pagecast.runtime.sandbox.budget import DEADLINE_SECONDS
from pagecast.runtime.sandbox.client import Sandbox
from pagecast.runtime.sandbox.worker import Cancellation

Result = TypeVar("Result")
Parsed = ParsedRequest[Any] | ParsedTexts

LARGE_BODY_BYTES = 64 << 10
MAX_QUEUED_JOBS = 1024
MAX_QUEUED_BYTES = 256 << 20
_CONCURRENCY = {"plain": 4, "large": 2, "names": 2, "grammars": 2}
"""How many jobs of each kind one tenant may have running."""


class WorkQueue:
    """Runs jobs in their order of arrival, so many at once. Use it only from the event loop."""

    def __init__(self, threads: ThreadPoolExecutor, concurrency: int) -> None:
        self._threads, self._slots = threads, asyncio.Semaphore(concurrency)
        self._jobs = self._bytes = 0

    async def run(self, job: Callable[[], Result], size: int = 0) -> Result:
        """The result of a job that holds `size` bytes. Cancelling this drops the job, or kills its worker."""
        if self._jobs >= MAX_QUEUED_JOBS or self._bytes + size > MAX_QUEUED_BYTES:
            raise queue_full()
        self._jobs, self._bytes = self._jobs + 1, self._bytes + size
        cancellation = Cancellation()
        try:
            async with asyncio.timeout(DEADLINE_SECONDS), self._slots:
                return await asyncio.wrap_future(self._threads.submit(cancellation.run, job))
        except TimeoutError:
            message = f"The server is too busy to read the request in {DEADLINE_SECONDS} seconds. Try again."
            raise ApiError(503, message, headers={"Retry-After": "1"}) from None
        finally:
            cancellation.cancel()
            self._jobs, self._bytes = self._jobs - 1, self._bytes - size


class Preprocessor:
    """Parses one model's bodies and compiles its grammars.

    Each tenant has a queue for each kind of job, so slow jobs hold up only that tenant's of the same kind.
    Cancelling any of the coroutines ends its work.
    """

    def __init__(self, parser: Callable[[], Any]) -> None:
        self._sandbox = Sandbox(parser)
        self._sandbox.start()
        self._threads = ThreadPoolExecutor(sys.maxsize)  # the queues limit how many are busy
        # One tenant's threads start now, since a start hangs the event loop if memory runs out in its midst.
        all_started = threading.Barrier(sum(_CONCURRENCY.values()), timeout=60)
        list(self._threads.map(lambda _: all_started.wait(), range(all_started.parties)))
        self._queues: dict[tuple[str, str], WorkQueue] = {}

    async def read_model_name(self, data: bytes, *, tenant: str = "") -> str | None:
        """The model that a body names, whichever it is for. This waits for no body's tokenising."""
        if len(data) <= LARGE_BODY_BYTES:
            return named_model(None, data)
        call = partial(self._sandbox.call, checking(len(data)), named_model, data, reuse=False)
        return await self._queue(tenant, "names").run(call, len(data))

    async def parse(
        self,
        route: Callable[[Any, bytes], Result],
        data: bytes,
        extra_bytes: int = 0,
        *,
        tenant: str = "",
    ) -> Result:
        """Have a sandbox worker check and tokenise a body. `extra_bytes` is what `route` brings besides."""
        is_large = (size := len(data) + extra_bytes) > LARGE_BODY_BYTES
        call = partial(self._sandbox.call, TOKENISING, route, data, reuse=not is_large)
        return await self._queue(tenant, "large" if is_large else "plain").run(call, size)

    async def prepare(self, engine: Engine, parsed: Parsed, *, tenant: str = "") -> list[Any]:
        """`engine_requests`, off the event loop."""
        queue = self._queue(tenant, "grammars" if parsed.has_grammar else "plain")
        return await queue.run(partial(engine_requests, engine, parsed, tenant))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._sandbox.close()

    def _queue(self, tenant: str, kind: str) -> WorkQueue:
        if (tenant, kind) not in self._queues:
            self._queues[tenant, kind] = WorkQueue(self._threads, _CONCURRENCY[kind])
        return self._queues[tenant, kind]


def engine_requests(engine: Engine, parsed: Parsed, tenant: str = "") -> list[Any]:
    """One request for each choice, in prompt order, with any grammar compiled. An encoder's texts are one."""
    if isinstance(parsed, ParsedTexts):
        return [parsed.texts]
    # Tenants' names have one length, so no cache_salt reaches another tenant's prefixes.
    params = replace(parsed.params, cache_salt=tenant + (parsed.params.cache_salt or "") or None)
    if params.logprobs is not None:  # this builds the table of tokens' bytes, so that no stream waits for it
        engine.generation.processor_for(params.adapter).token_bytes(0)
    requests = engine.generation.prepare(parsed.prompts, params, parsed.plan, parsed.tiles)
    seeds = [None if params.seed is None else params.seed + (index << 48) for index in range(parsed.n)]
    return [replace(request, params=replace(params, seed=seed)) for request in requests for seed in seeds]
