"""Carrying a job's reply to its client, for as long as the client is there."""

import asyncio
import json
from collections.abc import Iterable

from fastapi import Response
from starlette.types import Receive, Scope, Send

from pagecast.runtime.server.errors import ApiError, json_response
from pagecast.runtime.server.replies import Json, Reply
from pagecast.runtime.server.runner import Job, Runner

_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-cache"),
    (b"x-accel-buffering", b"no"),
]


class JobResponse(Response):
    def __init__(self, runner: Runner, job: Job, reply: Reply) -> None:
        super().__init__()
        self._runner, self._job, self._reply = runner, job, reply

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        watcher = asyncio.create_task(self._end_on_disconnect(receive))
        try:
            if self._job.streamed:
                await self._stream(send)
            else:
                await (await self._whole())(scope, receive, send)
        finally:
            watcher.cancel()
            self._runner.end(self._job)

    async def _end_on_disconnect(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._runner.end(self._job, ApiError(499, "The client has gone."))

    async def _whole(self) -> Response:
        try:
            results = {index: result async for step in self._job.steps() for index, result in step}
        except ApiError as error:
            return error.response()
        return await asyncio.to_thread(
            lambda: json_response(self._reply.whole([results[i] for i in sorted(results)]))
        )

    async def _stream(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
        try:
            async for step in self._job.steps():
                if events := _events(chunk for piece in step for chunk in self._reply.chunks(*piece)):
                    await send({"type": "http.response.body", "body": events, "more_body": True})
            ending = _events(self._reply.closing_chunks())
        except ApiError as error:
            ending = _events([error.body()])
        await send({"type": "http.response.body", "body": ending + b"data: [DONE]\n\n"})


def _events(chunks: Iterable[Json]) -> bytes:
    return "".join(f"data: {json.dumps(chunk, separators=(',', ':'))}\n\n" for chunk in chunks).encode()
