"""transformers checkpoints in the forms that people have them."""

import json
import shutil
from functools import partial

import numpy as np
import peft
import pytest
import safetensors.torch
import torch
import transformers

import pagecast
from pagecast import conversions
from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.progress import silent
from pagecast.converter.sources.matrices.source_matrix import find_matrices
from pagecast.converter.sources.pytorch import model as torch_source
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.manifests.artifact import read_manifest
from pagecast.runtime.graph.weights.matrices import raw_bytes
from tests.checkpoints import edit_json, edit_weights, source_logprobs, write_gpt_neo, write_tiny_checkpoint
from tests.sources import reference_logprobs, tokenizer_files
from tests.stepping import artifact_logprobs, mean_kl, random_tokens

pytestmark = pytest.mark.slow

TOKENS = random_tokens(70)


def load(folder, **keywords):
    return transformers.AutoModelForCausalLM.from_pretrained(folder, **keywords)


def logprobs(model):
    with torch.no_grad():
        return model.eval()(torch.tensor([TOKENS])).logits[0].log_softmax(-1).numpy()


def exact_logprobs(source, out, **keywords):
    pagecast.convert(source, out, weights="fp16", check=False, **keywords)
    return artifact_logprobs(out, TOKENS, 33, precision="exact")


def as_shards(folder):
    model = load(folder)
    model.save_pretrained(folder / "new", max_shard_size="200KB")
    (folder / "model.safetensors").unlink()
    for path in (folder / "new").glob("model*"):
        (folder / path.name).symlink_to(path)


def as_pickle(folder, prefix="", **keywords):
    state = {prefix + name: tensor for name, tensor in load(folder).state_dict().items()}
    torch.save(state, folder / "pytorch_model.bin", **keywords)
    (folder / "model.safetensors").unlink()


def as_utf16(folder):
    for path in (*folder.glob("*.json"), folder / "chat_template.jinja"):
        path.write_text(path.read_text(), encoding="utf-16", newline="\r\n")


@pytest.mark.parametrize(
    "change",
    [
        as_shards,
        lambda f: as_pickle(f, "module._orig_mod."),
        lambda f: as_pickle(f, _use_new_zipfile_serialization=False),
        lambda f: edit_weights(f, lambda t: t.update({f"_orig_mod.{k}": t.pop(k) for k in list(t)})),
        lambda f: edit_json(f / "config.json", dtype="bfloat16"),
    ],
)
def test_each_way_of_saving_gives_the_same_model(checkpoint, source, tmp_path, change):
    change(source)
    clean = reference_logprobs(checkpoint("llama"), tmp_path, TOKENS)
    np.testing.assert_array_equal(reference_logprobs(source, tmp_path, TOKENS), clean)
    assert tokenizer_files(source, tmp_path) == tokenizer_files(checkpoint("llama"), tmp_path)


def test_a_pickle_beside_files_in_utf16_gives_the_same_artifact(artifact, source, tmp_path):
    as_pickle(source)
    as_utf16(source)
    manifest, clean = pagecast.convert(source, tmp_path / "out", check=False), read_manifest(artifact())
    for name in ("openvino_model.bin", "chat_template.jinja"):
        assert manifest.files[name] == clean.files[name]


class Payload:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_a_pickle_cannot_run_code(source, tmp_path):
    (source / "model.safetensors").unlink()
    torch.save({"weight": Payload(tmp_path / "ran")}, source / "pytorch_model.bin")
    with pytest.raises(pagecast.PagecastError, match="more than tensors"):
        pagecast.convert(source, tmp_path / "out")
    assert not (tmp_path / "ran").exists()


def test_a_missing_shard_and_a_missing_expert_are_named(checkpoint, source, tmp_path):
    as_shards(source)
    next(source.glob("model-00002*")).unlink()
    with pytest.raises(pagecast.PagecastError, match=r"model-00002.* is missing"):
        pagecast.convert(source, tmp_path / "out")
    mixtral = shutil.copytree(checkpoint("mixtral"), tmp_path / "mixtral")
    edit_weights(mixtral, lambda t: t.pop("model.layers.1.block_sparse_moe.experts.2.w3.weight"))
    with pytest.raises(pagecast.PagecastError, match=r"missing: model.layers.1.mlp.experts.2.up_proj"):
        pagecast.convert(mixtral, tmp_path / "out")


def test_the_tokenizer_can_come_from_elsewhere(checkpoint, artifact, source, tmp_path):
    for path in (*source.glob("token*"), source / "chat_template.jinja"):
        path.unlink()
    files = tokenizer_files(source, tmp_path, tokenizer=checkpoint("llama"))
    assert files.tokenizer_json == (artifact() / "tokenizer.json").read_bytes()
    assert files.templates.default == (artifact() / "chat_template.jinja").read_text()


