"""A table that is only looked up stays in the mapped file."""

import subprocess
import sys

import pytest

import pagecast
from pagecast.manifests.artifact import read_manifest
from tests.checkpoints import write_tiny_checkpoint

pytestmark = pytest.mark.slow

MEASURE = """
import sys, psutil, pagecast
def run(folder):
    with pagecast.load_paged(folder, kernels=sys.argv[3], kv_cache_gib=0.01) as model:
        model.step([pagecast.Chunk([5, 6, 7], 0, model.allocate(1))])
        return psutil.Process().memory_info().rss
small = run(sys.argv[1])
print(run(sys.argv[2]) - small)
"""


@pytest.mark.parametrize("weights", ["int8", "mix"])
def test_per_layer_embeddings_do_not_become_resident(tmp_path, weights):
    folders = []
    for name, width in (("small", 32), ("large", 256)):
        shape = {"vocab_size": 400 if name == "small" else 50_000, "hidden_size_per_layer_input": width}
        shape |= {"vocab_size_per_layer_input": shape["vocab_size"], "hidden_size": 32}
        source = write_tiny_checkpoint("gemma4_text", tmp_path / name, **shape)
        options = {"max_mb": 40, "data_free": True} if weights == "mix" else {}
        pagecast.convert(source, tmp_path / f"{name}.out", check=False, **options)
        folders.append(tmp_path / f"{name}.out")
    table = max(read_manifest(folders[1]).tensors, key=lambda tensor: tensor.size)
    assert (table.role, bool(table.rotation)) == ("embedding", weights == "mix")
    for kernels in ("auto", "stock"):
        growth = int(subprocess.check_output([sys.executable, "-c", MEASURE, *folders, kernels]))
        assert growth < table.size / 2
