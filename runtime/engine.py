"""The loop that joins the scheduler, the executor and the text."""

import itertools
import secrets
import weakref
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import RequestError, StageLost
from pagecast.runtime.completion import Completion, PieceWriter
from pagecast.runtime.core.batch import StepBatch
from pagecast.runtime.core.block_pool import blocks_for
from pagecast.runtime.core.params import SamplingParams, is_whole
from pagecast.runtime.core.sampler import Sample
from pagecast.runtime.core.scheduler import Scheduler, Step
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.drafting import choose_drafter, speculate
from pagecast.runtime.execution.executor import open_executor
from pagecast.runtime.execution.kv_cache import gib_for
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.text.grammar import Constraint, Grammars, format_grammar
from pagecast.runtime.text.prompts import Prompts
from pagecast.runtime.text.stream_decoder import StreamDecoder
from pagecast.runtime.text.tokenizer import Tokenizer

_MOST_LOSSES = 3


@dataclass(frozen=True)
class Request:
    """Checked, and ready to queue."""

    prompt: list[int]
    params: SamplingParams
    constraint: Constraint | None = None
    shown_controls: tuple[str, ...] = ()
    """Control tokens to keep in the text."""


class Engine:
    """Add requests at any time, and call `step` until they finish. Only `prepare` is for other threads."""

    def __init__(self, artifact: Artifact, options: EngineOptions) -> None:
        tokens = artifact.manifest.tokens
        self.tokenizer = Tokenizer(artifact.folder / names.TOKENIZER)
        self.prompts = Prompts(artifact, self.tokenizer)
        self.grammars = Grammars(self.tokenizer, tokens)
        self._token_count = tokens.count
        self._constraints: dict[int, Constraint] = {}
        self._drafter = choose_drafter(artifact, options)
        self.executor = open_executor(artifact, options)
        self.close = weakref.finalize(self, self.executor.close)
        self.scheduler = Scheduler(
            self.executor.limits,
            max_batch_tokens=options.max_batch_tokens,
            prefix_caching=options.prefix_caching,
            stop_ids=tokens.stop_ids,
            depth=self.executor.depth,
        )
        self._in_flight: deque[tuple[Step, Future[list[Sample]]]] = deque()
        self._losses = 0
        """Of the stages, since any request last gained a token."""
        self._writers: dict[int, PieceWriter] = {}
        self._ids = itertools.count()

    @property
    def busy(self) -> bool:
        return bool(self._writers)

    def prepare(self, prompts: list[list[int]], params: SamplingParams) -> list[Request]:
        """Check the prompts, all or none, and compile the grammar."""
        for prompt in prompts:
            self._check_prompt(prompt)
        self.check_tokens(params.logit_bias or (), "logit_bias", self._token_count)
        grammar = format_grammar(params.response_format)
        if grammar and params.ignore_eos:
            raise RequestError("ignore_eos cannot go with response_format, whose reply must end. Drop one.")
        constraint = self.grammars.compile(grammar, "response_format") if grammar else None
        return [Request(list(map(int, p)), params, constraint and constraint.copy()) for p in prompts]

    def add(self, request: Request) -> int:
        """Queue a request, and return its id."""
        prompt, params = request.prompt, request.params
        seed = secrets.randbits(64) if params.seed is None else int(params.seed)
        sequence = Sequence(next(self._ids), prompt.copy(), params, seed)
        if request.constraint:
            self._constraints[sequence.id], sequence.allowed = request.constraint, request.constraint.allowed
        decoder = StreamDecoder(self.tokenizer, prompt, request.shown_controls)
        self._writers[sequence.id] = PieceWriter(decoder, prompt, params.stop)
        self.scheduler.add(sequence)
        return sequence.id

    def abort(self, request_id: int) -> None:
        if request_id in self._writers:
            self.scheduler.abort(request_id)
            self._forget(request_id)

    def step(self) -> dict[int, Completion]:
        """Finish one batch, and return the next piece of each request that gained a token."""
        try:
            self._fill_pipeline()
            if not self._in_flight:
                return {}
            step, future = self._in_flight.popleft()
            samples = future.result()
        except StageLost as loss:
            self._recover(loss)
            return {}
        except BaseException:
            self._in_flight.clear()
            self.scheduler.roll_back()
            raise
        pieces = {}
        for progress in self.scheduler.commit(step, samples):
            self._losses = 0
            request_id, is_retired = progress.sequence.id, progress.finish_reason is not None
            if not is_retired and (constraint := self._constraints.get(request_id)):
                if not constraint.advance([sample.token_id for sample in progress.samples]):
                    progress = replace(progress, finish_reason="length")  # the reply is incomplete
                progress.sequence.allowed = constraint.allowed
            pieces[request_id] = self._writers[request_id].write(progress)
            if is_retired:
                self._forget(request_id)
            elif pieces[request_id].finish_reason:
                self.abort(request_id)
        return pieces

    def check_tokens(self, tokens: Iterable[int], field: str, count: int | None = None) -> None:
        count = count or self.executor.limits.vocab_size
        for token in tokens:
            if not (is_whole(token) and 0 <= token < count):
                raise RequestError(
                    f"{field} holds {token!r:.40}, which is not a token id from 0 to {count - 1}."
                )

    def _fill_pipeline(self) -> None:
        if self._drafter:
            speculate(self._drafter, self.scheduler.running)
        while len(self._in_flight) < self.executor.depth and (step := self.scheduler.schedule()):
            batch = StepBatch.from_chunks(step.chunks, self.executor.limits.block_size)
            self._in_flight.append((step, self.executor.submit(batch, step.rows)))

    def _recover(self, loss: StageLost) -> None:
        self._in_flight.clear()
        self.scheduler.lose_cache()
        self._losses += self.executor.recover()
        if self._losses >= _MOST_LOSSES:
            self._losses = 0
            raise StageLost(f"{loss} They were lost {_MOST_LOSSES} times over these requests.")

    def _forget(self, request_id: int) -> None:
        self._constraints.pop(request_id, None)
        del self._writers[request_id]
        if not self._writers:  # nobody is left to hear of their results, or of their failure
            self._in_flight.clear()

    def _check_prompt(self, prompt: list[int]) -> None:
        limits = self.executor.limits
        if not prompt:
            raise RequestError("The prompt is empty. Give it at least one token.")
        if len(prompt) >= limits.context_length:
            raise RequestError(
                f"The prompt has {len(prompt):,} tokens, but the model's context holds "
                f"{limits.context_length:,}, the reply included. Shorten the prompt."
            )
        if (needed := blocks_for(len(prompt), limits.block_size)) > limits.num_blocks:
            raise RequestError(
                f"The prompt needs {needed} KV blocks, but the cache holds {limits.num_blocks}. Raise "
                f"--kv-cache-gib to {gib_for(needed * self.executor.block_bytes)} or shorten the prompt."
            )
        self.check_tokens(prompt, "The prompt")
