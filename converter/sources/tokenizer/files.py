"""Reading a source's tokenizer, chat templates and sampling defaults."""

import contextlib
import logging
from dataclasses import dataclass

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.tokenizer import generation
from pagecast.converter.sources.tokenizer.parity_check import check_parity
from pagecast.converter.sources.tokenizer.tokenizer_json import SourceTokenizer, read_tokenizer
from pagecast.manifests.errors import RequestError
from pagecast.manifests.reply_format import ReplyFormat, record_key
from pagecast.manifests.schema import Architecture, Sampling, Tokens
from pagecast.runtime.text.chat.template import ChatTemplate
from pagecast.runtime.text.chat.template_files import ChatTemplates

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class TokenizerFiles:
    """The tokenizer and chat templates as the artifact will have them, and the manifest's `tokens`."""

    tokenizer_json: bytes
    templates: ChatTemplates
    tokens: Tokens


def read_tokenizer_files(checkpoint: Checkpoint, architecture: Architecture) -> TokenizerFiles:
    """Read them, and raise ConversionError unless the runtime will handle text as transformers does."""
    templates = checkpoint.chat_templates
    tokenizer = read_tokenizer(checkpoint, templates, architecture.vocab_size)
    rendered = check_parity(tokenizer, templates, checkpoint.source, architecture)
    stop_ids = generation.find_stop_ids(checkpoint, tokenizer, rendered, architecture.vocab_size)
    formats = _reply_formats(templates, tokenizer, stop_ids)
    count = max(tokenizer.backend.get_vocab().values()) + 1
    tokens = Tokens(count=count, stop_ids=stop_ids, special=tokenizer.special, reply_formats=formats)
    _report_unembedded(tokenizer, templates)
    return TokenizerFiles(tokenizer.json, templates, tokens)


def read_sampling(checkpoint: Checkpoint) -> Sampling:
    stated = generation.generation_config(checkpoint)
    sampling = Sampling.from_generation_config(stated)
    for name, value in sampling:
        if value is None and (given := stated.get(name)) is not None:
            logger.warning("%s in generation_config.json cannot be %.40r, and is not recorded.", name, given)
    if keys := generation.unapplied_settings(stated):
        logger.warning("These settings of generation_config.json are not applied: %s.", ", ".join(keys))
    return sampling


def _reply_formats(
    templates: ChatTemplates, tokenizer: SourceTokenizer, stop_ids: tuple[int, ...]
) -> dict[str, ReplyFormat]:
    formats = {}
    for name, source in templates.by_file.items():
        with contextlib.suppress(RequestError):  # the parity check has warned of a broken template
            found = ChatTemplate(source, tokenizer.runtime, tokenizer.special, stop_ids).reply_format
            formats[record_key(name)] = found
            if found.fault:
                logger.warning(
                    "The tool calls of %s fail their check: %s. The model will be asked for Hermes' format "
                    "instead, in which it may call tools less well.",
                    *(name, found.fault),
                )
    return formats


def _report_unembedded(tokenizer: SourceTokenizer, templates: ChatTemplates) -> None:
    """A leftover control token is usual. Anything else suggests embeddings that were never resized."""
    if not tokenizer.unembedded:
        return
    controls = {token.content for token in tokenizer.reference.added_tokens_decoder.values() if token.special}
    is_usual = all(token in controls and token not in templates.text for token in tokenizer.unembedded)
    logger.log(
        logging.INFO if is_usual else logging.WARNING,
        "The model has no embedding for %d added tokens, which the artifact reads as ordinary text: %s.",
        *(len(tokenizer.unembedded), ", ".join(map(repr, list(tokenizer.unembedded)[:8]))),
    )
