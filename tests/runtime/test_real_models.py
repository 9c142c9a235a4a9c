"""SmolLM2-135M-Instruct and gpt2, against transformers."""

import numpy as np
import pytest
from transformers import AutoTokenizer

import pagecast
from pagecast.host.hardware import this_cpu
from tests.checkpoints import GPT2, SMOL, evaluation_text, source_greedy, source_logprobs
from tests.stepping import artifact_logprobs, mean_kl

pytestmark = pytest.mark.slow

QUESTION = [{"role": "user", "content": "What is the capital of France?"}]
GREEDY = {"max_tokens": 32, "temperature": 0, "ignore_eos": True, "logprobs": 0}


@pytest.fixture(scope="module", params=[SMOL, GPT2])
def truth(request, artifact):
    """An fp16 artifact, and for each prompt transformers' tokens and every position's logprob."""
    folder = artifact(request.param, "fp16")
    text = AutoTokenizer.from_pretrained(request.param).encode(evaluation_text())
    # gpt2 is stored in f32. Rounding it to fp16 moves transformers' own logprobs by up to 0.04, which
    # turns a near tie after the last prompt, so the oracle gets the weights that the artifact has.
    cases, rounded = [], request.param == GPT2
    for prompt in (text[:70], text[:64] + text[300:309], text[500:505], text[700:731]):
        reply = source_greedy(request.param, prompt, 32, fp16_matrices=rounded)
        tokens = prompt + reply
        table = source_logprobs(request.param, tokens, fp16_matrices=rounded)
        logprobs = table[np.arange(len(tokens) - 1), tokens[1:]]
        cases.append((prompt, reply, logprobs))
    return folder, cases


@pytest.fixture(scope="module")
def smol(artifact):
    with pagecast.load(artifact(SMOL)) as llm:
        yield llm


def assert_matches(llm, cases, **sampling):
    results = llm.generate([prompt for prompt, _, _ in cases], **GREEDY, **sampling)
    for result, (_, reply, logprobs) in zip(results, cases, strict=True):
        assert result.token_ids == reply
        actual = [entry.logprob for entry in [*(result.prompt_logprobs or [None])[1:], *result.logprobs]]
        np.testing.assert_allclose(actual, logprobs[-len(actual) :], atol=0.01)
    return results


def test_the_default_artifact_answers(smol):
    """This comes first so that the slowest conversion is done by the time the other worker wants it."""
    result = smol.chat(QUESTION, temperature=0)
    # After the full stop the source itself is torn between ending and going on, by 0.26 nats.
    assert result.text.startswith("The capital of France is Paris.")
    assert result.finish_reason == "stop"


def test_exact_mode_matches_alone_batched_and_on_a_prefix_hit(truth):
    folder, cases = truth
    with pagecast.load(folder, precision="exact") as llm:
        assert_matches(llm, cases[:1])
        assert [result.cached_tokens for result in assert_matches(llm, cases)] == [64, 64, 0, 0]


def test_exact_mode_matches_in_small_chunks_with_prompt_logprobs(truth):
    folder, cases = truth
    with pagecast.load(folder, precision="exact", max_batch_tokens=13) as llm:
        for result in assert_matches(llm, cases, prompt_logprobs=0):
            assert len(result.prompt_logprobs) == len(result.prompt_token_ids)


def test_exact_mode_matches_under_preemption(truth):
    folder, cases = truth
    layers = pagecast.Manifest.model_validate_json((folder / "manifest.json").read_bytes()).kv.layers
    block_bytes = sum(2 * 32 * 4 * layer.kv_heads * layer.key_head_size for layer in layers)
    with pagecast.load(folder, precision="exact", kv_cache_gib=8 * block_bytes / 2**30) as llm:
        assert_matches(llm, cases)
        assert llm._engine.task.scheduler.preemptions


@pytest.mark.skipif(not this_cpu().has_bf16, reason="this CPU has no bf16")
@pytest.mark.parametrize("kv_precision", ["bf16", "u8"])
def test_bf16_compute_stays_close_to_transformers(artifact, smol, kv_precision):
    tokens = smol.tokenizer.encode(evaluation_text())[:200]
    actual = artifact_logprobs(
        artifact(SMOL, "fp16"), tokens, 64, precision="bf16", kv_precision=kv_precision
    )
    assert mean_kl(source_logprobs(SMOL, tokens), actual) < 0.02


def test_the_recorded_kl_is_the_one_transformers_gives(artifact, smol):
    tokens = smol.tokenizer.encode(evaluation_text())[:1024]
    measured = mean_kl(source_logprobs(SMOL, tokens), artifact_logprobs(artifact(SMOL), tokens, 128))
    assert smol.manifest.quality.kl == pytest.approx(measured, rel=0.2)
    assert measured < 0.01


def test_the_tokenizer_is_the_sources(smol):
    assert smol.tokenizer.encode("x  1") == [104, 256, 33]


@pytest.mark.parametrize(("stop", "ending"), [("ari", "is P"), ("ce is Pa", "of Fran")])
def test_a_stop_string_ends_the_reply_streamed_or_not(smol, stop, ending):
    whole = smol.chat(QUESTION, temperature=0, stop=stop)
    assert whole.text.endswith(ending)
    assert whole.finish_reason == "stop"
    assert "".join(piece.text for piece in smol.stream(QUESTION, temperature=0, stop=stop)) == whole.text


def test_the_same_folder_generates_in_openvino_genai(artifact):
    import openvino_genai

    pipeline = openvino_genai.LLMPipeline(artifact(SMOL), "CPU")
    assert "Paris" in pipeline.generate(QUESTION[0]["content"], max_new_tokens=12)
