"""The step before reading: finding a source, and writing into a scratch folder all that reading it needs.

torch and transformers are imported only after whatever can be refused without them.
"""

import logging
import os
from dataclasses import replace
from pathlib import Path

from pagecast.converter.architectures.multimodal import PROCESSOR_FILES, VISION_FAMILIES
from pagecast.converter.architectures.support import TESTED_MODEL_TYPES, check_supported
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.finding import find_tokenizer, open_checkpoint
from pagecast.converter.checkpoints.layout import CONFIG
from pagecast.converter.dependencies import has_exporter
from pagecast.converter.patches import hide_broken_torchvision
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.sources.encoders.files import readable_copy
from pagecast.manifests.names import CHAT_TEMPLATE
from pagecast.manifests.text import read_json
from pagecast.runtime.text.chat.template_files import read_processor_template

logger = logging.getLogger(__name__)


def stage_checkpoint(
    source: object,
    tokenizer: object,
    scratch: Path,
    *,
    trusted: bool,
    report: ProgressCallback,
    text_only: bool = False,
) -> Checkpoint:
    """`source` and any `tokenizer` are each a path, a Hub id or a loaded object of transformers."""
    if isinstance(source, str | os.PathLike):
        checkpoint = open_checkpoint(
            source, report, trusted=trusted, preflight=require_known_model, text_only=text_only
        )
    else:
        from pagecast.converter.sources.pytorch.in_memory import save_model

        checkpoint = save_model(source, scratch / "model", trusted=trusted, report=report)
        tokenizer = tokenizer or getattr(source, "name_or_path", None) or None
    tokenizer_folder = None if tokenizer is None else _tokenizer_folder(tokenizer, scratch)
    if not text_only:
        checkpoint = _with_vision(checkpoint, tokenizer_folder or checkpoint.tokenizer_folder)

    report("Loading the converter")
    hide_broken_torchvision()
    from pagecast.converter.sources.gguf.staging import stage_gguf
    from pagecast.converter.sources.tokenizer.staging import stage_tokenizer

    if checkpoint.save.kind == "gguf":
        report("Reading the GGUF")
        checkpoint = stage_gguf(checkpoint, scratch / "gguf", with_tokenizer=tokenizer is None)
    if tokenizer_folder:
        checkpoint = checkpoint.with_tokenizer(tokenizer_folder)
    if checkpoint.is_encoder:
        return replace(checkpoint, staged_copy=readable_copy(checkpoint, scratch / "copy"))
    if checkpoint.reads_images:
        checkpoint = _with_processor_template(checkpoint, scratch / "template")
    checkpoint = stage_tokenizer(checkpoint, scratch / "copy")
    if checkpoint.adapter:
        from pagecast.converter.sources.pytorch.lora_merge import merge_adapter

        report("Merging the adapter")
        checkpoint = replace(checkpoint, merged_tensors=merge_adapter(checkpoint, scratch))
    return checkpoint


def _with_vision(checkpoint: Checkpoint, tokenizer_folder: Path) -> Checkpoint:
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


def _with_processor_template(checkpoint: Checkpoint, copy: Path) -> Checkpoint:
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


def _tokenizer_folder(tokenizer: object, scratch: Path) -> Path:
    if isinstance(tokenizer, str | os.PathLike):
        return find_tokenizer(tokenizer)
    from pagecast.converter.sources.pytorch.in_memory import save_tokenizer

    return save_tokenizer(tokenizer, scratch / "tokenizer")


def require_known_model(checkpoint: Checkpoint) -> None:
    """Refuse, by its config alone, a model that this transformers or our tracer does not know."""
    if checkpoint.save.kind == "transformers" and not checkpoint.is_encoder:
        hide_broken_torchvision()
        from pagecast.converter.sources import configs

        config = configs.load_config(checkpoint)
        configs.model_class(checkpoint, config)
        # With its defaults filled in, a config may show layers that its file does not.
        check_supported(config.to_dict(), checkpoint.source.name)
        if config.model_type not in TESTED_MODEL_TYPES or not has_exporter():
            from pagecast.converter.sources.pytorch.mechanisms import dry_run

            dry_run(checkpoint)
