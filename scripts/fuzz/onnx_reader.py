"""Fuzzes the ONNX reader: python -m scripts.fuzz.onnx_reader -max_total_time=180

Each input picks a few edits to a tiny valid model. The reader must refuse the result with a PagecastError,
or give a graph whose matrices can be read and which paging either takes or refuses.
"""

import copy
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import atheris
import onnx
from onnx import helper

from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.patches import quiet
from pagecast.converter.progress import silent
from pagecast.converter.tracing.structure import detach_matrices
from pagecast.manifests.errors import PagecastError
from pagecast.runtime.graph.layers.geometry import read_geometry
from pagecast.runtime.graph.layers.paging import page
from pagecast.runtime.graph.nodes import GraphError
from tests.tiny_onnx import GenAiModel, tiny_model

with atheris.instrument_imports(include=["pagecast"], enable_loader_override=False):
    from pagecast.converter.sources.onnx.model import OnnxSource

Choices = Any
"""An atheris.FuzzedDataProvider."""

_SEED = tiny_model()
_NODES = _SEED.model.graph.node
_OPS = sorted({node.op_type for node in _NODES} | {"Div", "FastGelu", "GatherBlockQuantized", "If", "Tanh"})
_VALUES = sorted({name for node in _NODES for name in (*node.input, *node.output)} | {"absent"})
_ATTRIBUTES = sorted({item.name for node in _NODES for item in node.attribute} | {"softcap", "unheard_of"})
_NUMBERS = [0, 1, -1, 2, -2, 3, 4, 7, 8, 16, 24, 32, 48, 64, 2**31, 2**40, 2**63 - 1, -(2**63)]
_TEXTS = ["", ".", "..", "../x", "/", "a\0b", "x" * 300, "model.onnx", "model.onnx.data", "-1", "1", "9" * 30]
_SETTINGS = [*_NUMBERS, *_TEXTS, 0.5, -1.0, float("nan"), float("inf"), [0, 0], [1, 0], [2, 0, 1], [0.5]]


def _edit_node(seed: GenAiModel, choose: Choices) -> None:
    node = choose.PickValueInList(list(seed.model.graph.node))
    match choose.ConsumeIntInRange(0, 3):
        case 0:
            node.op_type = choose.PickValueInList(_OPS)
        case 1:
            node.domain = choose.PickValueInList(["", "com.microsoft", "mine"])
        case 2:
            seed.model.graph.node.append(node)
        case _:
            seed.model.graph.node.remove(node)


def _edit_wiring(seed: GenAiModel, choose: Choices) -> None:
    """Makes cycles too, because any value may feed any node."""
    node = choose.PickValueInList(list(seed.model.graph.node))
    _edit_list(node.input if choose.ConsumeIntInRange(0, 3) else node.output, _VALUES, choose)


def _edit_attribute(seed: GenAiModel, choose: Choices) -> None:
    node = choose.PickValueInList(list(seed.model.graph.node))
    name = choose.PickValueInList(_ATTRIBUTES)
    if node.attribute and choose.ConsumeBool():
        name = node.attribute.pop(choose.ConsumeIntInRange(0, len(node.attribute) - 1)).name
    if choose.ConsumeIntInRange(0, 3):
        node.attribute.append(helper.make_attribute(name, choose.PickValueInList(_SETTINGS)))


def _edit_tensor(seed: GenAiModel, choose: Choices) -> None:
    tensor = choose.PickValueInList(list(seed.model.graph.initializer))
    match choose.ConsumeIntInRange(0, 3):
        case 0:
            _edit_list(tensor.dims, _NUMBERS, choose)
        case 1:
            tensor.data_type = choose.ConsumeIntInRange(0, 30)
        case 2:
            tensor.raw_data = tensor.raw_data[: choose.ConsumeIntInRange(0, 64)]
        case _:
            values = [choose.PickValueInList(_NUMBERS) for _ in range(choose.ConsumeIntInRange(0, 4))]
            tensor.CopyFrom(helper.make_tensor(tensor.name, onnx.TensorProto.INT64, [len(values)], values))


def _edit_external_data(seed: GenAiModel, choose: Choices) -> None:
    entries = choose.PickValueInList(list(seed.model.graph.initializer)).external_data
    if entries and choose.ConsumeBool():
        entries.pop(choose.ConsumeIntInRange(0, len(entries) - 1))
    elif choose.ConsumeIntInRange(0, 7):
        key = choose.PickValueInList(["location", "offset", "length"])
        entries.add(key=key, value=str(choose.PickValueInList(_SETTINGS)))
    else:
        seed.data = seed.data[: choose.ConsumeIntInRange(0, len(seed.data))]


def _edit_config(seed: GenAiModel, choose: Choices) -> None:
    section = seed.config.get("decoder") if choose.ConsumeBool() else seed.config
    if isinstance(section, dict) and section:
        del section[key := choose.PickValueInList(sorted(section))]
        if choose.ConsumeIntInRange(0, 7):
            section[key] = choose.PickValueInList([None, *_SETTINGS])


def _edit_list(items: Any, values: list[Any], choose: Choices) -> None:
    index = choose.ConsumeIntInRange(0, len(items))
    if choose.ConsumeIntInRange(0, 3):
        del items[index : index + 1]
        items.insert(index, choose.PickValueInList(values))
    else:
        del items[index:]


_EDITS: list[Callable[[GenAiModel, Choices], None]] = [
    _edit_node,
    _edit_wiring,
    _edit_attribute,
    _edit_tensor,
    _edit_external_data,
    _edit_config,
]


def read_one(folder: Path, data: bytes) -> None:
    choose, seed = atheris.FuzzedDataProvider(data), copy.deepcopy(_SEED)
    for _ in range(choose.ConsumeIntInRange(1, 3)):
        choose.PickValueInList(_EDITS)(seed, choose)
    seed.write(folder)
    if choose.ConsumeIntInRange(0, 15) == 15:  # damage below the structure, for protobuf to meet
        raw = bytearray((folder / "model.onnx").read_bytes())
        raw[choose.ConsumeIntInRange(0, len(raw) - 1)] = choose.ConsumeIntInRange(0, 255)
        (folder / "model.onnx").write_bytes(raw)
    try:
        source = OnnxSource(open_checkpoint(folder, silent))
        for matrix in detach_matrices(graph := source.graph()):
            matrix.stored.rows(slice(None))
        page(graph)
        read_geometry(graph)
    except (PagecastError, GraphError):  # the pipeline reports the second as a refusal
        pass


def main() -> None:
    with quiet(), tempfile.TemporaryDirectory() as folder:
        atheris.Setup(
            [sys.argv[0], "-timeout=20", "-len_control=0", "-max_len=48", *sys.argv[1:]],
            partial(read_one, Path(folder)),
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main()
