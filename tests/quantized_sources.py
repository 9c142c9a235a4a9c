"""The matrices of a quantised source, and of the artifact that it becomes."""

import numpy as np

from pagecast.converter.sources.matrices.source_matrix import matrices_of
from pagecast.runtime.graph.reading import read_paged_graph
from pagecast.storage.verified import open_artifact

_FP4 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6], np.float32)


def offered_values(matrix):
    """The matrix that the offered integers stand for."""
    precision, group_size = matrix.kept_as
    values, scales, *zero_points = matrix.parts(slice(None))
    assert values.shape == (matrix.shape[0], matrix.shape[1] // group_size, group_size)
    if precision == "mxfp4":
        return (_FP4[values] * 2.0 ** (scales.astype(np.float32) - 127)).reshape(matrix.shape)
    assert (values.dtype, scales.dtype) == (
        {"int4": np.uint8, "int8": np.int8}[precision],
        np.float16,
    )
    assert precision == "int8" or max(values.max(), zero_points[0].max()) < 16
    return ((values.astype(np.float32) - sum(zero_points)) * scales).reshape(matrix.shape)


def artifact_matrices(folder):
    graph = read_paged_graph(open_artifact(folder), repage=False)
    found = (pair for weight in graph.weights for pair in matrices_of(weight).items())
    return {name: matrix.rows(slice(None)).copy() for name, matrix in found}
