"""Draft heads in the engine. tests/on_latest/test_mtp_heads.py compares MTP heads with transformers' own."""

import shutil
from functools import partial

import pytest
import torch
import transformers
from click.testing import CliRunner

import pagecast
from pagecast.cli import command
from pagecast.host.hardware import this_cpu
from pagecast.manifests import names
from pagecast.manifests.artifact import read_manifest
from tests.checkpoints import TOKENS, edit_weights, write_tiny_checkpoint
from tests.drafting import add_mtp_head, always_draft, assistant_logits, record_guesses, write_assistant
from tests.stepping import random_tokens

pytestmark = pytest.mark.slow

GREEDY = {"temperature": 0, "ignore_eos": True}
PROMPTS = [random_tokens(length, seed=length) for length in (2, 45, 70)]
needs_kernels = pytest.mark.skipif(not this_cpu().kernel_isas, reason="an assistant needs the native kernels")


@pytest.fixture(scope="module")
def headed(made_once):
    """headed(weights): a hybrid mixture of experts with a random head. headed() is its checkpoint."""

    def folder_of(weights=None):
        source = made_once(
            "headed", lambda folder: add_mtp_head(write_tiny_checkpoint("qwen3_5_moe_text", folder))
        )
        convert = partial(pagecast.convert, source, weights=weights, data_free=True, check=False)
        return made_once(f"headed.{weights}", convert) if weights else source

    return folder_of


@pytest.fixture(scope="module")
def assistant(made_once):
    def folders_of(is_clustered=False):
        source = made_once(
            f"assistant.{is_clustered}", partial(write_assistant, use_ordered_embeddings=is_clustered)
        )
        return source, made_once(
            f"assistant.{is_clustered}.fp16", partial(pagecast.convert, source, weights="fp16")
        )

    return folders_of


def replies(folder, sampling=GREEDY, prompts=PROMPTS, **options):
    with pagecast.load(folder, **{"precision": "exact", "max_batch_tokens": 40} | options) as llm:
        results = llm.generate(prompts, **{"max_tokens": 40} | sampling)
        return [result.token_ids for result in results], llm._engine.task.stats


@pytest.mark.parametrize("kernels", ["auto", *["native"] * bool(this_cpu().kernel_isas)])
@pytest.mark.parametrize(
    "sampling", [GREEDY, {"top_p": 0.9, "seed": 1, "frequency_penalty": 0.5, "ignore_eos": True}]
)
def test_a_head_is_used_by_default_and_changes_no_token(headed, kernels, sampling, monkeypatch):
    always_draft(monkeypatch, depth=3)
    expected, without = replies(headed("fp16"), sampling, draft="lookup", kernels=kernels)
    found, stats = replies(headed("fp16"), sampling, kernels=kernels)
    assert found == expected
    assert stats.draft_tokens > 100 > without.draft_tokens


def test_a_head_guesses_the_same_however_it_has_caught_up(headed, monkeypatch):
    """After preemption, and after steps in which so many streams ran that it did not draft."""
    always_draft(monkeypatch, depth=1)
    monkeypatch.setattr("pagecast.runtime.backends.memory._TOKENS_PER_STATE", 16)
    guesses, prompts = record_guesses(monkeypatch), [random_tokens(20, seed) for seed in range(3)]
    for prompt in prompts:
        replies(headed("fp16"), GREEDY | {"max_tokens": 100}, [prompt])
    alone = {tuple(tokens): guess.logprob for tokens, _, guess in guesses}
    guesses.clear()
    monkeypatch.setattr("pagecast.runtime.speculative.speculator.MAX_ROWS", 6)
    _, stats = replies(headed("fp16"), GREEDY | {"max_tokens": 100}, prompts, kv_cache_gib=1.7 / 1024)
    crowded = {tuple(tokens): guess.logprob for tokens, _, guess in guesses if tuple(tokens) in alone}
    assert stats.preemptions and len(crowded) > 20
    assert crowded == pytest.approx({text: alone[text] for text in crowded}, abs=1e-3)


@pytest.mark.parametrize("weights", ["int8", "int4"])
def test_a_quantised_head_has_a_cheap_lm_head_and_runs_natively_as_on_the_stock_kernels(
    headed, weights, monkeypatch
):
    head = read_manifest(headed(weights)).draft_head
    assert [tensor.precision for tensor in head.tensors if "lm_head" in tensor.name] == ["lut3"]
    always_draft(monkeypatch, depth=2)
    guesses, logprobs = record_guesses(monkeypatch), []
    for precision in ("exact", "auto"):
        guesses.clear()
        with pagecast.load(headed(weights), precision=precision) as llm:
            for seed in range(20):
                llm.generate([random_tokens(40, seed)], max_tokens=4, logit_bias={5: 100}, **GREEDY)
        logprobs.append(torch.tensor([guess.logprob for _, _, guess in guesses]))
    # The model's own rounding is 0.04 of the spread, and the head's comes on top. Unrelated values give 0.95.
    assert (logprobs[0] - logprobs[1]).abs().median() < 0.15 * logprobs[0].std()


