"""The tokenizer, chat templates and generation config that an adapter's folder may carry."""

import json
from pathlib import Path

import tokenizers

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError, PagecastError, first_line
from pagecast.manifests.schema import Sampling
from pagecast.manifests.text import read_json, read_text
from pagecast.runtime.text.chat.stop_tokens import EndOfTurnFinder, eos_ids
from pagecast.runtime.text.chat.template_files import TEMPLATE_FILES, read_chat_templates
from pagecast.runtime.text.processor_config import ProcessorConfig
from pagecast.runtime.text.tokenizer.special_tokens import (
    ADDED_TOKENS,
    SETTINGS_FILES,
    listed_tokens,
    read_settings,
    with_special_tokens,
    without_tokens,
)
from pagecast.runtime.text.tokenizer.tokenizer import parse_backend, read_backend

_VOCABULARY = "vocab.json"
_SENTENCEPIECE = ("tokenizer.model", "spiece.model")
TEXT_FILES = frozenset((*TEMPLATE_FILES, *SETTINGS_FILES, ADDED_TOKENS, _VOCABULARY, *_SENTENCEPIECE)) | {
    names.TOKENIZER,
    names.GENERATION_CONFIG,
}


class NeedsMerge(PagecastError):
    """Only a conversion can honour these files. The message is the reason, without the cure."""


def read_processor_config(folder: Path, artifact: Artifact) -> ProcessorConfig | None:
    """The base's settings with the adapter's in their place, or None if the adapter changes none."""
    if not any((folder / name).exists() for name in TEXT_FILES):
        return None
    from pagecast.runtime.text.chat.template import render_samples  # Jinja is slow to import

    base, generation = ProcessorConfig.of(artifact), read_json(folder / names.GENERATION_CONFIG)
    templates = read_chat_templates(folder).over(base.templates)
    special = with_special_tokens(base.tokens.special, read_settings(folder))
    changes_prompts = (templates, special) != (base.templates, base.tokens.special)
    rendered = render_samples(templates, special) if changes_prompts else {}

    base_backend = read_backend(artifact.folder / names.TOKENIZER)
    backend = _read_tokenizer(folder, base_backend)
    backend = _within_vocabulary(backend, folder, artifact, special, " ".join(rendered.values()))
    tokenizer_json = None if backend is base_backend else backend.to_str()
    if tokenizer_json is not None and tokenizer_json == base_backend.to_str():
        tokenizer_json = None

    stop_ids = {*base.tokens.stop_ids, *eos_ids(generation, names.GENERATION_CONFIG)}
    if (eos := backend.token_to_id(special.get("eos_token", ""))) is not None:
        stop_ids.add(eos)
    stop_ids = {i for i in stop_ids if i in base.tokens.stop_ids or 0 <= i < base.tokens.count}
    stop_ids |= EndOfTurnFinder(backend, rendered).find(stop_ids)

    tokens = base.tokens.model_copy(update={"special": special, "stop_ids": tuple(sorted(stop_ids))})
    if tokens != base.tokens or changes_prompts or tokenizer_json:
        tokens = tokens.model_copy(update={"reply_formats": {}})  # the first chat finds the adapter's
    sampling = Sampling.from_generation_config(generation).model_dump(exclude_none=True)
    settings = ProcessorConfig(templates, tokens, sampling or base.sampling, tokenizer_json)
    return None if settings == base else settings


def _read_tokenizer(folder: Path, base: tokenizers.Tokenizer) -> tokenizers.Tokenizer:
    """The adapter's tokenizer.json, or else the base's if no other file of the adapter contradicts it."""
    if (path := folder / names.TOKENIZER).exists():
        try:
            return parse_backend(read_text(path).encode())
        except ValueError as error:
            raise OptionError(f"{path} is invalid: {first_line(error)}. Restore the file.") from None
    if found := [name for name in _SENTENCEPIECE if (folder / name).exists()]:
        raise NeedsMerge(
            f"it has a {found[0]} and no {names.TOKENIZER} (if that tokenizer is the base's, delete the file)"
        )
    if any(base.token_to_id(token) != i for token, i in read_json(folder / _VOCABULARY).items()):
        raise NeedsMerge(f"its {_VOCABULARY} is not the base's, and it has no {names.TOKENIZER}")
    return base


def _within_vocabulary(
    backend: tokenizers.Tokenizer, folder: Path, artifact: Artifact, special: dict[str, str], rendered: str
) -> tokenizers.Tokenizer:
    """The tokenizer less the leftover tokens that the base lacks. Any other new token is refused.

    A leftover is a token for padding or unknown text, or a control token that no embedding exists for.
    """
    count, rows = artifact.manifest.tokens.count, artifact.manifest.architecture.vocab_size
    beyond = {token: i for token, i in backend.get_vocab().items() if i >= count}
    unknown = {}
    for token, i in listed_tokens(folder).items():
        actual = backend.token_to_id(token)
        if actual is None or i not in (None, actual):
            unknown[token] = i
    fillers = {special.get("pad_token"), special.get("unk_token")}
    ends = {special.get("bos_token"), special.get("eos_token")}
    controls = {token.content for token in backend.get_added_tokens_decoder().values() if token.special}
    for token, i in (beyond | unknown).items():
        is_unembedded = i is not None and i >= rows and (token in controls or token not in beyond)
        is_leftover = token in fillers or is_unembedded
        if not is_leftover or token in ends or token in rendered:
            raise NeedsMerge(f"its tokenizer adds or moves the token {token!r:.60}")
    if not beyond:
        return backend
    fields = without_tokens(json.loads(backend.to_str()), beyond.keys())
    return tokenizers.Tokenizer.from_str(json.dumps(fields))
