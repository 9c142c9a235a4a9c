"""The bridge between the event loop and an encoder's steps, which texts of all open requests share."""

import asyncio
from collections.abc import Sequence
from functools import partial

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.encoding.engine import EncoderEngine, EncoderRequest
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.server.metrics import ModelMetrics
from pagecast.runtime.server.turns import Turns

_Outcome = asyncio.Future[Floats | PagecastError]


class EncoderRunner:
    """Queues texts and awaits their rows. Only `step` and `recover` are not for the event loop."""

    def __init__(self, engine: EncoderEngine, turns: Turns, metrics: ModelMetrics) -> None:
        self.outage: str | None = None
        """Why no request can be taken, if none can."""
        self._engine, self._turns, self._metrics = engine, turns, metrics
        self._open = set[_Outcome]()
        metrics.watch(running=lambda: len(self._open), waiting=lambda: 0, cache_usage=lambda: 0)

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()

    async def run(self, texts: Sequence[EncodedText]) -> Floats:
        """A row of results for each text. Cancelling this drops the texts that are left."""
        if self.outage:
            raise ApiError(503, self.outage)
        outcome: _Outcome = self._loop.create_future()
        self._open.add(outcome)
        request = EncoderRequest(texts, partial(self._deliver, outcome))
        self._turns.post(self, partial(self._engine.add, request))
        try:
            result = await outcome
        except asyncio.CancelledError:
            self._metrics.count_requests("aborted")
            raise
        finally:
            self._open.remove(outcome)
            self._turns.post(self, partial(self._engine.abort, request))
        if isinstance(result, PagecastError):
            self._metrics.count_requests("error")
            raise result
        self._metrics.count_requests("stop")
        self._metrics.prompt_tokens.inc(sum(len(text.token_ids) for text in texts))
        return result

    def end_all(self, reason: str) -> None:
        self.outage = self.outage or reason
        self._fail_all(ApiError(503, reason))

    def _fail_all(self, error: PagecastError) -> None:
        for outcome in self._open:
            _settle(outcome, error)

    # The methods below run on the engine's thread.

    def step(self) -> bool:
        return self._engine.step()

    def recover(self, failure: PagecastError) -> None:
        self._engine.reset()
        self._loop.call_soon_threadsafe(self._fail_all, failure)

    def _deliver(self, outcome: _Outcome, result: Floats | PagecastError) -> None:
        self._loop.call_soon_threadsafe(_settle, outcome, result)
        self._turns.record(self, result)


def _settle(outcome: _Outcome, result: Floats | PagecastError) -> None:
    if not outcome.done():
        outcome.set_result(result)
