"""Tokenising no more of a text than is needed, so that its cost follows the tokens that are kept."""

import re
from collections.abc import Iterator
from itertools import islice

import numpy as np
import tokenizers
from numpy.typing import NDArray

_TEXTS_AT_ONCE = 32
_CHARACTERS_PER_TOKEN = 6
"""A first guess, generous for prose. A part that proves too short is doubled."""
_TOKENS_NEAR_CUT = 128
"""Far more tokens than a cut can change. WordPiece reads a word of over 100 characters as one token."""
_SLAB_CHARACTERS, _CONTEXT_CHARACTERS = 1 << 14, 256
_MAX_WORD_CHARACTERS = 1 << 16
_WORD_END = re.compile(r"\S(?=\s)")


class LazyText:
    """A text's tokens, without special ones. It is read from the end that truncation on `side` keeps."""

    def __init__(self, backend: tokenizers.Tokenizer, text: str, side: str) -> None:
        self._backend, self._text, self._keeps_start = backend, text, side == "right"
        self._ids: NDArray[np.int32] = np.empty(0, np.int32)
        """Of the part that was read, less those that its cut may have changed."""
        self._characters_read = self._characters_counted = self._tokens_counted = 0

    @classmethod
    def each(
        cls, backend: tokenizers.Tokenizer, texts: Iterator[str], side: str, tokens: int
    ) -> Iterator["LazyText"]:
        """The texts, of which several at once are read to about so many tokens, on the library's threads."""
        while group := [cls(backend, text, side) for text in islice(texts, _TEXTS_AT_ONCE)]:
            parts = [text._next_part(tokens) for text in group]
            for text, part, ids in zip(group, parts, _encode(backend, parts), strict=True):
                text._keep(part, ids)
            yield from group

    def count(self, up_to: int) -> int:
        """How many tokens it has, or `up_to` if it has more."""
        while len(self._ids) < up_to and self._characters_read < len(self._text):
            part = self._next_part(up_to)
            self._keep(part, *_encode(self._backend, [part]))
        return min(len(self._ids), up_to)

    def truncated(self, tokens: int) -> NDArray[np.int32]:
        count = self.count(tokens)
        return self._ids[:count] if self._keeps_start else self._ids[len(self._ids) - count :]

    def is_longer_than(self, other: "LazyText") -> bool:
        """In tokens. Both are counted a slab at a time, and only until the shorter one ends."""
        while True:
            behind = min(self, other, key=lambda text: max(len(text._ids), text._tokens_counted))
            if len(behind._text) in (behind._characters_read, behind._characters_counted):
                return behind is other
            behind._count_slab()

    def _next_part(self, tokens: int) -> str:
        size = max((tokens + _TOKENS_NEAR_CUT) * _CHARACTERS_PER_TOKEN, 2 * self._characters_read)
        if self._keeps_start:
            return self._text[: _word_end(self._text, size)]
        backwards = self._text[-size - _MAX_WORD_CHARACTERS :][::-1]
        return self._text[-_word_end(backwards, size) - 1 :]  # with the space before its first word

    def _keep(self, part: str, token_ids: list[int]) -> None:
        self._ids, self._characters_read = np.array(token_ids, np.int32), len(part)
        if len(part) < len(self._text):
            self._ids = self._ids[:-_TOKENS_NEAR_CUT] if self._keeps_start else self._ids[_TOKENS_NEAR_CUT:]

    def _count_slab(self) -> None:
        """A slab is counted after some context, since the start of a text may be tokenised differently."""
        start = self._characters_counted
        end = _word_end(self._text, start + _SLAB_CHARACTERS)
        context = self._text[max(0, start - _CONTEXT_CHARACTERS) : start]
        before, after = _encode(self._backend, [context, context + self._text[start:end]])
        self._characters_counted = end
        self._tokens_counted += len(after) - len(before)


def _word_end(text: str, start: int) -> int:
    """Where to cut at or after `start`. A word's tokens depend on all of it, so that is between words."""
    end = min(start + _MAX_WORD_CHARACTERS, len(text))
    return found.end() if (found := _WORD_END.search(text, start, end)) else end


def _encode(backend: tokenizers.Tokenizer, texts: list[str]) -> list[list[int]]:
    return [encoding.ids for encoding in backend.encode_batch_fast(texts, add_special_tokens=False)]
