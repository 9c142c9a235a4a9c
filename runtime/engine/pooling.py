"""The task of an encoder: each step packs texts of the open requests, and pools a row for each."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import PagecastError
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.packed_batch import EncodedText, PackedBatch
from pagecast.runtime.core.pooling import PoolingOutput
from pagecast.runtime.core.scheduler import SchedulerStats
from pagecast.runtime.engine.executor import open_single_stage
from pagecast.runtime.options import EngineOptions


@dataclass
class _Request:
    texts: Sequence[EncodedText]
    rows: Floats
    scheduled: int = 0
    """How many of the texts have been put in a batch."""

    @property
    def unscheduled(self) -> int:
        return len(self.texts) - self.scheduled

    def outcome(self) -> PoolingOutput | PagecastError:
        broken = np.flatnonzero(~np.isfinite(self.rows).all(axis=1))
        if len(broken):
            return PagecastError(
                f"The model's result for text {broken[0]} is not finite. Try --precision exact."
            )
        return PoolingOutput(self.rows, sum(len(text.token_ids) for text in self.texts))


class Pooling:
    """A request is a list of texts. Steps take texts round-robin, so a short request ends soon."""

    def __init__(self, artifact: Artifact, options: EngineOptions) -> None:
        assert artifact.manifest.encoder
        self.executor = open_single_stage(artifact, options)
        self.max_model_len = artifact.manifest.architecture.context_length
        self.requests: dict[int, _Request] = {}
        self._queue = deque[int]()
        self._encoder, self._max_batch_tokens = artifact.manifest.encoder, options.max_batch_tokens

    @property
    def stats(self) -> SchedulerStats:
        return SchedulerStats(running=len(self.requests))

    @property
    def is_saturated(self) -> bool:
        """Whether enough is queued to fill the next step, even if each text is one token."""
        return sum(request.unscheduled for request in self.requests.values()) >= self._max_batch_tokens

    def smallest_request(self) -> list[EncodedText]:
        return [EncodedText(np.zeros(1, np.int32), np.zeros(1, np.int8))]

    def add(self, request_id: int, texts: Sequence[EncodedText]) -> None:
        rows = np.empty((len(texts), self._encoder.dimensions), np.float32)
        self.requests[request_id] = _Request(texts, rows)
        if texts:
            self._queue.append(request_id)

    def abort(self, request_id: int) -> None:
        if self.requests.pop(request_id).unscheduled:
            self._queue.remove(request_id)

    def reset(self) -> None:
        self.requests.clear()
        self._queue.clear()

    def step(self) -> dict[int, PoolingOutput | PagecastError]:
        scheduled = self._schedule()
        try:
            self._compute(scheduled)
        except PagecastError as error:
            failed = {request_id for request_id, _ in scheduled}
            for request_id in failed:
                self.abort(request_id)
            return dict.fromkeys(failed, error)
        finished = [request_id for request_id, request in self.requests.items() if not request.unscheduled]
        return {request_id: self.requests.pop(request_id).outcome() for request_id in finished}

    def close(self) -> None:
        self.executor.close()

    def _schedule(self) -> list[tuple[int, int]]:
        """The request id and index of each text of the next step.

        They have at most `max_batch_tokens`, or are one longer text: attention needs all of a text at once.
        """
        scheduled: list[tuple[int, int]] = []
        budget = self._max_batch_tokens
        while self._queue:
            request_id = self._queue[0]
            request = self.requests[request_id]
            budget -= len(request.texts[request.scheduled].token_ids)
            if budget < 0 and scheduled:
                break
            scheduled.append((self._queue.popleft(), request.scheduled))
            request.scheduled += 1
            if request.unscheduled:
                self._queue.append(request_id)
        return scheduled

    def _compute(self, scheduled: list[tuple[int, int]]) -> None:
        """Short texts are a batch of their own, so that no result depends on what it is packed with."""
        entries = [(self.requests[request_id], index) for request_id, index in scheduled]
        for is_short in (False, True):
            group = [(request, i) for request, i in entries if request.texts[i].is_short == is_short]
            if not group:
                continue
            texts = [request.texts[index] for request, index in group]
            batch = PackedBatch.from_texts(texts, self._encoder, self.executor.cache_config.block_size)
            rows = self.executor.submit_for_logits(batch).result()
            for (request, index), row in zip(group, rows, strict=True):
                request.rows[index] = row
