"""The sample of each format version, against its source. scripts/check-arm runs this too, without torch."""

from pathlib import Path

import numpy as np
import pytest

import pagecast
from pagecast.storage.verified import open_artifact


@pytest.mark.parametrize(
    ("version", "from_transformers"),
    [
        (1, [306, 240, 313, 313, 313, 313, 313, 313]),
        (2, [365, 242, 57, 148, 337, 145, 3, 265]),
        (3, [60, 161, 247, 368, 161, 247, 368, 80]),
        (5, [361, 268, 135, 163, 247, 23, 231, 220]),
        (6, [180, 317, 327, 317, 327, 327, 327, 327]),
    ],
)
def test_an_artifact_of_each_format_still_opens_and_gives_the_tokens_of_its_source(
    version, from_transformers
):
    folder = Path(__file__).parents[1] / f"formats/{version}"
    with pagecast.load(folder, precision="exact") as llm:
        result = llm.chat(
            [{"role": "user", "content": "Hello"}], temperature=0, max_tokens=8, ignore_eos=True
        )
    assert (open_artifact(folder).manifest.format_version, result.token_ids) == (version, from_transformers)


def test_an_encoder_of_format_4_still_opens_and_gives_the_embedding_of_its_source():
    model = pagecast.load(Path(__file__).parents[1] / "formats/4")
    (embedding,) = model.embed(["Hello there, how are you doing today?"], prompt_name="query")
    from_sentence_transformers = [-0.1456, -0.1, -0.042, 0.0778, -0.1296, 0.0114]
    np.testing.assert_allclose(embedding[:6], from_sentence_transformers, atol=3e-3)
    assert model.manifest.format_version == 4
