"""A source's chat templates and tokenizer settings. A LoRA adapter's override its base's."""

from functools import reduce
from typing import Any

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.runtime.text.chat.template_files import ChatTemplates, read_chat_templates
from pagecast.runtime.text.tokenizer.special_tokens import read_settings


def chat_templates(checkpoint: Checkpoint) -> ChatTemplates:
    folders = checkpoint.template_folders or [checkpoint.tokenizer_folder]
    return reduce(lambda earlier, later: later.over(earlier), map(read_chat_templates, folders))


def tokenizer_settings(checkpoint: Checkpoint) -> dict[str, Any]:
    settings = read_settings(checkpoint.tokenizer_folder)
    if checkpoint.template_folders:
        settings |= read_settings(checkpoint.template_folders[-1])
    return settings
