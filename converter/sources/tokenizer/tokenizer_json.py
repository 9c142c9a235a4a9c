"""The artifact's tokenizer.json: the source's own, with the tokens that only its other files list.

transformers rebuilds some tokenizers and loses rules on the way, so only added tokens are taken from it.
"""

import json
import logging
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import transformers
from tokenizers import AddedToken, Tokenizer

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.layout import has_tokenizer
from pagecast.converter.patches import unigram_with_added_tokens, with_backend_tokenizer
from pagecast.manifests import names
from pagecast.manifests.errors import ConversionError, first_line
from pagecast.manifests.text import read_text
from pagecast.runtime.text.chat.template_files import ChatTemplates
from pagecast.runtime.text.tokenizer import tokenizer as runtime_tokenizer
from pagecast.runtime.text.tokenizer.special_tokens import (
    ListedTokens,
    listed_tokens,
    with_special_tokens,
    without_tokens,
)

logger = logging.getLogger(__name__)

_TOKEN_FIELDS = ("content", "single_word", "lstrip", "rstrip", "normalized", "special")
_RESIZE = "Call resize_token_embeddings and save the model again."


@dataclass(frozen=True)
class SourceTokenizer:
    """A source's tokenizer as the artifact will have it, beside transformers' reading of the same files."""

    json: bytes
    backend: Tokenizer
    special: dict[str, str]
    """The chat template's variables, such as bos_token."""
    unembedded: dict[str, int]
    """Added tokens beyond the embeddings, which `json` leaves out."""
    reference: Any
    """transformers' tokenizer for the same files."""

    @cached_property
    def runtime(self) -> runtime_tokenizer.Tokenizer:
        """What the runtime makes of `json`."""
        return runtime_tokenizer.Tokenizer(self.backend)

    def require_embeddings(self, user: str, tokens: Container[str] = (), ids: Container[int] = ()) -> None:
        """Refuse the model if one of these has no embedding. `tokens` may be a text that holds them."""
        if lacking := [f"{t!r} (id {i})" for t, i in self.unembedded.items() if t in tokens or i in ids]:
            listed = ", ".join(lacking[:8])
            raise ConversionError(f"{user} needs {listed}, beyond the model's embeddings. {_RESIZE}")


def read_tokenizer(checkpoint: Checkpoint, templates: ChatTemplates, vocab_size: int) -> SourceTokenizer:
    folder, name = checkpoint.tokenizer_folder, checkpoint.source.name
    if not has_tokenizer(folder):
        raise ConversionError(
            f"{name} has no tokenizer files. Name its tokenizer's folder or Hub id with --tokenizer."
        )
    assert checkpoint.staged_copy, "the checkpoint is not staged"
    listed = listed_tokens(checkpoint.staged_copy)
    if (folder / names.TOKENIZER).exists():
        data = read_text(folder / names.TOKENIZER).encode()
        backend = parse_tokenizer(data, name)
        reference = _load_reference(checkpoint, checkpoint.staged_copy)
        listed = {t: None for t in reference.added_tokens_encoder if t in templates.text} | listed
        if added := _with_listed_tokens(backend, reference, listed):
            backend = parse_tokenizer(data := _dump(json.loads(data) | {"added_tokens": added}), name)
    else:
        reference = _load_reference(checkpoint, checkpoint.staged_copy)
        backend = parse_tokenizer(data := reference.backend_tokenizer.to_str().encode(), name)
    _warn_of_moved_tokens(backend, listed)
    if unembedded := _unembedded_tokens(backend, vocab_size):
        # Grammars refuse a tokenizer that has more tokens than the model has logits.
        backend = parse_tokenizer(data := _dump(without_tokens(json.loads(data), unembedded.keys())), name)
    special = _stated_special_tokens(checkpoint, backend)
    _reconcile(special, reference, templates.text, backend, listed)
    return SourceTokenizer(data, backend, special, unembedded, reference)


def parse_tokenizer(data: bytes, name: str) -> Tokenizer:
    try:
        backend = runtime_tokenizer.parse_backend(data)
    except ValueError as error:
        raise ConversionError(
            f"The tokenizer.json of {name} is invalid: {first_line(error)}. Restore the file."
        ) from None
    if not backend.get_vocab_size():
        raise ConversionError(f"The tokenizer of {name} has no tokens. Restore its files.")
    return backend


def _dump(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, ensure_ascii=False).encode()


def _entries(added: dict[int, AddedToken]) -> dict[int, dict[str, Any]]:
    """Added tokens in tokenizer.json's form, in the order of their ids."""
    return {i: {"id": i} | {key: getattr(added[i], key) for key in _TOKEN_FIELDS} for i in sorted(added)}


