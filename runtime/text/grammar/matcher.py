"""llguidance, which says what a grammar allows next. This runs in a sandbox worker."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from llguidance import LLMatcher, LLTokenizer

from pagecast.manifests.errors import RequestError, first_line
from pagecast.runtime.sandbox.budget import Budget, within
from pagecast.runtime.text.grammar.drafts import DraftRequest, DraftToken, draft_under, has_token
from pagecast.runtime.text.grammar.vocabulary import read_vocabulary
from pagecast.runtime.text.tokenizer.tokenizer import check_text

# Left to itself, llguidance tokenises the text that a grammar forces, and makes control tokens of some.
_OPTIONS = '%llguidance {"no_forcing": true}\n'


class GrammarInput(NamedTuple):
    """What a reply has written since its grammar last saw it."""

    tokens: Sequence[int | str]
    """Token ids, or text that may be cut into tokens in any way."""
    from_start: bool = False
    ends_only: bool = False
    """Whether the grammar decides only if the reply may end here, and allows every other token."""
    draft: DraftRequest | None = None


class Masks(NamedTuple):
    """A bit for each token that may come next, and any draft from there on."""

    first: bytes
    draft: Sequence[DraftToken] = ()


class GrammarSource(NamedTuple):
    """The arguments of `Matchers.compile`."""

    lark: str
    quotable: Mapping[int, str]
    budget: Budget


class Matchers:
    """A vocabulary and, in each worker, one grammar with a matcher for each request that follows it."""

    def __init__(self, vocabulary: LLTokenizer) -> None:
        self._vocabulary = vocabulary
        self._matchers: dict[int, LLMatcher] = {}

    @classmethod
    def for_tokenizer(cls, tokenizer_json: str, token_count: int, stop_ids: Sequence[int]) -> Self:
        return cls(read_vocabulary(tokenizer_json, token_count, stop_ids))

    def token_bytes(self) -> list[bytes]:
        return [self._vocabulary.decode_bytes([token]) for token in range(self._vocabulary.vocab_size)]

    def compile(self, lark: str, quotable: Mapping[int, str], budget: Budget) -> bytes:
        """Make `lark` this worker's grammar, and return a bit for each token that may come first.

        `quotable` has the control tokens that count as their text where the grammar wants text.
        """
        check_text(lark)
        self._budget = budget
        self._quotable = {token: self._vocabulary.greedy_tokenize(text) for token, text in quotable.items()}
        self._start = LLMatcher(self._vocabulary, LLMatcher.grammar_from_lark(_OPTIONS + lark), log_level=0)
        allowed = self._start.compute_bitmask()
        if self._start.is_error():
            reason = first_line(ValueError(self._start.get_error()))
            raise RequestError(f"{budget.work} cannot be enforced: {reason}. {budget.cure}")
        return allowed

    def advance(
        self, inputs: Mapping[int, GrammarInput | None], source: GrammarSource | None = None
    ) -> dict[int, Masks | None]:
        """Feed each request's matcher its input, or drop it for None, and return the next token masks.

        They are None if the grammar has grown too complex to go on. A `source` is compiled first.
        """
        if source:
            with within(source.budget):
                self.compile(*source)
        masks = {}
        for request_id, grammar_input in inputs.items():
            matcher = self._matchers.pop(request_id, None)
            if grammar_input is not None:
                # Each request has the whole budget. A lone one has the call's, which is the same.
                with within(self._budget) if len(inputs) > 1 else contextlib.nullcontext():
                    if matcher is None or grammar_input.from_start:
                        matcher = self._start.deep_copy()
                    self._matchers[request_id] = matcher
                    for part in grammar_input.tokens:
                        matcher.consume_tokens(self._tokens_of(part, matcher))
                    masks[request_id] = self._masks(matcher, grammar_input)
        return masks

    def _masks(self, matcher: LLMatcher, grammar_input: GrammarInput) -> Masks | None:
        if grammar_input.ends_only:
            return Masks(self._end_mask(matcher))
        if (mask := self._mask(matcher)) is None:
            return None
        request = grammar_input.draft
        return Masks(
            mask, draft_under(matcher, mask, request, self._vocabulary, self._mask) if request else ()
        )

    def _tokens_of(self, part: int | str, matcher: LLMatcher) -> list[int]:
        if isinstance(part, str):
            return self._vocabulary.greedy_tokenize(part)
        is_text = part in self._quotable and not matcher.validate_tokens([part])
        return self._quotable[part] if is_text else [part]

    def _mask(self, matcher: LLMatcher) -> bytes | None:
        mask = matcher.compute_bitmask()
        if matcher.is_error():
            return None
        quoted = [
            token
            for token, text in self._quotable.items()
            if has_token(mask, text[0]) and matcher.validate_tokens(text) == len(text)
        ]
        return with_tokens(mask, quoted, allowed=True) if quoted else mask

    def _end_mask(self, matcher: LLMatcher) -> bytes:
        may_end = not matcher.is_error() and matcher.is_accepting()
        every = b"\xff" * (self._vocabulary.vocab_size // 8 + 1)
        return with_tokens(every, self._vocabulary.eos_tokens, allowed=may_end)


def with_tokens(mask: bytes, tokens: Sequence[int], *, allowed: bool) -> bytes:
    """A copy of a mask in which these tokens are allowed, or forbidden."""
    bits = bytearray(mask)
    for token in tokens:
        bits[token // 8] = bits[token // 8] & ~(1 << token % 8) | allowed << token % 8
    return bytes(bits)
