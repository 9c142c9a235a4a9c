"""Hybrids, windows, shared caches and experts through the whole engine, against transformers."""

import json

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.special import log_softmax

import pagecast
from pagecast.cli import command
from pagecast.host.hardware import GIB, this_cpu
from pagecast.manifests.artifact import read_manifest
from tests.checkpoints import HYBRIDS, source_greedy, source_logprobs, tiny_tokenizer, write_tiny_checkpoint
from tests.drafting import always_draft
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

pytestmark = pytest.mark.slow

FAMILIES = [*HYBRIDS, "gemma2", "gemma3_text", "gemma4_text", "gpt_oss", "ministral3", "mistral"]
KERNELS = ["auto", *["native"] * bool(this_cpu().kernel_isas)]
SAMPLED = tiny_tokenizer().get_vocab_size()
GREEDY = {"temperature": 0, "ignore_eos": True, "logprobs": 0}
PROMPTS = [random_tokens(length, seed=length) for length in (3, 45, 70, 130)]


def assert_matches(source, result):
    tokens = result.prompt_token_ids + result.token_ids
    expected = source_logprobs(source, tokens)[len(result.prompt_token_ids) - 1 : -1, :SAMPLED]
    np.testing.assert_allclose([found.logprob for found in result.logprobs], expected.max(axis=1), atol=1e-3)


@pytest.mark.parametrize("kernels", KERNELS)
@pytest.mark.parametrize("name", FAMILIES)
def test_chunked_and_batched_and_again_from_the_prefix_cache(checkpoint, artifact, name, kernels):
    with pagecast.load(
        artifact(name, "fp16"), precision="exact", kernels=kernels, max_batch_tokens=37
    ) as llm:
        first = llm.generate(PROMPTS, max_tokens=40, **GREEDY)
        turns = [done.prompt_token_ids + done.token_ids + [5, 6, 7] for done in first]
        second = llm.generate([*turns, PROMPTS[-1]], max_tokens=5, **GREEDY)
    assert [result.cached_tokens for result in second[:-1]] == [32, 64, 96, 160]
    assert second[-1].cached_tokens >= 96
    for result in (*first, *second):
        assert_matches(checkpoint(name), result)


@pytest.mark.parametrize("kernels", KERNELS)
@pytest.mark.parametrize(
    ("name", "megabytes"), [("qwen3_5_text", 0.9), ("granitemoehybrid", 0.55), ("gemma4_text", 0.7)]
)
def test_preemption_changes_nothing(checkpoint, artifact, name, megabytes, kernels, monkeypatch):
    monkeypatch.setattr("pagecast.runtime.backends.memory._TOKENS_PER_STATE", 64)
    options = {
        "precision": "exact",
        "kernels": kernels,
        "max_batch_tokens": 16,
        "kv_cache_gib": megabytes / 1024,
    }
    with pagecast.load(artifact(name, "fp16"), **options) as llm:
        results = llm.generate([random_tokens(20, seed) for seed in range(5)], max_tokens=120, **GREEDY)
        assert llm._engine.task.scheduler.preemptions
    for result in results:
        assert_matches(checkpoint(name), result)


@pytest.mark.parametrize("kernels", KERNELS)
@pytest.mark.parametrize("name", ["qwen3_next", "granitemoehybrid", "lfm2", "gemma4_text"])
def test_speculation_keeps_right_guesses_and_undoes_wrong_ones(
    checkpoint, artifact, name, kernels, monkeypatch
):
    always_draft(monkeypatch)
    options = {"precision": "exact", "kernels": kernels, "max_batch_tokens": 40}
    with pagecast.load(artifact(name, "fp16"), draft=str(artifact(name)), **options) as llm:
        pieces = list(llm.stream(PROMPTS[3], max_tokens=100, **GREEDY))
        results = llm.generate(PROMPTS[:2], max_tokens=60, **GREEDY)
    gains = [len(piece.token_ids) for piece in pieces[1:-1]]
    assert min(gains) < 16 and np.mean(gains) > 2, "the int8 draft is mostly right, but not always"
    tokens = PROMPTS[3] + [token for piece in pieces for token in piece.token_ids]
    assert source_logprobs(checkpoint(name), tokens)[129:-1, :SAMPLED].argmax(axis=1).tolist() == tokens[130:]
    for result in results:
        assert_matches(checkpoint(name), result)


