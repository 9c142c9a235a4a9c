"""Covariances against NumPy, and estimates of what compensation saves against fresh tokens."""

from types import SimpleNamespace

import numpy as np
import pytest
import torch

from pagecast.converter.quantize.covariance import Covariance
from pagecast.converter.quantize.gptq import GPTQFactors
from pagecast.converter.quantize.statistics import InputStatistics, Sensitivity
from pagecast.converter.tracing.structure import Matrix
from tests.converter.quantize.test_rounding import correlated, error_of


@pytest.mark.parametrize("size", [64, 1100])
def test_a_covariance_is_the_sum_of_its_rows_products(size):
    rows = np.random.default_rng(0).normal(size=(2500, size)).astype(np.float32)
    one, other = Covariance(size, torch.float32), Covariance(size, torch.float32)
    for index, part in enumerate(np.split(rows, [3, 700, 1900, 2490, 2495])):
        (one, other)[index % 2].add(torch.from_numpy(part))
    one.include(other)
    assert one.tokens == len(rows)
    np.testing.assert_allclose(one.total(), rows.astype(float).T @ rows, atol=5e-3)


@pytest.mark.parametrize(("tokens", "are_rows_alike"), [(100, False), (3000, False), (3000, True)])
def test_the_estimate_is_what_rounding_costs_on_other_tokens(tokens, are_rows_alike):
    random = np.random.default_rng(0)
    weights = random.normal(size=(128, 256)).astype(np.float32)
    of_inputs = 30 * correlated(random, 256) + np.eye(256)
    of_gradients = 30 * correlated(random, 128) * are_rows_alike + np.eye(128)
    matrix = Matrix("m", SimpleNamespace(shape=weights.shape, rows=weights.__getitem__))
    statistics = InputStatistics([matrix], torch.float32)
    for count, is_held_out in ((tokens, False), (500, True)):
        x, g = (
            torch.tensor(random.multivariate_normal(np.zeros(len(c)), c, count)).float()
            for c in (of_inputs, of_gradients)
        )
        statistics.add_products(x, {"m": g}, is_held_out)
    columns, member = GPTQFactors.of(statistics.covariance.total(), tokens, 64), statistics.members["m"]
    rows = member.yaqa_factors()
    assert bool(rows) == are_rows_alike
    plain = np.square(error_of(weights, "lut5")).mean() * np.trace(of_gradients) * np.trace(of_inputs)
    error = error_of(weights, "lut5", columns=columns, rows=rows)
    compensated = np.trace(of_gradients @ error @ of_inputs @ error.T)
    found = member.sensitivity(columns, rows, 64, tokens + 500)
    assert found.compensated / found.with_rtn == pytest.approx(compensated / plain, rel=0.2)


def test_an_expert_without_held_out_tokens_gains_as_the_rest_of_its_stack():
    assert Sensitivity(4).compensated == 4
    assert Sensitivity.of_all([Sensitivity(4), Sensitivity(8, 2, 0.5)]).compensated == 3
