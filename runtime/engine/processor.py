"""The text side of an engine, of which each adapter may have its own."""

from collections.abc import Sequence
from typing import cast

import tokenizers

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.runtime.adapters.lora import Adapter
from pagecast.runtime.core.params import SamplingKeywords
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.text.grammar.constraints import GrammarCompiler
from pagecast.runtime.text.processor_config import ProcessorConfig
from pagecast.runtime.text.prompts import PromptEncoder
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer


class TextProcessor:
    """What encodes a request's prompt, fills in its sampling settings, and constrains and ends its reply."""

    def __init__(
        self, artifact: Artifact, tokenizer: Tokenizer, settings: ProcessorConfig, options: EngineOptions
    ) -> None:
        self.tokenizer, self.stop_ids = tokenizer, frozenset(settings.tokens.stop_ids)
        self.prompts = PromptEncoder(artifact, tokenizer, settings)
        self.grammars = GrammarCompiler(tokenizer, settings.tokens)
        stated = settings.sampling if options.sampling_defaults == "model" else {}
        self.sampling_defaults = cast(SamplingKeywords, stated)

    def token_bytes(self, token_id: int, *, opens_text: bool = False) -> bytes:
        """What a token adds to a text, which may be part of a character.

        Where it `opens_text`, SentencePiece's mark of a word is no space.
        """
        known = self.grammars.token_bytes  # only llguidance knows them, grammar or not
        data = known[token_id] if token_id < len(known) else b""  # a prompt may hold padding ids
        if opens_text and data.startswith(b" "):
            alone = self.tokenizer.decode([token_id], skip_special_tokens=False).encode()
            return alone if alone == data[1:] else data
        return data

    def close(self) -> None:
        """End the helper processes."""
        self.prompts.close()
        self.grammars.close()


def open_processors(
    artifact: Artifact, adapters: Sequence[Adapter], options: EngineOptions
) -> dict[str | None, TextProcessor]:
    """One for each adapter's name, and the base's for None. Equal settings and tokenizers are shared."""
    base = ProcessorConfig.of(artifact)
    loaded: dict[str | None, Tokenizer] = {None: Tokenizer(artifact.folder / names.TOKENIZER)}
    shared: dict[str, TextProcessor] = {}
    processors: dict[str | None, TextProcessor] = {}
    for name, settings in [(None, base), *((adapter.name, adapter.text or base) for adapter in adapters)]:
        if (source := settings.tokenizer_json) is not None and source not in loaded:
            loaded[source] = Tokenizer(tokenizers.Tokenizer.from_str(source))
        if (key := settings.to_json()) not in shared:
            shared[key] = TextProcessor(artifact, loaded[source], settings, options)
        processors[name] = shared[key]
    return processors