@pytest.mark.parametrize("kernels", KERNELS)
@pytest.mark.parametrize("name", ["qwen3_5_moe_text", "granitemoehybrid", "lfm2", "gemma4_text", "gpt_oss"])
def test_each_layer_can_be_a_stage(checkpoint, artifact, name, kernels):
    options = {"stages": 2 if name in ("gpt_oss", "gemma4_text") else 3, "executor": "local"}
    with pagecast.load(artifact(name, "fp16"), precision="exact", kernels=kernels, **options) as llm:
        for result in llm.generate(PROMPTS, max_tokens=10, **GREEDY):
            assert_matches(checkpoint(name), result)


@pytest.mark.parametrize("options", [{"stages": 3}, {"stage_layers": "3,2"}])
def test_layers_that_share_a_cache_stay_in_one_stage(artifact, options):
    with pytest.raises(pagecast.PagecastError, match="cache"):
        pagecast.load(artifact("gemma4_text", "fp16"), **options)


ODD = {"hidden_size": 72, "intermediate_size": 50, "num_attention_heads": 3, "num_key_value_heads": 1}
ODD_SHAPES = {
    "qwen3_next": {"head_dim": 40, "moe_intermediate_size": 21, "num_experts": 5, "linear_conv_kernel_dim": 3}
    | {
        "linear_num_key_heads": 1,
        "linear_num_value_heads": 3,
        "linear_key_head_dim": 20,
        "linear_value_head_dim": 9,
    },
    "granitemoehybrid": {"mamba_n_heads": 6, "mamba_n_groups": 3, "mamba_d_state": 7, "mamba_d_conv": 2}
    | {"mamba_proj_bias": True, "num_local_experts": 0, "position_embedding_type": "rope"}
    | {"time_step_limit": (0.5, 1.0)},
    "lfm2": {"conv_L_cache": 9, "conv_bias": True},
    "gemma4_text": {"num_kv_shared_layers": 0, "hidden_size_per_layer_input": 0, "attention_k_eq_v": True}
    | {"num_global_key_value_heads": 1, "global_head_dim": 512, "head_dim": 24, "sliding_window": 7}
    | {"enable_moe_block": True, "num_experts": 3, "top_k_experts": 2, "moe_intermediate_size": 33},
    "gpt_oss": {"head_dim": 24, "num_local_experts": 3, "num_experts_per_tok": 3},
}


@pytest.mark.parametrize("name", ODD_SHAPES)
def test_odd_shapes_and_options(tmp_path, traced_once, name):
    source = write_tiny_checkpoint(name, tmp_path / "source", **ODD | ODD_SHAPES[name])
    expected = source_logprobs(source, tokens := PROMPTS[2])
    pagecast.convert(source, tmp_path / "fp16", weights="fp16", check=False)
    for kernels in KERNELS:
        actual = artifact_logprobs(tmp_path / "fp16", tokens, 33, precision="exact", kernels=kernels)
        np.testing.assert_allclose(actual, expected, atol=1e-3)
    assert pagecast.convert(source, tmp_path / "int8").quality.kl < 0.04


@pytest.mark.skipif(not this_cpu().has_bf16, reason="this CPU has no bf16")
@pytest.mark.parametrize("name", ["qwen3_5_text", "granitemoehybrid", "gpt_oss"])
def test_bf16_keeps_its_state_from_step_to_step(checkpoint, artifact, name):
    actual = artifact_logprobs(artifact(name), PROMPTS[2], 3, precision="bf16")
    assert mean_kl(source_logprobs(checkpoint(name), PROMPTS[2]), actual) < 0.04


def test_a_custom_scheduler_can_fork_a_hybrid_after_a_full_block_but_not_rewind_it(checkpoint, artifact):
    tokens, other = PROMPTS[2], PROMPTS[2][:32] + PROMPTS[1][:9]
    with pagecast.load_paged(artifact("qwen3_5_text", "fp16"), precision="exact") as model:
        blocks = model.allocate(3)
        fork = blocks[:1] + model.allocate(1)
        model.step([pagecast.Chunk(tokens[:32], 0, blocks)])
        model.step([pagecast.Chunk(tokens[32:50], 32, blocks)])
        with pytest.raises(pagecast.PagecastError, match="none is kept after token 49"):
            model.step([pagecast.Chunk(other[32:], 32, fork), pagecast.Chunk(tokens[49:], 49, blocks)])
        logits = model.step([pagecast.Chunk(other[32:], 32, fork), pagecast.Chunk(tokens[50:], 50, blocks)])
        model.free(blocks)
        with pytest.raises(pagecast.PagecastError, match="none is kept"):
            model.step([pagecast.Chunk([5], 70, model.allocate(3)[::-1])])
    expected = [source_logprobs(checkpoint("qwen3_5_text"), sequence)[-1] for sequence in (other, tokens)]
    np.testing.assert_allclose(log_softmax(logits, axis=1), expected, atol=1e-3)


