"""The task of a decoder: each step schedules a batch, has it computed, and turns its tokens into text."""

import secrets
import time
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from pagecast.host.faults import step_failure
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ContextLengthError, OptionError, PagecastError, RequestError, StageLost
from pagecast.manifests.integrity import fingerprint_of
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.backends.cache_memory import CacheArray
from pagecast.runtime.backends.draft_head import open_with_draft_head
from pagecast.runtime.backends.memory import gib_for
from pagecast.runtime.core.batch import NEEDS_LOOKAHEAD, StepBatch
from pagecast.runtime.core.block_pool import blocks_for
from pagecast.runtime.core.images import PromptImages, Tile
from pagecast.runtime.core.params import SamplingParams, check_token_ids
from pagecast.runtime.core.sampler import NOT_FINITE, Sample
from pagecast.runtime.core.scheduler import Scheduler, SchedulerStats, SequenceOutput, Step
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.engine.completion import Completion, OutputProcessor
from pagecast.runtime.engine.executor import Executor, LocalExecutor, open_executor, require_decoder
from pagecast.runtime.engine.guidance import Guidance
from pagecast.runtime.engine.image_encoding import ImageEncoding
from pagecast.runtime.engine.processor import TextProcessor, open_processors
from pagecast.runtime.engine.prompt_cache import PromptCache, open_block_files
from pagecast.runtime.images.tiling import max_unsplittable
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.speculative.choosing import find_draft
from pagecast.runtime.speculative.draft_head import DraftHead
from pagecast.runtime.speculative.draft_model import DraftModel
from pagecast.runtime.speculative.drafter import Drafter
from pagecast.runtime.speculative.speculator import Speculator
from pagecast.runtime.text.chat_types import ReplyPlan
from pagecast.runtime.text.grammar.constraints import Grammar
from pagecast.runtime.text.grammar.response_format import format_grammar
from pagecast.runtime.text.tokenizer.stop_strings import StopMatcher
from pagecast.runtime.text.tokenizer.stream_decoder import StreamDecoder
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer, control_guard

_MAX_STAGE_LOSSES = 3
_WAITING_WHEN_SATURATED = 64

Outcome = Completion | PagecastError
"""A request's next piece, or the failure that has ended it."""


@dataclass(frozen=True)
class Request:
    """A tokenised prompt with its sampling parameters, checked by `Generation.prepare`."""

    prompt: list[int]
    params: SamplingParams
    grammar: Grammar | None = None
    reply: ReplyPlan | None = None
    """For a chat. Without one, all that the model writes is text."""
    tiles: tuple[Tile, ...] = ()


