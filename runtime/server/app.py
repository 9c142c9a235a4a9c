"""The routes."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial

from fastapi import FastAPI, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from pagecast.manifests.errors import RequestError
from pagecast.runtime.engine import Engine
from pagecast.runtime.server.delivery import JobResponse
from pagecast.runtime.server.errors import ApiError, install_handlers, json_response
from pagecast.runtime.server.guards import GuardedRoute, RequireKey
from pagecast.runtime.server.preparing import (
    Prepared,
    encode_chat,
    prepare_chat,
    prepare_completion,
    prompts_of,
)
from pagecast.runtime.server.protocol import (
    ChatBody,
    CompletionBody,
    DetokenizeBody,
    Generation,
    TokenizeBody,
)
from pagecast.runtime.server.replies import ChatReply, Json, Reply, TextReply
from pagecast.runtime.server.runner import Runner


def create_app(engine: Engine, runner: Runner, names: Sequence[str], api_key: str | None) -> FastAPI:
    """The model answers to all of `names`, and is listed under the first."""

    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with contextlib.suppress(RequestError):  # built now, so that no stream waits for it later
            engine.grammars.vocabulary()
        runner.start()
        yield
        await runner.stop()

    # The documentation pages would load their scripts from other hosts.
    app = FastAPI(title="pagecast", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.router.route_class = GuardedRoute
    install_handlers(app)
    if api_key:
        app.add_middleware(RequireKey, key=api_key)
    routes = _Routes(engine, runner, names)
    app.post("/v1/chat/completions")(routes.chat)
    app.post("/v1/completions")(routes.complete)
    app.get("/v1/models")(routes.models)
    app.get("/v1/models/{name:path}")(routes.model)
    app.post("/tokenize")(routes.tokenize)
    app.post("/detokenize")(routes.detokenize)
    app.get("/health")(routes.health)
    app.get("/metrics")(routes.metrics)
    return app


class _Routes:
    def __init__(self, engine: Engine, runner: Runner, names: Sequence[str]) -> None:
        self._engine, self._runner, self._names = engine, runner, names
        self._created = int(time.time())

    async def chat(self, body: ChatBody) -> Response:
        return await self._generate(body, body.n, partial(prepare_chat, self._engine, body), ChatReply)

    async def complete(self, body: CompletionBody) -> Response:
        size, prepare = body.n * len(prompts_of(body)), partial(prepare_completion, self._engine, body)
        return await self._generate(body, size, prepare, partial(TextReply, echo=body.echo))

    async def models(self) -> Json:
        return {"object": "list", "data": [await self.model(self._names[0])]}

    async def model(self, name: str) -> Json:
        self._check_model(name)
        return {
            "id": self._names[0],
            "object": "model",
            "created": self._created,
            "owned_by": "pagecast",
            "max_model_len": self._engine.scheduler.capacity,
        }

    def tokenize(self, body: TokenizeBody) -> Response:
        self._check_model(body.model)
        if body.messages and body.prompt is None:
            tokens = encode_chat(self._engine, body.messages, body.tools)
        elif body.prompt is not None and not body.messages:
            tokens = self._engine.tokenizer.encode(body.prompt, add_special_tokens=body.add_special_tokens)
        else:
            raise ApiError(400, "Give either prompt or messages.", param="prompt")
        return json_response(
            {"tokens": tokens, "count": len(tokens), "max_model_len": self._engine.scheduler.capacity}
        )

    def detokenize(self, body: DetokenizeBody) -> Response:
        self._check_model(body.model)
        self._engine.check_tokens(body.tokens, "tokens")
        return json_response(
            {"prompt": self._engine.tokenizer.decode(body.tokens, skip_special_tokens=False)}
        )

    async def health(self) -> Json:
        if outage := self._runner.outage or self._engine.executor.outage:
            raise ApiError(503, outage)
        return {"status": "ok"}

    async def metrics(self) -> Response:
        return Response(generate_latest(self._runner.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    async def _generate(
        self,
        body: Generation,
        size: int,
        prepare: Callable[[], Prepared],
        new_reply: Callable[[Engine, str, Generation, Prepared], Reply],
    ) -> Response:
        self._check_model(body.model)
        job = self._runner.open(size, streamed=body.stream)
        try:
            prepared = await asyncio.to_thread(prepare)
        except BaseException:
            self._runner.end(job)
            raise
        self._runner.submit(job, prepared.requests)
        return JobResponse(self._runner, job, new_reply(self._engine, self._names[0], body, prepared))

    def _check_model(self, name: str | None) -> None:
        if name is not None and name not in self._names:
            message = f"There is no model {name[:100]!r} here. This server has {self._names[0]!r}."
            raise ApiError(404, message, param="model", code="model_not_found")
