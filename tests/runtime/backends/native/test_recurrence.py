"""The recurrent ops, native and stock, against NumPy. It runs under the sanitizer too, so without torch."""

from dataclasses import replace

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest

from pagecast.host.hardware import this_cpu
from pagecast.manifests import names
from pagecast.manifests.errors import RequestError
from pagecast.runtime.backends.native import kv_cache
from pagecast.runtime.backends.native.lowering import Lowering
from pagecast.runtime.backends.openvino.compiling import compile_graph
from pagecast.runtime.backends.openvino.kv_cache import KVCache
from pagecast.runtime.backends.openvino.request import PagedRequest
from pagecast.runtime.backends.policy import Policy
from pagecast.runtime.core.batch import CacheConfig, PlannedChunk, StepBatch
from pagecast.runtime.graph.layers import recurrence
from pagecast.runtime.graph.layers.attention import Heads, StatefulAttention, by_head
from pagecast.runtime.graph.layers.paging import cache_ops, page_attention
from pagecast.runtime.graph.nodes import named_input, reroute, subgraph
from pagecast.runtime.graph.roles import DecoderAttention
from tests.runtime.backends.native.libraries import each_isa, library_for

BY_CHANNEL = ("kimi", "mamba")
"""The rules whose decay differs from key to key, which only the native kernels have."""
CACHE_CONFIG = CacheConfig(1, 1000, 32, 8, num_states=12)


