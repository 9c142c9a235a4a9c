"""The conversion, from top to bottom."""

import logging
import math
import shutil
from functools import lru_cache
from pathlib import Path

from pagecast.converter.assembly import Assembly
from pagecast.converter.calibration import MOST_TOKENS, SEQUENCE_TOKENS, calibrate
from pagecast.converter.card import render_card
from pagecast.converter.checkpoint import Checkpoint
from pagecast.converter.corpus import built_in
from pagecast.converter.order import Order
from pagecast.converter.progress import Report, silent
from pagecast.converter.quality import Reference, judge
from pagecast.converter.recipe import by_need_of_int8, choose_schemes, default_int8
from pagecast.converter.search import fewest_that_meet
from pagecast.converter.sources.protocol import open_source
from pagecast.converter.sources.pytorch import TorchSource
from pagecast.converter.text_files import read_text_files, write_text_files
from pagecast.converter.weights_file import BYTES_PER_WEIGHT
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact, write_manifest
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Manifest, Recipe, WeightFormat
from pagecast.runtime.graph.nodes import GraphError
from pagecast.runtime.host import GIB, release_freed_memory
from pagecast.runtime.options import Precision

logger = logging.getLogger(__name__)

_LARGE_SHARE = 0.1
_CURES = {
    "int4": "Try --max-kl, which keeps sensitive matrices in int8, or --weights int8.",
    "int8": "Try --weights fp16.",
    "fp16": "Check it with --precision exact, or choose another architecture.",
}


def write_artifact(
    checkpoint: Checkpoint, folder: Path, scratch: Path, order: Order, report: Report
) -> Manifest:
    name = checkpoint.source.name
    report("Reading the checkpoint")
    model = open_source(checkpoint, scratch)
    calibrates = order.weights == "int4" and not order.data_free and isinstance(model, TorchSource)
    if order.calibration and not calibrates:
        raise ConversionError(
            f"Calibration needs a transformers checkpoint, and {name} is none. Leave it out."
        )
    text = read_text_files(checkpoint, model.architecture.vocab_size)
    reference_bytes = 4 * model.architecture.vocab_size * (4096 if order.evaluation else 1024) * order.check
    per_weight = BYTES_PER_WEIGHT["int8" if order.searches else order.weights] + 1.1 * calibrates
    _require_space(folder, int(model.architecture.parameters * per_weight) + reference_bytes)
    write_text_files(text, checkpoint, folder)
    reference = Reference(model, order.evaluation, folder, text.tokens) if order.check else None

    report("Tracing the structure")
    try:
        assembly = Assembly(model, checkpoint.source, text.tokens, folder)
    except GraphError as error:
        raise ConversionError(f"{name} cannot be converted: {error}. Choose another architecture.") from None
    release_freed_memory()
    found = sum(math.prod(matrix.stored.shape) for matrix in assembly.matrices)
    if (left := 1 - found / model.architecture.parameters) > _LARGE_SHARE:
        logger.warning("%.0f%% of the weights are in no plain matrix, and stay uncompressed.", 100 * left)
    recipe = Recipe(weights=order.weights, max_kl=order.max_kl)
    if calibrates:
        recipe = recipe.model_copy(update={"calibration": _calibrate(assembly, order, scratch, report)})
    if reference:
        reference.compute(scratch, report)
    artifact = _compress(assembly, recipe, reference if order.searches else None, report)
    if model.proof:
        model.proof.run(artifact, report)

    manifest = artifact.manifest
    if reference:
        manifest = manifest.model_copy(update={"quality": reference.compare(artifact, report)})
        judge(manifest.quality, name, limit=order.max_kl, cure=_CURES[manifest.recipe.weights])
    (folder / names.CARD).write_text(render_card(manifest), encoding="utf-8")
    write_manifest(folder, manifest)
    return manifest


def _require_space(folder: Path, needed: int) -> None:
    if needed > (free := shutil.disk_usage(folder).free):
        raise ConversionError(
            f"The conversion needs about {needed / GIB:.3g} GiB of disk space, and {free / GIB:.3g} GiB is "
            "free. Free some, or choose an output folder on another disk."
        )


def _calibrate(assembly: Assembly, order: Order, scratch: Path, report: Report) -> str:
    assert isinstance(assembly.model, TorchSource)
    corpus = order.calibration or built_in("calibration.jsonl")
    length = min(SEQUENCE_TOKENS, assembly.model.architecture.context_length)
    sequences = corpus.sequences(assembly.folder, assembly.tokens, length=length, most=MOST_TOKENS)
    if (count := sum(map(len, sequences))) < MOST_TOKENS // 8:
        logger.warning("%s has only %d tokens, and calibration wants some thousands.", corpus.name, count)
    assembly.calibration = calibrate(assembly.model, assembly.siblings(), sequences, scratch, report)
    release_freed_memory()
    return str(corpus)


def _compress(assembly: Assembly, recipe: Recipe, search_by: Reference | None, report: Report) -> Artifact:
    matrices, calibration = assembly.matrices, assembly.calibration
    ranked = by_need_of_int8(matrices, calibration.harm if calibration else {})
    if search_by is None:
        in_int8 = default_int8(ranked, calibrated=bool(calibration)) if recipe.weights == "int4" else []
        return assembly.write(choose_schemes(matrices, recipe.weights, in_int8), recipe, report)

    @lru_cache(1)
    def write(count: int) -> Artifact:
        weights: WeightFormat = "int8" if count == len(ranked) else "int4"
        schemes = choose_schemes(matrices, "int4", ranked[:count])
        return assembly.write(schemes, recipe.model_copy(update={"weights": weights}), silent)

    def measure(count: int, precision: Precision) -> float:
        report(f"Trying {count} of {len(ranked)} matrices in int8")
        return search_by.compare(write(count), silent, precision).kl or 0

    assert recipe.max_kl
    return write(fewest_that_meet(recipe.max_kl, len(ranked), measure))
