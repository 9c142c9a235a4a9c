"""The ops that OpenVINO gets wrong on ARM, against NumPy. scripts/check-arm runs this there."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest

from pagecast.runtime.backends.openvino.compiling import compile_graph
from pagecast.runtime.backends.passes.stock import keep_compressed
from pagecast.runtime.backends.policy import Policy
from pagecast.runtime.graph.nodes import named_input


def run(build, x):
    parameter = named_input("x", [-1, 1], ov.Type(x.dtype))
    policy = Policy("CPU", "f32", "f32", 32, False, False, on_arm=True)
    return compile_graph(ov.Model([build(parameter)], [parameter]), policy, 1).run({"x": x[:, None]}, {})[0]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("name", ["multiply", "add", "subtract", "maximum", "power"])
@pytest.mark.parametrize("dtype", [np.int64, np.int32, np.uint8, np.float16])
def test_arithmetic_on_converted_numbers_is_in_f32(dtype, name, order):
    x, fractions = np.arange(5, dtype=dtype), np.array([[1.5, 0.3, 0.01]], np.float32)
    actual = run(lambda x: getattr(ops, name)(*(ops.convert(x, ov.Type.f32), fractions)[::order]), x)
    np.testing.assert_allclose(actual, getattr(np, name)(*(x[:, None], fractions)[::order]), rtol=1e-5)


@pytest.mark.parametrize("order", [1, -1])
def test_so_is_arithmetic_on_rows_of_a_table_in_f16(order):
    table, rows = np.arange(12, dtype=np.float16).reshape(4, 3), np.array([3, 0, 2], np.int32)
    fractions = np.array([1.5, 0.3, 0.01], np.float32)

    def build(x):
        keep_compressed(wide := ops.convert(ops.constant(table), ov.Type.f32))
        return ops.add(*(ops.gather(wide, x, 0), fractions)[::order])

    np.testing.assert_allclose(run(build, rows)[:, 0], table[rows] + fractions, rtol=1e-6)


def test_softplus_is_precise_where_it_is_small():
    x = np.linspace(-20, 40, 601, dtype=np.float32)
    np.testing.assert_allclose(run(ops.softplus, x)[:, 0], np.logaddexp(0, x.astype(float)), rtol=1e-5)
