"""From what a caller gives, text, ids or chat messages, to a prompt's tokens."""

import re
from collections.abc import Sequence

import numpy as np

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ContextLengthError, RequestError
from pagecast.manifests.reply_format import record_key
from pagecast.runtime.text.chat.template import ChatTemplate
from pagecast.runtime.text.chat_types import Chat, RenderedChat
from pagecast.runtime.text.processor_config import ProcessorConfig
from pagecast.runtime.text.tokenizer.tokenizer import (
    Tokenizer,
    TokenLimit,
    added_tokens,
    control_guard,
    refuse_far_too_long,
)

_INFILL_LAYOUTS = (
    "<|fim_prefix|>{prefix}<|fim_suffix|>{suffix}<|fim_middle|>",  # Qwen, Granite 4, CodeGemma
    "<fim_prefix>{prefix}<fim_suffix>{suffix}<fim_middle>",  # StarCoder, Granite 3
    "<\uff5cfim▁begin\uff5c>{prefix}<\uff5cfim▁hole\uff5c>{suffix}<\uff5cfim▁end\uff5c>",  # DeepSeek
    "[SUFFIX]{suffix}[PREFIX]{prefix}",  # Codestral
)


def context_limit(artifact: Artifact) -> TokenLimit:
    context = artifact.manifest.architecture.context_length
    return TokenLimit(
        context, f"the model's context holds {context:,}, the reply included. Shorten the prompt."
    )


class PromptEncoder:
    """Encodes prompts for one artifact. Its files are read at once, so the folder may go away later."""

    def __init__(
        self, artifact: Artifact, tokenizer: Tokenizer, settings: ProcessorConfig | None = None
    ) -> None:
        """`settings` are an adapter's, in place of the artifact's own."""
        settings = settings or ProcessorConfig.of(artifact)
        self.tokenizer = tokenizer
        self._name, self._vision = artifact.manifest.source.name, artifact.manifest.vision
        self._tokens = settings.tokens
        self._sources = settings.templates.by_file
        self._templates: dict[str, ChatTemplate] = {}
        self.limit = context_limit(artifact)

    @property
    def document_start(self) -> str:
        """The token that stands in for an empty prompt."""
        return self._tokens.special.get("bos_token") or self._tokens.special.get("eos_token") or ""

    def encode(self, prompt: object) -> list[int]:
        """A prompt's token ids. Text gets the tokenizer's special tokens; ids are kept as given."""
        if isinstance(prompt, str):
            refuse_far_too_long(self.tokenizer, prompt, self.limit)
            tokens = self.tokenizer.encode(prompt)
            bos = self._tokens.special.get("bos_token")
            if bos and prompt.startswith(bos):  # then the tokenizer must not add a second one
                as_typed = self.tokenizer.encode(prompt, add_special_tokens=False)
                return tokens[1:] if tokens[1 : len(as_typed) + 1] == as_typed else tokens
            return tokens
        if isinstance(prompt, Sequence | np.ndarray) and not isinstance(prompt, bytes):
            return list(prompt)
        raise RequestError(
            f"A prompt must be text or a list of token ids, not {type(prompt).__name__}. "
            "To pass one list of ids to generate, put it in a list."
        )

    def encode_infill(self, prefix: str, suffix: str) -> list[int]:
        """The prompt for the text that belongs between a prefix and a suffix."""
        added, guard = added_tokens(self.tokenizer), control_guard(self.tokenizer)
        for layout in _INFILL_LAYOUTS:
            if all(marker in added for marker in re.split("{prefix}|{suffix}", layout) if marker):
                text = layout.format(prefix=guard.escape(prefix), suffix=guard.escape(suffix))
                bos = added.get(self._tokens.special.get("bos_token", ""))
                opening = [token for token in self.tokenizer.encode("")[:1] if token == bos]
                return opening + guard.encode(text, self.limit)
        raise RequestError(
            f"{self._name} has no fill-in-the-middle tokens, so it cannot use a suffix. Drop suffix."
        )

    def plan_chat(self, chat: Chat, limit: TokenLimit | None = None) -> RenderedChat:
        """A chat's token ids, and the plan for its reply. With no `limit`, the reply must have room."""
        turn = self._template(bool(chat.tools) and chat.tool_choice != "none").plan(chat, limit or self.limit)
        if limit is None:
            self.within_context(turn.prompt)
        return turn

    def within_context(self, tokens: list[int]) -> list[int]:
        """The same tokens, unless they leave no room for a reply."""
        if len(tokens) >= self.limit.max_tokens:
            raise ContextLengthError(f"The prompt has {len(tokens):,} tokens, but {self.limit.reason}")
        return tokens

    def close(self) -> None:
        """End the templates' helper processes."""
        self._templates.clear()

    def _template(self, has_tools: bool) -> ChatTemplate:
        """With tools, the model's `tool_use` template is used if it has one."""
        name = names.TOOL_CHAT_TEMPLATE
        if not has_tools or name not in self._sources:
            name = names.CHAT_TEMPLATE
        if name not in self._sources:
            raise RequestError(f"{self._name} has no chat template. Give it plain text to continue instead.")
        if name not in self._templates:
            tokens = self._tokens
            self._templates[name] = ChatTemplate(
                self._sources[name],
                self.tokenizer,
                tokens.special,
                tokens.stop_ids,
                tokens.reply_formats.get(record_key(name)),
                self._vision,
            )
        return self._templates[name]
