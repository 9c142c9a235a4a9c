"""LoRA adapters, against the model that peft trained, in f32."""

import copy
import dataclasses
import json
import shutil
import typing
from functools import cache

import numpy as np
import peft
import pytest
import safetensors.torch
import torch
import transformers

import pagecast
from pagecast.manifests.artifact import read_manifest
from pagecast.runtime.adapters import peft_options
from tests.checkpoints import VOCABULARY, edit_json
from tests.sources import read_source, staged
from tests.stepping import artifact_logprobs, random_tokens

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]

TOKENS = random_tokens(40)
NEW = VOCABULARY
QV = {"target_modules": ["q_proj", "v_proj"]}
WEIGHTS = "adapter_model.safetensors"


@pytest.fixture(scope="module")
def base(checkpoint, tmp_path_factory):
    """base(name): in bf16, so that anything which is rounded to the base's precision shows."""

    @cache
    def save(name):
        folder = shutil.copytree(checkpoint(name), tmp_path_factory.mktemp("bf16") / name)
        load(checkpoint(name)).bfloat16().save_pretrained(folder)
        return folder

    return save


def load(folder, **keywords):
    return transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32, **keywords)


def train(model, *, vocabulary=None, step=0.02, adapter_name="default", **options):
    torch.manual_seed(0)
    model = model if isinstance(model, torch.nn.Module) else load(model)
    if vocabulary:
        model.resize_token_embeddings(vocabulary, mean_resizing=False)
    config = peft.LoraConfig(**copy.deepcopy(options))  # peft edits the lists that it is given
    model = peft.get_peft_model(model, config, adapter_name)
    for parameter in (parameter for parameter in model.parameters() if parameter.requires_grad):
        parameter.data += step * torch.randn_like(parameter)
    return model.eval()


def logprobs(model, tokens=TOKENS):
    with torch.no_grad():
        return model(torch.tensor([tokens])).logits[0].log_softmax(-1).numpy()


def merge(folder):
    return read_source(folder, folder.parent)


def assert_matches(model, folder):
    tokens = [*TOKENS, model.config.vocab_size - 1, 5]
    actual = torch.from_numpy(next(merge(folder).logits([tokens]))).log_softmax(-1).numpy()
    np.testing.assert_allclose(actual, logprobs(model, tokens), atol=1e-4)


def edit_tensors(folder, edit):
    tensors = safetensors.torch.load((folder / WEIGHTS).read_bytes())
    edit(tensors)
    safetensors.torch.save_file(tensors, folder / WEIGHTS)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "adapter"


def test_every_field_of_the_installed_lora_config_is_accounted_for():
    groups = [peft_options.HONOURED, peft_options.IGNORED, peft_options.REFUSED]
    fields = [field.name for field in dataclasses.fields(peft.LoraConfig)]
    assert sorted(name for group in groups for name in group) == sorted(fields)
    assert {option for _, options in OPTIONS for option in options} >= peft_options.HONOURED


def test_every_initialisation_of_the_installed_peft_is_merged_here_or_refused_for_a_reason():
    _, literal = typing.get_args(typing.get_type_hints(peft.LoraConfig)["init_lora_weights"])
    for init in set(typing.get_args(literal)) - {options.get("init_lora_weights") for _, options in OPTIONS}:
        reason = peft_options.refused_option({"peft_type": "LORA", "init_lora_weights": init})
        assert "changed its base" in reason or "quantised its base" in reason


