"""Multi-head latent attention, as in DeepSeek, with the latent cached in place of the heads' keys and values.

transformers expands the latent to each head with one matrix, in a method `expand_kv`. Here each head's query
is multiplied by the keys' part of that matrix, and its result by the values' part. Between those two, it is
attention with one KV head, whose keys are the latent and the rotary key, and whose values are the latent.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import torch

from pagecast.converter.architectures.support import MissingMechanism
from pagecast.converter.sources.matrices.source_matrix import expert_name
from pagecast.converter.sources.model import InputMatrix
from pagecast.converter.sources.quantized.matrix import Positions, QuantizedMatrix
from pagecast.converter.sources.quantized.placeholders import matrix_in
from pagecast.converter.sources.stand_ins.calls import StandIns
from pagecast.runtime.core.batch import Floats

_ABSORBED = "pagecast_absorbed"


class Absorbed:
    """One layer's two products."""

    def __init__(self, name: str, layer: Any, calls: StandIns) -> None:
        self._calls, self._key_size, self._value_size = calls, layer.qk_nope_head_dim, layer.v_head_dim
        whole, self._latent_size = matrix_in(layer.kv_b_proj), layer.kv_b_proj.in_features
        starts = range(0, whole.shape[0], self._key_size + self._value_size)
        keys = [_transposed(whole.with_rows(range(start, start + self._key_size))) for start in starts]
        ends = (start + self._key_size for start in starts)
        values = [whole.with_rows(range(end, end + self._value_size)) for end in ends]
        self._keys = calls.add_matrix(InputMatrix(f"{name}.keys", "heads", keys))
        self._values = calls.add_matrix(InputMatrix(f"{name}.values", "heads", values))

    def absorb_keys(self, query: torch.Tensor) -> torch.Tensor:
        plain, rotary = query.split([self._key_size, int(query.shape[-1]) - self._key_size], -1)
        absorbed = self._calls.call(partial(_by_head, self._keys), plain, width=self._latent_size)
        return torch.cat((absorbed, rotary), -1)

    def expand_values(self, attended: torch.Tensor) -> torch.Tensor:
        return self._calls.call(partial(_by_head, self._values), attended, width=self._value_size)


def install(model: torch.nn.Module, calls: StandIns) -> None:
    for name, layer in _latent_layers(model).items():
        if layer.kv_b_proj.bias is not None:
            raise MissingMechanism("latent attention whose expansion has a bias")
        setattr(layer, _ABSORBED, Absorbed(name, layer, calls))
        layer.expand_kv = lambda latent, rotary: (torch.cat((latent, rotary), -1), latent)
        del layer.kv_b_proj


def absorbed_by(layer: torch.nn.Module) -> Absorbed | None:
    return getattr(layer, _ABSORBED, None)


def rejoin(model: torch.nn.Module, stored: Mapping[str, Any]) -> dict[str, QuantizedMatrix]:
    """The source's expanding matrices by module, put together from an artifact's two stacks for each."""

    def rows(name: str, heads: int, which: Positions) -> Floats:
        parts = list[Floats]()
        for head in range(heads):
            keys, values = (stored[expert_name(f"{name}.{part}", head)] for part in ("keys", "values"))
            parts += keys.rows(slice(None)).T, values.rows(slice(None))
        return np.concatenate(parts)[which]

    joined = {}
    for name, layer in _latent_layers(model).items():
        shape = tuple(layer.kv_b_proj.weight.shape)
        heads = shape[0] // (layer.qk_nope_head_dim + layer.v_head_dim)
        if expert_name(f"{name}.keys", 0) in stored:
            joined[name] = QuantizedMatrix(shape, partial(rows, name, heads))
    return joined


def _latent_layers(model: torch.nn.Module) -> dict[str, Any]:
    """By the name of the expanding matrix."""
    modules = model.named_modules()
    return {
        f"{name}.kv_b_proj": m for name, m in modules if hasattr(m, "expand_kv") and hasattr(m, "kv_b_proj")
    }


def _transposed(matrix: QuantizedMatrix) -> QuantizedMatrix:
    return QuantizedMatrix(matrix.shape[::-1], lambda rows: matrix.rows(slice(None)).T[rows])


def _by_head(stack: ov.Output, _: object, __: str, x: ov.Output) -> ov.Output:
    return ops.matmul(x, stack, transpose_a=False, transpose_b=True).output(0)
