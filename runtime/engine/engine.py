"""The engine: it queues a model's requests and steps them, whatever the model's task."""

import itertools
import weakref
from collections.abc import Sequence
from typing import Any

from pagecast.host.faults import INTERRUPTS, step_failure
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import PagecastError
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.core.pooling import PoolingOutput
from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.engine.executor import require_decoder
from pagecast.runtime.engine.generation import Generation
from pagecast.runtime.engine.pooling import Pooling
from pagecast.runtime.options import EngineOptions

Output = Completion | PoolingOutput
"""What a step gives a request. Its last output has a `finish_reason`."""


class Engine:
    """Continuous batching: `add` requests at any time, and `step`, both from one thread.

    The task decides what a request is, how requests are batched and what they get: text from `Generation`,
    and embeddings or scores from `Pooling`.
    """

    def __init__(self, artifact: Artifact, options: EngineOptions, adapters: Sequence[Adapter] = ()) -> None:
        self.artifact, self.options = artifact, options
        self.adapter_names = [adapter.name for adapter in adapters]
        self.task: Generation | Pooling
        if artifact.manifest.encoder:
            self.task = Pooling(artifact, options)
        else:
            self.task = Generation(artifact, options, tuple(adapters))
        self.executor = self.task.executor
        self._close = weakref.finalize(self, self.task.close)
        self._ids = itertools.count()

    @property
    def generation(self) -> Generation:
        """The task, for a caller that needs generated text. Raises if the model is an encoder."""
        require_decoder(self.artifact.manifest)
        assert isinstance(self.task, Generation)
        return self.task

    @property
    def busy(self) -> bool:
        return bool(self.task.requests)

    def add(self, request: Any) -> int:
        """Queue a request of the task's kind, and return its id."""
        request_id = next(self._ids)
        self.task.add(request_id, request)
        return request_id

    def abort(self, request_id: int) -> None:
        """Drop a request and free its cache, unless it has ended."""
        if request_id in self.task.requests:
            self.task.abort(request_id)

    def step(self) -> dict[int, Output | PagecastError]:
        """Finish one batch, and return each request's new output, or the failure that has ended it.

        A fault is not raised. The task fails the requests of a batch that cannot be computed. Any other
        fault may have left its bookkeeping wrong, so every request fails and the cache is emptied.
        """
        request_ids = list(self.task.requests)
        try:
            return dict(self.task.step())
        except INTERRUPTS:
            raise
        except BaseException as fault:
            self.task.reset()
            return dict.fromkeys(request_ids, step_failure(fault))

    def close(self) -> None:
        """Free the weights and the cache, and end the helper processes."""
        self._close()