class Generation:
    """Paged, continuously batched text generation. Only `prepare` and `processor_for` are thread-safe."""

    def __init__(self, artifact: Artifact, options: EngineOptions, adapters: tuple[Adapter, ...]) -> None:
        self._tokens, self._vision = artifact.manifest.tokens, artifact.manifest.vision
        block_files = open_block_files(options)
        self._images = ImageEncoding(artifact, options, adapters) if self._vision else None
        self.adapters = {adapter.name: number for number, adapter in enumerate(adapters, start=1)}
        self.adapter_digests = {adapter.name: adapter.digest() for adapter in adapters}
        self.processors = open_processors(artifact, adapters, options)
        """By an adapter's name, or None for the base."""
        self._guidance = Guidance()
        self.executor, drafter = _open_with_drafter(artifact, options, adapters)
        self._prompt_cache = (
            PromptCache(block_files, _cache_arrays(self.executor, drafter)) if block_files else None
        )
        self.scheduler = Scheduler(
            self.executor.cache_config,
            max_batch_tokens=options.max_batch_tokens,
            prefix_caching=options.prefix_caching,
            stop_ids=self._tokens.stop_ids,
            depth=self.executor.depth,
            max_unsplittable=max_unsplittable(self._vision),
            saved=self._prompt_cache,
        )
        after_space = partial(_after_space, self.processors[None].tokenizer)
        self.speculator = None if options.draft == "off" else Speculator(self.scheduler, drafter, after_space)
        self.max_model_len = self.scheduler.capacity
        self.requests: dict[int, tuple[Sequence, OutputProcessor]] = {}
        self._model_key = artifact.fingerprint, self.executor.cache_config.cache_format
        self._in_flight: deque[tuple[Step, Future[list[Sample]]]] = deque()
        self._stage_losses = 0
        """How often the pipeline stages have been lost since any request last gained a token."""

    @property
    def stats(self) -> SchedulerStats:
        scheduler = self.scheduler
        return SchedulerStats(
            len(scheduler.running),
            len(scheduler.waiting),
            scheduler.cache.usage,
            scheduler.preemptions,
            scheduler.draft_tokens,
            scheduler.accepted_tokens,
        )

    @property
    def is_saturated(self) -> bool:
        """Whether so many requests or tiles wait that each step is full, and there is a choice of work."""
        if len(self.scheduler.waiting) >= _WAITING_WHEN_SATURATED:
            return True
        running, waiting = self.scheduler.running, self.scheduler.waiting
        tiles = (len(sequence.unencoded_tiles) for sequence in (*running, *waiting))
        return self._images is not None and sum(tiles) >= _WAITING_WHEN_SATURATED

    def processor_for(self, adapter: str | None) -> TextProcessor:
        """The text side for a request that names this adapter, or none."""
        if not isinstance(adapter, str | None) or adapter not in self.processors:
            known = (
                f"Choose from: {', '.join(self.adapters)}." if self.adapters else "Load it with adapters=."
            )
            raise RequestError(f"There is no adapter {adapter!r:.100}. {known}")
        return self.processors[adapter]

    def prepare(
        self,
        prompts: list[list[int]],
        params: SamplingParams,
        reply: ReplyPlan | None = None,
        tiles: tuple[Tile, ...] = (),
    ) -> list[Request]:
        """Check the prompts, all or none, and compile the grammar: that of `reply`, if there is one.

        `tiles` are those of a lone prompt's images.
        """
        if tiles and max_unsplittable(self._vision) and not self.executor.cache_config.can_look_ahead:
            raise RequestError(NEEDS_LOOKAHEAD)
        grammars = self.processor_for(params.adapter).grammars
        for prompt in prompts:
            self._check_prompt(prompt)
        check_token_ids(params.logit_bias or (), "logit_bias", self._tokens.count)
        check_token_ids(params.stop_token_ids, "stop_token_ids", self._tokens.count)
        lark = None if reply else format_grammar(params.response_format)
        if params.ignore_eos and (lark or (reply and reply.needs_grammar)):
            raise RequestError(
                "ignore_eos cannot go with response_format or a required or strict tool, whose reply must "
                "end. Drop one."
            )
        grammar = grammars.compile(lark, "response_format", params.cache_salt) if lark else None
        if reply and not params.ignore_eos:
            grammar = grammars.compile_for(reply, params.cache_salt)
        return [Request(list(map(int, prompt)), params, grammar, reply, tiles) for prompt in prompts]

    def smallest_request(self) -> Request:
        return Request([0], SamplingParams(max_tokens=1))

    def add(self, request_id: int, request: Request) -> None:
        prompt, params = request.prompt, request.params
        text = self.processors[params.adapter]
        sequence = Sequence(
            request_id,
            prompt.copy(),
            params,
            seed=secrets.randbits(64) if params.seed is None else int(params.seed),
            adapter=self.adapters.get(params.adapter or "", 0),
            model_key=fingerprint_of([*self._model_key, self.adapter_digests.get(params.adapter or "")]),
            stop_ids=text.stop_ids,
            images=PromptImages(request.tiles, self._vision) if request.tiles and self._vision else None,
        )
        is_new_message = request.reply is not None and not request.reply.continues_message
        decoder = StreamDecoder(text.tokenizer, () if is_new_message else prompt)
        stops = StopMatcher(params.stop, control_guard(text.tokenizer).ids)
        self.scheduler.add(sequence)
        output = OutputProcessor(decoder, prompt, stops, request.reply)
        self.requests[sequence.id] = sequence, output
        self._guidance.add(sequence, output, text, request.grammar)

    def abort(self, request_id: int) -> None:
        self.scheduler.abort(request_id)
        if self._prompt_cache:
            self._prompt_cache.start_writing()
        self._forget(request_id)

    def reset(self) -> None:
        """Drop every request and all that is cached, after a fault that may have left the records wrong."""
        self._in_flight.clear()
        self.scheduler.reset()
        if self.speculator:
            self.speculator.reset()
        for request_id in list(self.requests):
            self._forget(request_id)

    def close(self) -> None:
        if self._prompt_cache:
            self._prompt_cache.close()
        self.executor.close()
        self.speculator = self._images = None
        for processor in self.processors.values():
            processor.close()

    def step(self) -> dict[int, Outcome]:
        outcomes: dict[int, Outcome] = {}
        try:
            self._propose_drafts()
            outcomes = self._apply_masks() | self._encode_a_tile()
            outputs = self._compute()
        except PagecastError as error:  # the running requests fail and, if stages are lost, the waiting too
            running = [sequence.id for sequence in self.scheduler.running]
            for request_id in list(self.requests) if isinstance(error, StageLost) else running:
                self.abort(request_id)
                outcomes[request_id] = error
            return outcomes
        for output in outputs:
            try:
                outcomes[output.sequence.id] = self._process_output(output)
            except Exception as fault:  # no StepFailed, since the fault is this reply's alone
                if output.sequence.id in self.requests:
                    self.abort(output.sequence.id)
                outcomes[output.sequence.id] = PagecastError(str(step_failure(fault)))
        return outcomes

    def _propose_drafts(self) -> None:
        """Before the grammars are asked for their masks, so that one answer covers the drafts too."""
        if speculator := self.speculator:
            for sequence in speculator.propose():
                self._guidance.guide_draft(sequence, speculator.max_draft)

    def _apply_masks(self) -> dict[int, Outcome]:
        """Let the sequences whose grammars have answered go on, and end those whose grammars cannot."""
        ended: dict[int, Outcome] = {}
        for request_id, failure in self._guidance.apply_masks().items():
            sequence, processor = self.requests[request_id]
            ended[request_id] = failure or processor.process(SequenceOutput(sequence, [], "length"))
            self.abort(request_id)
        return ended

    def _encode_a_tile(self) -> dict[int, Outcome]:
        """If that fails, only the request that it was for ends."""
        if not (self._images and (sequence := self._images.choose(self.scheduler.running))):
            return {}
        try:
            self._images.encode_next(sequence)
        except Exception as fault:
            self.abort(sequence.id)
            return {sequence.id: step_failure(fault)}
        return {}

    def _compute(self) -> list[SequenceOutput]:
        try:
            started = time.perf_counter()
            self._fill_pipeline()
            if not self._in_flight:
                self._guidance.wait()
                return []
            step, future = self._in_flight.popleft()
            samples = future.result()
        except StageLost as loss:
            self._recover(loss)
            return []
        except BaseException:
            self._in_flight.clear()
            self.scheduler.roll_back()
            raise
        if self.speculator:
            self.speculator.record(step, time.perf_counter() - started if self.executor.depth == 1 else None)
        outputs = self.scheduler.commit(step, samples)
        if self._prompt_cache:
            if self.speculator:
                self.speculator.observe()
            self._prompt_cache.start_writing()
        return outputs

    def _process_output(self, output: SequenceOutput) -> Outcome:
        sequence, self._stage_losses = output.sequence, 0
        if output.failed:
            self._forget(sequence.id)
            return PagecastError(NOT_FINITE)
        piece = self.requests[sequence.id][1].process(output)
        if output.finish_reason:
            self._forget(sequence.id)
        elif piece.finish_reason:
            self.abort(sequence.id)
        else:
            self._guidance.advance(sequence, piece.token_ids)
        return piece

    def _fill_pipeline(self) -> None:
        if self.speculator:
            self.speculator.trim()
        while len(self._in_flight) < self.executor.depth and (step := self.scheduler.schedule()):
            batch = StepBatch.from_chunks(step.chunks, self.executor.cache_config.block_size)
            self._in_flight.append((step, self.executor.submit(batch, step.rows)))

    def _recover(self, loss: StageLost) -> None:
        self._in_flight.clear()
        self.scheduler.lose_cache()
        self._stage_losses += self.executor.recover()
        if self._stage_losses >= _MAX_STAGE_LOSSES:
            self._stage_losses = 0
            raise StageLost(f"{loss} They were lost {_MAX_STAGE_LOSSES} times over these requests.")

    def _forget(self, request_id: int) -> None:
        self._guidance.forget(request_id)
        del self.requests[request_id]
        if not self.requests:  # nobody is left to hear of their results, or of their failure
            self._in_flight.clear()

    def _check_prompt(self, prompt: list[int]) -> None:
        cache_config, num_blocks = self.executor.cache_config, self.scheduler.pool.size
        if not prompt:
            raise RequestError("The prompt is empty. Give it at least one token.")
        self.processors[None].prompts.within_context(prompt)
        if (needed := blocks_for(len(prompt), cache_config.block_size)) > num_blocks:
            raise ContextLengthError(
                f"The prompt needs {needed} KV blocks, but the cache holds {num_blocks}. Raise "
                f"--kv-cache-gib to {gib_for(needed * cache_config.block_bytes)} or shorten the prompt."
            )
        check_token_ids(prompt, "The prompt", cache_config.vocab_size)


