"""Cutting a model into stages within this process."""

import numpy as np
import pytest

import pagecast
from tests.checkpoints import ARCHITECTURES, SMOL
from tests.runtime.backends.native.libraries import lowering_of
from tests.stepping import artifact_logprobs, random_tokens

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", [*ARCHITECTURES, "phi3+longrope"])
def test_every_architecture_can_be_cut(artifact, name):
    tokens, folder = random_tokens(100), artifact(name)
    whole = artifact_logprobs(folder, tokens, 33, precision="exact")
    halves = artifact_logprobs(folder, tokens, 33, precision="exact", stages=2, executor="local")
    np.testing.assert_allclose(halves, whole, atol=1e-4)


def test_a_stage_holds_only_its_weights_and_its_share_of_the_cache(artifact):
    def holdings(**options):
        with pagecast.load_paged(artifact(SMOL), kv_cache_gib=0.1, executor="local", **options) as model:
            stages = list(map(lowering_of, model._executor.stages))
            packed = [len(stage.weights.mapping) for stage in stages]
            return model.num_blocks, packed, [len(stage.cache._offsets) for stage in stages]

    (blocks, (whole,), _), (staged_blocks, halves, layers) = holdings(), holdings(stages=2)
    assert staged_blocks == blocks
    assert layers == [19, 11], "the LM head weighs as much as eight layers"
    assert sum(halves) == pytest.approx(whole, rel=0.01)
    assert max(halves) < 0.53 * whole
