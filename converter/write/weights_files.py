"""An artifact's weights files, and saving a graph whose constants lie in them."""

import hashlib
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.compress import Compressed
from pagecast.manifests import names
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
            if name != names.WEIGHTS:
                self._end += -self._end % FILE_ALIGNMENT
            self._path.unlink(missing_ok=True)  # an earlier trial's may be mapped
            with self._path.open("wb") as file:
                file.truncate(self._end - self._start)

    def fill(self, matrices: Iterable[tuple[Weight, Iterable[Compressed]]], report: ProgressCallback) -> None:
        """Write each matrix from its runs of rows. Progress is counted in bytes."""
        done, total = 0, sum(size for _, size in self._spans.values())
        for weight, pieces in matrices:
            for written in self._write_matrix(weight, pieces):
                report("Compressing weights", done := min(total, done + written), total)

    def _write_matrix(self, weight: Weight, pieces: Iterable[Compressed]) -> Iterator[int]:
        path, start = self._file_of[id(weight)]
        offsets = [self._spans[part.get_friendly_name()][0] - start for part in weight.parts]
        half_bytes = [np.empty(0, np.uint8)] * len(offsets)
        with path.open("r+b") as file:
            for piece in pieces:
                arrays = piece.named_parts.values()
                for index, (part, array) in enumerate(zip(weight.parts, arrays, strict=True)):
                    flat = np.ascontiguousarray(array).reshape(-1)
                    # A last half byte is written again with the next piece.
                    if part.get_element_type().bitwidth == 4:
                        flat = np.concatenate([half_bytes[index], flat])
                        half_bytes[index], flat = flat[len(flat) // 2 * 2 :], _packed(flat)
                    file.seek(offsets[index])
                    offsets[index] += file.write(flat.data) - len(half_bytes[index])
                    yield flat.nbytes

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


def _packed(nibbles: NDArray[Any]) -> NDArray[Any]:
    even = np.pad(nibbles, (0, len(nibbles) % 2))
    return np.asarray(even[0::2] | (even[1::2] << 4))
