"""Values and exceptions as HTTP responses."""

import json
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.protocols.errors import ApiError, as_api_error


def json_response(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps(body, separators=(",", ":")), status, headers, "application/json")


def error_response(error: ApiError, path: str) -> Response:
    """The error in the shape of the protocol that the path belongs to."""
    body = error.anthropic_body() if path.startswith("/v1/messages") else error.body()
    return json_response(body, error.status, error.headers)


def install_handlers(app: FastAPI) -> None:
    """Give every failure of a route its protocol's shape."""

    async def handle(request: Request, error: Exception) -> Response:
        match error:
            case PagecastError():
                failure = as_api_error(error)
            case HTTPException():
                failure = ApiError(error.status_code, error.detail, headers=error.headers)
            case _:
                failure = ApiError(500, "The server failed. Its log has the cause.")
        return error_response(failure, request.scope["path"])

    for kind in (HTTPException, PagecastError, Exception):
        app.add_exception_handler(kind, handle)
