"""The HTTP routes. A request goes through preprocessing.py, runner.py, protocols/ and delivery.py."""

import contextlib
import time
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.server.delivery import JobResponse
from pagecast.runtime.server.errors import ApiError
from pagecast.runtime.server.fields import Json
from pagecast.runtime.server.guards import RequireKey, read_body
from pagecast.runtime.server.handlers import install_handlers, json_response
from pagecast.runtime.server.parsing import Options, ParsedRequest, RequestParser, check_model
from pagecast.runtime.server.preprocessing import Preprocessor
from pagecast.runtime.server.protocols import (
    chat_request,
    completions_request,
    messages_request,
    responses_request,
    tokenizing,
)
from pagecast.runtime.server.protocols.chat_reply import ChatReply
from pagecast.runtime.server.protocols.completions_reply import CompletionReply
from pagecast.runtime.server.protocols.messages_reply import MessagesReply
from pagecast.runtime.server.protocols.reply import Reply
from pagecast.runtime.server.protocols.responses_reply import ResponsesReply
from pagecast.runtime.server.protocols.responses_store import ResponseStore
from pagecast.runtime.server.request_log import JOB, RequestLog
from pagecast.runtime.server.runner import Runner

_BODIES: dict[str, type[BaseModel]] = {
    "/v1/chat/completions": chat_request.ChatBody,
    "/v1/completions": completions_request.CompletionBody,
    "/v1/responses": responses_request.ResponsesBody,
    "/v1/messages": messages_request.MessagesBody,
    "/v1/messages/count_tokens": messages_request.CountTokensBody,
    "/tokenize": tokenizing.TokenizeBody,
    "/detokenize": tokenizing.DetokenizeBody,
}


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """The routes take raw bytes, which a sandbox worker parses, so their bodies are described here."""
        spec = super().openapi()
        references, schemas = models_json_schema(
            [(body, "validation") for body in _BODIES.values()], ref_template="#/components/schemas/{model}"
        )
        spec.setdefault("components", {}).setdefault("schemas", {}).update(schemas["$defs"])
        for path, body in _BODIES.items():
            content = {"application/json": {"schema": references[body, "validation"]}}
            spec["paths"][path]["post"]["requestBody"] = {"content": content, "required": True}
        return spec


def create_app(
    engine: Engine, runner: Runner, names: Sequence[str], api_key: str | None, cors_origins: Sequence[str]
) -> ASGIApp:
    """The ASGI app. The model answers to all of `names`, and is listed under the first."""

    preprocessor = Preprocessor(engine, names, list(_BODIES.values()))

    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        runner.start()
        yield
        await runner.stop()
        preprocessor.close()

    # The documentation pages would load their scripts from other hosts.
    app = _App(title="pagecast", lifespan=lifespan, docs_url=None, redoc_url=None)
    install_handlers(app)
    if api_key:
        app.add_middleware(RequireKey, key=api_key)
    routes = _Routes(engine, runner, preprocessor, names)
    app.post("/v1/chat/completions")(routes.chat)
    app.post("/v1/completions")(routes.complete)
    app.post("/v1/responses")(routes.respond)
    app.get("/v1/responses/{response_id}")(routes.stored_response)
    app.delete("/v1/responses/{response_id}")(routes.delete_response)
    app.post("/v1/messages")(routes.messages)
    app.post("/v1/messages/count_tokens")(routes.count_tokens)
    app.get("/v1/models")(routes.models)
    app.get("/v1/models/{name:path}")(routes.model)
    app.post("/tokenize")(routes.tokenize)
    app.post("/detokenize")(routes.detokenize)
    app.get("/health")(routes.health)
    app.get("/metrics")(routes.metrics)
    if not cors_origins:
        return RequestLog(app)
    # Outside the app, since a preflight carries no key, and a page must be able to read a 401 or a 500.
    methods = ("GET", "POST", "DELETE")
    return RequestLog(CORSMiddleware(app, cors_origins, methods, ["*"], expose_headers=["Retry-After"]))


