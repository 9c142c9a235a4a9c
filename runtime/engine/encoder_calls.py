"""Carrying the calls of Python's threads to an encoder's thread, where they share its steps."""

from collections.abc import Sequence
from functools import partial
from queue import SimpleQueue

from pagecast.manifests.artifact import Artifact
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.encoding.engine import EncoderEngine, EncoderRequest
from pagecast.runtime.encoding.inputs import EncoderInputs
from pagecast.runtime.engine.thread import EngineThread
from pagecast.runtime.options import EngineOptions


class EncoderDispatcher:
    def __init__(self, artifact: Artifact, options: EngineOptions) -> None:
        self.inputs, self._engine = EncoderInputs(artifact), EncoderEngine(artifact, options)
        self._thread = EngineThread(self._engine.step)

    def run(self, texts: Sequence[EncodedText]) -> Floats:
        """A row of results for each text."""
        outcome: SimpleQueue[Floats | BaseException] = SimpleQueue()
        request = EncoderRequest(texts, outcome.put)
        try:
            self._thread.post(partial(self._engine.add, request))
            return self._thread.receive(outcome)
        except BaseException:
            self._thread.post(partial(self._engine.abort, request))
            raise

    def close(self) -> None:
        self._thread.stop()
        self._engine.close()
