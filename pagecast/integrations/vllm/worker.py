"""The vLLM worker: it turns each step of vLLM's scheduler, which owns the blocks, into our batches."""

import random
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

import torch
from vllm.v1.core.single_type_kv_cache_manager import FullAttentionManager
from vllm.v1.kv_cache_interface import AttentionSpec, KVCacheLayerConfig
from vllm.v1.outputs import (
    EMPTY_MODEL_RUNNER_OUTPUT,
    AsyncModelRunnerOutput,
    LogprobsLists,
    LogprobsTensors,
    ModelRunnerOutput,
)
from vllm.v1.worker.worker_base import CompilationTimes, WorkerBase

from pagecast.integrations.vllm.sampling import allowed_tokens, logprob_arrays, sampling_params
from pagecast.integrations.vllm.settings import engine_options, served_artifact
from pagecast.manifests.errors import OptionError, PagecastError
from pagecast.runtime.core.batch import Chunk, StepBatch
from pagecast.runtime.core.sampler import NOT_FINITE, Sample, SamplingRow
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.engine.executor import Executor, open_executor


@dataclass
class _Request:
    id: str
    sequence: Sequence
    params: Any
    scored: dict[int, Sample] = field(default_factory=dict)
    """The logprobs of the prompt's tokens, keyed by the position that predicts each."""

    @property
    def first_scored_row(self) -> int:
        return self.params.prompt_logprob_start or 0


@dataclass(frozen=True)
class _Scheduled:
    """One request's part of a step."""

    request: _Request
    chunk: Chunk
    rows: list[SamplingRow]


