"""The converter's entry points. What can be refused without torch is refused before it is imported."""

import logging
import os
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from pagecast.converter.architectures.support import check_supported
from pagecast.converter.dependencies import require_convert_extra
from pagecast.converter.evaluate.corpus import read_corpus
from pagecast.converter.evaluate.limits import check_against_source
from pagecast.converter.options import ConversionOptions, Location
from pagecast.converter.patches import hide_broken_torchvision, quiet
from pagecast.converter.progress import ProgressCallback
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Manifest, Quality
from pagecast.runtime.host.platforms import require_posix, require_supported_platform
from pagecast.storage.leftovers import tracked

if TYPE_CHECKING:
    from pagecast.converter.checkpoints.checkpoint import Checkpoint

logger = logging.getLogger(__name__)


def convert_checkpoint(
    source: object,
    out: Location,
    options: ConversionOptions,
    *,
    tokenizer: object = None,
    trusted: bool = False,
    force: bool = False,
    report: ProgressCallback,
) -> Manifest:
    """Convert a folder, a GGUF, a Hub id or a loaded model into `out`, which appears whole or not at all."""
    (require_supported_platform if options.check else require_posix)()
    require_convert_extra()
    try:
        with quiet(), tracked(Path(out).expanduser(), Path(out).name, force=force) as folder:
            (scratch := folder.with_name("scratch")).mkdir()  # on the same disk, and removed with the staging
            checkpoint = _open(source, tokenizer, scratch, trusted, report)
            if tokenizer is not None and checkpoint.is_encoder:
                raise ConversionError("An encoder is converted with its own tokenizer. Drop --tokenizer.")
            from pagecast.converter.pipeline import run_pipeline

            return run_pipeline(checkpoint, options, folder, scratch, report)
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise ConversionError(
            f"{out} could not be written: {error.strerror or error}{where}. "
            "Check the free disk space and the permissions, or choose another folder."
        ) from None


def compare_with_source(
    artifact: Artifact, source: str, report: ProgressCallback, *, evaluation: Location | None, trusted: bool
) -> Quality:
    """Measure an existing artifact against the checkpoint at `source`, and refuse it if they differ much."""
    require_convert_extra()
    corpus = None if evaluation is None else read_corpus(evaluation)
    with quiet(), tempfile.TemporaryDirectory() as scratch:
        checkpoint = _open(source, artifact.folder, Path(scratch), trusted, report)
        from pagecast.converter.tasks.task import load_task

        task = load_task(checkpoint, Path(scratch), report)
        measured = task.run_reference(artifact, corpus).measure(artifact, report)
    check_against_source(artifact.manifest, measured, checkpoint.source.name)
    return measured


def _open(
    source: object, tokenizer: object, scratch: Path, trusted: bool, report: ProgressCallback
) -> "Checkpoint":
    """Find or save the source's files, and then make it safe to import transformers."""
    from pagecast.converter.checkpoints.checkpoint import find_tokenizer, open_checkpoint

    if isinstance(source, str | os.PathLike):
        checkpoint = open_checkpoint(source, report, trusted=trusted, preflight=_require_known_model)
    else:
        from pagecast.converter.sources.pytorch.in_memory import save_model

        checkpoint = save_model(source, scratch / "model", trusted=trusted, report=report)
        tokenizer = tokenizer or getattr(source, "name_or_path", None) or None
    if checkpoint.save.kind == "gguf":
        report("Reading the GGUF")
        hide_broken_torchvision()
        from pagecast.converter.sources.gguf.small_files import with_small_files

        checkpoint = with_small_files(checkpoint, scratch / "gguf", with_tokenizer=tokenizer is None)
    if isinstance(tokenizer, str | os.PathLike):
        checkpoint = checkpoint.with_tokenizer(find_tokenizer(tokenizer))
    elif tokenizer is not None:
        from pagecast.converter.sources.pytorch.in_memory import save_tokenizer

        checkpoint = checkpoint.with_tokenizer(save_tokenizer(tokenizer, scratch / "tokenizer"))
    if left_out := checkpoint.source.left_out:
        name, what = checkpoint.source.name, " and ".join(left_out)
        logger.warning(
            "%s also reads %s. That is left out, and only its text model is converted.", name, what
        )
    report("Loading the converter")
    hide_broken_torchvision()
    return checkpoint


def _require_known_model(checkpoint: "Checkpoint") -> None:
    if checkpoint.save.kind == "transformers" and not checkpoint.is_encoder:
        hide_broken_torchvision()
        from pagecast.converter.sources import configs

        configs.model_class(checkpoint, config := configs.load_config(checkpoint))
        # With its defaults filled in, a config may show layers that its file does not.
        check_supported(config.to_dict(), checkpoint.source.name)
