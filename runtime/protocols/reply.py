"""What the server and batch jobs ask of every protocol's reply, and the counting that they share."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Generic

from pagecast.runtime.core.pooling import PoolingOutput
from pagecast.runtime.core.sampler import TokenLogprob
from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.protocols.encoder_parsing import ParsedTexts
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import Json
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.protocols.parsing import Options, ParsedRequest

to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass
class Usage:
    """A request's tokens. A prompt counts once, however many choices it has."""

    prompt: int = 0
    cached: int = 0
    generated: int = 0
    reasoning: int = 0


@dataclass(frozen=True)
class EncoderReply:
    """Writes an encoder's rows in a protocol. They never stream."""

    model: ServedModel
    parsed: ParsedTexts

    def whole(self, results: list[PoolingOutput]) -> bytes:
        (output,) = results
        usage = {"prompt_tokens": output.prompt_tokens, "total_tokens": output.prompt_tokens}
        return self.parsed.write(output.rows, {"model": self.model.names[0], "usage": usage})


class Reply(ABC, Generic[Options]):
    """Writes one request's Completion pieces in a protocol: as server-sent events, or whole as JSON."""

    def __init__(self, model: ServedModel, parsed: ParsedRequest[Options]) -> None:
        self._parsed, self._options = parsed, parsed.options
        self._model = parsed.params.adapter or model.names[0]
        self._processor = model.engine.generation.processor_for(parsed.params.adapter)
        self._usage, self._begun = Usage(), set[int]()

    def whole(self, results: list[Completion]) -> bytes:
        return self._whole([self._take(index, result) for index, result in enumerate(results)]).encode()

    def opening(self) -> str:
        """The events that need not wait for a token."""
        return ""

    def events(self, index: int, piece: Completion) -> str:
        """The events for the next piece of the choice at `index`."""
        is_first = index not in self._begun
        return self._events(index, self._take(index, piece), is_first)

    @abstractmethod
    def heartbeat(self) -> str:
        """Events that add nothing to the reply, but that a client counts as a sign of life."""

    def closing(self) -> str:
        """The events after every choice has finished."""
        return ""

    @abstractmethod
    def failure(self, error: ApiError) -> str:
        """The events that end a stream in place of `closing`."""

    def is_slow(self, index: int, piece: Completion) -> bool:
        """Whether this piece's events take too long to write on the event loop."""
        return False

    @abstractmethod
    def _whole(self, results: list[Completion]) -> str: ...

    @abstractmethod
    def _events(self, index: int, piece: Completion, is_first: bool) -> str: ...

    def _take(self, index: int, piece: Completion) -> Completion:
        """Add a piece to the usage, and return what of it the client asked for."""
        if self._parsed.prompt_only:
            piece = replace(
                piece,
                text="",
                reasoning="",
                tool_calls=[],
                token_ids=[],
                reasoning_tokens=0,
                logprobs=piece.logprobs and [],
                finish_reason=piece.finish_reason and "length",
            )
        if index not in self._begun:
            self._begun.add(index)
            if index % self._parsed.n == 0:
                self._usage.prompt += len(piece.prompt_token_ids)
                self._usage.cached += piece.cached_tokens
        self._usage.generated += len(piece.token_ids)
        self._usage.reasoning += piece.reasoning_tokens
        return piece

    def _token(self, token_id: int, *, opens_text: bool = False) -> tuple[str, bytes]:
        """A token's name and its bytes, which may be part of a character."""
        data = self._processor.token_bytes(token_id, opens_text=opens_text)
        try:
            return data.decode(), data
        except UnicodeError:
            return "bytes:" + "".join(f"\\x{byte:02x}" for byte in data), data

    def _described_logprobs(self, piece: Completion, is_first: bool) -> list[Json]:
        """The logprobs as chat completions and Responses list them: without the token that ends the turn."""

        def described(token_id: int, logprob: float, position: int) -> Json:
            token, data = self._token(token_id, opens_text=opens_text and position == 0)
            return {"token": token, "logprob": logprob, "bytes": list(data)}

        opens_text = is_first and not (self._parsed.plan and self._parsed.plan.continues_message)
        entries: list[TokenLogprob] = piece.logprobs or []
        if piece.finish_reason == "stop" and self._processor.stop_ids & {*piece.token_ids[-1:]}:
            entries = entries[:-1]
        return [
            described(entry.token_id, entry.logprob, position)
            | {"top_logprobs": [described(*top, position) for top in entry.top.items()]}
            for position, entry in enumerate(entries)
        ]
