"""Making the CPU plugin's internal ops. They are in no opset, so only the graph reader can make one."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

import openvino as ov

from pagecast.runtime.graph.nodes import Key, reroute
from pagecast.runtime.graph.ov_core import core


def plugin_op(
    op: str, inputs: Sequence[ov.Output], outputs: int, attributes: Mapping[str, object]
) -> ov.Node:
    net = Element("net", name=op, version="11")
    layers, edges = SubElement(net, "layers"), SubElement(net, "edges")
    count = len(inputs)

    def add(index: int, op: str, data: Mapping[str, object], reads: list[Key], outputs: int) -> None:
        version = "extension" if index == count else "opset1"
        layer = SubElement(layers, "layer", id=str(index), name=str(index), type=op, version=version)
        SubElement(layer, "data", {name: str(value).lower() for name, value in data.items()})
        into, out_of = SubElement(layer, "input"), SubElement(layer, "output")
        for port, read in enumerate(reads):
            SubElement(into, "port", id=str(port))
            ends = zip(("from-layer", "from-port", "to-layer", "to-port"), (*read, index, port), strict=True)
            SubElement(edges, "edge", {end: str(number) for end, number in ends})
        for port in range(outputs):
            SubElement(out_of, "port", id=str(len(reads) + port), precision="FP32")

    for index, value in enumerate(inputs):
        shape, element_type = str(value.get_partial_shape())[1:-1], value.get_element_type().to_string()
        add(index, "Parameter", {"shape": shape, "element_type": element_type}, [], 1)
    add(count, op, attributes, [(index, 0) for index in range(count)], outputs)
    add(count + 1, "Result", {}, [(count, count)], 0)
    node = core().read_model(tostring(net), b"").get_result().input_value(0).get_node()
    for stand_in, value in zip(node.input_values(), inputs, strict=True):
        reroute(stand_in, value)
    node.set_friendly_name(node.get_name())
    return node
