"""The loop that joins the scheduler, the executor and the text."""

import itertools
import secrets

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import RequestError
from pagecast.runtime.completion import Completion, PieceWriter
from pagecast.runtime.core.batch import StepBatch
from pagecast.runtime.core.block_pool import blocks_for
from pagecast.runtime.core.params import SamplingParams, is_whole
from pagecast.runtime.core.scheduler import Scheduler
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.drafting import choose_drafter, speculate
from pagecast.runtime.execution.executor import LocalExecutor
from pagecast.runtime.execution.kv_cache import gib_for
from pagecast.runtime.execution.stage import Stage
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.text.tokenizer import Tokenizer


class Engine:
    """Add requests at any time, and call `step` until they finish. For one thread at a time."""

    def __init__(self, artifact: Artifact, options: EngineOptions) -> None:
        tokens = artifact.manifest.tokens
        self.tokenizer = Tokenizer(artifact.folder / names.TOKENIZER)
        self._drafter = choose_drafter(artifact, options)
        self.stage = Stage(artifact, options)
        self.scheduler = Scheduler(
            self.stage.limits,
            max_batch_tokens=options.max_batch_tokens,
            prefix_caching=options.prefix_caching,
            stop_ids=tokens.stop_ids,
        )
        self._executor = LocalExecutor(self.stage, tokens.count)
        self._writers: dict[int, PieceWriter] = {}
        self._ids = itertools.count()

    @property
    def busy(self) -> bool:
        return bool(self._writers)

    def add(self, prompt: list[int], params: SamplingParams) -> int:
        """Queue a request, and return its id."""
        self.check_prompt(prompt)
        prompt = [int(token) for token in prompt]
        seed = secrets.randbits(64) if params.seed is None else int(params.seed)
        sequence = Sequence(next(self._ids), prompt.copy(), params, seed)
        self._writers[sequence.id] = PieceWriter(self.tokenizer, prompt, params.stop)
        self.scheduler.add(sequence)
        return sequence.id

    def abort(self, request_id: int) -> None:
        if self._writers.pop(request_id, None):
            self.scheduler.abort(request_id)

    def step(self) -> dict[int, Completion]:
        """Compute one batch, and return the next piece of each request that gained a token."""
        if self._drafter:
            speculate(self._drafter, self.scheduler.running)
        step = self.scheduler.schedule()
        if step is None:
            return {}
        batch = StepBatch.from_chunks(step.chunks, self.stage.limits.block_size)
        samples = self._executor.submit(batch, step.rows).result()
        pieces = {}
        for progress in self.scheduler.commit(step, samples):
            request_id = progress.sequence.id
            pieces[request_id] = self._writers[request_id].write(progress)
            if progress.finish_reason:
                del self._writers[request_id]
            elif pieces[request_id].finish_reason:
                self.abort(request_id)
        return pieces

    def check_prompt(self, prompt: list[int]) -> None:
        limits = self.stage.limits
        if not prompt:
            raise RequestError("The prompt is empty. Give it at least one token.")
        for token in prompt:
            if not (is_whole(token) and 0 <= token < limits.vocab_size):
                raise RequestError(
                    f"The prompt holds {token!r}, which is not a token id from 0 to {limits.vocab_size - 1}."
                )
        if len(prompt) >= limits.context_length:
            raise RequestError(
                f"The prompt has {len(prompt):,} tokens, but the model's context holds "
                f"{limits.context_length:,}, the reply included. Shorten the prompt."
            )
        if (needed := blocks_for(len(prompt), limits.block_size)) > limits.num_blocks:
            raise RequestError(
                f"The prompt needs {needed} KV blocks, but the cache holds {limits.num_blocks}. Raise "
                f"--kv-cache-gib to {gib_for(needed * self.stage.cache.block_bytes)} or shorten the prompt."
            )
