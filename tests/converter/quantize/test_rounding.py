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
    codebook = np.array(target.encoding.codebook, float).reshape(2 if "vq" in precision else 1, -1)
    count = group // len(codebook)
    planes = [
        plane.reshape(*bits.shape[:2], count, -1) for plane in np.split(bits, [low * count], -1) if plane.size
    ]
    codes = np.packbits(np.concatenate(planes, -1), axis=-1, bitorder="little").reshape(-1, 4)
    entries = np.hstack([weights[codes] for weights in codebook]).reshape(len(matrix), -1, group)
    groups = entries * stored.scales * stored.row_scales / 2**14
    return (groups @ linalg.hadamard(group) / group**0.5).reshape(matrix.shape) - matrix


def correlated(random, size):
    factor = random.normal(size=(size, size)) / np.arange(1, size + 1)
    return factor @ factor.T


@pytest.mark.parametrize("group", [32, 64])
@pytest.mark.parametrize(("bits", "lloyd_max"), [(3, 0.03454), (4, 0.009497), (5, 0.002505), (6, 0.000644)])
def test_each_width_beats_the_best_fixed_quantiser_of_a_gaussian(bits, lloyd_max, group):
    matrix = np.random.default_rng(0).normal(size=(101, 192))
    assert np.square(error_of(matrix, f"lut{bits}", group)).mean() < 0.85 * lloyd_max


@pytest.mark.parametrize("group", [32, 64])
@pytest.mark.parametrize(("precision", "lloyd_max"), [("vq2", 0.1175), ("vq2.5", 0.0637)])
def test_vector_codes_beat_it_too(precision, lloyd_max, group):
    """The figure for 2.5 bits is the geometric mean of those for 2 and 3."""
    matrix = np.random.default_rng(0).normal(size=(101, 192))
    assert np.square(error_of(matrix, precision, group)).mean() < 0.85 * lloyd_max


def test_rows_of_any_size_are_rounded_as_well_as_each_other():
    matrix = np.random.default_rng(0).standard_t(3, size=(6, 256)) * np.logspace(-5, 3, 6)[:, None] / 2
    matrix[2, :64] = 0
    shares = np.square(error_of(np.vstack([matrix, np.zeros(256)]))).sum(1)
    assert (shares[:-1] < 0.012 * np.square(matrix).sum(1)).all()
    assert shares[-1] < 1e-12


@pytest.mark.parametrize("precision", ["vq2", "vq2.5", "lut4"])
def test_gptq_and_then_yaqa_lower_the_error_that_matters(precision):
    random = np.random.default_rng(0)
    matrix, inputs = random.normal(size=(100, 128)), correlated(random, 128)
    blocks = np.stack([correlated(random, 64), linalg.block_diag(correlated(random, 36), np.zeros((28, 28)))])
    outputs = linalg.block_diag(*blocks)[:100, :100]
    columns = GPTQFactors.from_arrays(GPTQFactors.of(torch.tensor(inputs).float(), 10**4, 64).to_arrays())
    rows = YAQAFactors.from_arrays(YAQAFactors.of(torch.tensor(blocks).float(), 10**4).to_arrays())
    errors = [
        error_of(matrix, precision),
        error_of(matrix, precision, columns=columns),
        error_of(matrix, precision, columns=columns, rows=rows),
    ]
    plain, by_columns, by_both = (np.trace(outputs @ error @ inputs @ error.T) for error in errors)
    assert by_columns < 0.3 * plain
    assert by_both < 0.6 * by_columns
