"""A one-layer ONNX Runtime GenAI model with most ops that the reader knows, for others to damage."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

_WIDTH, _HEAD, _VOCABULARY, _CONTEXT = 32, 16, 48, 24
_FLOAT, _INT64 = onnx.TensorProto.FLOAT, onnx.TensorProto.INT64


@dataclass
class GenAiModel:
    model: onnx.ModelProto
    data: bytes
    """The file of external tensors."""
    config: dict[str, Any]
    """The `model` section of genai_config.json."""

    def write(self, folder: Path) -> None:
        (folder / "model.onnx").write_bytes(self.model.SerializeToString())
        (folder / "model.onnx.data").unlink(missing_ok=True)  # an earlier one may still be mapped
        (folder / "model.onnx.data").write_bytes(self.data)
        (folder / "genai_config.json").write_text(json.dumps({"model": self.config}))


def tiny_model() -> GenAiModel:
    tensors, data = _tensors(), b""
    for tensor in (tensor for tensor in tensors if len(tensor.dims) > 1):
        onnx.external_data_helper.set_external_data(
            tensor, "model.onnx.data", len(data), len(tensor.raw_data)
        )
        data += tensor.raw_data
        tensor.ClearField("raw_data")
    ids = ("input_ids", "position_ids", "attention_mask")
    inputs = [helper.make_tensor_value_info(name, _INT64, ["batch", "tokens"]) for name in ids]
    inputs += [helper.make_tensor_value_info(f"past.{x}", _FLOAT, ["batch", 1, "past", _HEAD]) for x in "kv"]
    outputs = [helper.make_tensor_value_info(x, _FLOAT, None) for x in ("logits", "present.k", "present.v")]
    model = helper.make_model(
        helper.make_graph(_nodes(), "tiny", inputs, outputs, tensors),
        opset_imports=[helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)],
        ir_version=10,
    )
    decoder = {"filename": "model.onnx", "head_size": _HEAD, "hidden_size": _WIDTH}
    config = {"type": "llama", "vocab_size": _VOCABULARY, "context_length": _CONTEXT, "decoder": decoder}
    return GenAiModel(model, data, config)


def _tensors() -> list[onnx.TensorProto]:
    random = np.random.default_rng(0)
    shapes = {"table": (_VOCABULARY, _WIDTH), "qkv": (_WIDTH, 2 * _WIDTH), "up": (_WIDTH, _WIDTH)}
    shapes |= {"cos": (_CONTEXT, _HEAD // 2), "sin": (_CONTEXT, _HEAD // 2)}
    lengths = {"gain": _WIDTH, "shift": _WIDTH, "head_gain": _HEAD, "scales": _WIDTH}
    arrays: dict[str, Any] = {name: random.normal(0, 0.3, shape) for name, shape in shapes.items()}
    arrays |= {name: random.uniform(0.1, 0.2, length) for name, length in lengths.items()}
    arrays = {name: array.astype(np.float16).astype(np.float32) for name, array in arrays.items()}
    arrays["packed"] = random.integers(0, 256, (_WIDTH, 1, _WIDTH // 2), np.uint8)
    arrays["zeros"] = random.integers(0, 16, _WIDTH, np.uint8)
    whole = {"sizes": [_WIDTH, _HEAD, _HEAD], "unfold": [0, -1, _WIDTH], "axis": [1], "one": 1}
    arrays |= {name: np.array(value, np.int64) for name, value in whole.items()}
    return [numpy_helper.from_array(array, name) for name, array in arrays.items()]


def _nodes() -> list[onnx.NodeProto]:
    def node(op: str, inputs: str, outputs: str, **attributes: Any) -> onnx.NodeProto:
        domain, _, op = op.rpartition(":")
        name = f"/{outputs.split(',')[0]}/{op}"
        given = inputs.split(",") if inputs else []
        return helper.make_node(op, given, outputs.split(","), name, domain=domain, **attributes)

    fold = numpy_helper.from_array(np.array([0, -1, _HEAD], np.int64))
    attention = {"num_heads": 2, "kv_num_heads": 1, "do_rotary": 1, "local_window_size": -1, "scale": 0.25}
    int4 = {"K": _WIDTH, "N": _WIDTH, "bits": 4, "block_size": _WIDTH}
    return [
        node("ReduceSum", "attention_mask,axis", "lengths"),
        node("Sub", "lengths,one", "last"),
        node("Cast", "last", "last32", to=onnx.TensorProto.INT32),
        node("Shape", "attention_mask", "shape"),
        node("Gather", "shape,one", "total"),
        node("Cast", "total", "total32", to=onnx.TensorProto.INT32),
        node("Gather", "table,input_ids", "embedded"),
        node("SimplifiedLayerNormalization", "embedded,gain", "normed", axis=-1, epsilon=1e-5),
        node("MatMul", "normed,qkv", "joined"),
        node("Split", "joined,sizes", "q,k,v", axis=-1),
        node("Constant", "", "fold", value=fold),
        node("Reshape", "q,fold", "folded"),
        node("SimplifiedLayerNormalization", "folded,head_gain", "q_normed", axis=-1, epsilon=1e-5),
        node("Reshape", "q_normed,unfold", "unfolded"),
        node("com.microsoft:RotaryEmbedding", "unfolded,position_ids,cos,sin", "turned", interleaved=0),
        node(
            "com.microsoft:GroupQueryAttention",
            "turned,k,v,past.k,past.v,last32,total32,cos,sin",
            "attended,present.k,present.v",
            **attention,
        ),
        node("com.microsoft:MatMulNBits", "attended,packed,scales,zeros", "out", **int4),
        node(
            "com.microsoft:SkipSimplifiedLayerNormalization", "embedded,out,gain", "mid,,,sum", epsilon=1e-5
        ),
        node("MatMul", "mid,up", "wide"),
        node("Sigmoid", "wide", "gate"),
        node("Mul", "wide,gate", "swish"),
        node("Gelu", "swish", "active", approximate="tanh"),
        node("Add", "sum,active", "residual"),
        node("LayerNormalization", "residual,gain,shift", "final", axis=-1, epsilon=1e-5),
        node("Transpose", "table", "head", perm=[1, 0]),
        node("MatMul", "final,head", "scores"),
        node("Cast", "scores", "logits", to=_FLOAT),
    ]
