"""Writing an artifact's files, and describing them in a manifest."""

import hashlib
import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import openvino as ov

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.licences import copy_legal_files
from pagecast.converter.dependencies import tool_versions
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.formats import (
    MatrixFormat,
    draft_formats,
    is_kept,
    stored_bytes,
    vision_formats,
    with_weights,
)
from pagecast.converter.quantize.plan import QuantizationPlan
from pagecast.converter.quantize.rounding import round_data_free
from pagecast.converter.sources.matrices.source_matrix import SourceMatrix
from pagecast.converter.sources.tokenizer.files import TokenizerFiles
from pagecast.converter.tracing.structure import Structure
from pagecast.converter.write.card import render_card
from pagecast.converter.write.tokenizer_files import write_tokenizer_files
from pagecast.converter.write.versions import format_version
from pagecast.converter.write.weights_files import ALIGNMENT, FILE_ALIGNMENT, WeightsFiles
from pagecast.manifests import __version__, names, schema
from pagecast.manifests.artifact import Artifact, write_manifest
from pagecast.manifests.geometry import DeviceCache, KVGeometry, LayerKV
from pagecast.manifests.integrity import describe_file
from pagecast.manifests.schema import Manifest, TensorInfo, WeightsPart
from pagecast.runtime.backends.policy import DEVICE_CACHES
from pagecast.runtime.graph.layers.boundaries import inputs_by_layer
from pagecast.runtime.graph.layers.paging import page
from pagecast.runtime.graph.nodes import kind
from pagecast.runtime.graph.weights.matrices import raw_bytes

LARGEST_SINGLE_FILE = 5 * 10**9
"""More bytes of matrices than this are sharded along the layers."""
_HASHED_ROWS = 1024
_ADDED_BYTES = 40_000
"""Enough for the constants that paging, rotations and the codebooks add to a graph."""
_ENCODER_CACHES = {"CPU": DeviceCache(precision="f32", block_size=DEVICE_CACHES["CPU"].block_size)}


@dataclass(frozen=True)
class Output:
    """The result of reading a source: all that writing needs of it but the graph and the matrices."""

    checkpoint: Checkpoint
    architecture: schema.Architecture
    tokenizer: TokenizerFiles
    sampling: schema.Sampling | None = None
    encoder: schema.Encoder | None = None
    """If set, the artifact is one packed graph and tokenizer.json, with nothing for other runtimes."""
    vision: schema.Vision | None = None


