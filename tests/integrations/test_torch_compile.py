"""The torch.compile backend, against eager PyTorch."""

import copy
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
import transformers
from torch._dynamo.utils import counters
from transformers.models.llama.modeling_llama import LlamaAttention

import pagecast
from pagecast.integrations import use_paged_attention
from pagecast.runtime.backends.openvino.inference import STEP_NUMBER
from tests.checkpoints import SMOL, write_tiny_checkpoint
from tests.stepping import random_tokens

pytestmark = pytest.mark.slow

EXACT = {"precision": "exact", "kv_cache_gib": 0.25}
PROMPT = torch.tensor([random_tokens(50)])


def load(source, dtype=torch.float32):
    return transformers.AutoModelForCausalLM.from_pretrained(source, dtype=dtype)


def compiled(source, dtype=torch.float32, **options):
    return torch.compile(
        use_paged_attention(load(source, dtype)), backend="pagecast", options=EXACT | options
    )


def generate(model, ids, count=24, **keywords):
    return model.generate(
        ids, max_new_tokens=count, min_new_tokens=count, do_sample=False, **keywords
    ).tolist()


def programs(model):
    return [program for _, program in model._pagecast.paging.programs.values()]


@pytest.fixture(scope="module")
def llama(checkpoint):
    return load(checkpoint("llama")), compiled(checkpoint("llama"))


@pytest.mark.parametrize(
    "name", [pytest.param(SMOL, marks=pytest.mark.exhaustive), "gemma3_text", "mistral", "qwen3", "gpt2"]
)
def test_generate_gives_eagers_tokens_from_one_compilation(checkpoint, name):
    eager, model, before = (
        load(checkpoint(name)),
        compiled(checkpoint(name)),
        counters["stats"]["unique_graphs"],
    )
    for ids in (PROMPT[:, :1], PROMPT):
        assert generate(model, ids) == generate(eager, ids)
    assert counters["stats"]["unique_graphs"] == before + 1
    (program,), layers = programs(model), eager.config.num_hidden_layers
    graph = program.graph.compiled
    ops = Counter(n.get_rt_info()["layerType"].value for n in graph.get_runtime_model().get_ops())
    assert (ops["PagedAttention"], ops["RoPE"]) == (layers, 0 if name == "gpt2" else 2 * layers)
    others = [port for port in graph.inputs if not port.get_any_name().startswith(("weight.", STEP_NUMBER))]
    ranks = Counter(len(port.get_partial_shape()) for port in others)
    assert (ranks[1], ranks[2], ranks[4]) == (3 + 4, 0, 2 * layers), "the paging inputs are shared"
    cache, request = model._pagecast.paging.cache.tensors["key_cache.0"], program.graph._request._request
    assert request.get_tensor("key_cache.0").data.ctypes.data == cache.data.ctypes.data


@pytest.mark.parametrize("name", ["mistral", "llama"])
def test_a_window_applies_exactly_where_eager_masks_by_it(tmp_path, name):
    """Llama's attention says nothing of a window. Mistral's mask has one, and Llama's ignores its config."""
    model = load(write_tiny_checkpoint(name, tmp_path, sliding_window=20))
    for layer in model.model.layers:
        layer.self_attn.__class__ = LlamaAttention
    with torch.no_grad():
        expected = model(PROMPT, use_cache=False).logits
    actual = torch.compile(use_paged_attention(model), backend="pagecast", options=EXACT)(PROMPT).logits
    torch.testing.assert_close(actual, expected, atol=1e-3, rtol=0)


def test_padded_batches_beams_and_lookup_match_eager_and_free_their_blocks(llama):
    eager, model = llama
    ids, mask = PROMPT.repeat(2, 1), torch.ones(2, 50, dtype=torch.long)
    ids[1, :20], mask[1, :20] = 0, 0
    for inputs, keywords in (
        (ids, {"attention_mask": mask}),
        (ids, {"attention_mask": mask, "num_beams": 3}),
        (PROMPT[:, :10].repeat(1, 4), {"prompt_lookup_num_tokens": 5}),
    ):
        assert generate(model, inputs, **keywords) == generate(eager, inputs, **keywords)
    kept = model(PROMPT[:, :3]).past_key_values
    pool = kept.blocks.pool
    assert pool.size - pool.free_count == 1
    assert len(programs(model)) == 1


def test_a_cache_can_be_continued_and_copied(llama):
    eager, model = llama
    with torch.no_grad():
        expected = eager(PROMPT).logits
    first = model(PROMPT[:, :40])
    torch.testing.assert_close(first.logits, expected[:, :40], atol=1e-3, rtol=0)
    for cache in (copy.deepcopy(first.past_key_values), first.past_key_values):
        rest = model(PROMPT[:, 40:], past_key_values=cache).logits
        torch.testing.assert_close(rest, expected[:, 40:], atol=1e-3, rtol=0)


def test_a_paged_model_follows_its_weights_without_compiling_again(checkpoint):
    eager, model = load(checkpoint("llama")), use_paged_attention(load(checkpoint("llama")))
    model.compile(backend="pagecast", options=EXACT)
    before, (program,) = generate(model, PROMPT), programs(model)
    for changed in (eager, model):
        changed.model.layers[0].mlp.down_proj.weight.data.neg_()
        changed.model.norm.weight.data = changed.model.norm.weight.flip(0)
    assert before != generate(model, PROMPT) == generate(eager, PROMPT)
    assert programs(model) == [program]


