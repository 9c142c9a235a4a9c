"""Where a source's files are on this machine, and its config."""

from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import Any, Self

from pagecast.converter.architectures import encoders, multimodal
from pagecast.converter.architectures.draft_heads import ASSISTANT_TYPES
from pagecast.converter.checkpoints.layout import CONFIG, ONNX_CONFIG
from pagecast.converter.checkpoints.saved_weights import SavedWeights
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Source
from pagecast.manifests.text import read_json
from pagecast.runtime.text.chat.template_files import ChatTemplates, read_chat_templates
from pagecast.runtime.text.tokenizer.special_tokens import read_settings


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    source: Source
    tokenizer_folder: Path
    """Where the tokenizer and the chat template are."""
    save: SavedWeights = field(default_factory=SavedWeights)
    """The files in `folder` that hold the weights."""
    trusted: bool = False
    """Whether the checkpoint's remote code may run."""
    legal_folders: tuple[Path, ...] = ()
    """Every folder whose licences and notices apply, the base's first."""
    adapter: "Checkpoint | None" = None
    """A LoRA adapter to merge. `folder` then holds its base model."""
    template_folders: tuple[Path, ...] = ()
    """With an adapter, the folders whose chat templates apply. A later one overrides an earlier one."""
    merged_tensors: dict[str, Any] = field(default_factory=dict)
    """Set by staging: the tensors that the adapter changes."""
    staged_copy: Path | None = None
    """Set by staging: the tokenizer's files, or all of an encoder's, in a form that transformers loads."""
    processor_folder: Path | None = None
    """Set by staging, if the vision encoder is converted too: where its processor's settings are."""
    config_changes: dict[str, Any] = field(default_factory=dict)
    """For a draft head, which is built as a model of one layer."""

    @property
    def config(self) -> dict[str, Any]:
        """The text model's config, as its file states it."""
        if self.save.kind != "onnx":
            return multimodal.text_config(self.read_json(CONFIG)) | self.config_changes
        stated = self.read_json(ONNX_CONFIG).get("model")
        if not isinstance(stated, dict):
            raise ConversionError(f"{self.folder / ONNX_CONFIG} has no `model` section. Restore the file.")
        return {key: value for key, value in stated.items() if not isinstance(value, dict)}

    @property
    def is_wrapper(self) -> bool:
        """Whether its text model is one part among others, such as a vision encoder."""
        return bool(self.source.left_out) or self.reads_images

    @property
    def reads_images(self) -> bool:
        """Whether its vision encoder is converted too."""
        return self.processor_folder is not None

    @property
    def is_encoder(self) -> bool:
        """Whether it is an embedding model or a reranker."""
        return self.save.kind == "transformers" and encoders.is_encoder(self.folder, self.read_json(CONFIG))

    @property
    def is_assistant(self) -> bool:
        """Whether it only drafts for another model."""
        return self.save.kind == "transformers" and self.config.get("model_type") in ASSISTANT_TYPES

    @property
    def chat_templates(self) -> ChatTemplates:
        folders = self.template_folders or [self.tokenizer_folder]
        return reduce(lambda earlier, later: later.over(earlier), map(read_chat_templates, folders))

    @property
    def tokenizer_settings(self) -> dict[str, Any]:
        """tokenizer_config.json and special_tokens_map.json. An adapter's override its base's."""
        of_adapter = read_settings(self.template_folders[-1]) if self.template_folders else {}
        return read_settings(self.tokenizer_folder) | of_adapter

    def with_tokenizer(self, folder: Path) -> Self:
        """The checkpoint with this folder's tokenizer and templates, and none of its own or its adapter's."""
        return replace(self, tokenizer_folder=folder, template_folders=())

    def read_json(self, name: str) -> dict[str, Any]:
        return read_json(self.folder / name)
