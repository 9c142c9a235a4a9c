"""The real vLLM on pagecast. Run these with scripts/check-vllm."""

import contextlib
import json
import os
import subprocess
import sys
import time
import urllib.request
from collections import Counter
from pathlib import Path

import numpy as np
import openai
import pytest
import vllm
import vllm.platforms
from vllm.engine.arg_utils import EngineArgs
from vllm.exceptions import VLLMValidationError
from vllm.sampling_params import StructuredOutputsParams

import pagecast
from pagecast.integrations.vllm import register
from pagecast.integrations.vllm.settings import engine_options
from tests.hub.stand_in import Hub, environment_for

MODELS = Path(os.environ["MODELS"])
FP16, INT8 = str(MODELS / "fp16"), str(MODELS / "int8")
EXACT = {"pagecast": {"precision": "exact"}}
STORY = "The lighthouse keeper counted the ships as they passed, and wrote each name in a book. " * 4
PROMPTS = [STORY + ending for ending in ("One day", "At night he", "Nobody knew", "1, 2,  3,", "But")]
GREEDY = {"max_tokens": 40, "temperature": 0, "ignore_eos": True}
SCHEMA = {
    "type": "object",
    "properties": {"n": {"enum": [1, 22]}},
    "required": ["n"],
    "additionalProperties": False,
}