def test_the_default_of_named_templates_is_used(source, tmp_path):
    (source / "chat_template.jinja").unlink()
    named = [{"name": "tool_use", "template": "tools"}, {"name": "default", "template": "plain"}]
    edit_json(source / "tokenizer_config.json", chat_template=named)
    assert tokenizer_files(source, tmp_path).templates.by_file["chat_template.jinja"] == "plain"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda f: (f / "chat_template.jinja").write_text("\n"), "chat_template.jinja is empty"),
        (lambda f: edit_json(f / "config.json", hidden_act="SILU"), "'SILU' was not found. Check its config"),
    ],
)
def test_a_badly_edited_file_is_named(source, tmp_path, damage, message):
    damage(source)
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.convert(source, tmp_path / "out")


@pytest.mark.parametrize("name", ["gemma3_text", "gpt2", "mixtral"])
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32])
def test_tracing_copies_no_matrix(checkpoint, tmp_path, name, dtype):
    load(checkpoint(name), dtype=dtype).save_pretrained(tmp_path)
    model = TorchSource(open_checkpoint(tmp_path, silent))
    mapped = {tensor.data_ptr() for tensor in model._tensors.values()}
    graph = model.graph()
    found = [stored for stored, _ in find_matrices(graph) if min(stored.shape) > 4]
    assert len(found) > 8
    assert {raw_bytes(stored.values).ctypes.data for stored in found} <= mapped


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("llama", {"target_modules": "all-linear", "use_rslora": True, "rank_pattern": {"q_proj": 2}}),
        ("llama", {"target_modules": ["v_proj", "lm_head"], "use_dora": True}),
        ("qwen2", {"target_modules": ["q_proj"], "modules_to_save": ["embed_tokens", "lm_head", "norm"]}),
        ("gpt2", {"target_modules": ["c_attn", "wte"], "fan_in_fan_out": True}),
    ],
)
@pytest.mark.filterwarnings("ignore")
def test_a_lora_adapter_is_merged_into_its_base(checkpoint, tmp_path, name, settings):
    torch.manual_seed(0)
    base = load(checkpoint(name))
    if "modules_to_save" in settings:
        base.resize_token_embeddings(448)
    model = peft.get_peft_model(base, peft.LoraConfig(**settings))
    for parameter in (parameter for parameter in model.parameters() if parameter.requires_grad):
        parameter.data += 0.05 * torch.randn_like(parameter)
    model.save_pretrained(adapter := tmp_path / "adapter")
    expected = logprobs(model)
    assert mean_kl(source_logprobs(checkpoint(name), TOKENS), expected[:, :400]) > 0.01
    np.testing.assert_allclose(reference_logprobs(adapter, tmp_path, TOKENS), expected, atol=1e-3)
    if name == "gpt2":  # its merged Conv1D weights take another way through the tracer
        np.testing.assert_allclose(exact_logprobs(adapter, tmp_path / "out"), expected, atol=0.01)
        assert read_manifest(tmp_path / "out").source.base == checkpoint(name).name


def test_an_adapter_that_is_run_directly_follows_a_change_in_its_base(source, tmp_path, monkeypatch):
    monkeypatch.setattr(conversions, "_convert_in_child", partial(pagecast.convert, check=False))
    peft.get_peft_model(load(source), peft.LoraConfig()).save_pretrained(tmp_path / "adapter")
    before = artifact_logprobs(tmp_path / "adapter", TOKENS)
    edit_weights(source, lambda tensors: tensors["model.norm.weight"].neg_())
    expected = logprobs(load(source))
    assert (
        mean_kl(expected, artifact_logprobs(tmp_path / "adapter", TOKENS)) < 0.01 < mean_kl(expected, before)
    )


def test_a_broken_adapter_is_refused(checkpoint, tmp_path):
    peft.get_peft_model(load(checkpoint("llama")), peft.LoraConfig()).save_pretrained(
        adapter := tmp_path / "a"
    )
    tensors = safetensors.torch.load((adapter / "adapter_model.safetensors").read_bytes())
    safetensors.torch.save_file(dict(sorted(tensors.items())[1:]), adapter / "adapter_model.safetensors")
    with pytest.raises(pagecast.PagecastError, match=r"missing: .*lora_A"):
        pagecast.convert(adapter, tmp_path / "out")
    edit_json(adapter / "adapter_config.json", base_model_name_or_path="/gone/base/model")
    with pytest.raises(pagecast.PagecastError, match="Set base_model_name_or_path"):
        pagecast.convert(adapter, tmp_path / "out")


