import json

import pytest

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.checkpoints.saved_weights import SavedWeights
from pagecast.converter.progress import silent
from pagecast.converter.sources.tokenizer.files import read_sampling
from pagecast.manifests.schema import Sampling, Source
from tests.checkpoints import edit_json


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


def test_a_setting_that_would_change_the_tokens_is_applied_or_named(source, caplog):
    neutral = {"typical_p": 1.0, "no_repeat_ngram_size": 0, "bad_words_ids": None, "use_cache": True}
    config = source / "generation_config.json"
    edit_json(config, **neutral, top_k=20, num_beams=4, suppress_tokens=[7])
    assert read_sampling(open_checkpoint(source, silent)).top_k == 20
    assert "are not applied: num_beams, suppress_tokens." in caplog.text
