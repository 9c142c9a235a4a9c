"""A conversion from top to bottom: read, trace, quantise, write, evaluate."""

import shutil
from functools import cache, lru_cache, partial
from pathlib import Path

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.licences import copy_legal_files
from pagecast.converter.evaluate import quality
from pagecast.converter.evaluate.architecture_check import check_architecture
from pagecast.converter.evaluate.limits import check_conversion
from pagecast.converter.mixing import BitAllocator, calibrates
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.fallback import measure_with_fallback
from pagecast.converter.quantize.recipe import QuantizationPlan, uniform_plan
from pagecast.converter.sources.model import LoadedSource, load_source_model
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.sources.tokenizer.files import read_sampling, read_tokenizer_files
from pagecast.converter.tracing.structure import trace_structure
from pagecast.converter.write.artifact_writer import write_artifact
from pagecast.converter.write.card import render_card
from pagecast.converter.write.tokenizer_files import write_tokenizer_files
from pagecast.manifests import names
from pagecast.manifests.artifact import write_manifest
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Manifest, Quality
from pagecast.manifests.weight_formats import ENCODINGS
from pagecast.runtime.host.hardware import GIB, release_freed_memory

_LAYER_INPUT_BYTES = 2730
"""For each weight, times the width: 16,384 tokens in bf16, for a layer of 12 times the width squared."""


def run_pipeline(
    checkpoint: Checkpoint, options: ConversionOptions, folder: Path, scratch: Path, report: ProgressCallback
) -> Manifest:
    """Convert a checkpoint into the empty `folder`. Files in `scratch` last as long as the conversion."""
    # Read.
    source = _read(checkpoint, options, folder, scratch, report)
    model, tokens = source.model, source.tokens
    texts = options.check and quality.evaluation_texts(options.evaluation, folder, tokens, model.architecture)

    # Trace.
    report("Tracing the structure")
    structure = trace_structure(model, source.origin.name)
    release_freed_memory()

    # Quantise. --max-kl writes each plan that it tries and compares it with the source's logits, so those
    # are computed here. The caches save writing and measuring the last plan twice.
    write = lru_cache(1)(partial(write_artifact, source, structure, folder, report))
    mixer = None
    if options.max_mb or options.searches or calibrates(source, options):
        mixer = BitAllocator(checkpoint, source, structure, options, folder, scratch, write, report)
    references = quality.run_references(model, texts, scratch, report) if texts else None

    @cache
    def measure(plan: QuantizationPlan, *, with_long: bool) -> Quality:
        assert references
        return quality.measure_quality(write(plan), references, report, with_long=with_long)

    plan = mixer.plan(measure) if mixer else uniform_plan(options.recipe, structure.matrices)

    # Write.
    manifest = (artifact := write(plan)).manifest

    # Evaluate. The card and the manifest come last, because they record the result.
    if model.untested:
        check_architecture(artifact, model.untested, report)
    if references:
        result = measure_with_fallback(plan, structure.matrices, measure, report)
        check_conversion(manifest := result.record_in(write(result.plan).manifest))
    if mixer:
        manifest = manifest.model_copy(update={"nearby": mixer.nearby(manifest)})
    (folder / names.CARD).write_text(render_card(manifest), encoding="utf-8")
    write_manifest(folder, manifest)
    return manifest


def _read(
    checkpoint: Checkpoint, options: ConversionOptions, folder: Path, scratch: Path, report: ProgressCallback
) -> LoadedSource:
    """Open the model, and put its tokenizer and legal files in `folder`, where later steps tokenise."""
    report("Reading the checkpoint")
    model, name = load_source_model(checkpoint, scratch), checkpoint.source.name
    if options.calibration and not isinstance(model, TorchSource):
        raise ConversionError(
            f"Calibration needs a transformers checkpoint, and {name} is none. Leave it out."
        )
    report("Checking the tokenizer and chat template")
    tokenizer_files = read_tokenizer_files(checkpoint, model.architecture, scratch)
    source = LoadedSource(model, checkpoint.source, tokenizer_files.tokens, read_sampling(checkpoint))
    _require_disk_space(source, options, folder)
    write_tokenizer_files(tokenizer_files, checkpoint, folder)
    copy_legal_files(checkpoint.legal_folders, folder)
    return source


def _require_disk_space(source: LoadedSource, options: ConversionOptions, folder: Path) -> None:
    architecture = source.model.architecture
    positions = quality.scored_positions(options.evaluation, architecture) if options.check else 0
    per_weight = ENCODINGS["int8" if options.searches else options.weights].bytes_per_weight
    if source.origin.quantization and options.weights != "fp16":  # it may keep all its weights in 4 bits
        per_weight = ENCODINGS["mxfp4"].bytes_per_weight
    if options.max_mb:
        per_weight = min(options.max_mb * 1e6 / architecture.parameters, ENCODINGS["int8"].bytes_per_weight)
    if calibrates(source, options):  # a copy to resume from, the feedback, and each layer's inputs
        per_weight += per_weight + 2 + _LAYER_INPUT_BYTES / max(architecture.hidden_size, 256)
    needed = int(architecture.parameters * per_weight) + 4 * architecture.vocab_size * positions
    if needed > (free := shutil.disk_usage(folder).free):
        raise ConversionError(
            f"The conversion needs about {needed / GIB:.3g} GiB of disk space, and {free / GIB:.3g} GiB is "
            "free. Free some, or choose an output folder on another disk."
        )
