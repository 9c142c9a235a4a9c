"""An artifact's weights files, and saving a graph whose constants lie in them."""

import hashlib
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.compress import Compressed
from pagecast.runtime.graph.weights.matrices import Weight, byte_size, sibling_groups

ALIGNMENT = 64
FILE_ALIGNMENT = 1 << 16
"""The files are mapped end to end, so all but the last fill whole pages, of any size."""


class WeightsFiles:
    """Matrices are streamed in first, and each graph is then saved with offsets that count through the files.

    `contents` gives each file's matrices, in order. The last, the main file, gets the small constants.
    """

    def __init__(self, folder: Path, contents: Mapping[str, list[Weight]]) -> None:
        self._folder = folder
        self._spans: dict[str, tuple[int, int]] = {}
        self._file_of: dict[int, tuple[Path, int]] = {}
        self._small: dict[bytes, int] = {}
        self._end = 0
        for name, weights in contents.items():
            self._path, self._start = folder / name, self._end
            for group in sibling_groups(weights):
                # Like parts of siblings lie back to back, so that the runtime merges them without a copy.
                for alike in zip(*(weight.parts for weight in group), strict=True):
                    offset = self._reserve(sum(map(byte_size, alike)))
                    for part in alike:
                        self._spans[part.get_friendly_name()] = (offset, byte_size(part))
                        offset += byte_size(part)
            self._file_of |= {id(weight): (self._path, self._start) for weight in weights}
            if name != list(contents)[-1]:
                self._end += -self._end % FILE_ALIGNMENT
            self._path.unlink(missing_ok=True)  # an earlier trial's may be mapped
            with self._path.open("wb") as file:
                file.truncate(self._end - self._start)

    def fill(self, matrices: Iterable[tuple[Weight, Iterable[Compressed]]], report: ProgressCallback) -> None:
        """Write each matrix from its runs of rows, all but the last of which fill whole bytes."""
        done, total = 0, sum(size for _, size in self._spans.values())
        for weight, pieces in matrices:
            path, start = self._file_of[id(weight)]
            offsets = [self._spans[part.get_friendly_name()][0] - start for part in weight.parts]
            with path.open("r+b") as file:
                for piece in pieces:
                    arrays = piece.named_parts.values()
                    for index, (part, array) in enumerate(zip(weight.parts, arrays, strict=True)):
                        data = _stored_bytes(array, part.get_element_type())
                        file.seek(offsets[index])
                        offsets[index] += file.write(data)
                        done += data.nbytes
                    report("Compressing weights", done, total)

    def save_graph(self, graph: ov.Model, name: str) -> None:
        """Save with each placeholder input turned into a constant, and the small constants appended."""
        with tempfile.TemporaryDirectory(dir=self._folder) as scratch:
            draft = Path(scratch, "graph.xml")
            ov.save_model(graph, draft, compress_to_fp16=False)
            tree, small = ElementTree.parse(draft), draft.with_suffix(".bin").read_bytes()
        for layer in tree.iter("layer"):
            data = layer.find("data")
            if data is None:
                continue
            if layer.get("type") == "Const":
                start, size = int(data.attrib["offset"]), int(data.attrib["size"])
                data.set("offset", str(self._add_small(small[start : start + size])))
            elif layer.get("type") == "Parameter" and layer.attrib["name"] in self._spans:
                offset, size = self._spans[layer.attrib["name"]]
                layer.set("type", "Const")
                data.attrib.update(offset=str(offset), size=str(size))
        tree.write(self._folder / name, encoding="utf-8", xml_declaration=True)

    def _reserve(self, size: int) -> int:
        offset = self._end + -self._end % ALIGNMENT
        self._end = offset + size
        return offset

    def _add_small(self, data: bytes) -> int:
        digest = hashlib.sha256(data).digest()
        if digest not in self._small:
            self._small[digest] = self._reserve(len(data))
            with self._path.open("r+b") as file:
                file.truncate(self._end - self._start)
                file.seek(self._small[digest] - self._start)
                file.write(data)
        return self._small[digest]


def _stored_bytes(array: NDArray[Any], element_type: ov.Type) -> memoryview:
    flat = np.ascontiguousarray(array).reshape(-1)
    if element_type.bitwidth == 4:
        even = np.pad(flat, (0, len(flat) % 2))
        flat = even[0::2] | (even[1::2] << 4)
    return flat.data
