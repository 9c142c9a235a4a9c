"""Pieces from the engine, as OpenAI's chunks and whole replies."""

import secrets
import string
import time
from collections.abc import Iterator
from typing import Any

from pagecast.manifests.errors import RequestError
from pagecast.runtime.completion import Completion
from pagecast.runtime.core.sampler import TokenLogprob
from pagecast.runtime.engine import Engine
from pagecast.runtime.server.preparing import Prepared
from pagecast.runtime.server.protocol import Generation
from pagecast.runtime.text.tool_calls import CallDelta

Json = dict[str, Any]


class Reply:
    """What the two kinds share. A whole reply is made from one piece for each choice."""

    id_prefix: str
    whole_object: str
    chunk_object: str

    def __init__(self, engine: Engine, model: str, body: Generation, prepared: Prepared) -> None:
        self._engine, self._n = engine, body.n
        self._head = {
            "id": self.id_prefix + secrets.token_hex(12),
            "created": int(time.time()),
            "model": model,
        }
        self._tail = {"usage": None} if body.stream_options.include_usage else {}
        self._first_pieces: dict[int, Completion] = {}
        self._generated = 0

    def chunks(self, index: int, piece: Completion) -> Iterator[Json]:
        for choice in self._streamed_choices(index, piece, self._count(index, piece)):
            yield {**self._head, "object": self.chunk_object, "choices": [choice], **self._tail}

    def closing_chunks(self) -> Iterator[Json]:
        if self._tail:
            yield {**self._head, "object": self.chunk_object, "choices": [], "usage": self._usage()}

    def whole(self, results: list[Completion]) -> Json:
        for index, result in enumerate(results):
            self._count(index, result)
        choices = [self._whole_choice(index, result) for index, result in enumerate(results)]
        return {**self._head, "object": self.whole_object, "choices": choices, "usage": self._usage()}

    def _streamed_choices(self, index: int, piece: Completion, is_first: bool) -> Iterator[Json]:
        raise NotImplementedError

    def _whole_choice(self, index: int, result: Completion) -> Json:
        raise NotImplementedError

    def _count(self, index: int, piece: Completion) -> bool:
        """True for a choice's first piece."""
        self._generated += len(piece.token_ids)
        return self._first_pieces.setdefault(index, piece) is piece

    def _usage(self) -> Json:
        once_per_prompt = [piece for index, piece in self._first_pieces.items() if index % self._n == 0]
        prompt = sum(len(piece.prompt_token_ids) for piece in once_per_prompt)
        return {
            "prompt_tokens": prompt,
            "completion_tokens": self._generated,
            "total_tokens": prompt + self._generated,
            "prompt_tokens_details": {"cached_tokens": sum(piece.cached_tokens for piece in once_per_prompt)},
        }

    def _token(self, token_id: int) -> tuple[str, bytes]:
        """A token's name and its bytes, which may be part of a character."""
        try:
            data = self._engine.grammars.vocabulary().decode_bytes([token_id])
        except RequestError:
            data = self._engine.tokenizer.decode([token_id], skip_special_tokens=False).encode()
        try:
            return data.decode(), data
        except UnicodeError:
            return "bytes:" + "".join(f"\\x{byte:02x}" for byte in data), data


