"""OpenAI's embeddings."""

import base64
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import to_json

from pagecast.manifests.schema import Encoder
from pagecast.runtime.core.pooling import PoolingOutput, check_dimensions, truncate_embeddings
from pagecast.runtime.protocols.encoder_parsing import MAX_TEXTS, EncoderBody, EncoderParser, ParsedTexts
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import Count, TokenIds
from pagecast.runtime.protocols.parsing import checked_body
from pagecast.runtime.protocols.reply import EncoderReply


class EmbeddingsBody(EncoderBody):
    input: (
        str
        | TokenIds
        | Annotated[list[str], Field(max_length=MAX_TEXTS, fail_fast=True)]
        | Annotated[list[TokenIds], Field(max_length=MAX_TEXTS, fail_fast=True)]
    )
    encoding_format: Literal["float", "base64"] = "float"
    dimensions: Count | None = None


@dataclass(frozen=True)
class EmbeddingOptions:
    encoder: Encoder
    as_base64: bool
    dimensions: int | None


def parse(parser: EncoderParser, data: bytes) -> ParsedTexts[EmbeddingOptions]:
    body = checked_body(data, EmbeddingsBody, parser.names)
    if body.input == []:
        raise ApiError(400, "input is empty. Give it a text, or a list of texts.", param="input")
    check_dimensions(body.dimensions, parser.inputs.encoder)
    is_one = isinstance(body.input, str) or isinstance(body.input[0], int)
    given: list[Any] = [body.input] if is_one else list(body.input)
    texts = parser.inputs.texts(given, truncate=body.truncation, prompt_name=body.prompt_name)
    options = EmbeddingOptions(parser.inputs.encoder, body.encoding_format == "base64", body.dimensions)
    return ParsedTexts(texts, options)


class EmbeddingsReply(EncoderReply[EmbeddingOptions]):
    def whole(self, results: list[PoolingOutput]) -> bytes:
        options, items = self.parsed.options, []
        rows = truncate_embeddings(results[0].rows, options.dimensions, options.encoder)
        for index, row in enumerate(rows):
            embedding = base64.b64encode(row.astype("<f4").data) if options.as_base64 else row.tolist()
            # One at a time, so that a large reply never holds the GIL for long.
            items.append(to_json({"object": "embedding", "index": index, "embedding": embedding}))
        parts = b",".join(items), to_json(self.model.names[0]), to_json(self.parsed.usage)
        return b'{"object":"list","data":[%b],"model":%b,"usage":%b}' % parts
