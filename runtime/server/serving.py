"""The listening socket, and the uvicorn server that drains open requests on shutdown."""

import socket
from collections.abc import Sequence

import uvicorn

from pagecast.manifests.errors import OptionError
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.server.app import create_app
from pagecast.runtime.server.hosting import Host
from pagecast.runtime.server.models import ServedModel

# A step takes this much of the prompts at most, so that streams and new requests wait only that long.
_PREFILL_TOKENS = 128
_SECONDS_TO_SAY_GOODBYE = 2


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


class Server(uvicorn.Server):
    def __init__(
        self,
        models: Sequence[ServedModel],
        *,
        api_key: str | None = None,
        cors_origins: Sequence[str] = (),
        max_queue: int = 256,
        drain_seconds: float = 20,
    ) -> None:
        for engine in (model.engine for model in models if isinstance(model.engine, Engine)):
            engine.scheduler.max_prefill_tokens_with_decode = _PREFILL_TOKENS
            if "max_batch_tokens" not in engine.options.model_fields_set:
                engine.scheduler.max_prefill_tokens = _PREFILL_TOKENS
        self.host, self._drain_seconds = Host(models, max_queue), drain_seconds
        config = uvicorn.Config(
            create_app(self.host, api_key, cors_origins),
            log_level="warning",
            ws="none",
            timeout_keep_alive=75,  # longer than clients and load balancers keep an idle connection
            timeout_graceful_shutdown=int(drain_seconds) + 1 + _SECONDS_TO_SAY_GOODBYE,
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.host.drain("The server is shutting down. Send the request again.", self._drain_seconds)
        await super().shutdown(sockets)
