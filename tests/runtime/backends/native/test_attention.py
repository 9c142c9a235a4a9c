"""The native paged attention, against NumPy. test_sanitizer.py runs it again, so it imports no torch."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
from scipy.special import softmax

from pagecast.manifests.errors import RequestError
from pagecast.runtime.backends.native import kv_cache
from pagecast.runtime.backends.native.lowering import Lowering
from pagecast.runtime.backends.openvino.compiling import compile_graph
from pagecast.runtime.backends.openvino.kv_cache import KVCache
from pagecast.runtime.backends.openvino.request import PagedRequest
from pagecast.runtime.backends.policy import Policy
from pagecast.runtime.core.batch import CacheConfig, Chunk, StepBatch
from pagecast.runtime.graph import roles
from pagecast.runtime.graph.layers.attention import AttentionLayer, Heads, paged_attention_ops
from pagecast.runtime.graph.layers.geometry import read_attention, stock_attention_fault
from pagecast.runtime.graph.layers.paging import (
    ALIBI_INPUT,
    PAGED_ATTENTION,
    SINKS_INPUT,
    attention_ops,
)
from pagecast.runtime.graph.nodes import kind, named_input, subgraph
from tests.runtime.backends.native.libraries import each_isa, library_for, needs_stock_attention

TOLERANCES = {"f32": 2e-5, "f16": 2e-3, "u8": 0.02}
"""Of each output's length, as a share of the values' own."""


@pytest.fixture(params=each_isa())
def isa(request):
    return request.param


@pytest.fixture(params=TOLERANCES)
def precision(request):
    return request.param


@pytest.fixture(autouse=True)
def dirty_cache(monkeypatch):
    """Fresh blocks hold NaNs, in memory whose ends the sanitizer guards."""
    monkeypatch.setattr(kv_cache, "reserve_pages", lambda size, huge: np.full(size, 0xFF, np.uint8))


@dataclass(frozen=True)
class Layer:
    heads: int = 6
    kv_heads: int = 2
    size: int = 64
    window: int | None = None
    alibi: bool = False
    sinks: bool = False
    soft_cap: float = 0
    chunked: bool = False

    @property
    def slopes(self):
        return np.float32(0.5) ** np.arange(1, self.heads + 1, dtype=np.float32) * self.alibi

    @property
    def sink_scores(self):
        return np.linspace(-2, 6, self.heads, dtype=np.float32)

    def graph(self):
        heads = Heads(self.heads, self.kv_heads, self.size)
        (node,) = paged_attention_ops([AttentionLayer(heads, self.size**-0.5, self.window)])
        for index, count in enumerate((self.heads, self.kv_heads, self.kv_heads)):
            tensor = named_input("qkv"[index], [-1, count * self.size], ov.Type.f32)
            node.input(index).replace_source_output(tensor.output(0))
        if self.alibi:
            node.input(ALIBI_INPUT).replace_source_output(ops.constant(self.slopes).output(0))
        if self.sinks:
            sinks = ops.constant(self.sink_scores.reshape(1, -1, 1, 1))
            node.input(SINKS_INPUT).replace_source_output(sinks.output(0))
        roles.set_attention_record(node, roles.DecoderAttention(None, self.soft_cap or None, self.chunked))
        model = subgraph([ops.result(node.output(0))])
        model.validate_nodes_and_infer_types()
        return model

    def sequence(self, length, seed=0):
        """Queries, keys and values, each as [tokens, heads, size]."""
        random, counts = np.random.default_rng(seed), (self.heads, self.kv_heads, self.kv_heads)
        q, k, v = (random.normal(size=(length, count, self.size)).astype(np.float32) for count in counts)
        return 1.5 * q, k, v + 0.5

    def expected(self, q, k, v, first=0):
        """The outputs from token `first` on."""
        k, v = (x.astype(float).repeat(self.heads // self.kv_heads, axis=1) for x in (k, v))
        scores = q[first:].transpose(1, 0, 2) @ k.transpose(1, 2, 0) * self.size**-0.5
        if self.soft_cap:
            scores = self.soft_cap * np.tanh(scores / self.soft_cap)
        back = np.arange(first, len(q))[:, None] - np.arange(len(q))
        visible = (back >= 0) & (back < (self.window or len(q)))
        if self.chunked:
            visible &= back <= np.arange(first, len(q))[:, None] % self.window
        scores = np.where(visible, scores - self.slopes[:, None, None] * back, -np.inf)
        sinks = self.sink_scores if self.sinks else np.full(self.heads, -np.inf)
        scores = np.concatenate([scores, np.broadcast_to(sinks[:, None, None], (*scores.shape[:2], 1))], -1)
        return (softmax(scores, axis=-1)[..., :-1] @ v.transpose(1, 0, 2)).transpose(1, 0, 2)


class Attention:
    """One layer with a cache of `blocks`. With no `isa` it is OpenVINO's op."""

    def __init__(self, layer, isa, precision, blocks=16, threads=2):
        model, policy = layer.graph(), Policy("CPU", "f32", precision, 32, True, False, isa)
        self.layer, self.isa, self.precision = layer, isa, precision
        cache_config = CacheConfig(1, 1 << 20, 32, blocks)
        self.table = np.random.default_rng(0).permutation(blocks).tolist()
        geometry = read_attention(*attention_ops(model)).kv
        if isa:
            found = kv_cache.find_paged_ops(model, policy)
            native_cache = kv_cache.NativeKVCache(library_for(isa), found, policy, cache_config)
            self.lowering = Lowering(model, [], library_for(isa), native_cache)
            assert PAGED_ATTENTION not in map(kind, model.get_ops())
        compiled = compile_graph(model, policy, threads)
        stock_cache = KVCache(compiled.compiled, {} if isa else {0: geometry}, policy, cache_config)
        self.request = PagedRequest(compiled, stock_cache, cache_config, self.lowering if isa else None)

    def step(self, *parts):
        """Each part is a sequence, a range of its tokens and its blocks. Returns each part's outputs."""
        batch = StepBatch.from_chunks(
            [Chunk([0] * len(new), new.start, table) for _, new, table in parts], 32
        )
        inputs = [np.concatenate([qkv[i][new.start : new.stop] for qkv, new, _ in parts]) for i in range(3)]
        flat = {name: x.reshape(len(x), -1) for name, x in zip("qkv", inputs, strict=True)}
        output = self.request.run(batch, flat)[0].reshape(inputs[0].shape).copy()
        return np.split(output, batch.subsequence_begins[1:-1])

    def run(self, qkv, ends):
        """One sequence in chunks that stop at `ends`, in blocks that are out of order."""
        return np.concatenate(
            [self.step((qkv, range(a, b), self.table))[0] for a, b in zip([0, *ends], ends, strict=False)]
        )

    def fill(self, qkv, ends):
        """Cache what `run` would. A window of 1 does that without the cost of attending."""
        filler = Attention(replace(self.layer, window=1), self.isa, self.precision, len(self.table))
        filler.run(qkv, ends)
        np.copyto(self.lowering.cache.arrays[0].rows, filler.lowering.cache.arrays[0].rows)


