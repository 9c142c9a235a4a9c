"""An inference request with the KV cache bound to it."""

import time
from collections.abc import Mapping
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.manifests import names
from pagecast.manifests.errors import PagecastError, first_line
from pagecast.runtime.backends.openvino.kv_cache import Cache
from pagecast.runtime.backends.policy import Policy
from pagecast.runtime.core.batch import Integers, Limits, StepBatch


class PagedRequest:
    """The only way to paged attention, stock or native, and so the one place where batches are validated."""

    def __init__(self, compiled: ov.CompiledModel, cache: Cache, limits: Limits, policy: Policy) -> None:
        self.compiled, self.cache, self.limits, self.policy = compiled, cache, limits, policy
        self.request = compiled.create_infer_request()
        for name, tensor in cache.tensors.items():
            self.request.set_tensor(name, tensor)
        self._ports = {name: port for port in compiled.inputs for name in port.get_names()}
        self._bound: dict[str, NDArray[Any]] = {}
        self.seconds_inferring = 0.0

    def run(self, batch: StepBatch, inputs: Mapping[str, NDArray[Any]]) -> None:
        """Validate and infer a step. Paging arrays and `inputs` that the graph lacks are skipped."""
        batch.validate(self.limits)
        self.cache.set_batch(batch)
        for name, values in (*self._paging(batch).items(), *inputs.items()):
            # Binding is slow, and from one decode step to the next the shapes seldom change.
            if (bound := self._bound.get(name)) is not None and bound.shape == values.shape:
                bound[...] = values
            elif (port := self._ports.get(name)) is not None:
                self._bound.pop(name, None)  # first, so that an interrupt cannot leave a stale entry
                tensor = ov.Tensor(np.array(values, port.get_element_type().to_dtype()))
                self.request.set_tensor(port, tensor)
                self._bound[name] = tensor.data
        started = time.perf_counter()
        try:
            self.request.infer(share_outputs=True)
        except RuntimeError as error:
            raise PagecastError(
                f"OpenVINO failed in a step with {self.policy.compute} compute and a "
                f"{self.policy.kv_precision} cache: {first_line(error)}. Try --precision exact."
            ) from None
        self.seconds_inferring += time.perf_counter() - started

    def _paging(self, batch: StepBatch) -> dict[str, Integers]:
        """The inputs of OpenVINO's paged ops, if the graph has any."""
        if names.SUBSEQUENCE_BEGINS not in self._ports:
            return {}
        arrays, limits = batch.tables._asdict(), self.limits
        arrays[names.SUBSEQUENCE_BEGINS] = batch.subsequence_begins
        arrays[names.MAX_CONTEXT_LEN] = np.array(batch.max_context_len)
        if limits.window:
            tables = batch.window_tables(limits.window, limits.block_size)
            arrays |= {names.WINDOWED + name: table for name, table in tables._asdict().items()}
        if limits.num_states:
            slots, begins = batch.state_slots(blank=limits.num_states)
            # The ops write a state whenever past and new tokens add up to a multiple of the interval.
            intervals = batch.new_lens // (np.diff(begins) - 1)
            arrays |= {names.STATE_INDICES: slots, names.STATE_INDICES_BEGINS: begins}
            arrays |= {names.STATE_INTERVAL: intervals, names.STATE_PAST_LENS: intervals}
        return arrays
