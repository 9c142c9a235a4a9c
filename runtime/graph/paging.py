"""From a stateful graph with standard attention to one that steps a paged batch."""

import openvino as ov
import openvino.opset13 as ops
from openvino._offline_transformations import paged_attention_transformation

from pagecast.manifests import names
from pagecast.manifests.errors import first_line
from pagecast.runtime.graph.nodes import GraphError, ancestors, kind

PAGED_ATTENTION = "PagedAttentionExtension"
STANDARD_ATTENTION = "ScaledDotProductAttention"


def page(model: ov.Model) -> None:
    """Rewrite in place: every attention becomes paged, and only the wanted rows reach the LM head."""
    expected = sum(kind(node) == STANDARD_ATTENTION for node in model.get_ops())
    if not expected:
        raise GraphError("its attention was not traced as scaled dot-product attention")
    try:
        paged_attention_transformation(model)
        model.validate_nodes_and_infer_types()
    except RuntimeError as error:
        raise GraphError(f"OpenVINO cannot page its attention ({first_line(error)})") from None
    if (paged := sum(kind(node) == PAGED_ATTENTION for node in model.get_ops())) != expected:
        raise GraphError(f"only {paged} of its {expected} attention layers could be paged")
    _gather_before_head(model)


def lm_head(model: ov.Model) -> ov.Node:
    return next(node for node in ancestors(model.output(names.LOGITS).get_node()) if kind(node) == "MatMul")


def _gather_before_head(model: ov.Model) -> None:
    head = lm_head(model)
    rows = ops.parameter([-1], ov.Type.i32, name=names.LOGIT_ROWS)
    rows.output(0).set_names({names.LOGIT_ROWS})
    head.input(0).replace_source_output(ops.gather(head.input_value(0), rows, 0).output(0))
    model.add_parameters([rows])
    model.validate_nodes_and_infer_types()
