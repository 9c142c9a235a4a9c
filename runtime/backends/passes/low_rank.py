"""Adding LoRA adapters to a paged graph's matmuls with stock ops, so that each row uses its own adapter.

    y + select(row's adapter == each rank's adapter, x @ all A, 0) @ all B

A rotated matrix's update multiplies the input from before the rotation, which is what it was trained on.
"""

from collections.abc import Sequence

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests import names
from pagecast.runtime.adapters.lora import Adapter, LowRank
from pagecast.runtime.graph.nodes import descendants, find_input, identity, key, named_input
from pagecast.runtime.graph.patterns import row_shape
from pagecast.runtime.graph.weights.matrices import Weight
from pagecast.runtime.graph.weights.rotation import unrotated


class AdaptedGraph:
    """Gives a graph inputs that name each row's adapter, counted from 1. The base is 0."""

    def __init__(self, model: ov.Model, adapters: Sequence[Adapter]) -> None:
        self._model, self._adapters = model, adapters
        self._numbers = [named_input(name, [-1], ov.Type.i32) for name in names.ADAPTER_INPUTS]
        self._masks: dict[object, ov.Node] = {}
        self._of_logit_rows: dict[int, ov.Node] = {}
        """The nodes that have a row for each row of logits, and not for each token."""
        if adapters:
            model.add_parameters(self._numbers)
            if (rows := find_input(model, names.LOGIT_ROWS)) is not None:
                self._of_logit_rows = descendants(model, rows.get_node())

    def updates(self, weight: Weight) -> list[LowRank | None]:
        """Each adapter's update of this matrix, or an empty list if none has one."""
        found = [adapter.updates.get(weight.name) for adapter in self._adapters]
        return found if any(found) else []

    def numbers_for(self, matmul: ov.Node) -> ov.Output:
        """The input that names the adapter of each of a matmul's rows."""
        of_tokens, of_logits = self._numbers
        return (of_logits if identity(matmul) in self._of_logit_rows else of_tokens).output(0)

    def add_updates(self, weights: Sequence[Weight]) -> None:
        """Add the ops for those matmuls by these weights that the graph still has."""
        present = set(map(identity, self._model.get_ops())) if self._adapters else set()
        for weight in weights:
            updates = {number: update for number, update in enumerate(self.updates(weight), 1) if update}
            for matmul in weight.matmuls:
                if updates and identity(matmul) in present:
                    self._add_update(matmul, updates)

    def _add_update(self, matmul: ov.Node, updates: dict[int, LowRank]) -> None:
        readers = matmul.output(0).get_target_inputs()
        a, b = np.vstack([u.a for u in updates.values()]), np.hstack([u.b for u in updates.values()])
        shrunk = ops.matmul(unrotated(matmul.input_value(0)), a, transpose_a=False, transpose_b=True)
        owners = tuple(number for number, update in updates.items() for _ in update.a)
        # Not a product with 0 or 1, by which one adapter's overflow would reach the others' rows.
        masked = ops.select(self._mask(self.numbers_for(matmul), owners, shrunk), shrunk, np.float32(0))
        total = ops.add(matmul, ops.matmul(masked, b, transpose_a=False, transpose_b=True))
        for port in readers:
            port.replace_source_output(total.output(0))

    def _mask(self, numbers: ov.Output, owners: tuple[int, ...], like: ov.Node) -> ov.Node:
        shape = row_shape(like.output(0))
        signature = key(numbers), owners, tuple(shape) if shape else identity(like)
        if signature not in self._masks:
            flat = ops.equal(ops.unsqueeze(numbers, 1), np.array(owners, np.int32))
            self._masks[signature] = ops.reshape(flat, [-1, *shape] if shape else ops.shape_of(like), False)
        return self._masks[signature]
