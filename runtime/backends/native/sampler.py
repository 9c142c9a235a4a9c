"""Sampling as the last step of a chain, so that the team shares its rows. src/sampler.cpp does the work."""

import ctypes
from collections.abc import Sequence
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from pagecast.runtime.backends.native.abi import NONE, CLogitEdits, CSampling, CSamplingRow, Kind, c_array
from pagecast.runtime.backends.native.operations import row_operation
from pagecast.runtime.core.sampler import Sample, SamplingRow, TokenLogprob
from pagecast.runtime.graph.nodes import key


class NativeSampler:
    """Gives a model one more result, whose operation samples among the first `token_count` ids."""

    def __init__(self, model: ov.Model, token_count: int) -> None:
        self._sampling, self._count = CSampling(token_count=token_count), token_count
        logits = model.get_results()[0].input_value(0)
        stand_in = ops.reduce_max(logits, -1, keep_dims=True).output(0)
        model.add_results([ops.result(stand_in)])
        self.operations = {
            key(stand_in): row_operation(Kind.SAMPLE, logits, sampling=ctypes.pointer(self._sampling))
        }

    def set_rows(self, rows: Sequence[SamplingRow]) -> None:
        """Say how the next step treats each row of logits. With no rows it samples nothing."""
        self._sampling.row_count = 0
        self._sampling.rows = c_array(CSamplingRow, list(map(self._describe, rows)))
        self._sampling.row_count = len(rows)

    def samples(self) -> list[Sample]:
        """The last step's results."""
        return list(map(_read, self._sampling.rows[: self._sampling.row_count]))

    def _describe(self, row: SamplingRow) -> CSamplingRow:
        params, top = row.params, row.top_logprobs
        described = CSamplingRow(
            *(row.seed % 2**64, row.position, NONE, 0 if row.is_greedy else params.temperature),
            *(params.top_p, params.min_p, min(params.top_k, self._count), NONE),
        )
        if row.given is not None:
            described.given = row.given
        elif row.counts or params.logit_bias or row.token_mask or row.early_stops:
            described.edits = ctypes.pointer(self._describe_edits(row))
        if top is not None:
            described.top_count = top = min(top, self._count)
            described.top_ids, described.top_logprobs = (ctypes.c_int32 * top)(), (ctypes.c_float * top)()
        return described

    def _describe_edits(self, row: SamplingRow) -> CLogitEdits:
        """The kernels check no bounds, so that is done here."""
        params = row.params
        edits = CLogitEdits(params.repetition_penalty, params.presence_penalty, params.frequency_penalty)
        if counts := row.counts:
            edits.seen, edits.generated = _c_integers(counts.ids), _c_integers(counts.generated)
            edits.seen_count = len(counts.ids)
        if biases := {token: b for token, b in (params.logit_bias or {}).items() if 0 <= token < self._count}:
            edits.biased, edits.bias_count = _c_integers(list(biases)), len(biases)
            edits.biases = c_array(ctypes.c_float, list(biases.values()))
        if row.token_mask:
            assert 8 * len(row.token_mask) >= self._count
            edits.mask = row.token_mask
        if stops := [token for token in set(row.early_stops) if 0 <= token < self._count]:
            edits.early_stops, edits.stop_count = _c_integers(stops), len(stops)
        return edits


def _c_integers(values: Any) -> Any:
    return (ctypes.c_int32 * len(values)).from_buffer(np.array(values, np.int32).data)


def _read(row: CSamplingRow) -> Sample:
    if (token := row.token) == NONE:
        return Sample(0, failed=True)
    if (count := row.top_count) == NONE:
        return Sample(token)
    top = dict(zip(row.top_ids[:count], row.top_logprobs[:count], strict=True))
    return Sample(token, TokenLogprob(token, row.logprob, top), row.rank)
