"""Prompt lookup: when a text is repeating an earlier passage, guess that it goes on as that passage did."""

from bisect import bisect_right
from collections.abc import Callable

from pagecast.runtime.speculative.acceptance import Evidence, Guess

_MAX_MATCH = 32
_MATCH_LENGTHS = (1, 2, 3, 4, 8, 16)
_FREE_TEXT = [Evidence("lookup", prior) for prior in (0.08, 0.2, 0.35, 0.55, 0.8, 0.9)]
_GUIDED_TEXT = [Evidence("guided lookup", prior) for prior in (0.5, 0.6, 0.7, 0.75, 0.8, 0.9)]
"""For matches of at least each of those lengths. What a grammar leaves open is mostly copied."""


class PromptLookup:
    """Copies from one sequence's own earlier text. `tokens` is its list, which only grows.

    `after_space` gives a token as it is written after a space. A quoted value's first word has none.
    """

    def __init__(self, tokens: list[int], after_space: Callable[[int], int] = int) -> None:
        self._tokens, self._after_space = tokens, after_space
        self._text = ""
        """A character for each token, so that `str` does the searching."""
        self._source = 0
        """Where the passage that is being followed stands."""

    def guess(self, max_draft: int, *, is_guided: bool = False) -> list[Guess]:
        """What followed the longest match of the last tokens. Of equal ones, it keeps to its passage."""
        new = self._tokens[len(self._text) :]
        self._text += "".join(map(chr, new))
        self._source += len(new)
        length, end = self._match(self._source), len(self._text) - 1
        while length < _MAX_MATCH and (found := self._text.rfind(self._text[-length - 1 :], 0, end)) >= 0:
            self._source = end = found + length + 1
            length = self._match(self._source)
        if (
            is_guided
            and not length
            and (found := self._text.rfind(chr(self._after_space(self._tokens[-1])), 0, -1)) >= 0
        ):
            self._source, length = found + 1, 1
        kinds = _GUIDED_TEXT if is_guided else _FREE_TEXT
        following = self._tokens[self._source : self._source + max_draft] if length else []
        return [
            Guess(token, kinds[bisect_right(_MATCH_LENGTHS, matched) - 1])
            for matched, token in enumerate(following, start=length)
        ]

    def _match(self, source: int) -> int:
        """How many tokens before `source` equal the last ones."""
        tokens = self._tokens
        longest = min(source, _MAX_MATCH) if source < len(tokens) else 0
        return next((n for n in range(longest) if tokens[source - 1 - n] != tokens[-1 - n]), longest)
