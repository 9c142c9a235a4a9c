"""The converter's entrances. What can be refused without torch is refused before it is imported."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pagecast.converter.corpus import read_corpus
from pagecast.converter.dependencies import hide_broken_torchvision, quiet, require_convert_extra
from pagecast.converter.order import Location, Order
from pagecast.converter.progress import Report
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Manifest, Quality
from pagecast.manifests.staging import staged

if TYPE_CHECKING:
    from pagecast.converter.checkpoint import Checkpoint


def convert_checkpoint(
    source: object,
    out: Location,
    order: Order,
    *,
    tokenizer: object = None,
    trusted: bool = False,
    force: bool = False,
    report: Report,
) -> Manifest:
    require_convert_extra()
    try:
        with quiet(), staged(Path(out).expanduser(), force=force) as folder:
            (scratch := folder.with_name("scratch")).mkdir()  # on the same disk, and removed with the staging
            checkpoint = _open(source, tokenizer, scratch, trusted, report)
            report("Loading the converter")
            hide_broken_torchvision()
            from pagecast.converter.pipeline import write_artifact

            return write_artifact(checkpoint, folder, scratch, order, report)
    except OSError as error:
        raise ConversionError(
            f"{out} could not be written: {error.strerror or error}. "
            "Check the free disk space and the permissions, or choose another folder."
        ) from None


def compare_with_source(
    artifact: Artifact, source: str, report: Report, *, evaluation: Location | None, trusted: bool
) -> Quality:
    require_convert_extra()
    manifest, corpus = artifact.manifest, None if evaluation is None else read_corpus(evaluation)
    with quiet(), tempfile.TemporaryDirectory() as scratch:
        checkpoint = _open(source, None, Path(scratch), trusted, report)
        report("Loading the converter")
        hide_broken_torchvision()
        from pagecast.converter.quality import Reference, judge
        from pagecast.converter.sources.protocol import open_source

        model = open_source(checkpoint, Path(scratch))
        if (theirs := model.architecture.vocab_size) != (ours := manifest.architecture.vocab_size):
            raise ConversionError(
                f"{checkpoint.source.name} has a vocabulary of {theirs} and the artifact one of {ours}. "
                "Name the checkpoint that it was made from."
            )
        reference = Reference(model, corpus, artifact.folder, manifest.tokens)
        reference.compute(Path(scratch), report)
        quality = reference.compare(artifact, report)
    cure = "Check that this is its source, or convert with more precise --weights."
    judge(quality, source, limit=None, cure=cure)
    return quality


def _open(source: object, tokenizer: object, scratch: Path, trusted: bool, report: Report) -> "Checkpoint":
    from pagecast.converter.checkpoint import find_tokenizer, open_checkpoint

    if isinstance(source, str | os.PathLike):
        checkpoint = open_checkpoint(source, report, trusted=trusted)
    else:
        from pagecast.converter.sources.live import save_model

        checkpoint = save_model(source, scratch / "model", trusted=trusted, report=report)
        tokenizer = tokenizer or getattr(source, "name_or_path", None) or None
    if isinstance(tokenizer, str | os.PathLike):
        return replace(checkpoint, text_folder=find_tokenizer(tokenizer))
    if tokenizer is not None:
        from pagecast.converter.sources.live import save_tokenizer

        return replace(checkpoint, text_folder=save_tokenizer(tokenizer, scratch / "tokenizer"))
    return checkpoint
