"""The conversion, from top to bottom."""

from pathlib import Path

import openvino as ov
import transformers

import pagecast
from pagecast.converter.card import render_card
from pagecast.converter.checkpoint import Checkpoint
from pagecast.converter.dependencies import tool_versions
from pagecast.converter.export import trace
from pagecast.converter.matrices import detach_matrices
from pagecast.converter.progress import Report
from pagecast.converter.quality import judge, measure_quality
from pagecast.converter.source_model import context_length, load_model
from pagecast.converter.text_files import read_text_files, write_text_files
from pagecast.converter.weights_file import WeightsFile
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact, write_manifest
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.integrity import describe_file
from pagecast.manifests.schema import (
    FORMAT_VERSION,
    Architecture,
    KVGeometry,
    LayerKV,
    Manifest,
    Quality,
    Recipe,
)
from pagecast.runtime.graph.boundaries import name_layer_outputs
from pagecast.runtime.graph.geometry import read_geometry, record_context_length
from pagecast.runtime.graph.nodes import GraphError
from pagecast.runtime.graph.paging import page
from pagecast.runtime.policy import DEVICE_CACHES

_CURES = {
    "int4": "Try --weights int8.",
    "int8": "Try --weights fp16.",
    "fp16": "Check it with --precision exact, or choose another architecture.",
}


def write_artifact(
    checkpoint: Checkpoint, folder: Path, recipe: Recipe, *, check: bool, report: Report
) -> Manifest:
    manifest = _build(checkpoint, folder, recipe, report)
    if check:
        quality = measure_quality(Artifact(folder, manifest), checkpoint, report)
        judge(quality, checkpoint.source.name, cure=_CURES[recipe.weights])
        manifest = manifest.model_copy(update={"quality": quality})
    (folder / names.CARD).write_text(render_card(manifest), encoding="utf-8")
    write_manifest(folder, manifest)
    return manifest


def _build(checkpoint: Checkpoint, folder: Path, recipe: Recipe, report: Report) -> Manifest:
    report("Tracing the structure")
    model = load_model(checkpoint)
    architecture = _describe(model)
    text = read_text_files(checkpoint, architecture.vocab_size)
    standard = trace(model, checkpoint.source.name)
    matrices = detach_matrices(standard, recipe.weights)
    record_context_length(standard, architecture.context_length)
    boundaries = name_layer_outputs(standard)
    paged, layers = _paged_copy(standard, model.config, checkpoint.source.name)

    with (folder / names.WEIGHTS).open("wb") as file:
        weights = WeightsFile(file)
        weights.write_matrices(matrices, report)
        report("Writing the graphs and tokenizer")
        weights.save_graph(standard, folder / names.STANDARD_GRAPH)
        weights.save_graph(paged, folder / names.PAGED_GRAPH)
    write_text_files(text, checkpoint, folder)

    return Manifest(
        format_version=FORMAT_VERSION,
        source=checkpoint.source,
        tools={"pagecast": pagecast.__version__, **tool_versions()},
        architecture=architecture,
        recipe=recipe,
        quality=Quality(status="unmeasured"),
        tokens=text.tokens,
        kv=KVGeometry(layers=layers, devices=DEVICE_CACHES),
        layer_boundaries=boundaries,
        tensors=tuple(matrix.weight.describe() for matrix in matrices),
        files={path.name: describe_file(path) for path in sorted(folder.iterdir())},
    )


def _describe(model: transformers.PreTrainedModel) -> Architecture:
    return Architecture(
        model_type=model.config.model_type,
        parameters=model.num_parameters(),
        hidden_size=model.config.hidden_size,
        vocab_size=model.config.vocab_size,
        context_length=context_length(model.config),
    )


def _paged_copy(
    standard: ov.Model, config: transformers.PretrainedConfig, name: str
) -> tuple[ov.Model, tuple[LayerKV, ...]]:
    paged = standard.clone()
    try:
        page(paged)
        layers = read_geometry(paged)
        _check_windows(layers, config)
    except GraphError as error:
        raise ConversionError(f"{name} cannot be converted: {error}. Choose another architecture.") from None
    return paged, layers


def _check_windows(layers: tuple[LayerKV, ...], config: transformers.PretrainedConfig) -> None:
    """Paging drops a mask that it does not recognise, and most windows are too wide for the quality check."""
    window = getattr(config, "sliding_window", None)
    kinds = getattr(config, "layer_types", None) or [
        "sliding_attention" if window else "full_attention"
    ] * len(layers)
    longest = context_length(config)
    for index, (layer, kind) in enumerate(zip(layers, kinds, strict=False)):
        if kind not in ("full_attention", "sliding_attention"):
            raise GraphError(f"layer {index} has {kind}, which paging cannot represent")
        wanted = window if kind == "sliding_attention" else None
        if min(layer.window or longest, longest) != min(wanted or longest, longest):
            raise GraphError(
                f"layer {index} has a window of {wanted} tokens, and paging gave it {layer.window}"
            )
