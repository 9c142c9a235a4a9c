"""The op of src/op.cpp in Python, for a release of OpenVINO other than the one that it was built for.

It runs the same kernels with the same results, but takes the GIL for each chain.
"""

import ctypes
from collections.abc import Callable, Sequence
from typing import Any

import openvino as ov

from pagecast.runtime.backends.native.abi import CChain, CPort, Status, c_array


class PagecastChain(ov.Op):  # type: ignore[misc]
    """Runs one chain. OpenVINO takes the class's name for the op's."""

    def __init__(self, inputs: Sequence[ov.Output], chain: CChain, run: Callable[..., int]) -> None:
        super().__init__(self)
        self._chain, self._run = chain, run
        self.set_arguments(list(inputs))
        self.constructor_validate_and_infer_types()

    def validate_and_infer_types(self) -> None:
        first = self._chain.input_count
        for index, slot in enumerate(self._chain.slots[first : first + self._chain.output_count]):
            rows = self.get_input_partial_shape(slot.rows_like)[0]
            self.set_output_type(index, ov.Type.f32, ov.PartialShape([rows, ov.Dimension(slot.width)]))

    def clone_with_new_inputs(self, inputs: Sequence[ov.Output]) -> "PagecastChain":
        return PagecastChain(inputs, self._chain, self._run)

    def visit_attributes(self, visitor: Any) -> bool:
        # Two ops with equal inputs and attributes would be merged.
        visitor.on_attributes({"chain": hex(ctypes.addressof(self._chain))})
        return True

    def has_evaluate(self) -> bool:
        return True

    def evaluate(self, outputs: Sequence[ov.Tensor], inputs: Sequence[ov.Tensor]) -> bool:
        arrays = [tensor.data for tensor in (*inputs, *outputs)]
        status = self._run(self._chain, c_array(CPort, [CPort(a.ctypes.data, a.size) for a in arrays]))
        if status == Status.OUT_OF_MEMORY:
            raise MemoryError
        if status == Status.MISMATCHED:
            raise ValueError("A native op was given tensors that do not fit each other")
        return True
