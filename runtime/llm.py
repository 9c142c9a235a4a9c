"""A loaded model, as Python programs use it."""

import threading
from collections import deque
from collections.abc import Generator, Mapping, Sequence
from typing import Any, Self, Unpack, cast

import numpy as np

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import PagecastError, RequestError
from pagecast.manifests.schema import Manifest
from pagecast.runtime.completion import Completion, join
from pagecast.runtime.core.params import SamplingKeywords, SamplingParams
from pagecast.runtime.engine import Engine, Request
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.text.tokenizer import Tokenizer

Prompt = str | Sequence[int]
Messages = Sequence[Mapping[str, Any]]


class LLM:
    """Get one from `pagecast.load`. Calls from several threads, and open streams, share its batches."""

    def __init__(self, artifact: Artifact, options: EngineOptions) -> None:
        engine = Engine(artifact, options)
        self.manifest: Manifest = artifact.manifest
        self.tokenizer: Tokenizer = engine.tokenizer
        self._engine: Engine | None = engine
        self._lock = threading.Lock()
        self._unread: dict[int, deque[Completion]] = {}
        self._abandoned: deque[int] = deque()

    def generate(self, prompts: Sequence[Prompt], **sampling: Unpack[SamplingKeywords]) -> list[Completion]:
        """Continue each prompt, given as text or token ids. Results are in the prompts' order."""
        params = SamplingParams.from_keywords(sampling)
        if isinstance(prompts, str):
            prompts = [prompts]
        if not isinstance(prompts, Sequence | np.ndarray):
            raise RequestError(f"prompts must be a list, not {type(prompts).__name__}.")
        engine = self._open_engine()
        request_ids = self._submit(engine.prepare(list(map(engine.prompts.encode, prompts)), params))
        try:
            return [join(list(self._read(request_id))) for request_id in request_ids]
        finally:
            self._forget(request_ids)

    def chat(self, messages: Messages, **sampling: Unpack[SamplingKeywords]) -> Completion:
        """The assistant's next turn."""
        return self.generate([self._open_engine().prompts.template.encode(messages)], **sampling)[0]

    def stream(
        self, prompt: Prompt | Messages, **sampling: Unpack[SamplingKeywords]
    ) -> Generator[Completion, None, None]:
        """Continue a prompt, or answer chat messages, piece by piece. Closing it frees the request."""
        params = SamplingParams.from_keywords(sampling)
        engine = self._open_engine()
        if isinstance(prompt, Sequence) and prompt and isinstance(prompt[0], Mapping):
            tokens = engine.prompts.template.encode(cast(Messages, prompt))
        else:
            tokens = engine.prompts.encode(prompt)
        return self._stream(engine.prepare([tokens], params))  # refused here, not at the first piece

    def close(self) -> None:
        """Free the weights and the cache."""
        with self._lock:
            if self._engine:
                self._engine.close()
            self._engine = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open_engine(self) -> Engine:
        if self._engine is None:
            raise PagecastError("The model is closed. Load it again.")
        return self._engine

    def _stream(self, requests: list[Request]) -> Generator[Completion, None, None]:
        request_ids = self._submit(requests)
        try:
            yield from self._read(request_ids[0])
        finally:
            self._forget(request_ids)

    def _submit(self, requests: list[Request]) -> list[int]:
        with self._lock:
            request_ids = list(map(self._open_engine().add, requests))
            self._unread.update({request_id: deque() for request_id in request_ids})
        return request_ids

    def _read(self, request_id: int) -> Generator[Completion, None, None]:
        """Whoever lacks a piece steps the engine, and leaves the other requests' pieces for their readers."""
        unread = self._unread[request_id]
        while True:
            while not unread:
                with self._lock:
                    if not unread:
                        self._step()
            piece = unread.popleft()
            yield piece
            if piece.finish_reason:
                return

    def _step(self) -> None:
        self._drop_abandoned()
        engine = self._open_engine()
        if not engine.busy:
            raise PagecastError("The request was lost when a step was interrupted. Send it again.")
        for request_id, piece in engine.step().items():
            self._unread[request_id].append(piece)

    def _forget(self, request_ids: list[int]) -> None:
        # The garbage collector may close a stream in the middle of a step, so this must not wait.
        self._abandoned.extend(request_ids)
        if self._lock.acquire(blocking=False):
            try:
                self._drop_abandoned()
            finally:
                self._lock.release()

    def _drop_abandoned(self) -> None:
        while self._abandoned:
            request_id = self._abandoned.popleft()
            del self._unread[request_id]
            if self._engine:
                self._engine.abort(request_id)
