"""The structs of src/chain.hpp, as ctypes lays them out. That file says what each field means."""

import ctypes
from collections.abc import Sequence
from ctypes import CFUNCTYPE, POINTER, c_float, c_int8, c_int32, c_int64, c_size_t, c_void_p
from enum import IntEnum
from typing import Any

from pagecast.runtime.core.batch import Floats

NONE, MAX_INPUTS = -1, 5


class Layout(IntEnum):
    PLANES, STREAM = range(2)


class Encoding(IntEnum):
    INT8, INT4, MXFP4, CODES = range(4)


class Activation(IntEnum):
    NONE, SILU, GELU_TANH, GELU_ERF, RELU, RELU2, SIGMOID, SOFTPLUS, CLAMPED_SWIGLU = range(9)
    EXP, TANH, SQRT, RECIPROCAL = range(9, 13)


class Kind(IntEnum):
    ATTENTION, INDEXER, CONVOLUTION, DELTA_NET, KIMI_DELTA, SELECTIVE_SCAN, MAMBA = range(7)
    EXPERTS, HEAD_MATMULS, TAKE_ROWS, ROUTER, SAMPLE, MATMULS, LOOKUP, NORM, ROTATE = range(7, 16)
    ADD, SUBTRACT, MULTIPLY, DIVIDE, MAXIMUM, ACTIVATE, SLICE, CONCAT, GATHER, SUM = range(16, 26)
    SOFTMAX, TOP_VALUES, TOP_INDICES, PICK, MARK, MASK = range(26, 32)


class Storage(IntEnum):
    PORT, WHOLE, PANEL = range(3)


class Status(IntEnum):
    DONE, OUT_OF_MEMORY, MISMATCHED = range(3)


def _fields(c_type: type, names: str) -> list[tuple[str, type]]:
    return [(name, c_type) for name in names.split()]


class CMatrix(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        *_fields(c_int32, "outputs inputs group encoding layout bits weights_per_code"),
        ("codebook", POINTER(c_int8)),
    )


class CStored(ctypes.Structure):
    _fields_ = (*_fields(c_void_p, "values scales extras"), ("groups", c_int32))


class CLowRank(ctypes.Structure):
    _fields_ = (*_fields(c_void_p, "a b"), ("rank", c_int32))


class CFusedMatmul(ctypes.Structure):
    _fields_ = (
        *_fields(CMatrix, "matrix gate"),
        *_fields(POINTER(c_float), "bias gate_bias"),
        *_fields(c_int32, "activation residual output"),
        *_fields(POINTER(CLowRank), "updates gate_updates"),
        *_fields(c_float, "gate_limit up_limit"),
    )


class CNorm(ctypes.Structure):
    _fields_ = (*_fields(POINTER(c_float), "gain shift"), ("epsilon", c_float), ("size", c_int32))


class CPaging(ctypes.Structure):
    _fields_ = (
        ("blocks", c_void_p),
        ("block_bytes", c_size_t),
        *_fields(c_void_p, "past_lens subsequence_begins block_indices block_indices_begins dropped_lens"),
        ("lookahead", c_void_p),
        *_fields(c_int32, "sequences format"),
    )


class CAttention(ctypes.Structure):
    _fields_ = (
        ("paging", POINTER(CPaging)),
        ("offset", c_size_t),
        *_fields(POINTER(c_float), "alibi_slopes sinks"),
        *_fields(c_float, "scale soft_cap"),
        *_fields(c_int32, "window heads kv_heads key_size value_size bidirectional bias_reach"),
        ("relative_bias", POINTER(c_float)),
        *_fields(c_int32, "chunked selected_groups group_tokens looks_ahead"),
    )


class CStates(ctypes.Structure):
    _fields_ = (
        ("slots", c_void_p),
        ("slot_bytes", c_size_t),
        *_fields(c_void_p, "subsequence_begins indices indices_begins"),
        ("sequences", c_int32),
    )


