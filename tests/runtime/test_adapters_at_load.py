"""LoRA adapters that are loaded beside their base."""

import shutil
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch

import pagecast
from pagecast.converter.sources.matrices.source_matrix import matrices_of
from pagecast.host.hardware import this_cpu
from pagecast.manifests.schema import Source
from pagecast.resolve import open_adapters
from pagecast.runtime.adapters.peft_options import is_base
from pagecast.runtime.backends.native import backend as native_backend
from pagecast.runtime.backends.native.library import load_library
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.engine.completion import join
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.graph.reading import read_paged_graph
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from tests.adapters import mixed_logprobs, peft_greedy, peft_logprobs, write_adapter
from tests.checkpoints import SMOL, TOKENS, edit_json, source_greedy, source_logprobs

OPTIONS = {
    "wide": {"r": 20, "lora_alpha": 16, "use_rslora": True, "rank_pattern": {"up_proj": 3}, "strength": 0.03},
    "attention": {"target_modules": ["q_proj", "v_proj"], "alpha_pattern": {r"1\.self_attn.v_proj": 64}},
    "head": {
        "r": 4,
        "lora_alpha": 32,
        "target_modules": ["lm_head", "gate_proj"],
        "layers_to_transform": None,
    },
}
PROMPT = np.random.default_rng(0).integers(3, TOKENS, 150).tolist()
GREEDY = {"temperature": 0, "max_tokens": 8, "ignore_eos": True}
SAMPLES = Path(__file__).parents[1] / "formats"


@pytest.fixture(scope="module")
def trained(checkpoint, tmp_path_factory):
    """The folder and peft's model of each adapter of the tiny Llama."""
    root = tmp_path_factory.mktemp("adapters")
    return {
        name: (root / name, write_adapter(checkpoint("llama"), root / name, seed, **options))
        for seed, (name, options) in enumerate(OPTIONS.items())
    }


@pytest.fixture(scope="module")
def folders(trained):
    return {name: folder for name, (folder, _) in trained.items()}


@pytest.fixture(scope="module")
def greedy_tokens(checkpoint, trained):
    """The base's, and then each adapter's."""
    adapted = [peft_greedy(model, PROMPT, 8) for _, model in trained.values()]
    return [source_greedy(checkpoint("llama"), PROMPT, 8), *adapted]


def kl(expected, actual):
    return (np.exp(expected) * (expected - actual)).sum(axis=-1).mean()


@pytest.mark.parametrize(
    "options",
    [
        {"kernels": "stock"},
        {"kernels": "native"},
        {"stages": 2, "executor": "local"},
        pytest.param({"stages": 2, "executor": "processes"}, marks=pytest.mark.slow),
    ],
)
def test_a_mixed_batch_gives_pefts_greedy_tokens(options, artifact, greedy_tokens, trained, folders):
    base = open_artifact(artifact("llama", "fp16"))
    engine = Engine(
        base, EngineOptions(precision="exact", kv_cache_gib=0.05, **options), *open_adapters(folders, [base])
    )
    pieces = {}
    for name in (None, *trained):
        (request,) = engine.task.prepare([PROMPT], SamplingParams(**GREEDY, adapter=name))
        pieces[engine.add(request)] = []
    while engine.busy:
        for request_id, piece in engine.step().items():
            pieces[request_id].append(piece)
    engine.close()
    assert [join(stream).token_ids for stream in pieces.values()] == greedy_tokens
    assert len(set(map(tuple, greedy_tokens))) == len(greedy_tokens)


@pytest.mark.parametrize("kernels", ["stock", *this_cpu().kernel_isas])
@pytest.mark.parametrize("numbers", [[2], [3, 0, 1, 1, 2, 1, 1, 1, 0]])
def test_an_int8_base_stays_close_to_peft(
    kernels, numbers, artifact, checkpoint, trained, folders, monkeypatch
):
    base = artifact()  # before the patch, which a conversion's quality check would get too
    monkeypatch.setattr(native_backend, "load_library", lambda _: load_library(kernels))
    tokens = PROMPT[:40]
    expected = [
        source_logprobs(checkpoint("llama"), tokens),
        *(peft_logprobs(m, tokens) for _, m in trained.values()),
    ]
    actual = mixed_logprobs(
        base, folders, numbers, tokens, kernels="stock" if kernels == "stock" else "native"
    )
    for number, logprobs in zip(numbers, actual, strict=True):
        assert max(kl(expected[number], logprobs), kl(expected[number][-1], logprobs[-1])) < 0.002
    assert min(kl(logprobs, expected[0]) for logprobs in expected[1:]) > 0.02