class ChatReply(Reply):
    id_prefix, whole_object, chunk_object = "chatcmpl-", "chat.completion", "chat.completion.chunk"

    def __init__(self, engine: Engine, model: str, body: Generation, prepared: Prepared) -> None:
        super().__init__(engine, model, body, prepared)
        self._parsers = [prepared.new_parser() for _ in prepared.requests]
        self._has_called: set[int] = set()

    def _streamed_choices(self, index: int, piece: Completion, is_first: bool) -> Iterator[Json]:
        blank = {"index": index, "delta": {}, "logprobs": None, "finish_reason": None}
        if is_first:
            yield blank | {"delta": {"role": "assistant", "content": ""}}
        if (delta := self._delta(index, piece)) or piece.logprobs:
            yield blank | {"delta": delta, "logprobs": self._logprobs(piece)}
        if piece.finish_reason:
            yield blank | {"finish_reason": self._finish_reason(index, piece)}

    def _whole_choice(self, index: int, result: Completion) -> Json:
        delta = self._delta(index, result)
        for call in delta.get("tool_calls", ()):
            del call["index"]
        message = {
            "role": "assistant",
            "content": None if "tool_calls" in delta else "",
            "refusal": None,
        } | delta
        finish_reason = self._finish_reason(index, result)
        return {
            "index": index,
            "message": message,
            "logprobs": self._logprobs(result),
            "finish_reason": finish_reason,
        }

    def _delta(self, index: int, piece: Completion) -> Json:
        delta: Json = {}
        for event in self._parsers[index].push(piece.text, last=piece.finish_reason is not None):
            if isinstance(event, str):
                delta["content"] = delta.get("content", "") + event
            else:
                delta.setdefault("tool_calls", []).append(_call(event))
                self._has_called.add(index)
        return delta

    def _finish_reason(self, index: int, piece: Completion) -> str | None:
        return (
            "tool_calls"
            if index in self._has_called and piece.finish_reason == "stop"
            else piece.finish_reason
        )

    def _logprobs(self, piece: Completion) -> Json | None:
        def described(token_id: int, logprob: float) -> Json:
            token, data = self._token(token_id)
            return {"token": token, "logprob": logprob, "bytes": list(data)}

        if piece.logprobs is None:
            return None
        ends_turn = piece.finish_reason == "stop" and piece.token_ids[-1] in self._engine.scheduler.stop_ids
        content = [
            described(entry.token_id, entry.logprob)
            | {"top_logprobs": [described(*top) for top in entry.top.items()]}
            for entry in piece.logprobs[: -1 if ends_turn else None]
        ]
        return {"content": content, "refusal": None}


class TextReply(Reply):
    id_prefix, whole_object, chunk_object = "cmpl-", "text_completion", "text_completion"

    def __init__(
        self, engine: Engine, model: str, body: Generation, prepared: Prepared, *, echo: bool
    ) -> None:
        super().__init__(engine, model, body, prepared)
        self._echo = echo
        self._offsets = [0] * len(prepared.requests)

    def _streamed_choices(self, index: int, piece: Completion, is_first: bool) -> Iterator[Json]:
        choice = self._choice(index, piece, self._echo and is_first)
        if choice["text"] or piece.logprobs or piece.finish_reason:
            yield choice

    def _whole_choice(self, index: int, result: Completion) -> Json:
        return self._choice(index, result, self._echo)

    def _choice(self, index: int, piece: Completion, echo: bool) -> Json:
        text, token_ids, entries = piece.text, piece.token_ids, [*(piece.logprobs or ())]
        if echo:
            text = self._engine.tokenizer.decode(piece.prompt_token_ids, skip_special_tokens=False) + text
            token_ids = piece.prompt_token_ids + token_ids
        scored = [*(piece.prompt_logprobs or ()), *entries] if echo else entries
        logprobs = None if piece.logprobs is None else self._logprobs(index, token_ids, list(scored))
        return {"index": index, "text": text, "logprobs": logprobs, "finish_reason": piece.finish_reason}

    def _logprobs(self, index: int, token_ids: list[int], entries: list[TokenLogprob | None]) -> Json:
        tokens, offsets = list(map(self._token, token_ids)), []
        for _, data in tokens:
            offsets.append(self._offsets[index])
            self._offsets[index] += sum(byte & 0xC0 != 0x80 for byte in data)  # the characters that it begins
        return {
            "tokens": [name for name, _ in tokens],
            "text_offset": offsets,
            "token_logprobs": [entry and entry.logprob for entry in entries],
            "top_logprobs": [
                entry
                and {
                    self._token(i)[0]: logprob
                    for i, logprob in (entry.top | {entry.token_id: entry.logprob}).items()
                }
                for entry in entries
            ],
        }


def _call(delta: CallDelta) -> Json:
    if delta.name is None:
        return {"index": delta.index, "function": {"arguments": delta.arguments}}
    # Mistral's templates accept only ids of nine letters and digits.
    call_id = "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(9))
    function = {"name": delta.name, "arguments": delta.arguments}
    return {"index": delta.index, "id": call_id, "type": "function", "function": function}
