"""What the converter records in a graph for the loader: each node's role, and what no op can express.

Only this module knows how the records are stored, which is part of the artifact format. A role is in its
node's friendly name, because OpenVINO drops a node's runtime info when it saves a graph. The other records
are in the model's runtime info.

To add a role, give it a member in `Role`.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, replace
from enum import Enum

import openvino as ov

from pagecast.manifests.geometry import Sparsity

_SECTION, _ATTENTION = "pagecast", "attention"


class Role(Enum):
    """What a node is. Its subject says what it belongs to, and tells it from the others of its role."""

    WEIGHT_VALUES = "weight"
    SCALES = "scales"
    ZERO_POINTS = "zero_points"
    ROW_SCALES = "row_scales"
    """These four are a matrix's constants. The subject is the matrix's name."""
    ROTATION = "rotation"
    """The matmul by a Hadamard matrix. The subject is one reader of a rotated weight."""
    MOE_OUTPUT = "experts"
    """The weighted sum of an MoE layer's experts. See `set_moe_output`."""
    PACKED_ATTENTION = "attention"
    """The output of an encoder's attention. The subject is the layer's index."""
    SIDE_INPUT = "side_input"
    """An operand that carries another, as layers/side_inputs.py says. The subject is the op that reads it."""
    RELATIVE_BIAS = "relative_bias"
    """The table of attention biases by distance. An encoder's layers share it, so it has no subject."""


_ROLES = {role.value: role for role in Role}


def set_role(node: ov.Node, role: Role, subject: str = "") -> None:
    node.set_friendly_name(f"{role.value}:{subject}" if subject else role.value)


def role_of(node: ov.Node) -> tuple[Role | None, str]:
    """The node's role, if it has one, and its subject."""
    tag, _, subject = node.get_friendly_name().partition(":")
    role = _ROLES.get(tag)
    if role and bool(subject) == (role is not Role.RELATIVE_BIAS):
        return role, subject
    return None, ""


def nodes_by_role(model: ov.Model) -> dict[Role, dict[str, ov.Node]]:
    """Each role's nodes by their subjects, in the order that they run."""
    found: dict[Role, dict[str, ov.Node]] = {role: {} for role in Role}
    for node in model.get_ordered_ops():
        role, subject = role_of(node)
        if role:
            found[role][subject] = node
    return found


def set_moe_output(node: ov.Node, layer: str, activation: str) -> None:
    set_role(node, Role.MOE_OUTPUT, f"{activation}:{layer}")


def moe_activation(node: ov.Node) -> str | None:
    """The activation of the MoE layer whose output this is, if it is one."""
    role, subject = role_of(node)
    return subject.partition(":")[0] if role is Role.MOE_OUTPUT else None


@dataclass(frozen=True)
class DecoderAttention:
    """What paging would lose of an attention layer, or no op of OpenVINO's can say. See `LayerKV`."""

    window: int | None
    soft_cap: float | None = None
    is_chunked: bool = False
    sparsity: Sparsity | None = None
    is_indexer: bool = False


def record_decoder_attention(model: ov.Model, layers: Sequence[DecoderAttention]) -> None:
    _write(model, "windows", ",".join(str(layer.window or 0) for layer in layers))
    if any(layer.soft_cap for layer in layers):
        _write(model, "soft_caps", ",".join(str(layer.soft_cap or 0) for layer in layers))
    if any(layer.is_chunked or layer.sparsity for layer in layers):
        _write(model, "attention", ";".join(map(_as_text, layers)))


def decoder_attention(model: ov.Model) -> list[DecoderAttention]:
    """Each attention layer's record, in order. A graph that an exporter made has none."""
    if whole := _read(model, "attention"):
        return list(map(_from_text, whole.split(";")))
    if not (text := _read(model, "windows")):
        return []
    windows, caps = text.split(","), _read(model, "soft_caps")
    pairs = zip(windows, caps.split(",") if caps else ["0"] * len(windows), strict=True)
    return [DecoderAttention(int(window) or None, float(cap) or None) for window, cap in pairs]


def set_attention_record(attention: ov.Node, record: DecoderAttention) -> None:
    """Attach a layer's record to its PagedAttention op. It survives cutting, but not saving."""
    attention.get_rt_info()[_ATTENTION] = _as_text(record)


def attention_record(attention: ov.Node) -> DecoderAttention:
    info = attention.get_rt_info()
    return _from_text(info[_ATTENTION].value) if _ATTENTION in info else DecoderAttention(None)


def _as_text(layer: DecoderAttention) -> str:
    return json.dumps(asdict(layer), default=dict)


def _from_text(text: str) -> DecoderAttention:
    layer = DecoderAttention(**json.loads(text))
    return replace(layer, sparsity=layer.sparsity and Sparsity.model_validate(layer.sparsity))


@dataclass(frozen=True)
class PackedMask:
    """Which tokens of its text a token attends to, in one layer of an encoder."""

    is_causal: bool
    window: int | None


def record_packed_masks(model: ov.Model, masks: Sequence[PackedMask]) -> None:
    _write(model, "masks", json.dumps([astuple(mask) for mask in masks]))


def packed_masks(model: ov.Model) -> list[PackedMask]:
    """Each layer's mask, in order. A decoder's graph has none."""
    return [PackedMask(*mask) for mask in json.loads(_read(model, "masks") or "[]")]


def record_context_length(model: ov.Model, length: int) -> None:
    """No shape shows the context length. With this record, the manifest can be checked against the graph."""
    _write(model, "context_length", str(length))


def context_length(model: ov.Model) -> int | None:
    text = _read(model, "context_length")
    return int(text) if text else None


def _write(model: ov.Model, key: str, text: str) -> None:
    model.set_rt_info(text, [_SECTION, key])


def _read(model: ov.Model, key: str) -> str | None:
    path = [_SECTION, key]
    return model.get_rt_info(path).astype(str) if model.has_rt_info(path) else None
