"""The indexer of sparse attention, as in Qwen4 and DeepSeek V3.2.

The model's own code makes the indexer's queries and keys, and then scores each key for each token. The
stand-in for the selection looks back through those scores for what they were made from.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import torch
from pydantic import ValidationError

from pagecast.converter.architectures.support import MissingMechanism
from pagecast.converter.sources.stand_ins.calls import StandIns
from pagecast.converter.sources.stand_ins.recurrence import convolve
from pagecast.manifests.geometry import Sparsity
from pagecast.runtime.graph.layers.attention import Heads, StatefulAttention
from pagecast.runtime.graph.nodes import kind, source, static_size
from pagecast.runtime.graph.roles import DecoderAttention

_SPARSITY = "pagecast_sparsity"
_UNKNOWN = "sparse attention with an indexer of another kind than Qwen4's and DeepSeek V3.2's"
_KEEP_ORDER = frozenset({"Convert", "Divide", "Multiply", "ReduceSum", "Reshape", "Squeeze"})


class _UnreadMask:
    """The known indexers only hand their mask to the functions below."""

    def __getitem__(self, _: object) -> None:
        _refuse()

    @property
    def shape(self) -> None:
        _refuse()


def functions(calls: StandIns) -> dict[str, Callable[..., Any]]:
    return {
        "create_compression_mask": lambda **_: _UnreadMask(),
        "prepare_indexer_keys": lambda keys, *_, **__: keys,
        "prepare_compression_groups": partial(_last_tokens, calls),
        "select_indexer_tokens": partial(_select, calls),
        "select_compression_indices": partial(_select, calls),
        "select_topk_indices": _refuse,
        "build_attention_mask_from_topk": _as_mask,
    }


def sparsity_of(mask: torch.Tensor) -> Sparsity | None:
    """Set if the mask is an indexer's selection."""
    return getattr(mask, _SPARSITY, None)


def _last_tokens(
    calls: StandIns, states: torch.Tensor, _: object, group_size: int, **__: Any
) -> tuple[torch.Tensor, None]:
    """[batch, tokens, group_size, width]: a group that ends at each token. Only the real ones are cached."""
    width = int(states.shape[-1])
    delays = torch.from_numpy(np.eye(group_size, dtype=np.float32).repeat(width, 0))
    groups = convolve(calls, states.repeat(1, 1, group_size), delays) if group_size > 1 else states
    return groups.unflatten(-1, (group_size, width)), None


def _select(
    calls: StandIns, scores: torch.Tensor, _: object, budget: int, group_size: int = 1, **options: Any
) -> torch.Tensor:
    if options.get("return_groups") or not options.get("include_tail", True):
        _refuse()
    try:
        sparsity = Sparsity.model_validate(
            {"selected_groups": budget // group_size, "group_tokens": group_size}
        )
    except ValidationError:
        raise MissingMechanism(f"an indexer that selects {budget} tokens in groups of {group_size}") from None
    selection = calls.call(partial(_build, sparsity), scores, width=1)
    setattr(selection, _SPARSITY, sparsity)
    return selection


def _as_mask(_: object, topk_indices: torch.Tensor, *__: Any, **___: Any) -> torch.Tensor:
    if not sparsity_of(topk_indices):
        _refuse()
    return topk_indices


def _refuse(*_: Any, **__: Any) -> None:
    raise MissingMechanism(_UNKNOWN)


def _build(sparsity: Sparsity, graph: StatefulAttention, _: str, scores: ov.Output) -> ov.Output:
    """Scores are a sum over heads of relu(query * key), perhaps weighted. Scaling changes no rank."""
    node, weights = _source_of(scores.get_node()), None
    if kind(node) == "MatMul":
        weights, node = node.input_value(0), _source_of(source(node, 1))
    if kind(node) != "Relu" or kind(product := _source_of(source(node))) != "MatMul":
        _refuse()
    queries, keys = product.input_values()  # [batch, tokens, heads, size] and [batch, 1, size, tokens]
    if not product.get_attributes()["transpose_b"]:
        keys = ops.transpose(keys, [0, 1, 3, 2]).output(0)
    heads = Heads(static_size(queries, 2) or 0, 1, static_size(queries, 3) or 0)
    if weights is None:
        rows = ops.concat(
            [ops.gather(ops.shape_of(graph.input_ids), [0, 1], 0), np.array([1, heads.queries])], 0
        )
        weights = ops.broadcast(np.float32(1), rows).output(0)
    by_head = [ops.transpose(x, [0, 2, 1, 3]).output(0) for x in (queries, weights)]
    record = DecoderAttention(None, sparsity=sparsity, is_indexer=True)
    return graph.attend((by_head[0], keys, by_head[1]), heads, 1, record).output(0)


def _source_of(node: ov.Node) -> ov.Node:
    while kind(node) in _KEEP_ORDER:
        node = source(node)
    return node