class ArtifactWriter:
    """Writes any plan of one model into `folder`, in place of the plan before."""

    def __init__(self, output: Output, structure: Structure, folder: Path, report: ProgressCallback) -> None:
        self._output, self.structure = output, structure
        self._folder, self._report = folder, report
        self._plan: QuantizationPlan | None = None
        self._artifact: Artifact
        self._vision, self._vision_formats = output.vision, dict[str, MatrixFormat]()
        self._draft_head: schema.DraftHead | None = None

    def write(self, plan: QuantizationPlan) -> Artifact:
        """Write the plan, unless the folder holds it already. The manifest waits for `finish`."""
        if self._plan is None:
            self._write_small_files()
            self._write_draft_head(plan)
        if plan != self._plan:
            self._write_vision(plan)
            self._artifact = Artifact(self._folder, self._write_model(plan))
            self._plan = plan
        return self._artifact

    def finish(self, manifest: Manifest) -> None:
        """The card and the manifest come last, because they record the quality."""
        (self._folder / names.CARD).write_text(render_card(manifest), encoding="utf-8")
        write_manifest(self._folder, manifest)

    def max_other_bytes(self) -> int:
        """The most that the weights files hold besides the decoder's matrices: all its other parts too."""
        structure = self.structure
        total = _max_overhead(structure)
        if sum(math.prod(m.stored.shape) for m in structure.all_matrices) > LARGEST_SINGLE_FILE // 2:
            total += FILE_ALIGNMENT * (2 * max(len(structure.kv_layers), len(structure.caches_per_layer)) + 2)
        parts = [(structure.vision, vision_formats(structure, "int8"))] if structure.vision else []
        if head := structure.draft_head:
            parts.append((head.structure, draft_formats(head.structure, "int4")))
        for part, formats in parts:
            total += _max_overhead(part) + sum(stored_bytes(m, formats[m.name]) for m in part.matrices)
        return total

    def _write_small_files(self) -> None:
        output = self._output
        if output.encoder:
            (self._folder / names.TOKENIZER).write_bytes(output.tokenizer.tokenizer_json)
        else:
            write_tokenizer_files(output.tokenizer, output.checkpoint, self._folder)
        copy_legal_files(output.checkpoint.legal_folders, self._folder)

    def _write_vision(self, plan: QuantizationPlan) -> None:
        """A plan need not cover the vision encoder, whose files are written again only if it changes."""
        defaults = vision_formats(self.structure, plan.recipe.weights)
        formats = {name: plan.formats.get(name, default) for name, default in defaults.items()}
        if not (self._vision and (structure := self.structure.vision)) or formats == self._vision_formats:
            return
        graph, files, tensors = self._write_part(structure, formats, names.VISION_WEIGHTS)
        files.save_graph(graph, names.VISION_GRAPH)
        self._vision, self._vision_formats = self._vision.model_copy(update={"tensors": tensors}), formats

    def _write_draft_head(self, plan: QuantizationPlan) -> None:
        """It has no part in the quality, so it is the same for every plan."""
        if head := self.structure.draft_head:
            formats = draft_formats(head.structure, plan.recipe.weights)
            graph, files, tensors = self._write_part(head.structure, formats, names.DRAFT_WEIGHTS)
            files.save_graph(graph, names.DRAFT_STANDARD_GRAPH)
            page(graph)
            files.save_graph(graph, names.DRAFT_GRAPH)
            self._draft_head = head.record.model_copy(update={"tensors": tensors})

    def _write_part(
        self, part: Structure, formats: Mapping[str, MatrixFormat], file: str
    ) -> tuple[ov.Model, WeightsFiles, tuple[TensorInfo, ...]]:
        """Write the matrices of a part that has a weights file of its own. Its graph is still to be saved."""
        graph, weights = with_weights(part, formats)
        files = WeightsFiles(self._folder, {file: list(weights.values())})
        files.fill(
            ((weights[m.name], round_data_free(m, formats[m.name])) for m in part.matrices), self._report
        )
        return graph, files, tuple(matrix.describe(weights[matrix.name]) for matrix in part.matrices)

    def _write_model(self, plan: QuantizationPlan) -> Manifest:
        structure, folder = self.structure, self._folder
        if self._output.checkpoint.is_assistant:
            return self._describe(plan, (), ())
        graph, weights = with_weights(structure, plan.formats)
        tensors = tuple(matrix.describe(weights[matrix.name]) for matrix in structure.matrices)
        is_large = sum(tensor.size for tensor in tensors) > LARGEST_SINGLE_FILE
        shards = _shard(structure) if is_large and not self._output.encoder else {}
        for stale in (
            *folder.glob("weights-*.bin"),
            folder / names.STANDARD_GRAPH,
            folder / names.STATEFUL_GRAPH,
        ):
            stale.unlink(missing_ok=True)  # an earlier plan's
        contents = {shard.file: [weights[name] for name in members] for shard, members in shards.items()}
        files = WeightsFiles(folder, contents | {names.WEIGHTS: [] if shards else list(weights.values())})
        compressed = ((weights[m.name], plan.compress(m, plan.formats[m.name])) for m in structure.matrices)
        files.fill(compressed, self._report)
        self._report("Writing the graphs")
        if self._output.encoder:
            files.save_graph(graph, names.PACKED_GRAPH)
        else:
            is_for_genai = not shards and _suits_genai(structure)
            files.save_graph(graph, names.STANDARD_GRAPH if is_for_genai else names.STATEFUL_GRAPH)
            page(graph)
            files.save_graph(graph, names.PAGED_GRAPH)
        return self._describe(plan, tensors, tuple(shards))

    def _describe(
        self, plan: QuantizationPlan, tensors: tuple[TensorInfo, ...], shards: tuple[WeightsPart, ...]
    ) -> Manifest:
        output, structure, source = self._output, self.structure, self._output.checkpoint.source
        files = {path.name: describe_file(path) for path in sorted(self._folder.iterdir())}
        kept = sum(is_kept(matrix, plan.formats[matrix.name]) for matrix in structure.matrices)
        found = {
            "kept_matrices": kept if source.quantization else None,
            "head_sha256": _head_sha256(structure),
        }
        libraries = ["sentence-transformers"] if output.encoder else []
        caches = _ENCODER_CACHES if output.encoder else DEVICE_CACHES
        return Manifest(
            format_version=format_version(structure, tensors, files),
            source=source.model_copy(update=found),
            tools={"pagecast": __version__, **tool_versions(*libraries)},
            architecture=output.architecture,
            recipe=plan.recipe,
            quality=schema.Quality(status="unmeasured"),
            tokens=output.tokenizer.tokens,
            sampling=output.sampling,
            encoder=output.encoder,
            vision=self._vision,
            draft_head=self._draft_head,
            kv=KVGeometry(
                layers=structure.kv_layers, caches_per_layer=structure.caches_per_layer, devices=caches
            ),
            ngrams=structure.ngrams,
            layer_boundaries=structure.layer_boundaries,
            tensors=tensors,
            weights_parts=shards,
            files=files,
        )


