"""The one table of the routes that take a body, for the server and for batch jobs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import BaseModel

from pagecast.runtime.engine.generation import Generation
from pagecast.runtime.protocols import rerank, tokenizing
from pagecast.runtime.protocols.anthropic import messages_request
from pagecast.runtime.protocols.anthropic.messages_reply import MessagesReply
from pagecast.runtime.protocols.encoder_parsing import EncoderParser
from pagecast.runtime.protocols.fields import MAX_REQUEST_TOKENS
from pagecast.runtime.protocols.models import ServedModel
from pagecast.runtime.protocols.openai import chat_request, completions_request, embeddings, responses_request
from pagecast.runtime.protocols.openai.chat_reply import ChatReply
from pagecast.runtime.protocols.openai.completions_reply import CompletionReply
from pagecast.runtime.protocols.openai.responses_reply import ResponsesReply
from pagecast.runtime.protocols.parsing import BodyParser, RequestParser
from pagecast.runtime.protocols.reply import EncoderReply
from pagecast.runtime.text.encoders.inputs import EncoderInputs


@dataclass(frozen=True)
class Route:
    task: str
    """What its model must be for, as `Manifest.task` says."""
    body: type[BaseModel]
    parse: Callable[[Any, bytes], Any]
    """Takes what `parser_for` builds."""
    reply: Callable[..., Any] | None = None
    """A `Reply` or an `EncoderReply`. Without one, `parse` returns a `ParsedAnswer`."""


ROUTES = {
    "/v1/chat/completions": Route("generate", chat_request.ChatBody, chat_request.parse, ChatReply),
    "/v1/completions": Route(
        "generate", completions_request.CompletionBody, completions_request.parse, CompletionReply
    ),
    "/v1/responses": Route(
        "generate", responses_request.ResponsesBody, responses_request.parse, ResponsesReply
    ),
    "/v1/messages": Route("generate", messages_request.MessagesBody, messages_request.parse, MessagesReply),
    "/v1/messages/count_tokens": Route(
        "generate", messages_request.CountTokensBody, messages_request.count_tokens
    ),
    "/v1/embeddings": Route("embed", embeddings.EmbeddingsBody, embeddings.parse, EncoderReply),
    "/v1/rerank": Route("rerank", rerank.RerankBody, rerank.parse, EncoderReply),
    "/v2/rerank": Route(
        "rerank", rerank.RerankV2Body, partial(rerank.parse, kind=rerank.RerankV2Body), EncoderReply
    ),
    "/tokenize": Route("generate", tokenizing.TokenizeBody, tokenizing.tokenize),
    "/detokenize": Route("generate", tokenizing.DetokenizeBody, tokenizing.detokenize),
}


def parser_for(model: ServedModel, *, truncate: bool = False) -> Callable[[], BodyParser]:
    """What builds the parser of a model's requests. It can be pickled, for a sandbox."""
    engine = model.engine
    bodies = [route.body for route in ROUTES.values() if route.task == model.task]
    if not isinstance(engine.task, Generation):
        inputs = EncoderInputs(engine.artifact, MAX_REQUEST_TOKENS)
        return partial(EncoderParser, inputs=inputs, truncates=truncate, names=model.names, bodies=bodies)
    processors = engine.task.processors
    return partial(
        RequestParser,
        prompts={name: processor.prompts for name, processor in processors.items()},
        names=model.names,
        adapters=engine.adapter_names,
        reads_images=model.reads_images,
        vocab_size=engine.executor.cache_config.vocab_size,
        max_model_len=engine.task.max_model_len,
        sampling_defaults={name: processor.sampling_defaults for name, processor in processors.items()},
        bodies=bodies,
    )
