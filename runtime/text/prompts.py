"""From what a caller gives, text, ids or chat messages, to a prompt's tokens."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import RequestError
from pagecast.runtime.text.chat import ChatTemplate
from pagecast.runtime.text.tokenizer import Tokenizer


class Prompts:
    def __init__(self, artifact: Artifact, tokenizer: Tokenizer) -> None:
        self._manifest, self._tokenizer = artifact.manifest, tokenizer
        self._template_source = None
        if names.CHAT_TEMPLATE in artifact.manifest.files:
            self._template_source = (artifact.folder / names.CHAT_TEMPLATE).read_text(encoding="utf-8")

    @cached_property
    def template(self) -> ChatTemplate:
        if self._template_source is None:
            raise RequestError(
                f"{self._manifest.source.name} has no chat template. Give it plain text to continue instead."
            )
        return ChatTemplate(self._template_source, self._tokenizer, self._manifest.tokens.special)

    def encode(self, prompt: object) -> list[int]:
        if isinstance(prompt, str):
            tokens = self._tokenizer.encode(prompt)
            bos = self._manifest.tokens.special.get("bos_token")
            if bos and prompt.startswith(bos):  # then the tokenizer must not add a second one
                as_typed = self._tokenizer.encode(prompt, add_special_tokens=False)
                return tokens[1:] if tokens[1 : len(as_typed) + 1] == as_typed else tokens
            return tokens
        if isinstance(prompt, Sequence | np.ndarray) and not isinstance(prompt, bytes):
            return list(prompt)
        raise RequestError(
            f"A prompt must be text or a list of token ids, not {type(prompt).__name__}. "
            "To pass one list of ids to generate, put it in a list."
        )
