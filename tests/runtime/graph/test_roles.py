"""The records' stored form is part of the artifact format, so it is spelt out here."""

from pathlib import Path

import openvino as ov
import openvino.opset13 as ops
import pytest

from pagecast.manifests.artifact import read_manifest
from pagecast.runtime.graph import roles
from pagecast.runtime.graph.ov_core import core
from pagecast.runtime.graph.roles import Role

STORED_NAMES = {
    (Role.WEIGHT_VALUES, "onnx::MatMul_7"): "weight:onnx::MatMul_7",
    (Role.SCALES, "lm_head"): "scales:lm_head",
    (Role.ZERO_POINTS, "lm_head"): "zero_points:lm_head",
    (Role.ROW_SCALES, "lm_head"): "row_scales:lm_head",
    (Role.ROTATION, "lm_head:1"): "rotation:lm_head:1",
    (Role.MOE_OUTPUT, "silu:state.3"): "experts:silu:state.3",
    (Role.PACKED_ATTENTION, "11"): "attention:11",
    (Role.SIDE_INPUT, "state.4"): "side_input:state.4",
    (Role.RELATIVE_BIAS, ""): "relative_bias",
}


def chain(length):
    nodes = [ops.parameter([1], ov.Type.f32)]
    for _ in range(length):
        nodes.append(ops.relu(nodes[-1]))
    return ov.Model([nodes[-1]], nodes[:1]), nodes[1:]


def saved_and_read(model, folder):
    ov.save_model(model, folder / "graph.xml")
    return core().read_model(folder / "graph.xml")


def test_every_role_survives_saving_under_the_name_that_released_runtimes_read(tmp_path):
    assert {role for role, _ in STORED_NAMES} == set(Role)
    model, nodes = chain(len(STORED_NAMES))
    for node, (role, subject) in zip(nodes, STORED_NAMES, strict=True):
        roles.set_role(node, role, subject)
    found = roles.nodes_by_role(saved_and_read(model, tmp_path))
    for (role, subject), name in STORED_NAMES.items():
        assert {key: node.get_friendly_name() for key, node in found[role].items()} == {subject: name}


def test_an_moe_layers_output_carries_its_activation():
    _, (output, other) = chain(2)
    roles.set_moe_output(output, "state.3", "silu")
    assert output.get_friendly_name() == "experts:silu:state.3"
    assert (roles.moe_activation(output), roles.moe_activation(other)) == ("silu", None)


@pytest.mark.parametrize("name", ["weight", "aten::add", "experts", "relative_bias:0"])
def test_a_traced_name_that_looks_like_a_role_is_none(name):
    assert roles.role_of(ops.parameter([1], ov.Type.f32, name=name)) == (None, "")


def test_the_models_records_survive_saving_in_the_form_that_released_runtimes_read(tmp_path):
    model, _ = chain(1)
    assert roles.decoder_attention(model) == roles.packed_masks(model) == []
    assert roles.context_length(model) is None
    layers = [roles.DecoderAttention(None, 50.0), roles.DecoderAttention(16, None)]
    masks = [roles.PackedMask(False, None), roles.PackedMask(True, 8)]
    roles.record_decoder_attention(model, layers)
    roles.record_packed_masks(model, masks)
    roles.record_context_length(model, 256)

    model = saved_and_read(model, tmp_path)
    stored = {"windows": "0,16", "soft_caps": "50.0,0", "masks": "[[false, null], [true, 8]]"}
    for key, text in (stored | {"context_length": "256"}).items():
        assert model.get_rt_info(["pagecast", key]).astype(str) == text
    assert roles.decoder_attention(model) == layers
    assert roles.packed_masks(model) == masks
    assert roles.context_length(model) == 256


def test_a_router_is_known_by_its_name_only_where_the_manifest_does_not_say():
    tensors = read_manifest(Path(__file__).parents[2] / "formats/2").tensors
    routers = [tensor for tensor in tensors if tensor.is_router]
    assert len(routers) == sum(bool(tensor.experts) for tensor in tensors) // 3 > 0
    assert not routers[0].model_copy(update={"router": False}).is_router
    assert tensors[0].model_copy(update={"router": True}).is_router
