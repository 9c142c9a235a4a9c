"""From a stateful graph with standard attention to one that steps a paged batch."""

from collections.abc import Sequence

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino._offline_transformations import paged_attention_transformation

from pagecast.manifests import names
from pagecast.manifests.errors import first_line
from pagecast.runtime.graph.nodes import GraphError, ancestors, kind, named_input, reroute

PAGED_ATTENTION = "PagedAttentionExtension"
STANDARD_ATTENTION = "ScaledDotProductAttention"
WINDOW_INPUT = 10
_KEY_CACHE_INPUT = 3
_WINDOWS = ["pagecast", "windows"]


def page(model: ov.Model) -> None:
    """Rewrite in place: every attention becomes paged, and only the wanted rows reach the LM head."""
    page_attention(model)
    _take_sequence_lengths(model)
    head = lm_head(model)
    rows = named_input(names.LOGIT_ROWS, [-1], ov.Type.i32)
    head.input(0).replace_source_output(ops.gather(head.input_value(0), rows, 0).output(0))
    model.add_parameters([rows])
    model.validate_nodes_and_infer_types()


def page_attention(model: ov.Model) -> None:
    expected = sum(kind(node) == STANDARD_ATTENTION for node in model.get_ops())
    if not expected:
        raise GraphError("its attention was not traced as scaled dot-product attention")
    try:
        paged_attention_transformation(model)
        model.validate_nodes_and_infer_types()
    except RuntimeError as error:
        raise GraphError(f"OpenVINO cannot page its attention ({first_line(error)})") from None
    if len(paged := attention_ops(model)) != expected:
        raise GraphError(f"only {len(paged)} of its {expected} attention layers could be paged")
    if model.has_rt_info(_WINDOWS):
        for node, window in zip(paged, model.get_rt_info(_WINDOWS).astype(str).split(","), strict=True):
            node.input(WINDOW_INPUT).replace_source_output(ops.constant(np.int32(window)).output(0))


def record_windows(model: ov.Model, windows: Sequence[int | None]) -> None:
    """Paging drops a mask that it does not recognise, so a standard graph can state its windows instead."""
    model.set_rt_info(",".join(str(window or 0) for window in windows), _WINDOWS)


def attention_ops(model: ov.Model) -> list[ov.Node]:
    """The PagedAttention ops, by layer."""
    found = [node for node in model.get_ops() if kind(node) == PAGED_ATTENTION]
    return sorted(found, key=lambda node: int(node.input_value(_KEY_CACHE_INPUT).any_name.rpartition(".")[2]))


def lm_head(model: ov.Model) -> ov.Node:
    return next(node for node in ancestors(model.output(names.LOGITS).get_node()) if kind(node) == "MatMul")


def _take_sequence_lengths(model: ov.Model) -> None:
    """A flat batch no longer shows how long each token's sequence is, so the caller must say."""
    for output in [out for node in model.get_ops() for out in node.outputs()]:
        if names.ROPE_LENGTH in output.get_names():
            lengths = named_input(names.SEQUENCE_LENS, [-1], ov.Type.i64)
            reroute(output, ops.unsqueeze(lengths, 1).output(0))
            model.add_parameters([lengths])
