"""The listening socket, and uvicorn's life from start to drained."""

import asyncio
import socket
from collections.abc import Sequence

import uvicorn

from pagecast.manifests.errors import OptionError
from pagecast.runtime.engine import Engine
from pagecast.runtime.server.app import create_app
from pagecast.runtime.server.runner import Runner

# While a reply is streaming, a step takes this much of other requests' prompts at most.
_PREFILL_BESIDE_DECODE = 128
_SECONDS_TO_SAY_GOODBYE = 2


def bind(host: str, port: int) -> socket.socket:
    """Bound but not listening, so that a taken port is reported before the model loads."""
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
    def __init__(
        self,
        engine: Engine,
        names: Sequence[str],
        *,
        api_key: str | None = None,
        max_queue: int = 256,
        drain_seconds: float = 20,
    ) -> None:
        engine.scheduler.prefill_beside_decode = _PREFILL_BESIDE_DECODE
        self.runner, self._drain_seconds = Runner(engine, max_queue), drain_seconds
        config = uvicorn.Config(
            create_app(engine, self.runner, names, api_key),
            log_level="warning",
            ws="none",
            timeout_keep_alive=75,  # longer than clients and load balancers keep an idle connection
            timeout_graceful_shutdown=int(drain_seconds) + 1 + _SECONDS_TO_SAY_GOODBYE,
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.runner.outage = reason = "The server is shutting down. Send the request again."
        asyncio.get_running_loop().call_later(self._drain_seconds, self.runner.end_all, reason)
        await super().shutdown(sockets)
