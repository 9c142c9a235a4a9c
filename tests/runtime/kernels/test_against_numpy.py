"""Small graphs lowered to native ops, against the same arithmetic in NumPy.

test_sanitizer.py runs this file again under AddressSanitizer, so it must not import torch.
"""

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
from scipy import special

from pagecast.runtime.graph.nodes import core, kind
from pagecast.runtime.graph.weights import build_weight, raw_constant
from pagecast.runtime.host import this_cpu
from pagecast.runtime.kernels.library import CHAIN_OP, load_library
from pagecast.runtime.kernels.lowering import Lowering

pytestmark = pytest.mark.parametrize("isa", this_cpu().kernel_isas)
ROW_COUNTS = [0, 1, 2, 3, 5, 11, 12, 13, 16, 25, 129, 300]


class Graph:
    def __init__(self):
        self.random = np.random.default_rng(0)
        self.parameters, self.weights = [], []

    def input(self, *shape, element_type=ov.Type.f32):
        self.parameters.append(ops.parameter([-1, *shape], element_type))
        return self.parameters[-1]

    def normal(self, *shape):
        return self.random.normal(size=shape).astype(np.float32)

    def weight(self, outputs, inputs, bits=8, group=64):
        """The graph's node, and the matrix that it stands for."""
        shape = [outputs, inputs // group, group] if group else [outputs, inputs]
        per_group = [*shape[:-1], 1]
        scales = (self.random.uniform(1, 3, per_group) / 2**bits / inputs**0.5).astype(np.float16)
        if bits == 8:
            values, zeros = self.random.integers(-128, 128, shape, np.int8), 0
            parts = [ops.constant(values), ops.constant(scales), None]
        else:
            values, zeros = (self.random.integers(0, 16, size, np.uint8) for size in (shape, per_group))
            parts = [nibbles(values), ops.constant(scales), nibbles(zeros)]
        self.weights.append(build_weight(f"w{len(self.weights)}", *parts))
        return self.weights[-1].dequantised, ((values.astype(float) - zeros) * scales).reshape(
            outputs, inputs
        )

    def times(self, x, *shape):
        node, matrix = self.weight(*shape)
        return ops.matmul(x, node, False, True), matrix.T

    def lower(self, isa, results, left=(), threads=2):
        """A function that runs the graph. `left` is the arithmetic that should stay with OpenVINO."""
        model = ov.Model(results, self.parameters)
        self.lowering = Lowering(model, self.weights, load_library(isa))
        self.lowering.weights.fill(threads, None)
        kinds = {kind(node) for node in model.get_ops()} - {"Parameter", "Constant", "Result", "Reshape"}
        assert kinds == {CHAIN_OP, *left}
        compiled = core().compile_model(
            model, "CPU", {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": threads}
        )
        return lambda *inputs: compiled(inputs).to_tuple()


def nibbles(array):
    flat = np.pad(array.reshape(-1), (0, array.size % 2))
    return raw_constant(flat[0::2] | flat[1::2] << 4, list(array.shape), ov.Type.u4)


def assert_close(actual, expected, share=0.025):
    """In every row. The default is what one rounding of the activations to int8 can cost."""
    errors = np.linalg.norm(actual.reshape(expected.shape) - expected, axis=-1)
    assert (errors < share * np.linalg.norm(expected, axis=-1)).all()


def quantised(x, group=64):
    """x as the kernels see it: int8 in groups, except for groups with an outlier."""
    groups = x.reshape(len(x), -1, group)
    peaks = np.abs(groups).max(axis=-1, keepdims=True)
    outlier = peaks > 24 * np.abs(groups).mean(axis=(1, 2), keepdims=True)
    return np.where(outlier, groups, np.round(groups / peaks * 127) * peaks / 127).reshape(x.shape)


def rms_norm(x, gain, epsilon=0.5):
    mean = ops.reduce_mean(ops.power(x, np.float32(2)), [-1], True)
    return ops.multiply(
        gain, ops.multiply(x, ops.divide(np.float32(1), ops.sqrt(ops.add(mean, np.float32(epsilon)))))
    )


def rotary(x, cos, sin, sign=-1):
    second = ops.multiply(ops.slice(x, [10], [99], [1], [3]), np.float32(sign))
    swapped = ops.concat([second, ops.slice(x, [0], [10], [1], [3])], -1)
    return ops.add(ops.multiply(x, cos), ops.multiply(swapped, sin))


@pytest.mark.parametrize("bits", [8, 4])
@pytest.mark.parametrize(
    ("outputs", "inputs", "group"),
    [
        (2, 32, 32),
        (17, 96, 32),
        (33, 192, 64),
        (64, 256, 128),
        (95, 160, None),
        (31, 288, 96),
        (40, 8256, 64),
    ],
)
def test_a_matmul_is_exact_on_activations_that_int8_can_hold(isa, bits, outputs, inputs, group):
    graph = Graph()
    product, matrix = graph.times(graph.input(inputs), outputs, inputs, bits, group)
    run = graph.lower(isa, [product])
    for rows in ROW_COUNTS:
        x = graph.random.integers(-127, 128, (rows, inputs)).astype(np.float32)
        x[:, ::32] = 127
        x[1:2] = 127  # the largest sums there can be
        x *= 2.0 ** graph.random.integers(-9, -5, (rows, inputs // 64 + 1)).repeat(64, axis=1)[:, :inputs]
        np.testing.assert_allclose(run(x)[0], x @ matrix, atol=2e-5)


@pytest.mark.parametrize("bits", [8, 4])
def test_an_outlier_does_not_drown_its_group(isa, bits):
    graph = Graph()
    product, matrix = graph.times(graph.input(512), 48, 512, bits)
    x = graph.normal(40, 512)
    x[np.arange(40), graph.random.integers(0, 512, 40)] = 300
    error = graph.lower(isa, [product])(x)[0] - x @ matrix
    assert error.std() < 0.01  # with one int8 entry for the group, it is about 0.15


def test_a_row_depends_on_neither_its_batch_nor_the_threads(isa):
    graph, x = Graph(), np.random.default_rng(1).standard_cauchy((150, 256)).astype(np.float32)
    together = graph.lower(isa, [graph.times(graph.input(256), 70, 256)[0]])(x)[0]
    graph = Graph()
    run = graph.lower(isa, [graph.times(graph.input(256), 70, 256)[0]], threads=1)
    np.testing.assert_array_equal(together, np.concatenate([run(row[None])[0] for row in x]))


def test_a_row_that_is_not_finite_stays_so_and_spoils_no_other(isa):
    graph = Graph()
    product, matrix = graph.times(graph.input(64), 20, 64)
    x = graph.normal(4, 64)
    x[0, 5], x[1, 60], x[2] = np.nan, np.inf, 0
    result = graph.lower(isa, [product])(x)[0]
    assert np.isnan(result[:2]).all()
    assert not result[2].any()
    assert_close(result[3:], x[3:] @ matrix)


@pytest.mark.parametrize("bits", [8, 4])
@pytest.mark.parametrize("rows", [1, 7, 140])
def test_a_llama_layer_between_attentions_is_one_op(isa, bits, rows):
    graph = Graph()
    x, cos, sin, gain = graph.input(1, 128), graph.input(1, 1, 20), graph.input(1, 1, 20), graph.normal(128)
    normed = rms_norm(x, gain)
    (gate, w_gate), (up, w_up) = graph.times(normed, 96, 128, bits), graph.times(normed, 96, 128, bits)
    down, w_down = graph.times(ops.multiply(ops.swish(gate), up), 128, 96, bits, 32)
    hidden = ops.add(x, down)
    (q, w_q), (v, w_v) = graph.times(hidden, 60, 128, bits), graph.times(hidden, 21, 128)
    heads = ops.transpose(ops.reshape(q, [0, 1, 3, 20], True), [0, 2, 1, 3])
    run = graph.lower(isa, [hidden, rotary(heads, cos, sin), v])
    assert len(graph.lowering.chains) == 1

    x, cos, sin = graph.normal(rows, 1, 128), graph.normal(rows, 1, 1, 20), graph.normal(rows, 1, 1, 20)
    normed = quantised(x / np.sqrt((x**2).mean(-1, keepdims=True) + 0.5) * gain)
    change = quantised(normed @ w_gate * special.expit(normed @ w_gate) * (normed @ w_up), 32) @ w_down
    hidden, rotated, v = run(x, cos, sin)
    assert_close(hidden - x, change, 0.005)
    q = (hidden @ w_q).reshape(rows, 3, 1, 20)
    assert_close(rotated, q * cos + np.concatenate([-q[..., 10:], q[..., :10]], -1) * sin)
    assert_close(v, hidden @ w_v)


def test_layer_norm_bias_and_a_ragged_residual_are_fused(isa):
    graph = Graph()
    gain, shift, bias = graph.normal(96), graph.normal(96), graph.normal(37)
    normed = ops.add(ops.multiply(ops.mvn(graph.input(96), [-1], True, 0.5, "inside_sqrt"), gain), shift)
    product, matrix = graph.times(normed, 37, 96, 8, 32)
    run = graph.lower(isa, [ops.add(ops.add(bias, product), graph.input(37))])
    x, residual = graph.normal(9, 96) + 3, graph.normal(9, 37)
    normed = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 0.5) * gain + shift
    assert_close(run(x, residual)[0], normed @ matrix + bias + residual)


@pytest.mark.parametrize(
    ("mode", "cdf"),
    [
        ("erf", special.ndtr),
        ("tanh", lambda y: (1 + np.tanh((2 / np.pi) ** 0.5 * (y + 0.044715 * y**3))) / 2),
    ],
)
def test_gelu_is_precise_over_its_whole_range(isa, mode, cdf):
    graph, y = Graph(), np.array([-1e4, -100, *np.linspace(-8, 8, 301), 100, 1e4], np.float32)
    product, _ = graph.times(graph.input(64), len(y), 64)
    result = graph.lower(isa, [ops.gelu(ops.add(product, y), mode)])(np.zeros((1, 64), np.float32))[0]
    np.testing.assert_allclose(result[0], y * cdf(y.astype(float)), atol=2e-6, rtol=1e-6)


def test_a_tied_embedding_is_read_from_the_packed_head(isa):
    graph = Graph()
    table, matrix = graph.weight(75, 128)
    embedded = ops.gather(table, graph.input(element_type=ov.Type.i64), 0)
    run = graph.lower(isa, [embedded, ops.matmul(embedded, table, False, True)], left=["Convert"])
    rows, logits = run(np.arange(75))
    np.testing.assert_allclose(rows, matrix, rtol=1e-6)
    assert_close(logits, matrix @ matrix.T)


def test_what_only_resembles_a_fusion_stays_with_openvino(isa):
    graph = Graph()
    x, cos, offset = graph.input(64), graph.input(1, 1, 20), graph.input(1)
    (a, w_a), (b, w_b), (c, w_c) = (graph.times(x, 20, 64) for _ in range(3))
    unrotated = rotary(ops.reshape(a, [0, 1, 1, 20], True), cos, cos, sign=2)
    shuffled = ops.transpose(ops.reshape(c, [0, 4, 5], True), [0, 2, 1])
    left = ["Add", "Multiply", "Slice", "Concat", "Transpose"]
    run = graph.lower(isa, [unrotated, ops.add(b, offset), shuffled], left)
    x, offset = graph.normal(3, 64), graph.normal(3, 1)
    unrotated, broadcast, shuffled = run(x, np.ones((3, 1, 1, 20), np.float32), offset)
    assert_close(unrotated, x @ w_a + np.concatenate([2 * (x @ w_a)[:, 10:], (x @ w_a)[:, :10]], -1))
    assert_close(broadcast, x @ w_b + offset)
    assert_close(shuffled, (x @ w_c).reshape(3, 4, 5).swapaxes(1, 2).reshape(3, 20))