@pytest.mark.slow
def test_an_adapter_follows_the_rotation_of_an_int4_base(checkpoint, tmp_path):
    """The oracle is peft on the artifact's logprobs matrices, rotated back."""
    source = checkpoint("llama")
    manifest = pagecast.convert(source, folder := tmp_path / "int4", max_mb=0.25, data_free=True, check=False)
    assert sum(bool(tensor.rotation) for tensor in manifest.tensors) > 10
    model, graph = (
        write_adapter(source, tmp_path / "lora"),
        read_paged_graph(open_artifact(folder), repage=False),
    )
    for name, matrix in (item for weight in graph.weights for item in matrices_of(weight).items()):
        model.base_model.model.get_submodule(name).weight.data = torch.from_numpy(matrix.rows(slice(None)))
    expected = peft_logprobs(model, PROMPT[:40])
    for kernels in ("stock", "native"):
        adapted, plain = mixed_logprobs(
            folder, {"a": tmp_path / "lora"}, [1, 0], PROMPT[:40], kernels=kernels
        )
        assert kl(expected, adapted) < 0.002 < 0.02 < kl(expected, plain), kernels


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["gpt2", "phi3", "opt", "bloom", "gemma4_text", "qwen3_5_text", "granitemoehybrid", "lfm2"]
)
def test_other_families_match_peft(name, artifact, checkpoint, tmp_path):
    linear = r".*\.(\w+_proj|in_proj_\w+|per_layer_projection|c_attn|c_fc|fc\d|query_key_value|dense\w*|w\d)"
    targets = r".*\.([qkvo]_proj|shared_mlp\.\w+_linear|in_proj)" if name == "granitemoehybrid" else linear
    model = write_adapter(checkpoint(name), tmp_path, target_modules=targets, fan_in_fan_out=name == "gpt2")
    adapted, plain = mixed_logprobs(
        artifact(name, "fp16"), {"a": tmp_path}, [1, 0], PROMPT[:40], precision="exact"
    )
    np.testing.assert_allclose(adapted, peft_logprobs(model, PROMPT[:40]), atol=2e-3)
    np.testing.assert_allclose(plain, source_logprobs(checkpoint(name), PROMPT[:40]), atol=2e-3)
    (fast,) = mixed_logprobs(artifact(name), {"a": tmp_path}, [1], PROMPT[:40])
    assert kl(adapted, fast) < kl(adapted, plain) / 5


@pytest.mark.slow
def test_a_real_model_gives_pefts_greedy_tokens(artifact, tmp_path):
    model = write_adapter(SMOL, tmp_path, strength=0.02, r=16, lora_alpha=32)
    with pagecast.load(artifact(SMOL, "fp16"), adapters={"a": tmp_path}, precision="exact") as llm:
        adapted, plain = (
            llm.generate(["The capital of France"], adapter=a, **GREEDY)[0] for a in ("a", None)
        )
    teacher_forced = peft_logprobs(model, adapted.prompt_token_ids + adapted.token_ids[:-1])
    assert adapted.token_ids == teacher_forced[-8:].argmax(-1).tolist() != plain.token_ids


def test_an_artifact_of_the_first_format_takes_an_adapter(tmp_path):
    tensors, generator = {}, torch.Generator().manual_seed(0)
    for matrix in open_artifact(SAMPLES / "1").manifest.tensors[1:4]:
        for side, shape in (("A", (2, matrix.columns)), ("B", (matrix.rows, 2))):
            tensors[f"base_model.model.{matrix.name}.lora_{side}.weight"] = torch.randn(
                shape, generator=generator
            )
    safetensors.torch.save_file(tensors, tmp_path / "adapter_model.safetensors")
    (tmp_path / "adapter_config.json").write_text(
        '{"peft_type": "LORA", "r": 2, "base_model_name_or_path": "tiny-llama"}'
    )
    native, stock = (
        mixed_logprobs(SAMPLES / "1", {"a": tmp_path}, [1, 0], [5, 6, 7, 8], kernels=k)
        for k in ("native", "stock")
    )
    assert kl(stock[0], native[0]) < kl(stock[0], stock[1]) / 10


def test_cached_prefixes_are_never_shared_between_adapters(artifact, folders):
    with pagecast.load(artifact(), adapters=folders) as llm:
        order = (None, "wide", "head", "wide", None)
        results = [llm.generate([PROMPT], adapter=name, **GREEDY)[0] for name in order]
        assert [result.cached_tokens for result in results] == [0, 0, 0, 128, 128]
        with pytest.raises(
            pagecast.PagecastError, match=r"no adapter 'other'. Choose from: wide, attention, head"
        ):
            llm.chat([{"role": "user", "content": "Hi"}], adapter="other")


