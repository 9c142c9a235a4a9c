"""Prompt lookup: when a text is repeating an earlier passage, guess that it goes on as that passage did."""

from pagecast.runtime.core.sequence import Sequence

_GRAMS = (3, 8)  # a short phrase recurs all over code, so the long one finds the right place
_MIN_MATCH, _FIRST_MATCH, _MAX_MATCH = 3, 4, 32


class PromptLookup:
    """A drafter that copies from the sequence's own earlier text. It is deterministic."""

    def __init__(self) -> None:
        self._texts: dict[int, _Text] = {}

    def propose(self, sequences: list[Sequence], max_draft: int) -> None:
        self._texts = {s.id: self._texts.get(s.id) or _Text(s.tokens) for s in sequences}
        for sequence in sequences:
            sequence.draft = self._texts[sequence.id].draft(max_draft)


class _Text:
    def __init__(self, tokens: list[int]) -> None:
        self._tokens = tokens
        self._after: dict[tuple[int, ...], int] = {}
        self._indexed = 0
        self._drafted_at: int | None = None
        self._needed = _FIRST_MATCH
        """How long a match must be. Each rejected draft doubles it, until drafting all but stops."""
        self._source = 0
        """Where the passage that is being followed stands."""

    def draft(self, max_draft: int) -> list[int]:
        tokens, end = self._tokens, len(self._tokens)
        if self._drafted_at is not None and end > self._drafted_at:
            was_accepted = end - self._drafted_at > 2
            self._needed = (
                max(_MIN_MATCH, self._needed // 2) if was_accepted else min(_MAX_MATCH, self._needed * 2)
            )
        self._drafted_at = None

        self._source += end - self._indexed
        for gram in _GRAMS:
            for position in range(max(gram, self._indexed), end):
                self._after[tuple(tokens[position - gram : position])] = position
        self._indexed = end
        sources = [self._source, *(self._after.get(tuple(tokens[-gram:]), 0) for gram in _GRAMS)]
        length, self._source = max((self._match(source), source) for source in sources)
        if length < self._needed:
            return []
        self._drafted_at = end
        return tokens[self._source : self._source + min(max_draft, 2 * length)]

    def _match(self, source: int) -> int:
        """How many tokens before `source` equal the last ones."""
        tokens = self._tokens
        longest = min(source, _MAX_MATCH) if source < len(tokens) else 0
        return next((n for n in range(longest) if tokens[source - 1 - n] != tokens[-1 - n]), longest)
