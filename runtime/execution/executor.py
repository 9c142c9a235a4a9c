"""The seam between scheduling and computing. Sampling happens behind it, beside the logits."""

from collections.abc import Sequence
from concurrent.futures import Future

from pagecast.runtime.core.batch import StepBatch
from pagecast.runtime.core.sampler import Row, Sample, sample
from pagecast.runtime.execution.stage import Stage


class LocalExecutor:
    """Runs each batch at once, in the calling thread."""

    def __init__(self, stage: Stage, token_count: int) -> None:
        self.stage = stage
        self._token_count = token_count

    def submit(self, batch: StepBatch, rows: Sequence[Row]) -> Future[list[Sample]]:
        future: Future[list[Sample]] = Future()
        try:
            future.set_result(sample(self.stage.forward(batch), rows, self._token_count))
        except Exception as error:
            future.set_exception(error)
        return future
