"""Small graphs lowered to native ops, against the same arithmetic in NumPy.

test_sanitizer.py runs this file again under AddressSanitizer, so it must not import torch.
"""

import itertools

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
from scipy import linalg, special, stats

from pagecast.host.hardware import this_cpu
from pagecast.host.topology import allowed_cpus
from pagecast.manifests import names
from pagecast.manifests.weight_formats import ENCODINGS
from pagecast.runtime.backends.native.abi import Layout
from pagecast.runtime.backends.native.library import CHAIN_OP, Library
from pagecast.runtime.backends.native.lowering import Lowering
from pagecast.runtime.backends.native.packing import Packing
from pagecast.runtime.graph.nodes import kind
from pagecast.runtime.graph.ov_core import core
from pagecast.runtime.graph.weights.matrices import build_coded_weight, build_weight, raw_constant
from pagecast.runtime.graph.weights.rotation import rotate_readers
from tests.runtime.backends.native.libraries import each_isa, library_for

ROW_COUNTS = [0, 1, 2, 3, 5, 11, 12, 13, 16, 25, 129, 300]
CODED = ["vq2", "vq2.5", "lut3", "lut4", "lut5", "lut6"]


@pytest.fixture(
    params=[
        pytest.param((*isa.values, variant), marks=isa.marks)
        for isa in each_isa()
        for variant in ("planes", "stream", "python op")
        if variant != "planes" or not this_cpu().is_arm  # it has only one layout
    ],
    ids="-".join,
)
def library(request):
    isa, variant = request.param
    loaded = library_for(isa)
    if variant == "python op":
        library = Library(loaded.kernels, loaded.layout, None)
    else:
        library = Library(loaded.kernels, Layout[variant.upper()], loaded._factory)
    library.has_dots = isa not in ("avx2", "avx512")
    return library


