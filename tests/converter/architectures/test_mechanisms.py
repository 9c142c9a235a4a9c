"""A family for each mechanism. tests/on_latest has those that only the newest transformers knows."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import transformers

import pagecast
from pagecast.converter.architectures.census import read_census
from pagecast.converter.evaluate import artifact_logits
from pagecast.converter.sources.stand_ins import masks
from pagecast.host.hardware import this_cpu
from pagecast.manifests.geometry import LayerKV
from scripts.census import table
from scripts.census.checkpoints import write_checkpoint
from scripts.census.configs import default_config, shrunk_config
from tests.checkpoints import source_logprobs
from tests.mechanisms import assert_calibrates, assert_matches, converted
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

ROOT = Path(__file__).parents[3]
slow = pytest.mark.slow


def on_latest(*arguments):
    """Run Python with the newest transformers, which scripts/bootstrap has put beside the installed one."""
    overlay = Path(sys.prefix, "latest")
    assert overlay.is_dir(), "Run scripts/bootstrap dev."
    environment = os.environ | {"PYTHONPATH": str(overlay)}
    result = subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout[-6000:] + result.stderr[-2000:]


@slow
@pytest.mark.parametrize(
    ("name", "caches", "version"),
    [
        ("deepseek_v2", (), 5),  # latent attention, and rotary embedding in complex numbers
        ("glm4_moe_lite", (), 5),
        ("nemotron_h", (1, 0, 1, 0), 5),  # layers without a cache, and experts without a gate
        ("falcon_h1", (2, 2, 2), 5),
        ("olmo_hybrid", (), 2),
        ("llama4_text", (), 5),
        ("mamba", (), 5),  # no attention at all
        ("afmoe", (), 2),
        ("ernie4_5_moe", (), 2),
        ("gemma4_unified_text", (), 1),
    ],
)
def test_a_family_matches_transformers(made_once, name, caches, version):
    manifest = assert_matches(*converted(made_once, name))
    assert (manifest.kv.caches_per_layer, manifest.format_version) == (caches, version)


@slow
@pytest.mark.skipif(not this_cpu().kernel_isas, reason="it is about the native kernels")
@pytest.mark.parametrize("name", ["deepseek_v3", "ernie4_5_moe"])
def test_routing_by_groups_or_with_a_bias_stays_in_the_one_native_call(made_once, name):
    with pagecast.load(converted(made_once, name)[1]) as llm:
        assert len(llm._engine.executor.stages[0].native.chains) == 1


@slow
def test_the_newest_transformers_families_match_too():
    on_latest("-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/on_latest/test_newest.py")


@slow
def test_mtp_heads_match_the_newest_transformers():
    on_latest("-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/on_latest/test_mtp_heads.py")


@slow
def test_torch_compile_works_on_the_newest_transformers():
    on_latest("-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/integrations/test_torch_compile.py")


@slow
@pytest.mark.parametrize("name", ["granitemoehybrid", "gemma4_text"])
def test_what_the_newest_transformers_saves_converts_on_this_one(name, tmp_path):
    script = "from scripts.census import checkpoints, configs; import sys; "
    script += "checkpoints.write_checkpoint(configs.shrunk_config(sys.argv[1]), sys.argv[2])"
    on_latest("-c", script, name, tmp_path / "source")
    pagecast.convert(tmp_path / "source", tmp_path / "out", check=False)
    assert_matches(tmp_path / "source", tmp_path / "out")


@slow
@pytest.mark.parametrize("name", ["nemotron_h", "falcon_h1"])
def test_stages_are_cut_between_layers_whatever_their_caches(made_once, name):
    assert_matches(*converted(made_once, name), stages=2, executor="local")


@slow
def test_a_large_artifact_is_sharded_by_layers_and_not_by_caches(made_once, tmp_path, monkeypatch):
    monkeypatch.setattr("pagecast.converter.write.artifact_writer.LARGEST_SINGLE_FILE", 1000)
    pagecast.convert(source := converted(made_once, "nemotron_h")[0], tmp_path / "out", check=False)
    manifest = assert_matches(source, tmp_path / "out", stages=2, executor="local")
    assert [part.layers for part in manifest.weights_parts] == [(0,), (1,), (2,), (3,)]


@slow
def test_a_stage_cannot_start_at_a_layer_without_a_cache(made_once):
    with pytest.raises(pagecast.PagecastError, match=r"layer 1 .* no cache.* can start at layer 0, 2"):
        pagecast.load(converted(made_once, "nemotron_h")[1], stage_layers="1,3")


@slow
def test_latent_attention_caches_the_latent_at_glms_own_head_sizes(tmp_path):
    sizes = {"kv_lora_rank": 512, "qk_rope_head_dim": 64, "qk_nope_head_dim": 192, "v_head_dim": 256}
    source = write_checkpoint(shrunk_config("glm4_moe_lite", **sizes), tmp_path / "source")
    pagecast.convert(source, tmp_path / "out", check=False)
    latent = LayerKV(kv_heads=1, key_head_size=512 + 64, value_head_size=512, window=None)
    assert set(assert_matches(source, tmp_path / "out").kv.layers) == {latent}


@slow
@pytest.mark.parametrize("name", ["glm4_moe_lite", "nemotron_h"])
def test_a_calibrated_mix_keeps_the_mechanism(made_once, name, tmp_path):
    assert_calibrates(converted(made_once, name)[0], tmp_path / "mix", tmp_path / "text.txt")


@slow
def test_the_stock_kernels_run_latent_attention_and_refuse_chunks(made_once):
    (source, latent), tokens = converted(made_once, "deepseek_v2"), random_tokens(80)
    assert (
        mean_kl(source_logprobs(source, tokens), artifact_logprobs(latent, tokens, 33, kernels="stock"))
        < 0.04
    )
    with pytest.raises(pagecast.PagecastError, match="chunked attention, which only pagecast's native"):
        pagecast.load(converted(made_once, "llama4_text")[1], kernels="stock")


@slow
def test_the_checks_stages_stay_small_where_a_layer_cannot_start_one(tmp_path, monkeypatch):
    source = write_checkpoint(shrunk_config("nemotron_h", repeats=3), tmp_path / "source")
    manifest = pagecast.convert(source, tmp_path / "first", check=False)
    stages, open_backend = [], artifact_logits.open_backend
    monkeypatch.setattr(artifact_logits, "_STAGE_BYTES", sum(tensor.size for tensor in manifest.tensors) // 3)
    monkeypatch.setattr(
        artifact_logits, "open_backend", lambda *given: stages.append(given[2]) or open_backend(*given)
    )
    pagecast.convert(source, tmp_path / "second", check=False)
    assert set(stages) == {range(2), range(2, 6), range(6, 8), range(8, 12)}


@slow
def test_a_stand_in_that_is_wrong_fails_the_architecture_check(made_once, tmp_path, monkeypatch):
    source = converted(made_once, "llama4_text")[0]
    slides = {"create_chunked_causal_mask": lambda config, **options: masks._mask(48, options)}
    monkeypatch.setattr(masks, "functions", lambda functions=masks.functions: functions() | slides)
    with pytest.raises(pagecast.PagecastError, match="its paged graph and the source differ"):
        pagecast.convert(source, tmp_path / "out", check=False)


@slow
@pytest.mark.parametrize(
    ("name", "mechanism"),
    [
        ("doge", "attention with a mask or a bias of its own"),
        ("xlstm", "recurrent layers other than"),
        ("deepseek_v4", "attention with a mask or a bias of its own"),  # how this release compresses keys
        ("blt", "several models in one"),
    ],
)
def test_a_missing_mechanism_is_named_from_the_config_alone(name, mechanism, tmp_path):
    default_config(name).save_pretrained(tmp_path / "source")
    with pytest.raises(pagecast.PagecastError, match=f"it has {mechanism}.*, which pagecast lacks"):
        pagecast.convert(tmp_path / "source", tmp_path / "out")


@pytest.mark.parametrize("more", [{}, {"auto_map": {"AutoConfig": "configuration.Config"}}])
def test_a_type_that_this_transformers_lacks_gets_the_command_for_the_newest(more, tmp_path):
    assert "kimi_linear" not in transformers.CONFIG_MAPPING
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "kimi_linear"} | more))
    with pytest.raises(pagecast.PagecastError, match=r"unknown to transformers 5\.15.*\.\[convert-latest\]"):
        pagecast.convert(tmp_path, tmp_path / "out")


def test_the_docs_table_is_that_of_the_shipped_census():
    assert table.render(read_census()) in table.DOC.read_text()
