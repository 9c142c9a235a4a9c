"""Rounding a matrix to int8 or a codebook format, so that its errors change the model's output the least."""

from collections.abc import Iterator

import torch

from pagecast.converter.quantize.codebook_search import CodebookRounder
from pagecast.converter.quantize.compress import Compressed, checked_rows, compress_data_free, slabs
from pagecast.converter.quantize.formats import MatrixFormat
from pagecast.converter.quantize.gptq import ColumnGroup, GPTQFactors, YAQAFactors, gptq, rotated, row_batches
from pagecast.converter.tracing.structure import Matrix
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.weights import codes


def round_to_codes(
    matrix: Floats, target: MatrixFormat, columns: GPTQFactors | None, rows: YAQAFactors | None
) -> Compressed:
    """Each group tries several scales and keeps the best. With factors, GPTQ and YAQA compensate errors."""
    assert target.group_size
    rounder = CodebookRounder(target, columns)
    weight = rotated(torch.tensor(matrix), target.group_size)
    if columns:
        weight = columns.ordered(weight)
    with torch.inference_mode():
        _, values, scales, row_scales = _yaqa(rounder, weight, rows) if rows else rounder.round(weight)
    if columns:
        values, scales = columns.unordered(values, scales)
    entries = values.contiguous().numpy().reshape(len(matrix), -1, target.group_size)
    return Compressed(
        codes.encode(entries, target.encoding),
        scales.numpy()[..., None],
        row_scales=row_scales.numpy()[:, None, None],
    )


def round_data_free(matrix: Matrix, target: MatrixFormat) -> Iterator[Compressed]:
    """`compress_data_free`, for the codebook formats too."""
    if not target.encoding.codebook:
        return compress_data_free(matrix, target)
    return (round_to_codes(checked_rows(matrix, rows), target, None, None) for rows in slabs(matrix))


def round_to_int8(matrix: Floats, target: MatrixFormat, columns: GPTQFactors) -> Compressed:
    assert target.group_size
    weight = columns.ordered(torch.tensor(matrix)).T.contiguous()
    values, scales = gptq(weight, columns, target.group_size, _round_int8_group)
    values, scales = columns.unordered(values.T, scales.T)
    grouped = values.numpy().reshape(len(matrix), -1, target.group_size)
    return Compressed(grouped, scales.half().numpy()[..., None])


def _round_int8_group(group: ColumnGroup) -> tuple[torch.Tensor, torch.Tensor]:
    aims = group.compensated(group.weight)
    scale = (aims.abs().amax(0) / 127).clamp(min=2**-24).half().float()
    values, errors = torch.empty_like(aims), torch.empty_like(aims)
    for column, aim in enumerate(aims):
        aim.addmv_(errors[:column].T, group.shares[column, :column])
        values[column] = (aim / scale).round().clamp(-127, 127)
        errors[column] = group.weight[column] - values[column] * scale
    return values, scale


def _yaqa(rounder: CodebookRounder, weight: torch.Tensor, rows: YAQAFactors) -> list[torch.Tensor]:
    """`rounder.round`, with each batch of rows first making up for the errors of those before it."""
    blocks, size = rows.order.shape
    errors = torch.nn.functional.pad(weight, (0, 0, 0, blocks * size - len(weight)))[rows.order]
    results = []
    for batch in row_batches(size):
        done = slice(0, batch.start)
        aim = errors[:, batch].baddbmm(rows.weights[:, done, batch].mT, errors[:, done])
        rounded, *parts = (part.unflatten(0, (blocks, -1)) for part in rounder.round(aim.flatten(0, 1)))
        errors[:, batch] -= rounded
        results.append(parts)
    positions = rows.order.flatten().argsort()[: len(weight)]
    return [errors, *(torch.cat(parts, 1).flatten(0, 1)[positions] for parts in zip(*results, strict=True))]
