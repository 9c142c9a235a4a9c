"""Sending a reply as server-sent events, and noticing a disconnect."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import ExitStack, aclosing, asynccontextmanager
from typing import Any

from fastapi import Response
from starlette.types import Receive, Scope, Send

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.protocols.errors import as_api_error, client_gone
from pagecast.runtime.protocols.reply import Reply
from pagecast.runtime.server.request_stats import RequestStats

Pieces = dict[int, Completion]
"""What one step gave a request, by the index of each choice."""
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-cache"),
    (b"x-accel-buffering", b"no"),
]


@asynccontextmanager
async def cancel_on_disconnect(receive: Receive) -> AsyncIterator[None]:
    """Cancel the block if the client goes, and raise a 499. The request's body must have been read."""
    timeout = asyncio.timeout(None)

    async def expire_on_disconnect() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        timeout.reschedule(0)

    watcher = asyncio.create_task(expire_on_disconnect())
    try:
        async with timeout:
            yield
    except TimeoutError:
        if timeout.expired():
            raise client_gone() from None
        raise
    finally:
        watcher.cancel()


class EventStream(Response):
    """Sends a reply as it comes, and then closes `resources`, which has all that the request holds."""

    def __init__(
        self, steps: AsyncGenerator[Pieces], reply: Reply[Any], stats: RequestStats, resources: ExitStack
    ) -> None:
        super().__init__()
        self._steps, self._reply, self._stats, self._resources = steps, reply, stats, resources

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._resources:
            await send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
            try:
                async with cancel_on_disconnect(receive), aclosing(self._steps):
                    await self._send_events(send)
                ending = self._reply.closing()
            except PagecastError as error:
                failure = as_api_error(error)
                self._stats.error_status = failure.status
                ending = self._reply.failure(failure)
            await send({"type": "http.response.body", "body": ending.encode()})

    async def _send_events(self, send: Send) -> None:
        if opening := self._reply.opening():
            await send({"type": "http.response.body", "body": opening.encode(), "more_body": True})
        async for pieces in self._steps:
            if any(self._reply.is_slow(index, piece) for index, piece in pieces.items()):
                events = await asyncio.to_thread(self._encode, pieces)
            else:
                events = self._encode(pieces)
            if events:
                await send({"type": "http.response.body", "body": events, "more_body": True})

    def _encode(self, pieces: Pieces) -> bytes:
        return "".join([self._reply.events(index, piece) for index, piece in pieces.items()]).encode()