INITS = (False, "gaussian", "eva", "orthogonal", "mica", "nora", "pissa", "olora")
ENDS = ["embed_tokens", "lm_head"]
OPTIONS = [
    ("llama", {"r": 4, "lora_alpha": 12, "rank_pattern": {"v_proj": 2}, "alpha_pattern": {"q_proj": 3}}),
    ("llama", {"target_modules": "all-linear", "exclude_modules": ["up_proj"], "use_rslora": True}),
    ("llama", {"target_modules": r".*\.1\..*_proj", "lora_dropout": 0.5, "task_type": "CAUSAL_LM"}),
    ("llama", QV | {"layers_to_transform": 0, "layers_pattern": "layers"}),
    *(("llama", QV | {"init_lora_weights": init}) for init in INITS),
    ("llama", {"target_modules": ["lm_head", "embed_tokens"], "init_lora_weights": "pissa"}),
    ("llama", {"target_modules": ["lm_head"], "init_lora_weights": "olora"}),
    ("llama", QV | {"init_lora_weights": "pissa", "use_dora": True, "lora_alpha": 16}),
    ("gpt2", {"target_modules": ["c_attn", "c_fc"], "fan_in_fan_out": True, "init_lora_weights": "pissa"}),
    ("gpt2", {"target_modules": ["c_attn", "wpe"], "use_dora": True, "bias": "all"}),
    ("qwen2", QV | {"bias": "lora_only"}),
    ("qwen2", QV | {"bias": "all", "modules_to_save": ["k_proj"]}),
    ("qwen2", QV | {"lora_bias": True}),
    ("llama", QV | {"lora_bias": True}),
    ("llama", QV | {"modules_to_save": ["norm", "mlp"]}),
    ("llama", {"target_modules": ["down_proj", "embed_tokens"], "use_dora": True}),
    ("llama", {"target_modules": [], "target_parameters": ["q_proj.weight"]}),
    (
        "llama",
        QV | {"use_bdlora": {"target_modules_bd_a": ["q_"], "target_modules_bd_b": ["v_"], "nblocks": 2}},
    ),
    ("llama", QV | {"kasa_config": peft.KasaConfig()}),
    ("llama", QV | {"velora_config": peft.VeloraConfig()}),
    ("llama", QV | {"monteclora_config": peft.MontecloraConfig()}),
    *(
        (name, {key: ends, "ensure_weight_tying": tie})
        for name, tie in (("llama", False), ("llama", True), ("qwen2", False))
        for key in ("modules_to_save", "target_modules")
        for ends in (ENDS, ENDS[:1], ENDS[1:])
    ),
    ("gemma3_text", {"target_modules": ENDS, "modules_to_save": ["norm"]}),
    ("llama", {"trainable_token_indices": [TOKENS[0], 5]}),
    ("llama", {"trainable_token_indices": {"embed_tokens": [TOKENS[0]], "lm_head": [7]}}),
    ("llama", {"vocabulary": NEW + 1, "trainable_token_indices": [NEW]}),
    ("qwen2", {"vocabulary": NEW + 8, "trainable_token_indices": [NEW]}),
    ("qwen2", {"vocabulary": NEW + 8}),
    ("llama", {"vocabulary": NEW + 8, "target_modules": ["embed_tokens"]}),
    ("phi", {"vocabulary": NEW + 8, "modules_to_save": ENDS}),
    ("qwen2", {"vocabulary": NEW - 8, "target_modules": ["embed_tokens"]}),
    ("mixtral", {"target_modules": ["q_proj", "gate"]}),
    ("qwen3_moe", QV),
    ("qwen3_moe", {"target_modules": ["q_proj"], "target_parameters": ["experts.down_proj"]}),
    ("gpt_neox", {"modules_to_save": ["embed_out"]}),
]


@pytest.mark.parametrize(("name", "options"), OPTIONS, ids=str)
def test_an_option_matches_peft(base, folder, name, options):
    model = train(base(name), **options)
    model.save_pretrained(folder)
    assert_matches(model, folder)


@pytest.mark.parametrize("carried", [True, False])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("llama", {"modules_to_save": ["embed_tokens"]}),
        ("llama", {"target_modules": ENDS}),
        ("llama", {"vocabulary": NEW + 2, "trainable_token_indices": [NEW, NEW + 1]}),
        ("qwen2", {"vocabulary": NEW + 1, "trainable_token_indices": dict.fromkeys(ENDS, [NEW])}),  # noqa: RUF024
    ],
    ids=str,
)
def test_the_embeddings_may_be_saved_or_left_out(base, folder, name, options, carried):
    model = train(base(name), **options)
    model.save_pretrained(folder, save_embedding_layers=carried)
    assert_matches(model, folder)


def test_a_head_that_was_untied_for_training_stays_untied(base, folder):
    untied = load(base("llama"))
    untied.lm_head.weight = torch.nn.Parameter(untied.lm_head.weight.data * 1.5)
    (model := train(untied)).save_pretrained(folder, save_embedding_layers=True)
    assert_matches(model, folder)


def test_an_adapter_in_16_bits_is_merged_in_32(base, folder):
    model = train(base("llama"), use_dora=True, **QV)
    for parameter in model.parameters():
        parameter.data = parameter.data.bfloat16().float()
    model.save_pretrained(folder)
    edit_tensors(folder, lambda t: t.update({key: tensor.bfloat16() for key, tensor in t.items()}))
    assert_matches(model, folder)


