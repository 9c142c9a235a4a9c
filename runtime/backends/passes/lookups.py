"""Reading a table that is only looked up, such as per-layer embeddings, straight from the mapped file."""

import openvino as ov
import openvino.opset13 as ops

from pagecast.manifests.weight_formats import ENCODINGS
from pagecast.runtime.graph.nodes import reroute
from pagecast.runtime.graph.weights import codes
from pagecast.runtime.graph.weights.matrices import Weight


def decode_after_lookup(weights: list[Weight]) -> list[Weight]:
    """Decode only the wanted rows of each table in a codebook format, and return the other weights.

    The plugin does that by itself for the other formats, but it would decode all of such a table at load.
    """
    others = []
    for weight in weights:
        if not weight.rotation or weight.experts or weight.matmuls:
            others.append(weight)
            continue
        for lookup in weight.readers:
            reroute(lookup.output(0), _decoded_rows(weight, lookup.input_value(1)))
    return others


def _decoded_rows(weight: Weight, ids: ov.Output) -> ov.Output:
    packed, group_scales, row_scales = (ops.gather(part, ids, 0) for part in weight.parts)
    decoded = codes.as_int8(packed, group_scales, row_scales, ENCODINGS[weight.format])
    groups = ops.multiply(*(ops.convert(part, ov.Type.f32) for part in decoded))
    kept = [0] * len(ids.get_partial_shape())
    return ops.reshape(groups, [*kept, weight.columns], special_zero=True).output(0)
