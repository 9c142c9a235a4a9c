"""The HTTP routes. A request goes from its protocol's parser through an EngineClient to its reply."""

import asyncio
import time
from collections.abc import AsyncIterator, Collection
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic.json_schema import models_json_schema
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from pagecast.runtime.protocols.bodies import max_body_bytes
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import Json
from pagecast.runtime.protocols.models import ServedModel, find_model
from pagecast.runtime.protocols.openai import responses_request
from pagecast.runtime.protocols.openai.responses_store import ResponseStore
from pagecast.runtime.protocols.parsing import ParsedRequest
from pagecast.runtime.protocols.routes import ROUTES
from pagecast.runtime.protocols.unknown_fields import IgnoredFieldLog
from pagecast.runtime.server import page, request_log
from pagecast.runtime.server.access import TENANT, AccessControl, AccessPolicy
from pagecast.runtime.server.delivery import EventStream, cancel_on_disconnect
from pagecast.runtime.server.guards import Uploads
from pagecast.runtime.server.handlers import install_handlers, json_response
from pagecast.runtime.server.quota import Quota
from pagecast.runtime.server.request_log import MODEL, REQUEST_ID, STATS, RequestLog
from pagecast.runtime.server.request_stats import RequestStats
from pagecast.runtime.server.router import ModelRouter

MAX_UNREAD_STEPS = 256
MAX_QUEUED_PIXEL_BYTES = 2 << 30
"""Of the tiles of all open requests. A small file can become a hundred times its size."""
IGNORED_HEADER = "X-Pagecast-Ignored"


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


class Application:
    """The ASGI application. `max_requests` limits the open requests of all routes."""

    def __init__(self, router: ModelRouter, policy: AccessPolicy, *, max_requests: int) -> None:
        self._router, self._routes = router, _Routes(router, policy.tenants, max_requests)
        self.configure(policy)

    def configure(self, policy: AccessPolicy) -> None:
        """Apply a policy, and the limits of the router's models, to the requests that come from now on."""
        self._routes.configure(policy.tenants)
        self._app = _create_app(self._router, self._routes, policy)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)


def _create_app(router: ModelRouter, routes: "_Routes", policy: AccessPolicy) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await router.stop()

    # The documentation pages would load their scripts from other hosts.
    app = _App(title="pagecast", lifespan=lifespan, docs_url=None, redoc_url=None)
    install_handlers(app)
    app.add_middleware(AccessControl, policy=policy)
    for path in ROUTES:
        app.post(path)(routes.answer)
    app.get("/v1/responses/{response_id}")(routes.stored_response)
    app.delete("/v1/responses/{response_id}")(routes.delete_response)
    app.get("/v1/models")(routes.models)
    app.get("/v1/models/{name:path}")(routes.model)
    app.get("/health")(routes.health)
    app.get("/live")(routes.live)
    for path in page.FILES:
        app.get(path, include_in_schema=False)(page.send_file)
    # Claude Code opens its connection with this, and sends no key.
    app.head("/api/hello", include_in_schema=False)(routes.health)
    app.get("/metrics")(routes.metrics)
    if not policy.cors_origins:
        return RequestLog(app)
    # Outside the app, since a preflight carries no key, and a page must be able to read a 401 or a 500.
    methods = ("GET", "POST", "DELETE")
    exposed = ["Retry-After", IGNORED_HEADER, request_log.REQUEST_ID_HEADER]
    return RequestLog(CORSMiddleware(app, policy.cors_origins, methods, ["*"], expose_headers=exposed))