@pytest.mark.parametrize("prefix", ["", "module._orig_mod.", "_fsdp_wrapped_module."])
@pytest.mark.parametrize("everything", [False, True])
def test_a_state_dict_that_a_training_loop_saved_matches_peft(base, folder, prefix, everything):
    options = {"use_dora": True, "modules_to_save": ["norm"], "trainable_token_indices": [5]}
    model = train(base("llama"), adapter_name="mine", **options)
    model.peft_config["mine"].save_pretrained(folder)
    state = (
        model.state_dict() if everything else {k: p for k, p in model.named_parameters() if p.requires_grad}
    )
    torch.save({prefix + key: tensor for key, tensor in state.items()}, folder / "adapter_model.bin")
    assert_matches(model, folder)


def test_an_adapter_that_transformers_saved_matches_it(base, folder):
    torch.manual_seed(0)
    model = load(base("llama"))
    model.add_adapter(peft.LoraConfig(init_lora_weights=False))
    model.eval().save_pretrained(folder)
    assert_matches(model, folder)


def test_a_named_adapter_is_found_in_its_sub_folder(base, folder):
    (model := train(base("llama"), adapter_name="mine")).save_pretrained(folder)
    assert (folder / "mine" / WEIGHTS).exists()
    assert_matches(model, folder)


def test_a_trainers_checkpoint_matches_the_trained_model(base, folder):
    model = train(base("llama"), modules_to_save=["norm"], task_type="CAUSAL_LM")
    settings = transformers.TrainingArguments(folder, max_steps=1, learning_rate=0.01, use_cpu=True)
    transformers.Trainer(model, settings, train_dataset=[{"input_ids": TOKENS, "labels": TOKENS}]).train()
    assert (folder / "checkpoint-1/optimizer.pt").exists()
    assert_matches(model.eval(), folder)


def test_the_cure_for_a_randomised_pissa_gives_the_trained_model(base, tmp_path, folder):
    model = train(base("llama"), step=0, init_lora_weights="pissa_niter_2")
    model.save_pretrained(tmp_path / "initial")
    edit_json(tmp_path / "initial/adapter_config.json", init_lora_weights=True)
    for parameter in (parameter for parameter in model.parameters() if parameter.requires_grad):
        parameter.data += 0.02 * torch.randn_like(parameter)
    with pytest.raises(pagecast.PagecastError, match=r"pissa_niter_2.*path_initial_model_for_weight"):
        model.save_pretrained(folder)
        merge(folder)
    model.save_pretrained(folder, path_initial_model_for_weight_conversion=str(tmp_path / "initial"))
    assert_matches(model.eval(), folder)


def test_small_changes_and_a_new_token_reach_the_artifact(base, folder, tmp_path):
    options = {"modules_to_save": ["norm"], "trainable_token_indices": [NEW], "lora_bias": True}
    model = train(base("llama"), vocabulary=NEW + 1, step=0.003, **options)
    model.save_pretrained(folder)
    pagecast.convert(folder, tmp_path / "out", weights="fp16", check=False)
    actual = artifact_logprobs(tmp_path / "out", [*TOKENS, NEW, 5], 33, precision="exact")
    np.testing.assert_allclose(actual, logprobs(model, [*TOKENS, NEW, 5]), atol=3e-3)
    assert "tied" in {tensor.role for tensor in read_manifest(tmp_path / "out").tensors}


def test_a_norm_that_moved_less_than_bf16_can_hold_matches_peft(base, folder):
    model = train(base("llama"), step=0, modules_to_save=["model.norm"])
    model.base_model.model.model.norm.modules_to_save["default"].weight.data += 0.003
    model.save_pretrained(folder)
    assert np.abs(logprobs(model) - logprobs(load(base("llama")))).max() > 0.005
    assert_matches(model, folder)


def test_pissa_trained_in_bf16_differs_by_less_than_bf16_arithmetic_does(base, folder):
    """There, peft rounds what is left of the base. The adapter does not record its training precision."""
    model = train(load(base("llama")).bfloat16(), init_lora_weights="pissa", **QV)
    model.save_pretrained(folder)
    with torch.no_grad():
        as_trained = model(torch.tensor([TOKENS])).logits[0].float().log_softmax(-1).numpy()
    in_f32 = logprobs(model.float())
    merged = torch.from_numpy(next(merge(folder).logits([TOKENS]))).log_softmax(-1).numpy()
    assert np.abs(merged - in_f32).max() < np.abs(as_trained - in_f32).max()


