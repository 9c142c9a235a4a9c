"""The vLLM executor: one worker in the engine's process, which drives every pipeline stage."""

from typing import Any

from vllm.v1.executor.uniproc_executor import UniProcExecutor


class PagecastExecutor(UniProcExecutor):  # type: ignore[misc]
    """vLLM plans its cache from one answer for each stage. The worker's answer holds for them all."""

    def get_kv_cache_layer_configs(self) -> list[Any]:
        return self._for_each_stage(super().get_kv_cache_layer_configs())

    def determine_available_memory(self) -> list[int]:
        return self._for_each_stage(super().determine_available_memory())

    def _for_each_stage(self, answers: list[Any]) -> list[Any]:
        return answers * int(self.parallel_config.pipeline_parallel_size)