def _max_overhead(structure: Structure) -> int:
    """The most that a graph's small constants and its matrices' alignment take."""
    constants = (
        node for node in structure.graph.get_ops() if kind(node) == "Constant" and node.get_byte_size()
    )
    distinct = {raw_bytes(node).tobytes() for node in constants}
    return (
        sum(len(data) + ALIGNMENT for data in distinct)
        + 3 * ALIGNMENT * len(structure.matrices)
        + _ADDED_BYTES
    )


def _head_sha256(structure: Structure) -> str | None:
    """peft saves the whole head beside a LoRA on it. This lets the runtime prove that copy unchanged."""
    heads = (m.stored for m in structure.matrices if m.is_vocabulary and m.role != "embedding")
    if not isinstance(head := next(heads, None), SourceMatrix) or head.scales is not None:
        return None
    digest = hashlib.sha256()
    for start in range(0, head.shape[0], _HASHED_ROWS):
        digest.update(head.rows(slice(start, start + _HASHED_ROWS)).data)
    return digest.hexdigest()


def _shard(structure: Structure) -> dict[WeightsPart, list[str]]:
    """The matrices' names by file. Those that the same layers need share one."""
    layers, matrices = (
        range(len(structure.caches_per_layer or structure.kv_layers)),
        [matrix.name for matrix in structure.matrices],
    )
    if structure.layer_boundaries:
        needed = inputs_by_layer(structure.graph, structure.layer_boundaries)
        by_layers = defaultdict[tuple[int, ...], list[str]](list)
        for name in matrices:
            by_layers[tuple(layer for layer in layers if name in needed[layer])].append(name)
        groups = sorted(by_layers.items())
    else:  # it runs as one stage, so any files of a fair size will do
        step = -(-len(matrices) // len(layers))
        groups = [(tuple(layers), matrices[first : first + step]) for first in range(0, len(matrices), step)]
    return {
        WeightsPart(file=f"weights-{number:05}-of-{len(groups):05}.bin", layers=needed_by): members
        for number, (needed_by, members) in enumerate(groups, start=1)
    }


def _suits_genai(structure: Structure) -> bool:
    """Whether OpenVINO GenAI can page the standard graph without what pagecast records in it."""
    return all(
        isinstance(layer, LayerKV)
        and layer.shares is None
        and not (layer.soft_cap or layer.is_chunked or layer.sparsity)
        for layer in structure.kv_layers
    )
