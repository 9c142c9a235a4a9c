"""Reading a peft LoRA adapter, without torch, as a low-rank update for each of an artifact's matrices."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import safetensors

from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError, PagecastError, first_line
from pagecast.manifests.integrity import refuse_lfs_pointer
from pagecast.manifests.schema import Source, TensorInfo
from pagecast.manifests.text import read_json
from pagecast.manifests.weight_formats import VISION_MLP_MULTIPLE
from pagecast.runtime.adapters.module_map import ModuleMap, RowSlice
from pagecast.runtime.adapters.multimodal import without_left_out
from pagecast.runtime.adapters.peft_options import is_base, needs_merging, refused_option
from pagecast.runtime.adapters.text_files import TEXT_FILES, NeedsMerge, read_processor_config
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.text.processor_config import ProcessorConfig

WEIGHTS = names.ADAPTER_WEIGHTS[0]
FILES = TEXT_FILES | {names.ADAPTER_CONFIG, WEIGHTS}
"""All that is read of an adapter's folder."""
# Between the factor and "weight", a training loop's saves keep peft's name for the adapter.
_FACTOR = re.compile(r"(?:base_model\.model\.)?(?P<module>.+)\.lora_(?P<side>[AB])(?:\.[^.]+)?\.weight")
_WHOLE_HEAD = "lm_head.base_layer.weight"
_SAVE_AGAIN = "Save it again with peft's save_pretrained."


@dataclass(frozen=True)
class LowRank:
    """What an adapter adds to a matrix: `b @ a`. peft's scaling is folded into `b`."""

    a: Floats
    b: Floats

    def __add__(self, other: "LowRank") -> "LowRank":
        return LowRank(np.vstack([self.a, other.a]), np.hstack([self.b, other.b]))


@dataclass(frozen=True)
class Adapter:
    """A LoRA adapter that fits an artifact."""

    name: str
    updates: Mapping[str, LowRank]
    """By the name of the artifact's matrix."""
    text: ProcessorConfig | None = None
    """Its tokenizer, templates, stop tokens and sampling settings, unless all are the base's."""

    def digest(self) -> str:
        """A hash of all that it changes: the weights, and how text is read and written."""
        digest = hashlib.sha256(self.text.to_json().encode() if self.text else b"")
        for name, update in self.updates.items():
            digest.update(b"%b%b%b" % (name.encode(), update.a.tobytes(), update.b.tobytes()))
        return digest.hexdigest()


def load_adapter(name: str, folder: Path, shown: str, bases: Sequence[Artifact]) -> tuple[Artifact, Adapter]:
    """The first of `bases` that an adapter names, and the adapter, fitted to it.

    `shown` is the adapter's path or Hub id, as the user gave it. Raises an OptionError, with the cure, unless
    the result would be what peft computes.
    """
    try:
        config = _read_config(folder, shown)
        base = _find_base(str(config.get("base_model_name_or_path") or ""), bases)
        if reason := refused_option(config):
            raise OptionError(reason)
        if option := needs_merging(config):
            raise NeedsMerge(f"{option} changes more than a low-rank update can")
        tensors = dict(_read_tensors(folder, shown))
        tensors = without_left_out(tensors, base.manifest.source.left_out, f"The adapter {name}")
        return base, Adapter(name, _updates(tensors, config, base), read_processor_config(folder, base))
    except PagecastError as error:
        merge = f". Merge it into its base with `pagecast convert {shown} -o DIR`."
        cure = merge if isinstance(error, NeedsMerge) else ""
        raise OptionError(f"The adapter {name} cannot be loaded: {error}{cure}") from None


def _read_config(folder: Path, shown: str) -> dict[str, Any]:
    if not (path := folder / names.ADAPTER_CONFIG).is_file():
        raise OptionError(f"{shown} has no {path.name}. Name a folder or repo that peft saved.")
    return read_json(path)


def _find_base(stated: str, bases: Sequence[Artifact]) -> Artifact:
    for base in bases:
        if not stated or is_base(stated, base.manifest.source):
            return base
    source = bases[0].manifest.source.name
    raise OptionError(
        f"it was trained on {stated[:200]}, and this model is {source}. Load it beside that model or, if the "
        f"two are the same, set base_model_name_or_path to {source} in its {names.ADAPTER_CONFIG}."
    )


def _updates(tensors: Mapping[str, Floats], config: Mapping[str, Any], base: Artifact) -> dict[str, LowRank]:
    module_map = ModuleMap(base.manifest)
    updates: dict[str, LowRank] = {}
    for module, (a, b) in _factors(tensors, base.manifest.source).items():
        slices = module_map.of(module)
        b = b * np.float32(lora_scaling(config, module, len(a)))
        if slices and names.vision_name(module):
            a, b = _padded_like(slices[0].matrix, a, b)
        _check_shape(module, (len(b), a.shape[1]), slices)
        for row_slice in slices:
            b_rows, b = np.split(b, [len(row_slice.rows)])
            padding = (row_slice.rows.start, row_slice.matrix.rows - row_slice.rows.stop), (0, 0)
            update, name = LowRank(a, np.pad(b_rows, padding)), row_slice.matrix.name
            updates[name] = updates[name] + update if name in updates else update
    if not updates:
        raise OptionError(f"it holds no LoRA factors for the text model. {_SAVE_AGAIN}")
    return updates


