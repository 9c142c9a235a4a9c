"""A loaded model, as Python programs use it."""

import asyncio
import weakref
from collections.abc import AsyncGenerator, Collection, Generator, Mapping, Sequence
from contextlib import aclosing, closing
from itertools import groupby
from typing import Any, Literal, Self, Unpack, cast, overload

import numpy as np

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import PagecastError, RequestError
from pagecast.manifests.schema import Manifest
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.core.params import SamplingKeywords, SamplingParams, with_defaults
from pagecast.runtime.core.pooling import PoolingOutput, check_dimensions, truncate_embeddings
from pagecast.runtime.engine.client import EngineClient
from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.engine.generation import Request
from pagecast.runtime.engine.thread import CLOSED
from pagecast.runtime.local_images import with_local_images
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.text.chat_types import Chat
from pagecast.runtime.text.encoders.inputs import EncoderInputs
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer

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

    Calls from several threads or coroutines share its batches. The model steps on a thread of its own, so a
    KeyboardInterrupt or a cancellation ends a call, frees its requests and harms nothing.
    """

    def __init__(self, artifact: Artifact, options: EngineOptions, adapters: Sequence[Adapter] = ()) -> None:
        self.manifest: Manifest = artifact.manifest
        self._engine = Engine(artifact, options, adapters)
        self._client = EngineClient(self._engine)
        self._close = weakref.finalize(self, self._client.close)
        self.tokenizer: Tokenizer
        if self.manifest.encoder:
            self._inputs = EncoderInputs(artifact)
            self.tokenizer = Tokenizer(artifact.folder / names.TOKENIZER)
        else:
            self.tokenizer = self._engine.generation.processor_for(None).tokenizer

    def generate(self, prompts: Sequence[Prompt], **sampling: Unpack[SamplingKeywords]) -> list[Completion]:
        """Continue each prompt, given as text or token ids. Results are in the prompts' order."""
        return self._client.run(self._prompt_requests(prompts, sampling))

    async def agenerate(
        self, prompts: Sequence[Prompt], **sampling: Unpack[SamplingKeywords]
    ) -> list[Completion]:
        """`generate` for asyncio."""
        return await self._client.arun(await asyncio.to_thread(self._prompt_requests, prompts, sampling))

    @overload
    def chat(self, messages: Messages, **keywords: Unpack[ChatKeywords]) -> Completion: ...

    @overload
    def chat(self, messages: Sequence[Messages], **keywords: Unpack[ChatKeywords]) -> list[Completion]: ...

    def chat(
        self, messages: Messages | Sequence[Messages], **keywords: Unpack[ChatKeywords]
    ) -> Completion | list[Completion]:
        """The assistant's next turn or, for a list of conversations, that of each."""
        results: list[Completion] = self._client.run(self._chat_requests(messages, keywords))
        return results if _is_several_chats(messages) else results[0]

    @overload
    async def achat(self, messages: Messages, **keywords: Unpack[ChatKeywords]) -> Completion: ...

    @overload
    async def achat(
        self, messages: Sequence[Messages], **keywords: Unpack[ChatKeywords]
    ) -> list[Completion]: ...

    async def achat(
        self, messages: Messages | Sequence[Messages], **keywords: Unpack[ChatKeywords]
    ) -> Completion | list[Completion]:
        """`chat` for asyncio."""
        requests = await asyncio.to_thread(self._chat_requests, messages, keywords)
        results: list[Completion] = await self._client.arun(requests)
        return results if _is_several_chats(messages) else results[0]

    def stream(
        self, prompt: Prompt | Messages, **keywords: Unpack[ChatKeywords]
    ) -> Generator[Completion, None, None]:
        """Continue a prompt, or answer chat messages, piece by piece. Closing it frees the request."""
        return self._stream(self._stream_requests(prompt, keywords))  # refused here, not at the first piece

    async def astream(
        self, prompt: Prompt | Messages, **keywords: Unpack[ChatKeywords]
    ) -> AsyncGenerator[Completion, None]:
        """`stream` for asyncio. A bad request is refused at the first piece."""
        requests = await asyncio.to_thread(self._stream_requests, prompt, keywords)
        async with aclosing(self._client.astream(requests)) as steps:
            async for outputs in steps:
                yield outputs[0]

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
        self._require("embed")
        encoder = self._inputs.encoder
        check_dimensions(dimensions, encoder)
        encoded = self._inputs.texts(_listed(texts, "texts"), truncate=truncate, prompt_name=prompt_name)
        output: PoolingOutput = self._client.run([encoded])[0]
        return truncate_embeddings(output.rows, dimensions, encoder)

    def rerank(self, query: str, documents: Sequence[str], *, truncate: bool = False) -> Floats:
        """Each document's score for the query, in the documents' order. Higher is more relevant."""
        self._require("rerank")
        encoded = self._inputs.pairs(query, _listed(documents, "documents"), truncate=truncate)
        output: PoolingOutput = self._client.run([encoded])[0]
        return output.rows[:, 0]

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

    def _params(self, sampling: SamplingKeywords) -> SamplingParams:
        self._require("generate")
        if misplaced := sorted(_CHAT_ONLY & sampling.keys()):
            raise RequestError(f"{misplaced[0]} needs chat messages, and cannot go with a plain prompt.")
        defaults = self._engine.generation.processor_for(sampling.get("adapter")).sampling_defaults
        return SamplingParams.from_keywords(with_defaults(sampling, defaults))

    def _prompt_requests(self, prompts: Sequence[Any], sampling: SamplingKeywords) -> list[Request]:
        params, generation = self._params(sampling), self._engine.generation
        encode = generation.processor_for(params.adapter).prompts.encode
        return generation.prepare([encode(prompt) for prompt in _listed(prompts, "prompts")], params)

    def _chat_requests(self, messages: Any, keywords: ChatKeywords) -> list[Request]:
        conversations = messages if _is_several_chats(messages) else [messages]
        sampling = {name: value for name, value in keywords.items() if name not in _CHAT_ONLY}
        options: dict[str, Any] = {k: v for k, v in keywords.items() if k in _CHAT_ONLY and v is not None}
        options["response_format"] = sampling.pop("response_format", None)
        params = self._params(cast(SamplingKeywords, sampling))
        chats = [Chat(with_local_images(conversation), **options) for conversation in conversations]
        generation = self._engine.generation
        turns = list(map(generation.processor_for(params.adapter).prompts.plan_chat, chats))
        requests: list[Request] = []
        # Prompts that are prepared together share one compiled grammar.
        for (plan, tiles), alike in groupby(turns, key=lambda turn: (turn.reply, turn.tiles)):
            requests += generation.prepare([turn.prompt for turn in alike], params, plan, tiles)
        return requests

    def _stream_requests(self, prompt: Prompt | Messages, keywords: ChatKeywords) -> list[Request]:
        if isinstance(prompt, Sequence) and prompt and isinstance(prompt[0], Mapping):
            return self._chat_requests(prompt, keywords)
        return self._prompt_requests([prompt], keywords)

    def _stream(self, requests: list[Request]) -> Generator[Completion, None, None]:
        """Holds on to `self`, so that the model lives as long as its stream."""
        with closing(self._client.stream(requests)) as steps:
            for outputs in steps:
                yield outputs[0]


def _is_several_chats(messages: object) -> bool:
    return isinstance(messages, list | tuple) and bool(messages) and isinstance(messages[0], list | tuple)


def _listed(items: Any, name: str) -> Sequence[Any]:
    """The items, of which a lone string is the only one."""
    if not isinstance(items, Sequence | np.ndarray):
        raise RequestError(f"{name} must be a list, not {type(items).__name__}.")
    return [items] if isinstance(items, str) else cast(Sequence[Any], items)
