"""The listening socket, and the uvicorn server that drains open requests on shutdown."""

import asyncio
import contextlib
import socket
from collections.abc import Sequence
from functools import partial

import uvicorn

from pagecast.manifests.errors import OptionError
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.engine.generation import Generation
from pagecast.runtime.host.hardware import release_freed_memory, resident_memory
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.server.access import AccessPolicy
from pagecast.runtime.server.app import create_app
from pagecast.runtime.server.connections import IDLE_SECONDS, Connection, Connections, max_connections
from pagecast.runtime.server.router import ModelRouter

# A step takes this much of the prompts at most, so that streams and new requests wait only that long.
_PREFILL_TOKENS = 128
_SECONDS_TO_SAY_GOODBYE = 2
_TICKS_BETWEEN_TRIMS = 10  # uvicorn ticks ten times a second
_GROWTH_BEFORE_TRIM = 32 << 20
_CLOSED = AccessPolicy()


def bind(host: str, port: int) -> socket.socket:
    """A socket that is bound but not listening, so that a taken port is reported before the model loads."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.socket(family, kind, protocol)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise OptionError(
            f"Cannot listen on {host} port {port}: {reason}. Change --host or --port."
        ) from None
    return listener


def _shorten_prefill_steps(engine: Engine) -> None:
    if isinstance(engine.task, Generation):
        engine.task.scheduler.max_prefill_tokens_with_decode = _PREFILL_TOKENS
        if "max_batch_tokens" not in engine.options.model_fields_set:
            engine.task.scheduler.max_prefill_tokens = _PREFILL_TOKENS


class Server(uvicorn.Server):
    def __init__(
        self,
        models: Sequence[ServedModel],
        *,
        policy: AccessPolicy = _CLOSED,
        max_queue: int = 256,
        drain_seconds: float = 20,
        truncate: bool = False,
    ) -> None:
        for model in models:
            _shorten_prefill_steps(model.engine)
        self.router, self._drain_seconds = ModelRouter(models, truncate=truncate), drain_seconds
        self._resident_after_trim = resident_memory()
        self._connections = Connections(limit := max_connections())
        config = uvicorn.Config(
            # Open requests never take every connection, so there is always one for /health or for a refusal.
            create_app(self.router, policy, max_queue=max_queue, max_requests=limit * 3 // 4),
            log_level="error",  # it warns of each malformed request, so any client could fill the log
            ws="none",
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=int(drain_seconds) + 1 + _SECONDS_TO_SAY_GOODBYE,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn gets no socket, since it would accept connections until the descriptors ran out."""
        await super().startup([])
        [listener] = sockets or []
        listener.listen(self.config.backlog)
        protocol = partial(Connection, self._connections, self.config, self.server_state, self.lifespan.state)
        self._accepting = asyncio.create_task(self._connections.accept(listener, protocol))

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_BETWEEN_TRIMS == 0 and not self.server_state.tasks:
            with contextlib.suppress(OSError, MemoryError):  # it can wait for a better time
                self._trim_if_grown()
        return await super().on_tick(counter)

    def _trim_if_grown(self) -> None:
        """Give back what a burst of requests has freed, which the allocator would keep."""
        if resident_memory() > self._resident_after_trim + _GROWTH_BEFORE_TRIM:
            release_freed_memory()
            self._resident_after_trim = resident_memory()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        self.router.drain("The server is shutting down. Send the request again.", self._drain_seconds)
        await super().shutdown(sockets)
