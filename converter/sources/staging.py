"""The step before reading: finding a source, and writing into a scratch folder all that reading it needs.

torch and transformers are imported only after whatever can be refused without them.
"""

import os
from dataclasses import replace
from pathlib import Path

from pagecast.converter.architectures.support import TESTED_MODEL_TYPES, check_supported
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.finding import find_tokenizer, open_checkpoint
from pagecast.converter.dependencies import has_exporter
from pagecast.converter.patches import hide_broken_torchvision
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.sources.encoders.files import readable_copy
from pagecast.converter.sources.vision.staging import with_processor_template, with_vision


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
        checkpoint = with_vision(checkpoint, tokenizer_folder or checkpoint.tokenizer_folder)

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
        checkpoint = with_processor_template(checkpoint, scratch / "template")
    checkpoint = stage_tokenizer(checkpoint, scratch / "copy")
    if checkpoint.adapter:
        from pagecast.converter.sources.pytorch.lora_merge import merge_adapter

        report("Merging the adapter")
        checkpoint = replace(checkpoint, merged_tensors=merge_adapter(checkpoint, scratch))
    return checkpoint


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
        if not checkpoint.is_assistant and (
            config.model_type not in TESTED_MODEL_TYPES or not has_exporter()
        ):
            from pagecast.converter.sources.pytorch.mechanisms import dry_run

            dry_run(checkpoint)
