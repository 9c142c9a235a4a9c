"""llguidance, which says what a grammar allows next. This runs in a sandbox worker."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from llguidance import LLMatcher, LLTokenizer

from pagecast.manifests.errors import RequestError, first_line
from pagecast.runtime.sandbox.budget import Budget, within

# Left to itself, llguidance tokenises the text that a grammar forces, and makes control tokens of some.
_OPTIONS = '%llguidance {"no_forcing": true}\n'


class GrammarInput(NamedTuple):
    """What a reply has written since its grammar last saw it."""

    tokens: Sequence[int | str]
    """Token ids, or text that may be cut into tokens in any way."""
    from_start: bool = False


class Matchers:
    """A vocabulary and, in each worker, one grammar with a matcher for each request that follows it."""

    def __init__(self, tokenizer_json: str, token_count: int, stop_ids: Sequence[int]) -> None:
        if not stop_ids:
            raise RequestError("This model has no end token, so a grammar could not end its reply.")
        try:
            self._vocabulary = LLTokenizer(tokenizer_json, token_count, list(stop_ids))
        except ValueError as error:
            raise RequestError(f"Grammars do not work with this tokenizer: {first_line(error)}.") from None
        self._matchers: dict[int, LLMatcher] = {}

    def token_bytes(self) -> list[bytes]:
        return [self._vocabulary.decode_bytes([token]) for token in range(self._vocabulary.vocab_size)]

    def compile(self, lark: str, budget: Budget) -> bytes:
        """Make `lark` this worker's grammar, and return a bit for each token that may come first."""
        self._budget = budget
        self._start = LLMatcher(self._vocabulary, LLMatcher.grammar_from_lark(_OPTIONS + lark), log_level=0)
        allowed = self._start.compute_bitmask()
        if self._start.is_error():
            reason = first_line(ValueError(self._start.get_error()))
            raise RequestError(f"{budget.work} cannot be enforced: {reason}. {budget.cure}")
        return allowed

    def advance(self, inputs: Mapping[int, GrammarInput | None]) -> dict[int, bytes | None]:
        """Feed each request's matcher its input, or drop it for None, and return the next token masks.

        A mask is None if the grammar has grown too complex to go on.
        """
        masks = {}
        for request_id, grammar_input in inputs.items():
            matcher = self._matchers.pop(request_id, None)
            if grammar_input is not None:
                with within(self._budget):
                    if matcher is None or grammar_input.from_start:
                        matcher = self._start.deep_copy()
                    self._matchers[request_id] = matcher
                    tokenize = self._vocabulary.greedy_tokenize
                    for part in grammar_input.tokens:
                        matcher.consume_tokens(tokenize(part) if isinstance(part, str) else [part])
                    allowed = matcher.compute_bitmask()
                masks[request_id] = None if matcher.is_error() else allowed
        return masks
