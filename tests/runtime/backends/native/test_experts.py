"""The native mixture of experts, against NumPy. test_sanitizer.py runs it again, so it imports no torch."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
from scipy import special

from pagecast.runtime.graph.layers.experts import ExpertNorm, MoE, Projection, build_moe
from pagecast.runtime.graph.weights.matrices import build_weight, raw_constant
from tests.runtime.backends.native.test_against_numpy import (
    CODED,
    Graph,
    assert_close,
    coded_weight,
    library,  # noqa: F401
    nibbles,
)

FP4 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, 0, -0.5, -1, -1.5, -2, -3, -4, -6])
GATES = {
    "silu": lambda gate, up: gate * special.expit(gate) * up,
    "clamped_swiglu": lambda gate, up: (
        (low := gate.clip(max=7)) * special.expit(1.702 * low) * (up.clip(-7, 7) + 1)
    ),
}


def stack(graph, form, count, outputs, inputs):
    """The graph's tensor, and the matrices that it stands for."""
    shape, per_group = [count, outputs, inputs // 32, 32], (count, outputs, inputs // 32, 1)
    if form in CODED:
        weight, matrices = coded_weight(f"w{len(graph.weights)}", form, shape, graph.random)
        graph.weights.append(weight)
        return weight.dequantised.output(0), matrices
    codes, scales = graph.random.integers(0, 16, shape, np.uint8), graph.random.uniform(0.02, 0.06, per_group)
    scales = scales.astype(np.float16)
    if form == "mxfp4":
        exponents = graph.random.integers(122, 125, per_group, np.uint8)
        packed = codes.reshape(-1)[0::2] | codes.reshape(-1)[1::2] << 4
        parts = (
            raw_constant(packed, shape, ov.Type.f4e2m1),
            raw_constant(exponents, per_group, ov.Type.f8e8m0),
            None,
        )
        matrices = FP4[codes] * 2.0 ** (exponents - 127.0)
    elif form == "int4":
        zeros = graph.random.integers(6, 10, per_group, np.uint8)
        parts, matrices = (
            (nibbles(codes), ops.constant(scales), nibbles(zeros)),
            (codes - 1.0 * zeros) * scales,
        )
    else:
        values = graph.random.integers(-127, 128, shape, np.int8)
        parts, matrices = (
            (ops.constant(values), ops.constant(scales / 16), None),
            1.0 * values * (scales / 16),
        )
    graph.weights.append(build_weight(f"w{len(graph.weights)}", *parts, is_stack=True))
    return graph.weights[-1].dequantised.output(0), matrices.reshape(count, outputs, inputs)


@pytest.mark.parametrize(
    ("forms", "activation", "count", "active"),
    [
        (["int8"] * 3, "silu", 40, 8),
        (["int4", "int8", "int4"], "silu", 3, 1),
        (["mxfp4"] * 3, "clamped_swiglu", 5, 4),
        (["lut3", "lut6", "lut5"], "silu", 6, 2),
        (["vq2", "lut3", "vq2.5"], "silu", 6, 2),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else None,
)
def test_each_row_gets_the_weighted_sum_of_its_experts(library, forms, activation, count, active):  # noqa: F811
    graph, width, inner = Graph(), 96, 160
    shapes = (inner, width), (inner, width), (width, inner)
    stacks = [stack(graph, form, count, *shape) for form, shape in zip(forms, shapes, strict=True)]
    biases = [graph.normal(count, outputs) if activation != "silu" else None for outputs, _ in shapes]
    inputs = (graph.input(size).output(0) for size in (width, active, active))
    projections = (Projection(tensor, bias) for (tensor, _), bias in zip(stacks, biases, strict=True))
    run = graph.lower(library, [build_moe("a", MoE(*inputs, *projections, activation), active)])

    def project(index, rows, chosen):
        result = np.zeros((*chosen.shape, shapes[index][0]))
        for expert in range(count):
            result[chosen == expert] = rows[chosen == expert] @ stacks[index][1][expert].T
        return result if biases[index] is None else result + biases[index][chosen]

    for rows in (0, 1, 2, 17, 400):
        x, weights = 2 * graph.normal(rows, width), np.abs(graph.normal(rows, active))
        chosen = graph.random.random((rows, count)).argsort()[:, :active]
        copies = x[:, None].repeat(active, axis=1)
        hidden = GATES[activation](project(0, copies, chosen), project(1, copies, chosen))
        (actual,) = run(x, chosen.astype(np.float32), weights)
        assert_close(actual, (project(2, hidden, chosen) * weights[..., None]).sum(1), share=0.04)
    alone = run(x[:1], chosen[:1].astype(np.float32), weights[:1])[0]
    np.testing.assert_array_equal(alone, actual[:1])


@pytest.mark.parametrize("form", ["no gate", "limits", "norm"])
def test_experts_without_a_gate_with_limits_or_with_a_norm(library, form):  # noqa: F811
    graph, count, width, inner = Graph(), 5, 96, 64
    shapes = [(inner, width)] * (1 if form == "no gate" else 2) + [(width, inner)]
    tensors, matrices = zip(*(stack(graph, "int8", count, *shape) for shape in shapes), strict=True)
    gains, inputs = graph.normal(count, width), [graph.input(size).output(0) for size in (width, 2, 2)]
    *gate, up, down = map(Projection, tensors)
    options = {
        "no gate": {"activation": "relu2"},
        "limits": {"activation": "silu", "limits": (1.5, 2.0)},
        "norm": {"activation": "silu", "norm": ExpertNorm(gains, 1e-3)},
    }
    run = graph.lower(
        library, [build_moe("a", MoE(*inputs, gate[0] if gate else None, up, down, **options[form]), 2)]
    )
    x, weights = 2 * graph.normal(40, width), np.abs(graph.normal(40, 2))
    chosen = graph.random.random((40, count)).argsort()[:, :2]
    firsts = [np.einsum("rc,rkoc->rko", x, matrix[chosen]) for matrix in matrices[:-1]]
    if form == "no gate":
        hidden = firsts[0].clip(min=0) ** 2
    elif form == "limits":
        hidden = (firsts[0] * special.expit(firsts[0])).clip(max=1.5) * firsts[1].clip(-2, 2)
    else:
        hidden = GATES["silu"](*firsts)
    results = np.einsum("rkc,rkoc->rko", hidden, matrices[-1][chosen])
    if form == "norm":
        results *= gains[chosen] / np.sqrt((results**2).mean(-1, keepdims=True) + 1e-3)
    assert_close(
        run(x, chosen.astype(np.float32), weights)[0], (results * weights[..., None]).sum(1), share=0.04
    )


def test_each_head_is_multiplied_by_its_own_matrix(library):  # noqa: F811
    graph, heads, outputs, inputs = Graph(), 3, 40, 96
    tensor, matrices = stack(graph, "int8", heads, outputs, inputs)
    run = graph.lower(library, [ops.matmul(graph.input(heads, 1, inputs), tensor, False, True)])
    for rows in (0, 1, 17, 400):
        x = graph.normal(rows, heads, 1, inputs)
        expected = (x @ matrices.transpose(0, 2, 1)).reshape(rows, heads * outputs)
        assert_close(run(x)[0].reshape(expected.shape), expected, share=0.04)
