"""The worker that runs one pipeline stage, and the message that passes from each stage to the next."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from pagecast.host.faults import step_failure
from pagecast.manifests import __version__
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ArtifactError, OptionError, PagecastError, ProcessDamaged
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.backends.backend import open_backend
from pagecast.runtime.core.batch import CacheConfig, Floats, StepBatch
from pagecast.runtime.core.sampler import SamplingRow
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact

MICROBATCH_TOKENS = 128
"""A batch goes through the pipeline in microbatches of at most this many tokens, but for a whole image."""


@dataclass(frozen=True)
class StageInfo:
    cache_config: CacheConfig
    kernels: str
    host: str
    pid: int


@dataclass
class Message:
    """A microbatch, and then its result. With no batch it is a ping, which each stage adds to `stages`."""

    batch: StepBatch | None = None
    rows: Sequence[SamplingRow] | None = None
    """How to sample each row of logits. None asks for the logits themselves."""
    stages: list[StageInfo] = field(default_factory=list)
    result: Any = None
    failure: PagecastError | None = None


@dataclass(frozen=True)
class StageSpec:
    """What the driver tells a worker to load."""

    artifact: Artifact
    options: EngineOptions
    layers: range
    adapters: Sequence[Adapter] = ()
    """Sent whole, so that no other machine needs their files."""
    version: str = __version__

    def with_options(self, **changes: object) -> Self:
        return replace(self, options=self.options.model_copy(update=changes))

    def open_local_copy(self) -> Artifact:
        """Open or fetch these layers on this node, and check that the artifact is the driver's."""
        wanted = self.artifact
        if self.version != __version__:
            raise OptionError(
                f"It has pagecast {__version__} and the driver {self.version}. Install the same."
            )
        if not wanted.folder.exists() and not wanted.fetch:
            raise ArtifactError(
                f"There is no folder {wanted.folder}. Put the artifact at that path on every node, or "
                "publish it and name it by its Hub id."
            )
        try:
            found = open_artifact(wanted.folder, layers=self.layers)
        except ArtifactError:
            if not wanted.fetch:
                raise
            found = wanted.fetch(layers=self.layers)
        if found.fingerprint != wanted.fingerprint:
            raise ArtifactError(f"{found.folder} is another artifact than the driver's. Copy that one there.")
        return found


class Worker:
    """Runs one stage, in a process or a Ray actor."""

    def __init__(self, spec: StageSpec, host: str) -> None:
        """Load the stage. A failure is kept as the reply to every message, so that it reaches the user."""
        layers, manifest = spec.layers, spec.artifact.manifest
        self._host = host
        self._is_last = layers.stop == manifest.kv.layer_count
        self._failure: PagecastError | None = None
        try:
            self._backend = open_backend(spec.open_local_copy(), spec.options, layers, spec.adapters)
        except PagecastError as error:
            self._failure = type(error)(f"Layers {layers[0]} to {layers[-1]}, on {host}: {error}")

    def run(self, message: Message, hidden: Floats | None) -> Floats | None:
        """Do this stage's part of `message`, and return the hidden state if the next stage needs one."""
        message.failure = message.failure or self._failure
        if message.failure:
            return None
        backend = self._backend
        if message.batch is None:
            info = StageInfo(backend.cache_config, backend.kernels, self._host, os.getpid())
            message.stages.append(info)
            return None
        try:
            if not self._is_last:
                return backend.forward(message.batch, hidden)
            if message.rows is None:
                message.result = backend.forward(message.batch, hidden).copy()
            else:
                message.result = backend.sample(message.batch, message.rows, hidden)
        except ProcessDamaged:  # the stage ends, and is started again
            raise
        except Exception as error:
            message.failure = step_failure(error)
        message.batch = message.rows = None
        return None

    def close(self) -> None:
        if not self._failure:
            self._backend.close()
