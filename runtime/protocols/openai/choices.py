"""The envelope that chat completions and completions share: a list of choices, and then the usage."""

import secrets
import time
from abc import abstractmethod
from collections.abc import Iterable
from typing import TypeVar

from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import Json
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.protocols.openai.chat_request import ChatOptions
from pagecast.runtime.protocols.openai.completions_request import CompletionOptions
from pagecast.runtime.protocols.parsing import ParsedRequest
from pagecast.runtime.protocols.reply import Reply, to_json

_DONE = "data: [DONE]\n\n"

Options = TypeVar("Options", bound=ChatOptions | CompletionOptions)


class ChoicesReply(Reply[Options]):
    id_prefix: str
    whole_object: str
    chunk_object: str

    def __init__(self, model: ServedModel, parsed: ParsedRequest[Options]) -> None:
        super().__init__(model, parsed)
        self._head: Json = {
            "id": self.id_prefix + secrets.token_hex(12),
            "created": int(time.time()),
            "model": self._model,
        }
        # Written once, since only its choice differs from one chunk to the next.
        self._before: str = f'data: {to_json(self._head)[:-1]},"object":"{self.chunk_object}","choices":['
        self._after: str = '],"usage":null}\n\n' if parsed.options.include_usage else "]}\n\n"
        self._finished = set[int]()

    def heartbeat(self) -> str:
        index = min(set(range(self._parsed.choices)) - self._finished, default=0)
        return self._before + to_json(self._empty_choice(index)) + self._after

    def closing(self) -> str:
        if not self._options.include_usage:
            return _DONE
        return f'{self._before}],"usage":{to_json(self._usage_fields())}}}\n\n{_DONE}'

    def failure(self, error: ApiError) -> str:
        return f"data: {to_json(error.body())}\n\n{_DONE}"

    def _events(self, index: int, piece: Completion, is_first: bool) -> str:
        if piece.finish_reason:
            self._finished.add(index)
        choices = self._streamed_choices(index, piece, is_first)
        return "".join([self._before + to_json(choice) + self._after for choice in choices])

    def _whole(self, results: list[Completion]) -> str:
        choices = self._whole_choices(results)
        return to_json(
            self._head | {"object": self.whole_object, "choices": choices, "usage": self._usage_fields()}
        )

    @abstractmethod
    def _streamed_choices(self, index: int, piece: Completion, is_first: bool) -> Iterable[Json]: ...

    @abstractmethod
    def _empty_choice(self, index: int) -> Json:
        """A chunk's choice that adds nothing."""

    @abstractmethod
    def _whole_choices(self, results: list[Completion]) -> list[Json]: ...

    def _usage_fields(self) -> Json:
        usage = self._usage
        return {
            "prompt_tokens": usage.prompt,
            "completion_tokens": usage.generated,
            "total_tokens": usage.prompt + usage.generated,
            "prompt_tokens_details": {"cached_tokens": usage.cached},
            "completion_tokens_details": {"reasoning_tokens": usage.reasoning},
        }
