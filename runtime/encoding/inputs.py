"""From texts to an encoder's tokens: its prompts, its length limit, and truncation."""

import threading
from collections.abc import Sequence
from typing import Any

import numpy as np

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ContextLengthError, RequestError
from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.core.params import check_token_ids
from pagecast.runtime.text.tokenizer import check_text, enough_of, read_backend

_TEXTS_AT_ONCE = 512
_OWN_TOKENS = (
    "Send text, or ids from this model's own tokenizer. LangChain's OpenAIEmbeddings sends another's unless "
    "it has check_embedding_ctx_length=False."
)


class EncoderInputs:
    """Tokenises as sentence-transformers does. `truncate` is a flag, or a limit below the model's."""

    def __init__(self, artifact: Artifact) -> None:
        assert artifact.manifest.encoder
        self._manifest, self._encoder = artifact.manifest, artifact.manifest.encoder
        self._limit = artifact.manifest.architecture.context_length
        self._backend, self._lock = read_backend(artifact.folder / names.TOKENIZER), threading.Lock()
        self._frame = self._backend.encode("").ids
        """The special tokens around every text."""

    def texts(
        self, texts: Sequence[Any], *, truncate: bool | int = False, prompt_name: str | None = None
    ) -> list[EncodedText]:
        """Texts to embed. Each may instead be its token ids, to which nothing is added."""
        prompt = self._prompt(prompt_name)
        if len(texts) and not isinstance(texts[0], str):
            if prompt_name:
                raise RequestError("prompt_name needs texts, not token ids.")
            return [self._given(index, ids, truncate) for index, ids in enumerate(texts)]
        for text in texts:
            check_text(text)
        return self._encode([(prompt + text,) for text in texts], "Text", truncate, self._unpooled(prompt))

    def pairs(
        self,
        query: str,
        documents: Sequence[str],
        *,
        truncate: bool | int = False,
        prompt_name: str | None = None,
    ) -> list[EncodedText]:
        """Each document after the query. Truncation shortens the longer of the two first."""
        for text in (query, *documents):
            check_text(text)
        with self._lock:
            query = self._enough_of(self._prompt(prompt_name) + query)
        return self._encode([(query, text) for text in documents], "With the query, document", truncate)

    @property
    def _side(self) -> str:
        return self._encoder.truncation_side

    def _enough_of(self, text: str) -> str:
        return enough_of(self._backend, text, self._limit, self._side)

    def _prompt(self, name: str | None) -> str:
        prompts = self._encoder.prompts
        if name is None:
            return prompts.get(self._encoder.default_prompt or "", "")
        if not isinstance(name, str) or name not in prompts:
            known = f"Choose from: {', '.join(prompts)}." if prompts else "Put the prompt in the text."
            raise RequestError(f"This model's files have no prompt named {name!r:.100}. {known}")
        return prompts[name]

    def _unpooled(self, prompt: str) -> int:
        if self._encoder.pools_prompt or not prompt:
            return 0
        with self._lock:
            encoding = self._backend.encode(prompt)
        return len(encoding.ids) - int(encoding.special_tokens_mask[-1])

    def _most(self, truncate: bool | int, parts: int) -> int:
        most = self._limit if isinstance(truncate, bool | np.bool_) else min(int(truncate), self._limit)
        if most < (least := self._backend.num_special_tokens_to_add(parts > 1) + parts):
            raise RequestError(f"A text cannot be truncated to {most} tokens. Allow it {least} or more.")
        return most

    def _encode(
        self, items: list[tuple[str, ...]], what: str, truncate: bool | int, unpooled: int = 0
    ) -> list[EncodedText]:
        encoded: list[EncodedText] = []
        for first in range(0, len(items), _TEXTS_AT_ONCE):
            whole = items[first : first + _TEXTS_AT_ONCE]
            with self._lock:  # truncation is a setting of the tokenizer's
                cut = [tuple(map(self._enough_of, own)) for own in whole]
                if truncate:
                    self._backend.enable_truncation(self._most(truncate, len(cut[0])), direction=self._side)
                try:
                    encodings = self._backend.encode_batch_fast([own if own[1:] else own[0] for own in cut])
                finally:
                    self._backend.no_truncation()
            for encoding, given, read in zip(encodings, whole, cut, strict=True):
                self._check_length(f"{what} {len(encoded)}", len(encoding), is_whole=given == read)
                ids, types = np.array(encoding.ids, np.int32), np.array(encoding.type_ids, np.int8)
                encoded.append(EncodedText(ids, types, unpooled))
        return encoded

    def _given(self, index: int, ids: Any, truncate: bool | int) -> EncodedText:
        if not isinstance(ids, list | tuple | np.ndarray):
            raise RequestError(f"Give only texts, or only lists of token ids, not {type(ids).__name__}.")
        ids, name = list(ids), f"Text {index}"
        if truncate and (excess := len(ids) - self._most(truncate, 1)) > 0:
            opening = next(
                (n for n, (a, b) in enumerate(zip(ids, self._frame, strict=False)) if a != b),
                len(self._frame),
            )
            start = opening if self._side == "left" else len(ids) - excess - len(self._frame) + opening
            del ids[start : start + excess]
        self._check_length(name, len(ids), is_whole=True)
        try:
            check_token_ids(ids, name, self._manifest.tokens.count)
        except RequestError as error:
            raise RequestError(f"{error} {_OWN_TOKENS}") from None
        count = len(self._frame)
        if not any(ids[:n] + ids[len(ids) - count + n :] == self._frame for n in range(count + 1)):
            frame = " and ".join(f"{self._backend.id_to_token(i)} ({i})" for i in self._frame)
            raise RequestError(f"{name} lacks {frame}, which this model has around every text. {_OWN_TOKENS}")
        return EncodedText(np.array(ids, np.int32), np.zeros(len(ids), np.int8))

    def _check_length(self, name: str, count: int, *, is_whole: bool) -> None:
        if not count:
            raise RequestError(f"{name} is empty. Give it at least one token.")
        if count > self._limit:
            raise ContextLengthError(
                f"{name} has {'' if is_whole else 'over '}{count:,} tokens, and {self._manifest.source.name} "
                f"reads at most {self._limit:,}. Split it, or set truncate to true."
            )
