import shutil

import pytest


@pytest.fixture
def source(checkpoint, tmp_path):
    """A checkpoint that a test may change."""
    return shutil.copytree(checkpoint("llama"), tmp_path / "a modèl")
