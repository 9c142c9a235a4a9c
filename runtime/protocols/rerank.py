"""Reranking, in the form that Cohere, Jina, vLLM and llama.cpp share."""

import secrets
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field
from pydantic_core import to_json

from pagecast.runtime.core.batch import Floats
from pagecast.runtime.protocols.encoder_parsing import MAX_TEXTS, EncoderBody, EncoderParser, ParsedTexts
from pagecast.runtime.protocols.fields import Json, LenientBody
from pagecast.runtime.protocols.parsing import checked_body


class Document(LenientBody):
    text: str


class RerankBody(EncoderBody):
    query: str
    documents: Annotated[list[str | Document], Field(max_length=MAX_TEXTS, fail_fast=True)]
    top_n: int = Field(default=0, ge=0)
    return_documents: bool = True


@dataclass(frozen=True)
class RerankOptions:
    top_n: int | None
    documents: list[str]
    """Empty unless the reply is to repeat them."""


def parse(parser: EncoderParser, data: bytes) -> ParsedTexts[RerankOptions]:
    body = checked_body(data, RerankBody, parser.names)
    documents = [own if isinstance(own, str) else own.text for own in body.documents]
    texts = parser.inputs.pairs(body.query, documents, truncate=body.truncation, prompt_name=body.prompt_name)
    return ParsedTexts(texts, RerankOptions(body.top_n or None, documents if body.return_documents else []))


def reply(model: str, parsed: ParsedTexts[RerankOptions], rows: Floats) -> bytes:
    scores, documents, results = rows[:, 0], parsed.options.documents, list[Json]()
    for index in np.argsort(-scores, kind="stable")[: parsed.options.top_n].tolist():
        document = {"document": {"text": documents[index]}} if documents else {}
        results.append({"index": index, "relevance_score": float(scores[index]), **document})
    identity = {"id": f"rerank-{secrets.token_hex(12)}", "model": model}
    return to_json(identity | {"results": results, "usage": parsed.usage})
