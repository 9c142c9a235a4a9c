"""OpenAI's Responses: the request."""

import json
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from pagecast.manifests.errors import ContextLengthError
from pagecast.runtime.protocols import fields
from pagecast.runtime.protocols.errors import TOO_LONG, ApiError
from pagecast.runtime.protocols.openai.responses_items import (
    InputItem,
    ItemReference,
    MessageItem,
    chat_messages,
)
from pagecast.runtime.protocols.openai.responses_tools import Callee, ResponsesTool, Toolbox
from pagecast.runtime.protocols.parsing import ParsedRequest, RequestParser, checking
from pagecast.runtime.protocols.sampling_fields import Sampling
from pagecast.runtime.sandbox.budget import within
from pagecast.runtime.text.chat_types import Chat

MAX_ITEMS = 2 * fields.MAX_MESSAGES
_ITEM: TypeAdapter[InputItem] = TypeAdapter(InputItem)
_REPEATED_FIELDS = {
    *("instructions", "previous_response_id", "store", "max_output_tokens", "truncation", "text"),
    *("tool_choice", "parallel_tool_calls", "reasoning", "top_logprobs", "background", "metadata", "user"),
}


class TextFormat(fields.JsonSchema):
    type: Literal["text", "json_object", "json_schema"]


class TextConfig(fields.Body):
    format: TextFormat = TextFormat(type="text")
    verbosity: Literal["low", "medium", "high"] = "medium"


class Reasoning(fields.Body):
    effort: fields.Effort | None = None


class ResponsesBody(Sampling, fields.OpenAIHints):
    model: str | None = None
    input: str | Annotated[fields.Items[InputItem], Field(max_length=MAX_ITEMS)] = []
    instructions: str | None = None
    previous_response_id: str | None = Field(default=None, max_length=256)
    store: bool = True
    max_output_tokens: fields.Count | None = None
    truncation: Literal["auto", "disabled"] = "disabled"
    tools: fields.Tools[ResponsesTool] = []
    tool_choice: fields.Schema | Literal["none", "auto", "required"] = "auto"
    parallel_tool_calls: bool = True
    text: TextConfig = TextConfig()
    reasoning: Reasoning = Reasoning()
    chat_template_kwargs: fields.Schema = {}
    include: fields.Items[str] = []
    top_logprobs: fields.TopCount = 0
    background: bool = False
    # These cannot change a reply.
    max_tool_calls: int | None = None  # it limits only hosted tools
    metadata: dict[str, str] = {}
    stream_options: fields.StreamOptions = fields.StreamOptions()
    user: str | None = None


@dataclass(frozen=True)
class References:
    """What a body names in the store."""

    response_id: str | None
    item_ids: list[str]


@dataclass(frozen=True)
class Stored:
    """What the store holds for a body's References."""

    conversation: str = ""
    """The earlier items, as JSON lines."""
    items: dict[str, str] = field(default_factory=dict)
    size: int = 0


@dataclass(frozen=True)
class ResponsesOptions:
    """The first two are JSON text already, since they can be too large to encode on the event loop."""

    settings: str
    """An object of the request's fields that a response repeats."""
    conversation: str | None
    """Every input item as JSON lines, earlier ones included, if the response is to be stored."""
    callees: dict[str, Callee]
    """Each tool as the client knows it, by the name that the model calls it."""


def parse(
    parser: RequestParser, data: bytes, stored: Stored | None = None
) -> ParsedRequest[ResponsesOptions] | References:
    """The request or, if it builds on stored responses, what a second call needs of them in `stored`."""
    body = parser.body(data, ResponsesBody)
    if body.background:
        raise ApiError(400, "This server runs nothing in the background. Use stream.", param="background")
    item_ids = [item.id for item in _input(body) if isinstance(item, ItemReference)]
    if stored is None and (body.previous_response_id or item_ids):
        return References(body.previous_response_id, item_ids)
    return _request(parser, body, len(data), stored or Stored())


def _request(
    parser: RequestParser, body: ResponsesBody, size: int, stored: Stored
) -> ParsedRequest[ResponsesOptions]:
    wants_logprobs = body.top_logprobs or "message.output_text.logprobs" in body.include
    params = parser.params(
        body, max_tokens=body.max_output_tokens, logprobs=body.top_logprobs if wants_logprobs else None
    )
    with within(checking(size + stored.size)):
        items = _conversation(body, stored)
        toolbox = Toolbox(body.tools)
        chat = _chat(body, chat_messages(body.instructions, items, toolbox), toolbox)
        lines = "".join(json.dumps(item.model_dump()) + "\n" for item in items) if body.store else None
        settings = _settings(body) | {"temperature": params.temperature, "top_p": params.top_p}
        options = ResponsesOptions(json.dumps(settings, separators=(",", ":")), lines, toolbox.callees)
    while True:
        try:
            return parser.chat(body, chat, params, options)
        except ContextLengthError:
            if body.truncation != "auto" or not (shorter := _later_half(chat)):
                raise
            chat = shorter


def _input(body: ResponsesBody) -> list[InputItem]:
    return [MessageItem(role="user", content=body.input)] if isinstance(body.input, str) else body.input


def _conversation(body: ResponsesBody, stored: Stored) -> list[InputItem]:
    earlier, given = stored.conversation.splitlines(), _input(body)
    if (count := len(earlier) + len(given)) > MAX_ITEMS:
        message = (
            f"The conversation has {count:,} items, and the limit is {MAX_ITEMS:,}. Start a shorter one."
        )
        raise ApiError(400, message, param="input", code=TOO_LONG)
    return [_ITEM.validate_python(json.loads(line)) for line in earlier] + [
        _ITEM.validate_python(json.loads(stored.items[item.id])) if isinstance(item, ItemReference) else item
        for item in given
    ]


def _chat(body: ResponsesBody, messages: list[fields.Json], toolbox: Toolbox) -> Chat:
    if not messages:
        raise ApiError(400, "There is nothing to answer. Give input or instructions.", param="input")
    text_format = body.text.format
    return Chat(
        messages,
        tools=toolbox.functions,
        tool_choice=toolbox.tool_choice(body.tool_choice),
        parallel_tool_calls=body.parallel_tool_calls,
        response_format=fields.ResponseFormat(type=text_format.type, json_schema=text_format).for_engine(),
        reasoning_effort=body.reasoning.effort,
        chat_template_kwargs=body.chat_template_kwargs,
    )


def _later_half(chat: Chat) -> Chat | None:
    """The chat without the earlier half of the user's turns, or None if it has only one."""
    starts = [index for index, message in enumerate(chat.messages) if message["role"] == "user"]
    if len(starts) < 2:
        return None
    return replace(chat, messages=[*chat.messages[: starts[0]], *chat.messages[starts[len(starts) // 2] :]])


def _settings(body: ResponsesBody) -> fields.Json:
    settings = body.model_dump(include=_REPEATED_FIELDS, by_alias=True)
    settings["tools"] = [_repeated(tool) for tool in body.tools if not isinstance(tool, fields.HostedTool)]
    if body.text.format.type != "json_schema":
        settings["text"]["format"] = {"type": body.text.format.type}
    return settings


def _repeated(tool: fields.Body) -> fields.Json:
    """The tool as it was given, and with the fields that a response's tools always have."""
    always = {"parameters": None, "strict": None} if isinstance(tool, fields.Function) else {}
    return always | tool.model_dump(exclude_unset=True)