class Layer:
    """A convolution whose outputs are cut into the operands of a delta rule or of a selective scan."""

    def __init__(self, rule, heads, key_heads, key_size, value_size, taps):
        self.rule, self.heads, random = rule, heads, np.random.default_rng(0)
        self.shapes = [(heads, value_size), *[(key_heads, key_size)] * 2, (heads,), (heads,)]
        if rule == "kimi":
            self.shapes[3] = heads, key_size
        self.widths = [int(np.prod(shape)) for shape in self.shapes]
        self.weight = random.normal(size=(sum(self.widths), taps)).astype(np.float32)
        self.rates = -random.uniform(0.01, 30, (heads, key_size) if rule in BY_CHANNEL else heads).astype(
            np.float32
        )

    def sequence(self, length, seed=0):
        return np.random.default_rng(seed).normal(size=(length, sum(self.widths))).astype(np.float32)

    def graph(self):
        graph, x = StatefulAttention(), named_input("x", [-1, -1, sum(self.widths)], ov.Type.f32)
        parts = ops.variadic_split(recurrence.convolve(graph, "a", x.output(0), self.weight), -1, self.widths)
        v, q, k, a, b = (
            ops.reshape(part, [0, 0, *shape], True)
            for part, shape in zip(parts.outputs(), self.shapes, strict=True)
        )
        v, q, k, step, beta = (node.output(0) for node in (v, q, k, ops.softplus(a), ops.sigmoid(b)))
        if self.rule in ("delta", "kimi"):
            y = recurrence.gated_delta_rule(
                graph, "b", v, q, k, ops.multiply(step, self.rates).output(0), beta
            )
        else:
            y = recurrence.selective_scan(graph, "b", v, k, q, step, self.rates)
        one = by_head(x, 1, sum(self.widths))  # the paging pass insists on an attention
        attended = graph.attend([one.output(0)] * 3, Heads(1, 1, sum(self.widths)), 1, DecoderAttention(None))
        page_attention(model := graph.model([y, attended.output(0)], [x]))
        reroute(x.output(0), named_input("x", [-1, 1, sum(self.widths)], ov.Type.f32).output(0))
        model = subgraph([ops.result(model.get_results()[0].input_value(0))])
        model.validate_nodes_and_infer_types()
        for index, node in enumerate(cache_ops(model)[0]):
            node.input_value(recurrence.STATE_INPUTS[node.get_type_name()]).set_names(
                {names.state_table(0, index)}
            )
        return model

    def expected(self, x):
        taps = self.weight.shape[1]
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(x, ((taps - 1, 0), (0, 0))), taps, axis=0)
        parts = np.split((windows * self.weight.astype(float)).sum(-1), np.cumsum(self.widths[:-1]), axis=1)
        v, q, k, a, b = (part.reshape(-1, *shape) for part, shape in zip(parts, self.shapes, strict=True))
        q, k = (own.repeat(self.heads // own.shape[1], axis=1) for own in (q, k))
        if self.rule in ("delta", "kimi"):
            q, k = (own / np.sqrt((own**2).sum(-1, keepdims=True) + 1e-6) for own in (q, k))
            q /= np.sqrt(q.shape[-1])
        state, results, step = np.zeros((*k.shape[1:], v.shape[-1])), [], np.logaddexp(0, np.atleast_3d(a))
        for t in range(len(x)):
            state *= np.exp(step[t] * self.rates.reshape(self.heads, -1))[..., None]
            missing = (v[t] - np.einsum("hk,hkv->hv", k[t], state)) / (1 + np.exp(-b[t]))[:, None]
            state += (
                k[t][..., None] * (missing if self.rule in ("delta", "kimi") else v[t] * step[t])[:, None]
            )
            results.append(np.einsum("hk,hkv->hv", q[t], state))
        return np.array(results)


class Paged:
    def __init__(self, layer, isa):
        model, policy = (
            layer.graph(),
            Policy("CPU", "f32", "f32", 32, False, False, isa, on_arm=this_cpu().is_arm),
        )
        state = recurrence.read_state(cache_ops(model)[0])
        if isa:
            cache = kv_cache.NativeKVCache(
                library_for(isa), kv_cache.find_paged_ops(model, policy), policy, CACHE_CONFIG
            )
            self.lowering = Lowering(model, [], library_for(isa), cache)
            assert not cache_ops(model)
        compiled = compile_graph(model, policy, 2)
        cache = KVCache(compiled.compiled, {} if isa else {0: state}, policy, CACHE_CONFIG)
        self.request = PagedRequest(compiled, cache, CACHE_CONFIG, self.lowering if isa else None)

    def step(self, *parts):
        """Each part is a sequence, a range of its tokens and its slots. Returns each part's outputs."""
        chunks = [
            PlannedChunk([0] * len(new), new.start, [2 * index, 2 * index + 1], states=slots)
            for index, (_, new, slots) in enumerate(parts)
        ]
        batch = StepBatch.from_chunks(chunks, 32)
        inputs = {"x": np.concatenate([x[new.start : new.stop, None] for x, new, _ in parts])}
        return np.split(self.request.run(batch, inputs)[0][:, 0].copy(), batch.subsequence_begins[1:-1])


def assert_close(actual, expected):
    np.testing.assert_allclose(actual, expected, atol=2e-5 * np.abs(expected).max())


@pytest.fixture(params=[*each_isa(), None], ids=lambda isa: isa or "openvinos")
def isa(request):
    return request.param


def layer_for(isa, rule, heads, key_heads, key_size, value_size, taps):
    if rule in BY_CHANNEL and not isa:
        pytest.skip("OpenVINO has no such op")
    if rule == "mamba":  # each channel is a head
        heads, key_heads, value_size = heads * value_size, 1, 1
    return Layer(rule, heads, key_heads, key_size, value_size, taps)


@pytest.mark.parametrize("rule", ["delta", "scan", *BY_CHANNEL])
@pytest.mark.parametrize(
    "shape", [(4, 2, 128, 128, 4), (3, 3, 24, 7, 2), (6, 2, 5, 70, 16), (1, 1, 16, 64, 3)]
)
def test_sequences_in_any_chunks_match_numpy(isa, rule, shape):
    layer = layer_for(isa, rule, *shape)
    paged, (one, other) = Paged(layer, isa), (layer.sequence(50, seed) for seed in (0, 1))
    first, _ = paged.step((one, range(1), [0, 0]), (other, range(9), [1, 1]))
    second, other_second = paged.step((one, range(1, 40), [0, 0]), (other, range(9, 11), [1, 5]))
    other_third, third = paged.step((other, range(11, 50), [5, 1]), (one, range(40, 50), [0, 0]))
    assert_close(np.concatenate([first, second, third]), layer.expected(one))
    assert_close(np.concatenate([other_second, other_third]), layer.expected(other)[9:])
    # A slot's last user leaves nothing to a new sequence.
    assert_close(paged.step((other, range(5), [0, 0]))[0], layer.expected(other)[:5])


@pytest.mark.parametrize("rule", ["delta", "scan", *BY_CHANNEL])
@pytest.mark.parametrize("slots", [[0, 0, 1, 2], [0, 3, 1, 2]])
def test_a_sequence_goes_on_from_the_state_after_any_draft_token(isa, rule, slots):
    layer = layer_for(isa, rule, 4, 2, 16, 20, 4)
    paged, x = Paged(layer, isa), layer.sequence(20)
    paged.step((x, range(7), [0, 0]))
    assert_close(paged.step((x, range(7, 10), slots))[0], layer.expected(x)[7:10])
    for past, slot in enumerate(slots[1:], start=8):
        for result in paged.step((x, range(past, 20), [slot, 9]), (x, range(past, 20), [slot, 10])):
            assert_close(result, layer.expected(x)[past:])


@pytest.mark.parametrize(
    ("states", "message"),
    [
        ([[0, 12], [1, 1]], "out of range"),
        ([[-1, 0], [1, 1]], "out of range"),
        ([[0, 0]], "needs slots"),
        ([[0, 2, 3], [1, 1]], "one for each"),
        ([[0], [1, 1]], "one for each"),
        ([[0, 2, 0, 3], [1, 1]], "first state"),
        ([[0, 2], [1, 2]], "same slot"),
        ([[0, 1], [1, 2]], "overwrites"),
    ],
)
def test_slots_that_would_corrupt_a_state_are_refused(states, message):
    batch = StepBatch.from_chunks([PlannedChunk([0] * 3, 1, [block]) for block in (0, 1)], 32)
    with pytest.raises(RequestError, match=message):
        replace(batch, states=states).validate(CACHE_CONFIG)
