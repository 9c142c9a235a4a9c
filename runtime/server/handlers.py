"""Values and exceptions as HTTP responses."""

import json
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.protocols.errors import ApiError, as_api_error
from pagecast.runtime.protocols.routes import ROUTES

_ABSENT_ROUTES = {
    (
        "/audio",
        "/realtime",
    ): "This server has no models for audio. Send a transcript to /v1/chat/completions.",
    ("/images", "/videos"): "This server cannot make images or videos. To read an image, put it in a chat.",
    ("/files", "/uploads", "/vector_stores"): "This server stores no files. Send their text in a message.",
    ("/batches", "/messages/batches"): "Run a file of requests with `pagecast batch`.",
    ("/api/",): "That is Ollama's own API. Use the client's OpenAI mode, with a base URL that ends in /v1.",
}
"""What to tell a client that asks for another server's route, by how its path begins after /v1."""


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
            case HTTPException(status_code=404):
                failure = _no_such_route(request.scope["path"])
            case HTTPException(status_code=405):
                message = (
                    f"{request.scope['path']!r:.100} does not take {request.method:.20}. "
                    f"Send {(error.headers or {}).get('Allow')}."
                )
                failure = ApiError(405, message, headers=error.headers)
            case HTTPException():
                failure = ApiError(error.status_code, error.detail, headers=error.headers)
            case _:
                failure = ApiError(500, "The server failed. Its log has the cause.")
        return error_response(failure, request.scope["path"])

    for kind in (HTTPException, PagecastError, Exception):
        app.add_exception_handler(kind, handle)


def _no_such_route(path: str) -> ApiError:
    bare = path.removeprefix("/v1").removeprefix("/v1")
    cure = next((cure for starts, cure in _ABSENT_ROUTES.items() if bare.startswith(starts)), None)
    if meant := next((route for route in (*ROUTES, "/v1/models") if route in (bare, f"/v1{bare}")), None):
        cure = (
            f"Did you mean {meant}? The base URL ends in /v1 for OpenAI's clients, but not for Anthropic's."
        )
    cure = cure or "Chat is at /v1/chat/completions, and /openapi.json lists every route."
    return ApiError(404, f"There is no route {path!r:.100}. {cure}", code="route_not_found")
