"""What is refused before a request is parsed: a wrong key, or a body too big or not JSON."""

import hashlib
import hmac

from fastapi import Request
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from pagecast.runtime.server.errors import ApiError
from pagecast.runtime.server.handlers import error_response

MOST_BODY_BYTES = 4 << 20


class RequireKey:
    """Middleware that requires the API key on every path but /health, which probes call without one."""

    def __init__(self, app: ASGIApp, key: str) -> None:
        self._app, self._digest = app, hashlib.sha256(key.encode(errors="surrogateescape")).digest()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if (
            scope["type"] != "lifespan"
            and scope["path"] != "/health"
            and not self._admits(Headers(scope=scope))
        ):
            message = (
                "The API key is missing or wrong. Send it as `Authorization: Bearer KEY` or `x-api-key: KEY`."
            )
            headers = {"WWW-Authenticate": "Bearer"}
            app = error_response(
                ApiError(401, message, code="invalid_api_key", headers=headers), scope["path"]
            )
        await app(scope, receive, send)

    def _admits(self, headers: Headers) -> bool:
        scheme, _, key = headers.get("authorization", "").partition(" ")
        return (self._is_key(key) and scheme.lower() == "bearer") or self._is_key(
            headers.get("x-api-key", "")
        )

    def _is_key(self, key: str) -> bool:
        # Comparing digests hides the key's length too.
        return hmac.compare_digest(hashlib.sha256(key.encode("latin-1")).digest(), self._digest)


async def read_body(request: Request) -> bytes:
    """The body's bytes. One that is too large is refused before it has all arrived."""
    declared, data = request.headers.get("content-length", ""), bytearray()
    _check_size(int(declared) if declared.isdigit() else 0)
    # A browser may send any other type to loopback from any web page, without asking first.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise ApiError(400, "The body must be JSON. Send it with `Content-Type: application/json`.")
    try:
        async for part in request.stream():
            data += part
            _check_size(len(data))
    except ClientDisconnect:
        raise ApiError(400, "The body was cut short.") from None
    return bytes(data)


def _check_size(size: int) -> None:
    if size > MOST_BODY_BYTES:
        raise ApiError(413, f"The body is over the limit of {MOST_BODY_BYTES:,} bytes. Send less at a time.")
