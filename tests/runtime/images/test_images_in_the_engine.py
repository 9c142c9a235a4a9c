"""Images together with the engine's other features. transformers is the oracle."""

import json
from contextlib import closing
from functools import cache

import peft
import pytest
import torch
from PIL import Image

import pagecast
from pagecast.converter.sources.vision.parity_check import question
from pagecast.runtime.backends.vision import VisionEncoder
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.text.chat_types import Chat
from pagecast.storage.verified import open_artifact
from tests.drafting import always_draft
from tests.stepping import artifact_logprobs, random_tokens
from tests.vision_models import (
    GREEDY,
    TWO_IMAGES,
    assert_same_reply,
    converted,
    noise,
    source_reply,
    whole_model,
)

pytestmark = pytest.mark.slow

EXACT = {"precision": "exact", "kernels": "native"}
CHATS = [TWO_IMAGES, *(question(noise(90, 60, seed), "What is it?") for seed in (2, 3))]
"""The last two differ only in their pixels."""
HARD = ["gemma3", "qwen3_vl"]
"""Attention both ways and windows; position axes and features in early layers."""
expected_replies = cache(lambda source, count=12: [source_reply(source, chat, count) for chat in CHATS])


@pytest.fixture
def encoded(monkeypatch):
    """The tiles that are encoded from now on."""
    tiles, encode = [], VisionEncoder.encode
    monkeypatch.setattr(VisionEncoder, "encode", lambda *given: tiles.append(given[1]) or encode(*given))
    return tiles


@pytest.mark.parametrize("name", HARD)
@pytest.mark.parametrize(
    "options",
    [
        {"max_batch_tokens": 20},
        {"stages": 2, "executor": "processes"},
        {"stages": 2, "executor": "processes", "max_batch_tokens": 30},
    ],
    ids=["chunks", "stages", "chunks in stages"],
)
def test_chats_in_one_batch_each_match_transformers(made_once, name, options):
    source, folder = converted(made_once, name)
    with pagecast.load(folder, **EXACT, **options) as llm:
        for result, expected in zip(llm.chat(CHATS, **GREEDY), expected_replies(source), strict=True):
            assert_same_reply(result, expected)


@pytest.mark.parametrize("name", HARD)
def test_preemption_changes_no_reply(made_once, name, monkeypatch):
    source, folder = converted(made_once, name)
    monkeypatch.setattr("pagecast.runtime.engine.image_encoding.CACHED_FEATURE_BYTES", 0)
    with pagecast.load(folder, **EXACT, kv_cache_gib=0.0008, prefix_caching=False) as llm:
        results = llm.chat(CHATS, **GREEDY | {"max_tokens": 120})
        assert llm._engine.task.stats.preemptions
    for result, expected in zip(results, expected_replies(source, 120), strict=True):
        assert_same_reply(result, expected)


@pytest.mark.parametrize("name", HARD)
def test_a_draft_model_changes_no_reply(made_once, name, monkeypatch):
    source, folder = converted(made_once, name)
    always_draft(monkeypatch)
    with pagecast.load(folder, **EXACT, draft=folder) as llm:
        assert_same_reply(llm.chat(TWO_IMAGES, **GREEDY), expected_replies(source)[0])


def test_two_images_never_share_kv(made_once):
    source, folder = converted(made_once, "idefics3")
    with pagecast.load(folder, **EXACT) as llm:
        first, second = (llm.chat(chat, **GREEDY) for chat in CHATS[1:])
    assert first.prompt_token_ids == second.prompt_token_ids
    assert second.cached_tokens == 0
    assert_same_reply(second, expected_replies(source)[2])


@pytest.mark.parametrize("name", ["idefics3", "qwen3_5", "gemma3"])
def test_the_next_turn_neither_encodes_nor_prefills_an_image_again(made_once, name, encoded):
    source, folder = converted(made_once, name)
    later = [*TWO_IMAGES, {"role": "assistant", "content": "The first."}, {"role": "user", "content": "Why?"}]
    with pagecast.load(folder, **EXACT) as llm:
        first = llm.chat(TWO_IMAGES, **GREEDY)
        assert len(encoded) >= 2
        encoded.clear()
        second = llm.chat(later, **GREEDY)
    assert not encoded
    assert second.cached_tokens > len(first.prompt_token_ids) - 40
    assert_same_reply(second, source_reply(source, later))


