"""Weights that are split into several files, of which a stage fetches only its own."""

import pickle
import shutil

import numpy as np
import pytest
from huggingface_hub import constants

import pagecast
from pagecast.converter.write import artifact_writer
from pagecast.manifests.artifact import read_manifest
from pagecast.resolve import open_to_run
from pagecast.runtime.core.batch import PlannedChunk, StepBatch
from pagecast.runtime.distributed.worker import Message, StageSpec, Worker
from pagecast.runtime.options import EngineOptions
from tests.hub.fixtures import hub_fixture  # noqa: F401
from tests.stepping import artifact_logprobs, random_tokens

pytestmark = pytest.mark.slow

TOKENS = random_tokens(30)


@pytest.fixture
def split(checkpoint, made_once, tmp_path):
    """split(name): the manifest of a split artifact, of which tmp_path/split is a copy."""

    def copy(name):
        def convert(folder):
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(artifact_writer, "LARGEST_SINGLE_FILE", 1000)
                pagecast.convert(checkpoint(name), folder, data_free=True, check=False)

        return read_manifest(
            shutil.copytree(made_once(f"{name}.artifacts/split", convert), tmp_path / "split")
        )

    return copy


@pytest.mark.parametrize(
    ("name", "layers"),
    [
        ("llama", [(0,), (0, 1), (1,)]),  # the tied embeddings are the first layer's and the last's
        ("qwen3_5_moe_text", [(0,), (1,), (2,)]),
        ("gemma4_text", [(0,), (0, 1, 2, 3, 4), (1,), (1, 3), (2,), (2, 4), (3,), (4,)]),
    ],
)
def test_a_split_artifact_is_the_same_model(artifact, split, tmp_path, name, layers):
    manifest = split(name)
    assert ([part.layers for part in manifest.weights_parts], manifest.format_version) == (layers, 2)
    assert manifest.files["openvino_model.bin"].size < 0.05 * sum(tensor.size for tensor in manifest.tensors)
    for kernels in ("auto", "stock"):
        whole, parts = (
            artifact_logprobs(f, TOKENS, kernels=kernels) for f in (artifact(name), tmp_path / "split")
        )
        np.testing.assert_array_equal(whole, parts)
    (tmp_path / "split" / manifest.weights_parts[1].file).unlink()
    with pytest.raises(pagecast.PagecastError, match=r"weights-00002.* is missing"):
        pagecast.load(tmp_path / "split")


@pytest.mark.parametrize(("name", "cut"), [("llama+deep", 2), ("qwen3_5_moe_text", 1), ("gemma4_text", 1)])
def test_each_node_fetches_only_its_own_layers(split, hub, tmp_path, monkeypatch, name, cut):
    def fetched():
        found = {call.rpartition("/")[2] for call in hub.calls if "/weights-" in call}
        hub.calls.clear()
        return found

    manifest = split(name)
    pagecast.publish(tmp_path / "split", "me/large", allow_unchecked=True)
    fetched()
    driver = open_to_run("me/large", EngineOptions(executor="ray"))
    assert not fetched()

    message, hidden = (
        Message(StepBatch.from_chunks([PlannedChunk(TOKENS, 0, [0], 30, states=(0, 0))], 32)),
        None,
    )
    for layers in (range(cut), range(cut, len(manifest.kv.layers))):
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / f"node {layers.start}"))
        worker = Worker(pickle.loads(pickle.dumps(StageSpec(driver, EngineOptions(), layers))), "here")
        needed = {part.file for part in manifest.weights_parts if set(part.layers) & set(layers)}
        assert fetched() == needed < {part.file for part in manifest.weights_parts}
        hidden = worker.run(message, hidden)
    with pagecast.load_paged(tmp_path / "split") as model:
        np.testing.assert_allclose(
            message.result, model.step([pagecast.Chunk(TOKENS, 0, model.allocate(1), 30)]), atol=1e-4
        )
