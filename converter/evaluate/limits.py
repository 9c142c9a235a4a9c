"""Holding a conversion's measured quality to its limits, with the cure for each way of missing them."""

import logging
import math

from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Manifest
from pagecast.manifests.verdict import judge

logger = logging.getLogger(__name__)

_MORE_PRECISE = {"int4": "Raise --max-mb", "int8": "Try --weights fp16", "fp16": "Check the source"}


def check_conversion(manifest: Manifest) -> None:
    """Raise if the quality is past its limits. A loss that the flags asked for only warns."""
    name, recipe, quality = manifest.source.name, manifest.recipe, manifest.quality
    verdict = judge(quality, recipe.max_kl)
    if recipe.max_kl and (kl := quality.worst_kl or 0) > recipe.max_kl:
        where = f" at {quality.long.tokens:,} tokens" if quality.long and kl == quality.long.kl else ""
        where = " with images" if quality.images and kl == quality.images.kl else where
        raise ConversionError(
            f"The artifact does not behave like {name}: the mean KL{where} is {kl:.3g} nats, "
            f"and the limit is {recipe.max_kl:g}. {_MORE_PRECISE[recipe.weights]}, or raise --max-kl."
        )
    if verdict.status in ("good", "unmeasured"):
        return
    if verdict.status == "accepted":
        logger.warning("%s", verdict.warning)
    elif recipe.weights == "int4":
        more_bytes = "Give it more bytes with --max-mb, or set --max-kl."
        cure = "Use --weights int8." if manifest.encoder else more_bytes
        if verdict.status == "failed":
            raise ConversionError(f"The artifact does not behave like {name}: {verdict.reason}. {cure}")
        logger.warning("%s %s", verdict.warning, cure)
    else:
        worst_kl = quality.worst_kl
        flags = "--no-check" if worst_kl is None else f"--max-kl {math.ceil(worst_kl * 11) / 10:g}"
        raise ConversionError(
            f"The artifact does not behave like {name}, even with every matrix in fp16: {verdict.reason}. "
            "So the weights are not the cause: the engine's default precision does not suit the model, or "
            f"its graph is wrong. To keep it, run `pagecast convert` with --weights fp16 {flags}, "
            "and compare its results under --precision exact with the source's."
        )
