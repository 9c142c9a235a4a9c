"""What a server keeps for each of its models, and which of them a request is for."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pagecast.runtime.engine.client import EngineClient
from pagecast.runtime.engine.model_scheduler import ModelScheduler
from pagecast.runtime.host.faults import exit_process
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.models import ServedModel, choose_model
from pagecast.runtime.protocols.preprocessing import Preprocessor
from pagecast.runtime.protocols.routes import ROUTES, parser_for
from pagecast.runtime.server.metrics import Metrics, ModelMetrics
from pagecast.runtime.server.watchdog import Watchdog


@dataclass(frozen=True)
class Endpoint:
    """Each model has its own queue and its own preprocessing, so a flood for one holds up no other."""

    preprocessor: Preprocessor
    client: EngineClient
    metrics: ModelMetrics
    watchdog: Watchdog


class ModelRouter:
    def __init__(self, models: Sequence[ServedModel], *, truncate: bool = False) -> None:
        self.models = models
        self.metrics = Metrics(by_model=len(models) > 1)
        self.drain_reason: str | None = None
        self._scheduler = ModelScheduler(partial(exit_process, "A model cannot recover from a fault."))
        self.endpoints = {
            model: Endpoint(
                Preprocessor(parser_for(model, truncate=truncate)),
                EngineClient(model.engine, self._scheduler),
                ModelMetrics(self.metrics, model.names[0]),
                Watchdog(),
            )
            for model in models
        }

    @property
    def outage(self) -> str | None:
        """Why one of the models can take no request, if one cannot."""
        reasons = [self.drain_reason, *(model.engine.executor.outage for model in self.models)]
        return next(filter(None, reasons), None)

    async def choose(self, path: str, data: bytes, *, tenant: str = "") -> ServedModel:
        """The model for a body. A lone model's own parser checks the name, so the body is read only once."""
        task, name = ROUTES[path].task, None
        if len(self.models) > 1:
            reader = next((model for model in self.models if model.task == task), self.models[0])
            name = await self.endpoints[reader].preprocessor.read_model_name(data, tenant=tenant)
        return choose_model(self.models, name, task, path)

    def drain(self, reason: str, seconds: float) -> None:
        """Refuse new requests, and end those that are still open after so long."""
        self.drain_reason = reason
        for endpoint in self.endpoints.values():
            asyncio.get_running_loop().call_later(seconds, endpoint.client.shut_down, ApiError(503, reason))

    async def stop(self) -> None:
        await asyncio.to_thread(self._scheduler.thread.stop)
        for endpoint in self.endpoints.values():
            endpoint.preprocessor.close()
