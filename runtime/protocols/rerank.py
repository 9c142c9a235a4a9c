"""Reranking, in the form that Cohere, Jina, vLLM and llama.cpp share."""

import secrets
from functools import partial
from typing import Annotated

import numpy as np
from pydantic import Field
from pydantic_core import to_json

from pagecast.runtime.core.batch import Floats
from pagecast.runtime.protocols.encoder_parsing import MAX_TEXTS, EncoderBody, EncoderParser, ParsedTexts
from pagecast.runtime.protocols.fields import Json, LenientBody


class Document(LenientBody):
    text: str


class RerankBody(EncoderBody):
    query: str
    documents: Annotated[list[str | Document], Field(max_length=MAX_TEXTS, fail_fast=True)]
    top_n: int = Field(default=0, ge=0)
    return_documents: bool = True


def parse(parser: EncoderParser, data: bytes) -> ParsedTexts:
    body = parser.body(data, RerankBody)
    documents = [item if isinstance(item, str) else item.text for item in body.documents]
    texts = parser.inputs.pairs(body.query, documents, truncate=body.truncation, prompt_name=body.prompt_name)
    return ParsedTexts(texts, partial(_write, body.top_n or None, documents if body.return_documents else []))


def _write(top_n: int | None, documents: list[str], rows: Floats, fields: Json) -> bytes:
    """`documents` is empty unless the reply is to repeat them."""
    scores = rows[:, 0]
    ranked: list[Json] = []
    for index in np.argsort(-scores, kind="stable")[:top_n].tolist():
        document = {"document": {"text": documents[index]}} if documents else {}
        ranked.append({"index": index, "relevance_score": float(scores[index]), **document})
    return to_json({"id": f"rerank-{secrets.token_hex(12)}", "results": ranked, **fields})
