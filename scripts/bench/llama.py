"""llama.cpp, through the C API that llama-cpp-python exposes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import llama_cpp as llama
import numpy as np

from pagecast.host.hardware import default_threads
from pagecast.runtime.benchmark import Timing, Workload
from pagecast.runtime.core.batch import Floats
from scripts.bench.ggml_timer import ROOM_TO_DECODE, make_timer
from scripts.bench.models import Entry

_SILENCE = llama.llama_log_callback(lambda *_: None)


class Contender:
    def __init__(self, entry: Entry) -> None:
        llama.llama_log_set(_SILENCE, None)
        llama.llama_backend_init()
        self._model = llama.llama_model_load_from_file(bytes(entry.path), llama.llama_model_default_params())
        self._batch = llama.llama_batch_init(16384, 0, 1)

    def settings(self, workload: Workload) -> list[bool]:
        return [True, False]  # flash attention

    @contextmanager
    def timer(self, workload: Workload, setting: bool) -> Iterator[Callable[[], Timing]]:
        samplers = [_sampler(workload, seed) for seed in range(workload.streams)]

        def advance(sequences: list[list[int]], position: int) -> list[int]:
            if not position:
                llama.llama_memory_clear(llama.llama_get_memory(context), False)
            self._decode(context, sequences, position, all_logits=False)
            length = len(sequences[0])
            return [
                llama.llama_sampler_sample(s, context, (i + 1) * length - 1) for i, s in enumerate(samplers)
            ]

        with self._context(workload.prompt_tokens + ROOM_TO_DECODE, workload.streams, setting) as context:
            yield make_timer(workload, advance)

    def logits(self, chunks: list[list[int]]) -> Iterator[Floats]:
        vocabulary, past = llama.llama_vocab_n_tokens(llama.llama_model_get_vocab(self._model)), 0
        with self._context(sum(map(len, chunks)), 1, True) as context:
            for tokens in chunks:
                self._decode(context, [tokens], past, all_logits=True)
                yield np.ctypeslib.as_array(llama.llama_get_logits(context), (len(tokens), vocabulary)).copy()
                past += len(tokens)

    @contextmanager
    def _context(self, tokens: int, streams: int, flash_attention: bool) -> Iterator[Any]:
        params = llama.llama_context_default_params()
        params.n_ctx = params.n_batch = tokens * streams
        params.n_seq_max, params.flash_attn_type = streams, int(flash_attention)
        params.n_threads = params.n_threads_batch = default_threads()
        context = llama.llama_init_from_model(self._model, params)
        yield context
        llama.llama_free(context)

    def _decode(self, context: Any, sequences: list[list[int]], position: int, *, all_logits: bool) -> None:
        batch, i = self._batch, 0
        for stream, tokens in enumerate(sequences):
            for offset, token in enumerate(tokens):
                batch.token[i], batch.pos[i], batch.n_seq_id[i] = token, position + offset, 1
                batch.seq_id[i][0], batch.logits[i] = stream, all_logits or offset == len(tokens) - 1
                i += 1
        batch.n_tokens = i
        if status := llama.llama_decode(context, batch):
            raise RuntimeError(f"llama_decode returned {status}; use fewer rounds")


def _sampler(workload: Workload, seed: int) -> Any:
    chain = llama.llama_sampler_chain_init(llama.llama_sampler_chain_default_params())
    if workload.top_p:
        llama.llama_sampler_chain_add(chain, llama.llama_sampler_init_top_p(workload.top_p, 1))
    last = llama.llama_sampler_init_dist(seed) if workload.top_p else llama.llama_sampler_init_greedy()
    llama.llama_sampler_chain_add(chain, last)
    return chain
