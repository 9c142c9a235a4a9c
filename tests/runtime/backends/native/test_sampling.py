"""The kernels' sampler against NumPy's, which tests/runtime/core/test_sampler.py holds to transformers.

test_sanitizer.py runs this file again, so it imports no torch.
"""

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest

from pagecast.runtime.backends.native.lowering import Lowering
from pagecast.runtime.backends.native.sampler import NativeSampler
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.core.penalties import TokenCounts
from pagecast.runtime.core.sampler import SamplingRow, sample
from tests.runtime.backends.native.test_against_numpy import library  # noqa: F401

KINDS = [
    {"temperature": 0},
    {"temperature": 0, "logprobs": 5, "repetition_penalty": 1.5, "presence_penalty": 0.3},
    {},
    {"top_k": 1},
    {"top_k": 2, "logprobs": 0},
    {"top_k": 40, "frequency_penalty": 0.7},
    {"top_p": 0.8, "logit_bias": {0: 5.0, 2: -100.0}},
    {"top_p": 0.05, "temperature": 4.0},
    {"top_p": 1e-30},
    {"min_p": 1.0},
    {"temperature": 1.5, "top_k": 50, "top_p": 0.9, "min_p": 0.02, "logprobs": 20},
    {"temperature": 1e-4, "top_k": 2**40, "logprobs": 10**6},
]


def sample_natively(library, logits, rows, count):  # noqa: F811
    model = ov.Model([ops.result(given := ops.parameter([-1, logits.shape[1]], ov.Type.f32))], [given])
    sampler = NativeSampler(model, count)
    lowering = Lowering(model, [], library, sampler=sampler)
    sampler.set_rows(rows)
    ov.Core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(logits)
    assert lowering.stats.barriers == 1
    return sampler.samples()


def random_row(chance, index, count):
    params = SamplingParams(**KINDS[index % len(KINDS)], prompt_logprobs=2)
    if index % 7 == 0:
        return SamplingRow(params, given=int(chance.integers(count)))
    allowed = chance.random(count) < chance.choice([0, 0.02, 0.5])
    allowed[stop := int(chance.integers(count))] = True
    history = TokenCounts.of_prompt(chance.integers(count + 2, size=9)).plus(chance.integers(count, size=9))
    return SamplingRow(
        params,
        seed=int(chance.integers(-(2**63), 2**63)),
        position=index,
        counts=history if params.penalises else None,
        token_mask=np.packbits(allowed, bitorder="little").tobytes() if index % 5 == 0 else None,
        early_stops=(stop, stop, count + 1) if index % 3 == 0 else (),
    )


@pytest.mark.parametrize(("width", "count"), [(3, 3), (700, 677), (5000, 4864)])
def test_it_draws_the_tokens_that_numpy_draws(library, width, count):  # noqa: F811
    chance = np.random.default_rng(width)
    logits = chance.normal(0, 3, (420, width)).astype(np.float32)
    rows = [random_row(chance, index, count) for index in range(len(logits))]
    pairs = list(zip(sample_natively(library, logits, rows, count), sample(logits, rows, count), strict=True))
    alike = [(ours, theirs) for ours, theirs in pairs if ours.token_id == theirs.token_id]
    assert len(alike) >= len(pairs) - 1, "rounding may move a draw that falls on the very edge of a token"
    for ours, theirs in alike:
        assert not ours.failed and (ours.logprob is None) == (theirs.logprob is None)
        if ours.logprob and len(ours.logprob.top) <= 20:
            assert (ours.rank, list(ours.logprob.top)) == (theirs.rank, list(theirs.logprob.top))
        if ours.logprob:
            assert ours.logprob.logprob == pytest.approx(theirs.logprob.logprob, abs=1e-5)
            assert ours.logprob.top == pytest.approx(theirs.logprob.top, abs=1e-5)


@pytest.mark.parametrize("bad", [np.nan, np.inf])
@pytest.mark.parametrize("place", [0, 299, 599])
def test_logits_that_are_not_finite_fail_their_own_row_only(library, bad, place):  # noqa: F811
    logits = np.zeros((4, 600), np.float32)
    logits[:2, place], logits[2] = bad, -np.inf
    rows = [SamplingRow(SamplingParams(temperature=index % 2, top_k=2, logprobs=3)) for index in range(4)]
    assert [s.failed for s in sample_natively(library, logits, rows, 600)] == [True, True, True, False]