def edit_tensors(folder, edit):
    tensors = safetensors.torch.load((path := folder / "adapter_model.safetensors").read_bytes())
    safetensors.torch.save_file(edit(tensors), path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_other_ways_to_save_an_adapter_give_the_same(encoding, artifact, folders, tmp_path):
    other = shutil.copytree(folders["wide"], tmp_path / "other")
    edit_tensors(
        other,
        lambda tensors: {k.replace(".weight", ".default.weight"): t.bfloat16() for k, t in tensors.items()},
    )
    (config := other / "adapter_config.json").write_text(config.read_text(), encoding, newline="\r\n")
    first, second = mixed_logprobs(
        artifact(), {"a": folders["wide"], "b": other}, [1, 2], PROMPT[:9], kernels="native"
    )
    np.testing.assert_array_equal(first, second)


def with_tensor(key, tensor):
    return lambda folder: edit_tensors(folder, lambda tensors: tensors | {f"base_model.model.{key}": tensor})


def with_options(**options):
    return lambda folder: edit_json(folder / "adapter_config.json", **options)


Q = "model.layers.0.self_attn.q_proj"
MERGE = r".*Merge it into its base with `pagecast convert .*lora -o DIR`"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (
            with_options(base_model_name_or_path="org/llama-instruct"),
            "trained on org/llama-instruct, and this model is llama",
        ),
        (with_options(use_dora=True), "use_dora=True" + MERGE),
        (with_options(bias="all"), "bias='all'" + MERGE),
        (with_options(modules_to_save=["norm"]), "modules_to_save=" + MERGE),
        (with_options(init_lora_weights="pissa"), "init_lora_weights='pissa'" + MERGE),
        (with_options(alora_invocation_tokens=[5]), "acts only after certain tokens"),
        (with_options(peft_type="IA3"), "not a LoRA adapter"),
        (with_options(new_option=3), "new_option=3 is an option that pagecast does not know"),
        (with_options(r=4), "rank 4 .* its weights have rank 8"),
        (with_options(alpha_pattern={"(": 1}), "malformed"),
        (
            with_tensor("model.embed_tokens.lora_embedding_A", torch.ones(8, 400)),
            "no factor of a linear layer" + MERGE,
        ),
        (
            with_tensor("lm_head.base_layer.weight", torch.ones(400, 128)),
            "save_embedding_layers=False" + MERGE,
        ),
        (with_tensor(f"{Q}.lora_B.weight", torch.ones(64, 8)), "is 64 by 128, and the model's is 128 by 128"),
        (with_tensor(f"{Q}.lora_B.weight", torch.full((128, 8), torch.nan)), "NaN or infinity"),
        (with_tensor("model.layers.0.mlp.up_proj.lora_A.weight", torch.ones(8, 128)), "do not make a pair"),
        (
            lambda f: edit_tensors(
                f, lambda tensors: {k.replace("layers.1", "layers.7"): t for k, t in tensors.items()}
            ),
            "no matrix model.layers.7",
        ),
        (
            lambda f: edit_tensors(
                f,
                lambda tensors: {k.replace("model.layers.1", "mtp.layers.0"): t for k, t in tensors.items()},
            ),
            "no matrix mtp.layers.0",
        ),
        (lambda f: edit_tensors(f, lambda _: {}), "no LoRA factors"),
        (lambda f: (f / "adapter_model.safetensors").write_bytes(b"cut"), "cannot be read"),
        (
            lambda f: (f / "adapter_model.safetensors").rename(f / "adapter_model.bin"),
            "a pickle cannot be read",
        ),
        (lambda f: (f / "adapter_config.json").write_text("[]"), "must hold a JSON object"),
        (shutil.rmtree, "has no adapter_config.json"),
    ],
)
def test_an_adapter_that_would_be_wrong_is_refused_with_the_cure(
    damage, message, artifact, folders, tmp_path
):
    damage(folder := shutil.copytree(folders["attention"], tmp_path / "lora"))
    with pytest.raises(pagecast.PagecastError, match=f"The adapter mine cannot be loaded: .*{message}"):
        pagecast.load(artifact(), adapters={"mine": folder})


@pytest.mark.parametrize(
    ("stated", "source", "is_same"),
    [
        ("meta-llama/Llama-3.2-1B-Instruct", "unsloth/Llama-3.2-1B-Instruct", True),
        ("unsloth/llama-3.2-1b-instruct-unsloth-bnb-4bit", "meta-llama/Llama-3.2-1B-Instruct", True),
        ("meta-llama/Llama-3.2-1B-Instruct", "Llama-3.2-1B-Instruct-Q4_K_M.gguf", True),
        ("C:\\models\\Qwen3-4B\\", "Qwen/Qwen3-4B-AWQ", True),
        ("/hub/models--Qwen--Qwen3-4B/snapshots/0abc", "Qwen/Qwen3-4B", True),
        ("meta-llama/Llama-3.2-1B", "meta-llama/Llama-3.2-1B-Instruct", False),
        ("Qwen/Qwen3-4B", "Qwen/Qwen3-8B", False),
    ],
)
def test_a_base_is_known_by_its_name_in_any_format(stated, source, is_same):
    assert is_base(stated, Source(name=source)) == is_same
