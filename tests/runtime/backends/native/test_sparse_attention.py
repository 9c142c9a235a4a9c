"""An indexer and its attention, against NumPy. It runs under the sanitizer too, so without torch."""

from dataclasses import dataclass

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
from scipy.special import softmax

from pagecast.manifests.geometry import Sparsity
from pagecast.runtime.backends.native import kv_cache
from pagecast.runtime.backends.native.lowering import Lowering
from pagecast.runtime.backends.openvino.compiling import compile_graph
from pagecast.runtime.backends.openvino.kv_cache import KVCache
from pagecast.runtime.backends.openvino.request import PagedRequest
from pagecast.runtime.backends.policy import Policy
from pagecast.runtime.core.batch import CacheConfig, Chunk, StepBatch
from pagecast.runtime.graph.layers.attention import Heads, StatefulAttention
from pagecast.runtime.graph.layers.geometry import read_geometry, stock_attention_fault
from pagecast.runtime.graph.layers.paging import page_attention
from pagecast.runtime.graph.layers.side_inputs import attach
from pagecast.runtime.graph.nodes import named_input
from pagecast.runtime.graph.roles import DecoderAttention
from tests.runtime.backends.native.libraries import library_for
from tests.runtime.backends.native.test_attention import (
    TOLERANCES,
    dirty_cache,  # noqa: F401
    error,
    isa,  # noqa: F401
    precision,  # noqa: F401
)


