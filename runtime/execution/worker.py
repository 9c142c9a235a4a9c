"""A stage away from the scheduler, and the message that passes from each stage to the next."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import pagecast
from pagecast.manifests.artifact import Artifact, open_artifact
from pagecast.manifests.errors import ArtifactError, OptionError, PagecastError
from pagecast.runtime.core.batch import Floats, Limits, StepBatch
from pagecast.runtime.core.sampler import Row, sample
from pagecast.runtime.execution.stage import Stage
from pagecast.runtime.options import EngineOptions

PART_TOKENS = 128
"""The most tokens in a message."""


@dataclass(frozen=True)
class StageInfo:
    limits: Limits
    block_bytes: int
    kernels: str
    host: str
    pid: int


@dataclass
class Work:
    """With no batch it is a roll call, which each stage answers in `stages`."""

    batch: StepBatch | None = None
    rows: Sequence[Row] | None = None
    """None asks for the logits."""
    stages: list[StageInfo] = field(default_factory=list)
    result: Any = None
    failure: PagecastError | None = None


@dataclass(frozen=True)
class Post:
    """What the driver wants a stage to be."""

    artifact: Artifact
    options: EngineOptions
    layers: range
    version: str = field(default_factory=lambda: pagecast.__version__)

    def own_copy(self) -> Artifact:
        """Its files match its manifest's hashes, and its manifest is the driver's."""
        wanted = self.artifact
        if self.version != pagecast.__version__:
            raise OptionError(
                f"It has pagecast {pagecast.__version__} and the driver {self.version}. Install the same."
            )
        if not wanted.folder.exists() and not wanted.fetch:
            raise ArtifactError(
                f"There is no folder {wanted.folder}. Put the artifact at that path on every node, or "
                "publish it and name it by its Hub id."
            )
        try:
            found = open_artifact(wanted.folder)
        except ArtifactError:
            if not wanted.fetch:
                raise
            found = wanted.fetch()
        if found.manifest != wanted.manifest:
            raise ArtifactError(f"{found.folder} is another artifact than the driver's. Copy that one there.")
        return found


class Worker:
    def __init__(self, post: Post, host: str) -> None:
        """A failure to load is the answer to every message, which is how it reaches the user."""
        self._host, layers = host, post.layers
        self._token_count = post.artifact.manifest.tokens.count
        self._failure: PagecastError | None = None
        try:
            self._stage = Stage(post.own_copy(), post.options, layers)
        except PagecastError as error:
            self._failure = type(error)(f"Layers {layers[0]} to {layers[-1]}, on {host}: {error}")

    def run(self, work: Work, hidden: Floats | None) -> Floats | None:
        """Do this stage's part of `work`, and return the hidden state if the next stage needs one."""
        work.failure = work.failure or self._failure
        if work.failure:
            return None
        stage = self._stage
        if work.batch is None:
            kernels = f"native {stage.policy.isa}" if stage.policy.isa else "stock"
            work.stages.append(
                StageInfo(stage.limits, stage.cache.block_bytes, kernels, self._host, os.getpid())
            )
            return None
        try:
            result = stage.forward(work.batch, hidden)
            if not stage.is_last:
                return result
            work.result = result.copy() if work.rows is None else sample(result, work.rows, self._token_count)
        except PagecastError as error:
            work.failure = error
        work.batch = work.rows = None
        return None
