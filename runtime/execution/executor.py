"""The seam between scheduling and computing. Sampling happens behind it, beside the logits."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Protocol, TypeVar

from pagecast.manifests.artifact import Artifact
from pagecast.runtime.core.batch import Floats, Limits, StepBatch
from pagecast.runtime.core.sampler import Row, Sample, sample
from pagecast.runtime.execution.kv_cache import KVCache
from pagecast.runtime.execution.partition import stage_layers
from pagecast.runtime.execution.pipeline import PipelineExecutor
from pagecast.runtime.execution.stage import Stage
from pagecast.runtime.options import EngineOptions

Result = TypeVar("Result")


class Executor(Protocol):
    """Batches are computed in the order that they are submitted."""

    limits: Limits
    block_bytes: int
    depth: int
    """How many batches should be in flight."""
    outage: str | None
    """Why the stages cannot compute just now, if they cannot."""

    @property
    def seconds_inferring(self) -> float | None: ...

    def submit(self, batch: StepBatch, rows: Sequence[Row]) -> Future[list[Sample]]:
        """After a StageLost the cache is empty, and every batch fails until `recover` has succeeded."""

    def submit_for_logits(self, batch: StepBatch) -> Future[Floats]: ...

    def recover(self) -> bool:
        """Wait a moment for new stages, and say whether they run. Raises StageLost once it is too late."""

    def close(self) -> None: ...


def open_executor(artifact: Artifact, options: EngineOptions) -> Executor:
    layers = stage_layers(artifact.manifest, options)
    match options.executor or ("local" if len(layers) == 1 else "processes"):
        case "local":
            stages = [Stage(artifact, options, run) for run in layers]
            return LocalExecutor(stages, artifact.manifest.tokens.count)
        case "processes":
            from pagecast.runtime.execution.processes import ProcessHost

            return PipelineExecutor(ProcessHost(artifact, options, layers), options, len(layers))
        case "ray":
            from pagecast.runtime.execution.ray_stages import RayHost

            return PipelineExecutor(RayHost(artifact, options, layers), options, len(layers))


class Steppable(Protocol):
    """A stage, or a model that steps as one does."""

    limits: Limits
    cache: KVCache
    seconds_inferring: float

    def forward(self, batch: StepBatch, hidden: Floats | None = None) -> Floats: ...


class LocalExecutor:
    """Runs each batch at once, in the calling thread."""

    depth = 1
    outage: str | None = None

    def __init__(self, stages: Sequence[Steppable], token_count: int) -> None:
        self.stages, self._token_count = stages, token_count
        self.limits = min((stage.limits for stage in stages), key=lambda limits: limits.num_blocks)
        self.block_bytes = sum(stage.cache.block_bytes for stage in stages)

    @property
    def seconds_inferring(self) -> float:
        return sum(stage.seconds_inferring for stage in self.stages)

    def submit(self, batch: StepBatch, rows: Sequence[Row]) -> Future[list[Sample]]:
        return self._run(batch, partial(sample, rows=rows, token_count=self._token_count))

    def submit_for_logits(self, batch: StepBatch) -> Future[Floats]:
        return self._run(batch, lambda logits: logits.copy())

    def recover(self) -> bool:
        return True

    def close(self) -> None:
        self.stages = []

    def _run(self, batch: StepBatch, finish: Callable[[Floats], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        try:
            result = self.stages[0].forward(batch)
            for stage in self.stages[1:]:
                result = stage.forward(batch, result)
            future.set_result(finish(result))
        except Exception as error:
            future.set_exception(error)
        return future
