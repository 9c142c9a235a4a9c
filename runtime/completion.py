"""What a request gives back, and how its tokens become that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pagecast.runtime.core.sampler import TokenLogprob
from pagecast.runtime.core.scheduler import Progress
from pagecast.runtime.core.sequence import FinishReason
from pagecast.runtime.text.stops import StopMatcher
from pagecast.runtime.text.stream_decoder import StreamDecoder


@dataclass(frozen=True, kw_only=True)
class Completion:
    """A whole result or, from `stream`, the next piece of one."""

    text: str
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


def join(pieces: Sequence[Completion]) -> Completion:
    if len(pieces) == 1:
        return pieces[0]
    logprobs = [logprob for piece in pieces for logprob in piece.logprobs or ()]
    return replace(
        pieces[-1],
        text="".join(piece.text for piece in pieces),
        token_ids=[token for piece in pieces for token in piece.token_ids],
        logprobs=None if pieces[-1].logprobs is None else logprobs,
    )


class PieceWriter:
    """Turns one request's progress into pieces. Whole results are joined from these, so the two agree."""

    def __init__(self, decoder: StreamDecoder, prompt: list[int], stops: Sequence[str]) -> None:
        self._prompt = prompt
        self._prompt_logprobs: list[TokenLogprob | None] | None = None
        self._decoder = decoder
        self._stops = StopMatcher(stops)

    def write(self, progress: Progress) -> Completion:
        sequence, finish_reason = progress.sequence, progress.finish_reason
        text, kept = "", []
        for sample in progress.samples:
            kept.append(sample)
            ends_turn = finish_reason == "stop" and len(kept) == len(progress.samples)
            if not ends_turn:
                text += self._stops.push(self._decoder.push(sample.token_id))
            if self._stops.stopped:
                break
        if finish_reason:
            text += self._stops.push(self._decoder.flush()) + self._stops.flush()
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
        )
