"""The text files of a merged adapter: its own, with its base's wherever it has none."""

import json
from dataclasses import replace
from functools import reduce
from pathlib import Path

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.manifests import names
from pagecast.manifests.text import read_json
from pagecast.runtime.text.chat.template_files import NAMED_TEMPLATES, TEMPLATE_FILES, read_chat_templates
from pagecast.runtime.text.tokenizer.special_tokens import ADDED_TOKENS, SETTINGS_FILES, read_settings


def with_adapter_files(checkpoint: Checkpoint, folder: Path) -> Checkpoint:
    """The checkpoint with one tokenizer folder, the new `folder`, for an adapter's files and its base's."""
    adapter, tokenizer = checkpoint.adapter, checkpoint.tokenizer_folder
    if adapter is None or not checkpoint.text_folders:  # --tokenizer takes the place of them all
        return checkpoint
    templates = reduce(lambda base, own: own.over(base), map(read_chat_templates, checkpoint.text_folders))
    settings = read_settings(tokenizer) | read_settings(adapter) | {"chat_template": None}
    added = read_json(tokenizer / ADDED_TOKENS) | read_json(adapter / ADDED_TOKENS)
    texts = {
        names.CHAT_TEMPLATE: templates.default,
        f"{NAMED_TEMPLATES}/tool_use.jinja": templates.tool_use,
        SETTINGS_FILES[-1]: json.dumps(settings),
        ADDED_TOKENS: json.dumps(added),
    }
    (folder / NAMED_TEMPLATES).mkdir(parents=True)
    for name, text in texts.items():
        if text is not None:
            (folder / name).write_text(text, encoding="utf-8")
    for path in tokenizer.iterdir():
        if path.is_file() and path.name not in (*texts, *TEMPLATE_FILES, *SETTINGS_FILES):
            (folder / path.name).symlink_to(path.absolute())
    return replace(checkpoint, tokenizer_folder=folder)
