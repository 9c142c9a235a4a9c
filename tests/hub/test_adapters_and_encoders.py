"""Adapters and encoders through the real Hub client, against the stand-in."""

from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import ModelCard

import pagecast
from tests.adapters import ASK, OWN_TEMPLATE, TOOLS, peft_greedy, their_prompt, write_adapter
from tests.checkpoints import TOKENS
from tests.encoders import mixed_texts, source_embeddings
from tests.hub.fixtures import hub_fixture  # noqa: F401
from tests.hub.stand_in import Repo

PROMPT = list(range(10, 40))


def upload(hub, repo_id, folder: Path, **more):
    files = {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    hub.repos[repo_id] = Repo()
    hub.repos[repo_id].commit("main", files | more)


def test_an_adapter_loads_by_its_id_without_the_rest_of_its_repo(hub, artifact, checkpoint, tmp_path):
    model = write_adapter(checkpoint("llama"), tmp_path / "lora")
    upload(hub, "them/lora", tmp_path / "lora", **{"optimizer.pt": b"large"})
    with pagecast.load(artifact("llama", "fp16"), adapters={"a": "them/lora"}, precision="exact") as llm:
        (result,) = llm.generate([PROMPT], adapter="a", temperature=0, max_tokens=8, ignore_eos=True)
    assert result.token_ids == peft_greedy(model, PROMPT, 8, TOKENS)
    assert not any("optimizer" in call for call in hub.calls)


def test_an_adapter_brings_its_templates_from_the_hub(hub, artifact, checkpoint, tmp_path):
    write_adapter(checkpoint("llama"), tmp_path / "lora")
    for_tools = "{{ tools[0].function.name }}" + OWN_TEMPLATE
    templates = {
        "chat_template.jinja": OWN_TEMPLATE.encode(),
        "additional_chat_templates/tool_use.jinja": for_tools.encode(),
    }
    upload(hub, "them/lora", tmp_path / "lora", **templates)
    with pagecast.load(artifact("llama", "fp16"), adapters={"a": "them/lora"}) as llm:
        plain, with_tools = (llm.chat(ASK, adapter="a", tools=tools, max_tokens=1) for tools in (None, TOOLS))
    assert plain.prompt_token_ids == their_prompt(OWN_TEMPLATE)
    assert with_tools.prompt_token_ids == their_prompt(for_tools, TOOLS)


@pytest.mark.slow
def test_an_encoder_converts_from_the_hub_and_comes_back_from_it(hub, encoder_source, tmp_path):
    upload(hub, "them/embedder", encoder_source("embedder"), **{"onnx/model.onnx": b"large"})
    pagecast.convert("them/embedder", tmp_path / "out", weights="fp16")
    assert not any("onnx" in call for call in hub.calls)
    pagecast.publish(tmp_path / "out", "me/embedder")
    card = ModelCard(hub.repos["me/embedder"].files()["README.md"].decode())
    assert (card.data.base_model, card.data.pipeline_tag) == ("them/embedder", "sentence-similarity")
    actual = pagecast.load("me/embedder", precision="exact").embed(mixed_texts())
    np.testing.assert_allclose(
        actual, source_embeddings(encoder_source("embedder"), mixed_texts()), atol=2e-5
    )
