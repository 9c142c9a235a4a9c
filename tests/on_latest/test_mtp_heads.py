"""MTP heads against transformers' own, which only its newest releases have for all these families."""

import shutil

import numpy as np
import pytest
import torch
import transformers

import pagecast
from pagecast.converter.patches import breaking_ties_by_position
from scripts.census.checkpoints import write_checkpoint
from scripts.census.configs import shrunk_config
from tests import vision_models
from tests.checkpoints import write_tiny_checkpoint
from tests.drafting import (
    add_mtp_head,
    always_draft,
    load_with_mtp,
    mtp_logprobs,
    mtp_step,
    record_guesses,
    save_trained_mtp,
    with_fixed_costs,
)
from tests.stepping import random_tokens

GREEDY = {"temperature": 0, "ignore_eos": True}
ENDS_WITH_ATTENTION = {"num_hidden_layers": 2, "layer_types": ["linear_attention", "full_attention"]}
"""As the published models do. transformers takes a head's kinds of layer and norm from the last layer."""


def assert_guesses_match(guesses, logprobs_of):
    assert {len(draft) for _, draft, _ in guesses} == {0, 1, 2}
    for tokens, draft, guess in guesses:
        expected = logprobs_of(tokens, draft)
        assert guess.logprob == pytest.approx(float(expected[guess.token_id]), abs=5e-3)


@pytest.mark.parametrize(
    "name",
    [
        "qwen3_5_text",
        "qwen3_5_moe_text",
        "qwen3_next",
        "qwen4_text",
        "qwen4_moe_text",
        "glm4_moe",
        "glm4_moe_lite",
        "glm_moe_dsa",
        "deepseek_v3",
        "deepseek_v32",
    ],
)
def test_a_head_guesses_as_transformers_does_through_chunks_and_prefix_hits(name, tmp_path, monkeypatch):
    write_checkpoint(shrunk_config(name), source := tmp_path / "source")
    manifest = pagecast.convert(add_mtp_head(source), tmp_path / "out", weights="fp16", check=False)
    assert manifest.draft_head
    always_draft(monkeypatch, depth=3)
    guesses, prompt = record_guesses(monkeypatch), random_tokens(62)
    with pagecast.load(tmp_path / "out", precision="exact", max_batch_tokens=25) as llm:
        (first,) = llm.generate([prompt], max_tokens=6, **GREEDY)
        later = llm.generate([[*prompt, *first.token_ids, 7], prompt[:40]], max_tokens=5, **GREEDY)
    assert later[0].cached_tokens == 64
    model, head = load_with_mtp(source)
    with breaking_ties_by_position(model):
        assert_guesses_match(guesses, lambda tokens, draft: mtp_logprobs(model, head, tokens, draft))


def test_a_head_counts_positions_after_an_image_as_its_model_does(tmp_path, monkeypatch):
    text_type, shape = (family := vision_models.FAMILIES["qwen3_5"])["text"]
    family = family | {"text": (text_type, shape | ENDS_WITH_ATTENTION)}
    vision_models.write_vision_checkpoint("qwen3_5", source := tmp_path / "source", family)
    pagecast.convert(add_mtp_head(source), tmp_path / "out", weights="fp16", check=False)
    always_draft(monkeypatch, depth=3)
    guesses = record_guesses(monkeypatch)
    with pagecast.load(tmp_path / "out", precision="exact", max_batch_tokens=50) as llm:
        reply = llm.chat(vision_models.TWO_IMAGES, **vision_models.GREEDY | {"max_tokens": 5})
    vision_models.assert_same_reply(reply, vision_models.source_reply(source, vision_models.TWO_IMAGES, 5))
    model, head = load_with_mtp(source, transformers.AutoModelForImageTextToText)
    inputs = vision_models.source_inputs(source, vision_models.TWO_IMAGES)
    images = {name: inputs[name] for name in ("pixel_values", "image_grid_thw")}

    def logprobs_of(tokens, draft):
        ids = torch.tensor([tokens + draft])
        kinds = torch.nn.functional.pad(
            inputs["mm_token_type_ids"], (0, ids.shape[1] - inputs["input_ids"].shape[1])
        )
        positions, _ = model.model.get_rope_index(ids, kinds, image_grid_thw=inputs["image_grid_thw"])
        return mtp_logprobs(model, head, tokens, draft, position_ids=positions, **images)

    assert_guesses_match(guesses, logprobs_of)


def interleaved_cycles(starts, length):
    """Each token follows from the one before the last, so a head needs the hidden state to guess it."""
    steps = torch.arange(length) // 2 * 7
    return 10 + (starts.repeat(1, length // 2) + steps) % 97


def train(model, head):
    torch.manual_seed(0)
    optimiser = torch.optim.Adam({*model.parameters(), *head.parameters()}, lr=4e-3)
    for _ in range(120):
        tokens, positions = interleaved_cycles(torch.randint(97, (24, 2)), 16), torch.arange(16)[None]
        hidden = model.model(tokens, use_cache=False).last_hidden_state
        logits = [model.lm_head(hidden)[:, 1:-1]]
        for depth in (1, 2):
            guessed, hidden = mtp_step(head, tokens[:, depth:], hidden[:, :-1], positions[:, depth:])
            logits.append(guessed[:, 1:-1])
        losses = (torch.nn.functional.cross_entropy(x.mT, tokens[:, 2 + i :]) for i, x in enumerate(logits))
        optimiser.zero_grad()
        sum(losses).backward()
        optimiser.step()


def test_a_trained_heads_guesses_are_accepted_under_the_defaults(tmp_path, monkeypatch):
    source = add_mtp_head(write_tiny_checkpoint("qwen3_5_text", tmp_path / "source", **ENDS_WITH_ATTENTION))
    train(*(trained := load_with_mtp(source)))
    save_trained_mtp(*trained, source)
    text = interleaved_cycles(torch.tensor([[3, 50]]), 16)[0].tolist()
    with_fixed_costs(monkeypatch)
    for weights in ("int8", "int4"):
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
        pagecast.convert(source, tmp_path / "out", weights=weights, data_free=True, check=False)
        with pagecast.load(tmp_path / "out") as llm:
            pieces = list(llm.stream(text[:3], max_tokens=13, **GREEDY))
            stats = llm._engine.task.stats
        assert [token for piece in pieces for token in piece.token_ids] == text[3:]
        assert np.mean([len(piece.token_ids) for piece in pieces[1:]]) >= 2.4
        assert stats.accepted_tokens >= 0.6 * stats.draft_tokens
