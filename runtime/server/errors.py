"""Failures in OpenAI's shape."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from pagecast.manifests.errors import RequestError

_TYPES = {401: "authentication_error", 429: "rate_limit_error"}


class ApiError(HTTPException):
    def __init__(
        self,
        status: int,
        message: str,
        *,
        param: str | None = None,
        code: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(status, message, headers)
        self.param, self.code = param, code

    def body(self) -> dict[str, Any]:
        kind = (
            "server_error"
            if self.status_code >= 500
            else _TYPES.get(self.status_code, "invalid_request_error")
        )
        return {"error": {"message": self.detail, "type": kind, "param": self.param, "code": self.code}}

    def response(self) -> Response:
        return json_response(self.body(), self.status_code, self.headers)


def json_response(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps(body, separators=(",", ":")), status, headers, "application/json")


def install_handlers(app: FastAPI) -> None:
    async def handle(_: Request, error: Exception) -> Response:
        return _translate(error).response()

    for kind in (HTTPException, RequestValidationError, RequestError, Exception):
        app.add_exception_handler(kind, handle)


def _translate(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case HTTPException():
            return ApiError(error.status_code, error.detail, headers=error.headers)
        case RequestError():
            return ApiError(400, str(error))
        case RequestValidationError():
            # Of a union's alternatives, the one that got furthest is the one that the client meant.
            fault = max(error.errors(), key=lambda fault: len(fault["loc"]))
            path = [
                str(part) for part in fault["loc"][1:] if "[" not in str(part) and part not in ("str", "int")
            ]
            field = ".".join(path)[:200]
            why = (
                "this parameter is not supported"
                if fault["type"] == "extra_forbidden"
                else fault["msg"][:300]
            )
            return ApiError(
                400, f"{field or 'The body'}: {why.removeprefix('Value error, ')}.", param=field or None
            )
    return ApiError(500, "The server failed. Its log has the cause.")
