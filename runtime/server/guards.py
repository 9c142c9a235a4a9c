"""Reading request bodies, within limits on the size of each, the time it takes, and the size of them all."""

import asyncio
from collections import Counter
from dataclasses import dataclass

from fastapi import Request
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect

from pagecast.runtime.protocols.errors import ApiError, client_gone

MAX_UPLOADING_BYTES = 128 << 20
MAX_BODY_SECONDS, MAX_PAUSE_SECONDS = 60, 10


@dataclass(eq=False)
class _Upload:
    tenant: str
    timeout: asyncio.Timeout
    size: int = 0


class Uploads:
    """The bodies that are still arriving.

    When together they are too large, the oldest is dropped, and not the newest. Uploads that stall can
    therefore not keep others out.
    """

    def __init__(self, max_body_bytes: int) -> None:
        self.max_body_bytes = max_body_bytes
        self._uploads: dict[_Upload, None] = {}
        """The oldest first."""
        self._bytes = Counter[str]()
        """By tenant."""

    async def read(self, request: Request, tenant: str) -> bytes:
        """The body's bytes. One that is too large is refused before it has all arrived."""
        _check_headers(request.headers, self.max_body_bytes)
        upload = _Upload(tenant, asyncio.timeout(MAX_PAUSE_SECONDS))
        self._uploads[upload] = None
        try:
            async with upload.timeout:
                return await self._receive(request, upload)
        except ClientDisconnect:
            raise client_gone() from None
        except TimeoutError:
            refusal = _too_slow() if upload in self._uploads else _crowded_out()
        finally:
            self._forget(upload)
        raise refusal

    async def _receive(self, request: Request, upload: _Upload) -> bytes:
        now, data = asyncio.get_running_loop().time, bytearray()
        deadline = now() + MAX_BODY_SECONDS
        try:
            async for part in request.stream():
                if upload not in self._uploads:  # it was dropped while this part was on its way
                    raise _crowded_out()
                data += part
                upload.size += len(part)
                self._bytes[upload.tenant] += len(part)
                _check_size(upload.size, self.max_body_bytes)
                upload.timeout.reschedule(min(deadline, now() + MAX_PAUSE_SECONDS))
                self._make_room()
            return bytes(data)
        finally:
            data.clear()  # or an exception's traceback would keep it until the next garbage collection

    def _make_room(self) -> None:
        """Drop the oldest uploads of the tenant that holds the most."""
        while self._bytes.total() > MAX_UPLOADING_BYTES:
            [(tenant, _)] = self._bytes.most_common(1)
            oldest = next(upload for upload in self._uploads if upload.tenant == tenant and upload.size)
            self._forget(oldest)
            if not oldest.timeout.expired():
                oldest.timeout.reschedule(0)

    def _forget(self, upload: _Upload) -> None:
        if upload in self._uploads:
            del self._uploads[upload]
            self._bytes[upload.tenant] -= upload.size


def _check_headers(headers: Headers, limit: int) -> None:
    declared = headers.get("content-length", "")
    _check_size(int(declared) if declared.isdigit() else 0, limit)
    kind = headers.get("content-type", "").partition(";")[0].strip().lower()
    # A web page may send other types without a preflight. These two are what `curl -d` and urllib send when
    # they are told none, and a page that sends JSON under them cannot hide its Origin.
    is_unlabelled = kind in ("", "application/x-www-form-urlencoded") and "origin" not in headers
    if kind != "application/json" and not is_unlabelled:
        raise ApiError(400, "The body must be JSON. Send it with `Content-Type: application/json`.")


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise ApiError(413, f"The body is over the limit of {limit:,} bytes. Send less at a time.")


def _too_slow() -> ApiError:
    message = (
        f"The body came too slowly. Send it within {MAX_BODY_SECONDS} seconds, "
        f"with no pause of {MAX_PAUSE_SECONDS}."
    )
    return ApiError(408, message, headers={"Connection": "close"})


def _crowded_out() -> ApiError:
    message = f"Over {MAX_UPLOADING_BYTES:,} bytes of bodies are arriving at once. Try again soon."
    return ApiError(429, message, code="queue_full", headers={"Retry-After": "1"})
