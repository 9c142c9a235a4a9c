"""Deciding, without torch, whether a checkpoint's vision encoder is converted, and with which template."""

import logging
from dataclasses import replace
from pathlib import Path

from pagecast.converter.architectures.multimodal import PROCESSOR_FILES, VISION_FAMILIES
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.layout import CONFIG
from pagecast.manifests.names import CHAT_TEMPLATE
from pagecast.manifests.text import read_json
from pagecast.runtime.text.chat.template_files import read_processor_template

logger = logging.getLogger(__name__)


def with_vision(checkpoint: Checkpoint, tokenizer_folder: Path) -> Checkpoint:
    """The checkpoint with its vision encoder, if that can be converted. It warns of all that is left out."""
    left_out, reason = checkpoint.source.left_out, "pagecast cannot convert that part"
    if (
        "images" in left_out
        and checkpoint.save.kind == "transformers"
        and checkpoint.read_json(CONFIG)["model_type"] in VISION_FAMILIES
    ):
        if folder := next(filter(_has_image_processor, (tokenizer_folder, checkpoint.folder)), None):
            left_out = tuple(kind for kind in left_out if kind != "images")
            source = checkpoint.source.model_copy(update={"left_out": left_out})
            checkpoint = replace(checkpoint, source=source, processor_folder=folder)
        else:
            reason = f"it has no {PROCESSOR_FILES[0]}"
    if left_out:
        message = "%s also reads %s. That is left out, because %s."
        logger.warning(message, checkpoint.source.name, " and ".join(left_out), reason)
    return checkpoint


def with_processor_template(checkpoint: Checkpoint, copy: Path) -> Checkpoint:
    """Older processors keep a template of their own, beside a tokenizer's that may know no images."""
    base, *later = checkpoint.template_folders or [checkpoint.tokenizer_folder]
    if (template := read_processor_template(base)) is None:
        return checkpoint
    copy.mkdir()
    (copy / CHAT_TEMPLATE).write_text(template, encoding="utf-8")
    return replace(checkpoint, template_folders=(base, copy, *(folder for folder in later if folder != base)))


def _has_image_processor(folder: Path) -> bool:
    of_images, of_all = (read_json(folder / name) for name in PROCESSOR_FILES)
    return bool(of_images or of_all.get("image_processor"))
