"""The converter's entrances. What can be refused without torch is refused before it is imported."""

import os
from pathlib import Path
from typing import get_args

from pagecast.converter.dependencies import hide_broken_torchvision, quiet, require_convert_extra
from pagecast.converter.progress import Report
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Manifest, Quality, Recipe, WeightFormat
from pagecast.manifests.staging import staged


def convert_checkpoint(
    source: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    weights: WeightFormat,
    check: bool,
    force: bool,
    report: Report,
) -> Manifest:
    if weights not in get_args(WeightFormat):
        raise ConversionError(
            f"weights cannot be {weights!r}. Choose from: {', '.join(get_args(WeightFormat))}."
        )
    require_convert_extra()
    try:
        with quiet(), staged(Path(out).expanduser(), force=force) as folder:
            from pagecast.converter.checkpoint import open_checkpoint

            checkpoint = open_checkpoint(source, report)
            report("Loading the converter")
            hide_broken_torchvision()
            from pagecast.converter.pipeline import write_artifact

            return write_artifact(checkpoint, folder, Recipe(weights=weights), check=check, report=report)
    except OSError as error:
        raise ConversionError(
            f"{out} could not be written: {error.strerror or error}. "
            "Check the free disk space and the permissions, or choose another folder."
        ) from None


def compare_with_source(artifact: Artifact, source: str, report: Report) -> Quality:
    require_convert_extra()
    with quiet():
        from pagecast.converter.checkpoint import open_checkpoint

        checkpoint = open_checkpoint(source, report)
        report("Loading the converter")
        hide_broken_torchvision()
        from pagecast.converter.quality import judge, measure_quality

        quality = measure_quality(artifact, checkpoint, report)
    judge(quality, source, cure="Check that this is its source, or convert with more precise --weights.")
    return quality
