import json
import shutil

import numpy as np
import pytest
from scipy import stats

import pagecast
from pagecast.manifests.artifact import read_manifest, write_manifest
from pagecast.manifests.integrity import describe_file
from tests.checkpoints import SMOL, TOKENS, source_greedy, source_logprobs
from tests.drafting import with_fixed_costs
from tests.stepping import random_tokens

PASSAGE = (
    "The harbour office opens at seven, an hour before the first ferry, and closes when the last one is in."
)


def count_steps(llm, monkeypatch):
    """A list that gains each step's number of logit rows."""
    steps, sample = [], llm._engine.executor.stages[0].sample
    monkeypatch.setattr(
        llm._engine.executor.stages[0],
        "sample",
        lambda batch, *rest: steps.append(len(batch.logit_rows)) or sample(batch, *rest),
    )
    return steps


@pytest.mark.slow
def test_prompt_lookup_gives_transformers_greedy_tokens_in_fewer_steps(artifact, monkeypatch):
    with pagecast.load(artifact(SMOL, "fp16"), precision="exact") as llm:
        steps = count_steps(llm, monkeypatch)
        result = llm.generate([f"Text: {PASSAGE}\nThe same text: The harbour"], temperature=0, max_tokens=20)[
            0
        ]
    assert result.token_ids == source_greedy(SMOL, result.prompt_token_ids, 20)
    assert len(steps) <= 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("draft", "max_steps"), [(("llama", "int4"), 36), (("gpt2", "int8"), 50)], ids=["good", "unrelated"]
)
@pytest.mark.parametrize(
    "sampling",
    [
        {"temperature": 0},
        {"temperature": 0.3, "top_p": 0.9, "seed": 1, "frequency_penalty": 0.5, "logprobs": 0},
    ],
    ids=["greedy", "sampled"],
)
def test_a_draft_model_changes_no_token(artifact, monkeypatch, draft, max_steps, sampling):
    prompts = [random_tokens(length, length) for length in (1, 30, 230)]
    results = []
    with_fixed_costs(monkeypatch)
    for choice in ("off", artifact(*draft)):
        with pagecast.load(
            artifact("llama", "fp16"), precision="exact", draft=choice, max_batch_tokens=100
        ) as llm:
            steps = count_steps(llm, monkeypatch)
            results.append(
                [r.token_ids for r in llm.generate(prompts, max_tokens=40, ignore_eos=True, **sampling)]
            )
    assert results[0] == results[1]
    assert max(steps) > len(prompts)
    assert len(steps) <= max_steps


@pytest.mark.slow
def test_sampled_tokens_keep_the_targets_distribution_under_a_draft(checkpoint, artifact, monkeypatch):
    prompt, top_k, draws = random_tokens(6), 3, 1200
    expected = {(): 1.0}
    for _ in range(3):
        longer = {}
        for reply, probability in expected.items():
            odds = np.exp(
                source_logprobs(checkpoint("llama"), prompt + list(reply))[-1, :TOKENS].astype(float)
            )
            best = odds.argsort()[-top_k:]
            longer |= {(*reply, int(token)): probability * odds[token] / odds[best].sum() for token in best}
        expected = longer

    with pagecast.load(artifact("llama", "fp16"), precision="exact", draft=artifact("llama", "int4")) as llm:
        steps = count_steps(llm, monkeypatch)
        sampling = {"max_tokens": 3, "top_k": top_k, "ignore_eos": True}
        replies = [tuple(llm.generate([prompt], seed=seed, **sampling)[0].token_ids) for seed in range(draws)]
    assert 2.02 * draws < len(steps) < 2.98 * draws, "guesses must be both kept and rejected"
    counts = [replies.count(reply) for reply in expected]
    assert stats.chisquare(counts, [draws * probability for probability in expected.values()]).pvalue > 1e-3


def test_a_draft_that_cannot_serve_is_refused(artifact, tmp_path):
    with pytest.raises(pagecast.PagecastError, match="'lookup', 'off' or an artifact"):
        pagecast.load(artifact(), draft="ngram")
    other = shutil.copytree(artifact(), tmp_path / "other")
    tokenizer, manifest = json.loads((other / "tokenizer.json").read_text()), read_manifest(other)
    vocabulary = tokenizer["model"]["vocab"]
    vocabulary["a"], vocabulary["b"] = vocabulary["b"], vocabulary["a"]
    (other / "tokenizer.json").write_text(json.dumps(tokenizer))
    manifest.files["tokenizer.json"] = describe_file(other / "tokenizer.json")
    write_manifest(other, manifest)
    with pytest.raises(pagecast.PagecastError, match="another vocabulary"):
        pagecast.load(artifact(), draft=other)
