"""Where requests wait for a sandbox worker: within limits, by a deadline, and while their client stays."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

from pagecast.runtime.protocols.errors import ApiError, queue_full
from pagecast.runtime.sandbox.budget import DEADLINE_SECONDS
from pagecast.runtime.sandbox.worker import Cancellation

Result = TypeVar("Result")

MAX_QUEUED_JOBS = 1024
MAX_QUEUED_BYTES = 256 << 20


class WorkQueue:
    """Runs jobs in their order of arrival, so many at once. Use it only from the event loop."""

    def __init__(self, threads: Executor, concurrency: int) -> None:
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
