"""N-gram embeddings, as in Qwen4. The runtime hashes the tokens, and the graph looks the rows up."""

from functools import partial
from typing import Any

import openvino as ov
import openvino.opset13 as ops
import torch

from pagecast.converter.sources.model import InputMatrix
from pagecast.converter.sources.quantized.placeholders import matrix_in
from pagecast.converter.sources.stand_ins.calls import StandIns
from pagecast.manifests import names
from pagecast.manifests.schema import NgramHash
from pagecast.runtime.graph.layers.stateful import StatefulGraph
from pagecast.runtime.graph.nodes import named_input


def install(model: torch.nn.Module, calls: StandIns) -> None:
    for name, module in list(model.named_modules()):
        if hasattr(module, "ngram_embedding") and hasattr(module, "layer_multipliers"):
            matrix = InputMatrix(f"{name}.ngram_embedding", "table", [matrix_in(module.ngram_embedding)])
            del module.ngram_embedding
            module.forward = partial(_look_up, calls, module, calls.add_matrix(matrix))


def _look_up(
    calls: StandIns, module: Any, table: ov.Output, input_ids: torch.Tensor, *_: Any, **__: Any
) -> Any:
    width = module.ngram_heads * table.get_shape()[1]

    def build(graph: StatefulGraph, _: str, __: ov.Output) -> ov.Output:
        rows = named_input(names.ngram_ids(len(calls.ngrams)), [-1, module.ngram_heads], ov.Type.i32)
        calls.inputs.append(rows)
        calls.ngrams.append(_describe(module))
        shape = ops.concat([ops.shape_of(graph.input_ids), ops.constant([width], ov.Type.i64)], 0)
        return ops.reshape(ops.gather(table, rows, 0), shape, special_zero=False).output(0)

    return calls.call(build, input_ids.unsqueeze(-1), width=width)


def _describe(module: Any) -> NgramHash:
    return NgramHash(
        multipliers=module.layer_multipliers.tolist(),
        orders=tuple(2 + head // module.heads_per_ngram for head in range(module.ngram_heads)),
        sizes=module.ngram_heads_vocab_sizes.tolist(),
        offsets=module.ngram_heads_offsets.tolist(),
        boundary_id=module.eos_token_id,
    )
