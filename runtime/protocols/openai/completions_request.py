"""OpenAI's completions: the request."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from pagecast.runtime.protocols import unsupported
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import MAX_CHOICES, MAX_PROMPTS, TokenIds, TopCount
from pagecast.runtime.protocols.parsing import ParsedRequest, RequestParser
from pagecast.runtime.protocols.sampling_fields import Generation
from pagecast.runtime.text.prompts import PromptEncoder


class CompletionBody(Generation):
    unsupported = unsupported.COMPLETIONS
    prompt: (
        str
        | TokenIds
        | Annotated[list[str], Field(max_length=MAX_PROMPTS, fail_fast=True)]
        | Annotated[list[TokenIds], Field(max_length=MAX_PROMPTS, fail_fast=True)]
    ) = ""
    max_tokens: int = Field(default=16, ge=0)
    echo: bool = False
    logprobs: TopCount | None = None
    best_of: int = Field(default=1, ge=0, le=MAX_CHOICES)
    suffix: str = ""


@dataclass(frozen=True)
class CompletionOptions:
    include_usage: bool
    echo: bool
    shows_logprobs: bool
    kept: int
    """How many of each prompt's choices are sent: fewer than were generated, under `best_of`."""


def parse(parser: RequestParser, data: bytes) -> ParsedRequest[CompletionOptions]:
    body = parser.body(data, CompletionBody)
    is_ranked = body.best_of > body.n
    if is_ranked and body.stream:
        raise ApiError(400, "best_of ranks finished choices, so it cannot stream. Drop one.", param="best_of")
    if body.suffix and body.echo:
        raise ApiError(400, "echo cannot go with suffix. Drop one.", param="echo")
    defers_to_options = "max_tokens" not in body.model_fields_set and "max_tokens" in body.options.keywords()
    params = parser.params(
        body,
        max_tokens=None if defers_to_options else body.max_tokens,
        stop=body.stop or None,
        logit_bias=body.logit_bias,
        logprobs=(body.logprobs or 0) if is_ranked else body.logprobs,
        prompt_logprobs=body.logprobs if body.echo else None,
        response_format=body.answer_format(body.response_format.for_engine()),
    )
    is_one = isinstance(body.prompt, str) or not body.prompt or isinstance(body.prompt[0], int)
    given: list[Any] = [body.prompt] if is_one else list(body.prompt)
    longest_first = sorted(range(len(given)), key=lambda i: -len(given[i]))  # so a refusal comes soon
    prompts = parser.prompts_for(body.model)
    encoded = {i: prompts.within_context(_encode(prompts, given[i], body.suffix)) for i in longest_first}
    return ParsedRequest(
        prompts=[encoded[i] for i in range(len(given))],
        params=params,
        streamed=body.stream,
        options=CompletionOptions(
            body.stream_options.include_usage, body.echo, body.logprobs is not None, body.n
        ),
        n=max(body.n, body.best_of),
        prompt_only=not body.max_tokens,
        ignored=body.ignored,
    )


def _encode(prompts: PromptEncoder, prompt: str | list[int], suffix: str) -> list[int]:
    if not suffix:
        return prompts.encode(prompts.document_start if prompt == "" else prompt)
    if not isinstance(prompt, str):
        raise ApiError(400, "suffix needs a prompt of text, not of token ids.", param="suffix")
    return prompts.encode_infill(prompt, suffix)
