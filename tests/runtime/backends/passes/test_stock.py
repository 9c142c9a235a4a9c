import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.runtime.backends.passes.stock import merge_projections
from pagecast.runtime.graph.nodes import kind
from pagecast.runtime.graph.ov_core import core
from pagecast.runtime.graph.weights.matrices import build_weight


def test_siblings_that_lie_apart_merge_into_one_matmul_that_owns_its_weights():
    matrices = [
        np.random.default_rng(rows).normal(size=(rows, 64)).astype(np.float16) for rows in (48, 16, 16)
    ]
    weights = [build_weight(f"w{i}", ops.constant(matrix), None, None) for i, matrix in enumerate(matrices)]
    x = ops.parameter([-1, 64], ov.Type.f32)
    model = ov.Model([ops.matmul(x, weight.dequantised, False, True) for weight in weights], [x])
    merge_projections(weights)
    assert sum(kind(node) == "MatMul" for node in model.get_ops()) == 1

    reused = [np.full(80 * 64, 7, np.float16) for _ in range(8)]  # would overwrite weights that were freed
    results = core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(
        np.eye(64, dtype=np.float32)
    )
    for result, matrix in zip(results.to_tuple(), matrices, strict=True):
        np.testing.assert_array_equal(result, matrix.T)
    del reused
