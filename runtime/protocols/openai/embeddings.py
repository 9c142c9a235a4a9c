"""OpenAI's embeddings."""

import base64
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import to_json

from pagecast.manifests.schema import Encoder
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.pooling import check_dimensions, truncate_embeddings
from pagecast.runtime.protocols.encoder_parsing import (
    MAX_TEXTS,
    EncoderBody,
    EncoderParser,
    ParsedTexts,
    naming_the_truncate_flag,
)
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import Count, Json, TokenIds


class EmbeddingsBody(EncoderBody):
    input: (
        str
        | TokenIds
        | Annotated[list[str], Field(max_length=MAX_TEXTS, fail_fast=True)]
        | Annotated[list[TokenIds], Field(max_length=MAX_TEXTS, fail_fast=True)]
    )
    encoding_format: Literal["float", "base64"] = "float"
    dimensions: Count | None = None


def parse(parser: EncoderParser, data: bytes) -> ParsedTexts:
    body = parser.body(data, EmbeddingsBody)
    if body.input == []:
        raise ApiError(400, "input is empty. Give it a text, or a list of texts.", param="input")
    check_dimensions(body.dimensions, parser.inputs.encoder)
    is_one = isinstance(body.input, str) or isinstance(body.input[0], int)
    given: list[Any] = [body.input] if is_one else list(body.input)
    with naming_the_truncate_flag():
        texts = parser.inputs.texts(given, truncate=parser.truncation(body), prompt_name=body.prompt_name)
    write = partial(_write, parser.inputs.encoder, body.dimensions, body.encoding_format)
    return ParsedTexts(texts, write, body.ignored)


def _write(encoder: Encoder, dimensions: int | None, encoding: str, rows: Floats, fields: Json) -> bytes:
    items = []
    for index, row in enumerate(truncate_embeddings(rows, dimensions, encoder)):
        embedding = base64.b64encode(row.astype("<f4").data) if encoding == "base64" else row.tolist()
        # One at a time, so that a large reply never holds the GIL for long.
        items.append(to_json({"object": "embedding", "index": index, "embedding": embedding}))
    parts = b",".join(items), to_json(fields["model"]), to_json(fields["usage"])
    return b'{"object":"list","data":[%b],"model":%b,"usage":%b}' % parts
