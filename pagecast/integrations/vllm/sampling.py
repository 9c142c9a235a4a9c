"""Translating vLLM's sampling parameters for our sampler, and our logprobs for vLLM."""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pagecast.manifests.errors import RequestError
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.core.sampler import Sample
from pagecast.runtime.core.sequence import Sequence

_SHARED = (
    "temperature",
    "top_p",
    "top_k",
    "min_p",
    "presence_penalty",
    "frequency_penalty",
    "repetition_penalty",
)
_UNSUPPORTED = (
    "logprob_token_ids",
    "prompt_logprob_token_ids",
    "thinking_token_budget",
    "trace_decode_token_ids",
)


def sampling_params(params: Any) -> SamplingParams:
    for name in _UNSUPPORTED:
        if getattr(params, name) is not None:
            raise RequestError(f"The pagecast platform does not support {name}. Leave it out.")
    values = {name: getattr(params, name) for name in (*_SHARED, "logit_bias", "logprobs", "prompt_logprobs")}
    for name in ("logprobs", "prompt_logprobs"):
        values[name] = sys.maxsize if values[name] == -1 else values[name]
    return SamplingParams(**values)


def allowed_tokens(
    params: Any, sequence: Sequence, grammar: NDArray[np.int32] | None, count: int
) -> bytes | None:
    """A bit for each token that may come next, or None if any may."""
    banned = [
        word[-1]
        for word in params.bad_words_token_ids or ()
        if len(word) == 1
        or (len(word) <= sequence.output_length + 1 and sequence.tokens[1 - len(word) :] == word[:-1])
    ]
    stops = [token for token in params.all_stop_token_ids if token < count]
    banned += stops if sequence.output_length < params.min_tokens else ()
    if not banned and not params.allowed_token_ids and grammar is None:
        return None
    bits = np.ones(count, np.uint8)
    if grammar is not None:
        bits = np.unpackbits(grammar.view(np.uint8), count=count, bitorder="little")
    if params.allowed_token_ids:
        bits &= np.isin(np.arange(count), params.allowed_token_ids)
    bits[[token for token in banned if token < count]] = 0
    if not bits.any():  # the rules contradict each other, and one request must not fail the whole step
        bits[stops or 0] = 1
    return np.packbits(bits, bitorder="little").tobytes()


def logprob_arrays(samples: list[Sample | None]) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Token ids and logprobs, each with the chosen token first, and the chosen tokens' ranks."""
    found = [sample and sample.logprob for sample in samples]
    width = 1 + max(len(entry.top) for entry in found if entry)
    ids, values = np.zeros((len(found), width), np.int32), np.full((len(found), width), -np.inf, np.float32)
    for row, entry in enumerate(found):
        if entry:
            ids[row, : 1 + len(entry.top)] = entry.token_id, *entry.top
            values[row, : 1 + len(entry.top)] = entry.logprob, *entry.top.values()
    return ids, values, np.array([sample.rank if sample else 0 for sample in samples], np.int32)
