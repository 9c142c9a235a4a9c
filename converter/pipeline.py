"""A conversion from top to bottom: read, trace, quantise, write, evaluate."""

import shutil
from collections.abc import Collection, Mapping
from pathlib import Path

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.evaluate.encoder_quality import EncoderReference
from pagecast.converter.evaluate.quality import DecoderReference, reference_bytes
from pagecast.converter.evaluate.self_samples import sample_sequences
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.bit_allocator import BitAllocator, CalibrationText, read_calibration_text
from pagecast.converter.quantize.fallback import fp16_fallback
from pagecast.converter.quantize.plan import Search, uniform_plan
from pagecast.converter.tasks import Task, load_task
from pagecast.converter.write.artifact_writer import ArtifactWriter, Output
from pagecast.host.hardware import GIB, release_freed_memory
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.schema import Manifest, Recipe
from pagecast.manifests.weight_formats import ENCODINGS
from pagecast.storage.staging import RESUMABLE

_LAYER_INPUT_BYTES = 2730
"""For each weight, times the width: 16,384 tokens in bf16, for a layer of 12 times the width squared."""


def run_pipeline(
    checkpoint: Checkpoint,
    options: ConversionOptions,
    recipes: Mapping[Path, Recipe],
    scratch: Path,
    report: ProgressCallback,
) -> dict[Path, Manifest]:
    """Convert a checkpoint into empty folders, each by its recipe: that of `options`, or a larger size.

    They share one calibration and one run of the source. Files in `scratch` last as long as the conversion.
    """
    # Read.
    task = load_task(checkpoint, scratch, report)
    output = task.read(options)
    calibration_text = None
    if _calibrates(task, options):
        calibration_text = read_calibration_text(options.calibration, output.tokenizer, output.architecture)
    _require_disk_space(task, output, options, recipes.values())

    # Trace.
    report("Tracing the structure")
    structure = task.trace()

    # Calibrate.
    writers = {folder: ArtifactWriter(output, structure, folder, report) for folder in recipes}
    allocator = None
    if options.max_mb or options.searches or calibration_text:
        first, resumable = next(iter(writers.values())), scratch.with_name(RESUMABLE)
        allocator = BitAllocator(checkpoint, structure, options, first.max_other_bytes(), resumable, report)
        if calibration_text:
            _calibrate(allocator, calibration_text, task, first)

    manifests, reference = {}, None
    for folder, writer in writers.items():
        # Quantise and write. A search proposes plans, one at a time. Most accept their first.
        if allocator:
            search = Search(allocator.trials(recipes[folder]))
        else:
            plan = task.uniform_plan(structure, options)
            search = Search(fp16_fallback(plan, structure.all_matrices, report))
        artifact = writer.write(search.trial.plan)

        # Evaluate.
        task.check_parity(artifact)
        if options.check:
            reference = reference or task.run_reference(artifact, options.evaluation)
        manifest = _measure(search, writer, reference) if reference else artifact.manifest
        if allocator:
            manifest = manifest.model_copy(update={"nearby": allocator.nearby(manifest)})
        writer.finish(manifest)
        manifests[folder] = manifest
    return manifests


def _measure(
    search: Search, writer: ArtifactWriter, reference: DecoderReference | EncoderReference
) -> Manifest:
    """The search is told each plan's quality, and may answer with another plan. Its last is left written."""
    while not search.is_done:
        artifact = writer.write(search.trial.plan)
        search.record(reference.measure(artifact, with_long=search.trial.with_long))
    manifest = writer.write(search.trial.plan).manifest
    return manifest.model_copy(update={"quality": search.quality, "fallback": search.fallback})


def _calibrates(task: Task, options: ConversionOptions) -> bool:
    return options.weights == "int4" and not options.data_free and task.calibration_model is not None


def _calibrate(allocator: BitAllocator, text: CalibrationText, task: Task, writer: ArtifactWriter) -> None:
    """Calibrate a mix. If the text is short, an int8 artifact is written first, and generates the rest."""
    assert task.calibration_model
    sequences, store = text.sequences, allocator.store
    if text.tokens_to_sample:
        if "samples" not in store:
            draft = writer.write(uniform_plan(Recipe(weights="int8"), writer.structure.matrices))
            samples = sample_sequences(draft, text.tokens_to_sample, text.sequence_length, task.report)
            store["samples"] = {str(index): sample for index, sample in enumerate(samples)}
            release_freed_memory()
        sequences = sequences + [sample.tolist() for sample in store["samples"].values()]
    allocator.calibrate(task.calibration_model, sequences, text.description, task.scratch)


def _require_disk_space(
    task: Task, output: Output, options: ConversionOptions, recipes: Collection[Recipe]
) -> None:
    architecture = output.architecture
    per_weight = ENCODINGS["int8" if options.searches else options.weights].bytes_per_weight
    if output.checkpoint.source.quantization and options.weights != "fp16":  # it may keep all in 4 bits
        per_weight = ENCODINGS["mxfp4"].bytes_per_weight
    if sizes := [recipe.max_mb * 1e6 / architecture.parameters for recipe in recipes if recipe.max_mb]:
        per_weight = sum(min(size, ENCODINGS["int8"].bytes_per_weight) for size in sizes)
    if _calibrates(task, options):  # a copy to resume from, the Hessians' factors, and each layer's inputs
        per_weight += per_weight + 2 + _LAYER_INPUT_BYTES / max(architecture.hidden_size, 256)
    needed = int(architecture.parameters * per_weight)
    if output.vision:
        needed += int(len(recipes) * output.vision.parameters * ENCODINGS["fp16"].bytes_per_weight)
    if options.check and task.name == "generate":
        needed += reference_bytes(options.evaluation, architecture)
    if needed > (free := shutil.disk_usage(task.scratch).free):
        raise ConversionError(
            f"The conversion needs about {needed / GIB:.3g} GiB of disk space, and {free / GIB:.3g} GiB is "
            "free. Free some, or choose an output folder on another disk."
        )
