"""Incremental detokenisation."""

from collections.abc import Sequence

from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer, control_guard

_INCOMPLETE = "\ufffd"
_CONTEXT_TOKENS = 4  # a character spans four tokens at most
_MAX_PENDING_TOKENS = 16


# tokenizers' DecodeStream will not do: it decodes an ever longer window over a run of control tokens or
# broken characters, raises at a stray byte under byte fallback, and repeats a prompt that ends mid-character.
class StreamDecoder:
    """An incremental detokeniser that emits whole characters, at a constant cost for each token.

    A token's text depends on its neighbours: a character may span tokens, and some decoders strip a
    leading space. So new tokens are decoded behind a few old ones, whose text is then cut off.
    Control tokens yield no text.

    `prompt` is the text that the new tokens continue. Without one they start a new text, as a chat's
    reply is, and SentencePiece's mark of a first word is then no space.
    """

    def __init__(self, tokenizer: Tokenizer, prompt: Sequence[int] = ()) -> None:
        self._tokenizer, self._control_ids = tokenizer, control_guard(tokenizer).all_ids
        self._pending: list[int] = []
        self._context, text = self._tail(prompt)
        self._prefix_length = len(text.rstrip(_INCOMPLETE))
        """How many characters of the context's text are not new."""

    @property
    def has_pending(self) -> bool:
        """Whether some tokens have not yet become text, as those of half a character."""
        return bool(self._pending)

    def push(self, token_id: int) -> str:
        """The text that this token completes."""
        if token_id in self._control_ids:
            return ""
        self._pending.append(token_id)
        piece = self._pending_text()
        if not piece or piece.endswith(_INCOMPLETE):
            if len(self._pending) <= _MAX_PENDING_TOKENS:
                return ""
            # In a long run of broken characters, only the last can still become whole.
            self._context, text = self._tail(self._pending)
            self._pending, self._prefix_length = [], len(text.removesuffix(_INCOMPLETE))
            return piece[:-1]
        alone = self._decode(self._pending)
        if alone and not alone.startswith(_INCOMPLETE):
            self._context, self._prefix_length = self._pending, len(alone)
        else:
            self._context, text = self._tail(self._context + self._pending)
            self._prefix_length = len(text)
        self._pending = []
        return piece

    def flush(self) -> str:
        """The buffered text, less a character that was cut short."""
        # Byte-fallback decoders spoil a whole run of bytes for one bad tail, so try without the tail too.
        texts = [self._pending_text(drop).rstrip(_INCOMPLETE) for drop in range(min(4, len(self._pending)))]
        self._pending = []
        return max(texts, key=len, default="")

    def _tail(self, tokens: Sequence[int]) -> tuple[list[int], str]:
        """The last few tokens, from the start of a character if one is near, and their text."""
        for length in range(_CONTEXT_TOKENS, 2 * _CONTEXT_TOKENS):
            tail = [token for token in tokens[-length:] if token not in self._control_ids]
            if not (text := self._decode(tail)).startswith(_INCOMPLETE):
                break
        return tail, text

    def _pending_text(self, drop: int = 0) -> str:
        return self._decode(self._context + self._pending[: len(self._pending) - drop])[self._prefix_length :]

    def _decode(self, tokens: list[int]) -> str:
        return self._tokenizer.decode(tokens, skip_special_tokens=False)
