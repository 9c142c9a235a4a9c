import numpy as np
import pytest
from scipy.special import log_softmax

import pagecast
from pagecast import Chunk
from tests.checkpoints import VOCABULARY, source_logprobs
from tests.stepping import random_tokens


@pytest.fixture(scope="module")
def model(artifact):
    with pagecast.load_paged(artifact("llama", "fp16"), precision="exact", kv_cache_gib=0.01) as loaded:
        assert loaded.allocate(10) == list(range(10))
        yield loaded


def test_sequences_share_a_full_block_within_a_mixed_step(checkpoint, model):
    stem, first, second = random_tokens(32), random_tokens(1, 1), random_tokens(5, 2)
    assert model.step([Chunk(stem, 0, [3], logits=0)]).shape == (0, VOCABULARY)
    logits = model.step([Chunk(first, 32, [3, 1]), Chunk(second, 32, [3, 7], logits=2)])
    expected = [
        *source_logprobs(checkpoint("llama"), stem + first)[-1:],
        *source_logprobs(checkpoint("llama"), stem + second)[-2:],
    ]
    np.testing.assert_allclose(log_softmax(logits, axis=-1), expected, atol=1e-3)


@pytest.mark.parametrize(
    ("chunks", "message"),
    [
        ([], "at least one chunk"),
        ([Chunk([], 0, [0], logits=0)], "a token or more"),
        ([Chunk([1], -1, [0])], "past of 0 or more"),
        ([Chunk([1], 32, [0])], "need 2 blocks"),
        ([Chunk([1], 32, [0, 0])], "same block twice"),
        ([Chunk([1], 256, range(9))], "beyond the context"),
        ([Chunk([1], 0, [10**6])], "not allocated"),
        ([Chunk([1], 0, [-1])], "not allocated"),
        ([Chunk([1], 0, [2**32])], "not allocated"),
        ([Chunk([2**32 + 100], 0, [0])], "out of range"),
        ([Chunk([1.0], 0, [0])], "whole numbers"),
        ([Chunk([1], 0, [0], logits=2)], "cannot yield"),
        ([Chunk([1], 0, [0]), Chunk([1], 0, [0])], "write to the same block"),
    ],
)
def test_a_bad_batch_never_reaches_the_op(model, chunks, message):
    with pytest.raises(pagecast.PagecastError, match=message):
        model.step(chunks)


def test_blocks_cannot_be_overdrawn_or_freed_twice(model):
    with pytest.raises(pagecast.PagecastError, match="are free"):
        model.allocate(model.free_blocks + 1)
    model.free(blocks := model.allocate(1))
    with pytest.raises(pagecast.PagecastError, match="not allocated"):
        model.free(blocks)
