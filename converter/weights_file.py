"""The one weights file, and the graphs that point into it."""

import hashlib
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO
from xml.etree import ElementTree

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.converter.compress import Compressed, slabs, without_data
from pagecast.converter.recipe import Matrix, Scheme
from pagecast.runtime.graph.weights import Weight, byte_size, sibling_groups

if TYPE_CHECKING:
    from pagecast.converter.calibration import Calibration

BYTES_PER_WEIGHT = {"int4": 0.7, "int8": 1.1, "fp16": 2.05}
"""About, and at most."""
_ALIGNMENT = 64


class WeightsFile:
    """Matrices are streamed in first. Each graph is then saved as structure, with offsets into the file."""

    def __init__(self, file: BinaryIO, weights: list[Weight]) -> None:
        self._file = file
        self._placed: dict[str, tuple[int, int]] = {}
        self._small: dict[bytes, int] = {}
        for group in sibling_groups(weights):
            # Like parts of siblings lie back to back, so that the runtime merges them without a copy.
            for alike in zip(*(weight.parts for weight in group), strict=True):
                offset = self._reserve(sum(map(byte_size, alike)))
                for part in alike:
                    self._placed[part.get_friendly_name()] = (offset, byte_size(part))
                    offset += byte_size(part)

    def write_matrix(
        self, matrix: Matrix, scheme: Scheme, weight: Weight, calibration: "Calibration | None"
    ) -> None:
        pieces: Iterable[Compressed] = (without_data(matrix, scheme, rows) for rows in slabs(matrix))
        if calibration and scheme.precision == "int4" and matrix.name in calibration.files:
            pieces = [calibration.compressed(matrix.name)]
        offsets = [self._placed[part.get_friendly_name()][0] for part in weight.parts]
        for piece in pieces:
            for index, (part, array) in enumerate(zip(weight.parts, piece.parts, strict=True)):
                self._file.seek(offsets[index])
                offsets[index] += self._file.write(_packed(array, part.get_element_type()).data)

    def save_graph(self, structure: ov.Model, path: Path) -> None:
        """Save with each placeholder input turned into a constant, and the small constants appended."""
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch, "graph.xml")
            ov.save_model(structure, draft, compress_to_fp16=False)
            tree, small = ElementTree.parse(draft), draft.with_suffix(".bin").read_bytes()
        for layer in tree.iter("layer"):
            data = layer.find("data")
            if data is None:
                continue
            if layer.get("type") == "Const":
                start, size = int(data.attrib["offset"]), int(data.attrib["size"])
                data.set("offset", str(self._add_small(small[start : start + size])))
            elif layer.get("type") == "Parameter" and layer.attrib["name"] in self._placed:
                offset, size = self._placed[layer.attrib["name"]]
                layer.set("type", "Const")
                data.attrib.update(offset=str(offset), size=str(size))
        tree.write(path, encoding="utf-8", xml_declaration=True)

    def _reserve(self, size: int) -> int:
        offset = -(-self._file.seek(0, 2) // _ALIGNMENT) * _ALIGNMENT
        self._file.truncate(offset + size)
        return offset

    def _add_small(self, data: bytes) -> int:
        digest = hashlib.sha256(data).digest()
        if digest not in self._small:
            self._small[digest] = self._file.seek(self._reserve(len(data)))
            self._file.write(data)
        return self._small[digest]


def _packed(array: NDArray[Any], element_type: ov.Type) -> NDArray[Any]:
    flat = np.ascontiguousarray(array).reshape(-1)
    if element_type.bitwidth != 4:
        return flat
    flat = np.pad(flat, (0, len(flat) % 2))
    return np.asarray(flat[0::2] | (flat[1::2] << 4))
