"""Running a compiled graph, such that a step gives complete and fresh outputs, or raises."""

import itertools
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from pagecast.host.faults import step_failure
from pagecast.host.pages import require_headroom
from pagecast.manifests.errors import ProcessDamaged
from pagecast.runtime.graph.nodes import named_input
from pagecast.runtime.graph.ov_core import core, is_forked

STEP_NUMBER = "step_number"
_MAX_STEP_NUMBER = 2**31 - 1
_HEADROOM_BYTES = 64 << 20
"""oneDNN generates code for new shapes, and may crash if it has no memory for that."""
_ASSEMBLER_OUT_OF_MEMORY = "can't alloc"
"""Xbyak's words. After them, the next code that oneDNN generates may crash or never finish."""
_ONEDNN_CACHE_CAPACITY = 1024
_FILLER_SIZES = itertools.cycle(range(2, 4 * _ONEDNN_CACHE_CAPACITY))


class CompiledGraph:
    """A graph that proves each step to have run to its end, and is compiled again after one that did not.

    The proof is a receipt: one more output, which repeats the step's number and is computed from all the
    other outputs. A graph that failed is never run again, because the plugin records a tensor's new shape
    before it allocates for it, and would then write past the old buffer.
    """

    _is_process_damaged: ClassVar[bool] = False

    def __init__(self, model: ov.Model, compile_model: Callable[[ov.Model], ov.CompiledModel]) -> None:
        _add_receipt(model)
        self._model, self._compile = model, compile_model
        self._request: _Request | None = _Request(compile_model(model))
        self.input_names = frozenset(self._request.ports) - {STEP_NUMBER}

    @property
    def compiled(self) -> ov.CompiledModel:
        return self._healthy_request().compiled

    def run(self, inputs: Mapping[str, NDArray[Any]], shared: Mapping[str, ov.Tensor]) -> list[NDArray[Any]]:
        """The outputs, which the next step overwrites. `inputs` are copied, and `shared` used in place.

        Names that the graph lacks are skipped.
        """
        if not CompiledGraph._is_process_damaged:
            try:
                self._healthy_request().bind(inputs, shared)
                return self._infer()
            except (RuntimeError, MemoryError) as error:
                failure = step_failure(error)
                CompiledGraph._is_process_damaged |= _ASSEMBLER_OUT_OF_MEMORY in str(error)
        if CompiledGraph._is_process_damaged:
            raise ProcessDamaged(
                "OpenVINO ran out of memory while generating code, and cannot go on. Restart the process."
            )
        raise failure  # out here, so that no traceback keeps the failed request's memory

    def _healthy_request(self) -> "_Request":
        if self._request is None:
            require_headroom(_HEADROOM_BYTES)
            compiled = self._compile(self._model)
            _flush_onednn_cache()
            self._request = _Request(compiled)
        return self._request

    def _infer(self) -> list[NDArray[Any]]:
        request, self._request = self._healthy_request(), None  # only success puts it back
        outputs = request.infer()
        self._request = request
        return outputs


class _Request:
    """An inference request, and what is bound to it."""

    def __init__(self, compiled: ov.CompiledModel) -> None:
        self.compiled, self._request = compiled, compiled.create_infer_request()
        self.ports = {name: port for port in compiled.inputs for name in port.get_names()}
        self._copies: dict[str, NDArray[Any]] = {}
        self._shared: dict[str, ov.Tensor] = {}
        self._step_number = 0
        on_cpu = list(compiled.get_property("EXECUTION_DEVICES")) == ["CPU"]
        self._has_one_thread = on_cpu and compiled.get_property("INFERENCE_NUM_THREADS") == 1

    def bind(self, inputs: Mapping[str, NDArray[Any]], shared: Mapping[str, ov.Tensor]) -> None:
        """Set the inputs. Each record is dropped first, so that an interrupt cannot leave a stale one."""
        for name, tensor in shared.items():
            if self._shared.get(name) is not tensor and name in self.ports:
                self._shared.pop(name, None)
                self._request.set_tensor(self.ports[name], tensor)
                self._shared[name] = tensor
        for name, values in inputs.items():
            # Binding is slow, and from one decode step to the next the shapes seldom change.
            if (copy := self._copies.get(name)) is not None and copy.shape == values.shape:
                copy[...] = values
            elif (port := self.ports.get(name)) is not None:
                self._copies.pop(name, None)
                require_headroom(_HEADROOM_BYTES)
                tensor = ov.Tensor(np.array(values, port.get_element_type().to_dtype(), order="C"))
                self._request.set_tensor(port, tensor)
                self._copies[name] = tensor.data

    def infer(self) -> list[NDArray[Any]]:
        self._step_number = self._step_number % _MAX_STEP_NUMBER + 1
        self.bind({STEP_NUMBER: np.full(2, self._step_number)}, {})
        # With one thread, the CPU plugin's AsyncInferRequest::infer hands the graph straight to
        # CPUStreamsExecutor::Impl::Defer, whose `catch (...) {}` drops any error. The failed task also stays
        # in that queue, and runs again even after its request is freed. The asynchronous call has neither
        # fault, but needs OpenVINO's threads, which a forked child lacks.
        if self._has_one_thread and not is_forked():
            try:
                self._request.start_async()
            finally:
                self._request.wait()
        else:
            self._request.infer(share_outputs=True)
        *outputs, receipt = (tensor.data for tensor in self._request.output_tensors)
        if receipt != self._step_number:
            raise RuntimeError("OpenVINO stopped before its end, and gave no reason")
        return outputs


def _flush_onednn_cache() -> None:
    """Empty oneDNN's process-wide cache of primitives by filling it, since the plugin offers no other way.

    One that ran out of memory while being made stays there, and fails each later use with "Broken promise".
    """
    x = named_input("x", [-1, 1], ov.Type.f32)
    _add_receipt(model := ov.Model([ops.softmax(x, 0)], [x]))
    properties = {"INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False, "CPU_RUNTIME_CACHE_CAPACITY": 0}
    request = _Request(core().compile_model(model, "CPU", properties))
    for size in itertools.islice(_FILLER_SIZES, _ONEDNN_CACHE_CAPACITY):
        request.bind({"x": np.zeros((size, 1))}, {})
        request.infer()


def _add_receipt(model: ov.Model) -> None:
    """Give the model an input that holds a number twice, and a last output that picks one of the two.

    The pick depends on a value of each output, so no optimisation can drop it or move it before them.
    """
    pick = ops.constant(np.array(False)).output(0)
    for result in model.get_results():
        pick = ops.logical_or(pick, _first_is_nonzero(result.input_value(0))).output(0)
    number = named_input(STEP_NUMBER, [2], ov.Type.i32)
    model.add_parameters([number])
    model.add_results([ops.result(ops.gather(number, ops.convert(pick, ov.Type.i32), 0))])


def _first_is_nonzero(tensor: ov.Output) -> ov.Output:
    rank = tensor.get_partial_shape().rank
    if rank.is_dynamic or not rank.get_length():
        tensor = ops.reshape(tensor, [-1], special_zero=False).output(0)
    axes = len(tensor.get_partial_shape())
    first = ops.slice(tensor, [0] * axes, [1] * axes, [1] * axes)  # nothing, of an empty tensor
    return ops.reduce_logical_or(ops.convert(first, ov.Type.boolean), list(range(axes))).output(0)
