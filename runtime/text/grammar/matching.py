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

    written: Sequence[int | str]
    """Token ids, or text that may be cut into tokens in any way."""
    from_start: bool = False


class Matchers:
    """A vocabulary and, in each worker, one grammar with the place in it of every reply that follows it."""

    def __init__(self, tokenizer_json: str, token_count: int, stop_ids: Sequence[int]) -> None:
        if not stop_ids:
            raise RequestError("This model has no end token, so a grammar could not end its reply.")
        try:
            self._vocabulary = LLTokenizer(tokenizer_json, token_count, list(stop_ids))
        except ValueError as error:
            raise RequestError(f"Grammars do not work with this tokenizer: {first_line(error)}.") from None
        self._replies: dict[int, LLMatcher] = {}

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

    def advance(self, moves: Mapping[int, GrammarInput | None]) -> dict[int, bytes | None]:
        """Give each reply its move, or None if it has ended, and return what each may write next.

        The answer for a reply is None if the grammar has grown too complex to go on.
        """
        masks = {}
        for reply, move in moves.items():
            matcher = self._replies.pop(reply, None)
            if move is not None:
                with within(self._budget):
                    if matcher is None or move.from_start:
                        matcher = self._start.deep_copy()
                    self._replies[reply], spell = matcher, self._vocabulary.greedy_tokenize
                    for part in move.written:
                        matcher.consume_tokens(spell(part) if isinstance(part, str) else [part])
                    allowed = matcher.compute_bitmask()
                masks[reply] = None if matcher.is_error() else allowed
        return masks
