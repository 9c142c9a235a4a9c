"""Accepting connections, and the limits and deadlines that keep a slow or silent client from holding one.

uvicorn has no deadline for a request's headers or for an unread reply, and no limit on headers, pipelined
requests or accepted sockets. This is the one file that extends its protocol class, to add them.
"""

import asyncio
import contextlib
import resource
import socket
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from pagecast.host.sockets import keep_alive

MAX_CONNECTIONS = 4096
MAX_HEAD_BYTES, MAX_HEADERS = 64 << 10, 128
MAX_UNREAD_BYTES = 256 << 20
IDLE_SECONDS = 75  # longer than clients and load balancers keep an idle connection
_MIN_BYTES_READ_PER_SECOND = 100_000
_ACCEPTS_AT_ONCE = 16
_HEAD_TOO_LARGE = (
    f"The request's headers are over the limit of {MAX_HEADERS}, or of {MAX_HEAD_BYTES:,} bytes."
)


@dataclass(eq=False)
class Wait:
    """Something that a connection waits for its client to do, and the time that the client has for it."""

    seconds: int | None


HEAD = Wait(10)
BODY = Wait(None)  # guards.py keeps this deadline, since it can answer in the route's protocol
REFUSED_BODY = Wait(10)  # it is read to its end and discarded, or the client might never see the refusal
UNREAD_REPLY = Wait(60)
IDLE = Wait(IDLE_SECONDS)


def raise_descriptor_limit() -> None:
    """Take the hard limit. The usual soft one of 1,024 is there only for programs that call select."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def max_connections() -> int:
    """Each may need a second descriptor for a grammar's worker, and a quarter is left for the server."""
    return min(MAX_CONNECTIONS, resource.getrlimit(resource.RLIMIT_NOFILE)[0] * 3 // 8)


class Connections:
    """A server's connections. At a limit, the one that has waited longest for its client is dropped."""

    def __init__(self, limit: int) -> None:
        self._limit, self._open = limit, set["Connection"]()
        self._waiting: dict[Connection, int] = {}
        """Those that wait for their clients, the longest first, each with the bytes of its unread reply."""

    async def accept(self, listener: socket.socket, protocol: Callable[[], "Connection"]) -> None:
        """Accept connections until cancelled, a few at a time, so that the limit is never far exceeded."""
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        # Connections inherit this, which finds out a client that vanished while it waited for its reply.
        keep_alive(listener, idle_seconds=30, interval_seconds=10, probes=3)
        while True:
            accepted = []
            try:
                accepted.append((await loop.sock_accept(listener))[0])
                with contextlib.suppress(BlockingIOError):
                    while len(accepted) < _ACCEPTS_AT_ONCE:
                        accepted.append(listener.accept()[0])
            except OSError:  # something else has taken the descriptors or the memory
                self._drop_down_to(len(self._open) - _ACCEPTS_AT_ONCE)
                await asyncio.sleep(0.01)
            self._drop_down_to(self._limit - len(accepted))
            starts = [loop.connect_accepted_socket(protocol, client) for client in accepted]
            await asyncio.gather(*starts, return_exceptions=True)  # a client may have gone already

    def add(self, connection: "Connection") -> None:
        self._open.add(connection)

    def remove(self, connection: "Connection") -> None:
        self._open.discard(connection)
        self.stop_waiting(connection)

    def start_waiting(self, connection: "Connection", unread_bytes: int) -> None:
        self._waiting[connection] = unread_bytes
        while unread_bytes and sum(self._waiting.values()) - unread_bytes > MAX_UNREAD_BYTES:
            self.drop(next(other for other, unread in self._waiting.items() if unread))

    def stop_waiting(self, connection: "Connection") -> None:
        self._waiting.pop(connection, None)

    def drop(self, connection: "Connection") -> None:
        self.remove(connection)
        connection.transport.abort()

    def _drop_down_to(self, count: int) -> None:
        while self._waiting and len(self._open) > count:
            self.drop(next(iter(self._waiting)))


class Connection(HttpToolsProtocol):
    """uvicorn's HTTP/1.1 connection, which also knows what it is waiting for, and for how long it may."""

    def __init__(self, connections: Connections, *uvicorn_arguments: Any) -> None:
        super().__init__(*uvicorn_arguments)
        self._all, self._is_lost = connections, False
        self._reading: Wait | None = HEAD
        """The part of a request that is arriving, if one is."""
        self._wait: Wait | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._framing_bytes = 0
        """Received since the last part of a body: headers or trailers, which the parser keeps."""
        self._ignores_input = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(cast(asyncio.Transport, transport))
        self.transport.set_write_buffer_limits(0)  # so that `pause_writing` reports any byte that is unsent
        self._all.add(self)
        self._update_wait()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._is_lost = True
        self._update_wait()
        self._all.remove(self)

    def data_received(self, data: bytes) -> None:
        if self._ignores_input:
            return
        self._framing_bytes += len(data)
        super().data_received(data)
        if self._framing_bytes > MAX_HEAD_BYTES and not self._ignores_input:
            self._refuse_head()
        self._update_wait()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._update_wait()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._update_wait()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._update_wait()

    # The parser calls the methods below, and goes on to the end of its data even if that is being ignored.

    def on_message_begin(self) -> None:
        if self._is_answering or self.flow.write_paused:
            # uvicorn would queue pipelined requests without limit, and then miss a disconnect. When a
            # connection closes after one reply, HTTP has the client send the rest again.
            self._ignores_input = True
            self.shutdown()
        if not self._ignores_input:
            self._reading = HEAD
            super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        if not self._ignores_input:
            super().on_header(name, value)
            if len(self.headers) > MAX_HEADERS:
                self._refuse_head()

    def on_headers_complete(self) -> None:
        if self._ignores_input:
            return
        if len(self.url) + sum(len(name) + len(value) for name, value in self.headers) > MAX_HEAD_BYTES:
            self._refuse_head()
        else:
            self._reading, self._framing_bytes = BODY, 0
            super().on_headers_complete()
            self._update_wait()

    def on_body(self, body: bytes) -> None:
        if not self._ignores_input:
            self._framing_bytes = 0
            super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._ignores_input:
            self._reading, self._framing_bytes = None, 0
            super().on_message_complete()

    @property
    def _is_answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _refuse_head(self) -> None:
        self._ignores_input = True
        self.send_400_response(_HEAD_TOO_LARGE)

    def _current_wait(self) -> Wait | None:
        """None if it is the client that waits, for the server."""
        if self._is_lost:
            return None
        if self.flow.write_paused:
            return UNREAD_REPLY
        if self._is_answering:
            return self._reading
        return REFUSED_BODY if self._reading is BODY else self._reading or IDLE

    def _update_wait(self) -> None:
        """Start the clock when a new wait begins. Bytes that trickle in do not start it again."""
        if (wait := self._current_wait()) is self._wait:
            return
        self._wait = wait
        self._all.stop_waiting(self)
        if self._timer:
            self._timer.cancel()
        if wait:
            unread_bytes = self.transport.get_write_buffer_size()
            self._all.start_waiting(self, unread_bytes)
            if wait.seconds:
                seconds = wait.seconds + unread_bytes / _MIN_BYTES_READ_PER_SECOND
                self._timer = self.loop.call_later(seconds, self._all.drop, self)
