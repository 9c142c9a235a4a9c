import pytest

from pagecast.storage.verified import open_artifact
from scripts.bench.served import serve
from tests.checkpoints import SMOL
from tests.runtime.server.clients import anthropic_client_of, client_of
from tests.runtime.server.scripted import KEY, convert_scripted, serve_scripted


@pytest.fixture(scope="package")
def server(artifact):
    with serve(artifact(SMOL, "fp16"), "--precision=exact", "--kv-cache-gib=0.1") as served:
        yield served


@pytest.fixture(scope="package")
def client(server):
    return client_of(server)


@pytest.fixture(scope="package")
def scripted_folder(made_once):
    return made_once("scripted", convert_scripted) / "artifact"


@pytest.fixture(scope="package")
def scripted(scripted_folder):
    with serve_scripted(open_artifact(scripted_folder)) as served_and_script:
        yield served_and_script


@pytest.fixture
def script(scripted):
    scripted[1].say("Fine.")
    return scripted[1]


@pytest.fixture(scope="package")
def openai_api(scripted):
    return client_of(scripted[0], KEY)


@pytest.fixture(scope="package")
def anthropic_api(scripted):
    return anthropic_client_of(scripted[0], KEY)
