"""Sending a reply to its client, whole or as server-sent events, and noticing a disconnect."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from typing import Any

from fastapi import Response
from starlette.types import Receive, Scope, Send

from pagecast.runtime.protocols.errors import ApiError, client_gone
from pagecast.runtime.protocols.reply import Reply
from pagecast.runtime.server.handlers import error_response
from pagecast.runtime.server.runner import Job, Pieces, Runner

_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-cache"),
    (b"x-accel-buffering", b"no"),
]


async def _disconnect(receive: Receive) -> None:
    """Wait until the client has gone."""
    while (await receive())["type"] != "http.disconnect":
        pass


@asynccontextmanager
async def cancel_on_disconnect(receive: Receive) -> AsyncIterator[None]:
    """Cancel the block if the client goes, and raise a 499. The request's body must have been read."""
    timeout = asyncio.timeout(None)

    async def expire_on_disconnect() -> None:
        await _disconnect(receive)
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


class JobResponse(Response):
    """Sends a job's reply as it comes, and then closes `held`, which has all that the request holds."""

    def __init__(self, runner: Runner, job: Job, reply: Reply[Any], held: ExitStack) -> None:
        super().__init__()
        self._runner, self._job, self._reply, self._held = runner, job, reply, held

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        watcher = asyncio.create_task(self._end_on_disconnect(receive))
        try:
            if self._job.streamed:
                await self._stream(send)
            else:
                await (await self._whole(scope["path"]))(scope, receive, send)
        finally:
            watcher.cancel()
            self._held.close()

    async def _end_on_disconnect(self, receive: Receive) -> None:
        await _disconnect(receive)
        self._runner.end(self._job, client_gone())

    async def _whole(self, path: str) -> Response:
        try:
            results = {index: result async for step in self._job.steps() for index, result in step}
        except ApiError as error:
            return error_response(error, path)
        body = await asyncio.to_thread(self._reply.whole, [results[i] for i in sorted(results)])
        return Response(body, media_type="application/json")

    async def _stream(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
        if opening := self._reply.opening():
            await send({"type": "http.response.body", "body": opening.encode(), "more_body": True})
        try:
            async for step in self._job.steps():
                is_slow = any(self._reply.is_slow(*piece) for piece in step)
                if events := await asyncio.to_thread(self._encode, step) if is_slow else self._encode(step):
                    await send({"type": "http.response.body", "body": events, "more_body": True})
            ending = self._reply.closing()
        except ApiError as error:
            ending = self._reply.failure(error)
        await send({"type": "http.response.body", "body": ending.encode()})

    def _encode(self, step: Pieces) -> bytes:
        return "".join([self._reply.events(*piece) for piece in step]).encode()