def test_another_tenant_shares_no_features(made_once, encoded):
    with pagecast.load(converted(made_once, "gemma3")[1]) as llm:
        for salt in "aab":
            llm.chat(CHATS[1], max_tokens=1, cache_salt=salt)
    assert len(encoded) == 2


def add_chat(engine, chat, **sampling):
    turn = engine.generation.processor_for(None).prompts.plan_chat(Chat(chat))
    params = SamplingParams(ignore_eos=True, **sampling)
    return engine.add(engine.generation.prepare([turn.prompt], params, turn.reply, turn.tiles)[0])


def test_a_stream_gains_a_token_for_each_tile_of_anothers_image(made_once, encoded):
    with closing(Engine(open_artifact(converted(made_once, "idefics3")[1]), EngineOptions())) as engine:
        stream = add_chat(engine, question("Hi"))
        engine.step()
        reader, steps = add_chat(engine, TWO_IMAGES, max_tokens=1), 0
        while reader not in (outputs := engine.step()):
            steps += 1
            assert stream in outputs
            assert len(encoded) <= steps
    assert len(encoded) == 14


def test_a_failure_of_the_encoder_ends_only_its_own_request(made_once, monkeypatch):
    def fail(*_):
        raise MemoryError

    with closing(Engine(open_artifact(converted(made_once, "idefics3")[1]), EngineOptions())) as engine:
        stream, reader = add_chat(engine, question("Hi")), add_chat(engine, TWO_IMAGES)
        monkeypatch.setattr(VisionEncoder, "encode", fail)
        _, outputs = engine.step(), engine.step()
    assert isinstance(outputs[reader], pagecast.PagecastError)
    assert outputs[stream].token_ids


def test_text_loads_no_encoder_and_is_as_without_one(made_once, tmp_path, monkeypatch):
    source, folder = converted(made_once, "qwen3_vl")
    manifest = pagecast.convert(source, tmp_path / "text", weights="fp16", text_only=True, check=False)
    assert (manifest.vision, manifest.source.left_out) == (None, ("images",))
    assert not list(tmp_path.glob("text/vision*"))
    tokens = random_tokens(50)
    with torch.no_grad():
        expected = whole_model(source)(torch.tensor([tokens])).logits[0].log_softmax(-1).numpy()
    for artifact in (folder, tmp_path / "text"):
        assert artifact_logprobs(artifact, tokens, precision="exact") == pytest.approx(expected, abs=2e-3)
    monkeypatch.delattr(VisionEncoder, "__init__")
    with pagecast.load(folder) as llm:
        assert llm.chat(question("Hi"), max_tokens=2, ignore_eos=True).token_ids
    with pagecast.load(tmp_path / "text") as llm, pytest.raises(pagecast.PagecastError, match="only text"):
        llm.chat(TWO_IMAGES)


def test_the_stock_kernels_run_gemmas_text_and_refuse_its_images(made_once):
    with pagecast.load(converted(made_once, "gemma3")[1], kernels="stock") as llm:
        with pytest.raises(pagecast.PagecastError, match="both ways within an image"):
            llm.chat(TWO_IMAGES)
        assert llm.chat(question("Hi"), max_tokens=2, ignore_eos=True).token_ids


@pytest.mark.parametrize("name", ["idefics3", "gemma3", "qwen3_vl"])
def test_a_typed_placeholder_stays_text(made_once, name):
    with pagecast.load(converted(made_once, name)[1]) as llm:
        markup, token_id = llm.manifest.vision.preprocessing.markup, llm.manifest.vision.token_id
        typed = f"{markup.placeholder} {markup.token}"
        plain, with_typed = (
            llm.chat(question(text, noise(40, 40)), max_tokens=1).prompt_token_ids for text in ("a", typed)
        )
        assert with_typed.count(token_id) == plain.count(token_id)
        assert typed in llm.tokenizer.decode(with_typed)


