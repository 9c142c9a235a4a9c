import json
from pathlib import Path

import pytest
from pydantic import create_model

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.schema import Manifest, Tokens

FOLDER = Path(__file__).parents[1] / "formats/1"


def fingerprint(edit=lambda fields: None, folder=FOLDER, schema=Manifest):
    fields = json.loads((FOLDER / "manifest.json").read_text())
    edit(fields)
    return Artifact(folder, schema.model_validate(fields)).fingerprint


@pytest.mark.parametrize(
    "edit",
    [
        lambda m: m["files"]["chat_template.jinja"].update(sha256="0" * 64),
        lambda m: m["files"].pop("generation_config.json"),
        lambda m: m["tokens"].update(stop_ids=[]),
        lambda m: m["architecture"].update(context_length=7),
        lambda m: m.update(sampling={"temperature": 0.5}),
    ],
)
def test_what_decides_a_result_changes_the_fingerprint(edit):
    assert fingerprint(edit) != fingerprint()


@pytest.mark.parametrize(
    "edit",
    [
        lambda m: m["quality"].update(kl=0.5, cpu="another"),
        lambda m: m["source"].update(name="renamed"),
        lambda m: m.update(fallback={"matrices": ["a"], "before": m["quality"]}),
        lambda m: m.update(files=dict(reversed(m["files"].items()))),
    ],
)
def test_place_provenance_and_order_leave_the_fingerprint_alone(edit):
    assert fingerprint(edit, Path("elsewhere")) == fingerprint()


def test_a_release_that_adds_fields_gives_the_same_fingerprint():
    tokens = create_model("Later", __base__=Tokens, pad_id=(int | None, None))
    later = create_model("Later", __base__=Manifest, tokens=(tokens, ...), images=(tuple[str, ...], ()))
    assert fingerprint(schema=later) == fingerprint()
