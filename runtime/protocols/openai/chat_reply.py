"""OpenAI's chat completions: the reply."""

from collections.abc import Iterator

from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.protocols.fields import Json
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.protocols.openai.chat_request import ChatOptions
from pagecast.runtime.protocols.openai.choices import ChoicesReply
from pagecast.runtime.protocols.openai.custom_tools import CustomInputs
from pagecast.runtime.protocols.parsing import ParsedRequest
from pagecast.runtime.text.chat_types import ToolCall


class ChatReply(ChoicesReply[ChatOptions]):
    id_prefix, whole_object, chunk_object = "chatcmpl-", "chat.completion", "chat.completion.chunk"

    def __init__(self, model: ServedModel, parsed: ParsedRequest[ChatOptions]) -> None:
        super().__init__(model, parsed)
        self._calls_begun = [set[int]() for _ in range(parsed.choices)]
        self._inputs = [CustomInputs(parsed.options.custom_tools) for _ in range(parsed.choices)]
        self._roles_sent = set[int]()

    def _streamed_choices(self, index: int, piece: Completion, is_first: bool) -> Iterator[Json]:
        blank = {"index": index, "delta": {}, "logprobs": None, "finish_reason": None}
        if index not in self._roles_sent:
            yield self._empty_choice(index)
        if (delta := self._delta(index, piece)) or piece.logprobs:
            yield blank | {"delta": delta, "logprobs": self._logprobs(piece, is_first)}
        if piece.finish_reason:
            yield blank | {"finish_reason": self._finish_reason(index, piece)}

    def _empty_choice(self, index: int) -> Json:
        """Only a choice's first chunk has the role, since clients concatenate the strings of its deltas."""
        role = {} if index in self._roles_sent else {"role": "assistant"}
        self._roles_sent.add(index)
        return {"index": index, "delta": role | {"content": ""}, "logprobs": None, "finish_reason": None}

    def _whole_choices(self, results: list[Completion]) -> list[Json]:
        return [self._whole_choice(index, result) for index, result in enumerate(results)]

    def _whole_choice(self, index: int, result: Completion) -> Json:
        delta = self._delta(index, result)
        for call in delta.get("tool_calls", ()):
            del call["index"]
        message = {"role": "assistant", "content": None if result.tool_calls else "", "refusal": None} | delta
        return {
            "index": index,
            "message": message,
            "logprobs": self._logprobs(result, is_first=True),
            "finish_reason": self._finish_reason(index, result),
        }

    def _delta(self, index: int, piece: Completion) -> Json:
        delta: Json = {}
        if piece.reasoning:  # clients are split over the name
            delta["reasoning_content"] = delta["reasoning"] = piece.reasoning
        if piece.text:
            delta["content"] = piece.text
        parts = self._inputs[index].unwrap(piece).tool_calls
        if calls := [entry for call in parts if (entry := self._call(index, call))]:
            delta |= (
                {"function_call": calls[0]["function"]}
                if self._options.uses_functions
                else {"tool_calls": calls}
            )
        return delta

    def _call(self, index: int, call: ToolCall) -> Json | None:
        """Clients concatenate every string of a call's deltas, so only the first has its id and name."""
        kind, field = (
            ("custom", "input") if call.name in self._options.custom_tools else ("function", "arguments")
        )
        if call.index in self._calls_begun[index]:
            return {"index": call.index, kind: {field: call.arguments}} if call.arguments else None
        self._calls_begun[index].add(call.index)
        return {
            "index": call.index,
            "id": call.id,
            "type": kind,
            kind: {"name": call.name, field: call.arguments},
        }

    def _finish_reason(self, index: int, piece: Completion) -> str | None:
        if piece.finish_reason == "stop" and self._calls_begun[index]:
            return "function_call" if self._options.uses_functions else "tool_calls"
        return piece.finish_reason

    def _logprobs(self, piece: Completion, is_first: bool) -> Json | None:
        if piece.logprobs is None:
            return None
        return {"content": self._described_logprobs(piece, is_first), "refusal": None}