class CRecurrence(ctypes.Structure):
    _fields_ = (
        ("states", POINTER(CStates)),
        ("offset", c_size_t),
        ("constants", POINTER(c_float)),
        *_fields(c_int32, "channels taps heads key_heads key_size value_size"),
    )


class CLogitEdits(ctypes.Structure):
    _fields_ = (
        *_fields(c_float, "repetition_penalty presence_penalty frequency_penalty"),
        *_fields(c_int32, "seen_count bias_count stop_count"),
        *_fields(POINTER(c_int32), "seen generated biased"),
        ("biases", POINTER(c_float)),
        ("early_stops", POINTER(c_int32)),
        ("mask", ctypes.c_char_p),
    )


class CSamplingRow(ctypes.Structure):
    _fields_ = (
        ("seed", ctypes.c_uint64),
        ("position", c_int64),
        ("given", c_int32),
        *_fields(c_float, "temperature top_p min_p"),
        *_fields(c_int32, "top_k top_count"),
        ("edits", POINTER(CLogitEdits)),
        *_fields(c_int32, "token rank"),
        ("logprob", c_float),
        ("top_ids", POINTER(c_int32)),
        ("top_logprobs", POINTER(c_float)),
    )


class CSampling(ctypes.Structure):
    _fields_ = (("rows", POINTER(CSamplingRow)), *_fields(c_int32, "row_count token_count"))


class CStep(ctypes.Structure):
    _fields_ = (
        ("kind", c_int32),
        ("inputs", c_int32 * MAX_INPUTS),
        *_fields(c_int32, "output matmul_count"),
        ("matmuls", POINTER(CFusedMatmul)),
        ("attention", POINTER(CAttention)),
        ("recurrence", POINTER(CRecurrence)),
        ("sampling", POINTER(CSampling)),
        ("norm", CNorm),
        ("constant", POINTER(c_float)),
        ("halves", c_void_p),
        *_fields(c_int32, "activation runs start experts adapters"),
        ("indices", POINTER(c_int32) * 2),
    )


class CSlot(ctypes.Structure):
    _fields_ = (*_fields(c_int32, "width rows_like storage offset"),)


class CTeamStats(ctypes.Structure):
    _fields_ = (("barriers", c_int64), ("seconds", ctypes.c_double))


class CChain(ctypes.Structure):
    _fields_ = (
        ("steps", POINTER(CStep)),
        ("segment_ends", POINTER(c_int32)),
        ("slots", POINTER(CSlot)),
        ("stats", POINTER(CTeamStats)),
        *_fields(c_int32, "segment_count input_count output_count slot_count precise"),
    )


class CPort(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("size", c_size_t))


class CKernels(ctypes.Structure):
    _fields_ = (
        ("packed_bytes", CFUNCTYPE(c_size_t, POINTER(CMatrix))),
        ("pack", CFUNCTYPE(None, POINTER(CMatrix), POINTER(CStored), c_int32, c_int32, c_int32)),
        ("head_bytes", CFUNCTYPE(c_size_t, c_int32, c_int32, c_int32)),
        ("index_bytes", CFUNCTYPE(c_size_t, c_int32, c_int32, c_int32)),
        ("state_bytes", CFUNCTYPE(c_size_t, c_int32, POINTER(CRecurrence))),
        ("run_chain", CFUNCTYPE(c_int32, POINTER(CChain), POINTER(CPort))),
        ("lanes", c_int32),
    )


# ctypes keeps alive whatever is assigned to a struct's pointer, so a chain owns its steps and vectors.
def c_array(c_type: Any, items: Sequence[object]) -> Any:
    return (c_type * len(items))(*items)


def c_floats(values: Floats | None) -> Any:
    """A copy of `values` for a pointer field, or a null."""
    return None if values is None else (c_float * len(values)).from_buffer_copy(values.data)
