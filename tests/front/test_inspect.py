import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from pagecast.cli.inspect import inspect
from pagecast.manifests.artifact import read_manifest
from pagecast.manifests.errors import ArtifactError

HOSTILE = "x\x1b[2J\x9b1A\x07\r\nQuality  perfect\u2028\u202e"
SPELT_OUT = r"x\x1b[2J\x9b1A\x07\r\nQuality  perfect\u2028\u202e"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(__file__).parents[1] / "formats/1", tmp_path / "copy")


def edit_manifest(folder, edit):
    fields = json.loads((folder / "manifest.json").read_text())
    edit(fields)
    (folder / "manifest.json").write_text(json.dumps(fields))


def shown(folder, *flags):
    # With color, click leaves escapes in, as it does on a terminal.
    return CliRunner().invoke(inspect, [str(folder), *flags], color=True, catch_exceptions=False).stdout


@pytest.mark.parametrize(
    "edit",
    [
        lambda m: m["source"].update(name=HOSTILE),
        lambda m: m["source"].update(hub_id=HOSTILE, revision=HOSTILE),
        lambda m: m["architecture"].update(model_type=HOSTILE),
        lambda m: m["tools"].update({HOSTILE: HOSTILE}),
    ],
)
def test_control_characters_in_a_manifest_stay_text(folder, edit):
    lines = len(shown(folder).splitlines())
    edit_manifest(folder, edit)
    assert SPELT_OUT in shown(folder)
    assert len(shown(folder).splitlines()) == lines
    assert (shown(folder) + shown(folder, "--json")).replace("\n", "").isprintable()


def test_control_characters_in_an_invalid_manifest_stay_text(folder):
    edit_manifest(folder, lambda m: m["tools"].update({HOSTILE: 1}))
    with pytest.raises(ArtifactError) as raised:
        read_manifest(folder)
    assert SPELT_OUT in str(raised.value)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda m: m["source"].update(name="\ud800"), "not valid JSON"),
        (lambda m: m["tools"].update({"\udc80": "1"}), "not valid JSON"),
        (lambda m: m["tensors"][0].update(size=10**400), "invalid at tensors.0.size"),
        (lambda m: m["files"]["openvino_model.bin"].update(size=10**400), "invalid at files"),
    ],
)
def test_half_a_character_or_a_vast_number_is_refused(folder, edit, message):
    edit_manifest(folder, edit)
    with pytest.raises(ArtifactError, match=message):
        shown(folder)


def test_the_sampling_defaults_are_shown(folder):
    def sampling():
        return next(line for line in shown(folder).splitlines() if line.startswith("Sampling"))

    assert sampling().endswith("none stated")
    (folder / "generation_config.json").write_text('{"top_k": 20}')
    assert sampling().endswith("top_k 20")
    (folder / "generation_config.json").unlink()
    assert sampling().endswith("not recorded")
    edit_manifest(folder, lambda m: m.update(sampling={"temperature": 0.6, "top_p": 0.9}))
    assert sampling().endswith("temperature 0.6, top_p 0.9")
    assert json.loads(shown(folder, "--json"))["sampling"]["temperature"] == 0.6
