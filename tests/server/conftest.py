import pytest

from scripts.bench.served import serve
from tests.checkpoints import SMOL
from tests.server.clients import client_of


@pytest.fixture(scope="package")
def server(artifact):
    with serve(artifact(SMOL, "fp16"), "--precision=exact", "--kv-cache-gib=0.1") as served:
        yield served


@pytest.fixture(scope="package")
def client(server):
    return client_of(server)
