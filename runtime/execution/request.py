"""An inference request with the KV cache bound to it."""

import time
from collections.abc import Mapping
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from pagecast.manifests import names
from pagecast.manifests.errors import PagecastError, first_line
from pagecast.runtime.core.batch import Limits, StepBatch
from pagecast.runtime.execution.kv_cache import KVCache
from pagecast.runtime.policy import Policy


class PagedRequest:
    """The only way to the PagedAttention op, and so the one place where batches are validated."""

    def __init__(self, compiled: ov.CompiledModel, cache: KVCache, limits: Limits, policy: Policy) -> None:
        self.compiled, self.cache, self.limits, self.policy = compiled, cache, limits, policy
        self.request = compiled.create_infer_request()
        for name, tensor in cache.tensors.items():
            self.request.set_tensor(name, tensor)
        self._ports = {name: port for port in compiled.inputs for name in port.get_names()}
        self._bound: dict[str, NDArray[Any]] = {}
        self.seconds_inferring = 0.0

    def run(self, batch: StepBatch, inputs: Mapping[str, NDArray[Any]]) -> None:
        """Of the batch's paging arrays and `inputs`, the graph gets those that it has a port for."""
        batch.validate(self.limits)
        paging = {
            names.PAST_LENS: batch.past_lens,
            names.SUBSEQUENCE_BEGINS: batch.subsequence_begins,
            names.BLOCK_INDICES: batch.block_indices,
            names.BLOCK_INDICES_BEGINS: batch.block_indices_begins,
            names.MAX_CONTEXT_LEN: np.array(batch.max_context_len),
        }
        for name, values in (*paging.items(), *inputs.items()):
            # Binding is slow, and from one decode step to the next the shapes seldom change.
            if (bound := self._bound.get(name)) is not None and bound.shape == values.shape:
                bound[...] = values
            elif (port := self._ports.get(name)) is not None:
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
