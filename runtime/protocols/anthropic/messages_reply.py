"""Anthropic's Messages: the reply."""

import json
import secrets
from collections.abc import Iterator
from dataclasses import replace

from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.protocols.anthropic.messages_request import MessagesOptions
from pagecast.runtime.protocols.blocks import Block, Blocks, Change, named_event
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import Json
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.protocols.parsing import ParsedRequest
from pagecast.runtime.protocols.reply import Reply, to_json

MAX_PINGS = 12
"""In a row, which is a minute of heartbeats."""
_SIGNATURE = "unsigned"  # nothing checks it, but clients send back only thoughts that have one
_DELTAS = {
    "reasoning": ("thinking_delta", "thinking"),
    "text": ("text_delta", "text"),
    "call": ("input_json_delta", "partial_json"),
}


class MessagesReply(Reply[MessagesOptions]):
    def __init__(self, model: ServedModel, parsed: ParsedRequest[MessagesOptions]) -> None:
        super().__init__(model, parsed)
        self._id, self._blocks = f"msg_{secrets.token_hex(12)}", Blocks()
        self._has_started, self._pings = False, 0

    def heartbeat(self) -> str:
        """An empty delta where it can be, since Claude Code gives up after ten minutes of pings.

        A delta needs a block, and one that is opened on a guess may stay empty. So unless the reply must
        begin with text, pings come first. A `message_delta` would need no guess, but LiteLLM stops at it.
        """
        events, shows_thinking = self._start(), self._options.shows_thinking
        is_guess = shows_thinking or bool(self._parsed.plan and self._parsed.plan.tools)
        if not self._blocks.open and (not is_guess or self._pings >= MAX_PINGS):
            opened = self._blocks.open_early("reasoning" if shows_thinking else "text")
            events += "".join(_block_events(*change) for change in opened)
        if block := self._blocks.open:
            return events + _delta(block, *_DELTAS[block.kind], "")
        self._pings += 1
        return events + named_event("ping", {})

    def failure(self, error: ApiError) -> str:
        return named_event("error", error.anthropic_body())

    def _whole(self, results: list[Completion]) -> str:
        content = [_content(block) for change, block in self._changes(results[0]) if change == "closed"]
        return to_json(self._message(content) | self._ending(results[0]))

    def _events(self, index: int, piece: Completion, is_first: bool) -> str:
        events = [self._start(), *(_block_events(*change) for change in self._changes(piece))]
        if self._blocks.open:
            self._pings = 0
        if piece.finish_reason:
            events.append(
                named_event("message_delta", {"delta": self._ending(piece), "usage": self._usage_fields()})
            )
            events.append(named_event("message_stop", {}))
        return "".join(events)

    def _start(self) -> str:
        """The first event, once. If it can, it waits for a piece, which tells how much was cached."""
        if self._has_started:
            return ""
        self._has_started, message = True, self._message([])
        if not self._begun:
            message["usage"]["input_tokens"] = len(self._parsed.prompts[0])
        return named_event("message_start", {"message": message})

    def _changes(self, piece: Completion) -> Iterator[tuple[Change, Block]]:
        hides = piece.reasoning and not self._options.shows_thinking
        return self._blocks.push(replace(piece, reasoning="") if hides else piece)

    def _message(self, content: list[Json]) -> Json:
        return {
            "id": self._id,
            "type": "message",
            "role": "assistant",
            "model": self._model,
            "content": content,
            "stop_reason": None,
            "stop_sequence": None,
            "usage": self._usage_fields(),
        }

    def _ending(self, last: Completion) -> Json:
        if last.finish_reason == "length":
            return {"stop_reason": "max_tokens", "stop_sequence": None}
        if self._blocks.has_call:
            return {"stop_reason": "tool_use", "stop_sequence": None}
        return {
            "stop_reason": "stop_sequence" if last.stop_string else "end_turn",
            "stop_sequence": last.stop_string,
        }

    def _usage_fields(self) -> Json:
        usage = self._usage
        return {
            "input_tokens": usage.prompt - usage.cached,
            "cache_read_input_tokens": usage.cached,
            "cache_creation_input_tokens": 0,
            "output_tokens": usage.generated,
            "output_tokens_details": {"thinking_tokens": usage.reasoning},
        }


def _content(block: Block) -> Json:
    """The block as it stands: empty when it has just opened."""
    if block.kind == "reasoning":
        return {"type": "thinking", "thinking": block.text, "signature": _SIGNATURE if block.parts else ""}
    if block.kind == "text":
        return {"type": "text", "text": block.text}
    return {
        "type": "tool_use",
        "id": block.call_id,
        "name": block.name,
        "input": json.loads(block.text or "{}"),
    }


def _delta(block: Block, kind: str, field: str, text: str) -> str:
    return named_event("content_block_delta", {"index": block.index, "delta": {"type": kind, field: text}})


def _block_events(change: Change, block: Block) -> str:
    if change == "opened":
        return named_event("content_block_start", {"index": block.index, "content_block": _content(block)})
    if change == "grew":
        return _delta(block, *_DELTAS[block.kind], block.parts[-1])
    signature = _delta(block, "signature_delta", "signature", _SIGNATURE) if block.kind == "reasoning" else ""
    return signature + named_event("content_block_stop", {"index": block.index})
