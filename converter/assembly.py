"""Writing an artifact's graphs and weights for a choice of schemes, and describing the result."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import pagecast
from pagecast.converter.dependencies import tool_versions
from pagecast.converter.matrices import detach_matrices
from pagecast.converter.progress import Report
from pagecast.converter.recipe import Matrix, Scheme, choose_schemes
from pagecast.converter.sources.protocol import SourceModel
from pagecast.converter.weights_file import WeightsFile
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.integrity import describe_file
from pagecast.manifests.schema import (
    FORMAT_VERSION,
    KVGeometry,
    LayerKV,
    Manifest,
    Quality,
    Recipe,
    Source,
    Tokens,
)
from pagecast.runtime.graph.boundaries import name_layer_outputs
from pagecast.runtime.graph.geometry import read_geometry, record_context_length
from pagecast.runtime.graph.paging import page
from pagecast.runtime.graph.weights import sibling_groups
from pagecast.runtime.policy import DEVICE_CACHES

if TYPE_CHECKING:
    from pagecast.converter.calibration import Calibration


@dataclass
class Assembly:
    """Making one raises GraphError if the source cannot be paged."""

    model: SourceModel
    source: Source
    tokens: Tokens
    folder: Path
    calibration: "Calibration | None" = None

    def __post_init__(self) -> None:
        self._structure = detach_matrices(self.model.graph())
        self.matrices = self._structure.matrices
        graph = self._structure.graph
        record_context_length(graph, self.model.architecture.context_length)
        # OpenVINO GenAI reads this on GPUs, where f16 activations would otherwise overflow.
        graph.set_rt_info("8.0", ["runtime_options", "ACTIVATIONS_SCALE_FACTOR"])
        self._boundaries = name_layer_outputs(graph)
        page(paged := graph.clone())
        self._layers = read_geometry(paged)
        self._check_windows(self._layers)

    def siblings(self) -> list[list[Matrix]]:
        """The matrices, in groups that multiply the same input."""
        _, weights = self._structure.with_weights(choose_schemes(self.matrices, "fp16"))
        by_name = {matrix.name: matrix for matrix in self.matrices}
        return [[by_name[w.describe().name] for w in group] for group in sibling_groups([*weights.values()])]

    def write(self, schemes: Mapping[str, Scheme], recipe: Recipe, report: Report) -> Artifact:
        graph, weights = self._structure.with_weights(schemes)
        tensors = tuple(weight.describe() for weight in weights.values())
        (path := self.folder / names.WEIGHTS).unlink(missing_ok=True)  # an earlier trial's may be mapped
        with path.open("wb") as file:
            weights_file = WeightsFile(file, list(weights.values()))
            for done, matrix in enumerate(self.matrices):
                report("Compressing weights", done, len(self.matrices))
                weights_file.write_matrix(
                    matrix, schemes[matrix.name], weights[matrix.name], self.calibration
                )
            report("Writing the graphs")
            weights_file.save_graph(graph, self.folder / names.STANDARD_GRAPH)
            page(graph)
            weights_file.save_graph(graph, self.folder / names.PAGED_GRAPH)
        manifest = Manifest(
            format_version=FORMAT_VERSION,
            source=self.source,
            tools={"pagecast": pagecast.__version__, **tool_versions()},
            architecture=self.model.architecture,
            recipe=recipe,
            quality=Quality(status="unmeasured"),
            tokens=self.tokens,
            kv=KVGeometry(layers=self._layers, devices=DEVICE_CACHES),
            layer_boundaries=self._boundaries,
            tensors=tensors,
            files={path.name: describe_file(path) for path in sorted(self.folder.iterdir())},
        )
        return Artifact(self.folder, manifest)

    def _check_windows(self, layers: tuple[LayerKV, ...]) -> None:
        """Paging drops a mask that it does not recognise, and most windows are too wide for the check."""
        longest = self.model.architecture.context_length
        for index, (layer, wanted) in enumerate(zip(layers, self.model.windows or (), strict=False)):
            if min(layer.window or longest, longest) != min(wanted or longest, longest):
                raise ConversionError(
                    f"{self.source.name} cannot be converted: its config gives layer {index} a window of "
                    f"{wanted or longest} tokens, and its graph one of {layer.window or longest}. If "
                    "sliding_window is a leftover that the model does not use, take it out of config.json."
                )
