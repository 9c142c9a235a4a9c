import json
import shutil
from pathlib import Path

import pytest

from pagecast.manifests.artifact import Artifact, read_manifest
from pagecast.manifests.schema import Sampling
from pagecast.runtime.core.params import SamplingParams

FORMAT_1 = Path(__file__).parents[1] / "formats/1"
STATED = {"temperature": 0.6, "top_p": 0.9, "top_k": 20, "min_p": 0.05, "repetition_penalty": 1.1}


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ({}, {}),
        (STATED | {"do_sample": True, "num_beams": 4}, STATED),
        (STATED, STATED),
        ({"do_sample": True}, {"temperature": 1.0}),
        (STATED | {"do_sample": False}, STATED | {"temperature": 0.0}),
        ({"temperature": 1, "top_k": 50.0}, {"temperature": 1.0, "top_k": 50}),
        ({"temperature": -1, "top_p": 0, "top_k": 2.5, "min_p": 2, "repetition_penalty": 0}, {}),
        ({"temperature": float("nan"), "top_p": "0.9", "top_k": True, "min_p": 10**400}, {}),
    ],
)
def test_the_defaults_are_the_valid_settings_of_the_generation_config(tmp_path, config, expected):
    folder = shutil.copytree(FORMAT_1, tmp_path / "copy")
    (folder / "generation_config.json").write_text(json.dumps(config))
    unrecorded = read_manifest(folder)
    recorded = unrecorded.model_copy(update={"sampling": Sampling.from_generation_config(config)})
    for artifact in (Artifact(folder, unrecorded), Artifact(tmp_path / "unread", recorded)):
        assert artifact.sampling_defaults() == expected
        SamplingParams.from_keywords(artifact.sampling_defaults())
