"""The functions that programs start from."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Unpack

from pagecast.converter.api import convert_checkpoint
from pagecast.converter.options import ConversionOptions, Location
from pagecast.converter.progress import silent
from pagecast.manifests.schema import Manifest
from pagecast.manifests.weight_formats import WeightFormat
from pagecast.resolve import open_adapters, open_to_run, with_local_draft
from pagecast.runtime.llm import LLM
from pagecast.runtime.options import EngineKeywords, EngineOptions
from pagecast.runtime.paged_model import PagedModel

if TYPE_CHECKING:
    from transformers import PreTrainedModel, PreTrainedTokenizerBase


def convert(
    source: "Location | PreTrainedModel",
    out: Location,
    *,
    weights: WeightFormat | None = None,
    max_kl: float | None = None,
    max_mb: float | None = None,
    calibration: Location | None = None,
    data_free: bool = False,
    evaluation: Location | None = None,
    check: bool = True,
    tokenizer: "Location | PreTrainedTokenizerBase | None" = None,
    text_only: bool = False,
    draft_head: bool = True,
    trust_remote_code: bool = False,
    force: bool = False,
) -> Manifest:
    """Convert a folder, a Hub id or a loaded model into `out`, which appears whole or not at all.

    `weights` is int8, or int4, a mix of widths, if `max_kl`, `max_mb` or `calibration` is given.
    `max_mb` gives the lowest KL within so many million bytes, and `max_kl` the smallest size within that KL.
    With `check`, the result is run against the source, and refused if it is not the same model.
    With `text_only`, a vision encoder is left out. Without `draft_head`, so is an MTP head.
    With `force`, an artifact at `out` is replaced.
    """
    options = ConversionOptions.resolve(
        weights=weights,
        max_kl=max_kl,
        max_mb=max_mb,
        calibration=calibration,
        data_free=data_free,
        evaluation=evaluation,
        check=check,
        text_only=text_only,
        draft_head=draft_head,
    )
    return convert_checkpoint(
        source, out, options, tokenizer=tokenizer, trusted=trust_remote_code, force=force, report=silent
    )


def load(
    model: str | os.PathLike[str],
    *,
    adapters: Mapping[str, str | os.PathLike[str]] | None = None,
    **options: Unpack[EngineKeywords],
) -> LLM:
    """Check an artifact, given as a folder or a Hub id, and load it to generate, embed or rerank.

    `adapters` names peft LoRA adapters of its base, each a folder or a Hub id. A call picks one by `adapter`.
    """
    resolved = EngineOptions.resolve(options)
    artifact = open_to_run(model, resolved)
    (loaded,) = open_adapters({} if adapters is None else adapters, [artifact])
    return LLM(artifact, with_local_draft(resolved), loaded)


def load_paged(model: str | os.PathLike[str], **options: Unpack[EngineKeywords]) -> PagedModel:
    """Check an artifact, given as a folder or a Hub id, and load it for your own scheduler to step."""
    resolved = EngineOptions.resolve(options)
    return PagedModel(open_to_run(model, resolved), resolved)
