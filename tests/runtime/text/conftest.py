import pytest

from tests.runtime.text.scripted import FIM, ScriptedModel
from tests.runtime.text.styles import STYLES


@pytest.fixture(scope="module")
def hermes(tmp_path_factory):
    """It may think or not, its calls open with a control token, and it guesses tokens from its prompt."""
    style, folder = STYLES["json in tags"], tmp_path_factory.mktemp("hermes")
    source = "{{ reasoning_effort }}{{ mood }}" + style.source
    model = ScriptedModel(folder, source, [*style.markers, *FIM], ["<muse>", "</muse>"], draft="lookup")
    with model.llm:
        yield model


@pytest.fixture(scope="module")
def xml(tmp_path_factory):
    """Its template opens the thought, and its markers are plain text."""
    model = ScriptedModel(tmp_path_factory.mktemp("xml"), STYLES["xml"].source)
    with model.llm:
        yield model
