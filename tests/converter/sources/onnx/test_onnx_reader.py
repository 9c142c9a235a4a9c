"""Damaged ONNX models, of the kinds that scripts/fuzz/onnx_reader.py makes."""

import numpy as np
import pytest
from onnx import helper, numpy_helper

import pagecast
from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.progress import silent
from pagecast.converter.sources.onnx.model import OnnxSource
from tests.tiny_onnx import tiny_model


def read(folder):
    return OnnxSource(open_checkpoint(folder, silent))


def maker(seed, output):
    return next(node for node in seed.model.graph.node if output in node.output)


def tensor(seed, name):
    return next(tensor for tensor in seed.model.graph.initializer if tensor.name == name)


def attribute(output, name, value):
    def edit(seed):
        attributes = maker(seed, output).attribute
        for old in [item for item in attributes if item.name == name]:
            attributes.remove(old)
        if value is not None:
            attributes.append(helper.make_attribute(name, value))

    return edit


def wire(output, index, value):
    return lambda seed: maker(seed, output).input.__setitem__(index, value)


def values(name, array):
    return lambda seed: tensor(seed, name).CopyFrom(numpy_helper.from_array(np.asarray(array), name))


def external(key, value):
    return lambda seed: tensor(seed, "table").external_data.add(key=key, value=value)


def long_chain(seed):
    names = ["scores", *(f"link{i}" for i in range(2000))]
    seed.model.graph.node.extend(helper.make_node("Relu", [names[i]], [names[i + 1]]) for i in range(2000))
    maker(seed, "logits").input[0] = names[-1]


DAMAGE = {
    "depends on its own result": wire("wide", 0, "active"),
    "lacks input 1": wire("wide", 1, ""),
    r"inputs of the MatMul op \(wide\) do not fit it: .*dimension": wire("wide", 1, "cos"),
    "has no output": lambda seed: maker(seed, "fold").ClearField("output"),
    "hundreds of ops in a row": long_chain,
    "has no num_heads": attribute("attended", "num_heads", None),
    "has kv_num_heads=0": attribute("attended", "kv_num_heads", 0),
    "has 4 heads and 1 KV heads": attribute("attended", "num_heads", 4),
    "has local_window_size=9223372036854775807": attribute("attended", "local_window_size", 2**63 - 1),
    "has epsilon=nan": attribute("final", "epsilon", float("nan")),
    "has no perm": attribute("head", "perm", None),
    "has value=3, and needs a tensor": attribute("fold", "value", 3),
    "has block_size=0": attribute("out", "block_size", 0),
    "one scale for each 32 values": values("packed", np.zeros((32, 1, 2), np.uint8)),
    "one zero point for each scale": values("zeros", np.zeros(3, np.uint8)),
    "unfold is used as a shape": values("unfold", 3),
    "rotary table cos is not a matrix": values("cos", np.ones(8, np.float32)),
    "gain has ONNX data type 0": lambda seed: tensor(seed, "gain").ClearField("data_type"),
    "gain does not fill its shape": lambda seed: tensor(seed, "gain").dims.append(2),
    r"table has the shape \[48, 32, -1\]": lambda seed: tensor(seed, "table").dims.append(-1),
    "table starts at '-1'": external("offset", "-1"),
    "table names no file": external("location", "a\0b"),
    "outside the model's folder": external("location", "../data"),
    "absent: No such file": external("location", "absent"),
    "of model.onnx.data, which has only 100": lambda seed: setattr(seed, "data", seed.data[:100]),
    "has causal=0": attribute("attended", "causal", 0),
    "has v_quant_type": attribute("attended", "v_quant_type", "PER_TENSOR"),
    "has unheard_of=1": attribute("wide", "unheard_of", 1),
    "has allowzero=1": attribute("folded", "allowzero", 1),
    "has scale=2": attribute("turned", "scale", 2.0),
    "has num_heads=1": attribute("turned", "num_heads", 1),
    "has rotary_embedding_dim=8": attribute("turned", "rotary_embedding_dim", 8),
    "takes its positions from last": wire("turned", 1, "last"),
    "of the domain 'mine'": lambda seed: setattr(maker(seed, "active"), "domain", "mine"),
    "bad model.decoder.head_size": lambda seed: seed.config["decoder"].update(head_size=0),
    "bad model.context_length": lambda seed: seed.config.pop("context_length"),
    "vocab_size of 50 .* width 48": lambda seed: seed.config.update(vocab_size=50),
}


def test_the_undamaged_model_is_read(tmp_path):
    tiny_model().write(tmp_path)
    assert read(tmp_path).architecture.vocab_size == 48


@pytest.mark.parametrize("excess", [-3, 1000])
def test_the_context_ends_where_the_rotary_table_does(tmp_path, excess):
    rows = tensor(seed := tiny_model(), "cos").dims[0]
    seed.config["context_length"] = rows + excess
    seed.write(tmp_path)
    assert read(tmp_path).architecture.context_length == rows + min(excess, 0)


@pytest.mark.parametrize("message", DAMAGE)
def test_a_damaged_model_is_refused_for_its_cause(tmp_path, message):
    DAMAGE[message](seed := tiny_model())
    seed.write(tmp_path)
    with pytest.raises(pagecast.PagecastError, match=message):
        read(tmp_path)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda data: data[:500], "cut short, or is no ONNX file"),
        (lambda data: data.replace(b"/wide/", b"/w\xffde/"), "is not UTF-8"),
        (lambda _: b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
    ],
)
def test_damaged_bytes_are_refused_for_their_cause(tmp_path, edit, message):
    tiny_model().write(tmp_path)
    (path := tmp_path / "model.onnx").write_bytes(edit(path.read_bytes()))
    with pytest.raises(pagecast.PagecastError, match=message):
        read(tmp_path)