def _padded_like(matrix: TensorInfo, a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """A vision encoder's MLP is stored with zeros up to a whole number of groups."""
    rows, columns = (
        stored - size if 0 < stored - size < VISION_MLP_MULTIPLE else 0
        for stored, size in ((matrix.rows, len(b)), (matrix.columns, a.shape[1]))
    )
    return np.pad(a, ((0, 0), (0, columns))), np.pad(b, ((0, rows), (0, 0)))


def _factors(tensors: Mapping[str, Floats], source: Source) -> dict[str, tuple[Floats, Floats]]:
    """A and B of each module, by its name in the model that was trained."""
    sides: dict[str, dict[str, Floats]] = {}
    for key, values in sorted(tensors.items()):
        if ".base_layer." in key:
            is_head = key.endswith(_WHOLE_HEAD)
            if is_head and hashlib.sha256(values.data).hexdigest() == source.head_sha256:
                continue  # peft's copy of the very head that the artifact was made from
            raise NeedsMerge(
                f"it carries {key} whole, which is not known to be the base's (if it is, save with "
                "save_embedding_layers=False)"
            )
        if not (found := _FACTOR.fullmatch(key)) or values.ndim != 2:
            raise NeedsMerge(f"its tensor {key[:200]} is no factor of a linear layer")
        if not np.isfinite(values).all():
            raise OptionError(f"{key} holds NaN or infinity. Choose a save from before it diverged.")
        if sides.setdefault(found["module"], {}).setdefault(found["side"], values) is not values:
            raise OptionError(f"it holds two adapters for {found['module']}. {_SAVE_AGAIN}")
    for module, pair in sides.items():
        if len(pair) < 2 or len(pair["A"]) != pair["B"].shape[1]:
            raise OptionError(f"the factors of {module} do not make a pair. {_SAVE_AGAIN}")
    return {module: (pair["A"], pair["B"]) for module, pair in sides.items()}


def _read_tensors(folder: Path, shown: str) -> Iterator[tuple[str, Floats]]:
    if not (path := folder / WEIGHTS).is_file():
        raise OptionError(
            f"{shown} has no {WEIGHTS}, and a pickle cannot be read without torch. {_SAVE_AGAIN}"
        )
    try:
        refuse_lfs_pointer(path)
        tensors = safetensors.deserialize(path.read_bytes())
    except (OSError, safetensors.SafetensorError) as error:
        raise OptionError(f"{path} cannot be read: {first_line(error)}. {_SAVE_AGAIN}") from None
    for key, tensor in tensors:
        match tensor["dtype"]:
            case "BF16":  # NumPy has no such type; it is the top half of an f32
                bits = np.frombuffer(tensor["data"], np.uint16).astype(np.uint32)
                values = (bits << 16).view(np.float32)
            case "F16" | "F32" | "F64" as kind:
                values = np.frombuffer(tensor["data"], f"float{kind[1:]}").astype(np.float32)
            case kind:
                raise NeedsMerge(f"its tensor {key[:200]} is in {kind}")
        yield key, values.reshape(tensor["shape"])


def _check_shape(module: str, shape: tuple[int, int], slices: list[RowSlice]) -> None:
    if ".experts." in module or any(row_slice.matrix.experts for row_slice in slices):
        raise NeedsMerge(f"it changes experts ({module})")
    if not slices:
        raise OptionError(
            f"the artifact has no matrix {module[:200]}. Load it beside an artifact that was converted "
            "from the checkpoint that it was trained on."
        )
    rows, columns = sum(len(row_slice.rows) for row_slice in slices), slices[0].matrix.columns
    if shape != (rows, columns):
        raise OptionError(
            f"its {module} is {shape[0]} by {shape[1]}, and the model's is {rows} by {columns}. "
            "Load it beside the model that it was trained on."
        )


def lora_scaling(config: Mapping[str, Any], module: str, rank: int) -> float:
    """What peft multiplies this module's update by."""
    try:
        stated = _option(config, module, "r", "rank_pattern")
        alpha = _option(config, module, "lora_alpha", "alpha_pattern")
    except (AttributeError, TypeError, ValueError, re.error):
        raise OptionError(f"its ranks, alphas or their patterns are malformed. {_SAVE_AGAIN}") from None
    if stated != rank or not rank or not np.isfinite(alpha):
        raise OptionError(
            f"its config gives {module} rank {stated:g} and alpha {alpha:g}, and its weights have rank "
            f"{rank}. {_SAVE_AGAIN}"
        )
    return float(alpha / (rank**0.5 if config.get("use_rslora") else rank))


def _option(config: Mapping[str, Any], module: str, option: str, patterns: str) -> float:
    """As peft chooses: by the first pattern that ends the module's name, or else the option, or 8."""
    for pattern, value in (config.get(patterns) or {}).items():
        if re.fullmatch(rf"(.*\.)?({pattern})", module):
            return float(value)
    return float(config.get(option, 8))
