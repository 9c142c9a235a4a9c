"""Tokenising no more of a text than is needed, so that its cost follows the tokens that are kept."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
import tokenizers
from numpy.typing import NDArray

_TEXTS_AT_ONCE = 32
_CHARACTERS_PER_TOKEN = 6
"""A first guess, generous for prose. A part that proves too short is doubled."""
_TOKENS_NEAR_CUT = 128
"""Far more tokens than a cut can change. WordPiece reads a word of over 100 characters as one token."""
_LONGEST_WORD = 1 << 16
_WORD_END = re.compile(r"\S\s")


class LazyText:
    """A text's tokens, without special ones. It is read from the end that truncation on `side` keeps."""

    def __init__(self, backend: tokenizers.Tokenizer, text: str, side: str) -> None:
        self._backend, self._text, self._keeps_start = backend, text, side == "right"
        self._ids: NDArray[np.int32] = np.empty(0, np.int32)
        """Those that are surely the whole text's too."""
        self._characters_read = 0

    @classmethod
    def each(
        cls, backend: tokenizers.Tokenizer, texts: Iterator[str], side: str, tokens: int
    ) -> Iterator["LazyText"]:
        """The texts, of which several at once are read to about so many tokens, on the library's threads."""
        while group := [cls(backend, text, side) for text in islice(texts, _TEXTS_AT_ONCE)]:
            _read_on(backend, group, tokens)
            yield from group

    def count(self, up_to: int) -> int:
        """How many tokens it has, or `up_to` if it has more."""
        while len(self._ids) < up_to and self._characters_read < len(self._text):
            _read_on(self._backend, [self], up_to)
        return min(len(self._ids), up_to)

    def truncated(self, tokens: int) -> NDArray[np.int32]:
        count = self.count(tokens)
        return self._ids[:count] if self._keeps_start else self._ids[len(self._ids) - count :]

    def is_longer_than(self, other: "LazyText") -> bool:
        """In tokens. Neither is read much further than the shorter one's length."""
        up_to = _TOKENS_NEAR_CUT
        while self.count(up_to) == other.count(up_to) == up_to:
            up_to *= 2
        return self.count(up_to) > other.count(up_to)

    def next_part(self, tokens: int) -> str:
        """More of the text than was read. It is cut between words, which are tokenised whole."""
        size = max((tokens + _TOKENS_NEAR_CUT) * _CHARACTERS_PER_TOKEN, 2 * self._characters_read)
        text, end = self._text, size + _LONGEST_WORD
        beyond = text[size:end] if self._keeps_start else text[-end:-size][::-1]
        size = size + word_end.end() if (word_end := _WORD_END.search(beyond)) else end
        return text[:size] if self._keeps_start else text[-size:]

    def take(self, part: str, token_ids: list[int]) -> None:
        ids, self._characters_read = np.array(token_ids, np.int32), len(part)
        if len(part) < len(self._text):
            ids = ids[:-_TOKENS_NEAR_CUT] if self._keeps_start else ids[_TOKENS_NEAR_CUT:]
        self._ids = ids


def _read_on(backend: tokenizers.Tokenizer, texts: Sequence[LazyText], tokens: int) -> None:
    parts = [text.next_part(tokens) for text in texts]
    encodings = backend.encode_batch_fast(parts, add_special_tokens=False)
    for text, part, encoding in zip(texts, parts, encodings, strict=True):
        text.take(part, encoding.ids)
