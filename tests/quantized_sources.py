"""Reading a quantised source as the converter does, and the matrices of the artifact that it becomes."""

import numpy as np
from scipy.special import log_softmax

from pagecast.converter.checkpoints.checkpoint import open_checkpoint
from pagecast.converter.progress import silent
from pagecast.converter.sources.gguf.small_files import with_small_files
from pagecast.converter.sources.matrices.source_matrix import matrices_of
from pagecast.converter.sources.model import load_source_model
from pagecast.runtime.graph.reading import read_paged_graph
from pagecast.storage.verified import open_artifact

_FP4 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6], np.float32)


def opened(source, scratch):
    checkpoint = open_checkpoint(source, silent)
    if checkpoint.save.kind == "gguf":
        return with_small_files(checkpoint, scratch / f"{source.name}.files", with_tokenizer=True)
    return checkpoint


def reference_logprobs(source, scratch, tokens):
    """What the quality check would compare an artifact with."""
    return log_softmax(next(load_source_model(opened(source, scratch), scratch).logits([tokens])), axis=-1)


def offered_values(matrix):
    """The matrix that the offered integers stand for."""
    own = matrix.integers
    values, scales, *zero_points = own.parts(slice(None))
    assert values.shape == (matrix.shape[0], matrix.shape[1] // own.group_size, own.group_size)
    if own.precision == "mxfp4":
        return (_FP4[values] * 2.0 ** (scales.astype(np.float32) - 127)).reshape(matrix.shape)
    assert (values.dtype, scales.dtype) == ({"int4": np.uint8, "int8": np.int8}[own.precision], np.float16)
    assert own.precision == "int8" or max(values.max(), zero_points[0].max()) < 16
    return ((values.astype(np.float32) - sum(zero_points)) * scales).reshape(matrix.shape)


def artifact_matrices(folder):
    graph = read_paged_graph(open_artifact(folder), repage=False)
    found = (pair for weight in graph.weights for pair in matrices_of(weight).items())
    return {name: matrix.rows(slice(None)).copy() for name, matrix in found}
