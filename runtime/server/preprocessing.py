"""Getting requests ready for the engine, off the event loop and a few at a time."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from pagecast.runtime.engine.engine import Engine, Request
from pagecast.runtime.sandbox.budget import Budget
from pagecast.runtime.sandbox.client import Sandbox
from pagecast.runtime.server.errors import queue_full
from pagecast.runtime.server.parsing import ParsedRequest

Result = TypeVar("Result")

LARGE_BODY_BYTES = 64 << 10
_MOST_LARGE_BODIES = 64
# Text that is too long is refused by its count of tokens, so this only stops a tokenizer that hangs.
_TOKENISING = Budget("Tokenising the request", "Send less text.", seconds=30, megabytes=2000)


class Preprocessor:
    """Parses bodies and compiles grammars. Large bodies and grammars queue apart from plain requests."""

    def __init__(self, parser: Callable[[], Any]) -> None:
        self._sandbox = Sandbox(parser)
        self._sandbox.start()
        self._plain, self._large, self._grammars = (ThreadPoolExecutor(count) for count in (4, 2, 2))
        self._room_for_large = asyncio.Semaphore(_MOST_LARGE_BODIES)

    async def parse(self, route: Callable[[Any, bytes], Result], data: bytes, extra_bytes: int = 0) -> Result:
        """Have a sandbox worker check and tokenise a body. `extra_bytes` is what `route` brings besides."""
        call = partial(self._sandbox.call, _TOKENISING, route, data)
        if len(data) + extra_bytes <= LARGE_BODY_BYTES:
            return await asyncio.wrap_future(self._plain.submit(call))
        if self._room_for_large.locked():
            raise queue_full()
        async with self._room_for_large:
            return await asyncio.wrap_future(self._large.submit(call, reuse=False))

    async def prepare(self, engine: Engine, parsed: ParsedRequest[Any]) -> list[Request]:
        """`engine_requests`, off the event loop."""
        if parsed.params.logprobs is not None:  # listed now, so that no stream waits for it later
            await asyncio.to_thread(lambda: engine.grammars.token_bytes)
        pool = self._grammars if parsed.has_grammar else self._plain
        return await asyncio.wrap_future(pool.submit(engine_requests, engine, parsed))

    def close(self) -> None:
        for pool in (self._plain, self._large, self._grammars):
            pool.shutdown(wait=False, cancel_futures=True)
        self._sandbox.close()


def engine_requests(engine: Engine, parsed: ParsedRequest[Any]) -> list[Request]:
    """One request for each choice, in prompt order, with any grammar compiled."""
    params = parsed.params
    requests = engine.prepare(parsed.prompts, params, parsed.plan)
    seeds = [None if params.seed is None else params.seed + (index << 48) for index in range(parsed.n)]
    return [
        replace(request, params=replace(request.params, seed=seed)) for request in requests for seed in seeds
    ]
