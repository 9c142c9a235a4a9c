"""Calibration: running the source over text, to learn how to round each matrix and how much it matters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from pagecast.converter.architectures.conv1d import matrix_of
from pagecast.converter.progress import ProgressCallback
from pagecast.converter.quantize.array_store import ArrayStore
from pagecast.converter.quantize.backpropagation import LayerwiseBackward
from pagecast.converter.quantize.compress import Compressed, checked_rows, compress_data_free, slabs
from pagecast.converter.quantize.covariance import Covariance
from pagecast.converter.quantize.formats import FP16, MatrixFormat, code_group, with_weights
from pagecast.converter.quantize.gptq import GPTQFactors, YAQAFactors
from pagecast.converter.quantize.rounding import round_to_codes
from pagecast.converter.quantize.statistics import InputStatistics, Sensitivity
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.tracing.structure import Matrix, Structure, stacks_by_layer
from pagecast.host.hardware import release_freed_memory, this_cpu
from pagecast.manifests.errors import ConversionError
from pagecast.runtime.graph.weights.matrices import sibling_groups

Groups = list[list[Matrix]]
_PROGRESS, _DONE = "progress", "done"
_HOLD_OUT_EVERY, _FIRST_HELD_OUT = 8, 3
_MIN_TOKENS_PER_COLUMN = 0.4
"""An expert that saw fewer is rounded by the covariance of all its layer's experts."""


@dataclass(frozen=True)
class Calibration:
    """What calibration found, by matrix name. A matrix that it knows nothing of is rounded to nearest."""

    store: ArrayStore

    def sensitivity(self, name: str) -> Sensitivity | None:
        found = f"matrix:{name}" in self.store
        return Sensitivity(*self.store[f"matrix:{name}"]["sensitivity"].tolist()) if found else None

    def compress(self, matrix: Matrix, target: MatrixFormat) -> Iterator[Compressed]:
        """What is rounded to codes is stored, for other plans and for a conversion that resumes."""
        if not target.encoding.codebook:
            yield from compress_data_free(matrix, target)
            return
        for part in matrix.experts or [matrix]:
            factors = None
            for which in [slice(None)] if self._uses_yaqa(part.name) else slabs(part):
                key = f"{target.precision}:{part.name}:{which}"
                if key not in self.store:
                    factors = factors or self._factors(part.name)
                    self.store[key] = round_to_codes(checked_rows(part, which), target, *factors).named_parts
                yield Compressed(**self.store[key])

    def _uses_yaqa(self, name: str) -> bool:
        return f"rows:{name}" in self.store

    def _factors(self, name: str) -> tuple[GPTQFactors | None, YAQAFactors | None]:
        if f"matrix:{name}" not in self.store:
            return None, None
        columns = GPTQFactors.from_arrays(self.store[str(self.store[f"matrix:{name}"]["columns"])])
        rows = YAQAFactors.from_arrays(self.store[f"rows:{name}"]) if self._uses_yaqa(name) else None
        return columns, rows


def group_by_input(structure: Structure) -> Groups:
    """The matrices, in groups that multiply the same input. A stack counts as one matrix per expert."""
    _, weights = with_weights(structure, {matrix.name: FP16 for matrix in structure.matrices})
    by_name = {matrix.name: matrix for matrix in structure.matrices}
    plain = [weight for weight in weights.values() if not weight.experts]
    groups = [[by_name[w.name] for w in group] for group in sibling_groups(plain)]
    for *firsts, downs in stacks_by_layer(structure.matrices):
        groups += map(list, zip(*(stack.experts for stack in firsts), strict=True))
        groups += ([down] for down in downs.experts)
    return groups


def calibrate(
    source: TorchSource,
    groups: Groups,
    sequences: list[list[int]],
    store: ArrayStore,
    scratch: Path,
    report: ProgressCallback,
) -> Calibration:
    """Calibrate into `store`, from the layer where an earlier run stopped. Each of `groups` has one input."""
    if _DONE in store:
        return Calibration(store)
    precision = torch.bfloat16 if this_cpu().has_bf16 else torch.float32
    model = source.in_f32(attention=None, products=precision)
    backward = LayerwiseBackward(model, scratch)
    observer = _Observer(model, groups, precision, store, positions=sum(map(len, sequences)))
    for done, tokens in enumerate(sequences):
        report("Reading the calibration text", done, len(sequences))
        backward.through_head(tokens)
        observer.collect(done)
    left = len(backward.layers)
    if _PROGRESS in store:
        progress = store[_PROGRESS]
        left = int(progress.pop("left"))
        backward.gradients = list(map(torch.from_numpy, progress.values()))
    for done, index in enumerate(reversed(range(left))):
        report("Calibrating", done, left)
        for sequence in backward.through_layer(index):
            observer.collect(sequence)
        observer.finish(backward.layers[index].modules())
        gradients = {str(i): gradient.numpy() for i, gradient in enumerate(backward.gradients)}
        store[_PROGRESS] = {"left": np.array(index), **gradients}
        release_freed_memory()
    for sequence in backward.through_embeddings():
        observer.collect(sequence)
    observer.finish(set(model.modules()) - set(backward.layers.modules()))
    store[_DONE] = {}
    return Calibration(store)