def test_a_loaded_model_converts_as_it_is_now_and_is_left_alone(checkpoint, tmp_path):
    model = load(checkpoint("llama"))
    model.model.norm.weight.data *= 2
    expected = logprobs(model)
    np.testing.assert_allclose(exact_logprobs(model.train(), tmp_path / "out"), expected, atol=1e-3)
    assert model.training
    np.testing.assert_array_equal(logprobs(model), expected)

    tokenizer = transformers.AutoTokenizer.from_pretrained(checkpoint("llama"))
    assert tokenizer_files(model.bfloat16(), tmp_path, tokenizer).templates.default == tokenizer.chat_template
    assert mean_kl(expected, reference_logprobs(model, tmp_path, TOKENS)) < 0.002
    model.model.layers[0].mlp.register_forward_hook(lambda _, __, output: 2 * output)
    with pytest.raises(pagecast.PagecastError, match="hooks or patched"):
        pagecast.convert(model, tmp_path / "hooked")


REMOTE = """
import pathlib, transformers
pathlib.Path({marker!r}).touch()

class MineConfig(transformers.LlamaConfig):
    model_type = "mine"

class MineForCausalLM(transformers.LlamaForCausalLM):
    config_class = MineConfig

    def __init__(self, config):
        super().__init__(config)
        self.model.norm.register_forward_hook(lambda module, inputs, output: output / 2)
"""


def test_remote_code_runs_only_when_it_is_trusted(source, tmp_path, monkeypatch):
    monkeypatch.setattr(transformers.dynamic_module_utils, "HF_MODULES_CACHE", str(tmp_path / "modules"))
    plain = load(source)
    plain.model.norm.weight.data /= 2
    (source / "mine.py").write_text(REMOTE.format(marker=str(tmp_path / "ran")))
    classes = {"AutoConfig": "mine.MineConfig", "AutoModelForCausalLM": "mine.MineForCausalLM"}
    edit_json(source / "config.json", model_type="mine", auto_map=classes)
    with pytest.raises(pagecast.PagecastError, match="--trust-remote-code"):
        pagecast.convert(source, tmp_path / "out")
    assert not (tmp_path / "ran").exists()
    actual = exact_logprobs(source, tmp_path / "out", trust_remote_code=True)
    np.testing.assert_allclose(actual, logprobs(plain), atol=1e-3)
    assert "auto_map" not in json.loads((tmp_path / "out/config.json").read_text())


UNTESTED = {
    "stablelm": {},
    "starcoder2": {"sliding_window": 40},
    "olmoe": {"num_experts": 4, "num_experts_per_tok": 4},
    "qwen2_moe": {"num_experts": 3, "num_experts_per_tok": 3, "moe_intermediate_size": 64},
}


@pytest.mark.parametrize("name", UNTESTED)
def test_an_untested_architecture_passes_if_it_matches_transformers_even_in_int4(tmp_path, name):
    source = write_tiny_checkpoint(name, tmp_path / name, **UNTESTED[name])
    pagecast.convert(source, tmp_path / "out", weights="int4", data_free=True, check=False)
    assert mean_kl(source_logprobs(source, TOKENS), artifact_logprobs(tmp_path / "out", TOKENS)) < 0.05


def test_a_soft_cap_that_the_graph_lacked_would_be_found_by_the_comparison(checkpoint, tmp_path, monkeypatch):
    source = checkpoint("gemma2")
    uncapped = logprobs(load(source, attn_implementation="eager", attn_logit_softcapping=None))
    assert mean_kl(source_logprobs(source, TOKENS), uncapped) > 0.01
    monkeypatch.setattr(torch_source, "needs_exporter", lambda _: True)
    monkeypatch.setattr(torch_source, "TESTED_MODEL_TYPES", ())
    with pytest.raises(pagecast.PagecastError, match="does not represent gemma2"):
        pagecast.convert(source, tmp_path / "out", check=False)


@pytest.mark.parametrize(
    ("window", "reason"),
    [(256, "does not represent gpt_neo"), (1200, "within 1328"), (4500, "too long to test")],
)
def test_a_window_that_paging_drops_is_found_however_far_back(tmp_path, window, reason):
    source = write_gpt_neo(tmp_path / "neo", window)
    with pytest.raises(pagecast.PagecastError, match=reason):
        pagecast.convert(source, tmp_path / "out", check=False)


def test_a_window_that_the_model_does_not_read_is_ignored_as_it_is_in_transformers(source, tmp_path):
    edit_json(source / "config.json", sliding_window=40)
    manifest = pagecast.convert(source, tmp_path / "out", check=False)
    assert [layer.window for layer in manifest.kv.layers] == [None, None]
    assert mean_kl(source_logprobs(source, TOKENS), artifact_logprobs(tmp_path / "out", TOKENS)) < 1e-3


def test_an_exporters_graph_without_the_configs_window_is_refused(source, tmp_path, monkeypatch):
    edit_json(source / "config.json", sliding_window=40)
    monkeypatch.setattr(torch_source, "needs_exporter", lambda _: True)
    with pytest.raises(pagecast.PagecastError, match="sliding_window is a leftover"):
        pagecast.convert(source, tmp_path / "out", check=False)