class PagecastWorker(WorkerBase):  # type: ignore[misc]
    executor: Executor

    def init_device(self) -> None:
        self.device = torch.device("cpu")
        self._requests: dict[str, _Request] = {}
        self._has_failed = False
        self._seeds = random.Random(self.model_config.seed)

    def load_model(self, *, load_dummy_weights: bool = False) -> None:
        model, options = self.model_config, engine_options(self.vllm_config)
        if artifact := served_artifact(model):
            if artifact.manifest.kv.state_bytes:
                raise OptionError("Under vLLM a model cannot have recurrent layers. Use `pagecast serve`.")
            self.executor = open_executor(artifact, options)
            self._token_count = artifact.manifest.tokens.count
        else:
            from pagecast.integrations.vllm.checkpoint import compile_checkpoint

            self.executor = compile_checkpoint(self.vllm_config, options, self.distributed_init_method)
            self._token_count = model.get_vocab_size()
        context_length = self.executor.cache_config.context_length
        if model.max_model_len > context_length:
            raise OptionError(f"The model's context is {context_length}. Lower --max-model-len.")

    def get_kv_cache_layer_configs(self) -> dict[str, KVCacheLayerConfig]:
        """One nominal layer in place of them all, because vLLM only counts the blocks."""
        block_size = self.executor.cache_config.block_size
        spec = AttentionSpec(block_size=block_size, num_kv_heads=1, head_size=1, dtype=torch.uint8)
        return {"all": FullAttentionManager.layer_config(spec)}

    def get_supported_kv_cache_layouts(self) -> list[str]:
        return ["LBHNC"]

    def determine_available_memory(self) -> int:
        blocks, size = self.executor.cache_config.num_blocks, self.executor.cache_config.block_size
        wanted = self.cache_config.num_gpu_blocks_override or 0
        usable_tokens = (blocks - 1) * size  # vLLM keeps one block back
        if wanted > blocks or self.model_config.max_model_len > usable_tokens:
            raise OptionError(
                f"The KV cache holds {blocks} blocks of {size} tokens, too few for --max-model-len or "
                "--num-gpu-blocks-override. Lower that, or raise VLLM_OPENVINO_KVCACHE_SPACE."
            )
        return blocks * int(self.get_kv_cache_layer_configs()["all"].spec.page_size_bytes)

    def initialize_from_config(self, kv_cache_config: Any) -> None:
        """Do nothing: the executor has allocated its cache already."""

    def compile_or_warm_up_model(self) -> CompilationTimes:
        return CompilationTimes(0.0, 0.0)

    def get_supported_tasks(self) -> tuple[str, ...]:
        return ("generate",)

    def reset_encoder_cache(self) -> None:
        """There is no encoder."""

    def check_health(self) -> None:
        if self.executor.outage:
            raise PagecastError(self.executor.outage)

    def shutdown(self) -> None:
        if hasattr(self, "executor"):
            self.executor.close()

    def execute_model(self, scheduler_output: Any) -> ModelRunnerOutput | None:
        """Record the step. It runs in `sample_tokens`, because an executor computes and samples at once."""
        assert not scheduler_output.kv_cache_block_copies
        if self._has_failed:  # vLLM offers blocks to its prefix cache before they are computed
            raise PagecastError("An earlier step failed, so the cache cannot be trusted. Start vLLM again.")
        for request_id in scheduler_output.finished_req_ids:
            self._requests.pop(request_id, None)
        for new in scheduler_output.scheduled_new_reqs:  # which include those resumed after preemption
            self._add(new)
        cached_requests = scheduler_output.scheduled_cached_reqs
        for index, request_id in enumerate(cached_requests.req_ids):
            sequence = self._requests[request_id].sequence
            sequence.blocks = sequence.blocks + (cached_requests.new_block_ids[index] or [[]])[0]
            sequence.computed = cached_requests.num_computed_tokens[index]
            del sequence.tokens[sequence.prompt_length + cached_requests.num_output_tokens[index] :]
        self._scheduled: dict[str, int] = scheduler_output.num_scheduled_tokens
        return None if self._scheduled else EMPTY_MODEL_RUNNER_OUTPUT

    def sample_tokens(self, grammar_output: Any) -> AsyncModelRunnerOutput:
        masks = {}
        if grammar_output:
            constrained = grammar_output.structured_output_request_ids
            masks = dict(zip(constrained, grammar_output.grammar_bitmask, strict=False))
        # In the scheduler's order, because a request may read blocks that an earlier one writes in this step.
        entries = [self._schedule(self._requests[i], n, masks.get(i)) for i, n in self._scheduled.items()]
        parts, futures = min(self.executor.depth, len(entries)), []
        block_size = self.executor.cache_config.block_size
        for index in range(parts):
            part = entries[len(entries) * index // parts : len(entries) * (index + 1) // parts]
            batch = StepBatch.from_chunks([entry.chunk for entry in part], block_size)
            futures.append(self.executor.submit(batch, [row for entry in part for row in entry.rows]))
            futures[-1].add_done_callback(self._note_failure)
        return _AsyncOutput(entries, futures)

    def _note_failure(self, future: Future[list[Sample]]) -> None:
        self._has_failed |= bool(future.exception()) or any(sample.failed for sample in future.result())

    def _add(self, new: Any) -> None:
        params, earlier = new.sampling_params, self._requests.get(new.req_id)
        seed = self._seeds.getrandbits(64) if params.seed is None else params.seed
        sequence = Sequence(0, list(new.prompt_token_ids), sampling_params(params), seed)
        sequence.tokens = list(new.prefill_token_ids)
        sequence.blocks, sequence.computed = list(new.block_ids[0]), new.num_computed_tokens
        self._requests[new.req_id] = _Request(new.req_id, sequence, params, earlier.scored if earlier else {})

    def _schedule(self, request: _Request, count: int, grammar: Any) -> _Scheduled:
        sequence = request.sequence
        start, end = sequence.computed, sequence.computed + count
        if end == len(sequence.tokens):
            sequence.token_mask = allowed_tokens(request.params, sequence, grammar, self._token_count)
        wanted = range(max(start, sequence.first_wanted_row, request.first_scored_row), end)
        # With longrope, vLLM's own rule: the long factors throughout if the server allows long sequences.
        length = self.model_config.max_model_len
        chunk = Chunk(sequence.tokens[start:end], start, sequence.blocks, len(wanted), length)
        return _Scheduled(request, chunk, list(map(sequence.row, wanted)))


class _AsyncOutput(AsyncModelRunnerOutput):  # type: ignore[misc]
    def __init__(self, entries: list[_Scheduled], futures: list[Future[list[Sample]]]) -> None:
        self._entries, self._futures = entries, futures

    def get_kv_connector_output(self) -> None:
        return None

    def get_output(self) -> ModelRunnerOutput:
        results = [sample for future in self._futures for sample in future.result()]
        if any(sample.failed for sample in results):  # vLLM gives a worker no way to fail one request
            raise PagecastError(NOT_FINITE)
        samples = iter(results)
        output = ModelRunnerOutput([entry.request.id for entry in self._entries])
        chosen: list[Sample | None] = []
        for entry in self._entries:
            request, sampled = entry.request, None
            end = entry.chunk.past + len(entry.chunk.token_ids)
            for position, row in enumerate(entry.rows, start=end - len(entry.rows)):
                if row.given is None:
                    sampled = next(samples)
                else:
                    request.scored[position] = next(samples)
            if sampled and request.params.prompt_logprobs is not None and not request.sequence.output_length:
                output.prompt_logprobs_dict[request.id] = _prompt_logprobs(request)
            new_tokens = [sampled.token_id] if sampled else []
            request.sequence.tokens += new_tokens
            output.sampled_token_ids.append(new_tokens)
            chosen.append(sampled)
        if any(sample and sample.logprob for sample in chosen):
            output.logprobs = LogprobsLists(*logprob_arrays(chosen))
        return output


def _prompt_logprobs(request: _Request) -> LogprobsTensors:
    if not request.scored:
        return LogprobsTensors.empty_cpu(0, 1)
    positions = range(request.first_scored_row, request.sequence.prompt_length - 1)
    scored = [request.scored.get(position) for position in positions]
    return LogprobsTensors(*map(torch.from_numpy, logprob_arrays(scored)))
