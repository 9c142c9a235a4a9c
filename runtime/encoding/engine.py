"""The encoder's engine: each step packs texts of the open requests, and computes them together."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from queue import SimpleQueue

import numpy as np

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError, PagecastError, RequestError
from pagecast.manifests.schema import Encoder
from pagecast.runtime.backends.backend import Backend, open_backend
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.packed_batch import EncodedText, PackedBatch
from pagecast.runtime.core.params import is_whole
from pagecast.runtime.host.faults import INTERRUPTS, step_failure
from pagecast.runtime.options import EngineOptions

_NOT_FINITE = "The model's result for text {} is not finite. Try --precision exact."


@dataclass(eq=False)
class EncoderRequest:
    """Some texts. `deliver` gets a row of results for each, or else the failure, on the stepping thread."""

    texts: Sequence[EncodedText]
    deliver: Callable[[Floats | PagecastError], object]
    results: list[Floats] = field(default_factory=list)
    taken: int = 0


class EncoderEngine:
    """`add` requests at any time, and `step`. They take turns to fill a step, so a short one ends soon."""

    def __init__(self, artifact: Artifact, options: EngineOptions) -> None:
        assert artifact.manifest.encoder
        if (options.stages or 1) > 1 or options.stage_layers or options.executor not in (None, "local"):
            raise OptionError(
                f"{artifact.manifest.source.name} is an encoder, which runs as one stage in this process. "
                "Drop --stages, --stage-layers and --executor."
            )
        self.artifact, self.options, self.encoder = artifact, options, artifact.manifest.encoder
        self.open = deque[EncoderRequest]()
        self._backend: Backend | None = open_backend(artifact, options)

    @property
    def busy(self) -> bool:
        return bool(self.open)

    def add(self, request: EncoderRequest) -> None:
        if request.texts:
            self.open.append(request)
        else:
            request.deliver(np.empty((0, self.encoder.dimensions), np.float32))

    def abort(self, request: EncoderRequest) -> None:
        if request in self.open:
            self.open.remove(request)

    def reset(self) -> None:
        """Drop every request, and tell none."""
        self.open.clear()

    def step(self) -> bool:
        """Compute one pack, and say whether texts are left. A fault fails the requests in the pack."""
        if not self.open:
            return False
        owners = list(self.open)  # until it is known which are in the pack
        try:
            owners, texts = self._take_pack()
            outcomes = _collect(owners, self._compute(texts))
        except INTERRUPTS:
            raise
        except BaseException as fault:
            outcomes = dict.fromkeys(owners, step_failure(fault))
            self.open = deque(request for request in self.open if request not in outcomes)
        for request, outcome in outcomes.items():
            request.deliver(outcome)
        return self.busy

    def run(self, texts: Sequence[EncodedText]) -> Floats:
        """Compute some texts now, on the caller's thread."""
        outcome: SimpleQueue[Floats | PagecastError] = SimpleQueue()
        self.add(EncoderRequest(texts, outcome.put))
        while self.step():
            pass
        if isinstance(result := outcome.get(), PagecastError):
            raise result
        return result

    def close(self) -> None:
        self._backend = None

    def _compute(self, texts: list[EncodedText]) -> Floats:
        """Short texts go apart from the others, so that no result depends on what it is packed with."""
        assert self._backend
        rows = np.empty((len(texts), self.encoder.dimensions), np.float32)
        for is_short in (False, True):
            if own := [index for index, text in enumerate(texts) if text.is_short == is_short]:
                batch = PackedBatch.from_texts(
                    [texts[i] for i in own], self.encoder, self._backend.cache_config.block_size
                )
                rows[own] = self._backend.forward(batch)
        return rows

    def _take_pack(self) -> tuple[list[EncoderRequest], list[EncodedText]]:
        """At most `max_batch_tokens`, or one longer text: attention needs all of a text at once."""
        owners, texts, room = list[EncoderRequest](), list[EncodedText](), self.options.max_batch_tokens
        while self.open:
            text = (request := self.open[0]).texts[request.taken]
            if (room := room - len(text.token_ids)) < 0 and texts:
                break
            owners.append(self.open.popleft())
            texts.append(text)
            request.taken += 1
            if request.taken < len(request.texts):
                self.open.append(request)
        return owners, texts


def _collect(owners: list[EncoderRequest], rows: Floats) -> dict[EncoderRequest, Floats | PagecastError]:
    """Add each row to its owner's results, and return the outcome of each request that has them all."""
    outcomes: dict[EncoderRequest, Floats | PagecastError] = {}
    for request, row in zip(owners, rows, strict=True):
        request.results.append(row)
        if len(request.results) == len(request.texts):
            results = np.stack(request.results)
            broken = np.flatnonzero(~np.isfinite(results).all(axis=1))
            outcomes[request] = PagecastError(_NOT_FINITE.format(broken[0])) if len(broken) else results
    return outcomes


def check_dimensions(dimensions: int | None, encoder: Encoder) -> None:
    if dimensions is not None and not (is_whole(dimensions) and 1 <= dimensions <= encoder.dimensions):
        raise RequestError(f"dimensions must be from 1 to {encoder.dimensions}, not {dimensions!r:.40}.")


def shortened(embeddings: Floats, dimensions: int | None, encoder: Encoder) -> Floats:
    """The first so many values of each, at unit length again if the model's own are."""
    if dimensions in (None, encoder.dimensions):
        return embeddings
    kept = embeddings[:, :dimensions]
    return (
        kept / np.linalg.norm(kept, axis=1, keepdims=True).clip(1e-12) if encoder.normalized else kept.copy()
    )