def test_an_artifact_with_a_head_keeps_its_format_and_runs_in_stages(headed, artifact):
    manifest = read_manifest(headed("fp16"))
    assert manifest.format_version == read_manifest(artifact("qwen3_5_moe_text", "fp16")).format_version
    assert replies(headed("fp16"), stages=2, executor="local")[0] == replies(headed("fp16"))[0]
    assert names.DRAFT_WEIGHTS not in manifest.files_for(range(1))
    for arguments in (["inspect"], ["verify"]):
        result = CliRunner().invoke(command, [*arguments, str(headed("int8"))])
        assert result.exit_code == 0 and ("Draft head" in result.output or arguments == ["verify"])


def test_a_head_counts_towards_max_mb_and_can_be_left_out(headed, tmp_path):
    size = read_manifest(headed("int8")).weights_bytes * 0.85 / 1e6
    keywords = {"max_mb": size, "data_free": True, "check": False}
    kept = pagecast.convert(headed(), tmp_path / "with", **keywords)
    dropped = pagecast.convert(headed(), tmp_path / "without", draft_head=False, **keywords)
    assert kept.draft_head and kept.weights_bytes <= size * 1e6
    assert dropped.draft_head is None and names.DRAFT_WEIGHTS not in dropped.files
    assert sum(tensor.size for tensor in dropped.tensors) > sum(tensor.size for tensor in kept.tensors)


@pytest.mark.parametrize("lost", ["mtp.fc.weight", "mtp.layers.0.self_attn.q_proj.weight"])
def test_a_broken_head_is_left_out_with_a_warning(headed, tmp_path, caplog, lost):
    edit_weights(source := shutil.copytree(headed(), tmp_path / "source"), lambda tensors: tensors.pop(lost))
    assert pagecast.convert(source, tmp_path / "out", check=False).draft_head is None
    assert "draft head is left out" in caplog.text and "missing" in caplog.text


@needs_kernels
@pytest.mark.parametrize("is_clustered", [False, True])
def test_an_assistant_guesses_as_in_transformers_and_changes_no_token(
    assistant, checkpoint, artifact, is_clustered, monkeypatch
):
    source, folder = assistant(is_clustered)
    always_draft(monkeypatch, depth=2)
    guesses, target = record_guesses(monkeypatch), artifact("gemma4_text", "fp16")
    prompts = [
        random_tokens(length, length) for length in (30, 66)
    ]  # they pass the window, and a block's end
    found, _ = replies(target, GREEDY | {"max_tokens": 14}, prompts, draft=folder)
    assert found == replies(target, GREEDY | {"max_tokens": 14}, prompts, draft="off")[0]
    load = partial(transformers.AutoModelForCausalLM.from_pretrained, attn_implementation="eager")
    models = load(checkpoint("gemma4_text")), load(source)
    assert len(guesses) > 30
    for tokens, draft, guess in guesses:
        logits = assistant_logits(*models, tokens, draft)
        assert guess.token_id == logits[:TOKENS].argmax()
        allowed = logits[logits > logits.min()] if is_clustered else logits
        assert guess.logprob == pytest.approx(float(logits[guess.token_id] - allowed.logsumexp(0)), abs=2e-3)


@needs_kernels
def test_an_assistants_checkpoint_is_converted_when_it_is_named(assistant, artifact, monkeypatch):
    always_draft(monkeypatch, depth=2)
    with pagecast.load(artifact("gemma4_text"), draft=assistant(True)[0]) as llm:
        llm.generate(PROMPTS, max_tokens=5, **GREEDY)
        assert llm._engine.task.stats.draft_tokens


def test_an_assistant_that_cannot_serve_is_refused(assistant, artifact):
    _, folder = assistant()
    for model, options, message in [
        (folder, {}, "only drafts for another model. Run that model"),
        (artifact("llama"), {"draft": folder}, "made for another model"),
        (artifact("gemma4_text"), {"draft": folder, "kernels": "stock"}, "native attention"),
        (artifact("gemma4_text"), {"draft": folder, "executor": "processes"}, "executor 'local'"),
    ]:
        with pytest.raises(pagecast.PagecastError, match=message):
            pagecast.load(model, **options)
    for name in ("inspect", "verify"):
        assert CliRunner().invoke(command, [name, str(folder)]).exit_code == 0
