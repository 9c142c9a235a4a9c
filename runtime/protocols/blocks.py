"""A reply as a row of blocks that open, grow and close, which is how Responses and Messages both send it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.protocols.fields import Json
from pagecast.runtime.protocols.reply import to_json
from pagecast.runtime.text.chat_types import ToolCall

Kind = Literal["reasoning", "text", "call"]
Change = Literal["opened", "grew", "closed"]


@dataclass
class Block:
    """A thought, a stretch of the answer, or one call."""

    index: int
    kind: Kind
    call_id: str = ""
    name: str = ""
    parts: list[str] = field(default_factory=list)
    is_complete: bool = False

    @property
    def text(self) -> str:
        """For a call, its arguments."""
        return "".join(self.parts)


class Blocks:
    """Sorts one choice's pieces into blocks. Only the last is ever open."""

    def __init__(self) -> None:
        self.all: list[Block] = []
        self._open: Block | None = None

    @property
    def has_call(self) -> bool:
        return any(block.kind == "call" and block.is_complete for block in self.all)

    @property
    def open(self) -> Block | None:
        return self._open

    def open_early(self, kind: Kind) -> Iterator[tuple[Change, Block]]:
        """Open a block before it has any text. It stays empty if the next piece is of another kind."""
        return self._add(kind, "")

    def push(self, piece: Completion) -> Iterator[tuple[Change, Block]]:
        """What the piece does to the blocks, in order. A block that grew has the new text last in `parts`."""
        if piece.reasoning:
            yield from self._add("reasoning", piece.reasoning)
        if piece.text:
            yield from self._add("text", piece.text)
        for call in piece.tool_calls:
            yield from self._add("call", call.arguments, call)
            if call.complete:
                yield from self._close(is_complete=True)
        if piece.finish_reason:
            if not self.all:  # clients read the first block without looking
                yield from self._add("text", "")
            is_call = self._open is not None and self._open.kind == "call"
            yield from self._close(is_complete=piece.finish_reason == "stop" and not is_call)

    def _add(self, kind: Kind, text: str, call: ToolCall | None = None) -> Iterator[tuple[Change, Block]]:
        call_id, name = (call.id, call.name) if call else ("", "")
        if not (block := self._open) or block.kind != kind or block.call_id != call_id:
            yield from self._close(is_complete=block is not None and block.kind != "call")
            block = self._open = Block(len(self.all), kind, call_id, name)
            self.all.append(block)
            yield "opened", block
        if text:
            block.parts.append(text)
            yield "grew", block

    def _close(self, *, is_complete: bool) -> Iterator[tuple[Change, Block]]:
        if block := self._open:
            block.is_complete, self._open = is_complete, None
            yield "closed", block


def named_event(kind: str, fields: Json) -> str:
    """A server-sent event whose name is also its data's `type`."""
    return f"event: {kind}\ndata: {to_json({'type': kind, **fields})}\n\n"
