"""What an artifact holds beside its weights, which differs between decoders and encoders."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import openvino as ov

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.tokenizer.files import TokenizerFiles
from pagecast.converter.tracing.structure import Structure
from pagecast.converter.write.tokenizer_files import write_tokenizer_files
from pagecast.converter.write.weights_files import WeightsFiles
from pagecast.manifests import names
from pagecast.manifests.schema import Architecture, DeviceCache, Encoder, LayerKV, Sampling
from pagecast.runtime.backends.policy import DEVICE_CACHES
from pagecast.runtime.graph.layers.paging import page
from pagecast.runtime.graph.roles import decoder_attention


@dataclass(frozen=True)
class Output(ABC):
    """The result of reading a source: all that writing needs of it but the graph and the matrices."""

    checkpoint: Checkpoint
    architecture: Architecture
    tokenizer: TokenizerFiles
    sampling: Sampling | None = None
    encoder: Encoder | None = None

    device_caches: ClassVar[dict[str, DeviceCache]] = DEVICE_CACHES
    extra_tools: ClassVar[tuple[str, ...]] = ()
    may_shard: ClassVar[bool] = True

    @abstractmethod
    def write_tokenizer(self, folder: Path) -> None: ...

    @abstractmethod
    def write_graphs(self, graph: ov.Model, structure: Structure, files: WeightsFiles) -> None: ...


@dataclass(frozen=True)
class DecoderOutput(Output):
    """A paged graph, with a standard graph and configs for vLLM and OpenVINO GenAI."""

    is_export: bool = False

    def write_tokenizer(self, folder: Path) -> None:
        write_tokenizer_files(self.tokenizer, self.checkpoint, folder)

    def write_graphs(self, graph: ov.Model, structure: Structure, files: WeightsFiles) -> None:
        is_for_genai = not files.is_sharded and self._suits_genai(structure)
        files.save_graph(graph, names.STANDARD_GRAPH if is_for_genai else names.PRIVATE_GRAPH)
        page(graph)
        files.save_graph(graph, names.PAGED_GRAPH)

    def _suits_genai(self, structure: Structure) -> bool:
        """Whether OpenVINO GenAI can page the standard graph without what pagecast records in it."""
        if not self.is_export and any(layer.window for layer in decoder_attention(structure.graph)):
            return False
        return all(
            isinstance(layer, LayerKV) and layer.shares is None and not layer.soft_cap
            for layer in structure.kv_layers
        )


class EncoderOutput(Output):
    """A packed graph and tokenizer.json."""

    device_caches: ClassVar = {
        "CPU": DeviceCache(precision="f32", block_size=DEVICE_CACHES["CPU"].block_size)
    }
    extra_tools = ("sentence-transformers",)
    may_shard = False

    def write_tokenizer(self, folder: Path) -> None:
        (folder / names.TOKENIZER).write_bytes(self.tokenizer.tokenizer_json)

    def write_graphs(self, graph: ov.Model, structure: Structure, files: WeightsFiles) -> None:
        files.save_graph(graph, names.PACKED_GRAPH)
