"""Executors compute and sample the scheduler's batches, in this process or in pipeline stages."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial, reduce
from typing import Protocol, TypeVar

from pagecast.host.faults import step_failure
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError
from pagecast.manifests.schema import Manifest
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.backends.backend import Backend, open_backend
from pagecast.runtime.core.batch import CacheConfig, Floats, StepBatch
from pagecast.runtime.core.sampler import Sample, SamplingRow
from pagecast.runtime.distributed.partition import stage_layers
from pagecast.runtime.distributed.processes import open_process_stages
from pagecast.runtime.distributed.worker import StageSpec
from pagecast.runtime.graph.ov_core import is_forked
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
    if manifest.is_assistant:
        raise OptionError(
            f"{manifest.source.name} is {manifest.purpose}. Run that model, and name this one with --draft."
        )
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
    return LocalExecutor([open_backend(artifact, options)])


def open_executor(artifact: Artifact, options: EngineOptions, adapters: Sequence[Adapter] = ()) -> Executor:
    """Load a decoder where the options say: by default here for one stage, and in processes for more."""
    require_decoder(artifact.manifest)
    layers = stage_layers(artifact.manifest, options)
    kind = options.executor or ("local" if len(layers) == 1 else "processes")
    if kind == "local" and not is_forked():  # in a forked child, only a new process can compile
        stages = [open_backend(artifact, options, run, adapters) for run in layers]
        return LocalExecutor(stages)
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

    def __init__(self, stages: Sequence[Backend]) -> None:
        self.stages = stages
        self.cache_config = reduce(CacheConfig.within, (stage.cache_config for stage in stages))

    @property
    def seconds_inferring(self) -> float:
        return sum(stage.seconds_inferring for stage in self.stages)

    def submit(self, batch: StepBatch, rows: Sequence[SamplingRow]) -> Future[list[Sample]]:
        return self._run(batch, partial(self.stages[-1].sample, batch, rows))

    def submit_for_logits(self, batch: StepBatch) -> Future[Floats]:
        return self._run(batch, lambda hidden: self.stages[-1].forward(batch, hidden).copy())

    def recover(self) -> bool:
        return True

    def close(self) -> None:
        for stage in self.stages:
            stage.close()

    def _run(self, batch: StepBatch, run_last_stage: Callable[[Floats | None], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        try:
            hidden = None
            for stage in self.stages[:-1]:
                hidden = stage.forward(batch, hidden)
            future.set_result(run_last_stage(hidden))
        except Exception as error:
            future.set_exception(step_failure(error))
        return future