def error(actual, expected):
    """The worst output's, as a share of a value's length. NaN if any output is."""
    return np.sqrt(((actual - expected) ** 2).mean(axis=-1)).max()


ENDS = [1, 2, 33, 64, *range(65, 100), 107, 290, 291]


@cache
def reference(layer, length, first=0):
    """NumPy's outputs for `layer.sequence(length)`, which every precision and instruction set shares."""
    return layer.expected(*layer.sequence(length), first=first)


@pytest.mark.parametrize(
    "layer",
    [
        *(Layer(4, 2, size) for size in (32, 40, 80, 96, 100, 128, 256, 512)),
        *(Layer(heads, kv_heads, 32) for heads, kv_heads in ((3, 3), (7, 1), (16, 2), (110, 1))),
        *(Layer(window=window) for window in (1, 31, 32, 33, 140)),
        *(Layer(window=size, chunked=True) for size in (20, 64, 140)),
        Layer(alibi=True),
        Layer(sinks=True),
        Layer(soft_cap=2),
        Layer(window=50, alibi=True, sinks=True, soft_cap=3),
    ],
    ids=lambda layer: "-".join(f"{name}={value}" for name, value in vars(layer).items() if value),
)
def test_prefill_and_decode_match_numpy(isa, precision, layer):
    qkv = layer.sequence(ENDS[-1])
    actual = Attention(layer, isa, precision, blocks=10).run(qkv, ENDS)
    assert error(actual, reference(layer, ENDS[-1])) < TOLERANCES[precision] * (2 if precision == "u8" else 1)


