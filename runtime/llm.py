"""A loaded model, as Python programs use it."""

import weakref
from collections.abc import Collection, Generator, Mapping, Sequence
from itertools import groupby
from typing import Any, Literal, Self, Unpack, cast, overload

import numpy as np

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import PagecastError, RequestError
from pagecast.manifests.schema import Encoder, Manifest
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.params import SamplingKeywords, SamplingParams, with_defaults
from pagecast.runtime.encoding.engine import check_dimensions, shortened
from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.engine.dispatcher import Dispatcher
from pagecast.runtime.engine.encoder_calls import EncoderDispatcher
from pagecast.runtime.engine.engine import Engine, Request
from pagecast.runtime.engine.thread import CLOSED
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.text.prompts import PromptEncoder
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer
from pagecast.runtime.text.turns import Chat

Prompt = str | Sequence[int]
Messages = Sequence[Mapping[str, Any]]


class ChatKeywords(SamplingKeywords, total=False):
    """The keywords that `chat` takes, and `stream` with messages."""

    tools: Sequence[Mapping[str, Any]] | None
    tool_choice: Literal["auto", "none", "required"] | Mapping[str, Any] | None
    allowed_tools: Collection[str] | None
    parallel_tool_calls: bool
    reasoning_effort: str | None
    chat_template_kwargs: Mapping[str, Any] | None
    documents: Sequence[Mapping[str, Any]] | None
    continue_final_message: bool


_CHAT_ONLY = ChatKeywords.__annotations__.keys() - SamplingKeywords.__annotations__.keys()


class LLM:
    """A model from `pagecast.load`. It generates text or, if it is an encoder, embeds or reranks.

    Calls from several threads share its batches. The model steps on a thread of its own, so a
    KeyboardInterrupt ends a call and harms nothing.
    """

    def __init__(
        self, artifact: Artifact, options: EngineOptions, adapters: tuple[Adapter, ...] = ()
    ) -> None:
        self.manifest: Manifest = artifact.manifest
        self.tokenizer: Tokenizer
        if self.manifest.encoder:
            self._encoder = EncoderDispatcher(artifact, options)
            self.tokenizer, close = Tokenizer(artifact.folder / names.TOKENIZER), self._encoder.close
        else:
            self._engine = Engine(artifact, options, adapters)
            self._dispatcher = Dispatcher(self._engine)
            self.tokenizer, close = self._engine.tokenizer, self._dispatcher.close
        self._close = weakref.finalize(self, close)

    def generate(self, prompts: Sequence[Prompt], **sampling: Unpack[SamplingKeywords]) -> list[Completion]:
        """Continue each prompt, given as text or token ids. Results are in the prompts' order."""
        params = self._params(sampling)
        tokens = list(map(self._prompts(params).encode, _listed(prompts, "prompts")))
        return self._dispatcher.generate(self._engine.prepare(tokens, params))

    @overload
    def chat(self, messages: Messages, **keywords: Unpack[ChatKeywords]) -> Completion: ...

    @overload
    def chat(self, messages: Sequence[Messages], **keywords: Unpack[ChatKeywords]) -> list[Completion]: ...

    def chat(
        self, messages: Messages | Sequence[Messages], **keywords: Unpack[ChatKeywords]
    ) -> Completion | list[Completion]:
        """The assistant's next turn or, for a list of conversations, that of each."""
        if isinstance(messages, list | tuple) and messages and isinstance(messages[0], list | tuple):
            return self._dispatcher.generate(self._chat_requests(messages, keywords))
        return self._dispatcher.generate(self._chat_requests([messages], keywords))[0]

    def stream(
        self, prompt: Prompt | Messages, **keywords: Unpack[ChatKeywords]
    ) -> Generator[Completion, None, None]:
        """Continue a prompt, or answer chat messages, piece by piece. Closing it frees the request."""
        if isinstance(prompt, Sequence) and prompt and isinstance(prompt[0], Mapping):
            requests = self._chat_requests([prompt], keywords)
        else:
            params = self._params(keywords)
            requests = self._engine.prepare([self._prompts(params).encode(prompt)], params)
        return self._stream(*requests)  # refused here, not at the first piece

    def embed(
        self,
        texts: Sequence[Prompt],
        *,
        truncate: bool = False,
        prompt_name: str | None = None,
        dimensions: int | None = None,
    ) -> Floats:
        """An array with a row for each text, given as text or token ids.

        A text past the model's limit is refused unless `truncate` is set. `prompt_name` chooses among the
        prompts in the model's files. `dimensions` shortens the rows, which suits a model trained for that.
        """
        check_dimensions(dimensions, encoder := self._encoder_for("embed"))
        encoded = self._encoder.inputs.texts(
            _listed(texts, "texts"), truncate=truncate, prompt_name=prompt_name
        )
        return shortened(self._encoder.run(encoded), dimensions, encoder)

    def rerank(self, query: str, documents: Sequence[str], *, truncate: bool = False) -> Floats:
        """Each document's score for the query, in the documents' order. Higher is more relevant."""
        self._encoder_for("rerank")
        encoded = self._encoder.inputs.pairs(query, _listed(documents, "documents"), truncate=truncate)
        return self._encoder.run(encoded)[:, 0]

    def close(self) -> None:
        """Free the weights and the cache."""
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _require(self, task: str) -> None:
        if not self._close.alive:
            raise PagecastError(CLOSED)
        manifest = self.manifest
        if task != manifest.task:
            raise RequestError(
                f"{manifest.source.name} is {manifest.purpose}, so it cannot {task}. "
                f"Call {manifest.task}, or load another model."
            )

    def _encoder_for(self, task: str) -> Encoder:
        self._require(task)
        assert self.manifest.encoder
        return self.manifest.encoder

    def _params(self, sampling: SamplingKeywords) -> SamplingParams:
        self._require("generate")
        if misplaced := sorted(_CHAT_ONLY & sampling.keys()):
            raise RequestError(f"{misplaced[0]} needs chat messages, and cannot go with a plain prompt.")
        defaults = self._engine.processor_for(sampling.get("adapter")).sampling_defaults
        return SamplingParams.from_keywords(with_defaults(sampling, defaults))

    def _prompts(self, params: SamplingParams) -> PromptEncoder:
        return self._engine.processor_for(params.adapter).prompts

    def _chat_requests(self, conversations: Sequence[Any], keywords: ChatKeywords) -> list[Request]:
        sampling = {name: value for name, value in keywords.items() if name not in _CHAT_ONLY}
        options: dict[str, Any] = {k: v for k, v in keywords.items() if k in _CHAT_ONLY and v is not None}
        options["response_format"] = sampling.pop("response_format", None)
        params = self._params(cast(SamplingKeywords, sampling))
        chats = [Chat(messages, **options) for messages in conversations]
        turns = list(map(self._prompts(params).plan_chat, chats))
        requests: list[Request] = []
        for plan, alike in groupby(turns, key=lambda turn: turn.reply):  # those share one compiled grammar
            requests += self._engine.prepare([turn.prompt for turn in alike], params, plan)
        return requests

    def _stream(self, request: Request) -> Generator[Completion, None, None]:
        """Holds on to `self`, so that the model lives as long as its stream."""
        yield from self._dispatcher.stream(request)


def _listed(items: Any, name: str) -> Sequence[Any]:
    """The items, of which a lone string is the only one."""
    if not isinstance(items, Sequence | np.ndarray):
        raise RequestError(f"{name} must be a list, not {type(items).__name__}.")
    return [items] if isinstance(items, str) else cast(Sequence[Any], items)
