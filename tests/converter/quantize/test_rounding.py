"""Rounding to codes, held to the errors that NumPy finds in what is stored."""

import numpy as np
import pytest
import torch
from scipy import linalg

from pagecast.converter.quantize.formats import MatrixFormat
from pagecast.converter.quantize.gptq import GPTQFactors, YAQAFactors
from pagecast.converter.quantize.rounding import round_to_codes


def error_of(matrix, precision="lut4", group=64, columns=None, rows=None):
    """The stored matrix less the given one. It is decoded as docs/artifacts.md says."""
    target = MatrixFormat(precision, group)
    stored = round_to_codes(matrix.astype(np.float32), target, columns, rows)
    assert sum(part.nbytes for part in stored.named_parts.values()) == target.encoding.size(
        *matrix.shape, group
    )
    low, bits = 2 if precision == "lut3" else 4, np.unpackbits(stored.values, axis=-1, bitorder="little")
    planes = [
        plane.reshape(*bits.shape[:2], group, -1) for plane in np.split(bits, [low * group], -1) if plane.size
    ]
    codes = np.packbits(np.concatenate(planes, -1), axis=-1, bitorder="little")[..., 0]
    groups = np.array(target.encoding.codebook, float)[codes] * stored.scales * stored.row_scales / 2**14
    return (groups @ linalg.hadamard(group) / group**0.5).reshape(matrix.shape) - matrix


def correlated(random, size):
    factor = random.normal(size=(size, size)) / np.arange(1, size + 1)
    return factor @ factor.T


@pytest.mark.parametrize("group", [32, 64])
@pytest.mark.parametrize(("bits", "lloyd_max"), [(3, 0.03454), (4, 0.009497), (5, 0.002505), (6, 0.000644)])
def test_each_width_beats_the_best_fixed_quantiser_of_a_gaussian(bits, lloyd_max, group):
    matrix = np.random.default_rng(0).normal(size=(101, 192))
    assert np.square(error_of(matrix, f"lut{bits}", group)).mean() < 0.85 * lloyd_max


def test_rows_of_any_size_are_rounded_as_well_as_each_other():
    matrix = np.random.default_rng(0).standard_t(3, size=(6, 256)) * np.logspace(-5, 3, 6)[:, None] / 2
    matrix[2, :64] = 0
    shares = np.square(error_of(np.vstack([matrix, np.zeros(256)]))).sum(1)
    assert (shares[:-1] < 0.012 * np.square(matrix).sum(1)).all()
    assert shares[-1] < 1e-12


def test_gptq_and_then_yaqa_lower_the_error_that_matters():
    random = np.random.default_rng(0)
    matrix, inputs = random.normal(size=(100, 128)), correlated(random, 128)
    blocks = np.stack([correlated(random, 64), linalg.block_diag(correlated(random, 36), np.zeros((28, 28)))])
    outputs = linalg.block_diag(*blocks)[:100, :100]
    columns = GPTQFactors.from_arrays(GPTQFactors.of(torch.tensor(inputs).float(), 10**4, 64).to_arrays())
    rows = YAQAFactors.from_arrays(YAQAFactors.of(torch.tensor(blocks).float(), 10**4).to_arrays())
    errors = [
        error_of(matrix),
        error_of(matrix, columns=columns),
        error_of(matrix, columns=columns, rows=rows),
    ]
    plain, by_columns, by_both = (np.trace(outputs @ error @ inputs @ error.T) for error in errors)
    assert by_columns < 0.3 * plain
    assert by_both < 0.6 * by_columns
