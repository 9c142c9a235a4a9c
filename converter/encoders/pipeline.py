"""An encoder's conversion from top to bottom: read, trace, quantise, write, evaluate."""

from functools import cache, lru_cache, partial
from pathlib import Path

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.licences import copy_legal_files
from pagecast.converter.dependencies import tool_versions
from pagecast.converter.encoders.calibration import calibrated
from pagecast.converter.encoders.quality import check_tokens, measure_encoder, run_encoder_reference
from pagecast.converter.encoders.source import EncoderSource
from pagecast.converter.encoders.tracing import trace_encoder
from pagecast.converter.evaluate.limits import check_conversion
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.fallback import measure_with_fallback
from pagecast.converter.quantize.formats import MatrixFormat, with_weights
from pagecast.converter.quantize.recipe import QuantizationPlan, uniform_plan
from pagecast.converter.tracing.structure import Structure
from pagecast.converter.write.card import render_card
from pagecast.converter.write.weights_files import WeightsFiles
from pagecast.manifests import __version__, names
from pagecast.manifests.artifact import Artifact, write_manifest
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.integrity import describe_file
from pagecast.manifests.schema import DeviceCache, KVGeometry, Manifest, Quality, Source, Tokens
from pagecast.runtime.backends.policy import DEVICE_CACHES

_KEYS_AND_VALUES = DeviceCache(precision="f32", block_size=DEVICE_CACHES["CPU"].block_size)


def convert_encoder(
    checkpoint: Checkpoint, options: ConversionOptions, folder: Path, scratch: Path, report: ProgressCallback
) -> Manifest:
    """Convert a sentence-transformers model or a cross-encoder into the empty `folder`."""
    if options.max_kl or options.max_mb or options.calibration:
        raise ConversionError(
            f"{checkpoint.source.name} is an encoder, and --max-kl, --max-mb and --calibration are for "
            "models that generate. Choose with --weights alone."
        )
    report("Reading the checkpoint")
    source = EncoderSource(checkpoint, scratch)
    tokens = _write_tokenizer(source, folder)
    copy_legal_files(checkpoint.legal_folders, folder)

    report("Tracing the structure")
    structure = trace_encoder(source)

    plan = _plan(options, structure)
    if options.weights == "int8" and not options.data_free:
        plan = calibrated(plan, source, report)
    write = lru_cache(1)(
        partial(_write_artifact, source, checkpoint.source, tokens, structure, folder, report)
    )
    manifest = (artifact := write(plan)).manifest

    check_tokens(artifact, source)
    if options.check:
        reference = run_encoder_reference(artifact, source, options.evaluation, report)

        @cache
        def measure(plan: QuantizationPlan, *, with_long: bool) -> Quality:
            return measure_encoder(write(plan), reference, report, with_long=with_long)

        result = measure_with_fallback(plan, structure.matrices, measure, report)
        check_conversion(manifest := result.record_in(write(result.plan).manifest))
    (folder / names.CARD).write_text(render_card(manifest), encoding="utf-8")
    write_manifest(folder, manifest)
    return manifest


def _write_artifact(
    source: EncoderSource,
    origin: Source,
    tokens: Tokens,
    structure: Structure,
    folder: Path,
    report: ProgressCallback,
    plan: QuantizationPlan,
) -> Artifact:
    """Write beside the tokenizer in `folder`. The manifest has no quality yet, and is not saved."""
    graph, weights = with_weights(structure, plan.format_of)
    files = WeightsFiles(folder, {names.WEIGHTS: list(weights.values())})
    files.fill(((weights[matrix.name], plan.compress(matrix)) for matrix in structure.matrices), report)
    files.save_graph(graph, folder / names.PACKED_GRAPH)
    manifest = Manifest(
        format_version=4,
        source=origin,
        tools={"pagecast": __version__, **tool_versions("sentence-transformers")},
        architecture=source.architecture,
        recipe=plan.recipe,
        quality=Quality(status="unmeasured"),
        tokens=tokens,
        encoder=source.encoder,
        kv=KVGeometry(layers=structure.kv_layers, devices={"CPU": _KEYS_AND_VALUES}),
        layer_boundaries=(),
        tensors=tuple(weight.describe() for weight in weights.values()),
        files={path.name: describe_file(path) for path in sorted(folder.iterdir())},
    )
    return Artifact(folder, manifest)


def _write_tokenizer(source: EncoderSource, folder: Path) -> Tokens:
    """The tokenizer as it was loaded, so with any lower-casing that the model's settings add."""
    backend, rows = source.reference.tokenizer.backend_tokenizer, source.architecture.vocab_size
    if (count := max(backend.get_vocab().values()) + 1) > rows:
        beyond = [token for token, index in backend.get_vocab().items() if index >= rows]
        if not set(beyond) <= set(source.reference.tokenizer.get_added_vocab()):
            raise ConversionError(
                f"{source.name} has {count} tokens and only {rows} embeddings. Restore its own tokenizer."
            )
    backend.no_truncation()
    backend.no_padding()
    (folder / names.TOKENIZER).write_text(backend.to_str(), encoding="utf-8")
    return Tokens(count=min(count, rows), stop_ids=(), special={})


def _plan(options: ConversionOptions, structure: Structure) -> QuantizationPlan:
    """The tables of positions and token types are tiny, and every text reads the same rows of them."""
    formats = uniform_plan(options.recipe, structure.matrices).formats
    spared = {matrix.name: MatrixFormat("fp16") for matrix in structure.matrices if matrix.is_side_table}
    return QuantizationPlan(options.recipe, {**formats, **spared})