@pytest.mark.parametrize("layer", [Layer(), Layer(window=1300, sinks=True), Layer(2, 2, 48, alibi=True)])
@pytest.mark.parametrize("length", [1700, pytest.param(17000, marks=pytest.mark.slow)])
def test_a_long_context_is_split_and_merged(isa, precision, layer, length):
    qkv, attention = layer.sequence(length), Attention(layer, isa, precision, blocks=length // 32 + 1)
    attention.fill(qkv, [length - 6])
    chunks = range(length - 6, length - 1), range(length - 1, length)
    actual = np.concatenate([attention.step((qkv, new, attention.table))[0] for new in chunks])
    assert error(actual, reference(layer, length, first=length - 6)) < TOLERANCES[precision]


def test_a_sequence_depends_on_neither_its_batch_nor_the_threads(isa, precision):
    layer, shapes = Layer(), [(700, 1), (0, 70), (40, 3), (31, 1)]
    sequences = [layer.sequence(past + new, seed) for seed, (past, new) in enumerate(shapes)]
    tables = [range(22 * index, 22 * index + 22) for index in range(4)]
    parts = [
        (qkv, range(past, past + new), t)
        for qkv, (past, new), t in zip(sequences, shapes, tables, strict=True)
    ]
    pasts = [(qkv, range(new.start), table) for qkv, new, table in parts if new.start]
    together, alone = (Attention(layer, isa, precision, 88, threads) for threads in (2, 1))
    together.step(*pasts), alone.step(*pasts)
    for part, output in zip(parts, together.step(*parts), strict=True):
        np.testing.assert_array_equal(output, alone.step(part)[0])
        assert error(output, layer.expected(*part[0], first=part[1].start)) < TOLERANCES[precision]


def test_a_sequence_reads_a_block_that_a_later_one_fills_in_the_same_step(isa, precision):
    layer = Layer()
    qkv = layer.sequence(70)
    reader, _ = Attention(layer, isa, precision).step(
        (qkv, range(64, 70), [0, 1, 2]), (qkv, range(64), [0, 1])
    )
    assert error(reader, layer.expected(*qkv, first=64)) < TOLERANCES[precision]


def test_rejected_draft_tokens_leave_no_trace(isa, precision):
    layer = Layer()
    qkv, drafts, attention = layer.sequence(50), layer.sequence(70, seed=1), Attention(layer, isa, precision)
    attention.step((qkv, range(40), range(3)))
    attention.step((drafts, range(40, 70), range(3)))
    (actual,) = attention.step((qkv, range(40, 50), range(3)))
    assert error(actual, layer.expected(*qkv, first=40)) < TOLERANCES[precision]


def test_blocks_outside_the_window_are_not_read(isa, precision):
    layer = Layer(window=40)
    qkv, attention = layer.sequence(200), Attention(layer, isa, precision)
    attention.step((qkv, range(199), range(7)))
    (actual,) = attention.step((qkv, range(199, 200), [10, 11, 12, 13, 14, 5, 6]))  # the first five hold NaNs
    assert error(actual, layer.expected(*qkv, first=199)) < TOLERANCES[precision]


@pytest.mark.parametrize("which", range(3), ids="qkv")
@pytest.mark.parametrize("fault", [np.nan, np.inf])
def test_what_is_not_finite_shows_and_spoils_no_other_sequence(isa, precision, which, fault):
    layer = Layer(2, 1)
    good, bad = layer.sequence(40), layer.sequence(40, seed=1)
    bad[which][39 if which == 0 else 35, :, 7] = fault
    bad[0][..., 7] = np.abs(bad[0][..., 7])  # an infinite key could else be a score of minus infinity
    attention = Attention(layer, isa, precision)
    attention.step((bad, range(39), [0, 1]))
    spoilt, clean = attention.step((bad, range(39, 40), [0, 1]), (good, range(40), [2, 3]))
    assert not np.isfinite(spoilt).all(axis=-1).any()
    assert error(clean, layer.expected(*good)) < TOLERANCES[precision]


@needs_stock_attention
@pytest.mark.parametrize("ends", [[96], range(1, 97)], ids=["prefill", "decode"])
def test_the_int8_cache_bears_the_huge_channels_of_real_keys_as_well_as_openvinos(isa, ends):
    layer = Layer()
    q, k, v = layer.sequence(96)
    k[..., 3] += 400  # a bias, as in Qwen2
    q[..., 9], k[..., 9] = q[..., 9] / 60, k[..., 9] * 60  # gains, as in Qwen3
    q[..., 20], k[..., 20] = q[..., 20] * 30, k[..., 20] / 30
    v[0] /= 100  # a sink
    ours, stock = (Attention(layer, choice, "u8").run((q, k, v), list(ends)) for choice in (isa, None))
    expected = layer.expected(q, k, v)
    assert np.std(ours - expected) < 1.15 * np.std(stock - expected)


def test_a_batch_is_checked_before_the_kernels_see_it(isa):
    layer = Layer()
    with pytest.raises(RequestError, match="out of range"):
        Attention(layer, isa, "u8").step((layer.sequence(5), range(5), [16]))


@pytest.mark.parametrize(
    "layer",
    [
        *(Layer(4, 2, size) for size in (32, 40, 100, 512)),
        Layer(window=40, sinks=True),
        Layer(alibi=True),
        Layer(window=40, alibi=True),
        Layer(soft_cap=2),
    ],
)
@needs_stock_attention
def test_the_stock_op_is_right_exactly_where_it_is_allowed(layer):
    qkv = layer.sequence(ENDS[-1])
    is_right = error(Attention(layer, None, "f32").run(qkv, ENDS), reference(layer, ENDS[-1])) < 1e-4
    assert is_right == (stock_attention_fault(layer.graph()) is None)
