"""From rows of logits to tokens and logprobs, in NumPy, where OpenVINO's stock kernels run.

The native kernels make the same draws, in backends/native/src/sampler.cpp.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pagecast.runtime.core.batch import Floats, Integers
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.core.penalties import TokenCounts, penalise

NOT_FINITE = "The model produced logits that are not finite. Try --precision exact."
_SEGMENT = 256
_GREEDY_BELOW = 1e-5
_LOWEST_EXPONENT = -80.0  # below this, exp yields denormals, which are slow
_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1, bitorder="little")
_MASK_BIASES = np.where(_BITS, 0, -np.inf).astype(np.float32)
"""For each byte of a token mask, what to add to the logits of its eight tokens."""


@dataclass(frozen=True, slots=True)
class SamplingRow:
    """How to pick a token from one row of logits, or score a prompt's token by it."""

    params: SamplingParams
    seed: int = 0
    position: int = 0
    """With the seed, this alone decides the random draw, so batching and preemption cannot change it."""
    given: int | None = None
    """A prompt token: it is scored, and nothing is sampled."""
    counts: TokenCounts | None = None
    """The tokens so far, when penalties need them."""
    token_mask: bytes | None = None
    """A bit for each token that a grammar allows here."""
    early_stops: tuple[int, ...] = ()
    """The stop tokens, while `min_tokens` forbids them. One is still chosen if a grammar allows no other."""
    wants_logprob: bool = False
    """Whether the token's own logprob is wanted, and no others, whatever `params` says."""

    @property
    def is_greedy(self) -> bool:
        return self.params.temperature < _GREEDY_BELOW

    @property
    def top_logprobs(self) -> int | None:
        """How many of the likeliest tokens to report beside its own logprob, or None to report nothing."""
        if self.wants_logprob:
            return 0
        return self.params.logprobs if self.given is None else self.params.prompt_logprobs


@dataclass(frozen=True, slots=True)
class TokenLogprob:
    """The model's own log-probabilities at one position, before penalties and temperature."""

    token_id: int
    logprob: float
    top: dict[int, float]
    """The most likely token ids, best first."""


@dataclass(frozen=True, slots=True)
class Sample:
    """The token that one row of logits gave."""

    token_id: int
    logprob: TokenLogprob | None = None
    rank: int = 0
    """With a logprob: 1 for the most likely token."""
    failed: bool = False
    """The row's logits were not finite, so it has no token. The other rows are not affected."""


def sample(logits: Floats, rows: Sequence[SamplingRow], token_count: int) -> list[Sample]:
    """Pick a token for each row, among the first `token_count` ids."""
    scores = _adjusted(logits[:, :token_count], rows)
    tokens = scores.argmax(axis=1)
    peaks = scores[np.arange(len(rows)), tokens]
    finite = np.isfinite(peaks).tolist()
    drawn = [i for i, row in enumerate(rows) if finite[i] and row.given is None and not row.is_greedy]
    if drawn:
        subset = scores if len(drawn) == len(rows) else scores[drawn]
        tokens[drawn] = _draw(subset - peaks[drawn, None], [rows[i] for i in drawn])

    samples = []
    for row, row_logits, picked, is_finite in zip(rows, logits, tokens.tolist(), finite, strict=True):
        if not is_finite:
            samples.append(Sample(0, failed=True))
            continue
        token, top = picked if row.given is None else row.given, row.top_logprobs
        samples.append(Sample(token) if top is None else _scored(row_logits, token, top, token_count))
    return samples


def log_softmax(logits: Floats) -> Floats:
    shifted: Floats = logits - logits.max(axis=-1, keepdims=True)
    shifted -= np.log(np.exp(np.maximum(shifted, _LOWEST_EXPONENT)).sum(axis=-1, keepdims=True))
    return shifted


def _adjusted(logits: Floats, rows: Sequence[SamplingRow]) -> Floats:
    scores = logits
    for i, row in enumerate(rows):
        params = row.params
        is_biased = row.counts or params.logit_bias or row.early_stops
        if row.given is not None or not (is_biased or _needs_mask(logits[i], row)):
            continue
        scores = logits.copy() if scores is logits else scores
        line = scores[i]
        if row.counts:
            penalise(line, row.counts, params)
        if biases := {token: bias for token, bias in (params.logit_bias or {}).items() if token < len(line)}:
            line[list(biases)] += list(biases.values())
        if row.token_mask:
            line += _MASK_BIASES.take(np.frombuffer(row.token_mask, np.uint8), axis=0).ravel()[: len(line)]
        if stops := [token for token in row.early_stops if token < len(line)]:
            stop_scores, line[stops] = line[stops], -np.inf
            if line.max() == -np.inf:
                line[stops] = stop_scores
    return scores


