"""What a server keeps for each of its models, and which of them a request is for."""

import asyncio
import gc
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from pagecast.host.faults import exit_process
from pagecast.host.hardware import release_freed_memory
from pagecast.manifests.errors import PagecastError
from pagecast.runtime.engine.client import EngineClient
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.engine.generation import Generation
from pagecast.runtime.engine.model_scheduler import ModelScheduler
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.models import ServedModel, choose_model
from pagecast.runtime.protocols.preprocessing import Preprocessor
from pagecast.runtime.protocols.routes import ROUTES, parser_for
from pagecast.runtime.server.metrics import Metrics, ModelMetrics
from pagecast.runtime.server.quota import Quota
from pagecast.runtime.server.settings import Settings
from pagecast.runtime.server.watchdog import Watchdog

logger = logging.getLogger(__name__)

_LOADING = "The server is still loading its models. Try again soon."
# A step takes this much of the prompts at most, so that streams and new requests wait only that long.
_PREFILL_TOKENS = 128


class Endpoint:
    """Each model has its own queue and its own preprocessing, so a flood for one holds up no other."""

    def __init__(
        self, model: ServedModel, scheduler: ModelScheduler, metrics: Metrics, settings: Settings
    ) -> None:
        _shorten_prefill_steps(model.engine)
        self.preprocessor = Preprocessor(parser_for(model, truncate=settings.truncate))
        self.client = EngineClient(model.engine, scheduler)
        self.metrics, self.watchdog = ModelMetrics(metrics, model.names[0]), Watchdog()
        self.queue = Quota(settings.max_queue, settings.policy.tenants)
        self.requests = 0
        """How many are using it."""

    @contextmanager
    def in_use(self) -> Iterator[None]:
        self.requests += 1
        try:
            yield
        finally:
            self.requests -= 1

    def close(self) -> None:
        self.preprocessor.close()
        self.client.retire()


class ModelRouter:
    """The served models and their endpoints. Metrics name their model if `by_model` or several."""

    def __init__(
        self, models: Sequence[ServedModel] = (), settings: Settings | None = None, *, by_model: bool = False
    ) -> None:
        self.models = models
        """Those that take new requests."""
        self.metrics = Metrics(by_model=by_model or len(models) > 1)
        self.drain_reason: str | None = None
        self._scheduler = ModelScheduler(partial(exit_process, "A model cannot recover from a fault."))
        self.endpoints: dict[ServedModel, Endpoint] = {}
        """Theirs, and those of models that are finishing their last requests."""
        self.endpoints = self.open_endpoints(models, settings or Settings())

    @property
    def outage(self) -> str | None:
        """Why one of the models can take no request, if one cannot."""
        reasons = [self.drain_reason, *(model.engine.executor.outage for model in self.models)]
        return next(filter(None, reasons), None if self.models else _LOADING)

    def require_models(self) -> Sequence[ServedModel]:
        if not self.models:
            raise ApiError(503, _LOADING, headers={"Retry-After": "1"})
        return self.models

    async def choose(self, path: str, data: bytes, *, tenant: str = "") -> ServedModel:
        """The model for a body. A lone model's own parser checks the name, so the body is read only once."""
        task, name = ROUTES[path].task, None
        if len(self.require_models()) > 1:
            likely = next((model for model in self.models if model.task == task), self.models[0])
            with (reader := self.endpoints[likely]).in_use():
                name = await reader.preprocessor.read_model_name(data, tenant=tenant)
        return choose_model(self.models, name, task, path)

    def open_endpoints(
        self, models: Sequence[ServedModel], settings: Settings
    ) -> dict[ServedModel, Endpoint]:
        """Each model's endpoint, for `switch_to`. This starts processes, and may run on any thread."""
        return {
            model: self.endpoints.get(model) or Endpoint(model, self._scheduler, self.metrics, settings)
            for model in models
        }

    def switch_to(self, endpoints: Mapping[ServedModel, Endpoint], settings: Settings) -> None:
        """Send new requests to these models. The others stay until `close_drained` finds them unused."""
        for model in self.models:
            self.endpoints[model].metrics.remove_gauges()
        self.models, self.endpoints = list(endpoints), {**self.endpoints, **endpoints}
        for endpoint in endpoints.values():
            endpoint.queue.resize(settings.max_queue, settings.policy.tenants)

    def close_drained(self) -> None:
        """Unload each model that takes no new requests, and has finished its last."""
        for model, endpoint in list(self.endpoints.items()):
            if model not in self.models and not endpoint.requests:
                del self.endpoints[model]
                asyncio.get_running_loop().run_in_executor(None, _unload, model.names[0], endpoint)

    def drain(self, reason: str, seconds: float) -> None:
        """Refuse new requests, and end those that are still open after so long."""
        self.drain_reason = reason
        for endpoint in self.endpoints.values():
            asyncio.get_running_loop().call_later(seconds, endpoint.client.shut_down, ApiError(503, reason))

    async def stop(self) -> None:
        await asyncio.to_thread(self._scheduler.thread.stop)
        for endpoint in self.endpoints.values():
            endpoint.preprocessor.close()


def _shorten_prefill_steps(engine: Engine) -> None:
    if isinstance(engine.task, Generation):
        engine.task.scheduler.max_prefill_tokens_with_decode = _PREFILL_TOKENS
        if "max_batch_tokens" not in engine.options.model_fields_set:
            engine.task.scheduler.max_prefill_tokens = _PREFILL_TOKENS


def _unload(name: str, endpoint: Endpoint) -> None:
    with suppress(PagecastError):  # the server has stopped meanwhile
        endpoint.close()
    gc.collect()
    release_freed_memory()
    logger.info("What was served as %s has finished its requests, and is unloaded.", name)
