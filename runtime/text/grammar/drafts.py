"""Drafting under a grammar: the tokens that it forces, and the masks of the rows that check a draft."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from llguidance import LLMatcher, LLTokenizer

_MAX_CHOICES = 512
"""Where more of a mask's bytes than this allow a token, the text is free."""


class DraftRequest(NamedTuple):
    guesses: Sequence[int]
    """Tokens to follow where the grammar leaves a choice."""
    written: Sequence[int]
    """The reply's last tokens, which show how the model lays its text out."""
    max_tokens: int
    ends_early: bool
    """Whether the grammar may be switched off once it is complete, so that no draft may reach that far."""


class DraftToken(NamedTuple):
    token: int
    is_forced: bool
    """By the grammar or, among the few choices that it leaves, by the reply's own habit."""
    next_mask: bytes


def has_token(mask: bytes, token: int) -> bool:
    return bool(mask[token // 8] >> token % 8 & 1)


def draft_under(
    matcher: LLMatcher,
    mask: bytes,
    request: DraftRequest,
    vocabulary: LLTokenizer,
    mask_of: Callable[[LLMatcher], bytes | None],
) -> list[DraftToken]:
    """The draft that follows a matcher whose next tokens are `mask`. The matcher is not changed."""
    if request.ends_early and matcher.is_accepting():
        return []
    matcher, guesses, written = matcher.deep_copy(), iter(request.guesses), [*request.written]
    draft: list[DraftToken] = []
    while len(draft) < request.max_tokens:
        guess, certain = next(guesses, None), _forced_token(matcher, mask, vocabulary)
        likely = _habits(written, mask) if certain is None else [certain]
        is_guess_allowed = certain is None and guess is not None and has_token(mask, guess)
        token = guess if is_guess_allowed else next(iter(likely), None)
        if token != guess:
            guesses = iter(())
        if token is None or token in vocabulary.eos_tokens or not matcher.consume_token(token):
            break
        is_complete = request.ends_early and matcher.is_accepting()
        if (is_complete and certain is None) or not (next_mask := mask_of(matcher)):  # it may go past the end
            break
        draft.append(DraftToken(token, token in likely, mask := next_mask))
        written.append(token)
        if is_complete:
            break
    return draft


def _is_free(mask: bytes) -> bool:
    return len(mask) - mask.count(0) > _MAX_CHOICES


def _habits(written: Sequence[int], mask: bytes) -> list[int]:
    """The allowed tokens that have followed the last one before, latest first: mostly punctuation."""
    pairs = () if _is_free(mask) else pairwise(reversed(written))
    return [after for after, before in pairs if before == written[-1] and has_token(mask, after)]


def _forced_token(matcher: LLMatcher, mask: bytes, vocabulary: LLTokenizer) -> int | None:
    """The longest token whose text must come next, if any must. The model may cut that text otherwise.

    llguidance could give all the forced text at once, but a long one would use up the grammar's lexer.
    """
    chain = _shared_prefixes(mask, vocabulary)
    while len(chain) > 1:  # another text may part from the longest just where a shorter token ends
        after_shorter = matcher.deep_copy()
        if after_shorter.consume_token(chain[-2]) and _shared_prefixes(
            after_shorter.compute_bitmask(), vocabulary
        ):
            break
        chain.pop()
    return chain[-1] if chain else None


def _shared_prefixes(mask: bytes, vocabulary: LLTokenizer) -> list[int]:
    """The allowed tokens with which all the longer ones begin, shortest first."""
    if _is_free(mask):
        return []
    near = (8 * byte.start() + bit for byte in re.finditer(rb"[^\0]", mask) for bit in range(8))
    allowed = sorted((vocabulary.decode_bytes([token]), token) for token in near if has_token(mask, token))
    return [token for _, token in takewhile(lambda pair: allowed[-1][0].startswith(pair[0]), allowed)]