def test_a_custom_scheduler_is_told_when_the_states_run_out(artifact):
    with pagecast.load_paged(artifact("qwen3_5_text", "fp16"), kv_cache_gib=0.5 / 1024) as model:
        tables = [model.allocate(1) for _ in range(model._cache_config.num_states + 1)]
        model.step([pagecast.Chunk([5], 0, table) for table in tables[1:]])
        with pytest.raises(pagecast.PagecastError, match="Free some"):
            model.step([pagecast.Chunk([5], 0, tables[0])])
        model.free(tables[1])
        for past in range(3):
            model.step([pagecast.Chunk([5], past, tables[0])])


def test_a_cache_too_small_for_one_state_names_a_size_that_works(artifact):
    with pytest.raises(pagecast.PagecastError, match="recurrent state") as refusal:
        pagecast.load(artifact("qwen3_5_text"), kv_cache_gib=1000 / GIB)
    with pagecast.load(artifact("qwen3_5_text"), kv_cache_gib=float(str(refusal.value).split()[-3])) as llm:
        assert len(llm.generate([[5, 6]], max_tokens=3, ignore_eos=True)[0].token_ids) == 3


def test_a_windowed_model_takes_a_prompt_that_whole_tables_could_not_hold(checkpoint, artifact):
    folder, prompt, options = artifact("mistral", "fp16"), random_tokens(240), {"kv_cache_gib": 0.16 / 1024}
    with pagecast.load_paged(folder, precision="exact", **options) as model:
        assert model.num_blocks * model.block_size == 160
    with pagecast.load(folder, precision="exact", max_batch_tokens=32, **options) as llm:
        assert_matches(checkpoint("mistral"), llm.generate([prompt], max_tokens=10, **GREEDY)[0])


@pytest.mark.parametrize("name", ["mistral", "gemma3_text", "gpt_oss"])
def test_openvino_genai_finds_the_windows_of_the_standard_graph(checkpoint, artifact, name):
    import openvino
    import openvino_genai

    exact = {
        "INFERENCE_PRECISION_HINT": "f32",
        "KV_CACHE_PRECISION": "f32",
        "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
    }
    pipeline = openvino_genai.LLMPipeline(artifact(name, "fp16"), "CPU", ATTENTION_BACKEND="PA", **exact)
    result = pipeline.generate(openvino.Tensor(np.array([PROMPTS[3]])), max_new_tokens=12, ignore_eos=True)
    assert result.tokens[0] == source_greedy(checkpoint(name), PROMPTS[3], 12)


def test_inspect_sizes_each_kind_of_cache(artifact):
    def memory(name, context):
        flags = ["--users=3", f"--context={context}", "--precision=exact", "--json"]
        return json.loads(CliRunner().invoke(command, ["inspect", str(artifact(name)), *flags]).stdout)[
            "memory"
        ]

    convolution, matrices = (2 * 2 * 32 + 4 * 48) * 4, 4 * 32 * 48
    assert (
        memory("qwen3_5_text", 64)["state"]
        == memory("qwen3_5_text", 256)["state"]
        == 3 * 2 * 4 * (convolution + matrices)
    )
    assert memory("qwen3_5_text", 64)["kv_cache"] == 3 * 64 * 2 * 2 * 64 * 4
    assert memory("gemma4_text", 32)["kv_cache"] == 3 * 32 * 2 * 2 * (32 + 32 + 64) * 4
    assert (
        "2 layers of gated_delta_net"
        in CliRunner().invoke(command, ["inspect", str(artifact("qwen3_5_text"))]).stdout
    )


@pytest.mark.parametrize(
    ("name", "version", "graph"),
    [
        *((name, 1, "openvino_model.xml") for name in ("llama", "gemma3_text", "ministral3")),
        *((name, 2, "openvino_model.xml") for name in ("mixtral", "gpt_oss")),
        *((name, 2, "stateful_model.xml") for name in ("lfm2", "gemma2", "gemma4_text")),
    ],
)
def test_only_what_an_older_reader_would_get_wrong_is_kept_from_it(artifact, name, version, graph):
    manifest = read_manifest(artifact(name))
    assert manifest.format_version == version
    assert {"openvino_model.xml", "stateful_model.xml"} & manifest.files.keys() == {graph}
