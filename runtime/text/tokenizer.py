"""The source's tokenizer.json, with a way to keep control tokens out of untrusted text."""

import re
import secrets
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from pathlib import Path

import tokenizers

from pagecast.manifests.errors import ArtifactError, RequestError, first_line


class Tokenizer:
    """Encodes and decodes exactly as the source's tokenizer.json does, but never truncates or pads."""

    def __init__(self, path: Path) -> None:
        try:
            self._backend = tokenizers.Tokenizer.from_buffer(path.read_bytes())
        except Exception as error:  # the library raises nothing narrower
            raise ArtifactError(
                f"{path} cannot be read: {first_line(error)}. Upgrade the tokenizers package."
            ) from None
        self._backend.no_truncation()
        self._backend.no_padding()
        self._guard = ControlGuard(self._backend)

    def encode(self, text: str, *, add_special_tokens: bool = True) -> list[int]:
        check_text(text)
        return _encode(self._backend, text, add_special_tokens)

    def decode(self, token_ids: Sequence[int], *, skip_special_tokens: bool = True) -> str:
        try:
            return str(self._backend.decode(list(token_ids), skip_special_tokens=skip_special_tokens))
        except (OverflowError, TypeError):
            raise RequestError("Token ids must be whole numbers within the vocabulary.") from None


def _encode(backend: tokenizers.Tokenizer, text: str, add_special_tokens: bool) -> list[int]:
    # Only the batch form lets go of the GIL, and a long text would hold up every other thread.
    return list(backend.encode_batch_fast([text], add_special_tokens=add_special_tokens)[0].ids)


def decoder_showing(tokenizer: Tokenizer, shown: Collection[str]) -> Callable[[Sequence[int]], str]:
    """A `decode` that leaves out control tokens, except those in `shown`."""
    if not (kept := [token for token in shown if token in tokenizer._guard.ids]):
        return tokenizer.decode
    hidden = {i for token, i in tokenizer._guard.ids.items() if token not in kept}
    return lambda ids: tokenizer.decode([i for i in ids if i not in hidden], skip_special_tokens=False)


def as_json(tokenizer: Tokenizer) -> str:
    return str(tokenizer._backend.to_str())


def control_guard(tokenizer: Tokenizer) -> "ControlGuard":
    return tokenizer._guard


def check_text(text: str) -> None:
    if not isinstance(text, str):
        raise RequestError(f"Expected text, not {type(text).__name__}.")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise RequestError(
            f"The text is not valid Unicode at character {error.start}: it holds a lone surrogate or "
            "bytes that are not UTF-8. Send it as UTF-8."
        ) from None


class ControlGuard:
    """Encodes a rendered chat so that only the template's control tokens become control ids.

    `disguise` hides those in a message from the template. `encode` then gives the template's own an
    alias, restores the hidden ones, and uses a tokenizer for which only the aliases are special. The
    text is still encoded in one piece, so spaces around control tokens behave as they always do.
    """

    def __init__(self, backend: tokenizers.Tokenizer) -> None:
        self._backend = backend
        self._controls = {
            i: token for i, token in backend.get_added_tokens_decoder().items() if token.special
        }
        self.ids = {token.content: i for i, token in self._controls.items()}
        self._nonce = str(secrets.randbits(96))  # digits survive a template's upper, trim and tojson
        self._disguised = re.compile(rf"\[{self._nonce}:(\d+)\]")

    def disguise(self, text: str) -> str:
        check_text(text)
        return self._pattern.sub(lambda match: f"[{self._nonce}:{self.ids[match[0]]}]", text)

    def encode(self, rendered: str) -> list[int]:
        written = [self.ids[content] for content in self._pattern.findall(rendered)]
        if not self._disguised.search(rendered):
            ids = _encode(self._backend, rendered, False)
            if self._controls_in(ids) == self._controls_in(written):  # a normaliser could have made more
                return ids
        text = self._pattern.sub(lambda match: self._alias(self.ids[match[0]]), rendered)
        text = self._disguised.sub(lambda match: self._controls[int(match[1])].content, text)
        literal, real_id = self._literal
        ids = _encode(literal, text, False)
        if forged := self._controls_in(ids):
            raise RequestError(
                f"A message holds {self._controls[forged[0]].content!r}, which this tokenizer can only "
                "read as a control token. Remove it."
            )
        return [real_id.get(i, i) for i in ids]

    def _controls_in(self, ids: Sequence[int]) -> list[int]:
        unknown = getattr(self._backend.model, "unk_token", "<unk>")  # ordinary text may yield this one
        return [i for i in ids if i in self._controls and self._controls[i].content != unknown]

    def _alias(self, token_id: int) -> str:
        return f"<{self._nonce}:{token_id}>"

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self.ids, key=len, reverse=True)
        return re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    @cached_property
    def _literal(self) -> tuple[tokenizers.Tokenizer, dict[int, int]]:
        literal = tokenizers.Tokenizer.from_str(self._backend.to_str())
        literal.encode_special_tokens = True
        literal.add_tokens(
            [
                tokenizers.AddedToken(
                    self._alias(i), lstrip=t.lstrip, rstrip=t.rstrip, normalized=t.normalized
                )
                for i, t in self._controls.items()
            ]
        )
        return literal, {literal.token_to_id(self._alias(i)): i for i in self._controls}
