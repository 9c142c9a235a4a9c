"""OpenAI's chat completions: the request."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from pagecast.runtime.protocols import fields
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.parsing import ParsedRequest, RequestParser
from pagecast.runtime.text.chat_types import Chat, named_tool


class CalledFunction(fields.LenientBody):
    name: str
    arguments: str = ""


class ToolCall(fields.LenientBody):
    id: str
    type: Literal["function"] = "function"
    function: CalledFunction


class TextPart(fields.LenientBody):
    type: Literal["text", "refusal"]
    text: str = ""
    refusal: str = ""


class Message(fields.LenientBody):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | fields.Items[TextPart] = ""
    name: str | None = None
    tool_calls: fields.Items[ToolCall] | None = None
    tool_call_id: str | None = None
    reasoning_content: str | None = None
    reasoning: str | None = None
    refusal: str = ""
    function_call: CalledFunction | None = None


class Tool(fields.Body):
    type: Literal["function"]
    function: fields.Function


class FunctionName(fields.LenientBody):
    name: str


class TemplateFields(fields.Body):
    """What shapes a chat's prompt besides its messages."""

    tools: fields.Tools[fields.FunctionOnly[Tool]] = []
    reasoning_effort: fields.Effort | None = None
    chat_template_kwargs: fields.Schema = {}
    documents: Annotated[fields.Items[fields.Json], Field(max_length=fields.MAX_MESSAGES)] | None = None
    continue_final_message: bool = False
    add_generation_prompt: bool = True

    def chat_of(self, messages: list[Message]) -> Chat:
        return Chat(
            _plain_messages(messages),
            tools=[tool.function.as_tool() for tool in self.tools],
            reasoning_effort=self.reasoning_effort,
            chat_template_kwargs=self.chat_template_kwargs,
            documents=self.documents or None,
            continue_final_message=self.continue_final_message,
            add_generation_prompt=self.add_generation_prompt,
        )


class ChatBody(fields.Generation, TemplateFields, fields.OpenAIHints):
    messages: fields.Messages[Message]
    max_tokens: fields.Count | None = None
    max_completion_tokens: fields.Count | None = None
    logprobs: bool = False
    top_logprobs: fields.TopCount = 0
    tool_choice: fields.Schema | Literal["none", "auto", "required"] = "auto"
    parallel_tool_calls: bool = True
    modalities: list[Literal["text"]] = Field(default=["text"], max_length=1)
    # The older form of tools and tool_choice.
    functions: fields.Tools[fields.Function] = []
    function_call: Literal["none", "auto"] | FunctionName = "auto"
    # These cannot change a reply.
    metadata: fields.Json = {}
    prediction: fields.Json = {}
    store: bool = False
    verbosity: str = ""


@dataclass(frozen=True)
class ChatOptions:
    include_usage: bool
    uses_functions: bool
    """Whether a call is to be written in the older form, as `function_call`."""


def parse(parser: RequestParser, data: bytes) -> ParsedRequest[ChatOptions]:
    body = parser.body(data, ChatBody)
    if body.top_logprobs and not body.logprobs:
        raise ApiError(400, "top_logprobs needs logprobs to be true.", param="top_logprobs")
    params = parser.params(
        body,
        body.max_completion_tokens or body.max_tokens,
        stop=body.stop,
        logit_bias=body.logit_bias,
        logprobs=body.top_logprobs if body.logprobs else None,
    )
    chat = replace(
        body.chat_of(body.messages),
        tool_choice=body.tool_choice,
        parallel_tool_calls=body.parallel_tool_calls,
        response_format=body.response_format.for_engine(),
    )
    if body.functions:
        chat = _with_functions(chat, body)
    options = ChatOptions(body.stream_options.include_usage, uses_functions=bool(body.functions))
    return parser.chat(chat, params, options, streamed=body.stream, n=body.n)


def _with_functions(chat: Chat, body: ChatBody) -> Chat:
    if body.tools:
        raise ApiError(400, "functions is the older form of tools. Give only one.", param="functions")
    choice = body.function_call
    return replace(
        chat,
        tools=[function.as_tool() for function in body.functions],
        tool_choice=choice if isinstance(choice, str) else named_tool(choice.name),
        parallel_tool_calls=False,
    )


def _plain_messages(messages: list[Message]) -> list[fields.Json]:
    plain, call_id = [], ""
    for index, message in enumerate(messages):
        turn = message.model_dump(exclude_none=True, exclude={"content", "refusal", "function_call"})
        if isinstance(content := message.content or message.refusal, list):
            content = "\n".join(part.text or part.refusal for part in content)
        if message.function_call:  # the older form has no ids, and some templates need them
            call_id, function = f"call{index:05}", message.function_call.model_dump()
            turn["tool_calls"] = [{"id": call_id, "type": "function", "function": function}]
        if message.role == "function":
            turn |= {"role": "tool", "tool_call_id": call_id}
        plain.append(turn | {"content": content})
    return plain