class _Routes:
    def __init__(
        self, engine: Engine, runner: Runner, preprocessor: Preprocessor, names: Sequence[str]
    ) -> None:
        self._engine, self._runner, self._preprocessor, self._names = engine, runner, preprocessor, names
        self._store, self._created = ResponseStore(), int(time.time())

    async def chat(self, request: Request) -> Response:
        return await self._answer(request, chat_request.parse, ChatReply)

    async def complete(self, request: Request) -> Response:
        return await self._answer(request, completions_request.parse, CompletionReply)

    async def messages(self, request: Request) -> Response:
        return await self._answer(request, messages_request.parse, MessagesReply)

    async def respond(self, request: Request) -> Response:
        data, arrived = await read_body(request), time.perf_counter()
        parsed = await self._preprocessor.parse(responses_request.parse, data)
        if isinstance(
            parsed, responses_request.References
        ):  # only a worker reads bodies, and it has no store
            stored = self._store.look_up(parsed, len(data))
            route = partial(responses_request.parse_with_stored, stored=stored)
            parsed = await self._preprocessor.parse(route, data, stored.size)
        reply = ResponsesReply(self._engine, self._names[0], parsed, self._store)
        return await self._generate(request, arrived, parsed, reply)

    async def stored_response(self, response_id: str, request: Request) -> Response:
        if request.query_params.get("stream") == "true":
            raise ApiError(400, "A stored response cannot be streamed again. Drop stream.", param="stream")
        return Response(self._store.get(response_id), media_type="application/json")

    async def delete_response(self, response_id: str) -> Json:
        self._store.delete(response_id)
        return {"id": response_id, "object": "response.deleted", "deleted": True}

    async def count_tokens(self, request: Request) -> Json:
        count = await self._preprocessor.parse(messages_request.count_tokens, await read_body(request))
        return {"input_tokens": count}

    async def models(self) -> Json:
        return {"object": "list", "data": [await self.model(self._names[0])]}

    async def model(self, name: str) -> Json:
        check_model(name, self._names)
        return {
            "id": self._names[0],
            "object": "model",
            "created": self._created,
            "owned_by": "pagecast",
            "max_model_len": self._engine.scheduler.capacity,
        }

    async def tokenize(self, request: Request) -> Response:
        tokens = await self._preprocessor.parse(tokenizing.tokenize, await read_body(request))
        return json_response(
            {"tokens": tokens, "count": len(tokens), "max_model_len": self._engine.scheduler.capacity}
        )

    async def detokenize(self, request: Request) -> Response:
        return json_response(
            {"prompt": await self._preprocessor.parse(tokenizing.detokenize, await read_body(request))}
        )

    async def health(self) -> Json:
        if outage := self._runner.outage or self._engine.executor.outage:
            raise ApiError(503, outage)
        return {"status": "ok"}

    async def metrics(self) -> Response:
        return Response(generate_latest(self._runner.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    async def _answer(
        self,
        request: Request,
        route: Callable[[RequestParser, bytes], ParsedRequest[Options]],
        reply: type[Reply[Options]],
    ) -> Response:
        data, arrived = await read_body(request), time.perf_counter()
        parsed = await self._preprocessor.parse(route, data)
        return await self._generate(request, arrived, parsed, reply(self._engine, self._names[0], parsed))

    async def _generate(
        self, request: Request, arrived: float, parsed: ParsedRequest[Options], reply: Reply[Options]
    ) -> Response:
        """The one path to the engine."""
        job = request.scope[JOB] = self._runner.open(
            parsed.choices, streamed=parsed.streamed, arrived=arrived
        )
        try:
            self._runner.submit(job, await self._preprocessor.prepare(parsed))
        except BaseException:
            self._runner.end(job)
            raise
        return JobResponse(self._runner, job, reply)
