"""The routes /tokenize and /detokenize."""

from pagecast.runtime.core.params import check_token_ids
from pagecast.runtime.protocols import unsupported
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.fields import Messages, RequestBody, TokenIds
from pagecast.runtime.protocols.openai.chat_request import Message, TemplateFields
from pagecast.runtime.protocols.parsing import ParsedAnswer, RequestParser
from pagecast.runtime.text.tokenizer.tokenizer import refuse_far_too_long


class TokenizeBody(TemplateFields):
    unsupported = unsupported.TOKENIZE
    model: str | None = None
    prompt: str | None = None
    messages: Messages[Message] | None = None
    add_special_tokens: bool = True


class DetokenizeBody(RequestBody):
    model: str | None = None
    tokens: TokenIds


def tokenize(parser: RequestParser, data: bytes) -> ParsedAnswer:
    body = parser.body(data, TokenizeBody)
    if body.messages and body.prompt is None:
        tokens = parser.chat_tokens(body.chat_of(body.messages), body.model, "/tokenize")
    elif body.prompt is not None and not body.messages:
        tokenizer = parser.prompts_for(body.model).tokenizer
        refuse_far_too_long(tokenizer, body.prompt, parser.counting_limit("/tokenize"))
        tokens = tokenizer.encode(body.prompt, add_special_tokens=body.add_special_tokens)
    else:
        raise ApiError(400, "Give either prompt or messages.", param="prompt")
    answer = {"tokens": tokens, "count": len(tokens), "max_model_len": parser.max_model_len}
    return ParsedAnswer(answer, body.ignored)


def detokenize(parser: RequestParser, data: bytes) -> ParsedAnswer:
    body = parser.body(data, DetokenizeBody)
    check_token_ids(body.tokens, "tokens", parser.vocab_size)
    text = parser.prompts_for(body.model).tokenizer.decode(body.tokens, skip_special_tokens=False)
    return ParsedAnswer({"prompt": text}, body.ignored)