def test_the_merge_keeps_no_matrix_in_memory(base, folder):
    train(base("llama"), init_lora_weights="pissa", modules_to_save=["lm_head"], **QV).save_pretrained(folder)
    changed = staged(folder, folder.parent).merged_tensors
    with open("/proc/self/maps") as maps:  # noqa: PTH123
        spans = [line.split()[0].split("-") for line in maps if str(folder.parent) in line]
    assert len(changed) == 5
    for tensor in changed.values():
        assert any(int(start, 16) <= tensor.data_ptr() < int(end, 16) for start, end in spans)


@pytest.mark.parametrize(
    "change",
    [
        *({"init_lora_weights": init} for init in ("corda", "astra", "lora_ga", "loftq", "newer")),
        {"alora_invocation_tokens": [5]},
        {"arrow_config": {"top_k": 2}},
        {"layer_replication": [[0, 2], [1, 2]]},
        {"megatron_config": {"tensor_model_parallel_size": 2}},
        {"use_qalora": True},
        {"task_type": "SEQ_CLS"},
        {"peft_type": "IA3"},
        {"newer_option": 0},
        {"trainable_token_indices": [NEW + 3]},
        {"trainable_token_indices": ["a"]},
    ],
    ids=str,
)
def test_an_option_that_cannot_be_merged_is_refused_by_name(base, folder, change):
    train(base("llama")).save_pretrained(folder)
    edit_json(folder / "adapter_config.json", **change)
    with pytest.raises(pagecast.PagecastError, match=f"cannot be merged: (its )?{next(iter(change))}"):
        merge(folder)


def test_an_unknown_option_that_is_off_and_an_old_config_are_accepted(base, folder):
    (model := train(base("llama"))).save_pretrained(folder)
    fields = json.loads((path := folder / "adapter_config.json").read_text())
    kept = {key: fields[key] for key in ("peft_type", "base_model_name_or_path", "r", "target_modules")}
    path.write_text(json.dumps(kept | {"enable_lora": None, "merge_weights": False, "newer": {}}))
    assert_matches(model, folder)


A = "base_model.model.model.layers.0.self_attn.q_proj.lora_A.weight"


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda t: t.update({"base_model.model.score.weight": t[A].clone()}), "unused: score.weight"),
        (lambda t: t.update({A.replace("q_proj", "k_proj"): t[A].clone()}), "unused: .*k_proj.lora_A"),
        (lambda t: t.update({A.replace(".weight", ".other.weight"): t[A] * 2}), "as if it were two adapters"),
        (lambda t: t.update({A: t[A][:2].clone()}), "wrong shape: .*q_proj.lora_A"),
        (lambda t: t[A].fill_(torch.nan), "NaN or infinite: .*q_proj.lora_A"),
        (lambda t: t.pop("base_model.model.model.norm.weight"), "missing: model.norm.weight"),
        (lambda t: t.pop(A.replace("lora_A.weight", "base_layer.bias")), "missing: .*q_proj.bias"),
    ],
)
def test_a_tensor_that_does_not_fit_is_named(base, folder, edit, message):
    train(base("qwen2"), modules_to_save=["model.norm"], bias="lora_only").save_pretrained(folder)
    edit_tensors(folder, edit)
    with pytest.raises(pagecast.PagecastError, match=message):
        merge(folder)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("qwen2", {"vocabulary": NEW + 1, "trainable_token_indices": [NEW]}, "400.*no row of lm_head"),
        (
            "llama",
            {"vocabulary": NEW + 1, "target_modules": ["embed_tokens"]},
            "no row of model.embed_tokens",
        ),
        (
            "llama",
            {"target_modules": ["lm_head"], "init_lora_weights": "pissa"},
            "'pissa' changed the LM head",
        ),
    ],
    ids=str,
)
def test_what_the_saved_files_cannot_rebuild_is_refused(base, folder, name, options, message):
    train(base(name), **QV | options).save_pretrained(folder, save_embedding_layers=False)
    with pytest.raises(pagecast.PagecastError, match=message):
        merge(folder)
