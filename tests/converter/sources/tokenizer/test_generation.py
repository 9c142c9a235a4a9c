import json

import pytest

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.saved_weights import SavedWeights
from pagecast.converter.sources.tokenizer.files import read_sampling
from pagecast.manifests.schema import Sampling, Source


@pytest.mark.parametrize(
    ("search", "expected"),
    [
        (
            {"do_sample": True, "top_k": 20, "temperature": 0.6, "num_beams": 1},
            {"top_k": 20, "temperature": 0.6},
        ),
        ({"do_sample": True, "top_k": 1, "temperature": 0.6}, {"temperature": 0}),
        (None, {}),
    ],
)
def test_an_onnx_models_sampling_settings_are_those_of_its_search(tmp_path, search, expected):
    (tmp_path / "genai_config.json").write_text(json.dumps({"search": search}))
    source = Checkpoint(tmp_path, Source(name="tiny"), tmp_path, save=SavedWeights("onnx"))
    assert read_sampling(source) == Sampling(**expected)
