"""The loop that joins the scheduler, the executor and the text."""

import itertools
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace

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
from pagecast.runtime.text.grammar import Constraint, Grammars, format_grammar
from pagecast.runtime.text.prompts import Prompts
from pagecast.runtime.text.stream_decoder import StreamDecoder
from pagecast.runtime.text.tokenizer import Tokenizer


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
        self._constraints.pop(request_id, None)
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
        try:
            samples = self._executor.submit(batch, step.rows).result()
        except BaseException:
            self.scheduler.roll_back()
            raise
        pieces = {}
        for progress in self.scheduler.commit(step, samples):
            request_id = progress.sequence.id
            if not progress.finish_reason and (constraint := self._constraints.get(request_id)):
                if not constraint.advance([sample.token_id for sample in progress.samples]):
                    progress = replace(progress, finish_reason="length")  # the reply is incomplete
                progress.sequence.allowed = constraint.allowed
            pieces[request_id] = self._writers[request_id].write(progress)
            if pieces[request_id].finish_reason:
                self.abort(request_id)
        return pieces

    def check_tokens(self, tokens: Iterable[int], field: str, count: int | None = None) -> None:
        count = count or self.stage.limits.vocab_size
        for token in tokens:
            if not (is_whole(token) and 0 <= token < count):
                raise RequestError(
                    f"{field} holds {token!r:.40}, which is not a token id from 0 to {count - 1}."
                )

    def _check_prompt(self, prompt: list[int]) -> None:
        limits = self.stage.limits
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
                f"--kv-cache-gib to {gib_for(needed * self.stage.cache.block_bytes)} or shorten the prompt."
            )
        self.check_tokens(prompt, "The prompt")
