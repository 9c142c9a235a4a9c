"""Calibration: running the source over text, to learn how to round each matrix and how much it matters."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from pagecast.converter.architectures.conv1d import matrix_of
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.backpropagation import LayerwiseBackward
from pagecast.converter.quantize.feedback import ColumnFeedback, RowFeedback
from pagecast.converter.quantize.formats import MatrixFormat, code_group, with_weights
from pagecast.converter.quantize.saved import Saved
from pagecast.converter.quantize.statistics import InputStatistics, MatrixStatistics, Sensitivity
from pagecast.converter.sources.matrices.expert_stack import ExpertStack
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.tracing.structure import Matrix, Structure, stacks_by_layer
from pagecast.runtime.graph.weights.matrices import sibling_groups
from pagecast.runtime.host.hardware import release_freed_memory, this_cpu

Groups = list[list[Matrix]]
_PROGRESS, _DONE = "progress", "done"


@dataclass(frozen=True)
class Calibration:
    """What calibration found, by matrix name. A matrix that no token reached has nothing."""

    saved: Saved

    def sensitivity(self, name: str) -> Sensitivity | None:
        found = f"matrix:{name}" in self.saved
        return Sensitivity(*self.saved[f"matrix:{name}"]["sensitivity"].tolist()) if found else None

    def has_row_feedback(self, name: str) -> bool:
        return f"rows:{name}" in self.saved

    def feedback(self, name: str) -> tuple[ColumnFeedback | None, RowFeedback | None]:
        if f"matrix:{name}" not in self.saved:
            return None, None
        columns = ColumnFeedback.from_arrays(self.saved[str(self.saved[f"matrix:{name}"]["columns"])])
        rows = RowFeedback.from_arrays(self.saved[f"rows:{name}"]) if self.has_row_feedback(name) else None
        return columns, rows


def group_by_input(structure: Structure) -> Groups:
    """The matrices, in groups that multiply the same input. A stack counts as each expert's own."""
    _, weights = with_weights(structure, lambda _: MatrixFormat("fp16"))
    by_name = {matrix.name: matrix for matrix in structure.matrices}
    plain = [weight for weight in weights.values() if not weight.experts]
    groups = [[by_name[w.describe().name] for w in group] for group in sibling_groups(plain)]
    for gates, ups, downs in stacks_by_layer(structure.matrices):
        groups += ([gate, up] for gate, up in zip(gates.experts, ups.experts, strict=True))
        groups += ([down] for down in downs.experts)
    return groups


def calibrate(
    source: TorchSource,
    groups: Groups,
    sequences: list[list[int]],
    saved: Saved,
    scratch: Path,
    report: ProgressCallback,
) -> Calibration:
    """Calibrate into `saved`, from the layer where an earlier run stopped. Each of `groups` has one input."""
    if _DONE in saved:
        return Calibration(saved)
    precision = torch.bfloat16 if this_cpu().has_bf16 else torch.float32
    model = source.in_f32(attention=None, products=precision)
    backward = LayerwiseBackward(model, scratch)
    observer = _Observer(model, groups, precision, saved, positions=sum(map(len, sequences)))
    for done, tokens in enumerate(sequences):
        report("Reading the calibration text", done, len(sequences))
        backward.through_head(tokens)
        observer.collect()
    left = len(backward.layers)
    if _PROGRESS in saved:
        progress = saved[_PROGRESS]
        left, backward.gradients = int(progress.pop("left")), list(map(torch.from_numpy, progress.values()))
    for done, index in enumerate(reversed(range(left))):
        report("Calibrating", done, left)
        for _ in backward.through_layer(index):
            observer.collect()
        observer.finish(backward.layers[index].modules())
        gradients = {str(i): gradient.numpy() for i, gradient in enumerate(backward.gradients)}
        saved[_PROGRESS] = {"left": np.array(index), **gradients}
        release_freed_memory()
    for _ in backward.through_embeddings():
        observer.collect()
    observer.finish(model.modules())
    saved[_DONE] = {}
    return Calibration(saved)


class _Observer:
    """Hooks the matrices' modules, and saves the feedback and sensitivities that their tensors give."""

    def __init__(
        self, model: Any, groups: Groups, precision: torch.dtype, saved: Saved, positions: int
    ) -> None:
        self._precision, self._saved, self._positions = precision, saved, positions
        self._groups = [kept for group in groups if (kept := list(filter(code_group, group)))]
        self._open: dict[int, InputStatistics] = {}
        self._waiting: dict[tuple[int, int], tuple[torch.Tensor, dict[str, torch.Tensor]]] = {}
        self._group_of: dict[torch.nn.Module, int] = {}
        modules = {name: module for name, module in model.named_modules() if _holds_matrix(module)}
        owners = {  # by weight, so that tied modules count alike
            id(modules[matrix.name].weight): (index, matrix.name)
            for index, group in enumerate(self._groups)
            for matrix in group
            if matrix.name in modules
        }
        for module in modules.values():
            if owner := owners.get(id(module.weight)):
                self._group_of[module] = owner[0]
                module.register_forward_hook(partial(self._watch, *owner))

    def collect(self) -> None:
        """Take in what the last backward pass saw. Only now are all of an input's gradients known."""
        for (index, _), (inputs, gradients) in self._waiting.items():
            if index not in self._open:
                members = {
                    m.name: MatrixStatistics(m, _has_row_feedback(m), self._precision)
                    for m in self._groups[index]
                }
                self._open[index] = InputStatistics(members, self._precision)
            if inputs.is_floating_point():
                self._open[index].add_products(inputs.flatten(0, -2), gradients)
            else:
                self._open[index].add_lookups(inputs.flatten(), *gradients.values())
        self._waiting.clear()

    def finish(self, modules: Iterable[torch.nn.Module]) -> None:
        """Save and forget the statistics of these modules, which no more tokens will pass."""
        for index in sorted({self._group_of[m] for m in modules if m in self._group_of} & self._open.keys()):
            statistics, group_size = self._open.pop(index), code_group(self._groups[index][0])
            assert group_size
            if not (columns := statistics.column_feedback(group_size)):
                continue
            self._saved[key := f"columns:{index}"] = columns.to_arrays()
            for name, member in statistics.members.items():
                if rows := member.row_feedback():
                    self._saved[f"rows:{name}"] = rows.to_arrays()
                sensitivity = np.array(astuple(member.sensitivity(columns, group_size, self._positions)))
                self._saved[f"matrix:{name}"] = {"columns": np.array(key), "sensitivity": sensitivity}

    def _watch(
        self, index: int, name: str, _: object, inputs: tuple[torch.Tensor], output: torch.Tensor
    ) -> None:
        def note(x: torch.Tensor, gradient: torch.Tensor) -> None:
            self._waiting.setdefault((index, x.data_ptr()), (x, {}))[1][name] = gradient.flatten(0, -2)

        if output.requires_grad and output.numel():
            output.register_hook(partial(note, inputs[0].detach()))


def _holds_matrix(module: torch.nn.Module) -> bool:
    return matrix_of(module) is not None or type(module) is torch.nn.Embedding


def _has_row_feedback(matrix: Matrix) -> bool:
    return not matrix.is_vocabulary and not isinstance(matrix.stored, ExpertStack)
