"""Turning tokens into text as they arrive."""

from collections.abc import Collection, Sequence

from pagecast.runtime.text.tokenizer import Tokenizer, decoder_showing

_INCOMPLETE = "\ufffd"
_CONTEXT_TOKENS = 4


class StreamDecoder:
    """Emits whole characters only.

    A token's text depends on its neighbours: a character may span tokens, and some decoders strip a
    leading space. So new tokens are decoded behind a few old ones, whose text is then cut off.
    """

    def __init__(
        self, tokenizer: Tokenizer, prompt: Sequence[int], shown_controls: Collection[str] = ()
    ) -> None:
        self._decode = decoder_showing(tokenizer, shown_controls)
        self._pending: list[int] = []
        for length in range(_CONTEXT_TOKENS, _CONTEXT_TOKENS + 4):  # a character spans four tokens at most
            self._context = list(prompt[-length:])
            self._context_text = self._decode(self._context)
            if not self._context_text.startswith(_INCOMPLETE):
                break
        self._context_text = self._context_text.rstrip(_INCOMPLETE)

    def push(self, token_id: int) -> str:
        self._pending.append(token_id)
        piece = self._pending_text()
        if not piece or piece.endswith(_INCOMPLETE):
            return ""
        alone = self._decode(self._pending)
        if alone and not alone.startswith(_INCOMPLETE):
            self._context, self._context_text = self._pending, alone
        else:
            self._context, self._context_text = self._context + self._pending, self._context_text + piece
        self._pending = []
        return piece

    def flush(self) -> str:
        """The text still held, less a character that was cut short."""
        # Byte-fallback decoders spoil a whole run of bytes for one bad tail, so try without the tail too.
        texts = [self._pending_text(drop).rstrip(_INCOMPLETE) for drop in range(min(4, len(self._pending)))]
        return max(texts, key=len, default="")

    def _pending_text(self, drop: int = 0) -> str:
        tokens = self._context + self._pending[: len(self._pending) - drop]
        return self._decode(tokens)[len(self._context_text) :]
