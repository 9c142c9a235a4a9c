"""From texts to an encoder's tokens: its prompts, its length limit, and truncation."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ContextLengthError, RequestError
from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.core.params import check_token_ids
from pagecast.runtime.text.encoders.long_texts import LazyText
from pagecast.runtime.text.encoders.special_tokens import SpecialTokens
from pagecast.runtime.text.tokenizer.tokenizer import check_text, read_backend

_MAX_COUNTED_TOKENS = 1 << 15
"""How far a text that is too long is counted, for the error."""
_WRONG_TOKENIZER = (
    "Send text, or ids from this model's own tokenizer. LangChain's OpenAIEmbeddings sends another's unless "
    "it has check_embedding_ctx_length=False."
)


class EncoderInputs:
    """Tokenises as sentence-transformers does. `truncate` is a flag, or a limit below the model's.

    `max_total_tokens` limits one call's texts together, in which a query counts once for each document.
    """

    def __init__(self, artifact: Artifact, max_total_tokens: int | None = None) -> None:
        assert artifact.manifest.encoder
        self._manifest, self.encoder = artifact.manifest, artifact.manifest.encoder
        self._limit = artifact.manifest.architecture.context_length
        self._max_total_tokens = max_total_tokens
        self._backend = read_backend(artifact.folder / names.TOKENIZER)
        self._side = self.encoder.truncation_side
        self._single, self._pair = SpecialTokens(self._backend, 1), SpecialTokens(self._backend, 2)

    def texts(
        self, texts: Sequence[Any], *, truncate: bool | int = False, prompt_name: str | None = None
    ) -> list[EncodedText]:
        """Texts to embed. Each may instead be its token ids, to which nothing is added."""
        return self._within_total(self._texts(texts, truncate, prompt_name))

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
        return self._within_total(self._pairs(self._prompt(prompt_name) + query, documents, truncate))

    def _texts(
        self, texts: Sequence[Any], truncate: bool | int, prompt_name: str | None
    ) -> Iterator[EncodedText]:
        prompt = self._prompt(prompt_name)
        if len(texts) and not isinstance(texts[0], str):
            if prompt_name:
                raise RequestError("prompt_name needs texts, not token ids.")
            yield from (self._given(index, ids, truncate) for index, ids in enumerate(texts))
            return
        for text in texts:
            check_text(text)
        room, unpooled = self._room(truncate, self._single, 1), self._unpooled(prompt)
        prompted = (prompt + text for text in texts)
        for index, text in enumerate(LazyText.each(self._backend, prompted, self._side, room)):
            self._check_parts(f"Text {index}", [text], self._single, truncate)
            yield self._single.around(text.truncated(room), unpooled=unpooled)

    def _pairs(
        self, query_text: str, documents: Sequence[str], truncate: bool | int
    ) -> Iterator[EncodedText]:
        room, query = self._room(truncate, self._pair, 2), LazyText(self._backend, query_text, self._side)
        for index, document in enumerate(LazyText.each(self._backend, iter(documents), self._side, room)):
            self._check_parts(f"With the query, document {index}", [query, document], self._pair, truncate)
            kept = _query_share(query, document, room)
            yield self._pair.around(query.truncated(kept), document.truncated(room - kept))

    def _within_total(self, texts: Iterable[EncodedText]) -> list[EncodedText]:
        taken, total = list[EncodedText](), 0
        for text in texts:
            total += len(text.token_ids)
            if self._max_total_tokens and total > self._max_total_tokens:
                raise RequestError(
                    f"The first {len(taken) + 1:,} texts have {total:,} tokens in all, and the limit for a "
                    f"request is {self._max_total_tokens:,}. Send fewer at a time."
                )
            taken.append(text)
        return taken

    def _prompt(self, name: str | None) -> str:
        prompts = self.encoder.prompts
        if name is None:
            return prompts.get(self.encoder.default_prompt or "", "")
        if not isinstance(name, str) or name not in prompts:
            known = f"Choose from: {', '.join(prompts)}." if prompts else "Put the prompt in the text."
            raise RequestError(f"This model's files have no prompt named {name!r:.100}. {known}")
        return prompts[name]

    def _unpooled(self, prompt: str) -> int:
        if self.encoder.pools_prompt or not prompt:
            return 0
        encoding = self._backend.encode(prompt)
        return len(encoding.ids) - int(encoding.special_tokens_mask[-1])

    def _room(self, truncate: bool | int, special: SpecialTokens, parts: int) -> int:
        """How many tokens a text's parts may have together, besides the special ones."""
        is_flag = not truncate or isinstance(truncate, bool | np.bool_)
        limit = self._limit if is_flag else min(int(truncate), self._limit)
        if limit < (needed := len(special.ids) + parts):
            raise RequestError(f"A text cannot be truncated to {limit} tokens. Allow it {needed} or more.")
        return limit - len(special.ids)

    def _check_parts(
        self, name: str, parts: list[LazyText], special: SpecialTokens, truncate: bool | int
    ) -> None:
        def count(up_to: int) -> int:
            return len(special.ids) + sum(part.count(up_to) for part in parts)

        # A text that may be cut has only to be not empty.
        if (length := count(1 if truncate else self._limit + 1)) <= self._limit:
            return self._check_length(name, length, is_whole=True)
        up_to = max(self._limit + 1, _MAX_COUNTED_TOKENS)
        return self._check_length(name, count(up_to), is_whole=count(up_to) == count(up_to + 1))

    def _given(self, index: int, ids: Any, truncate: bool | int) -> EncodedText:
        if not isinstance(ids, list | tuple | np.ndarray):
            raise RequestError(f"Give only texts, or only lists of token ids, not {type(ids).__name__}.")
        ids, name, special = list(ids), f"Text {index}", self._single.ids
        if truncate and (excess := len(ids) - len(special) - self._room(truncate, self._single, 1)) > 0:
            opening = next(
                (n for n, (a, b) in enumerate(zip(ids, special, strict=False)) if a != b),
                len(special),
            )
            start = opening if self._side == "left" else len(ids) - excess - len(special) + opening
            del ids[start : start + excess]
        self._check_length(name, len(ids), is_whole=True)
        try:
            check_token_ids(ids, name, self._manifest.tokens.count)
        except RequestError as error:
            raise RequestError(f"{error} {_WRONG_TOKENIZER}") from None
        count = len(special)
        if not any(ids[:n] + ids[len(ids) - count + n :] == special for n in range(count + 1)):
            frame = " and ".join(f"{self._backend.id_to_token(i)} ({i})" for i in special)
            raise RequestError(
                f"{name} lacks {frame}, which this model has around every text. {_WRONG_TOKENIZER}"
            )
        return EncodedText(np.array(ids, np.int32), np.zeros(len(ids), np.int8))

    def _check_length(self, name: str, count: int, *, is_whole: bool) -> None:
        if not count:
            raise RequestError(f"{name} is empty. Give it at least one token.")
        if count > self._limit:
            raise ContextLengthError(
                f"{name} has {'' if is_whole else 'over '}{count:,} tokens, and {self._manifest.source.name} "
                f"reads at most {self._limit:,}. Split it, or set truncate to true."
            )


def _query_share(query: LazyText, document: LazyText, room: int) -> int:
    """How many of `room` tokens the query keeps, as in the tokenizers library's longest_first truncation."""
    half, wanted = room // 2, query.count(room)
    if wanted <= half:
        return wanted
    if (taken := document.count(half + 1)) <= half:
        return min(wanted, room - taken)
    return half + (room % 2 == 1 and query.is_longer_than(document))  # the odd token goes to the longer