class _Observer:
    """Hooks the matrices' modules, and stores the Hessians' factors and the sensitivities."""

    def __init__(
        self, model: Any, groups: Groups, precision: torch.dtype, store: ArrayStore, positions: int
    ) -> None:
        self._precision, self._store, self._positions = precision, store, positions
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

    def collect(self, sequence: int) -> None:
        """Take in what a sequence's backward pass saw. Only now are all of an input's gradients known."""
        is_held_out = sequence % _HOLD_OUT_EVERY == _FIRST_HELD_OUT
        for (index, _), (inputs, gradients) in self._waiting.items():
            if inputs.is_floating_point():
                self._statistics(index).add_products(inputs.flatten(0, -2), gradients, is_held_out)
            else:
                (gradient,) = gradients.values()
                self._statistics(index).add_lookups(inputs.flatten(), gradient, is_held_out)
        self._waiting.clear()

    def finish(self, modules: Iterable[torch.nn.Module]) -> None:
        """Save and forget the statistics of these modules, which no more tokens will pass."""
        by_pool = defaultdict[str | None, list[int]](list)
        for index in sorted({self._group_of[module] for module in modules if module in self._group_of}):
            by_pool[_pool_of(self._groups[index][0])].append(index)
        for pool, indices in by_pool.items():
            covariances = {index: self._statistics(index).covariance for index in indices}
            rare = [i for i, c in covariances.items() if pool and c.tokens < _MIN_TOKENS_PER_COLUMN * c.size]
            if rare:
                pooled = Covariance(covariances[rare[0]].size, self._precision)
                for covariance in covariances.values():
                    pooled.include(covariance)
                self._save(rare, pooled)
            for index in sorted(covariances.keys() - rare):
                self._save([index], covariances.pop(index))

    def _statistics(self, index: int) -> InputStatistics:
        if index not in self._open:
            self._open[index] = InputStatistics(self._groups[index], self._precision)
        return self._open[index]

    def _save(self, indices: list[int], covariance: Covariance) -> None:
        """Save these groups, to be rounded by `covariance`, unless no token with any effect came."""
        members = [member for index in indices for member in self._open.pop(index).members.values()]
        first, total = members[0].matrix, covariance.total()
        if not total.diagonal().isfinite().all():
            raise ConversionError(f"The inputs of {first.name} are not finite. Check the source.")
        if not (group_size := code_group(first)) or not total.diagonal().any():
            return
        tokens = min(covariance.tokens, self._positions) / 2  # they are weighed unevenly, so count for fewer
        columns = GPTQFactors.of(total, tokens, group_size)
        self._store[key := f"columns:{indices[0]}"] = columns.to_arrays()
        for member in members:
            name = member.matrix.name
            if rows := member.yaqa_factors():
                self._store[f"rows:{name}"] = rows.to_arrays()
            sensitivity = np.array(astuple(member.sensitivity(columns, rows, group_size, self._positions)))
            self._store[f"matrix:{name}"] = {"columns": np.array(key), "sensitivity": sensitivity}

    def _watch(
        self, index: int, name: str, _: object, inputs: tuple[torch.Tensor], output: torch.Tensor
    ) -> None:
        def note(x: torch.Tensor, gradient: torch.Tensor) -> None:
            self._waiting.setdefault((index, x.data_ptr()), (x, {}))[1][name] = gradient.flatten(0, -2)

        if output.requires_grad and output.numel():
            output.register_hook(partial(note, inputs[0].detach()))


def _pool_of(matrix: Matrix) -> str | None:
    """A name that a layer's experts share, for their projections of the layer's own input."""
    is_first = matrix.is_expert and not matrix.name.endswith(".down_proj")
    return matrix.name.rsplit(".", 2)[0] if is_first else None


def _holds_matrix(module: torch.nn.Module) -> bool:
    return matrix_of(module) is not None or type(module) is torch.nn.Embedding
