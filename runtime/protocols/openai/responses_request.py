"""OpenAI's Responses: the request."""

import json
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from pagecast.manifests.errors import ContextLengthError
from pagecast.runtime.protocols import fields
from pagecast.runtime.protocols.errors import TOO_LONG, ApiError
from pagecast.runtime.protocols.openai.responses_items import (
    InputItem,
    ItemReference,
    MessageItem,
    chat_messages,
)
from pagecast.runtime.protocols.parsing import CHECKING, ParsedRequest, RequestParser
from pagecast.runtime.sandbox.budget import within
from pagecast.runtime.text.chat_types import Chat, named_tool

MAX_ITEMS = 2 * fields.MAX_MESSAGES
_ITEM: TypeAdapter[InputItem] = TypeAdapter(InputItem)
_REPEATED_FIELDS = {
    *("instructions", "previous_response_id", "store", "max_output_tokens", "truncation", "tools", "text"),
    *("tool_choice", "parallel_tool_calls", "reasoning", "top_logprobs", "background", "metadata", "user"),
}


class FunctionTool(fields.Function):
    model_config = ConfigDict(extra="ignore")
    type: Literal["function"]


class TextFormat(fields.JsonSchema):
    type: Literal["text", "json_object", "json_schema"]


class TextConfig(fields.Body):
    format: TextFormat = TextFormat(type="text")
    verbosity: Literal["low", "medium", "high"] = "medium"


class Reasoning(fields.LenientBody):
    effort: fields.Effort | None = None


class ResponsesBody(fields.Sampling, fields.OpenAIHints):
    model: str | None = None
    input: str | Annotated[fields.Items[InputItem], Field(max_length=MAX_ITEMS)] = []
    instructions: str | None = None
    previous_response_id: str | None = Field(default=None, max_length=256)
    store: bool = True
    max_output_tokens: fields.Count | None = None
    truncation: Literal["auto", "disabled"] = "disabled"
    tools: fields.Tools[fields.FunctionOnly[FunctionTool]] = []
    tool_choice: fields.Schema | Literal["none", "auto", "required"] = "auto"
    parallel_tool_calls: bool = True
    text: TextConfig = TextConfig()
    reasoning: Reasoning = Reasoning()
    chat_template_kwargs: fields.Schema = {}
    include: fields.Items[str] = []
    top_logprobs: fields.TopCount = 0
    stream: bool = False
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
    """Both are JSON text already, since they can be too large to encode on the event loop."""

    settings: str
    """An object of the request's fields that a response repeats."""
    conversation: str | None
    """Every input item as JSON lines, earlier ones included, if the response is to be stored."""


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
    return _request(parser, body, stored or Stored())


def _request(parser: RequestParser, body: ResponsesBody, stored: Stored) -> ParsedRequest[ResponsesOptions]:
    wants_logprobs = body.top_logprobs or "message.output_text.logprobs" in body.include
    params = parser.params(
        body, body.max_output_tokens, logprobs=body.top_logprobs if wants_logprobs else None
    )
    with within(CHECKING):
        items = _conversation(body, stored)
        chat = _chat(body, chat_messages(body.instructions, items))
        lines = "".join(json.dumps(item.model_dump()) + "\n" for item in items) if body.store else None
        settings = _settings(body) | {"temperature": params.temperature, "top_p": params.top_p}
        options = ResponsesOptions(json.dumps(settings, separators=(",", ":")), lines)
    while True:
        try:
            return parser.chat(chat, params, options, streamed=body.stream)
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


def _chat(body: ResponsesBody, messages: list[fields.Json]) -> Chat:
    if not messages:
        raise ApiError(400, "There is nothing to answer. Give input or instructions.", param="input")
    text_format = body.text.format
    return Chat(
        messages,
        tools=[tool.as_tool() for tool in body.tools],
        tool_choice=_as_chat_tool_choice(body.tool_choice),
        parallel_tool_calls=body.parallel_tool_calls,
        response_format=fields.ResponseFormat(type=text_format.type, json_schema=text_format).for_engine(),
        reasoning_effort=body.reasoning.effort,
        chat_template_kwargs=body.chat_template_kwargs,
    )


def _as_chat_tool_choice(choice: Any) -> Any:
    """Chat completions nest what Responses keep flat. Anything else is left for the tool rules to refuse."""
    match choice:
        case {"type": "function", "name": name}:
            return named_tool(name)
        case {"type": "allowed_tools", "mode": mode, "tools": [*tools]}:
            return {"allowed_tools": {"mode": mode, "tools": list(map(_as_chat_tool_choice, tools))}}
    return choice


def _later_half(chat: Chat) -> Chat | None:
    """The chat without the earlier half of the user's turns, or None if it has only one."""
    starts = [index for index, message in enumerate(chat.messages) if message["role"] == "user"]
    if len(starts) < 2:
        return None
    return replace(chat, messages=[*chat.messages[: starts[0]], *chat.messages[starts[len(starts) // 2] :]])


def _settings(body: ResponsesBody) -> fields.Json:
    settings = body.model_dump(include=_REPEATED_FIELDS, by_alias=True)
    if body.text.format.type != "json_schema":
        settings["text"]["format"] = {"type": body.text.format.type}
    return settings
