"""Which of an artifact's matrices hold a module of the model that an adapter was trained on."""

import re
from dataclasses import dataclass

from pagecast.manifests.geometry import LayerKV
from pagecast.manifests.names import vision_name
from pagecast.manifests.schema import Manifest, TensorInfo

_HEADS = ("lm_head", "embed_out")
_WRAPPERS = frozenset({"model", "language_model", "text_model"})
_ATTENTION = re.compile(r"(?P<layer>\d+)\.self_attn\.(?P<part>\w+)")


@dataclass(frozen=True)
class RowSlice:
    """Some rows of a matrix."""

    matrix: TensorInfo
    rows: range


class ModuleMap:
    """A module is usually the matrix of its name. ONNX Runtime GenAI renames, joins and splits some."""

    def __init__(self, manifest: Manifest) -> None:
        self._matrices = {
            _local_name(matrix.name): matrix for matrix in manifest.tensors if matrix.role != "embedding"
        }
        self._in_vision = {m.name: m for m in manifest.vision.tensors} if manifest.vision else {}
        self._layers = manifest.kv.layers
        self._containers = _WRAPPERS.union(*(_containers(matrix.name) for matrix in manifest.tensors))

    def of(self, module: str) -> list[RowSlice]:
        """Where the module's rows are, in order. Empty if the artifact lacks them."""
        if matrix := self._in_vision.get(vision_name(module) or ""):
            return [RowSlice(matrix, range(matrix.rows))] if matrix.role == "matmul" else []
        if not _containers(module) <= self._containers:  # another tower's layers may be named alike
            return []
        if (name := _local_name(module)) in self._matrices:
            return self._all_rows(name)
        if name in _HEADS:
            return self._all_rows(*(name for name, matrix in self._matrices.items() if matrix.role == "tied"))
        if name.endswith(".gate_up_proj"):
            return self._all_rows(*(name.replace("gate_up", half) for half in ("gate", "up")))
        found = _ATTENTION.fullmatch(name)
        return self._in_onnx_attention(int(found["layer"]), found["part"]) if found else []

    def _all_rows(self, *names: str) -> list[RowSlice]:
        return [RowSlice(matrix, range(matrix.rows)) for matrix in map(self._matrices.get, names) if matrix]

    def _in_onnx_attention(self, layer: int, part: str) -> list[RowSlice]:
        if slices := self._all_rows(f"{layer}.attn.{'o_proj' if part == 'dense' else part}"):
            return slices
        if not (joined := self._matrices.get(f"{layer}.attn.qkv_proj")):
            return []
        kv = self._layers[layer]
        assert isinstance(kv, LayerKV)
        values = joined.rows - kv.kv_heads * kv.value_head_size
        keys = values - kv.kv_heads * kv.key_head_size
        rows = {"q_proj": range(keys), "k_proj": range(keys, values), "v_proj": range(values, joined.rows)}
        return [RowSlice(joined, rows[part])] if part in rows else []


def _local_name(module: str) -> str:
    """A module's name from its layer's number on, or its last part: wrappers differ only before that."""
    return found[1] if (found := re.search(r"\.(\d+\..*)", module)) else module.rpartition(".")[2]


def _containers(module: str) -> set[str]:
    """The parts of a module's name that `_local` leaves off."""
    return set(module.removesuffix(_local_name(module)).split(".")) - {""}
