"""What is refused before a request is parsed: a wrong key, or a body too big, too deep or not text."""

import hashlib
import hmac
import json
import re
from collections.abc import Callable, Coroutine, Iterator
from typing import Any

import numpy as np
from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from pagecast.runtime.server.errors import ApiError

MOST_BODY_BYTES, MOST_NESTING = 4 << 20, 64
_SURROGATE = re.compile("[\ud800-\udfff]")
_MAY_HOLD_SURROGATE = re.compile(r"\\u[dD]|[\udc80-\udcff]")


class RequireKey:
    """Every path needs the key but /health, which probes call without one."""

    def __init__(self, app: ASGIApp, key: str) -> None:
        self._app, self._digest = app, hashlib.sha256(key.encode(errors="surrogateescape")).digest()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if (
            scope["type"] != "lifespan"
            and scope["path"] != "/health"
            and not self._admits(Headers(scope=scope))
        ):
            message = "The API key is missing or wrong. Send it as `Authorization: Bearer KEY`."
            app = ApiError(
                401, message, code="invalid_api_key", headers={"WWW-Authenticate": "Bearer"}
            ).response()
        await app(scope, receive, send)

    def _admits(self, headers: Headers) -> bool:
        scheme, _, key = headers.get("authorization", "").partition(" ")
        # Comparing digests hides the key's length too.
        matches = hmac.compare_digest(hashlib.sha256(key.encode("latin-1")).digest(), self._digest)
        return matches and scheme.lower() == "bearer"


class GuardedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            return await handler(_GuardedRequest(request.scope, request.receive))

        return guarded


class _GuardedRequest(Request):
    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            declared, data = self.headers.get("content-length", ""), bytearray()
            _check_size(int(declared) if declared.isdigit() else 0)
            # A browser may send any other type to loopback from any web page, without asking first.
            if self.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
                raise ApiError(400, "The body must be JSON. Send it with `Content-Type: application/json`.")
            try:
                async for part in self.stream():
                    data += part
                    _check_size(len(data))
            except ClientDisconnect:
                raise ApiError(400, "The body was cut short.") from None
            self._body = bytes(data)
        return self._body

    async def json(self) -> Any:
        return parse_body(await self.body())


def parse_body(data: bytes) -> Any:
    if _nesting(data) > MOST_NESTING:
        raise ApiError(400, f"The JSON is nested more than {MOST_NESTING} deep. Flatten it.")
    text = data.decode("utf-8-sig", errors="surrogateescape")  # so that bad bytes can be traced to a field
    try:
        value = json.loads(text)
    except ValueError as error:
        raise ApiError(400, f"The body is not valid JSON in UTF-8: {error}.") from None
    for field, string in _strings(value, "") if _MAY_HOLD_SURROGATE.search(text) else ():
        if _SURROGATE.search(string):
            field = _SURROGATE.sub("?", field)[:200]
            raise ApiError(
                400, f"{field} holds a lone surrogate or invalid UTF-8. Send valid UTF-8.", param=field
            )
    return value


def _check_size(size: int) -> None:
    if size > MOST_BODY_BYTES:
        raise ApiError(413, f"The body is over the limit of {MOST_BODY_BYTES:,} bytes. Send less at a time.")


def _nesting(data: bytes) -> int:
    codes = np.frombuffer(data.replace(b"\\\\", b"").replace(b'\\"', b""), np.uint8)
    outside_strings = codes[~np.logical_xor.accumulate(codes == ord('"'))] | 0x20  # makes [ ] into { }
    steps = (outside_strings == ord("{")).astype(np.int8) - (outside_strings == ord("}"))
    return int(steps.cumsum(dtype=np.int32).max(initial=0))


def _strings(value: object, field: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            inner = f"{field}.{key}" if field else str(key)
            yield inner, str(key)
            yield from _strings(item, inner)
