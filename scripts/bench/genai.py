"""OpenVINO GenAI's continuous batching pipeline, on optimum-cli's export."""

import itertools
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import openvino as ov
import openvino_genai as genai

from pagecast.runtime.benchmark import Timing, Workload
from pagecast.runtime.core.batch import Floats
from scripts.bench.contender import CACHE_GIB, TOKENS, workload_step_sizes
from scripts.bench.models import Entry

# Held to AVX2, the plugin still picks its VNNI activations and fails. A real AVX2 CPU runs without them.
_PROPERTIES = {"DYNAMIC_QUANTIZATION_GROUP_SIZE": 0} if os.environ.get("ONEDNN_MAX_CPU_ISA") == "AVX2" else {}


class Contender:
    def __init__(self, entry: Entry) -> None:
        self._path, self._ids = entry.path, itertools.count()
        self._pipeline: Any = None
        self._step_tokens = 0

    def settings(self, workload: Workload) -> list[int]:
        return workload_step_sizes(workload, default=256)

    @contextmanager
    def timer(self, workload: Workload, setting: int) -> Iterator[Callable[[], Timing]]:
        if setting != self._step_tokens:
            scheduler = genai.SchedulerConfig()
            scheduler.cache_size, scheduler.max_num_batched_tokens = CACHE_GIB, setting
            self._pipeline = None
            self._pipeline, self._step_tokens = (
                genai.ContinuousBatchingPipeline(self._path, scheduler, "CPU", _PROPERTIES),
                setting,
            )
        seeds = itertools.count()

        def prefill() -> Timing:
            prompts, start = workload.prompts(TOKENS, next(seeds)), time.perf_counter()
            self._start(workload, prompts)
            return Timing(workload.prompt_tokens / (time.perf_counter() - start))

        def decode() -> Timing:
            start, tokens = time.perf_counter(), 0
            for _ in range(workload.decode_steps):
                self._pipeline.step()
                tokens += sum(len(handle.read()[0].generated_ids) for handle in handles)
            return Timing(tokens / (time.perf_counter() - start))

        handles = self._start(workload, workload.prompts(TOKENS, 0)) if workload.decode_steps else []
        yield decode if workload.decode_steps else prefill
        for handle in handles:
            handle.cancel()
        while self._pipeline.has_non_finished_requests():
            self._pipeline.step()

    def logits(self, chunks: list[list[int]]) -> Iterator[Floats]:
        """The pipeline gives no logits, so its model runs on the same plugin with the same defaults."""
        request = ov.Core().compile_model(self._path / "openvino_model.xml", "CPU").create_infer_request()
        end = 0
        for tokens in chunks:
            end += len(tokens)
            inputs = {
                "input_ids": np.array([tokens]),
                "position_ids": np.arange(end - len(tokens), end)[None],
                "attention_mask": np.ones((1, end), np.int64),
                "beam_idx": np.zeros(1, np.int32),
            }
            yield request.infer(inputs)["logits"][0]

    def _start(self, workload: Workload, prompts: list[list[int]]) -> list[Any]:
        """Add the requests, and step until each has a token."""
        config = genai.GenerationConfig(max_new_tokens=2000 if workload.decode_steps else 1, ignore_eos=True)
        if workload.top_p:
            config.do_sample, config.top_p = True, workload.top_p
        handles = [
            self._pipeline.add_request(next(self._ids), ov.Tensor(np.array([p])), config) for p in prompts
        ]
        while not all(handle.can_read() for handle in handles):
            self._pipeline.step()
        for handle in handles:
            while handle.can_read():
                handle.read()
        return handles