class _Routes:
    def __init__(self, router: ModelRouter, tenants: Collection[str], max_requests: int) -> None:
        self._router, self._max_requests, self._created = router, max_requests, int(time.time())
        self._uploads = Uploads(max_body_bytes(reads_images=False))
        self._stores: dict[str, ResponseStore] = {}
        self._pixels = Quota(MAX_QUEUED_PIXEL_BYTES, tenants)
        self._open_requests = Quota(max_requests, tenants)
        self._ignored = IgnoredFieldLog(request_log.logger)

    def configure(self, tenants: Collection[str]) -> None:
        """A tenant that stays keeps its stored responses."""
        reads_images = any(model.reads_images for model in self._router.models)
        self._uploads.max_body_bytes = max_body_bytes(reads_images=reads_images)
        self._stores = {tenant: self._store(tenant) for tenant in tenants}
        for store in self._stores.values():
            store.resize(len(tenants), reads_images=reads_images)
        self._pixels.resize(MAX_QUEUED_PIXEL_BYTES, tenants)
        self._open_requests.resize(self._max_requests, tenants)

    async def answer(self, request: Request) -> Response:
        """Answer a JSON body. Whatever is being done for it stops if its client leaves."""
        self._router.require_models()  # they decide how large a body may be
        tenant = request.scope[TENANT]
        data = await self._uploads.read(request, tenant)
        with ExitStack() as resources:
            resources.enter_context(self._open_requests.hold(tenant))
            async with cancel_on_disconnect(request.receive):
                parsed = await self._parse(request, data, resources)
                del data  # a request may wait long in a queue
                self._ignored.note(ignored := parsed.value.ignored)
                if ROUTES[parsed.path].reply:
                    response = await self._infer(request, parsed, resources)
                else:
                    response = json_response(parsed.value.fields)
        if ignored:
            response.headers[IGNORED_HEADER] = ", ".join(ignored)
        return response

    async def stored_response(self, response_id: str, request: Request) -> Response:
        if request.query_params.get("stream") == "true":
            raise ApiError(400, "A stored response cannot be streamed again. Drop stream.", param="stream")
        return Response(self._store(request.scope[TENANT]).get(response_id), media_type="application/json")

    async def delete_response(self, response_id: str, request: Request) -> Json:
        self._store(request.scope[TENANT]).delete(response_id)
        return {"id": response_id, "object": "response.deleted", "deleted": True}

    async def models(self) -> Json:
        names = [name for model in self._router.require_models() for name in model.listed_names]
        return {"object": "list", "data": [await self.model(name) for name in names]}

    async def model(self, name: str) -> Json:
        model, name = find_model(self._router.require_models(), name)
        return {"object": "model", "created": self._created, "owned_by": "pagecast", **model.describe(name)}

    async def live(self) -> Json:
        return {"status": "ok"}

    async def health(self) -> Json:
        if outage := self._router.outage:
            raise ApiError(503, outage)
        return {"status": "ok"}

    async def metrics(self) -> Response:
        for model in self._router.models:
            self._router.endpoints[model].metrics.update(model.engine.task.stats)
        return Response(generate_latest(self._router.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    def _store(self, tenant: str) -> ResponseStore:
        """A request may outlast its key."""
        return self._stores.get(tenant) or ResponseStore()

    async def _parse(self, request: Request, data: bytes, resources: ExitStack) -> _Parsed:
        path, tenant, arrived = request.scope["route"].path, request.scope[TENANT], time.perf_counter()
        model = await self._router.choose(path, data, tenant=tenant)
        resources.enter_context(self._router.endpoints[model].in_use())
        request.scope[MODEL] = model.names[0]
        preprocessor = self._router.endpoints[model].preprocessor
        value = await preprocessor.parse(ROUTES[path].parse, data, tenant=tenant)
        if isinstance(value, responses_request.References):  # only a worker reads bodies, and it has no store
            stored = self._store(tenant).look_up(value, len(data))
            again = partial(responses_request.parse, stored=stored)
            value = await preprocessor.parse(again, data, stored.size, tenant=tenant)
        if isinstance(value, ParsedRequest) and value.params.adapter:
            request.scope[MODEL] = value.params.adapter
        return _Parsed(path, tenant, model, value, arrived)

    async def _infer(self, request: Request, parsed: _Parsed, resources: ExitStack) -> Response:
        """The one path to an engine. A stream takes over the request's `resources`."""
        endpoint, choices = self._router.endpoints[parsed.model], parsed.value.choices
        reply_class = ROUTES[parsed.path].reply
        assert reply_class
        store = [self._store(parsed.tenant)] if parsed.path == "/v1/responses" else []
        reply = reply_class(parsed.model, parsed.value, *store)
        try:
            resources.enter_context(endpoint.queue.hold(parsed.tenant, choices))
            if isinstance(parsed.value, ParsedRequest) and parsed.value.tiles:
                size = sum(tile.pixels.nbytes for tile in parsed.value.tiles)
                resources.enter_context(self._pixels.hold(parsed.tenant, size, "bytes of pixels"))
        except ApiError:
            endpoint.metrics.count_requests("rejected", choices)
            raise
        if self._router.drain_reason:
            raise ApiError(503, self._router.drain_reason)
        requests = await endpoint.preprocessor.prepare(
            parsed.model.engine, parsed.value, tenant=parsed.tenant
        )
        stats = request.scope[STATS] = RequestStats(
            endpoint, choices, parsed.arrived, request.scope[REQUEST_ID]
        )
        if parsed.value.streamed:
            steps = endpoint.client.astream(requests, read_ahead=MAX_UNREAD_STEPS, observer=stats)
            return EventStream(steps, reply, stats, resources.pop_all())
        results = await endpoint.client.arun(requests, stats)
        return Response(await asyncio.to_thread(reply.whole, results), media_type="application/json")