def _cache_arrays(executor: Executor, drafter: Drafter | None) -> list[CacheArray]:
    if not isinstance(executor, LocalExecutor):
        executor.close()
        raise OptionError("prompt_cache cannot be used in a forked process. Use the spawn start method.")
    arrays = [array for stage in executor.stages for array in stage.cache_arrays]
    return arrays + (drafter.cache_arrays if isinstance(drafter, DraftHead) else [])


def _after_space(tokenizer: Tokenizer, token: int) -> int:
    return (tokenizer.encode(" " + tokenizer.decode([token]), add_special_tokens=False) or [token])[-1]


def _open_with_drafter(
    artifact: Artifact, options: EngineOptions, adapters: tuple[Adapter, ...]
) -> tuple[Executor, Drafter | None]:
    require_decoder(artifact.manifest)
    if (draft := find_draft(artifact, options)) is None:
        return open_executor(artifact, options, adapters), None
    if draft is not artifact and not draft.manifest.is_assistant:
        drafter = DraftModel(draft, artifact, options)
        return open_executor(artifact, options, adapters), drafter
    assert draft.manifest.draft_head
    model, head = open_with_draft_head(artifact, draft, options, adapters)
    return LocalExecutor([model]), DraftHead(head, model, draft.manifest.draft_head)