class Mixed(torch.nn.Module):
    """A matrix, a bias, a table, a matrix that is not contiguous, a scalar and an integer buffer."""

    def __init__(self):
        super().__init__()
        self.table, self.linear = torch.nn.Embedding(5, 32), torch.nn.Linear(32, 32)
        self.turned = torch.nn.Parameter(torch.randn(8, 32).t())
        self.gain = torch.nn.Parameter(torch.tensor(1.5))
        self.register_buffer("order", torch.arange(8))

    def forward(self, ids):
        return (self.linear(self.table(ids)) @ self.turned * self.gain).index_select(1, self.order)


CHANGES = {
    "in place": lambda tensor: tensor.data.copy_(-tensor if tensor.is_floating_point() else tensor.roll(1)),
    "assigned": lambda tensor: setattr(tensor, "data", tensor.flip(0) if tensor.ndim else tensor * 2),
    "through NumPy": lambda tensor: tensor.ndim == 1 and tensor.data.view(torch.uint8).numpy()[8:16].fill(0),
}


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16, torch.float64], ids=str)
def test_a_weight_that_changes_behind_torchs_back_gives_the_new_result(dtype):
    torch.manual_seed(0)
    module, ids = Mixed().to(dtype).requires_grad_(False), torch.arange(5)
    run = torch.compile(module, backend="pagecast", options={"precision": "exact"})
    run(ids)
    for change in CHANGES.values():
        for tensor in (*module.parameters(), *module.buffers()):
            change(tensor)
            expected = copy.deepcopy(module).float()(ids)
            torch.testing.assert_close(run(ids).float(), expected, atol=1e-3, rtol=1e-2)


@pytest.mark.parametrize("freeze", [False, True])
def test_16_bit_weights_stay_so_and_are_computed_in_f32(checkpoint, freeze):
    model = compiled(checkpoint("llama"), torch.bfloat16, freeze_weights=freeze)
    with torch.no_grad():
        expected = load(checkpoint("llama"), torch.bfloat16).float()(PROMPT).logits
    torch.testing.assert_close(model(PROMPT).logits, expected.bfloat16())
    graph = programs(model)[0].graph.compiled
    if freeze:
        nodes = graph.get_runtime_model().get_ops()
        matrices = [n.input(1) for n in nodes if n.get_rt_info()["layerType"].value == "FullyConnected"]
    else:
        matrices = [port for port in graph.inputs if len(port.get_partial_shape()) == 2]
    assert {port.get_element_type().bitwidth for port in matrices} == {16}


def test_threads_that_share_a_module_each_get_their_own_result():
    run = torch.compile(lambda x: (x @ x).sum(0), backend="pagecast", options={"precision": "exact"})
    inputs = [torch.full((64, 64), float(n)) for n in range(200)]
    run(inputs[0])
    with ThreadPoolExecutor(4) as pool:
        assert [result[0] for result in pool.map(run, inputs)] == [64 * 64 * n * n for n in range(200)]


@pytest.mark.parametrize("freeze", [False, True])
def test_any_module_compiles_and_each_instance_keeps_its_own_weights(freeze):
    options = {"precision": "exact", "freeze_weights": freeze}
    for seed in range(3):
        torch.manual_seed(seed)
        module, x = torch.nn.Sequential(torch.nn.Linear(8, 4), torch.nn.GELU()), torch.randn(3 + seed // 2, 8)
        with torch.no_grad():
            torch.testing.assert_close(
                torch.compile(module, backend="pagecast", options=options)(x), module(x)
            )


def test_what_cannot_be_done_is_said(checkpoint, llama, tmp_path):
    with pytest.raises(pagecast.PagecastError, match="runs only compiled"):
        use_paged_attention(load(checkpoint("llama")))(PROMPT)
    with pytest.raises(pagecast.PagecastError, match="cannot take output_hidden_states"):
        llama[1](PROMPT, output_hidden_states=True)
    with pytest.raises(pagecast.PagecastError, match="kv_cache_gib"):
        compiled(checkpoint("llama"), kv_cache_gib=4e-5)(PROMPT)
    with pytest.raises(Exception, match="no option 'stages'"):
        compiled(checkpoint("llama"), stages=2)(PROMPT)
    with pytest.raises(Exception, match="softcap"):
        compiled(write_tiny_checkpoint("gemma2", tmp_path, head_dim=32))(PROMPT)
    with pytest.raises(Exception, match="Data-dependent branching"):
        compiled(checkpoint("phi3+longrope"))(PROMPT)
    with pytest.raises(pagecast.PagecastError, match=r"cannot lower.*digamma"):
        torch.compile(lambda x: x.digamma(), backend="pagecast")(torch.ones(3))
    attend = torch.compile(
        lambda x: torch.nn.functional.scaled_dot_product_attention(x, x, x), backend="pagecast"
    )
    with pytest.warns(UserWarning, match="not paged"):
        attend(torch.ones(1, 1, 2, 4))


@pytest.mark.parametrize("name", ["qwen3_5_text", "granitemoehybrid", "lfm2", "gemma4_text"])
def test_recurrent_layers_and_shared_caches_are_refused_with_the_cure(checkpoint, name):
    with pytest.raises(pagecast.PagecastError, match="Try `pagecast convert`"):
        use_paged_attention(load(checkpoint(name)))
