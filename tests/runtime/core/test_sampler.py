import math
from collections import Counter

import numpy as np
import pytest
import torch
import transformers
from scipy import special, stats

from pagecast import PagecastError
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.core.penalties import TokenCounts
from pagecast.runtime.core.sampler import SamplingRow, sample
from pagecast.runtime.core.sequence import Sequence

WIDTH, DRAWS = 700, 20_000
LOGITS = np.random.default_rng(0).normal(0, 2.5, WIDTH).astype(np.float32)
HISTORY = np.argsort(LOGITS)[-3:].tolist()


def transformers_distribution(temperature=1.0, top_k=0, top_p=1.0, min_p=0.0, repetition_penalty=1.0):
    processors = transformers.LogitsProcessorList(
        [
            transformers.RepetitionPenaltyLogitsProcessor(repetition_penalty),
            transformers.TemperatureLogitsWarper(temperature),
            transformers.TopKLogitsWarper(top_k or WIDTH),
            transformers.TopPLogitsWarper(top_p),
            transformers.MinPLogitsWarper(min_p),
        ]
    )
    return processors(torch.tensor([HISTORY]), torch.tensor(LOGITS)[None]).double().softmax(-1)[0].numpy()


@pytest.mark.parametrize("varied", ["seed", pytest.param("position", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "keywords",
    [
        {},
        {"temperature": 0.6},
        {"top_k": 9},
        {"top_p": 0.8},
        {"top_p": 0.05, "temperature": 4.0},
        {"top_p": 0.99, "temperature": 3.0},
        {"min_p": 0.05},
        {"repetition_penalty": 1.4},
        {"temperature": 1.5, "top_k": 50, "top_p": 0.9, "min_p": 0.02},
    ],
    ids=str,
)
def test_draws_follow_the_distribution_that_transformers_defines(keywords, varied):
    params = SamplingParams(**keywords)
    history = TokenCounts.of_prompt(HISTORY) if params.penalises else None  # as a Sequence gives it
    rows = [SamplingRow(params, counts=history, **{varied: i}) for i in range(DRAWS)]
    tokens = [s.token_id for s in sample(np.tile(LOGITS, (DRAWS, 1)), rows, WIDTH)]
    counts, expected = np.bincount(tokens, minlength=WIDTH), transformers_distribution(**keywords) * DRAWS

    assert not counts[expected == 0].any()
    common = expected >= 10
    observed, wanted = counts[common].tolist(), expected[common].tolist()
    if expected[~common].sum():
        observed, wanted = [*observed, counts[~common].sum()], [*wanted, expected[~common].sum()]
    assert stats.chisquare(observed, wanted).pvalue > 1e-3


def test_a_row_does_not_depend_on_its_batch():
    logits = np.random.default_rng(1).normal(0, 2, (24, WIDTH)).astype(np.float32)
    kinds = [{"temperature": 0}, {"top_p": 0.7}, {"top_k": 5, "temperature": 2}, {"logprobs": 2}]
    rows = [SamplingRow(SamplingParams(**kinds[i % 4]), seed=i) for i in range(len(logits))]
    assert sample(logits, rows, WIDTH) == [sample(logits[[i]], [row], WIDTH)[0] for i, row in enumerate(rows)]


@pytest.mark.parametrize(
    ("penalty", "winner"), [({}, 0), ({"presence_penalty": 1.1}, 2), ({"frequency_penalty": 0.6}, 1)]
)
def test_presence_and_frequency_penalties_count_only_the_output(penalty, winner):
    row = SamplingRow(
        SamplingParams(temperature=0, **penalty), counts=TokenCounts.of_prompt([2, 2]).plus([0, 0, 1])
    )
    assert sample(np.array([[3.0, 2.9, 2.0]], np.float32), [row], 3)[0].token_id == winner


@pytest.mark.parametrize("temperature", [0, 5])
def test_padding_ids_are_never_sampled(temperature):
    logits = np.tile(np.array([0, 0, 0, 50], np.float32), (200, 1))
    rows = [SamplingRow(SamplingParams(temperature=temperature), seed=i) for i in range(200)]
    assert max(s.token_id for s in sample(logits, rows, 3)) < 3


def test_logprobs_are_the_models_own():
    row = SamplingRow(SamplingParams(temperature=0.3, top_k=2, logprobs=3))
    result, expected = sample(LOGITS[None], [row], WIDTH)[0], special.log_softmax(LOGITS)
    assert result.logprob.logprob == pytest.approx(expected[result.token_id], abs=1e-5)
    assert list(result.logprob.top) == HISTORY[::-1]


@pytest.mark.parametrize("bad", [math.nan, math.inf])
@pytest.mark.parametrize("temperature", [0, 1])
def test_logits_that_are_not_finite_fail_their_own_row_only(bad, temperature):
    row = SamplingRow(SamplingParams(temperature=temperature, logprobs=1))
    logits = np.array([[1, bad, 0], [0, 0.5, 0.2]], np.float32)
    spoilt, other = sample(logits, [row, row], 3)
    assert spoilt.failed
    assert [other] == sample(logits[1:], [row], 3)
    assert not other.failed


def test_penalties_follow_a_growing_sequence_and_its_draft_as_a_full_recount_does():
    chance = np.random.default_rng(0)
    sequence = Sequence(0, [3, 9, 3], SamplingParams(frequency_penalty=1))
    for _ in range(40):
        sequence.tokens += chance.integers(12, size=chance.integers(3)).tolist()
        sequence.draft = chance.integers(12, size=chance.integers(3)).tolist()
        counts = sequence.row(len(sequence.tokens) + len(sequence.draft) - 1).counts
        recount = {3: 0, 9: 0} | Counter(sequence.tokens[3:] + sequence.draft)
        assert dict(zip(counts.ids.tolist(), counts.generated.tolist(), strict=True)) == recount


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("temperature", math.nan),
        ("temperature", -1),
        ("temperature", "hot"),
        ("top_p", 0),
        ("top_k", 1.5),
        ("max_tokens", 0),
        ("max_tokens", True),
        ("stop", [""]),
        ("logprobs", -1),
        ("best_of", 2),
    ],
)
def test_a_bad_parameter_is_named(name, value):
    with pytest.raises(PagecastError, match=name):
        SamplingParams.from_keywords({name: value})