@contextlib.contextmanager
def running(model, **keywords):
    """In this process, so that a test can see the scheduler and the worker."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VLLM_ENABLE_V1_MULTIPROCESSING", "0")
        llm = vllm.LLM(model, **{"max_model_len": 256, "additional_config": EXACT} | keywords)
        try:
            yield llm, llm.llm_engine.engine_core.engine_core
        finally:
            llm.llm_engine.engine_core.shutdown()


def outputs(llm, prompts, **keywords):
    return [
        result.outputs[0] for result in llm.generate(prompts, vllm.SamplingParams(**keywords), use_tqdm=False)
    ]


@pytest.fixture(scope="module")
def ours():
    with pagecast.load(FP16, precision="exact") as llm:
        yield llm


@pytest.fixture(scope="module")
def llm():
    with running(FP16) as (llm, _):
        yield llm


@pytest.mark.parametrize("stages", [1, 2])
def test_greedy_tokens_are_our_engines_with_shared_prefixes_small_chunks_and_preemption(ours, stages):
    cramped = {
        "num_gpu_blocks_override": 8,
        "max_model_len": 160,
        "max_num_batched_tokens": 24,
        "max_num_seqs": 8,
    }
    with running(FP16, pipeline_parallel_size=stages, **cramped) as (llm, core):
        preempted, preempt = [], core.scheduler._preempt_request
        core.scheduler._preempt_request = lambda *args, **kw: preempted.append(args) or preempt(*args, **kw)
        results = llm.generate(PROMPTS, vllm.SamplingParams(**GREEDY), use_tqdm=False)
        assert core.model_executor.driver_worker.executor.depth == stages
    assert preempted
    assert any(result.num_cached_tokens for result in results)
    for result, expected in zip(results, ours.generate(PROMPTS, **GREEDY), strict=True):
        assert (result.prompt_token_ids, result.outputs[0].token_ids) == (
            expected.prompt_token_ids,
            expected.token_ids,
        )


def test_sampling_and_logprobs_are_our_engines(ours, llm):
    keywords = {"max_tokens": 12, "seed": 5, "temperature": 1.3, "top_p": 0.9, "top_k": 30, "logprobs": 3}
    keywords |= {
        "prompt_logprobs": 1,
        "repetition_penalty": 1.3,
        "logit_bias": {260: 2.0},
        "ignore_eos": True,
    }
    (result,) = llm.generate(PROMPTS[:1], vllm.SamplingParams(**keywords), use_tqdm=False)
    (expected,) = ours.generate(PROMPTS[:1], **keywords)
    assert result.outputs[0].token_ids == expected.token_ids
    assert result.prompt_logprobs[0] is None
    for found, wanted in zip(
        [*result.prompt_logprobs[1:], *result.outputs[0].logprobs],
        [*expected.prompt_logprobs[1:], *expected.logprobs],
        strict=True,
    ):
        reference = wanted.top | {wanted.token_id: wanted.logprob}
        assert {token: entry.logprob for token, entry in found.items()} == pytest.approx(reference, abs=1e-3)
        assert (found[wanted.token_id].rank == 1) == (wanted.token_id == next(iter(wanted.top)))
    assert len({output.text for output in outputs(llm, ["Once"] * 4, max_tokens=8)}) > 1


@pytest.mark.parametrize(("start", "skips_cache"), [(5, True), (40, True), (40, False)])
def test_prompt_logprobs_begin_where_they_are_asked_to(ours, llm, start, skips_cache):
    outputs(llm, PROMPTS[:1], max_tokens=1)  # fills the prefix cache
    params = vllm.SamplingParams(
        max_tokens=1, prompt_logprobs=0, prompt_logprob_start=start, skip_reading_prefix_cache=skips_cache
    )
    (result,) = llm.generate(PROMPTS[:1], params, use_tqdm=False)
    (expected,) = ours.generate(PROMPTS[:1], max_tokens=1, prompt_logprobs=0)
    assert result.num_cached_tokens == (0 if skips_cache else 32)
    assert result.prompt_logprobs[: start + 1] == [None] * (start + 1)
    pairs = zip(result.prompt_logprobs[start + 1 :], expected.prompt_logprobs[start + 1 :], strict=True)
    for found, wanted in pairs:
        assert found[wanted.token_id].logprob == pytest.approx(wanted.logprob, abs=1e-3)


def test_vllms_own_constraints_hold(llm):
    (shaped,) = outputs(
        llm, ["A number:"], max_tokens=60, seed=0, structured_outputs=StructuredOutputsParams(json=SCHEMA)
    )
    assert json.loads(shaped.text)["n"] in (1, 22)
    assert set(outputs(llm, ["Hi"], allowed_token_ids=[70, 71])[0].token_ids) <= {70, 71}
    question = ["The capital of France is"]
    assert "Paris" in outputs(llm, question, temperature=0, max_tokens=3)[0].text
    assert "Paris" not in outputs(llm, question, temperature=0, max_tokens=3, bad_words=["Paris"])[0].text
    assert len(outputs(llm, question, temperature=0, logit_bias={2: 100}, min_tokens=5)[0].token_ids) == 6
    with pytest.raises(VLLMValidationError, match="does not support logprob_token_ids"):
        outputs(llm, question, logprob_token_ids=[5])


@pytest.mark.parametrize("name", ["smol", "gemma"])
def test_a_plain_checkpoint_runs_vllms_own_class_compiled_once(name):
    source, prompts, expected = json.loads((MODELS / "eager.json").read_text())[name]
    with running(source, dtype="float32", max_num_batched_tokens=48, max_num_seqs=8) as (llm, core):
        found = outputs(llm, [{"prompt_token_ids": p} for p in prompts], **GREEDY | {"max_tokens": 24})
        (model,) = core.model_executor.driver_worker.executor.stages
    assert [output.token_ids for output in found] == expected
    assert type(model._model).__module__.startswith("vllm.model_executor.models")
    ((_, program),) = model.paging.programs.values()
    nodes = program.graph.compiled.get_runtime_model().get_ops()
    ops = Counter(node.get_rt_info()["layerType"].value for node in nodes)
    assert (ops["PagedAttention"], ops["RoPE"]) == (model.paging.layers, 2 * model.paging.layers)


@pytest.mark.parametrize("kind", ["artifact on the Hub", "checkpoint"])
def test_the_openai_client_works_against_vllm_serve(tmp_path, kind):
    model = "me/smol" if "Hub" in kind else json.loads((MODELS / "eager.json").read_text())["smol"][0]
    with Hub() as hub:
        environment = os.environ | environment_for(hub, tmp_path) | {"HF_HUB_OFFLINE": "0"}
        if "Hub" in kind:
            publish = [sys.executable, "-m", "pagecast", "publish", INT8, model, "--allow-unchecked"]
            subprocess.run(publish, env=environment, check=True)
        command = [Path(sys.executable).with_name("vllm"), "serve", model, "--host=127.0.0.1", "--port=8123"]
        with subprocess.Popen(command, env=environment) as server:
            try:
                wait_for_health(server)
                client = openai.OpenAI(base_url="http://127.0.0.1:8123/v1", api_key="none", max_retries=0)
                question = [{"role": "user", "content": "What is the capital of France?"}]
                ask = {"model": model, "messages": question, "max_tokens": 12, "temperature": 0}
                pieces = client.chat.completions.create(**ask, stream=True)
                assert "Paris" in "".join(piece.choices[0].delta.content or "" for piece in pieces)
                reply = client.chat.completions.create(
                    **ask, logprobs=True, top_logprobs=2, n=2, extra_body={"temperature": 1}
                )
                assert np.isfinite(
                    [top.logprob for top in reply.choices[1].logprobs.content[0].top_logprobs]
                ).all()
                with pytest.raises(openai.BadRequestError, match="does not support logprob_token_ids"):
                    client.chat.completions.create(
                        **ask, logprobs=True, extra_body={"logprob_token_ids": [5]}
                    )
            finally:
                server.terminate()


def wait_for_health(server):
    while server.poll() is None:
        with contextlib.suppress(OSError), urllib.request.urlopen("http://127.0.0.1:8123/health"):
            return
        time.sleep(0.5)
    pytest.fail("vllm serve ended")


def configured(**keywords):
    return EngineArgs(INT8, **keywords).create_engine_config()


def test_the_variables_are_honoured(monkeypatch):
    config = configured(block_size=16)
    assert (config.cache_config.block_size, engine_options(config).kv_cache_gib) == (32, 4)
    monkeypatch.setenv("VLLM_OPENVINO_KVCACHE_SPACE", "0.5")
    monkeypatch.setenv("VLLM_OPENVINO_CPU_KV_CACHE_PRECISION", "f16")
    with running(INT8, additional_config={}) as (_, core):
        (stage,) = core.model_executor.driver_worker.executor.stages
        assert (stage.policy.kv_precision, bool(stage.policy.isa)) == ("f16", True)
        assert core.vllm_config.cache_config.num_gpu_blocks == 2**29 // (30 * 2 * 3 * 64 * 32 * 2)
    monkeypatch.setenv("VLLM_OPENVINO_DEVICE", "GPU")
    assert configured().cache_config.block_size == 16
    for value, expected in (("0", 4), ("-1", None), ("much", None)):
        monkeypatch.setenv("VLLM_OPENVINO_KVCACHE_SPACE", value)
        with (
            contextlib.nullcontext()
            if expected
            else pytest.raises(Exception, match="KVCACHE_SPACE cannot be")
        ):
            assert engine_options(configured()).kv_cache_gib == expected


@pytest.mark.parametrize(
    ("keywords", "name"),
    [
        ({"enable_lora": True}, "LoRA"),
        ({"tensor_parallel_size": 3}, "tensor parallelism"),
        ({"runner": "pooling"}, "pooling"),
        ({"masked_token_ids": [5]}, "support --masked-token-ids"),
        ({"model_share_config": {"token": "test"}}, "support weight transfer or sharing"),
        ({"additional_config": {"pagecast": {"draft": "lookup"}}}, "draft has no effect"),
        ({"additional_config": {"pagecast": {"speed": 11}}}, "Unknown option 'speed'"),
    ],
)
def test_what_is_unsupported_is_refused_by_name(keywords, name):
    with pytest.raises(Exception, match=name):
        configured(**keywords)


def test_returning_routed_experts_is_refused():
    with pytest.raises(Exception, match="support --enable-return-routed-experts"):
        EngineArgs(str(MODELS / "qwen3_moe"), enable_return_routed_experts=True).create_engine_config()


@pytest.mark.parametrize(
    "name", ["gemma2", "gemma4_text", "gpt_oss", "ministral3", "qwen3_moe", "glm4_moe_lite", "llama4_text"]
)
def test_windows_chunks_latents_shared_caches_and_experts_give_our_engines_tokens(name):
    folder, prompt = str(MODELS / name), list(range(5, 95))
    with pagecast.load(folder, precision="exact") as llm:
        (expected,) = llm.generate([prompt], **GREEDY)
    with running(folder) as (llm, _):
        assert list(outputs(llm, [{"prompt_token_ids": prompt}], **GREEDY)[0].token_ids) == expected.token_ids


@pytest.mark.parametrize("name", ["gemma3", "gemma4", "idefics3", "mistral3", "qwen3_vl"])
def test_an_artifact_that_reads_images_runs_as_its_text_model(name):
    test_windows_chunks_latents_shared_caches_and_experts_give_our_engines_tokens(f"{name}.vision")


@pytest.mark.parametrize(
    "name", ["qwen3_5_text", "qwen3_5_moe_text", "qwen3_next", "granitemoehybrid", "lfm2", "lfm2_moe"]
)
def test_a_hybrid_is_refused_with_the_cure(name):
    with pytest.raises(Exception, match="pagecast serve"), running(str(MODELS / name)):
        pass


def test_a_multimodal_model_is_refused_and_another_vllm_is_warned_of(monkeypatch):
    from pagecast.integrations.vllm import platform

    config, warnings = configured(), []
    monkeypatch.setattr(vllm, "__version__", "0.99.0")
    monkeypatch.setattr(platform.logger, "warning_once", lambda *parts: warnings.append(parts))
    monkeypatch.setattr(type(config.model_config), "is_multimodal_model", True)
    with pytest.raises(pagecast.PagecastError, match="multimodal"):
        platform.PagecastPlatform.check_and_update_config(config)
    assert "0.99.0" in warnings[0]


def test_a_working_accelerator_is_left_to_vllm_unless_we_are_asked_for(monkeypatch):
    assert register()
    monkeypatch.setitem(vllm.platforms.builtin_platform_plugins, "cuda", lambda: "CudaPlatform")
    assert register() is None
    monkeypatch.setenv("VLLM_OPENVINO_DEVICE", "CPU")
    assert register()


AFTER_LOAD = """
import sys, pagecast, vllm

def main():
    pagecast.load(sys.argv[1]).generate("One", max_tokens=2)
    llm = vllm.LLM(sys.argv[2], max_model_len=128)
    (result,) = llm.generate([[5, 6]], vllm.SamplingParams(max_tokens=3, ignore_eos=True))
    assert len(result.outputs[0].token_ids) == 3
"""


@pytest.mark.parametrize(
    ("model", "start"),
    [(INT8, "main()"), (MODELS / "gemma", "if __name__ == '__main__': main()")],
    ids=["artifact", "checkpoint"],
)
def test_vllm_starts_its_engine_process_after_pagecast_has_loaded_a_model(model, start, tmp_path):
    (script := tmp_path / "script.py").write_text(AFTER_LOAD + start)
    environment = {k: v for k, v in os.environ.items() if "MULTIPROC" not in k}
    subprocess.run([sys.executable, script, INT8, model], env=environment, check=True, timeout=900)
