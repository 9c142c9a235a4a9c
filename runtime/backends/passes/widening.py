"""Storing as int8 the formats that OpenVINO's plugins would expand to floats: MXFP4 and the codebooks."""

import numpy as np
import openvino as ov

from pagecast.manifests.weight_formats import ENCODINGS
from pagecast.runtime.graph.nodes import reroute
from pagecast.runtime.graph.weights import codes, mxfp4
from pagecast.runtime.graph.weights.matrices import Weight, build_weight, raw_bytes, raw_constant


def widen_to_int8(weight: Weight) -> Weight:
    """Rewrite in place, and return the weight that took its place. Other formats are left as they are."""
    encoding = ENCODINGS[weight.format]
    if weight.scales is None or not encoding.is_widened:
        return weight
    shape = [*([weight.experts] if weight.experts else []), *weight.shape]
    if weight.row_scales is None:
        values, scales = mxfp4.decode(raw_bytes(weight.values), raw_bytes(weight.scales))
    else:
        stored, values = weight.values.data, np.empty(shape, np.int8)
        for start in range(
            0, len(stored), step := -(-len(stored) // 64)
        ):  # NumPy's indices take 8 bytes each
            values[start : start + step] = codes.look_up(stored[start : start + step], encoding)
        scales = codes.whole_scales(weight.scales.data, weight.row_scales.data)
    wide = build_weight(
        weight.name,
        raw_constant(values, shape, ov.Type.i8),
        raw_constant(scales.astype(np.float16), [*shape[:-1], 1], ov.Type.f16),
        None,
        is_stack=bool(weight.experts),
    )
    reroute(weight.dequantised.output(0), wide.dequantised.output(0))
    return wide
