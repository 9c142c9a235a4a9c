"""Each family that reads images, on a tiny random model, against transformers' whole model."""

from functools import cache

import pytest

import pagecast
from pagecast.manifests.artifact import read_manifest
from tests.vision_models import FAMILIES, GREEDY, TWO_IMAGES, assert_same_reply, converted, source_reply

pytestmark = pytest.mark.slow

VARIANTS = ("smolvlm", "qwen3_5_moe")
"""They differ from another family only in their names or their text models."""
NAMES = [pytest.param(name, marks=pytest.mark.exhaustive) if name in VARIANTS else name for name in FAMILIES]
expected_reply = cache(lambda source: source_reply(source, TWO_IMAGES))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "options",
    [{}, {"kernels": "native", "max_batch_tokens": 13}],
    ids=["whole", "in small chunks on the native kernels"],
)
def test_a_reply_to_two_images_matches_transformers(made_once, name, options):
    source, folder = converted(made_once, name)
    with pagecast.load(folder, precision="exact", **options) as llm:
        assert_same_reply(llm.chat(TWO_IMAGES, **GREEDY), expected_reply(source))
        again = llm.chat(TWO_IMAGES, **GREEDY)
    assert again.cached_tokens >= 32
    assert_same_reply(again, expected_reply(source))


@pytest.mark.parametrize("name", NAMES)
def test_int8_is_measured_with_images(made_once, name):
    manifest = read_manifest(converted(made_once, name, "int8")[1])
    assert 0 < manifest.quality.images.kl < (0.04 if "moe" in name or name == "gemma4" else 0.01)
    assert not manifest.fallback
    first, *others = (tensor for tensor in manifest.vision.tensors if tensor.role == "matmul")
    assert first.precision == "fp16"
    assert all(tensor.is_native for tensor in others)
