"""A GGUF's metadata, and its tensors as views of the mapped files.

The gguf library's reader makes two arrays for every token and merge, which takes it 30 times as long and
hundreds of megabytes, and it cannot say what is wrong with a file. So the header is parsed here.
"""

import math
import mmap
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from pagecast.manifests.errors import ConversionError, printable
from pagecast.manifests.integrity import refuse_lfs_pointer
from pagecast.manifests.text import unreadable

_NUMBERS = {0: "B", 1: "b", 2: "H", 3: "h", 4: "I", 5: "i", 6: "f", 7: "?", 10: "Q", 11: "q", 12: "d"}
_FLOAT, _STRING, _ARRAY = 6, 8, 9
_AGAIN = "Download it again."


@dataclass(frozen=True, eq=False)
class GgufTensor:
    shape: tuple[int, ...]
    """In NumPy's order, which is the reverse of the file's."""
    kind: Any
    """A GGMLQuantizationType."""
    data: NDArray[np.uint8]
    """[rows, bytes], where all axes but the last count as rows."""


@dataclass(frozen=True, eq=False)
class GgufFile:
    metadata: dict[str, Any]
    tensors: dict[str, GgufTensor]


def read_gguf(paths: Sequence[Path]) -> GgufFile:
    """One file, or all the parts of a split one in their order."""
    first, *others = map(_read_part, paths)
    if (stated := first.metadata.get("split.count") or 1) != len(paths):
        raise ConversionError(
            f"{paths[0]} is one of {stated} parts. Put them in one folder, named as NAME-00001-of-0000N.gguf."
        )
    tensors = {name: tensor for part in (first, *others) for name, tensor in part.tensors.items()}
    count = sum(len(part.tensors) for part in (first, *others))
    if not first.metadata.get("split.tensors.count", count) == len(tensors) == count:
        raise ConversionError(f"The parts beside {paths[0]} are not of one model. Download them again.")
    return GgufFile(first.metadata, tensors)


def _read_part(path: Path) -> GgufFile:
    try:
        refuse_lfs_pointer(path)
        with path.open("rb") as file:
            if file.read(4) != b"GGUF":
                raise ConversionError(f"{path} is not a GGUF file: it does not start as one. {_AGAIN}")
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError as error:
        raise unreadable(path, error) from None
    try:
        return _Parser(data, path).parse()
    except (struct.error, ValueError):
        raise ConversionError(
            f"{path} is cut short or damaged: its header cannot be read. {_AGAIN}"
        ) from None


class _Parser:
    """Raises struct.error or ValueError for a header that makes no sense."""

    def __init__(self, data: mmap.mmap, path: Path) -> None:
        self._data, self._path, self._offset = data, path, 4

    def parse(self) -> GgufFile:
        version, tensor_count, key_count = self._unpack("IQQ")
        if version not in (2, 3):
            what = "is big-endian" if version % 2**16 == 0 else f"has version {version} of the format"
            raise ConversionError(f"{self._path} {what}. Take a little-endian GGUF of version 2 or 3.")
        metadata = self._by_name((self._text(), self._value(*self._unpack("I"))) for _ in range(key_count))
        entries: list[tuple[Any, ...]] = [
            (self._text(), self._unpack(f"{self._unpack('I')[0]}Q")[::-1], *self._unpack("IQ"))
            for _ in range(tensor_count)
        ]
        if type(alignment := metadata.get("general.alignment", 32)) is not int or alignment < 1:
            raise ValueError("the alignment is no size")
        start = -(-self._offset // alignment) * alignment
        tensors = ((name, self._tensor(name, shape, kind, start + at)) for name, shape, kind, at in entries)
        return GgufFile(metadata, self._by_name(tensors))

    def _by_name(self, pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        named = {}
        for name, value in pairs:
            if name in named:
                raise ConversionError(f"{self._path} is damaged: it has {printable(name)!r} twice. {_AGAIN}")
            named[name] = value
        return named

    def _tensor(self, name: str, shape: tuple[int, ...], number: int, start: int) -> GgufTensor:
        if number not in gguf.GGML_QUANT_SIZES:
            raise unknown_type(str(self._path), name, f"number {number}")
        kind = gguf.GGMLQuantizationType(number)
        block_values, block_bytes = gguf.GGML_QUANT_SIZES[kind]
        if not shape or not all(shape) or shape[-1] % block_values:
            raise ValueError("a row is no whole number of blocks")
        rows = math.prod(shape[:-1])
        size = rows * shape[-1] // block_values * block_bytes
        if start + size > len(self._data):
            raise ConversionError(
                f"{self._path} is cut short: it has {len(self._data):,} bytes, and {printable(name)} ends at "
                f"{start + size:,}. {_AGAIN}"
            )
        return GgufTensor(shape, kind, np.frombuffer(self._data, np.uint8, size, start).reshape(rows, -1))

    def _value(self, kind: int) -> Any:
        if kind == _STRING:
            return self._text()
        if kind == _ARRAY:
            kind, count = self._unpack("IQ")
            return [self._text() for _ in range(count)] if kind == _STRING else self._numbers(kind, count)
        (number,) = self._numbers(kind, 1)
        return float(str(np.float32(number))) if kind == _FLOAT else number  # 1e-05, not 9.99999974e-06

    def _numbers(self, kind: int, count: int) -> list[Any]:
        if kind not in _NUMBERS:
            raise ValueError("a value is of no known type")
        return list(self._unpack(f"{count}{_NUMBERS[kind]}"))

    def _text(self) -> str:
        (length,) = self._unpack("Q")
        if (end := self._offset + length) > len(self._data):
            raise ValueError("a text goes beyond the file")
        text, self._offset = self._data[self._offset : end], end
        return text.decode(errors="replace")

    def _unpack(self, layout: str) -> tuple[Any, ...]:
        values = struct.unpack_from(f"<{layout}", self._data, self._offset)
        self._offset += struct.calcsize(f"<{layout}")
        return values


def unknown_type(owner: str, tensor: str, kind: str) -> ConversionError:
    return ConversionError(
        f"{owner} stores {printable(tensor)} in type {kind}, which the gguf package cannot read. "
        "Upgrade that package, or take another quantisation, such as Q8_0 or Q4_K_M."
    )
