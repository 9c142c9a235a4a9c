"""What a server keeps for each of its models, and which of them a request is for."""

import asyncio
from collections.abc import Hashable, Sequence

from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.protocols.models import ServedModel, choose_model
from pagecast.runtime.protocols.preprocessing import Preprocessor
from pagecast.runtime.protocols.routes import ROUTES, parser_for
from pagecast.runtime.server.encoder_runner import EncoderRunner
from pagecast.runtime.server.metrics import Metrics, ModelMetrics
from pagecast.runtime.server.runner import Runner
from pagecast.runtime.server.turns import Turns


class Host:
    """Each model has its own queue and its own preprocessing, so a flood for one holds up no other."""

    def __init__(self, models: Sequence[ServedModel]) -> None:
        self.models, self.metrics, self._turns = models, Metrics(by_model=len(models) > 1), Turns()
        self.preprocessors = {model: Preprocessor(parser_for(model)) for model in models}
        self.runners: dict[ServedModel, Runner | EncoderRunner] = {}
        for model in models:
            shared = self._turns, ModelMetrics(self.metrics, model.names[0])
            engine = model.engine
            self.runners[model] = (
                Runner(engine, *shared) if isinstance(engine, Engine) else EncoderRunner(engine, *shared)
            )

    @property
    def outage(self) -> str | None:
        """Why one of the models can take no request, if one cannot."""
        engines = (model.engine for model in self.models if isinstance(model.engine, Engine))
        reasons = *(r.outage for r in self.runners.values()), *(e.executor.outage for e in engines)
        return next(filter(None, reasons), None)

    def start(self) -> None:
        for runner in self.runners.values():
            runner.start()

    async def choose(self, path: str, data: bytes, *, tenant: Hashable = None) -> ServedModel:
        """The model for a body. A lone model's own parser checks the name, so the body is read only once."""
        task, name = ROUTES[path].task, None
        if len(self.models) > 1:
            reader = next((model for model in self.models if model.task == task), self.models[0])
            name = await self.preprocessors[reader].read_model_name(data, tenant=tenant)
        return choose_model(self.models, name, task, path)

    def drain(self, reason: str, seconds: float) -> None:
        """Refuse new requests, and end those that are still open after so long."""
        for runner in self.runners.values():
            runner.outage = reason
            asyncio.get_running_loop().call_later(seconds, runner.end_all, reason)

    async def stop(self) -> None:
        await asyncio.to_thread(self._turns.stop)
        for preprocessor in self.preprocessors.values():
            preprocessor.close()