def _needs_mask(logits: Floats, row: SamplingRow) -> bool:
    """A greedy row needs none if its best token is allowed, as it nearly always is."""
    if not row.token_mask or not row.is_greedy:
        return bool(row.token_mask)
    best = int(logits.argmax())
    return not row.token_mask[best // 8] >> best % 8 & 1


def _draw(gaps: Floats, rows: Sequence[SamplingRow]) -> Integers:
    """Sample from logits whose maximum is 0, overwriting them. The order is top-k, top-p, min-p."""
    gaps *= np.array([[1 / row.params.temperature] for row in rows], np.float32)
    weights = np.exp(np.maximum(gaps, _LOWEST_EXPONENT, out=gaps), out=gaps)
    nucleus_mass = {}
    for i, (line, params) in enumerate(zip(weights, (row.params for row in rows), strict=True)):
        if 0 < params.top_k < len(line):
            line *= line >= np.partition(line, -params.top_k)[-params.top_k]
        if params.top_p < 1:
            nucleus_mass[i] = params.top_p * float(line.sum())
        if params.min_p:
            line *= line >= params.min_p

    # Sorting for top-p would cost a quarter of a step. Instead a token outside the nucleus is drawn again,
    # from those more likely than it, which leaves the odds within the nucleus as they were.
    tokens = _pick(weights, _uniforms(rows, 0))
    for attempt in itertools.count(1):
        for i in list(nucleus_mass):
            line = weights[i]
            line *= line > line[tokens[i]]
            if float(line.sum()) < nucleus_mass[i]:
                del nucleus_mass[i]
        if not (outside := list(nucleus_mass)):
            break
        tokens[outside] = _pick(weights[outside], _uniforms([rows[i] for i in outside], attempt))
    return tokens


def _pick(weights: Floats, uniforms: NDArray[np.float64]) -> Integers:
    """Invert the CDF in two levels: a running sum over the whole vocabulary is several times slower."""
    width = weights.shape[1]
    segments = np.add.reduceat(weights, np.arange(0, width, _SEGMENT), axis=1)
    ids = _invert_cdf(segments, uniforms[0])[:, None] * _SEGMENT + np.arange(_SEGMENT)
    inside = np.take_along_axis(weights, np.minimum(ids, width - 1), axis=1) * (ids < width)
    tokens: Integers = ids[:, 0] + _invert_cdf(inside, uniforms[1])
    return tokens


def _invert_cdf(weights: Floats, uniforms: NDArray[np.float64]) -> Integers:
    sums = weights.cumsum(axis=1, dtype=np.float64)
    indices: Integers = (sums <= (uniforms * sums[:, -1])[:, None]).sum(axis=1)
    return indices


def _uniforms(rows: Sequence[SamplingRow], attempt: int) -> NDArray[np.float64]:
    """Two numbers in [0, 1) per row, from a SplitMix64 stream that starts at the mixed seed."""
    seeds = np.array([row.seed % 2**64 for row in rows], np.uint64)
    counters = np.array(
        [[(attempt << 40) + 2 * row.position + draw for row in rows] for draw in (1, 2)], np.uint64
    )
    bits = _mix(_mix(seeds) + counters * np.uint64(0x9E3779B97F4A7C15))
    return (bits >> np.uint64(12)).astype(np.float64) / 2.0**52


def _mix(state: NDArray[np.uint64]) -> NDArray[np.uint64]:
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        state = (state ^ (state >> np.uint64(shift))) * np.uint64(factor)
    return state ^ (state >> np.uint64(31))


def _scored(logits: Floats, token: int, top: int, token_count: int) -> Sample:
    logprobs = log_softmax(logits)
    best = []
    if top := min(top, token_count):
        ids = np.argpartition(logprobs[:token_count], -top)[-top:]
        best = ids[np.lexsort((ids, -logprobs[ids]))].tolist()
    found = TokenLogprob(token, float(logprobs[token]), {i: float(logprobs[i]) for i in best})
    return Sample(token, found, 1 + int(np.count_nonzero(logprobs[:token_count] > logprobs[token])))
