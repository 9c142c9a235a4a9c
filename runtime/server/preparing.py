"""From a request's body to the engine's requests. This is the slow part, so it runs off the event loop."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

from pagecast.runtime.core.params import SamplingKeywords, SamplingParams
from pagecast.runtime.engine import Engine, Request
from pagecast.runtime.server.errors import ApiError
from pagecast.runtime.server.protocol import ChatBody, CompletionBody, Generation, Message, Sampling, Tool
from pagecast.runtime.text.tool_calls import MARKERS, ForcedCall, OptionalCalls, PlainText, ReplyParser
from pagecast.runtime.text.tool_prompts import call_grammar


@dataclass(frozen=True)
class Prepared:
    requests: list[Request]
    """One for each choice: a prompt's `n` lie together."""
    new_parser: Callable[[], ReplyParser] = PlainText


def prompts_of(body: CompletionBody) -> list[Any]:
    is_one = isinstance(body.prompt, str) or not body.prompt or isinstance(body.prompt[0], int)
    return [body.prompt] if is_one else list(body.prompt)


def prepare_completion(engine: Engine, body: CompletionBody) -> Prepared:
    params = _params(body, body.max_tokens, body.logprobs)
    if body.echo:
        params = replace(params, prompt_logprobs=body.logprobs)
    requests = engine.prepare([engine.prompts.encode(prompt) for prompt in prompts_of(body)], params)
    return Prepared([choice for request in requests for choice in _choices(request, body.n)])


def prepare_chat(engine: Engine, body: ChatBody) -> Prepared:
    if body.top_logprobs and not body.logprobs:
        raise ApiError(400, "top_logprobs needs logprobs to be true.", param="top_logprobs")
    params = _params(
        body, body.max_completion_tokens or body.max_tokens, body.top_logprobs if body.logprobs else None
    )
    tools = _callable_tools(body)
    names = {tool.function.name for tool in tools}
    is_forced = body.tool_choice not in ("none", "auto")
    if tools and body.response_format and body.response_format.type != "text":
        if not is_forced:
            message = "With tools, response_format leaves the model no choice. Set tool_choice, or drop one."
            raise ApiError(400, message, param="response_format")
        params = replace(params, response_format=None)
    (request,) = engine.prepare([encode_chat(engine, body.messages, tools)], params)

    new_parser: Callable[[], ReplyParser] = PlainText
    if is_forced:
        if body.ignore_eos or body.stop:
            raise ApiError(
                400, "A forced tool call must end by itself. Drop stop and ignore_eos.", param="stop"
            )
        constraint = engine.grammars.compile(call_grammar(_dumped(tools)), "tools")
        request, new_parser = replace(request, constraint=constraint), partial(ForcedCall, names)
    elif tools:
        request = replace(request, shown_controls=MARKERS)
        new_parser = partial(OptionalCalls, names, parallel=body.parallel_tool_calls)
    return Prepared(_choices(request, body.n), new_parser)


def encode_chat(engine: Engine, messages: list[Message], tools: list[Tool]) -> list[int]:
    return engine.prompts.template.encode(_dumped(messages), _dumped(tools))


def _callable_tools(body: ChatBody) -> list[Tool]:
    if len({tool.function.name for tool in body.tools}) < len(body.tools):
        raise ApiError(400, "Two tools have the same name. Rename one.", param="tools")
    if body.tool_choice in ("none", "auto"):
        return body.tools if body.tool_choice == "auto" else []
    name = None if isinstance(body.tool_choice, str) else body.tool_choice.function.name
    if not (tools := [tool for tool in body.tools if name in (None, tool.function.name)]):
        raise ApiError(
            400, f"tool_choice asks for {name or 'a tool'}, which is not in tools.", param="tool_choice"
        )
    return tools


def _params(body: Generation, max_tokens: int | None, logprobs: int | None) -> SamplingParams:
    keywords = body.model_dump(include={*Sampling.model_fields, "seed", "response_format"}, by_alias=True)
    keywords |= {"max_tokens": max_tokens, "logprobs": logprobs}
    keywords["logit_bias"] = {int(token): bias for token, bias in body.logit_bias.items()}
    return SamplingParams.from_keywords(cast(SamplingKeywords, keywords))


def _choices(request: Request, count: int) -> list[Request]:
    params, constraint = request.params, request.constraint
    seeds = [None if params.seed is None else params.seed + (index << 48) for index in range(count)]
    return [
        replace(request, params=replace(params, seed=seed), constraint=constraint and constraint.copy())
        for seed in seeds
    ]


def _dumped(bodies: list[Message] | list[Tool]) -> list[dict[str, Any]]:
    return [body.model_dump(exclude_none=True) for body in bodies]
