"""The HTTP routes. A request goes through preprocessing.py, runner.py, protocols/ and delivery.py."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic.json_schema import models_json_schema
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.server.delivery import JobResponse, disconnect
from pagecast.runtime.server.encoder_runner import EncoderRunner
from pagecast.runtime.server.errors import ApiError
from pagecast.runtime.server.fields import Json
from pagecast.runtime.server.guards import RequireKey, read_body
from pagecast.runtime.server.handlers import install_handlers, json_response
from pagecast.runtime.server.hosting import Host
from pagecast.runtime.server.models import ServedModel, find_model
from pagecast.runtime.server.protocols import responses_request
from pagecast.runtime.server.protocols.responses_store import ResponseStore
from pagecast.runtime.server.protocols.routes import ROUTES, Route
from pagecast.runtime.server.request_log import JOB, RequestLog
from pagecast.runtime.server.runner import Runner


@dataclass(frozen=True)
class _Parsed:
    """A request that a sandbox worker has read, with the model that it is for."""

    route: Route
    model: ServedModel
    value: Any
    arrived: float


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """The routes take raw bytes, which a sandbox worker parses, so their bodies are described here."""
        spec = super().openapi()
        references, schemas = models_json_schema(
            [(route.body, "validation") for route in ROUTES.values()],
            ref_template="#/components/schemas/{model}",
        )
        spec.setdefault("components", {}).setdefault("schemas", {}).update(schemas["$defs"])
        for path, route in ROUTES.items():
            content = {"application/json": {"schema": references[route.body, "validation"]}}
            spec["paths"][path]["post"]["requestBody"] = {"content": content, "required": True}
        return spec


def create_app(host: Host, api_key: str | None, cors_origins: Sequence[str]) -> ASGIApp:
    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        host.start()
        yield
        await host.stop()

    # The documentation pages would load their scripts from other hosts.
    app = _App(title="pagecast", lifespan=lifespan, docs_url=None, redoc_url=None)
    install_handlers(app)
    if api_key:
        app.add_middleware(RequireKey, key=api_key)
    routes = _Routes(host)
    app.post("/v1/chat/completions")(routes.chat)
    app.post("/v1/completions")(routes.complete)
    app.post("/v1/responses")(routes.respond)
    app.get("/v1/responses/{response_id}")(routes.stored_response)
    app.delete("/v1/responses/{response_id}")(routes.delete_response)
    app.post("/v1/messages")(routes.messages)
    app.post("/v1/messages/count_tokens")(routes.count_tokens)
    app.post("/v1/embeddings")(routes.embed)
    app.post("/v1/rerank")(routes.rerank)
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
    def __init__(self, host: Host) -> None:
        self._host, self._store, self._created = host, ResponseStore(), int(time.time())

    async def chat(self, request: Request) -> Response:
        return await self._generate(request, await self._parse(request))

    async def complete(self, request: Request) -> Response:
        return await self._generate(request, await self._parse(request))

    async def messages(self, request: Request) -> Response:
        return await self._generate(request, await self._parse(request))

    async def respond(self, request: Request) -> Response:
        return await self._generate(request, await self._parse(request), self._store)

    async def embed(self, request: Request) -> Response:
        return await self._encode(request)

    async def rerank(self, request: Request) -> Response:
        return await self._encode(request)

    async def stored_response(self, response_id: str, request: Request) -> Response:
        if request.query_params.get("stream") == "true":
            raise ApiError(400, "A stored response cannot be streamed again. Drop stream.", param="stream")
        return Response(self._store.get(response_id), media_type="application/json")

    async def delete_response(self, response_id: str) -> Json:
        self._store.delete(response_id)
        return {"id": response_id, "object": "response.deleted", "deleted": True}

    async def count_tokens(self, request: Request) -> Json:
        return {"input_tokens": (await self._parse(request)).value}

    async def models(self) -> Json:
        names = [name for model in self._host.models for name in model.listed_names]
        return {"object": "list", "data": [await self.model(name) for name in names]}

    async def model(self, name: str) -> Json:
        model = find_model(self._host.models, name)
        identity = (
            {"id": name, "parent": model.names[0]} if name in model.adapters else {"id": model.names[0]}
        )
        about = {"object": "model", "created": self._created, "owned_by": "pagecast"}
        return {**identity, **about, "max_model_len": model.most_tokens}

    async def tokenize(self, request: Request) -> Response:
        tokens = (parsed := await self._parse(request)).value
        return json_response(
            {"tokens": tokens, "count": len(tokens), "max_model_len": parsed.model.most_tokens}
        )

    async def detokenize(self, request: Request) -> Response:
        return json_response({"prompt": (await self._parse(request)).value})

    async def health(self) -> Json:
        if outage := self._host.outage:
            raise ApiError(503, outage)
        return {"status": "ok"}

    async def metrics(self) -> Response:
        return Response(generate_latest(self._host.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    async def _parse(self, request: Request) -> _Parsed:
        data, arrived, path = await read_body(request), time.perf_counter(), request.scope["route"].path
        model = await self._host.choose(path, data)
        preprocessor = self._host.preprocessors[model]
        value = await preprocessor.parse(ROUTES[path].parse, data)
        if isinstance(value, responses_request.References):  # only a worker reads bodies, and it has no store
            stored = self._store.look_up(value, len(data))
            again = partial(responses_request.parse_with_stored, stored=stored)
            value = await preprocessor.parse(again, data, stored.size)
        return _Parsed(ROUTES[path], model, value, arrived)

    async def _generate(self, request: Request, parsed: _Parsed, *for_reply: object) -> Response:
        """The one path to an engine that generates."""
        model, wanted = parsed.model, parsed.value
        engine, runner = model.engine, self._host.runners[model]
        assert isinstance(engine, Engine) and isinstance(runner, Runner) and parsed.route.reply
        reply = parsed.route.reply(engine, model.names[0], wanted, *for_reply)
        job = request.scope[JOB] = runner.open(
            wanted.choices, streamed=wanted.streamed, arrived=parsed.arrived
        )
        try:
            runner.submit(job, await self._host.preprocessors[model].prepare(engine, wanted))
        except BaseException:
            runner.end(job)
            raise
        return JobResponse(runner, job, reply)

    async def _encode(self, request: Request) -> Response:
        parsed = await self._parse(request)
        runner = self._host.runners[parsed.model]
        assert isinstance(runner, EncoderRunner) and parsed.route.reply
        rows = await runner.run(parsed.value.texts, partial(disconnect, request.receive))
        body = await asyncio.to_thread(parsed.route.reply, parsed.model.names[0], parsed.value, rows)
        return Response(body, media_type="application/json")
