"""A model's tokenizer, chat templates, stop tokens and sampling defaults."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.schema import Tokens
from pagecast.manifests.text import decode_text
from pagecast.runtime.text.chat.template_files import ChatTemplates


@dataclass(frozen=True)
class ProcessorConfig:
    """An artifact has these, and an adapter may bring its own."""

    templates: ChatTemplates
    tokens: Tokens
    sampling: Mapping[str, float | int]
    """The settings for a request that gives none, by their names in SamplingParams."""
    tokenizer_json: str | None = None
    """None stands for the artifact's tokenizer."""

    @classmethod
    def of(cls, artifact: Artifact) -> Self:
        default, tool_use = (
            decode_text((artifact.folder / name).read_bytes()) if name in artifact.manifest.files else None
            for name in (names.CHAT_TEMPLATE, names.TOOL_CHAT_TEMPLATE)
        )
        return cls(ChatTemplates(default, tool_use), artifact.manifest.tokens, artifact.sampling_defaults())

    def to_json(self) -> str:
        """Canonical JSON, for hashing."""
        tokens = self.tokens.model_dump(exclude={"reply_formats"})  # those follow from the rest
        return json.dumps(
            [self.templates.by_file, tokens, self.sampling, self.tokenizer_json], sort_keys=True
        )
