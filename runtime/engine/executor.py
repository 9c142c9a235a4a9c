"""Executors compute and sample the scheduler's batches, in this process or in pipeline stages."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial, reduce
from typing import Protocol, TypeVar

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError
from pagecast.manifests.schema import Manifest
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.backends.backend import Backend, open_backend
from pagecast.runtime.core.batch import CacheConfig, Floats, StepBatch
from pagecast.runtime.core.sampler import Sample, SamplingRow, sample
from pagecast.runtime.distributed.partition import stage_layers
from pagecast.runtime.distributed.processes import open_process_stages
from pagecast.runtime.distributed.worker import StageSpec
from pagecast.runtime.graph.ov_core import is_forked
from pagecast.runtime.host.faults import step_failure
from pagecast.runtime.options import EngineOptions

Result = TypeVar("Result")


class Executor(Protocol):
    """Computes batches in the order that they are submitted, and samples where the logits are."""

    cache_config: CacheConfig
    depth: int
    """How many batches should be in flight."""
    outage: str | None
    """Why the stages cannot compute just now, if they cannot."""

    @property
    def seconds_inferring(self) -> float | None: ...

    def submit(self, batch: StepBatch, rows: Sequence[SamplingRow]) -> Future[list[Sample]]:
        """Compute and sample a batch. After a StageLost, each fails until `recover` has succeeded."""

    def submit_for_logits(self, batch: StepBatch) -> Future[Floats]: ...

    def recover(self) -> bool:
        """Wait briefly for new stages, with empty caches: True if they run, StageLost if out of time."""

    def close(self) -> None: ...


def require_decoder(manifest: Manifest) -> None:
    if manifest.encoder:
        raise OptionError(
            f"{manifest.source.name} is {manifest.purpose}, and generates no text. "
            f"Use it with `pagecast serve`, `pagecast batch` or pagecast.load(...).{manifest.task}."
        )


def open_single_stage(artifact: Artifact, options: EngineOptions) -> Executor:
    """Load an encoder, which cannot be cut into stages."""
    if (options.stages or 1) > 1 or options.stage_layers or options.executor not in (None, "local"):
        raise OptionError(
            f"{artifact.manifest.source.name} is an encoder, which runs as one stage in this process. "
            "Drop --stages, --stage-layers and --executor."
        )
    return LocalExecutor([open_backend(artifact, options)], artifact.manifest.tokens.count)


def open_executor(artifact: Artifact, options: EngineOptions, adapters: Sequence[Adapter] = ()) -> Executor:
    """Load a decoder where the options say: by default here for one stage, and in processes for more."""
    require_decoder(artifact.manifest)
    layers = stage_layers(artifact.manifest, options)
    kind = options.executor or ("local" if len(layers) == 1 else "processes")
    if kind == "local" and not is_forked():  # in a forked child, only a new process can compile
        stages = [open_backend(artifact, options, run, adapters) for run in layers]
        return LocalExecutor(stages, artifact.manifest.tokens.count)
    artifact = replace(artifact, folder=artifact.folder.absolute())
    specs = [StageSpec(artifact, options, run, adapters) for run in layers]
    if kind != "ray":
        return open_process_stages(specs)
    try:
        from pagecast.runtime.distributed.ray_stages import open_ray_stages
    except ImportError:
        raise OptionError(
            "The ray executor needs Ray. Install pagecast with its `ray` extra: pip install '.[ray]'."
        ) from None
    return open_ray_stages(specs)


class LocalExecutor:
    """Runs each batch at once, in the calling thread."""

    depth = 1
    outage: str | None = None

    def __init__(self, stages: Sequence[Backend], token_count: int) -> None:
        self.stages, self._token_count = stages, token_count
        self.cache_config = reduce(CacheConfig.within, (stage.cache_config for stage in stages))

    @property
    def seconds_inferring(self) -> float:
        return sum(stage.seconds_inferring for stage in self.stages)

    def submit(self, batch: StepBatch, rows: Sequence[SamplingRow]) -> Future[list[Sample]]:
        return self._run(batch, partial(sample, rows=rows, token_count=self._token_count))

    def submit_for_logits(self, batch: StepBatch) -> Future[Floats]:
        return self._run(batch, lambda logits: logits.copy())

    def recover(self) -> bool:
        return True

    def close(self) -> None:
        for stage in self.stages:
            stage.close()

    def _run(self, batch: StepBatch, finish: Callable[[Floats], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        try:
            result = self.stages[0].forward(batch)
            for stage in self.stages[1:]:
                result = stage.forward(batch, result)
            future.set_result(finish(result))
        except Exception as error:
            future.set_exception(step_failure(error))
        return future
