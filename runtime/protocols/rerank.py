"""Reranking, in the form that Cohere, Jina, vLLM and llama.cpp share."""

import secrets
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field
from pydantic_core import to_json

from pagecast.runtime.core.pooling import PoolingOutput
from pagecast.runtime.protocols.encoder_parsing import MAX_TEXTS, EncoderBody, EncoderParser, ParsedTexts
from pagecast.runtime.protocols.fields import Json, LenientBody
from pagecast.runtime.protocols.parsing import checked_body
from pagecast.runtime.protocols.reply import EncoderReply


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
    documents = [item if isinstance(item, str) else item.text for item in body.documents]
    texts = parser.inputs.pairs(body.query, documents, truncate=body.truncation, prompt_name=body.prompt_name)
    return ParsedTexts(texts, RerankOptions(body.top_n or None, documents if body.return_documents else []))


class RerankReply(EncoderReply[RerankOptions]):
    def whole(self, results: list[PoolingOutput]) -> bytes:
        scores, options = results[0].rows[:, 0], self.parsed.options
        ranked: list[Json] = []
        for index in np.argsort(-scores, kind="stable")[: options.top_n].tolist():
            document = {"document": {"text": options.documents[index]}} if options.documents else {}
            ranked.append({"index": index, "relevance_score": float(scores[index]), **document})
        identity = {"id": f"rerank-{secrets.token_hex(12)}", "model": self.model.names[0]}
        return to_json(identity | {"results": ranked, "usage": self.parsed.usage})