def _with_listed_tokens(
    backend: Tokenizer, reference: Any, listed: ListedTokens
) -> list[dict[str, Any]] | None:
    """The added tokens of tokenizer.json and of the other files, or None if those bring no change."""
    before, theirs = _entries(backend.get_added_tokens_decoder()), _entries(reference.added_tokens_decoder)
    entries, free_id = dict(before), max(backend.get_vocab().values()) + 1
    reserved = {i for i in before if backend.model.id_to_token(i) is None}
    # A tokenizer class adds defaults of its own. They matter only if they take an id before a listed token.
    last_listed = max((i for i, entry in theirs.items() if entry["content"] in listed), default=-1)
    for their_id, entry in theirs.items():
        token = entry["content"]
        if (i := backend.token_to_id(token)) is not None:
            if token not in listed:
                continue
        elif listed.get(token) == their_id and their_id in reserved:
            i = their_id  # a reserved token was renamed in the settings alone
        elif their_id <= last_listed:
            i, free_id = free_id, free_id + 1
        else:
            continue
        entries[i] = entry | {"id": i}
    return None if entries == before else [entries[i] for i in sorted(entries)]


def _warn_of_moved_tokens(backend: Tokenizer, listed: ListedTokens) -> None:
    for token, stated in listed.items():
        if stated is not None and (actual := backend.token_to_id(token)) not in (None, stated):
            logger.warning(
                "The tokenizer's settings list %r as id %s, but it gets id %d. "
                "Check that the tokenizer's files come from one save.",
                *(token, stated, actual),
            )
            return


def _unembedded_tokens(backend: Tokenizer, vocab_size: int) -> dict[str, int]:
    """The added tokens beyond the embeddings. Any text may need an ordinary one, so those are refused."""
    beyond = sorted((i, token) for token, i in backend.get_vocab().items() if i >= vocab_size)
    added = backend.get_added_tokens_decoder()
    if ordinary := [token for i, token in beyond if i not in added]:
        raise ConversionError(
            f"The tokenizer has {len(ordinary)} tokens beyond the model's {vocab_size} embeddings: "
            f"{', '.join(map(repr, ordinary[:8]))}. {_RESIZE}"
        )
    return {token: i for i, token in beyond}


def _stated_special_tokens(checkpoint: Checkpoint, backend: Tokenizer) -> dict[str, str]:
    """The special tokens that the settings name, or failing that those of the ids in config.json."""
    special, config = {}, checkpoint.config
    for key in ("bos_token", "eos_token"):
        i = config.get(f"{key}_id")
        if isinstance(i, int) and 0 <= i < 2**32 and (token := backend.id_to_token(i)):
            special[key] = token
    return with_special_tokens(special, checkpoint.tokenizer_settings)


def _reconcile(
    special: dict[str, str], reference: Any, jinja: str, backend: Tokenizer, listed: ListedTokens
) -> None:
    """Make `special` and the reference give a template the same variables."""
    theirs = reference.special_tokens_map
    for key in [key for key in special if key not in theirs and key in jinja]:
        del special[key]  # the model was trained on prompts in which this variable was empty
    for key, token in theirs.items():
        if token in listed or backend.token_to_id(token) is not None:
            special[key] = token
            continue
        setattr(reference, key, special.get(key))
        if key in jinja:
            logger.info(
                "transformers takes %r for %s, which no file of the source has. The template gets %r.",
                *(token, key, special.get(key, "")),
            )


def _load_reference(checkpoint: Checkpoint, copy: Path) -> Any:
    """transformers' tokenizer, loaded from the staged copy of the files."""
    has_json = (copy / names.TOKENIZER).exists()
    # A class may be unknown, untrusted or pure Python. The generic one reads any tokenizer.json.
    kinds = [transformers.AutoTokenizer, *[transformers.TokenizersBackend] * has_json]
    reason = "its class has no form in the tokenizers library"
    for kind in kinds:
        try:
            with unigram_with_added_tokens():
                reference = kind.from_pretrained(copy, trust_remote_code=checkpoint.trusted)
        except Exception as error:  # tokenizers raises this very class, and a trusted source runs its code
            reason = first_line(error).replace(str(copy), str(checkpoint.tokenizer_folder))
        else:
            if isinstance(reference, transformers.TokenizersBackend):
                reference.backend_tokenizer.no_truncation()
                reference.backend_tokenizer.no_padding()
                return reference
    raise ConversionError(
        f"transformers cannot build the tokenizer of {checkpoint.source.name}: {reason}. Restore "
        "tokenizer_config.json and the files beside it, or name a tokenizer's folder or Hub id with "
        "--tokenizer."
    )


def graft(reference: Any, tokenizer_json: bytes, parts: Iterable[str]) -> tuple[Any, list[str]]:
    """A copy of the reference with these parts of a tokenizer.json, and which of them were different."""
    theirs = json.loads(reference.backend_tokenizer.to_str())
    ours = json.loads(Tokenizer.from_buffer(tokenizer_json).to_str())
    changed = {part: ours[part] for part in parts if ours[part] != theirs[part]}
    backend = Tokenizer.from_str(json.dumps(theirs | changed))
    backend.encode_special_tokens = reference.backend_tokenizer.encode_special_tokens
    return with_backend_tokenizer(reference, backend), list(changed)