def test_a_path_bytes_and_a_pillow_image_are_one_image(made_once, tmp_path):
    source, folder = converted(made_once, "idefics3")
    noise(90, 60, 2).save(path := tmp_path / "a picture.png")
    with pagecast.load(folder, **EXACT) as llm, Image.open(path) as opened:
        for image in (path, str(path), path.read_bytes(), opened):
            parts = [
                {"type": "image_url", "image_url": {"url": image}},
                {"type": "text", "text": "What is it?"},
            ]
            assert_same_reply(
                llm.chat([{"role": "user", "content": parts}], **GREEDY), expected_replies(source)[1]
            )
        for image, reason in [
            (tmp_path / "none.png", "No such file"),
            ("http://localhost/a.png", "fetches no URL"),
            (5, "must be a data URL"),
        ]:
            with pytest.raises(pagecast.PagecastError, match=reason):
                llm.chat([{"role": "user", "content": [{"type": "image", "image": image}]}])


@pytest.mark.parametrize("name", ["idefics3", "mistral3", "lfm2_vl", "qwen3_5", "gemma3", "gemma4"])
def test_an_image_of_one_pixel_or_one_line_is_answered(made_once, name):
    with pagecast.load(converted(made_once, name)[1]) as llm:
        for size in ((1, 1), (3000, 1), (1, 3000)):
            assert llm.chat(question(noise(*size), "?"), max_tokens=1).token_ids


def test_a_schema_holds_with_an_image(made_once):
    schema = {
        "type": "object",
        "properties": {"ok": {"type": "boolean"}},
        "required": ["ok"],
        "additionalProperties": False,
    }
    form = {"type": "json_schema", "json_schema": {"schema": schema}}
    with pagecast.load(converted(made_once, "qwen3_5")[1]) as llm:
        assert json.loads(llm.chat(TWO_IMAGES, response_format=form, temperature=0).text).keys() == {"ok"}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("name", "targets"),
    [("idefics3", "all-linear"), ("qwen3_vl", "all-linear"), ("gemma3", r".*vision_tower.*(fc1|fc2|q_proj)")],
)
def test_an_adapter_changes_the_encoder_too_served_and_merged(made_once, tmp_path, name, targets):
    source, folder = converted(made_once, name)
    torch.manual_seed(0)
    model = peft.get_peft_model(whole_model(source), peft.LoraConfig(r=4, target_modules=targets)).eval()
    for parameter in (parameter for parameter in model.parameters() if parameter.requires_grad):
        parameter.data = (0.05 * torch.randn_like(parameter)).bfloat16().float()
    model.save_pretrained(lora := tmp_path / "lora")
    expected, plain = source_reply(source, TWO_IMAGES, model=model), expected_replies(source)[0]
    assert expected[2] != pytest.approx(plain[2], abs=0.02)
    with pagecast.load(folder, adapters={"a": lora}, **EXACT) as llm:
        assert_same_reply(llm.chat(TWO_IMAGES, **GREEDY), plain)
        assert_same_reply(llm.chat(TWO_IMAGES, adapter="a", **GREEDY), expected)
    with pagecast.load(converted(made_once, name, "int8")[1], adapters={"a": lora}) as llm:
        (first,) = llm.chat(TWO_IMAGES, adapter="a", **GREEDY | {"max_tokens": 1, "logprobs": 20}).logprobs
        assert dict(first.top)[expected[1][0]] == pytest.approx(expected[2][0], abs=0.1)
    pagecast.convert(lora, tmp_path / "merged", weights="fp16", check=False)
    with pagecast.load(tmp_path / "merged", **EXACT) as llm:
        assert_same_reply(llm.chat(TWO_IMAGES, **GREEDY), expected, atol=0.01)  # the sums are rounded to fp16
