"""The HTTP routes. A request goes through preprocessing.py, runner.py, protocols/ and delivery.py."""

import asyncio
import time
from collections.abc import AsyncIterator, Collection
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic.json_schema import models_json_schema
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import Json
from pagecast.runtime.protocols.models import ServedModel, find_model
from pagecast.runtime.protocols.openai import responses_request
from pagecast.runtime.protocols.openai.responses_store import ResponseStore
from pagecast.runtime.protocols.routes import ROUTES
from pagecast.runtime.server.access import TENANT, AccessControl, AccessPolicy, tenant_salt
from pagecast.runtime.server.delivery import JobResponse, cancel_on_disconnect
from pagecast.runtime.server.encoder_runner import EncoderRunner
from pagecast.runtime.server.guards import Uploads
from pagecast.runtime.server.handlers import install_handlers, json_response
from pagecast.runtime.server.hosting import Host
from pagecast.runtime.server.metrics import ModelMetrics
from pagecast.runtime.server.quota import Quota
from pagecast.runtime.server.request_log import JOB, RequestLog
from pagecast.runtime.server.runner import Runner


@dataclass(frozen=True)
class _Parsed:
    """A request that a sandbox worker has read, with the model that it is for."""

    path: str
    tenant: str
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


def create_app(host: Host, policy: AccessPolicy, *, max_queue: int, max_requests: int) -> ASGIApp:
    """`max_queue` limits each model's replies, and `max_requests` the open requests of all routes."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        host.start()
        yield
        await host.stop()

    # The documentation pages would load their scripts from other hosts.
    app = _App(title="pagecast", lifespan=lifespan, docs_url=None, redoc_url=None)
    install_handlers(app)
    app.add_middleware(AccessControl, policy=policy)
    routes = _Routes(host, policy.tenants, max_queue, max_requests)
    for path in ROUTES:
        app.post(path)(routes.answer)
    app.get("/v1/responses/{response_id}")(routes.stored_response)
    app.delete("/v1/responses/{response_id}")(routes.delete_response)
    app.get("/v1/models")(routes.models)
    app.get("/v1/models/{name:path}")(routes.model)
    app.get("/health")(routes.health)
    app.get("/metrics")(routes.metrics)
    if not policy.cors_origins:
        return RequestLog(app)
    # Outside the app, since a preflight carries no key, and a page must be able to read a 401 or a 500.
    methods = ("GET", "POST", "DELETE")
    return RequestLog(
        CORSMiddleware(app, policy.cors_origins, methods, ["*"], expose_headers=["Retry-After"])
    )


class _Routes:
    def __init__(self, host: Host, tenants: Collection[str], max_queue: int, max_requests: int) -> None:
        self._host, self._uploads, self._created = host, Uploads(), int(time.time())
        self._stores = {tenant: ResponseStore(len(tenants)) for tenant in tenants}
        self._open_requests = Quota(max_requests, tenants)
        self._queues = {model: Quota(max_queue, tenants) for model in host.models}

    async def answer(self, request: Request) -> Response:
        """Answer a JSON body. Whatever is being done for it stops if its client leaves."""
        tenant = request.scope[TENANT]
        data = await self._uploads.read(request, tenant)
        with ExitStack() as held:
            held.enter_context(self._open_requests.hold(tenant))
            async with cancel_on_disconnect(request.receive):
                parsed = await self._parse(request.scope["route"].path, tenant, data)
                del data  # a request may wait long in a queue
                if not ROUTES[parsed.path].reply:
                    return json_response(_tokenizer_reply(parsed))
                if isinstance(parsed.model.engine, Engine):
                    return await self._generate(request, parsed, held)
                return await self._encode(parsed, held)

    async def stored_response(self, response_id: str, request: Request) -> Response:
        if request.query_params.get("stream") == "true":
            raise ApiError(400, "A stored response cannot be streamed again. Drop stream.", param="stream")
        return Response(self._stores[request.scope[TENANT]].get(response_id), media_type="application/json")

    async def delete_response(self, response_id: str, request: Request) -> Json:
        self._stores[request.scope[TENANT]].delete(response_id)
        return {"id": response_id, "object": "response.deleted", "deleted": True}

    async def models(self) -> Json:
        names = [name for model in self._host.models for name in model.listed_names]
        return {"object": "list", "data": [await self.model(name) for name in names]}

    async def model(self, name: str) -> Json:
        model = find_model(self._host.models, name)
        identity = (
            {"id": name, "parent": model.names[0]} if name in model.adapters else {"id": model.names[0]}
        )
        about = {"object": "model", "created": self._created, "owned_by": "pagecast"}
        return {**identity, **about, "max_model_len": model.max_model_len}

    async def health(self) -> Json:
        if outage := self._host.outage:
            raise ApiError(503, outage)
        return {"status": "ok"}

    async def metrics(self) -> Response:
        return Response(generate_latest(self._host.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    async def _parse(self, path: str, tenant: str, data: bytes) -> _Parsed:
        arrived = time.perf_counter()
        model = await self._host.choose(path, data, tenant=tenant)
        preprocessor = self._host.preprocessors[model]
        value = await preprocessor.parse(ROUTES[path].parse, data, tenant=tenant)
        if isinstance(value, responses_request.References):  # only a worker reads bodies, and it has no store
            stored = self._stores[tenant].look_up(value, len(data))
            again = partial(responses_request.parse_with_stored, stored=stored)
            value = await preprocessor.parse(again, data, stored.size, tenant=tenant)
        return _Parsed(path, tenant, model, value, arrived)

    async def _generate(self, request: Request, parsed: _Parsed, held: ExitStack) -> Response:
        """The one path to an engine that generates. The response takes over what is `held`."""
        model, wanted, reply_class = parsed.model, parsed.value, ROUTES[parsed.path].reply
        engine, runner = model.engine, self._host.runners[model]
        assert isinstance(engine, Engine) and isinstance(runner, Runner) and reply_class
        salt = tenant_salt(parsed.tenant, wanted.params.cache_salt)
        wanted = replace(wanted, params=replace(wanted.params, cache_salt=salt))
        store = [self._stores[parsed.tenant]] if parsed.path == "/v1/responses" else []
        reply = reply_class(engine, model.names[0], wanted, *store)
        self._queue(parsed, wanted.choices, held)
        job = request.scope[JOB] = runner.open(
            wanted.choices, streamed=wanted.streamed, arrived=parsed.arrived
        )
        held.callback(runner.end, job)
        requests = await self._host.preprocessors[model].prepare(engine, wanted, tenant=parsed.tenant)
        runner.submit(job, requests)
        return JobResponse(runner, job, reply, held.pop_all())

    async def _encode(self, parsed: _Parsed, held: ExitStack) -> Response:
        runner, reply = self._host.runners[parsed.model], ROUTES[parsed.path].reply
        assert isinstance(runner, EncoderRunner) and reply
        self._queue(parsed, 1, held)
        rows = await runner.run(parsed.value.texts)
        body = await asyncio.to_thread(reply, parsed.model.names[0], parsed.value, rows)
        return Response(body, media_type="application/json")

    def _queue(self, parsed: _Parsed, places: int, held: ExitStack) -> None:
        """Take places in the model's queue, and add them to what is `held`."""
        try:
            held.enter_context(self._queues[parsed.model].hold(parsed.tenant, places))
        except ApiError:
            ModelMetrics(self._host.metrics, parsed.model.names[0]).count_requests("rejected", places)
            raise


def _tokenizer_reply(parsed: _Parsed) -> Json:
    """The reply of a route that only parses."""
    match parsed.path:
        case "/tokenize":
            tokens = parsed.value
            return {"tokens": tokens, "count": len(tokens), "max_model_len": parsed.model.max_model_len}
        case "/detokenize":
            return {"prompt": parsed.value}
    return {"input_tokens": parsed.value}
