"""An ONNX graph's nodes and tensors, checked as they are read, because the file may hold anything.

onnx.checker lets bad attribute values through, and onnx's loader copies external data into memory.
"""

import math
from collections.abc import Container, Iterable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from pagecast.manifests.errors import first_line
from pagecast.runtime.graph.nodes import GraphError

_MAX_INPUTS = 16
_MAX_AXES = 8
_MAX_INTEGER = 2**31 - 1
_TYPE_NAMES = "FLOAT FLOAT16 BFLOAT16 DOUBLE BOOL INT8 UINT8 INT16 UINT16 INT32 UINT32 INT64 UINT64"
_NUMBER_TYPES = {onnx.TensorProto.DataType.Value(name) for name in _TYPE_NAMES.split()}


class DamagedOnnx(GraphError):
    """The files break the rules of ONNX. A plain GraphError is for a valid model that is not supported."""


class OnnxNode:
    """One ONNX op, with checked access to its attributes, and a record of which of them nothing has read.

    An input that is left out has an empty name.
    """

    def __init__(self, proto: onnx.NodeProto) -> None:
        _require_text([proto.name, proto.op_type, *proto.input, *proto.output])
        self.inputs = [*proto.input, *[""] * _MAX_INPUTS]
        self.name = proto.name.strip("/").rpartition("/")[0].replace("/", ".") or proto.name
        self.op, self.domain, self.outputs = proto.op_type, proto.domain, list(proto.output)
        if not self.outputs:
            raise DamagedOnnx(f"{self} has no output")
        try:
            self._attributes = {item.name: onnx.helper.get_attribute_value(item) for item in proto.attribute}
        except ValueError as error:
            raise DamagedOnnx(f"{self} has an attribute with no value: {first_line(error)}") from None
        self._read: set[str] = set()

    def __str__(self) -> str:
        return f"the {self.op} op ({self.name})"

    def require(self, inputs: int, **only: object) -> None:
        """Refuse the op if it has more than this many inputs, or other values of these attributes."""
        if any(self.inputs[inputs:]):
            raise GraphError(f"{self.name} gives {self.op} inputs that paging cannot represent")
        for key, value in only.items():
            if self.get(key, value) != value:
                raise self.unsupported(key)

    def refuse_unread(self, inert: Container[str]) -> None:
        """Refuse the op if it has an attribute that nothing has read, and that is not among the `inert`."""
        for key in self._attributes:
            if key not in self._read and key not in inert:
                raise self.unsupported(key)

    def unsupported(self, key: str) -> GraphError:
        return GraphError(f"{self.name} has {key}={self._attributes.get(key)!r:.40}, which is not supported")

    def get(self, key: str, default: object = None) -> Any:
        self._read.add(key)
        return self._attributes.get(key, default)

    def integer(self, key: str, default: int | None = None, *, minimum: int = -_MAX_AXES) -> int:
        value = self.get(key, default)
        if not (isinstance(value, int) and minimum <= value <= _MAX_INTEGER):
            raise self._bad_attribute(key, f"a whole number from {minimum} to {_MAX_INTEGER}")
        return value

    def integers(self, key: str) -> list[int]:
        values = self.get(key)
        if not (isinstance(values, list) and all(isinstance(value, int) for value in values)):
            raise self._bad_attribute(key, "a list of whole numbers")
        return values

    def number(self, key: str, default: float) -> float:
        value = self.get(key, default)
        if not (isinstance(value, int | float) and 0 <= value < math.inf):
            raise self._bad_attribute(key, "a number that is finite and not negative")
        return float(value)

    def tensor(self, key: str) -> onnx.TensorProto:
        if not isinstance(value := self.get(key), onnx.TensorProto):
            raise self._bad_attribute(key, "a tensor")
        return value

    def _bad_attribute(self, key: str, wanted: str) -> DamagedOnnx:
        found = f"{key}={self._attributes[key]!r:.40}" if key in self._attributes else f"no {key}"
        return DamagedOnnx(f"{self} has {found}, and needs {wanted}")


def read_array(tensor: onnx.TensorProto, name: str, folder: Path) -> NDArray[Any]:
    """A tensor's data as an array. One in an external file is mapped, not read."""
    if tensor.data_type not in _NUMBER_TYPES:
        raise GraphError(f"{name} has ONNX data type {tensor.data_type}, which is not supported")
    shape = tuple(tensor.dims)
    if len(shape) > _MAX_AXES or min(shape, default=1) < 1:
        raise DamagedOnnx(f"{name} has the shape {list(shape)}")
    if tensor.external_data or tensor.data_location == onnx.TensorProto.EXTERNAL:
        return _map_external(tensor, name, folder)
    try:
        return np.array(onnx.numpy_helper.to_array(tensor))
    except ValueError:
        raise DamagedOnnx(f"the data of {name} does not fill its shape, {list(shape)}") from None


def _map_external(tensor: onnx.TensorProto, name: str, folder: Path) -> NDArray[Any]:
    entries = {entry.key: entry.value for entry in tensor.external_data}
    _require_text(entries.values())
    location, offset = entries.get("location", ""), entries.get("offset", "0")
    if not location or "\0" in location:
        raise DamagedOnnx(f"{name} names no file for its data")
    if Path(location).name != location:
        raise GraphError(f"{name} is stored outside the model's folder")
    if not (offset.isdecimal() and len(offset) < 20):
        raise DamagedOnnx(f"{name} starts at {offset!r:.40} in {location}, which is no offset")
    path, dtype = folder / location, onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type)
    end = int(offset) + math.prod(tensor.dims) * dtype.itemsize
    if end > (size := path.stat().st_size):
        raise DamagedOnnx(f"{name} ends at byte {end:,} of {location}, which has only {size:,}")
    return np.memmap(path, dtype, "c", int(offset), tuple(tensor.dims))


def _require_text(values: Iterable[object]) -> None:
    """Refuse names that are not UTF-8, which protobuf hands over as bytes."""
    for value in values:
        if not isinstance(value, str):
            raise DamagedOnnx(f"the name {value!r:.60} is not UTF-8")
