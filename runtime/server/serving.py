"""The listening socket, and the uvicorn server that drains open requests on shutdown."""

import asyncio
import contextlib
import socket
from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

import uvicorn

from pagecast.host.hardware import release_freed_memory, resident_memory
from pagecast.manifests.errors import OptionError
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.server.app import Application
from pagecast.runtime.server.connections import IDLE_SECONDS, Connection, Connections, max_connections
from pagecast.runtime.server.router import ModelRouter
from pagecast.runtime.server.settings import Settings

_SECONDS_TO_SAY_GOODBYE = 2
_TICKS_BETWEEN_TRIMS = 10  # uvicorn ticks ten times a second
_GROWTH_BEFORE_TRIM = 32 << 20


def bind(host: str, port: int) -> socket.socket:
    """A socket that is bound but not listening, whose address can be checked before anyone connects."""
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


class Server(uvicorn.Server):
    """It can start with no models, and be given them, or others, while it runs."""

    def __init__(self, models: Sequence[ServedModel], settings: Settings, *, by_model: bool = False) -> None:
        self.router, self._settings = ModelRouter(models, settings, by_model=by_model), settings
        self._loop = Future[asyncio.AbstractEventLoop]()
        self._resident_after_trim = resident_memory()
        self._connections = Connections(limit := max_connections())
        # Open requests never take every connection, so there is always one for /health or for a refusal.
        self._application = Application(self.router, settings.policy, max_requests=limit * 3 // 4)
        config = uvicorn.Config(
            self._application,
            log_config=None,  # its own would close every handler in the process
            log_level="error",  # it warns of each malformed request, so any client could fill the log
            ws="none",
            timeout_keep_alive=IDLE_SECONDS,
        )
        super().__init__(config)

    def deploy(self, models: Sequence[ServedModel], settings: Settings) -> None:
        """From another thread: serve these from now on. A model that is left out finishes its requests."""
        endpoints, done = self.router.open_endpoints(models, settings), Future[None]()

        def switch() -> None:
            self._settings = settings
            self.router.switch_to(endpoints, settings)
            self._application.configure(settings.policy)
            done.set_result(None)

        self._loop.result().call_soon_threadsafe(switch)
        done.result()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn gets no socket, since it would accept connections until the descriptors ran out."""
        await super().startup([])
        [listener] = sockets or []
        listener.listen(self.config.backlog)
        protocol = partial(Connection, self._connections, self.config, self.server_state, self.lifespan.state)
        self._accepting = asyncio.create_task(self._connections.accept(listener, protocol))
        self._loop.set_result(asyncio.get_running_loop())

    async def on_tick(self, counter: int) -> bool:
        self.router.close_drained()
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
        seconds = self._settings.drain_seconds
        self.router.drain("The server is shutting down. Send the request again.", seconds)
        self.config.timeout_graceful_shutdown = int(seconds) + 1 + _SECONDS_TO_SAY_GOODBYE
        await super().shutdown(sockets)
