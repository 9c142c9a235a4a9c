"""What the converter records in a graph for the loader: each node's role, and what no op can express.

Only this module knows how the records are stored, which is part of the artifact format. A role is in its
node's friendly name, because OpenVINO drops a node's runtime info when it saves a graph. The other records
are in the model's runtime info.

To add a role, give it a dataclass and a row in `_TAGS`.
"""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields

import openvino as ov


@dataclass(frozen=True)
class Role:
    """What a node is. No two nodes of a graph have equal roles. Only the last field may contain a colon."""


@dataclass(frozen=True)
class WeightValues(Role):
    """A matrix's stored integers, codes or floats."""

    matrix: str


@dataclass(frozen=True)
class Scales(Role):
    matrix: str


@dataclass(frozen=True)
class ZeroPoints(Role):
    matrix: str


@dataclass(frozen=True)
class RowScales(Role):
    matrix: str


@dataclass(frozen=True)
class Rotation(Role):
    """The matmul by a Hadamard matrix, for one reader of a rotated weight."""

    reader: str


@dataclass(frozen=True)
class MoEOutput(Role):
    """The weighted sum of an MoE layer's experts."""

    activation: str
    layer: str


@dataclass(frozen=True)
class PackedAttentionOutput(Role):
    layer: int


@dataclass(frozen=True)
class RelativeBias(Role):
    """The table of attention biases by distance, which all of an encoder's layers share."""


_TAGS: dict[type[Role], str] = {
    WeightValues: "weight",
    Scales: "scales",
    ZeroPoints: "zero_points",
    RowScales: "row_scales",
    Rotation: "rotation",
    MoEOutput: "experts",
    PackedAttentionOutput: "attention",
    RelativeBias: "relative_bias",
}
_ROLE_TYPES = {tag: role_type for role_type, tag in _TAGS.items()}
_SECTION, _SOFT_CAP = "pagecast", "soft_cap"


def set_role(node: ov.Node, role: Role) -> None:
    node.set_friendly_name(":".join([_TAGS[type(role)], *map(str, astuple(role))]))


def role_of(node: ov.Node) -> Role | None:
    name = node.get_friendly_name()
    if not (role_type := _ROLE_TYPES.get(name.partition(":")[0])):
        return None
    parsers = [int if field.type is int else str for field in fields(role_type)]
    _, *values = name.split(":", len(parsers) or 1)
    try:
        return role_type(*(parse(value) for parse, value in zip(parsers, values, strict=True)))
    except ValueError:  # a traced node whose name happens to start like a role
        return None


def nodes_by_role(model: ov.Model) -> dict[Role, ov.Node]:
    """The nodes that have a role, in the order that they run."""
    return {role: node for node in model.get_ordered_ops() if (role := role_of(node))}


@dataclass(frozen=True)
class DecoderAttention:
    """What paging would lose of an attention layer: OpenVINO drops unknown masks, and has no soft cap."""

    window: int | None
    soft_cap: float | None


def record_decoder_attention(model: ov.Model, layers: Sequence[DecoderAttention]) -> None:
    _write(model, "windows", ",".join(str(layer.window or 0) for layer in layers))
    if any(layer.soft_cap for layer in layers):
        _write(model, "soft_caps", ",".join(str(layer.soft_cap or 0) for layer in layers))


def decoder_attention(model: ov.Model) -> list[DecoderAttention]:
    """Each attention layer's record, in order. A graph that an exporter made has none."""
    if not (text := _read(model, "windows")):
        return []
    windows, caps = text.split(","), _read(model, "soft_caps")
    pairs = zip(windows, caps.split(",") if caps else ["0"] * len(windows), strict=True)
    return [DecoderAttention(int(window) or None, float(cap) or None) for window, cap in pairs]


def set_soft_cap(attention: ov.Node, cap: float) -> None:
    """Attach a cap to a PagedAttention op, which has no input for one. It survives cutting, not saving."""
    attention.get_rt_info()[_SOFT_CAP] = str(cap)


def soft_cap_of(attention: ov.Node) -> float | None:
    info = attention.get_rt_info()
    return float(info[_SOFT_CAP].value) if _SOFT_CAP in info else None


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
