"""vLLM's scheduler owns the requests and the blocks. This turns each of its steps into a batch of ours."""

import os
import random
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from vllm.v1.kv_cache_interface import FullAttentionSpec
from vllm.v1.outputs import (
    EMPTY_MODEL_RUNNER_OUTPUT,
    AsyncModelRunnerOutput,
    LogprobsLists,
    LogprobsTensors,
    ModelRunnerOutput,
)
from vllm.v1.worker.worker_base import CompilationTimes, WorkerBase

from pagecast.integrations.vllm.sampling import allowed_tokens, logprob_arrays, sampling_params
from pagecast.integrations.vllm.settings import engine_options
from pagecast.manifests.errors import OptionError, PagecastError
from pagecast.models import find_artifact
from pagecast.runtime.core.batch import Chunk, StepBatch
from pagecast.runtime.core.sampler import Row, Sample
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.execution.executor import Executor, open_executor


@dataclass
class _Request:
    id: str
    sequence: Sequence
    params: Any
    scored: dict[int, Sample] = field(default_factory=dict)
    """Of the prompt's tokens, by the position before each."""


@dataclass(frozen=True)
class _Share:
    request: _Request
    chunk: Chunk
    rows: list[Row]


class PagecastWorker(WorkerBase):  # type: ignore[misc]
    executor: Executor

    def init_device(self) -> None:
        self.device = torch.device("cpu")
        self._requests: dict[str, _Request] = {}
        self._seeds = random.Random(self.model_config.seed)

    def load_model(self, *, load_dummy_weights: bool = False) -> None:
        model, options = self.model_config, engine_options(self.vllm_config)
        is_pinned = model.revision and not Path(model.model).exists()
        if artifact := find_artifact(
            f"{model.model}@{model.revision}" if is_pinned else os.fspath(model.model)
        ):
            self.executor, self._token_count = (
                open_executor(artifact, options),
                artifact.manifest.tokens.count,
            )
        else:
            from pagecast.integrations.vllm.checkpoint import compile_checkpoint

            self.executor = compile_checkpoint(self.vllm_config, options, self.distributed_init_method)
            self._token_count = model.get_vocab_size()
        if model.max_model_len > self.executor.limits.context_length:
            raise OptionError(
                f"The model's context is {self.executor.limits.context_length}. Lower --max-model-len."
            )

    def get_kv_cache_spec(self) -> dict[str, FullAttentionSpec]:
        """vLLM only counts the blocks, so one nominal layer stands for them all."""
        block_size = self.executor.limits.block_size
        return {
            "all": FullAttentionSpec(block_size=block_size, num_kv_heads=1, head_size=1, dtype=torch.uint8)
        }

    def get_supported_kv_cache_layouts(self) -> list[str]:
        return ["LBHNC"]

    def determine_available_memory(self) -> int:
        blocks, size = self.executor.limits.num_blocks, self.executor.limits.block_size
        wanted = self.cache_config.num_gpu_blocks_override or 0
        if (
            wanted > blocks or self.model_config.max_model_len > (blocks - 1) * size
        ):  # vLLM keeps one block back
            raise OptionError(
                f"The KV cache holds {blocks} blocks of {size} tokens, too few for --max-model-len or "
                "--num-gpu-blocks-override. Lower that, or raise VLLM_OPENVINO_KVCACHE_SPACE."
            )
        return blocks * int(self.get_kv_cache_spec()["all"].page_size_bytes)

    def initialize_from_config(self, kv_cache_config: Any) -> None:
        """The cache is bound already."""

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
        """Only notes the step. It runs in `sample_tokens`, because sampling happens beside the logits."""
        assert not scheduler_output.kv_cache_block_copies
        for request_id in scheduler_output.finished_req_ids:
            self._requests.pop(request_id, None)
        for new in scheduler_output.scheduled_new_reqs:
            self._add(new)
        known = scheduler_output.scheduled_cached_reqs
        for index, request_id in enumerate(known.req_ids):
            sequence = self._requests[request_id].sequence
            kept = [] if request_id in known.resumed_req_ids else sequence.blocks
            sequence.blocks = kept + (known.new_block_ids[index] or [[]])[0]
            sequence.computed = known.num_computed_tokens[index]
            del sequence.tokens[sequence.prompt_length + known.num_output_tokens[index] :]
        self._scheduled: dict[str, int] = scheduler_output.num_scheduled_tokens
        return None if self._scheduled else EMPTY_MODEL_RUNNER_OUTPUT

    def sample_tokens(self, grammar_output: Any) -> AsyncModelRunnerOutput:
        masks = {}
        if grammar_output:
            masks = dict(
                zip(
                    grammar_output.structured_output_request_ids, grammar_output.grammar_bitmask, strict=False
                )
            )
        # In the scheduler's order, because a request may read blocks that an earlier one writes in this step.
        shares = [
            self._share(self._requests[key], count, masks.get(key)) for key, count in self._scheduled.items()
        ]
        parts, futures = min(self.executor.depth, len(shares)), []
        for index in range(parts):
            part = shares[len(shares) * index // parts : len(shares) * (index + 1) // parts]
            batch = StepBatch.from_chunks([share.chunk for share in part], self.executor.limits.block_size)
            futures.append(self.executor.submit(batch, [row for share in part for row in share.rows]))
        return _Pending(shares, futures)

    def _add(self, new: Any) -> None:
        params, earlier = new.sampling_params, self._requests.get(new.req_id)
        seed = self._seeds.getrandbits(64) if params.seed is None else params.seed
        sequence = Sequence(0, list(new.prompt_token_ids), sampling_params(params), seed)
        sequence.tokens = list(new.prefill_token_ids or sequence.tokens)
        sequence.blocks, sequence.computed = list(new.block_ids[0]), new.num_computed_tokens
        self._requests[new.req_id] = _Request(new.req_id, sequence, params, earlier.scored if earlier else {})

    def _share(self, request: _Request, count: int, grammar: Any) -> _Share:
        sequence = request.sequence
        start, end = sequence.computed, sequence.computed + count
        if end == len(sequence.tokens):
            output = sequence.tokens[sequence.prompt_length :]
            sequence.allowed = allowed_tokens(request.params, output, grammar, self._token_count)
        wanted = range(max(start, sequence.first_wanted_row), end)
        # With longrope, vLLM's own rule: the long factors throughout if the server allows long sequences.
        chunk = Chunk(
            sequence.tokens[start:end], start, sequence.blocks, len(wanted), self.model_config.max_model_len
        )
        return _Share(request, chunk, list(map(sequence.row, wanted)))


class _Pending(AsyncModelRunnerOutput):  # type: ignore[misc]
    def __init__(self, shares: list[_Share], futures: list[Future[list[Sample]]]) -> None:
        self._shares, self._futures = shares, futures

    def get_kv_connector_output(self) -> None:
        return None

    def get_output(self) -> ModelRunnerOutput:
        samples = iter([sample for future in self._futures for sample in future.result()])
        ids = [share.request.id for share in self._shares]
        output = ModelRunnerOutput(ids, {key: index for index, key in enumerate(ids)})
        chosen: list[Sample | None] = []
        for share in self._shares:
            request, gained = share.request, None
            end = share.chunk.past + len(share.chunk.token_ids)
            for position, row in enumerate(share.rows, start=end - len(share.rows)):
                if row.given is None:
                    gained = next(samples)
                else:
                    request.scored[position] = next(samples)
            if gained and request.params.prompt_logprobs is not None and not request.sequence.output_length:
                output.prompt_logprobs_dict[request.id] = _prompt_logprobs(request)
            request.sequence.tokens += [gained.token_id] if gained else []
            output.sampled_token_ids.append([gained.token_id] if gained else [])
            chosen.append(gained)
        if any(sample and sample.logprob for sample in chosen):
            output.logprobs = LogprobsLists(*logprob_arrays(chosen))
        return output


def _prompt_logprobs(request: _Request) -> LogprobsTensors:
    if not request.scored:
        return LogprobsTensors.empty_cpu(0, 1)
    scored = [request.scored.get(position) for position in range(request.sequence.prompt_length - 1)]
    return LogprobsTensors(*map(torch.from_numpy, logprob_arrays(scored)))
