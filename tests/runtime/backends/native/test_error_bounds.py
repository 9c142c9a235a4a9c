"""Each approximation in the kernels, on inputs built to defeat it. docs/kernels.md states the bounds.

test_sanitizer.py runs this file again, so it imports no torch.
"""

import numpy as np
import openvino.opset13 as ops
import pytest
from scipy import special

from tests.runtime.backends.native.libraries import ISAS, library_for
from tests.runtime.backends.native.test_against_numpy import Graph
from tests.runtime.backends.native.test_attention import Attention, Layer, dirty_cache  # noqa: F401

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("isa", ISAS)]

LAYER = Layer(heads=2, kv_heads=1)
CHUNKINGS = {"prefill": [100], "decode": range(1, 101), "uneven": [1, 2, 31, 33, 70, 100]}


def scored(nats):
    """A sequence in which every query gives each token about that score."""
    q, k, v = LAYER.sequence(len(nats))
    q *= 0.1
    q[..., 0], k[:, 0, 0] = LAYER.size**0.5, nats
    return q, k, v


def last_outputs(isa, qkv, precision="u8", count=60):
    """Actual and expected, for a chunk of the last tokens but one, and then for that one as it is decoded."""
    length = len(qkv[0])
    attention = Attention(LAYER, isa, precision, blocks=length // 32 + 1)
    attention.fill(qkv, [length - count])
    chunks = range(length - count, length - 1), range(length - 1, length)
    actual = np.concatenate([attention.step((qkv, new, attention.table))[0] for new in chunks])
    return actual, LAYER.expected(*qkv, first=length - count)


def relative_error(actual, expected):
    """The worst output's, as a share of its length."""
    return (np.linalg.norm(actual - expected, axis=-1) / np.linalg.norm(expected, axis=-1)).max()


@pytest.mark.parametrize("length", [1000, 16000])
@pytest.mark.parametrize(("period", "gap"), [(24, 6), (24, 14), (128, 6), (500, 9), (16000, 20)])
def test_weak_attention_beside_sinks_is_not_rounded_away(isa, length, period, gap):
    is_sink = np.arange(length) % period == 0
    q, k, v = scored(gap * is_sink)
    v[is_sink] = 0
    assert relative_error(*last_outputs(isa, (q, k, v))) < gap / 254 + 0.005  # the first is the keys' step


@pytest.mark.parametrize("length", [1000, 16000])
@pytest.mark.parametrize("gap", [5.6, 6.3, 9, 11.2])
def test_rounding_the_weights_moves_at_most_a_512th_of_a_span(isa, length, gap):
    """The strong tokens and the weak ones have values of one size, in different channels."""
    is_strong = np.arange(length) % 128 == 5
    q, k, v = scored(gap * is_strong)
    q[..., 1:], v[:] = 0, np.resize([1, -1], 64)
    v[is_strong, :, :32] *= -1
    actual, expected = last_outputs(isa, (q, k, v))
    assert np.abs(actual - expected).max() < 1 / 512 + 1 / 254  # the second is the values' own rounding


@pytest.mark.parametrize("length", [1000, 16000])
@pytest.mark.parametrize("channels", [slice(None), slice(3, 4)], ids=["whole", "spike"])
def test_a_huge_value_that_is_ignored_does_not_drown_its_neighbours(isa, length, channels):
    is_huge = np.arange(length) % 50 == 0
    q, k, v = scored(-30.0 * is_huge)
    v[is_huge, :, channels] *= 1e4
    assert relative_error(*last_outputs(isa, (q, k, v))) < 0.02


@pytest.mark.parametrize("ends", CHUNKINGS.values(), ids=CHUNKINGS)
@pytest.mark.parametrize("size", [40, 64, 128])
@pytest.mark.parametrize(("bias", "channels"), [(100, 2), (1000, 2), (100, 9), (100, 128), (12, 2)])
def test_a_bias_in_the_values_costs_no_precision(isa, ends, size, bias, channels):
    layer = Layer(2, 1, size)
    q, k, v = layer.sequence(100)
    v[..., :channels] += (bias * np.resize([1.013, -0.987], channels))[:size]
    errors = Attention(layer, isa, "u8").run((q, k, v), list(ends)) - layer.expected(q, k, v)
    assert errors.std(axis=(0, 1)).max() < 0.015  # in every channel; with one scale for a token, up to 1


@pytest.mark.parametrize("ends", CHUNKINGS.values(), ids=CHUNKINGS)
@pytest.mark.parametrize("size", [40, 64, 128])
@pytest.mark.parametrize(("gain", "every"), [(100, 32), (1e4, 32), (100, 4), (1000, 2), (8, 32)])
def test_large_channels_of_the_values_do_not_drown_the_others(isa, ends, size, gain, every):
    layer, gains = Layer(2, 1, size), np.where(np.arange(size) % every == 1, gain, 1).astype(np.float32)
    q, k, v = layer.sequence(100)
    errors = Attention(layer, isa, "u8").run((q, k, v * gains), list(ends)) / gains - layer.expected(q, k, v)
    assert errors.std(axis=(0, 1)).max() < 0.02


def test_outlier_channels_stay_precise_in_a_long_context(isa):
    q, k, v = scored(np.zeros(16000))
    q[..., 1:] *= 20  # so that few tokens count, and their errors do not average out
    v[..., 1] += 100
    v[..., 40] *= 100
    actual, expected = last_outputs(isa, (q, k, v))
    assert np.abs(np.delete(actual - expected, [1, 40], axis=-1)).max() < 0.03


def test_keys_that_creep_out_of_their_range_do_not_drag_the_earlier_ones_along(isa):
    """Each key widens its channel's range a little, and so has the block's earlier keys rounded again."""
    nats = np.array([-20, 20, 0, *(20 + 0.1 * np.arange(1, 30))])
    q, k, v = scored(nats)
    # The last query sees the third token and the first, whose values are 1 and 0, with equal scores.
    q[..., 1:], k[..., 1:], v[:] = 0, 0, 0
    q[..., 1], k[[0, 2], 0, 1], v[2] = LAYER.size**0.5, (127, 107), 1
    share = Attention(LAYER, isa, "u8").run((q, k, v), list(range(1, 33)))[-1, 0, 0]
    assert abs(special.logit(share)) < 3 * np.ptp(nats) / 254


@pytest.mark.parametrize("precision", ["f32", "f16", "u8"])
@pytest.mark.parametrize("fraction", [0.5, 0.499, -0.499])
def test_the_exponentials_error_does_not_add_up_over_a_long_context(isa, precision, fraction):
    """Every other token has a score at which the series is at its worst."""
    is_odd = np.arange(16000) % 2
    q, k, v = scored(np.log(2) * (fraction - 2) * is_odd)
    q[..., 1:], v[:] = 0, is_odd[:, None, None]
    assert relative_error(*last_outputs(isa, (q, k, v), precision)) < (1e-5 if precision == "f32" else 5e-3)


@pytest.mark.parametrize("precision", ["f32", "u8"])
@pytest.mark.parametrize("slope", [0.5, -0.5])
def test_scores_may_lie_thousands_of_nats_apart(isa, precision, slope):
    q, k, v = scored(slope * np.arange(16000))
    assert relative_error(*last_outputs(isa, (q, k, v), precision)) < (5e-3 if precision == "f32" else 0.05)


@pytest.mark.parametrize(
    ("build", "function"),
    [
        (ops.swish, lambda y: y * special.expit(y)),
        (ops.sigmoid, special.expit),
        (ops.softplus, lambda y: np.logaddexp(0, y)),
    ],
    ids=["silu", "sigmoid", "softplus"],
)
def test_activation_functions_are_precise_over_their_whole_range(isa, build, function):
    graph, y = Graph(), np.array([-1e9, *np.linspace(-100, 100, 2001), 1e9], np.float32)
    product, _ = graph.times(graph.input(64), len(y), 64)
    result = graph.lower(library_for(isa), [build(ops.add(product, y))])(np.zeros((1, 64), np.float32))[0]
    np.testing.assert_allclose(result[0], function(y.astype(float)), atol=1e-20, rtol=1e-5)


@pytest.mark.parametrize("bits", [8, 4])
@pytest.mark.parametrize("every", [512, 64, 16, 8])
def test_outliers_hide_neither_behind_one_another_nor_under_the_threshold(isa, bits, every):
    """The rows have outliers of every size, from 2 to 1,000 times the other activations' deviation."""
    graph = Graph()
    product, matrix = graph.times(graph.input(512), 256, 512, bits)
    x = graph.normal(60, 512)
    x[:, ::every] = np.geomspace(2, 1000, 60)[:, None]
    errors = graph.lower(library_for(isa), [product])(x)[0] - x @ matrix
    assert errors.std(axis=-1).max() < 0.07 * np.linalg.norm(matrix, axis=0).mean()
