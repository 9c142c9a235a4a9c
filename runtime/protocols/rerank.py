"""Reranking, in the form that Cohere, Jina, vLLM and llama.cpp share."""

import secrets
from functools import partial
from typing import Annotated

import numpy as np
from pydantic import Field
from pydantic_core import to_json

from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.packed_batch import EncodedText
from pagecast.runtime.protocols.encoder_parsing import (
    MAX_TEXTS,
    EncoderBody,
    EncoderParser,
    ParsedTexts,
    naming_the_truncate_flag,
)
from pagecast.runtime.protocols.fields import Count, Json, LenientBody


class Document(LenientBody):
    text: str


class RerankBody(EncoderBody):
    query: str
    documents: Annotated[list[str | Document], Field(max_length=MAX_TEXTS, fail_fast=True)]
    top_n: int = Field(default=0, ge=0)
    return_documents: bool = True
    max_tokens_per_doc: Count | None = None


class RerankV2Body(RerankBody):
    """Cohere's second version, whose reply does not repeat the documents."""

    return_documents: bool = False


def parse(parser: EncoderParser, data: bytes, kind: type[RerankBody] = RerankBody) -> ParsedTexts:
    body = parser.body(data, kind)
    documents = [item if isinstance(item, str) else item.text for item in body.documents]
    truncate = parser.truncation(body) or bool(body.max_tokens_per_doc)
    pairs = partial(parser.inputs.pairs, truncate=truncate, prompt_name=body.prompt_name)
    with naming_the_truncate_flag():
        texts = pairs(body.query, documents)
    if body.max_tokens_per_doc:
        (query,), probes = pairs(body.query, [""]), parser.inputs.pairs("a", ["", "a"], truncate=True)
        length = len(query.token_ids) + body.max_tokens_per_doc
        texts = [_shortened(text, length, _closing_tokens(*probes)) for text in texts]
    write = partial(_write, body.top_n or None, documents if body.return_documents else [])
    return ParsedTexts(texts, write, body.ignored)


def _closing_tokens(without_document: EncodedText, with_document: EncodedText) -> int:
    """How many special tokens follow a pair's document."""
    bare = without_document.token_ids
    differences = np.flatnonzero(bare != with_document.token_ids[: len(bare)])
    return len(bare) - int(differences[0]) if differences.size else 0


def _shortened(pair: EncodedText, length: int, closing_tokens: int) -> EncodedText:
    """The pair at no more than `length` tokens, by cutting the end of its document."""
    cut = slice(length - closing_tokens, len(pair.token_ids) - closing_tokens)
    return EncodedText(np.delete(pair.token_ids, cut), np.delete(pair.type_ids, cut))


def _write(top_n: int | None, documents: list[str], rows: Floats, fields: Json) -> bytes:
    """`documents` is empty unless the reply is to repeat them."""
    scores = rows[:, 0]
    ranked: list[Json] = []
    for index in np.argsort(-scores, kind="stable")[:top_n].tolist():
        document = {"document": {"text": documents[index]}} if documents else {}
        ranked.append({"index": index, "relevance_score": float(scores[index]), **document})
    return to_json({"id": f"rerank-{secrets.token_hex(12)}", "results": ranked, **fields})
