"""OpenAI's Responses: the reply."""

import itertools
import json
import secrets
import time
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator

from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.protocols.blocks import Block, Blocks, Change, named_event
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import Json
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.protocols.openai.custom_tools import CustomInputs
from pagecast.runtime.protocols.openai.responses_request import ResponsesOptions
from pagecast.runtime.protocols.openai.responses_store import ResponseStore
from pagecast.runtime.protocols.openai.responses_tools import Callee
from pagecast.runtime.protocols.parsing import ParsedRequest
from pagecast.runtime.protocols.reply import Reply, to_json

_ID_PREFIXES = {"reasoning": "rs", "text": "msg", "function": "fc", "custom": "ctc", "tool_search": "tsc"}
_STREAMS = {
    "reasoning": "reasoning_text",
    "text": "output_text",
    "function": "function_call_arguments",
    "custom": "custom_tool_call_input",
}


class ResponsesReply(Reply[ResponsesOptions]):
    def __init__(
        self, model: ServedModel, parsed: ParsedRequest[ResponsesOptions], store: ResponseStore | None = None
    ) -> None:
        super().__init__(model, parsed)
        self._store, self._blocks, self._numbers = store or ResponseStore(), Blocks(), itertools.count()
        self._id, self._created = f"resp_{secrets.token_hex(16)}", int(time.time())
        self._item_ids: defaultdict[int, str] = defaultdict(lambda: secrets.token_hex(16))
        """By the index of a block. Each is drawn afresh, so that it gives away no other id."""
        self._logprobs: defaultdict[int, list[Json]] = defaultdict(list)
        """By the index of a text block."""
        self._unsent_logprobs: list[Json] = []
        """Those of tokens that have not yet become part of the answer."""
        callees = parsed.options.callees
        self._inputs = CustomInputs({name for name, callee in callees.items() if callee.kind == "custom"})

    def opening(self) -> str:
        response = self._response("in_progress", {})
        return self._response_event("created", response) + self._response_event("in_progress", response)

    def heartbeat(self) -> str:
        # With the output so far, since a client may take this response in place of the one it has built.
        output = [self._item(block) for block in self._blocks.all]
        if self._blocks.open:
            output[-1]["status"] = "in_progress"
        return self._response_event("in_progress", self._response("in_progress", {"output": output}))

    def failure(self, error: ApiError) -> str:
        code = error.code or "server_error"
        # The SDK raises only for an event that holds an `error` object.
        event = self._event(
            "error", {"code": code, "message": error.message, "param": error.param} | error.body()
        )
        failed = self._response("failed", {"error": {"code": "server_error", "message": error.message}})
        return event + self._response_event("failed", failed)

    def is_slow(self, index: int, piece: Completion) -> bool:
        return piece.logprobs is not None and bool(piece.finish_reason or piece.tool_calls)

    def _whole(self, results: list[Completion]) -> str:
        for _ in self._changes(results[0], is_first=True):
            pass
        return self._finish(results[0])[1]

    def _events(self, index: int, piece: Completion, is_first: bool) -> str:
        events = "".join([self._block_events(*change) for change in self._changes(piece, is_first)])
        return events + self._response_event(*self._finish(piece)) if piece.finish_reason else events

    def _changes(self, piece: Completion, is_first: bool) -> Iterator[tuple[Change, Block, list[Json]]]:
        """Each change to the output, with the logprobs of any text that it adds."""
        if piece.logprobs:
            self._unsent_logprobs += self._described_logprobs(piece, is_first)
        for change, block in self._blocks.push(self._inputs.unwrap(piece)):
            logprobs: list[Json] = []
            if self._unsent_logprobs and change == "grew" and block.kind == "text":
                logprobs = self._take_logprobs(block)
                self._logprobs[block.index] += logprobs
            yield change, block, logprobs

    def _take_logprobs(self, block: Block) -> list[Json]:
        """Those of the tokens that spell the block's newest text. A thought's and a marker's are dropped."""
        entries, text = self._unsent_logprobs, block.parts[-1].encode()
        spelt = b"".join(bytes(entry["bytes"]) for entry in entries)
        start = spelt.rfind(text) if len(block.parts) == 1 else spelt.find(text)
        offsets = [0, *itertools.accumulate(len(entry["bytes"]) for entry in entries)]
        first, end = bisect_right(offsets, start) - 1, bisect_left(offsets, start + len(text))
        if start < 0:  # the text began inside a token that has been sent
            first, end = 0, len(entries)
        self._unsent_logprobs = entries[end:]
        return entries[first:end]

    def _block_events(self, change: Change, block: Block, logprobs: list[Json]) -> str:
        if (kind := self._kind(block)) == "tool_search":
            return self._search_events(change, block)
        stream, at = f"response.{_STREAMS[kind]}", {"output_index": block.index}
        within: Json = {"item_id": self._item_id(block), **at}
        if has_parts := block.kind != "call":
            within["content_index"] = 0
        if change == "grew":
            scores = {"logprobs": logprobs} if block.kind == "text" else {}
            return self._event(f"{stream}.delta", {**within, "delta": block.parts[-1], **scores})
        if change == "opened":
            item = self._item(block) | {"status": "in_progress"}
            if has_parts:
                item["content"] = []
            events = [("response.output_item.added", at | {"item": item})]
            if has_parts:
                events.append(("response.content_part.added", within | {"part": self._part(block)}))
        else:
            done: Json = {"input" if kind == "custom" else "text": block.text}
            if kind == "function":
                done = {"arguments": block.text, "name": self._callee(block).name}
            if block.kind == "text":
                done["logprobs"] = self._logprobs[block.index]
            events = [(f"{stream}.done", within | done)]
            if has_parts:
                events.append(("response.content_part.done", within | {"part": self._part(block)}))
            events.append(("response.output_item.done", at | {"item": self._item(block)}))
        return "".join(self._event(*event) for event in events)

    def _search_events(self, change: Change, block: Block) -> str:
        """A search's arguments are an object, so they have no deltas."""
        if change == "grew":
            return ""
        stage, status = ("added", {"status": "in_progress"}) if change == "opened" else ("done", {})
        fields = {"output_index": block.index, "item": self._item(block) | status}
        return self._event(f"response.output_item.{stage}", fields)

    def _callee(self, block: Block) -> Callee:
        return self._options.callees.get(block.name) or Callee("function", block.name)

    def _kind(self, block: Block) -> str:
        return self._callee(block).kind if block.kind == "call" else block.kind

    def _item_id(self, block: Block) -> str:
        return f"{_ID_PREFIXES[self._kind(block)]}_{self._item_ids[block.index]}"

    def _item(self, block: Block) -> Json:
        item = {"id": self._item_id(block), "status": "completed" if block.is_complete else "incomplete"}
        if block.kind == "call":
            return {**item, "call_id": block.call_id, **_call_fields(self._callee(block), block)}
        if block.kind == "reasoning":
            return {**item, "type": "reasoning", "summary": [], "content": [self._part(block)]}
        return {**item, "type": "message", "role": "assistant", "content": [self._part(block)]}

    def _part(self, block: Block) -> Json:
        if block.kind == "reasoning":
            return {"type": "reasoning_text", "text": block.text}
        return {
            "type": "output_text",
            "text": block.text,
            "annotations": [],
            "logprobs": self._logprobs[block.index],
        }

    def _finish(self, last: Completion) -> tuple[str, str]:
        """The final status and response. It is stored first, so that a client may build on it at once."""
        usage, is_cut = self._usage, last.finish_reason == "length"
        status = "incomplete" if is_cut else "completed"
        ending: Json = {
            "output": [self._item(block) for block in self._blocks.all],
            "incomplete_details": {"reason": "max_output_tokens"} if is_cut else None,
            "completed_at": None if is_cut else int(time.time()),
            "usage": {
                "input_tokens": usage.prompt,
                "input_tokens_details": {"cached_tokens": usage.cached, "cache_write_tokens": 0},
                "output_tokens": usage.generated,
                "output_tokens_details": {"reasoning_tokens": usage.reasoning},
                "total_tokens": usage.prompt + usage.generated,
            },
        }
        response = self._response(status, ending)
        if (inputs := self._options.conversation) is not None:
            self._logprobs.clear()  # a later turn needs only the text
            outputs = {self._item_id(block): to_json(self._item(block)) for block in self._blocks.all}
            self._store.put(self._id, response, inputs, outputs)
        return status, response

    def _response(self, status: str, fields: Json) -> str:
        head = {
            "id": self._id,
            "object": "response",
            "created_at": self._created,
            "model": self._model,
        }
        blank: Json = {
            "status": status,
            "output": [],
            "error": None,
            "incomplete_details": None,
            "usage": None,
        }
        return f"{to_json(head | blank | fields)[:-1]},{self._options.settings[1:]}"

    def _event(self, kind: str, fields: Json) -> str:
        return named_event(kind, {"sequence_number": next(self._numbers), **fields})

    def _response_event(self, stage: str, response: str) -> str:
        opening = self._event(f"response.{stage}", {}).removesuffix("}\n\n")
        return f'{opening},"response":{response}}}\n\n'


def _call_fields(callee: Callee, block: Block) -> Json:
    if callee.kind == "tool_search":
        arguments = json.loads(block.text or "{}") if block.is_complete else {}
        return {"type": "tool_search_call", "execution": "client", "arguments": arguments}
    named = {"name": callee.name, **({"namespace": callee.namespace} if callee.namespace else {})}
    if callee.kind == "custom":
        return {"type": "custom_tool_call", **named, "input": block.text}
    return {"type": "function_call", **named, "arguments": block.text}
