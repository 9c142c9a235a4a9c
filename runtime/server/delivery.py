"""Sending a reply as server-sent events, keeping a silent one alive, and noticing a disconnect."""

import asyncio
import time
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
HEARTBEAT_SECONDS = 5.0
"""The longest that a stream is silent. Clients give up on one, and a long prompt takes minutes on a CPU."""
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
        self.raw_headers = list(_STREAM_HEADERS)
        self._writing, self._last_sent = asyncio.Lock(), time.monotonic()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._resources:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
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
        await self._send(send, self._reply.opening().encode())
        # A task of its own, since a timeout on each step would cost every token a timer.
        heartbeats = asyncio.create_task(self._send_heartbeats(send))
        try:
            async for pieces in self._steps:
                async with self._writing:
                    if any(self._reply.is_slow(index, piece) for index, piece in pieces.items()):
                        events = await asyncio.to_thread(self._encode, pieces)
                    else:
                        events = self._encode(pieces)
                    await self._send(send, events)
        finally:
            heartbeats.cancel()

    async def _send_heartbeats(self, send: Send) -> None:
        while True:
            await asyncio.sleep(self._last_sent + HEARTBEAT_SECONDS - time.monotonic())
            async with self._writing:
                if time.monotonic() >= self._last_sent + HEARTBEAT_SECONDS:
                    await self._send(send, self._reply.heartbeat().encode())

    async def _send(self, send: Send, events: bytes) -> None:
        if events:
            await send({"type": "http.response.body", "body": events, "more_body": True})
            self._last_sent = time.monotonic()

    def _encode(self, pieces: Pieces) -> bytes:
        return "".join([self._reply.events(index, piece) for index, piece in pieces.items()]).encode()
