"""The torch.compile backend, against eager PyTorch. Tracing takes seconds a layer, so models are shared."""

import copy
import logging
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache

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
# pytest gives a handler to each logger that does not propagate, and torch would then dump every graph to it.
logging.getLogger("torch.__trace").propagate = True

EXACT = {"precision": "exact", "kv_cache_gib": 0.05}
PROMPT = torch.tensor([random_tokens(50)])
VARIANTS = {
    "llama": {"sliding_window": 20},  # a leftover, which the model ignores
    "mistral": {"sliding_window": 20},
    "qwen3": {"num_hidden_layers": 1},
    "gpt2": {"n_layer": 1},
}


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


def graphs_traced():
    return counters["stats"]["unique_graphs"]


@pytest.fixture(scope="module")
def models(checkpoint, tmp_path_factory):
    """models(name): an eager model and its paged copy, which has been traced once."""
    # Dynamo traces a model again if transformers has registered more model classes or output types since.
    for family in ("gemma3_text", "gemma4_text", "gpt2", "llama", "mistral", "qwen3"):
        with torch.device("meta"):
            transformers.AutoModelForCausalLM.from_config(transformers.AutoConfig.for_model(family))

    @cache
    def pair(name):
        if name in VARIANTS:
            source = write_tiny_checkpoint(name, tmp_path_factory.mktemp(name), **VARIANTS[name])
        else:
            source = checkpoint(name)
        eager, model = load(source), use_paged_attention(load(source))
        if name == "llama":
            eager.config.sliding_window = None  # or generate's cache would apply it
        if name == "mistral":  # layer 0 then passes no window to the attention function, and layer 1 does
            model.config.attention_bias = False
            layer, plain = model.model.layers[0], LlamaAttention(model.config, 0).eval()
            plain.load_state_dict(layer.self_attn.state_dict())
            layer.self_attn = plain
        if name == "qwen3":
            model.compile(backend="pagecast", options=EXACT)
        else:
            model = torch.compile(model, backend="pagecast", options=EXACT)
        before = graphs_traced()
        model(PROMPT[:, :1])
        assert graphs_traced() == before + 1
        return eager, model

    return pair


@pytest.fixture(scope="module")
def llama(models):
    return models("llama")


@pytest.mark.parametrize(
    "name", [pytest.param(SMOL, marks=pytest.mark.exhaustive), "gemma3_text", "mistral", "qwen3", "gpt2"]
)
def test_generate_gives_eagers_tokens_from_one_compilation(models, name):
    eager, model = models(name)
    before = graphs_traced()
    for ids in (PROMPT[:, :1], PROMPT):
        assert generate(model, ids) == generate(eager, ids)
    assert graphs_traced() == before
    (program,), layers = programs(model), eager.config.num_hidden_layers
    graph = program.graph.compiled
    ops = Counter(n.get_rt_info()["layerType"].value for n in graph.get_runtime_model().get_ops())
    assert (ops["PagedAttention"], ops["RoPE"]) == (layers, 0 if name == "gpt2" else 2 * layers)
    others = [port for port in graph.inputs if not port.get_any_name().startswith(("weight.", STEP_NUMBER))]
    ranks = Counter(len(port.get_partial_shape()) for port in others)
    assert (ranks[1], ranks[2], ranks[4]) == (3 + 4, 0, 2 * layers), "the paging inputs are shared"
    keys, request = model._pagecast.paging.cache.tensors["key_cache.0"], program.graph._request._request
    assert request.get_tensor("key_cache.0").data.ctypes.data == keys.data.ctypes.data


@pytest.mark.parametrize("name", ["mistral", "llama"])
def test_a_window_applies_exactly_where_eager_masks_by_it(models, name):
    """Llama's attention says nothing of a window. Mistral's mask has one, and Llama's ignores its config."""
    _, model = models(name)
    eager = load(model.name_or_path)
    assert eager.config.sliding_window == model.config.sliding_window == 20
    with torch.no_grad():
        expected = eager(PROMPT, use_cache=False).logits
    torch.testing.assert_close(model(PROMPT).logits, expected, atol=1e-3, rtol=0)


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
    for past in (copy.deepcopy(first.past_key_values), first.past_key_values):
        rest = model(PROMPT[:, 40:], past_key_values=past).logits
        torch.testing.assert_close(rest, expected[:, 40:], atol=1e-3, rtol=0)


@pytest.mark.parametrize(("argument", "kept"), [(0, 40), (-5, 35), (torch.tensor(-10), 30), (33, 33)])
def test_a_cropped_cache_continues_from_what_it_kept(llama, argument, kept):
    eager, model = llama
    with torch.no_grad():
        expected = eager(PROMPT).logits
    past = model(PROMPT[:, :40]).past_key_values
    past.crop(argument)
    assert past.get_seq_length() == kept
    rest = model(PROMPT[:, kept:], cache=past).logits
    torch.testing.assert_close(rest, expected[:, kept:], atol=1e-3, rtol=0)


def test_layers_with_their_own_head_size_give_eagers_tokens(tmp_path):
    kinds = ["sliding_attention", "full_attention"]
    source = write_tiny_checkpoint(
        "gemma4_text", tmp_path, num_hidden_layers=2, layer_types=kinds, num_kv_shared_layers=0
    )
    assert generate(compiled(source), PROMPT) == generate(load(source), PROMPT)


def test_layers_with_their_own_attention_scale_give_eagers_logits(tmp_path):
    source = write_tiny_checkpoint("gpt2", tmp_path, n_layer=2, scale_attn_by_inverse_layer_idx=True)
    with torch.no_grad():
        expected = load(source)(PROMPT).logits
    torch.testing.assert_close(compiled(source)(PROMPT).logits, expected, atol=1e-3, rtol=0)


def test_a_paged_model_follows_its_weights_without_compiling_again(models):
    eager, model = models("qwen3")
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
        self.strided = torch.nn.Parameter(torch.randn(8, 32).t())
        self.gain = torch.nn.Parameter(torch.tensor(1.5))
        self.register_buffer("order", torch.arange(8))

    def forward(self, ids):
        return (self.linear(self.table(ids)) @ self.strided * self.gain).index_select(1, self.order)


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
def test_16_bit_weights_stay_so_and_are_computed_in_f32(tmp_path, freeze):
    source = write_tiny_checkpoint("llama", tmp_path, num_hidden_layers=1)
    model = compiled(source, torch.bfloat16, freeze_weights=freeze)
    with torch.no_grad():
        expected = load(source, torch.bfloat16).float()(PROMPT).logits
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
        llama[1](PROMPT.repeat(1000, 1))
    with pytest.raises(Exception, match="no option 'stages'"):
        torch.compile(lambda x: x + 1, backend="pagecast", options={"stages": 2})(torch.ones(3))
    with pytest.raises(Exception, match="softcap"):
        compiled(write_tiny_checkpoint("gemma2", tmp_path, head_dim=32))(PROMPT)
    dynamic = {"rope_type": "dynamic", "factor": 2.0, "rope_theta": 10000.0}
    with pytest.raises(Exception, match="Data-dependent branching"):
        compiled(write_tiny_checkpoint("llama", tmp_path / "dynamic", rope_parameters=dynamic))(PROMPT)
    with pytest.raises(pagecast.PagecastError, match="longrope cannot be paged"):
        compiled(checkpoint("phi3+longrope"))
    with pytest.raises(pagecast.PagecastError, match="Give only one"):
        llama[1](PROMPT, cache=transformers.DynamicCache(), past_key_values=transformers.DynamicCache())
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
