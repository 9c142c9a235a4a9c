"""OpenAI's completions: the reply."""

from collections.abc import Iterator
from statistics import fmean

from pagecast.runtime.core.sampler import TokenLogprob
from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.protocols.fields import Json
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.protocols.openai.choices import ChoicesReply
from pagecast.runtime.protocols.openai.completions_request import CompletionOptions
from pagecast.runtime.protocols.parsing import ParsedRequest


class CompletionReply(ChoicesReply[CompletionOptions]):
    id_prefix, whole_object, chunk_object = "cmpl-", "text_completion", "text_completion"

    def __init__(self, model: ServedModel, parsed: ParsedRequest[CompletionOptions]) -> None:
        super().__init__(model, parsed)
        self._offsets = [0] * parsed.choices

    def is_slow(self, index: int, piece: Completion) -> bool:
        return bool(piece.prompt_logprobs) and index not in self._begun

    def _streamed_choices(self, index: int, piece: Completion, is_first: bool) -> Iterator[Json]:
        choice = self._choice(index, piece, self._options.echo and is_first)
        if choice["text"] or piece.logprobs or piece.finish_reason:
            yield choice

    def _empty_choice(self, index: int) -> Json:
        return {"index": index, "text": "", "logprobs": None, "finish_reason": None}

    def _whole_choices(self, results: list[Completion]) -> list[Json]:
        if (kept := self._options.kept) < (n := self._parsed.n):
            by_prompt = (results[start : start + n] for start in range(0, len(results), n))
            results = [best for group in by_prompt for best in sorted(group, key=_mean_logprob)[::-1][:kept]]
        return [self._choice(index, result, self._options.echo) for index, result in enumerate(results)]

    def _choice(self, index: int, piece: Completion, echo: bool) -> Json:
        text, token_ids, entries = piece.text, piece.token_ids, [*(piece.logprobs or ())]
        if echo:
            text = self._processor.tokenizer.decode(piece.prompt_token_ids, skip_special_tokens=False) + text
            token_ids = piece.prompt_token_ids + token_ids
        scored = [*(piece.prompt_logprobs or ()), *entries] if echo else entries
        logprobs = self._logprobs(index, token_ids, list(scored)) if self._options.shows_logprobs else None
        return {"index": index, "text": text, "logprobs": logprobs, "finish_reason": piece.finish_reason}

    def _logprobs(self, index: int, token_ids: list[int], entries: list[TokenLogprob | None]) -> Json:
        tokens, offsets = list(map(self._token, token_ids)), []
        for _, data in tokens:
            offsets.append(self._offsets[index])
            self._offsets[index] += sum(byte & 0xC0 != 0x80 for byte in data)  # the characters that it begins
        return {
            "tokens": [name for name, _ in tokens],
            "text_offset": offsets,
            "token_logprobs": [entry and entry.logprob for entry in entries],
            "top_logprobs": [
                entry
                and {
                    self._token(i)[0]: logprob
                    for i, logprob in (entry.top | {entry.token_id: entry.logprob}).items()
                }
                for entry in entries
            ],
        }


def _mean_logprob(result: Completion) -> float:
    return fmean(entry.logprob for entry in result.logprobs) if result.logprobs else 0.0
