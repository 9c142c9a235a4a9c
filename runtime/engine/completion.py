"""A request's result, and turning sampled tokens into it: detokenising, parsing and stop strings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pagecast.runtime.core.sampler import TokenLogprob
from pagecast.runtime.core.scheduler import SequenceOutput
from pagecast.runtime.core.sequence import FinishReason
from pagecast.runtime.text.chat_types import ReplyPlan, ToolCall
from pagecast.runtime.text.tokenizer.stop_strings import StopMatcher
from pagecast.runtime.text.tokenizer.stream_decoder import StreamDecoder
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer
from pagecast.runtime.text.tools.reply_parser import ReplyParser, merged


@dataclass(frozen=True, kw_only=True)
class Completion:
    """A whole result or, from `stream`, the next piece of one."""

    text: str
    """Of a chat's reply, only the answer."""
    token_ids: list[int]
    """Includes the token that ended the text."""
    finish_reason: FinishReason | None
    """None in every piece but the last."""
    logprobs: list[TokenLogprob] | None
    """One for each of `token_ids`, when asked for."""
    prompt_token_ids: list[int]
    prompt_logprobs: list[TokenLogprob | None] | None
    """One for each of `prompt_token_ids`, when asked for. Nothing predicts the first, so it is None."""
    cached_tokens: int
    """Prompt tokens that came from the prefix cache."""
    reasoning: str = ""
    """The reasoning that came before the answer, without its markers."""
    tool_calls: list[ToolCall] = field(default_factory=list)
    reasoning_tokens: int = 0
    """How many of `token_ids` the reasoning took."""
    stop_string: str | None = None
    """The one that ended the text, if one did."""


def join(pieces: Sequence[Completion]) -> Completion:
    """Consecutive pieces as one. If they end the reply, a call that was cut off is left out."""
    last = pieces[-1]
    if len(pieces) == 1 and not last.tool_calls:
        return last
    logprobs = [logprob for piece in pieces for logprob in piece.logprobs or ()]
    calls = merged(call for piece in pieces for call in piece.tool_calls)
    return replace(
        last,
        text="".join(piece.text for piece in pieces),
        token_ids=[token for piece in pieces for token in piece.token_ids],
        logprobs=None if last.logprobs is None else logprobs,
        reasoning="".join(piece.reasoning for piece in pieces),
        tool_calls=[call for call in calls if call.complete or not last.finish_reason],
        reasoning_tokens=sum(piece.reasoning_tokens for piece in pieces),
    )


class OutputProcessor:
    """Turns one request's sampled tokens into Completion pieces. A whole result is its pieces joined."""

    def __init__(
        self, decoder: StreamDecoder, prompt: list[int], stops: StopMatcher, plan: ReplyPlan | None
    ) -> None:
        self._prompt = prompt
        self._prompt_logprobs: list[TokenLogprob | None] | None = None
        self._decoder, self._stops, self.plan = decoder, stops, plan
        self._sentinels = stops.sentinels | (plan.sentinels if plan else {})
        self.parser = ReplyParser(plan) if plan else None
        self._reasoning: list[str] = []
        self._calls: list[ToolCall] = []
        self.reasoning_tokens = 0
        """Of the whole reply so far."""

    def process(self, output: SequenceOutput) -> Completion:
        sequence, finish_reason = output.sequence, output.finish_reason
        text, kept, reasoning_tokens = "", [], 0
        self._reasoning, self._calls = [], []
        for sample in output.samples:
            kept.append(sample)
            length = sequence.output_length - len(output.samples) + len(kept)
            self._stops.is_active = length > sequence.params.min_tokens
            ends_turn = finish_reason == "stop" and len(kept) == len(output.samples)
            if mark := self._sentinels.get(sample.token_id):
                decoded = self._decoder.flush() + mark  # no character goes on past a marker
            else:
                decoded = "" if ends_turn else self._decoder.push(sample.token_id)
            was_thinking = self._is_thinking
            text += self._answer_in(decoded)
            reasoning_tokens += was_thinking or self._is_thinking
            if self._stops.stopped:
                break
        self.reasoning_tokens += reasoning_tokens
        if finish_reason:
            text += self._answer_in(self._decoder.flush(), last=True) + self._stops.flush()
        if sequence.params.prompt_logprobs is not None and self._prompt_logprobs is None:
            self._prompt_logprobs = [None, *sequence.prompt_logprobs]
        return Completion(
            text=text,
            token_ids=[sample.token_id for sample in kept],
            finish_reason="stop" if self._stops.stopped else finish_reason,
            logprobs=None if sequence.params.logprobs is None else [s.logprob for s in kept if s.logprob],
            prompt_token_ids=self._prompt,
            prompt_logprobs=self._prompt_logprobs,
            cached_tokens=sequence.cached_tokens or 0,
            reasoning="".join(self._reasoning),
            tool_calls=merged(self._calls) if self._calls else [],
            reasoning_tokens=reasoning_tokens,
            stop_string=self._stops.stopped,
        )

    def text_of(self, token_id: int, tokenizer: Tokenizer) -> str:
        """Roughly what the parser would be given for a token, whatever came before it."""
        return self._sentinels.get(token_id) or tokenizer.decode([token_id])

    @property
    def is_mid_character(self) -> bool:
        return self._decoder.has_pending

    @property
    def _is_thinking(self) -> bool:
        return self.parser is not None and self.parser.is_thinking

    def _answer_in(self, text: str, *, last: bool = False) -> str:
        """The part of new text that is answer, and safe to show. Stop strings apply to nothing else."""
        if self.parser is None:
            return self._stops.push(text)
        parsed = self.parser.push(text, last=last)
        self._reasoning += parsed.reasoning
        answer = self._stops.push("".join(parsed.text))
        if parsed.calls and not self._stops.stopped:
            self._calls += parsed.calls
            answer += self._stops.flush()
        return answer
