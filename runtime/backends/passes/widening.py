"""Keeping OpenVINO's plugins from expanding weights to f32."""

import math

import numpy as np
import openvino as ov

from pagecast.manifests.weight_formats import ENCODINGS
from pagecast.runtime.graph.nodes import reroute
from pagecast.runtime.graph.weights import codes, mxfp4
from pagecast.runtime.graph.weights.matrices import Weight, build_weight, raw_bytes, raw_constant


def keep_compressed(widening: ov.Node) -> None:
    """Mark the Convert that widens a 16-bit matrix, so that the plugin keeps no f32 copy."""
    widening.get_rt_info()["decompression_0"] = ""


def widen_to_int8(weight: Weight) -> Weight:
    """Replace an MXFP4 or codebook matrix with an int8 one, and return that. Other formats stay."""
    encoding = ENCODINGS[weight.format]
    if weight.scales is None or not encoding.is_widened:
        return weight
    shape = [*([weight.experts] if weight.experts else []), *weight.shape]
    if weight.row_scales is None:
        values, scales = mxfp4.decode(raw_bytes(weight.values), raw_bytes(weight.scales))
    else:
        packed, values = weight.values.data, np.empty(shape, np.int8)
        step = math.ceil(len(packed) / 64)  # in slabs, because NumPy's indices take 8 bytes each
        for start in range(0, len(packed), step):
            values[start : start + step] = codes.look_up(packed[start : start + step], encoding)
        scales = codes.whole_scales(weight.scales.data, weight.row_scales.data)
    int8 = raw_constant(values, shape, ov.Type.i8)
    f16_scales = raw_constant(scales.astype(np.float16), [*shape[:-1], 1], ov.Type.f16)
    wide = build_weight(weight.name, int8, f16_scales, None, is_stack=bool(weight.experts))
    reroute(weight.dequantised.output(0), wide.dequantised.output(0))
    return wide
