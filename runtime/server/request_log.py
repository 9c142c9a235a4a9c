"""One log line for each request. It holds counts and times, and nothing of the prompt or the reply."""

import logging
import re
import secrets
import time
from urllib.parse import quote

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pagecast.runtime.server.request_stats import RequestStats

logger = logging.getLogger(__name__)

STATS = "pagecast.stats"
"""The key of an ASGI scope under which a route that calls an engine leaves its RequestStats."""
MODEL, REQUEST_ID = "pagecast.model", "pagecast.request_id"
"""Its keys for the name of the model that was chosen, and for the request's id."""
REQUEST_ID_HEADER = "X-Request-Id"
_WELL_FORMED_ID = re.compile(r"[\w.:/+=@-]{1,128}", re.ASCII)
_POLLED = ("/health", "/live", "/metrics")
_RESPONSE_ID = re.compile(r"(?<=resp_)[0-9a-f]+")


class RequestLog:
    """Middleware that gives a request its id, and logs it: polls as debug, failures of ours as warnings."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start, status = time.perf_counter(), 500
        given = Headers(scope=scope).get(REQUEST_ID_HEADER, "")
        scope[REQUEST_ID] = given if _WELL_FORMED_ID.fullmatch(given) else f"req_{secrets.token_hex(12)}"

        async def send_and_note(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message)[REQUEST_ID_HEADER] = scope[REQUEST_ID]
            await send(message)

        try:
            return await self._app(scope, receive, send_and_note)
        finally:
            _log(scope, status, time.perf_counter() - start)


def _log(scope: Scope, status: int, seconds: float) -> None:
    stats: RequestStats | None = scope.get(STATS)
    counts = ""
    if stats and stats.error_status:
        status = stats.error_status
    if stats and stats.first_token_seconds is not None:
        counts = (
            f" prompt_tokens={stats.prompt_tokens} cached_tokens={stats.cached_tokens}"
            f" generated_tokens={stats.generated_tokens} first_token={stats.first_token_seconds:.3f}s"
        )
    level = logging.DEBUG if scope["path"] in _POLLED else logging.WARNING if status >= 500 else logging.INFO
    path = scope["raw_path"][:200].decode("ascii", "replace")  # still quoted, so that it is one word
    path = _RESPONSE_ID.sub("*", path)  # without keys, an id is all that it takes to read a conversation
    model = f" model={quote(scope[MODEL], '/:@', errors='replace')}" if MODEL in scope else ""
    line = "%s %s %d%s total=%.3fs%s request_id=%s"
    logger.log(level, line, scope["method"], path, status, counts, seconds, model, scope[REQUEST_ID])
