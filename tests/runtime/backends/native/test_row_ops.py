"""The general ops within a row, against NumPy. test_sanitizer.py runs it again, so it imports no torch."""

import numpy as np
import openvino.opset13 as ops
import pytest

from tests.runtime.backends.native.test_against_numpy import Graph, library  # noqa: F401

ROW_OPS = {
    "interleave": (lambda x: ops.slice(x, [1], [2**63 - 1], [2], [3]), lambda x: x[..., 1::2]),
    "pick": (lambda x: ops.gather(x, [2, 0, 0], 2), lambda x: x[:, :, [2, 0, 0]]),
    "transpose": (lambda x: ops.transpose(x, [0, 1, 3, 2]), lambda x: x.swapaxes(2, 3)),
    "tile": (lambda x: ops.tile(x, [1, 1, 2, 3]), lambda x: np.tile(x, [1, 1, 2, 3])),
    "mean of streams": (lambda x: ops.reduce_mean(x, -2), lambda x: x.mean(-2)),
    "unit length": (
        lambda x: ops.divide(x, ops.sqrt(ops.reduce_sum(ops.power(x, np.float32(2)), -1, keep_dims=True))),
        lambda x: x / np.linalg.norm(x, axis=-1, keepdims=True),
    ),
    "outer difference": (
        lambda x: ops.subtract(ops.slice(x, [0], [1], [1], [2]), ops.slice(x, [0], [1], [1], [3])),
        lambda x: x[:, :, :1] - x[..., :1],
    ),
    "functions": (
        lambda x: ops.divide(np.float32(1), ops.exp(ops.tanh(ops.multiply(x, np.float32([[1], [2], [3]]))))),
        lambda x: np.exp(-np.tanh(x * [[1], [2], [3]])),
    ),
}


@pytest.mark.parametrize("name", ROW_OPS)
def test_moves_sums_and_broadcasts_within_a_row_stay_in_the_chain(library, name):  # noqa: F811
    graph, (in_graph, in_numpy) = Graph(), ROW_OPS[name]
    product, _ = graph.times(graph.input(1, 64), 3 * 22, 64)
    streams = ops.reshape(product, [0, 1, 3, 22], special_zero=True)
    before, after = graph.lower(library, [streams, in_graph(streams)])(graph.normal(5, 1, 64))
    np.testing.assert_allclose(after, in_numpy(before), atol=1e-5)


def top_k(x, count):
    return ops.topk(x, count, -1, "max", "value", "i64").outputs()


def as_floats(indices):
    return ops.convert(indices, "f32")


ROUTING_OPS = {
    "softmax": (lambda x: ops.softmax(x, -1), lambda x: np.exp(x) / np.exp(x).sum(-1, keepdims=True)),
    "top values": (lambda x: top_k(x, 5)[0], lambda x: -np.sort(-x)[..., :5]),
    "top indices, with ties": (
        lambda x: as_floats(top_k(ops.maximum(x, np.float32(0.5)), 22)[1]),
        lambda x: np.argsort(-np.maximum(x, 0.5), kind="stable"),
    ),
    "scores of the biased best": (
        lambda x: ops.gather_elements(x, top_k(ops.add(x, np.arange(22, dtype=np.float32) / 9), 3)[1], -1),
        lambda x: np.take_along_axis(x, np.argsort(-x - np.arange(22) / 9)[..., :3], -1),
    ),
}


@pytest.mark.parametrize("name", ROUTING_OPS)
def test_the_ops_of_routing_stay_in_the_chain(library, name):  # noqa: F811
    graph, (in_graph, in_numpy) = Graph(), ROUTING_OPS[name]
    product, _ = graph.times(graph.input(1, 64), 3 * 22, 64)
    groups = ops.reshape(product, [0, 3, 22], special_zero=True)
    results = [groups, ops.reshape(in_graph(groups), [0, 3, -1], special_zero=True)]
    before, after = graph.lower(library, results)(graph.normal(5, 1, 64))
    np.testing.assert_allclose(after, in_numpy(before), atol=1e-5)