@dataclass(frozen=True)
class Layer:
    selected: int
    group: int
    index_heads: int = 5
    index_size: int = 24
    heads: int = 6
    kv_heads: int = 2
    key_size: int = 64
    value_size: int = 64

    @property
    def shapes(self):
        attention = {"q": (self.heads, self.key_size), "k": (self.kv_heads, self.key_size)}
        indexer = {"iq": (self.index_heads, self.index_size), "ik": (1, self.index_size)}
        return attention | {"v": (self.kv_heads, self.value_size)} | indexer | {"w": (1, self.index_heads)}

    def graph(self):
        graph, sparsity = (
            StatefulAttention(),
            Sparsity(selected_groups=self.selected, group_tokens=self.group),
        )
        inputs = [
            named_input(name, [-1, heads, 1, size], ov.Type.f32)
            for name, (heads, size) in self.shapes.items()
        ]
        q, k, v, *of_indexer = (node.output(0) for node in inputs)
        record = DecoderAttention(None, sparsity=sparsity, is_indexer=True)
        selection = graph.attend(of_indexer, Heads(self.index_heads, 1, self.index_size), 1, record).output(0)
        heads, record = (
            Heads(self.heads, self.kv_heads, self.key_size),
            DecoderAttention(None, sparsity=sparsity),
        )
        attended = graph.attend((attach(q, selection, "a"), k, v), heads, self.key_size**-0.5, record)
        model = graph.model([ops.reshape(attended, [0, self.heads, self.value_size], True).output(0)], inputs)
        page_attention(model)
        read_geometry(model)
        return model

    def sequence(self, length, seed=0):
        """The indexer's numbers are small whole ones. So f16 holds them, and many scores are equal."""
        random = np.random.default_rng(seed)
        drawn = {name: random.normal(size=(length, *shape)) for name, shape in self.shapes.items()}
        return {name: np.float32(x if name in ("q", "k", "v") else x.round()) for name, x in drawn.items()}

    def expected(self, x, positions):
        results = []
        for position in positions:
            whole = (position + 1) // self.group
            keys = x["ik"][self.group - 1 :: self.group, 0][:whole]
            scores = x["w"][position, 0] @ np.maximum(x["iq"][position] @ keys.T, 0)
            best = np.argsort(-scores, kind="stable")[: self.selected]
            tokens = np.arange(position + 1)
            seen = tokens[np.isin(tokens // self.group, [*best, whole])]
            k, v = (x[name][seen].astype(float).repeat(self.heads // self.kv_heads, 1) for name in "kv")
            weights = softmax(np.einsum("hc,thc->ht", x["q"][position], k) * self.key_size**-0.5, axis=1)
            results.append(np.einsum("ht,thc->hc", weights, v))
        return np.array(results)


class Paged:
    def __init__(self, layer, isa, precision, blocks):  # noqa: F811
        model, policy = layer.graph(), Policy("CPU", "f32", precision, 32, True, False, isa)
        config = CacheConfig(1, 1 << 20, 32, blocks)
        cache = kv_cache.NativeKVCache(
            library_for(isa), kv_cache.find_paged_ops(model, policy), policy, config
        )
        self.lowering = Lowering(model, [], library_for(isa), cache)
        compiled = compile_graph(model, policy, 2)
        self.request = PagedRequest(
            compiled, KVCache(compiled.compiled, {}, policy, config), config, self.lowering
        )

    def step(self, *parts):
        """Each part is a sequence, a range of its tokens and its blocks. Returns each part's outputs."""
        batch = StepBatch.from_chunks(
            [Chunk([0] * len(new), new.start, table) for _, new, table in parts], 32
        )
        inputs = {
            name: np.concatenate([x[name][new.start : new.stop, :, None] for x, new, _ in parts])
            for name in parts[0][0]
        }
        return np.split(self.request.run(batch, inputs)[0].copy(), batch.subsequence_begins[1:-1])


@pytest.mark.parametrize(
    "layer",
    [
        Layer(40, 1),
        Layer(9, 4, index_heads=4, index_size=256),
        Layer(2, 32, index_heads=1),
        Layer(1, 2),
        Layer(400, 1, heads=20, kv_heads=1, key_size=576, value_size=512),
    ],
    ids=lambda layer: f"{layer.selected}x{layer.group}",
)
def test_batched_chunks_attend_to_the_best_groups(isa, precision, layer):  # noqa: F811
    paged, (one, other) = (
        Paged(layer, isa, precision, blocks=14),
        (layer.sequence(200, seed) for seed in (0, 1)),
    )
    tables = np.random.default_rng(0).permutation(14).reshape(2, 7).tolist()
    chunks = [range(1), range(1, 38), range(38, 39), range(39, 170), range(170, 199), range(199, 200)]
    others = [range(90), *(range(past, past + 1) for past in range(90, 95))]
    for first, second in zip(chunks, others, strict=True):
        parts = (one, first, tables[0]), (other, second, tables[1])
        for (x, new, _), actual in zip(parts, paged.step(*parts), strict=True):
            assert error(actual, layer.expected(x, new)) < TOLERANCES[precision] * (
                2 if precision == "u8" else 1
            )


def test_a_long_context_is_split_and_most_of_its_blocks_are_passed_by(isa, precision):  # noqa: F811
    layer = Layer(6, 4, heads=2, kv_heads=1)
    paged, x = Paged(layer, isa, precision, blocks=50), layer.sequence(1600)
    paged.step((x, range(1590), range(50)))
    for new in (range(1590, 1599), range(1599, 1600)):
        assert error(paged.step((x, new, range(50)))[0], layer.expected(x, new)) < TOLERANCES[precision]


def test_the_longest_keys_cannot_overflow_the_integer_sums(isa):  # noqa: F811
    layer = Layer(64, 1, heads=1, kv_heads=1, key_size=576, value_size=512)
    x = layer.sequence(2)
    x["q"][:], x["k"][0], x["k"][1] = 1, 127 / 1024, -127 / 1024
    (actual,) = Paged(layer, isa, "u8", blocks=1).step((x, range(2), [0]))
    assert error(actual, layer.expected(x, range(2))) < TOLERANCES["u8"]


def test_openvinos_op_is_known_to_ignore_the_selection():
    assert stock_attention_fault(Layer(2, 4).graph()) == "sparse attention"
