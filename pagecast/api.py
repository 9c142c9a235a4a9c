"""The functions that programs start from."""

import os
from typing import Unpack

from pagecast.converter.jobs import convert_checkpoint
from pagecast.converter.progress import silent
from pagecast.manifests.artifact import open_artifact
from pagecast.manifests.schema import Manifest, WeightFormat
from pagecast.runtime.llm import LLM
from pagecast.runtime.options import EngineKeywords, EngineOptions
from pagecast.runtime.paged_model import PagedModel


def convert(
    source: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    weights: WeightFormat = "int8",
    check: bool = True,
    force: bool = False,
) -> Manifest:
    """Convert a checkpoint folder or Hub id into the artifact `out`, which appears whole or not at all.

    With `check`, the result is run against the source, and refused if it is not the same model.
    With `force`, an artifact at `out` is replaced.
    """
    return convert_checkpoint(source, out, weights=weights, check=check, force=force, report=silent)


def load(model: str | os.PathLike[str], **options: Unpack[EngineKeywords]) -> LLM:
    """Check an artifact folder and load it for generation."""
    resolved = EngineOptions.resolve(options)
    return LLM(open_artifact(model), resolved)


def load_paged(model: str | os.PathLike[str], **options: Unpack[EngineKeywords]) -> PagedModel:
    """Check an artifact folder and load it for stepping with a scheduler of your own."""
    resolved = EngineOptions.resolve(options)
    return PagedModel(open_artifact(model), resolved)
