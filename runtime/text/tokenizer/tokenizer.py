"""The source's tokenizer.json, with a way to keep control tokens out of untrusted text."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import tokenizers

from pagecast.manifests.errors import ArtifactError, ContextLengthError, RequestError, first_line
from pagecast.runtime.text.chat_types import any_of

_CHUNK_CHARACTERS = 1 << 15
_MAX_TOKENS_PER_CUT = 64  # far more than cutting a text in two can add


@dataclass(frozen=True)
class TokenLimit:
    """How many tokens a text may have. One that is far longer is refused without tokenising all of it."""

    max_tokens: int
    reason: str
    """Completes "The prompt has over 9,000 tokens, but"."""

    def check(self, at_least: int) -> None:
        if at_least > self.max_tokens:
            raise ContextLengthError(f"The prompt has over {at_least - 1:,} tokens, but {self.reason}")


class Tokenizer:
    """Encodes and decodes exactly as the source's tokenizer.json does, but never truncates or pads."""

    def __init__(self, source: Path | tokenizers.Tokenizer) -> None:
        self._backend = read_backend(source) if isinstance(source, Path) else source
        self._guard = ControlGuard(self._backend)

    def encode(self, text: str, *, add_special_tokens: bool = True) -> list[int]:
        check_text(text)
        return _encode(self._backend, text, add_special_tokens)

    def decode(self, token_ids: Sequence[int], *, skip_special_tokens: bool = True) -> str:
        try:
            return str(self._backend.decode(list(token_ids), skip_special_tokens=skip_special_tokens))
        except (OverflowError, TypeError):
            raise RequestError("Token ids must be whole numbers within the vocabulary.") from None


def read_backend(path: Path) -> tokenizers.Tokenizer:
    try:
        return parse_backend(path.read_bytes())
    except Exception as error:  # the library raises nothing narrower
        raise ArtifactError(
            f"{path} cannot be read: {first_line(error)}. Upgrade the tokenizers package."
        ) from None


def parse_backend(data: bytes) -> tokenizers.Tokenizer:
    """A tokenizer.json, less any padding and truncation that it asks for. Raises ValueError."""
    backend = tokenizers.Tokenizer.from_buffer(data)
    backend.no_truncation()
    backend.no_padding()
    return backend


def _encode(backend: tokenizers.Tokenizer, text: str, add_special_tokens: bool) -> list[int]:
    # Only the batch form releases the GIL, and a long text would block every other thread.
    return list(backend.encode_batch_fast([text], add_special_tokens=add_special_tokens)[0].ids)


def refuse_far_too_long(tokenizer: Tokenizer, text: str, limit: TokenLimit) -> None:
    """Count a long text's tokens a chunk at a time, and stop as soon as they are surely too many."""
    check_text(text)
    _check_in_chunks(tokenizer._backend, text, limit)


def _check_in_chunks(backend: tokenizers.Tokenizer, text: str, limit: TokenLimit) -> None:
    if len(text) <= 2 * _CHUNK_CHARACTERS:
        return
    lower_bound = 0
    for start in range(0, len(text), _CHUNK_CHARACTERS):
        lower_bound += (
            len(_encode(backend, text[start : start + _CHUNK_CHARACTERS], False)) - _MAX_TOKENS_PER_CUT
        )
        limit.check(lower_bound)


def as_json(tokenizer: Tokenizer) -> str:
    return str(tokenizer._backend.to_str())


def added_tokens(tokenizer: Tokenizer) -> dict[str, int]:
    """The id of each token that was added to the vocabulary by its text, whether it is a control or not."""
    return {token.content: i for i, token in tokenizer._backend.get_added_tokens_decoder().items()}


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

    `escape` hides those in a message from the template. `encode` then gives each of the template's an
    alias, restores the escaped ones, and uses a tokenizer for which only the aliases are special. The
    text is still encoded in one piece, so spaces around control tokens behave as they always do.
    """

    def __init__(self, backend: tokenizers.Tokenizer) -> None:
        self._backend = backend
        self._controls = {
            i: token for i, token in backend.get_added_tokens_decoder().items() if token.special
        }
        self.ids = {token.content: i for i, token in self._controls.items()}
        self.all_ids = frozenset(self._controls)
        self._nonce = str(secrets.randbits(96))  # digits survive a template's upper, trim and tojson
        self._escape_pattern = re.compile(rf"\[{self._nonce}:(\d+)\]")

    def escape(self, text: str) -> str:
        check_text(text)
        return self._control_pattern.sub(lambda match: f"[{self._nonce}:{self.ids[match[0]]}]", text)

    def encode(self, rendered: str, limit: TokenLimit | None = None) -> list[int]:
        check_text(rendered)
        if limit:
            limit.check(rendered.count(self._nonce))
            _check_in_chunks(self._backend, self._unescape(rendered), limit)
        written = [self.ids[content] for content in self._control_pattern.findall(rendered)]
        if not self._escape_pattern.search(rendered):
            ids = _encode(self._backend, rendered, False)
            if self._controls_in(ids) == self._controls_in(written):  # a normaliser could have made more
                return ids
        text = self._unescape(
            self._control_pattern.sub(lambda match: self._alias(self.ids[match[0]]), rendered)
        )
        if limit:  # spelt out, a message's control tokens take several tokens each
            _check_in_chunks(self._literal[0], text, limit)
        literal, real_id = self._literal
        ids = _encode(literal, text, False)
        if sum(i in real_id for i in ids) < len(written):
            ids = _encode(literal, self._spell_unread_aliases(text), False)
        if forged := self._controls_in(ids):
            raise RequestError(
                f"A message holds {self._controls[forged[0]].content!r}, which this tokenizer can only "
                "read as a control token. Remove it."
            )
        return [real_id.get(i, i) for i in ids]

    def _spell_unread_aliases(self, text: str) -> str:
        """Write back as text each alias that the normaliser keeps the tokenizer from reading as a token."""
        literal, real_id = self._literal
        encoding = literal.encode(text, add_special_tokens=False)
        read = {
            text.find("<", start)
            for i, (start, _) in zip(encoding.ids, encoding.offsets, strict=True)
            if i in real_id
        }
        return re.sub(
            rf"<{self._nonce}:(\d+)>",
            lambda match: match[0] if match.start() in read else self._controls[int(match[1])].content,
            text,
        )

    def _unescape(self, text: str) -> str:
        return self._escape_pattern.sub(lambda match: str(self._controls[int(match[1])].content), text)

    def _controls_in(self, ids: Sequence[int]) -> list[int]:
        unknown = getattr(self._backend.model, "unk_token", "<unk>")  # ordinary text may yield this one
        return [i for i in ids if i in self._controls and self._controls[i].content != unknown]

    def _alias(self, token_id: int) -> str:
        return f"<{self._nonce}:{token_id}>"

    @cached_property
    def _control_pattern(self) -> re.Pattern[str]:
        return re.compile(any_of(self.ids))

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
