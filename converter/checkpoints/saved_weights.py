"""Choosing the files that hold the model's weights, among other GGUFs or leftovers of other saves.

The choice needs only the files' names and the small JSON files, so it also decides what is downloaded.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from pagecast.converter.architectures.draft_heads import mtp_tensors
from pagecast.converter.architectures.multimodal import VISION_FAMILIES, is_wrapper, text_config
from pagecast.converter.checkpoints.layout import CONFIG, ONNX_CONFIG
from pagecast.manifests import names
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.names import ADAPTER_CONFIG, text_name, vision_name
from pagecast.manifests.text import read_json
from pagecast.storage.gguf_files import filter_by_quantization, gguf_models, gguf_parts, has_gguf_suffix

_STEMS = ("model.safetensors", "pytorch_model.bin")
_KINDS = {"transformers": "a whole checkpoint", "adapter": "a LoRA adapter", "onnx": "an ONNX model"}
_SHARD = re.compile(r"(model|pytorch_model)-\d+-of-(\d+)\.(safetensors|bin)")


@dataclass(frozen=True)
class SavedWeights:
    """The weight files that one save wrote, by a trainer or an exporter."""

    kind: Literal["transformers", "adapter", "onnx", "openvino", "gguf"] = "transformers"
    label: str = ""
    """The file name that error messages call it by."""
    files: tuple[str, ...] = ()
    duplicates: tuple["SavedWeights", ...] = ()
    """Other complete saves of this kind in the folder. They are refused unless their tensors are the same."""

    @property
    def all_files(self) -> list[str]:
        """With those of the duplicates."""
        return [name for save in (self, *self.duplicates) for name in save.files]

    def missing_from(self, files: Collection[str]) -> list[str]:
        return [name for name in self.files if name not in files]


def choose_save(folder: Path, files: Collection[str], name: str, *, text_only: bool = False) -> SavedWeights:
    """The complete set of weights among `files` or, failing that, the likeliest incomplete one.

    Shards are left out if they hold only parts that will not be converted.
    """
    adapters = [SavedWeights("adapter", n, (n,)) for n in names.ADAPTER_WEIGHTS if ADAPTER_CONFIG in files]
    saves = [*_transformers_saves(folder, files, text_only), *adapters, *_exports(folder, files)]
    if CONFIG not in files:  # weights without their config, as older Trainers leave beside an adapter
        saves = [save for save in saves if save.kind in ("adapter", "onnx")]
    complete = [save for save in saves if not save.missing_from(files)]
    if not complete and CONFIG in files:
        complete = _unindexed_shards(files)
    if not complete:
        return next(iter(saves), SavedWeights())
    chosen, *others = complete
    # An OpenVINO export is commonly published beside the model that it was made from.
    if other := next((save for save in others if save.kind not in (chosen.kind, "openvino")), None):
        raise ConversionError(
            f"{name} holds both {_KINDS[chosen.kind]} ({chosen.label}) and {_KINDS[other.kind]} "
            f"({other.label}), which may be different models. In a local copy of the folder, move away the "
            "one that you do not want."
        )
    return replace(chosen, duplicates=tuple(save for save in others if save.kind == chosen.kind))


def gguf_save(name: str, files: Collection[str], owner: str) -> SavedWeights:
    """The file of this name or, if it is a part of a split GGUF, all the parts."""
    save = SavedWeights("gguf", name, gguf_parts(name))
    if missing := save.missing_from(files):
        raise ConversionError(f"{owner} is incomplete: {missing[0]} is missing. Download all its parts.")
    return save


def choose_gguf(files: Collection[str], wanted: str, owner: str, *, is_repo: bool) -> SavedWeights | None:
    """The only model among the GGUF files, or the one that `wanted` names as a file or a quantisation."""
    if wanted in files and has_gguf_suffix(wanted):
        return gguf_save(wanted, files, owner)
    if not (models := gguf_models(files)):
        if wanted:
            raise ConversionError(f"{owner} holds no GGUF of a model. Leave out :{wanted}.")
        return None
    if len(found := filter_by_quantization(models, wanted) if wanted else models) == 1:
        return gguf_save(found[0], files, owner)
    if not found:
        problem = f"has no GGUF of {wanted}"
    else:
        problem = f"holds several GGUF files of {wanted}" if wanted else "holds several GGUF files"
    listed = found or models
    file = next(iter(filter_by_quantization(listed, "Q8_0")), listed[0])
    how = f"{owner}:{file}, or by its quantisation alone after the colon" if is_repo else f"{owner}/{file}"
    raise ConversionError(f"{owner} {problem}. It has {', '.join(listed)}. Name one, as in {how}.")


def converted_tensors(
    tensors: Collection[str], config: dict[str, Any], *, text_only: bool = False
) -> list[str]:
    """A multimodal checkpoint's: its text model's, its MTP head's and any known vision encoder's."""
    sees = not text_only and config["model_type"] in VISION_FAMILIES
    head = mtp_tensors(tensors, text_config(config))
    return [name for name in tensors if text_name(name) or name in head or (sees and vision_name(name))]


def _transformers_saves(folder: Path, files: Collection[str], text_only: bool) -> Iterator[SavedWeights]:
    """The transformers saves among `files`, in the order that transformers prefers them."""
    for stem in _STEMS:
        if stem in files:
            yield SavedWeights("transformers", stem, (stem,))
        if (index := f"{stem}.index.json") in files and any(_is_shard(name, stem) for name in files):
            shards = read_json(folder / index).get("weight_map")
            if isinstance(shards, dict) and is_wrapper(config := read_json(folder / CONFIG)):
                shards = {n: shards[n] for n in converted_tensors(shards, config, text_only=text_only)}
            if isinstance(shards, dict) and shards:
                yield SavedWeights("transformers", index, tuple(sorted(set(map(str, shards.values())))))


def _is_shard(name: str, stem: str) -> bool:
    """Whether a file may be a shard of `stem`. The test is loose, because an index may use any names."""
    is_other = name in (stem, names.WEIGHTS, "training_args.bin", *names.ADAPTER_WEIGHTS)
    return name.endswith(Path(stem).suffix) and not is_other


def _unindexed_shards(files: Collection[str]) -> list[SavedWeights]:
    """Each complete set of numbered shards, for when the index is lost or belongs to another save."""
    sets = defaultdict(list)
    for match in filter(None, map(_SHARD.fullmatch, sorted(files))):
        sets[match[1], int(match[2]), match[3]].append(match[0])
    complete = (shards for (_, count, _), shards in sets.items() if len(shards) == count)
    return [SavedWeights("transformers", shards[0], tuple(shards)) for shards in complete]


def _exports(folder: Path, files: Collection[str]) -> Iterator[SavedWeights]:
    graphs = [name for name in sorted(files) if name.endswith(".onnx")]
    if ONNX_CONFIG in files and (graphs or CONFIG not in files):
        match read_json(folder / ONNX_CONFIG):
            case {"model": {"decoder": {"filename": str(graph)}}}:
                near = (n for n in sorted(files) if Path(n).parent == Path(graph).parent and n not in graphs)
                yield SavedWeights("onnx", graph, (graph, *(n for n in near if ".onnx" in n)))
            case _:
                yield SavedWeights("onnx", ONNX_CONFIG, tuple(graphs))  # the reader names the faulty field
    if names.STANDARD_GRAPH in files:
        yield SavedWeights("openvino", names.STANDARD_GRAPH, (names.STANDARD_GRAPH, names.WEIGHTS))
