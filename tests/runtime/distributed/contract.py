"""What every executor must do, with any number of stages."""

from functools import cache

import numpy as np
import psutil

import pagecast
from pagecast.manifests.artifact import read_manifest
from scripts.bench.adapters import write_random_adapter
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

DEEP = "llama+deep"
STEM = random_tokens(70)
PROMPTS = [STEM + random_tokens(10 + 25 * i, seed=i) for i in range(5)] + [[7, 8, 9, 10] * 12, [5]]
SCHEMA = {"type": "object", "properties": {"n": {"enum": [1, 22, 333]}}, "required": ["n"]}
FORMAT = {"type": "json_schema", "json_schema": {"name": "n", "schema": SCHEMA}}
CRAMPED = {"precision": "exact", "kv_cache_gib": 14 * 65536 / 2**30, "max_batch_tokens": 200}


def workout(llm):
    """Prefix hits, preemption, a cancellation, sampling, a grammar and prompt lookup."""
    scheduler = llm._engine.task.scheduler
    cancelled = llm.stream(PROMPTS[0], ignore_eos=True, seed=0)
    next(cancelled)
    results = llm.generate(PROMPTS, max_tokens=60, temperature=0, ignore_eos=True)
    cancelled.close()
    results += llm.generate(PROMPTS[:3], max_tokens=20, seed=3, top_p=0.9, repetition_penalty=1.2)
    results += llm.generate(PROMPTS[:3], max_tokens=30, seed=1, response_format=FORMAT)
    results += llm.generate([[7] * 40], max_tokens=30, seed=2, logit_bias={7: 8}, ignore_eos=True)
    scored = llm.generate([PROMPTS[4]], max_tokens=1, prompt_logprobs=0)[0].prompt_logprobs
    assert scheduler.preemptions
    assert scheduler.draft_tokens
    assert any(result.cached_tokens for result in results)
    assert scheduler.pool.free_count == scheduler.pool.size == 14
    return [result.token_ids for result in results], [found.logprob for found in scored[1:]]


@cache
def in_one_stage(folder):
    with pagecast.load(folder, **CRAMPED) as llm:
        return workout(llm)


def check_same_tokens(folder, **options):
    with pagecast.load(folder, **CRAMPED, **options) as llm:
        tokens, logprobs = workout(llm)
    assert tokens == in_one_stage(folder)[0]
    np.testing.assert_allclose(logprobs, in_one_stage(folder)[1], atol=1e-4)


def check_default_mode(folder, **options):
    tokens = random_tokens(250)
    staged = artifact_logprobs(folder, tokens, 200, kernels="native", **options)
    assert mean_kl(artifact_logprobs(folder, tokens, 200), staged) < 5e-4


def check_adapter(folder, lora, **options):
    def logprobs(**stage_options):
        with pagecast.load(folder, adapters={"a": lora}, **CRAMPED, **stage_options) as llm:
            results = [
                llm.generate([STEM], max_tokens=1, prompt_logprobs=0, adapter=a)[0] for a in ("a", None)
            ]
        return np.array([[found.logprob for found in result.prompt_logprobs[1:]] for result in results])

    write_random_adapter(read_manifest(folder), lora, seed=0)
    adapted, plain = expected = logprobs()
    np.testing.assert_allclose(logprobs(**options), expected, atol=1e-4)
    assert np.abs(adapted - plain).max() > 1e-2


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
