"""The one weights file, and the graphs that point into it."""

import hashlib
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO
from xml.etree import ElementTree

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.converter.compress import compress
from pagecast.converter.matrices import Matrix
from pagecast.converter.progress import Report
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.graph.nodes import identity
from pagecast.runtime.graph.weights import byte_size, sibling_groups

_ALIGNMENT = 64
_LARGEST_F16 = float(np.finfo(np.float16).max)


class WeightsFile:
    """Matrices are streamed in first. Each graph is then saved as structure, with offsets into the file."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._placed: dict[str, tuple[int, int]] = {}
        self._small: dict[bytes, int] = {}

    def write_matrices(self, matrices: Sequence[Matrix], report: Report) -> None:
        by_values = {identity(matrix.weight.values): matrix for matrix in matrices}
        groups = sibling_groups([matrix.weight for matrix in matrices])
        for group in groups:
            # Like parts of siblings lie back to back, so that the runtime merges them without a copy.
            for alike in zip(*(weight.parts for weight in group), strict=True):
                offset = self._reserve(sum(map(byte_size, alike)))
                for part in alike:
                    self._placed[part.get_friendly_name()] = (offset, byte_size(part))
                    offset += byte_size(part)
        for done, weight in enumerate(weight for group in groups for weight in group):
            report("Compressing weights", done, len(matrices))
            self._write_matrix(by_values[identity(weight.values)])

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

    def _write_matrix(self, matrix: Matrix) -> None:
        parts = matrix.weight.parts
        offsets = [self._placed[part.get_friendly_name()][0] for part in parts]
        for slab in matrix.slabs():
            if not max(-slab.min(), slab.max()) <= _LARGEST_F16:  # false for NaN too
                raise ConversionError(
                    f"The weights of {matrix.name} hold NaN, infinity or values beyond {_LARGEST_F16:.0f}. "
                    "The checkpoint is damaged; download or train it again."
                )
            result = compress(slab, matrix.scheme)
            arrays = [
                array for array in (result.values, result.scales, result.zero_points) if array is not None
            ]
            for index, (part, array) in enumerate(zip(parts, arrays, strict=True)):
                self._file.seek(offsets[index])
                offsets[index] += self._file.write(_packed(array, part.get_element_type()).data)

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