class Graph:
    def __init__(self):
        self.random = np.random.default_rng(0)
        self.parameters, self.weights = [], []

    def input(self, *shape, element_type=ov.Type.f32):
        self.parameters.append(ops.parameter([-1, *shape], element_type))
        return self.parameters[-1]

    def normal(self, *shape):
        return self.random.normal(size=shape).astype(np.float32)

    def weight(self, outputs, inputs, bits=8, group=64, fixed=None):
        """The graph's node, and the matrix that it stands for. `bits` may name a codebook format."""
        if bits in CODED:
            weight, matrix = coded_weight(
                f"w{len(self.weights)}", bits, (outputs, inputs // group, group), self.random
            )
            self.weights.append(weight)
            return weight.dequantised, matrix
        shape = [outputs, inputs // group, group] if group else [outputs, inputs]
        per_group = [*shape[:-1], 1]
        scales = (self.random.uniform(1, 3, per_group) / 2**bits / inputs**0.5).astype(np.float16)
        if bits == 8:
            values, zeros = self.random.integers(-128, 128, shape, np.int8), 0
            values = values if fixed is None else fixed.astype(np.int8)
            parts = [ops.constant(values), ops.constant(scales), None]
        else:
            values, zeros = (self.random.integers(0, 16, size, np.uint8) for size in (shape, per_group))
            values, zeros = (values, zeros) if fixed is None else (fixed.astype(np.uint8), zeros * 0)
            parts = [nibbles(values), ops.constant(scales), nibbles(zeros)]
        self.weights.append(build_weight(f"w{len(self.weights)}", *parts))
        return self.weights[-1].dequantised, ((values.astype(float) - zeros) * scales).reshape(
            outputs, inputs
        )

    def times(self, x, *shape):
        node, matrix = self.weight(*shape)
        return ops.matmul(x, node, False, True), matrix.T

    def lower(self, library, results, left=(), threads=2):
        """A function that runs the graph. `left` is the arithmetic that should stay with OpenVINO."""
        model = ov.Model(results, self.parameters)
        rotate_readers(self.weights)
        self.lowering = Lowering(model, self.weights, library, packing=Packing([allowed_cpus()] * threads))
        self.lowering.weights.fill()
        kinds = {kind(node) for node in model.get_ops()} - {"Parameter", "Constant", "Result", "Reshape"}
        assert kinds == {CHAIN_OP, *left}
        compiled = core().compile_model(
            model, "CPU", {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": threads}
        )
        return lambda *inputs: compiled(inputs).to_tuple()


def coded_weight(name, precision, shape, random, fixed=None):
    """Random or `fixed` codes, stored as docs/artifacts.md says, and the matrix that they stand for."""
    encoding, low = ENCODINGS[precision], 2 if precision == "lut3" else 4
    codebook = np.array(encoding.codebook, float).reshape(encoding.weights_per_code, -1)
    code_shape = *shape[:-1], shape[-1] // len(codebook)
    codes = random.integers(0, codebook.shape[1], code_shape, np.uint8) if fixed is None else fixed
    bits = np.unpackbits(codes[..., None], axis=-1, bitorder="little")
    planes = [
        part.reshape(*shape[:-1], -1) for part in (bits[..., :low], bits[..., low : encoding.code_bits])
    ]
    packed = np.packbits(np.concatenate(planes, -1), axis=-1, bitorder="little")
    scales = random.integers(-128, 128, (*shape[:-1], 1), np.int8)
    row_scales = (random.uniform(1, 3, (*shape[:-2], 1, 1)) / (shape[-2] * shape[-1]) ** 0.5).astype(
        np.float16
    )
    weight = build_coded_weight(name, encoding, *map(ops.constant, (packed, scales, row_scales)))
    runs = [entries[codes].reshape(-1, 4) for entries in codebook]
    matrix = np.hstack(runs).reshape(shape) * scales * row_scales / 2**14
    return weight, rotated(matrix, shape[-1]).reshape(*shape[:-2], -1)


def rotated(x, group):
    return (x.reshape(-1, group) @ linalg.hadamard(group) / group**0.5).reshape(x.shape)


def nibbles(array):
    flat = np.pad(array.reshape(-1), (0, array.size % 2))
    return raw_constant(flat[0::2] | flat[1::2] << 4, list(array.shape), ov.Type.u4)


def assert_close(actual, expected, share=0.025):
    """In every row. The default is what one rounding of the activations to int8 can cost."""
    errors = np.linalg.norm(actual.reshape(expected.shape) - expected, axis=-1)
    assert (errors < share * np.linalg.norm(expected, axis=-1)).all()


def quantised(x, library, has_int8, group=64):
    """x as the kernels see it: int8 in groups, except for groups with an outlier.

    For int8 weights without a dot product, each eight that are added in 16 bits have a scale that fits their
    sum and their pairs. On ARM, a smaller outlier counts for them.
    """
    narrow, budget = has_int8 and not library.has_dots, 0.55 if has_int8 and this_cpu().is_arm else 1
    groups = x.reshape(len(x), -1, group)
    peaks = reaches = np.abs(groups).max(axis=-1, keepdims=True)
    is_coarse = np.zeros(peaks.shape, bool)
    if narrow:
        sets = groups.reshape(len(x), -1, group // 16, 4, 2, 2)
        largest = np.maximum(np.abs(sets), np.abs(sets.sum(-1, keepdims=True))).max(
            axis=(3, 5), keepdims=True
        )
        of_sets = np.maximum(largest, np.abs(sets).sum(axis=(3, 5), keepdims=True) * 127 / 251)
        reaches = np.broadcast_to(of_sets, sets.shape).reshape(groups.shape)
        largest, mean = largest.max(axis=(2, 3, 4)), np.sqrt((reaches**2).mean(-1, keepdims=True))
        peaks, is_coarse = np.maximum(largest, mean), mean > 2.9 * peaks
        units = reaches.max(-1, keepdims=True) / 4096
        reaches = np.minimum(4096, np.round(reaches / units + 0.501)) * units
    sizes = np.maximum(np.abs(x), np.abs(x).mean(axis=-1, keepdims=True) / 16).reshape(len(x), -1)
    # The geometric mean as the kernels take it, from the floats' upper bits, decides the groups at the limit.
    logs = (sizes.astype(np.float32).view(np.uint32) >> 16).mean(axis=-1, keepdims=True)
    typical = (logs.round().astype(np.uint32) << 16).view(np.float32)
    np.testing.assert_allclose(typical[:, 0], stats.gmean(sizes, axis=-1), rtol=0.06)
    costs = (peaks[..., 0] / typical / budget) ** 2
    outlier, left = np.zeros(peaks.shape, bool), 40**2
    for g, cost in enumerate(costs.T):
        left = np.minimum(left + 20**2, 40**2)
        outlier[:, g, 0] = (cost > left) | is_coarse[:, g, 0]
        left = np.where(outlier[:, g, 0], left, left - cost)
    return np.where(outlier, groups, np.round(groups / reaches * 127) * reaches / 127).reshape(x.shape)


def rms_norm(x, gain, epsilon=0.5):
    mean = ops.reduce_mean(ops.power(x, np.float32(2)), [-1], True)
    return ops.multiply(
        gain, ops.multiply(x, ops.divide(np.float32(1), ops.sqrt(ops.add(mean, np.float32(epsilon)))))
    )


def rotary(x, cos, sin, sign=-1):
    second = ops.multiply(ops.slice(x, [10], [99], [1], [3]), np.float32(sign))
    swapped = ops.concat([second, ops.slice(x, [0], [10], [1], [3])], -1)
    return ops.add(ops.multiply(x, cos), ops.multiply(swapped, sin))


@pytest.mark.parametrize(
    ("bits", "outputs", "inputs", "group"),
    [
        *((bits, *shape) for bits in (8, 4) for shape in [(64, 256, 128), (95, 160, None), (31, 288, 96)]),
        *((bits, *shape) for bits in (8, 4) for shape in [(2, 32, 32), (40, 8256, 64)]),
        *((bits, *shape) for bits in (8, 4, *CODED) for shape in [(17, 96, 32), (33, 192, 64)]),
    ],
)
def test_a_matmul_is_exact_on_activations_that_int8_can_hold(library, bits, outputs, inputs, group):
    graph = Graph()
    product, matrix = graph.times(graph.input(inputs), outputs, inputs, bits, group)
    run = graph.lower(library, [product])
    for rows in ROW_COUNTS:
        x = graph.random.integers(-127, 128, (rows, inputs)).astype(np.float32)
        x[:, ::32] = 127
        x[1:2] = 127  # the largest sums there can be
        if bits != 4 and not library.has_dots:  # the eight that share a 16-bit sum may add up to 251
            sets = x.reshape(rows, inputs // 16, 4, 2, 2)
            sets[:] = np.trunc(sets * np.minimum(1, 124 / np.abs(sets).sum(axis=(2, 4), keepdims=True)))
            sets[:, :, 0, :, 0], sets[:, :, 0, :, 1] = 127, -np.abs(sets[:, :, 0, :, 1])
        x *= 2.0 ** graph.random.integers(-9, -5, (rows, inputs // 64 + 1)).repeat(64, axis=1)[:, :inputs]
        x = rotated(x, group).astype(np.float32) if bits in CODED else x
        np.testing.assert_allclose(run(x)[0], x @ matrix, atol=2e-5)


@pytest.mark.parametrize("bits", [8, 4])
def test_no_sum_saturates_at_the_largest_weights_and_activations(library, bits):
    graph = Graph()
    largest = np.full((32, 2, 64), 127 if bits == 8 else 15)
    product, matrix = graph.times(graph.input(128), 32, 128, bits, 64, largest)
    signs = np.array([*itertools.product((1, 0.51, 0, -1), repeat=2)], np.float32)
    x = np.tile(signs, 64)
    error = graph.lower(library, [product])(x)[0] - x @ matrix
    assert (np.abs(error) < matrix.sum(axis=0) / 126).all(), "more than half a step in every activation"


@pytest.mark.parametrize("bits", CODED)
@pytest.mark.parametrize("group", [32, 64])
def test_no_sum_of_codes_wraps_at_the_largest_weights_and_activations(library, bits, group):
    """Every weight is at an end of its codebook, and the rotated activations are as large as each other."""
    graph, last = Graph(), 2 ** ENCODINGS[bits].code_bits - 1
    codes = np.zeros((32, 128 // group, group // ENCODINGS[bits].weights_per_code), np.uint8)
    codes[1::2], codes[2::4, :, ::2] = last, last
    weight, matrix = coded_weight("w", bits, (32, 128 // group, group), graph.random, codes)
    graph.weights.append(weight)
    run = graph.lower(library, [ops.matmul(graph.input(128), weight.dequantised, False, True)])
    sizes = np.tile(np.array([*itertools.product((1, 0.985, 0.51, 0, -1), repeat=4)], np.float32), 32)
    x = rotated(sizes, group).astype(np.float32)
    limit = np.abs(rotated(matrix, group)).sum(axis=1) / 80
    for rows in (x, x[:1]):
        assert (np.abs(run(rows)[0] - rows @ matrix.T) < limit).all()


@pytest.mark.parametrize("bits", [8, 4])
def test_an_outlier_does_not_drown_its_group(library, bits):
    graph = Graph()
    product, matrix = graph.times(graph.input(512), 48, 512, bits)
    x = graph.normal(40, 512)
    x[np.arange(40), graph.random.integers(0, 512, 40)] = 300
    error = graph.lower(library, [product])(x)[0] - x @ matrix
    assert error.std() < 0.01  # with one int8 entry for the group, it is about 0.15


@pytest.mark.parametrize(("bits", "group"), [(8, 64), (4, 64), (4, 32), ("lut5", 64)])
def test_a_row_depends_on_neither_its_batch_nor_the_threads(library, bits, group):
    """With AMX, the batch runs on the matrix unit and a single row does not."""
    graph, x = Graph(), np.random.default_rng(1).standard_cauchy((150, 256)).astype(np.float32)
    together = graph.lower(library, [graph.times(graph.input(256), 70, 256, bits, group)[0]])(x)[0]
    graph = Graph()
    run = graph.lower(library, [graph.times(graph.input(256), 70, 256, bits, group)[0]], threads=1)
    np.testing.assert_array_equal(together, np.concatenate([run(row[None])[0] for row in x]))


def test_a_row_that_is_not_finite_stays_so_and_spoils_no_other(library):
    graph = Graph()
    product, matrix = graph.times(graph.input(64), 20, 64)
    x = graph.normal(4, 64)
    x[0, 5], x[1, 60], x[2] = np.nan, np.inf, 0
    result = graph.lower(library, [product])(x)[0]
    assert np.isnan(result[:2]).all()
    assert not result[2].any()
    assert_close(result[3:], x[3:] @ matrix)


@pytest.mark.parametrize("bits", [8, 4])
@pytest.mark.parametrize("rows", [1, 7, 140])
def test_a_llama_layer_between_attentions_is_one_op(library, bits, rows):
    graph = Graph()
    x, cos, sin, gain = graph.input(1, 128), graph.input(1, 1, 20), graph.input(1, 1, 20), graph.normal(128)
    normed = rms_norm(x, gain)
    (gate, w_gate), (up, w_up) = graph.times(normed, 96, 128, bits), graph.times(normed, 96, 128, bits)
    down, w_down = graph.times(ops.multiply(ops.swish(gate), up), 128, 96, bits, 32)
    hidden = ops.add(x, down)
    (q, w_q), (v, w_v) = graph.times(hidden, 60, 128, bits), graph.times(hidden, 21, 128)
    heads = ops.transpose(ops.reshape(q, [0, 1, 3, 20], True), [0, 2, 1, 3])
    run = graph.lower(library, [hidden, rotary(heads, cos, sin), v])
    assert len(graph.lowering.chains) == 1

    x, cos, sin = graph.normal(rows, 1, 128), graph.normal(rows, 1, 1, 20), graph.normal(rows, 1, 1, 20)
    normed = quantised(x / np.sqrt((x**2).mean(-1, keepdims=True) + 0.5) * gain, library, bits == 8)
    change = (
        quantised(normed @ w_gate * special.expit(normed @ w_gate) * (normed @ w_up), library, bits == 8, 32)
        @ w_down
    )
    hidden, rotated, v = run(x, cos, sin)
    assert_close(hidden - x, change, 0.005)
    hidden = quantised(hidden, library, has_int8=True)  # v's weights are int8 either way
    q = (hidden @ w_q).reshape(rows, 3, 1, 20)
    assert_close(rotated, q * cos + np.concatenate([-q[..., 10:], q[..., :10]], -1) * sin, 0.005)
    assert_close(v, hidden @ w_v, 0.005)


def test_siblings_need_not_all_be_rotated(library):
    graph = Graph()
    x = graph.input(128)
    (gate, w_gate), (up, w_up), (v, w_v) = (graph.times(x, 64, 128, bits) for bits in ("lut5", 8, "lut3"))
    run, x = graph.lower(library, [ops.multiply(ops.relu(gate), up), v]), graph.normal(5, 128)
    gated, v = run(x)
    assert_close(gated, (x @ w_gate).clip(0) * (x @ w_up), 0.04)
    assert_close(v, x @ w_v)


def test_layer_norm_bias_and_a_ragged_residual_are_fused(library):
    graph = Graph()
    gain, shift, bias = graph.normal(96), graph.normal(96), graph.normal(37)
    normed = ops.add(ops.multiply(ops.mvn(graph.input(96), [-1], True, 0.5, "inside_sqrt"), gain), shift)
    product, matrix = graph.times(normed, 37, 96, 8, 32)
    run = graph.lower(library, [ops.add(ops.add(bias, product), graph.input(37))])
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
def test_gelu_is_precise_over_its_whole_range(library, mode, cdf):
    graph, y = Graph(), np.array([-1e4, -100, *np.linspace(-8, 8, 301), 100, 1e4], np.float32)
    product, _ = graph.times(graph.input(64), len(y), 64)
    result = graph.lower(library, [ops.gelu(ops.add(product, y), mode)])(np.zeros((1, 64), np.float32))[0]
    np.testing.assert_allclose(result[0], y * cdf(y.astype(float)), atol=2e-6, rtol=1e-6)


@pytest.mark.parametrize("bits", [8, *CODED])
def test_a_tied_embedding_is_read_from_the_packed_head(library, bits):
    graph = Graph()
    table, matrix = graph.weight(75, 128, bits)
    embedded = ops.gather(table, graph.input(element_type=ov.Type.i64), 0)
    run = graph.lower(library, [embedded, ops.matmul(embedded, table, False, True)], left=["Convert"])
    rows, logits = run(np.arange(75))
    np.testing.assert_allclose(rows, matrix, rtol=1e-6, atol=1e-7 * (bits in CODED))
    assert_close(logits, matrix @ matrix.T)


def test_a_lookups_rotation_is_not_taken_for_that_of_the_next_matmul(library):
    graph = Graph()
    table, matrix = graph.weight(40, 64, "lut4")
    product, after = graph.times(ops.gather(table, graph.input(element_type=ov.Type.i64), 0), 30, 64)
    head = ops.matmul(graph.input(64), table, False, True)  # only a tied table is packed
    run = graph.lower(library, [product, head], left=["Convert"])
    assert_close(run(np.arange(40), graph.normal(40, 64))[0], matrix @ after)


def test_what_only_resembles_a_fusion_is_computed_as_written(library):
    graph = Graph()
    x, cos, offset = graph.input(64), graph.input(1, 1, 20), graph.input(1)
    (a, w_a), (b, w_b), (c, w_c) = (graph.times(x, 20, 64) for _ in range(3))
    unrotated = rotary(ops.reshape(a, [0, 1, 1, 20], True), cos, cos, sign=2)
    shuffled = ops.transpose(ops.reshape(c, [0, 4, 5], True), [0, 2, 1])
    left = ["Swish"]
    strided, steeper = ops.slice(c, [1], [20], [2], [1]), ops.swish(c, np.float32(1.7))
    run = graph.lower(library, [unrotated, ops.add(b, offset), shuffled, strided, steeper], left)
    x, offset = graph.normal(3, 64), graph.normal(3, 1)
    unrotated, broadcast, shuffled, strided, steeper = run(x, np.ones((3, 1, 1, 20), np.float32), offset)
    assert_close(unrotated, x @ w_a + np.concatenate([2 * (x @ w_a)[:, 10:], (x @ w_a)[:, :10]], -1))
    assert_close(broadcast, x @ w_b + offset)
    assert_close(shuffled, (x @ w_c).reshape(3, 4, 5).swapaxes(1, 2).reshape(3, 20))
    assert_close(strided, (x @ w_c)[:, 1::2])
    assert_close(steeper, x @ w_c * special.expit(1.7 * x @ w_c))


@pytest.mark.parametrize("rows", [1, 140])
def test_the_ops_between_matmuls_join_the_chain(library, rows):
    graph = Graph()
    product, _ = graph.times(graph.input(64), 96, 64)
    gain, shift, other = graph.normal(16), graph.normal(16), graph.input(2, 3, 16)
    heads = ops.reshape(product, [0, 2, 3, 16], True)
    standardised = ops.mvn(heads, [-1], True, 0.5, "inside_sqrt")
    cases = [
        (rms_norm(heads, gain), lambda y, _: y / np.sqrt((y**2).mean(-1, keepdims=True) + 0.5) * gain),
        (
            ops.add(ops.multiply(standardised, gain), shift),
            lambda y, _: (
                (y - y.mean(-1, keepdims=True)) / np.sqrt(y.var(-1, keepdims=True) + 0.5) * gain + shift
            ),
        ),
        (ops.add(ops.multiply(heads, np.float32(3)), other), lambda y, z: 3 * y + z),
        (ops.multiply(other, ops.add(gain, heads)), lambda y, z: z * (y + gain)),
        (ops.relu(ops.slice(heads, [5], [-2], [1], [-1])), lambda y, _: y[..., 5:-2].clip(0)),
        (ops.gather(heads, 2, 2), lambda y, _: y[:, :, 2]),
        (ops.variadic_split(heads, 2, [1, -1]).output(1), lambda y, _: y[:, :, 1:]),
        (ops.split(heads, 1, 2).output(1), lambda y, _: y[:, 1:]),
        (
            ops.concat([other, ops.slice(heads, [1], [2], [1], [2])], 2),
            lambda y, z: np.concatenate([z, y[:, :, 1:2]], 2),
        ),
    ]
    run = graph.lower(library, [ops.result(node) for node, _ in [(heads, None), *cases]])
    assert len(graph.lowering.chains) == 1
    other = graph.normal(rows, 2, 3, 16)
    heads, *results = run(graph.normal(rows, 64), other)
    for result, (_, expected) in zip(results, cases, strict=True):
        np.testing.assert_allclose(result, expected(heads, other), atol=1e-5, rtol=1e-5)


@pytest.mark.parametrize("wanted", [[], [139, 0, 0, 77], range(140)], ids=len)
def test_only_the_rows_that_are_wanted_go_on(library, wanted):
    graph = Graph()
    (hidden, first), rows = graph.times(graph.input(64), 64, 64), graph.input(element_type=ov.Type.i32)
    rows.output(0).set_names({names.LOGIT_ROWS})
    logits, second = graph.times(ops.gather(hidden, rows, 0), 30, 64)
    run, x = graph.lower(library, [logits], left=["Convert"]), graph.normal(140, 64)
    assert len(graph.lowering.chains) == 1
    assert_close(run(x, np.array(wanted, np.int32))[0], x[list(wanted)] @ first @ second, 0.04)


def test_tensors_of_different_heights_are_refused(library):
    graph = Graph()
    run = graph.lower(library, [ops.add(graph.times(graph.input(64), 32, 64)[0], graph.input(32))])
    with pytest.raises(RuntimeError, match="do not fit each other"):
        run(graph.normal(5, 64), graph.normal(4, 32))
