"""A model as its config and its tensors' shapes outline it, and the manifest that it would about have."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from pagecast.converter.architectures.draft_heads import mtp_tensors
from pagecast.converter.architectures.multimodal import is_wrapper
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.layout import CONFIG
from pagecast.converter.checkpoints.saved_weights import converted_tensors
from pagecast.converter.preview.caches import expected_caches
from pagecast.converter.preview.shapes import Shapes, usual_shapes
from pagecast.manifests import names
from pagecast.manifests.geometry import KVGeometry
from pagecast.manifests.schema import Architecture, Encoder, Manifest, TensorInfo, TensorRole, Tokens
from pagecast.manifests.weight_formats import ENCODINGS, StoredFormat
from pagecast.runtime.backends.policy import DEVICE_CACHES

_OLDER_NAMES = {
    **dict.fromkeys(("n_embd", "n_embed", "d_model", "dim"), "hidden_size"),
    **dict.fromkeys(("n_layer", "n_layers", "num_layers"), "num_hidden_layers"),
    **dict.fromkeys(("n_head", "n_heads", "num_heads"), "num_attention_heads"),
    **dict.fromkeys(("n_inner", "ffn_dim"), "intermediate_size"),
    **dict.fromkeys(("n_positions", "max_seq_len", "seq_length"), "max_position_embeddings"),
}
_TABLE = re.compile(r"embed_tokens|embeddings?\b|embed_in\b|embed_positions|\bw[tp]e\b")
_HEAD = re.compile(r"\b(lm_head|embed_out)\.weight")
_MAX_LAYERS, _UNSTATED_CONTEXT = 4096, 2048
_OVERHEAD_BYTES, _OVERHEAD_PER_MATRIX = 50_000, 200
"""Of the weights files: a graph's own constants, and alignment."""


@dataclass(frozen=True)
class _Matrix:
    name: str
    shape: tuple[int, ...]
    role: TensorRole = "matmul"
    fixed: StoredFormat | None = None
    """The format that it has whatever the recipe."""

    def stored(self, wanted: StoredFormat) -> TensorInfo:
        *stack, rows, columns = self.shape
        precision = self.fixed or wanted
        if not (group := ENCODINGS[precision].group_for(columns)) and precision != "fp16":
            precision = "int8"
        return TensorInfo(
            name=self.name,
            rows=rows,
            columns=columns,
            experts=math.prod(stack) if stack or ".experts." in self.name else None,
            precision=precision,
            group_size=group,
            zero_points=False,
            size=ENCODINGS[precision].size(math.prod(stack) * rows, columns, group),
            role=self.role,
        )


@dataclass(frozen=True)
class Outline:
    architecture: Architecture
    kv: KVGeometry
    matrices: tuple[_Matrix, ...]
    other_bytes: int
    """What the weights files hold besides the matrices."""
    is_encoder: bool

    @classmethod
    def of(cls, checkpoint: Checkpoint, shapes: Shapes | None) -> Self | None:
        """None if the config lacks the usual fields, or if they make no sense."""
        config = {key: value for key, value in checkpoint.config.items() if value is not None}
        config = {name: config[older] for older, name in _OLDER_NAMES.items() if older in config} | config
        try:
            if config["num_hidden_layers"] > _MAX_LAYERS:
                return None
            shapes = _converted(checkpoint, shapes) if shapes else usual_shapes(config)
            return cls._of(config, shapes, checkpoint.is_encoder)
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
            return None

    @classmethod
    def _of(cls, config: dict[str, Any], shapes: Shapes, is_encoder: bool) -> Self:
        if config.get("tie_word_embeddings"):
            shapes = {name: shape for name, shape in shapes.items() if not _HEAD.search(name)}
        matrices = _matrices(shapes, config, is_tied=not (is_encoder or any(map(_HEAD.search, shapes))))
        vectors = sum(map(math.prod, shapes.values())) - sum(math.prod(m.shape) for m in matrices)
        architecture = Architecture(
            model_type=config["model_type"],
            parameters=sum(map(math.prod, shapes.values())),
            hidden_size=config["hidden_size"],
            vocab_size=config.get("vocab_size") or max(m.shape[0] for m in matrices if m.role != "matmul"),
            context_length=max(config.get("max_position_embeddings", 0), 0) or _UNSTATED_CONTEXT,
        )
        if any(mtp_tensors(shapes, config)):
            head = architecture.vocab_size, architecture.hidden_size
            matrices.append(_Matrix("draft lm_head", head, fixed="lut3"))
        kv = KVGeometry(layers=expected_caches(_with_heads(config, shapes)), devices=DEVICE_CACHES)
        other_bytes = 4 * vectors + _OVERHEAD_BYTES + _OVERHEAD_PER_MATRIX * len(matrices)
        return cls(architecture, kv, tuple(matrices), other_bytes, is_encoder)

    def manifest(self, precision: StoredFormat, tables: StoredFormat) -> Manifest:
        """With the fields that memory depends on. `tables` is for the matrices that are only looked up in."""
        return Manifest.model_construct(
            architecture=self.architecture,
            kv=self.kv,
            encoder=Encoder.model_construct(dimensions=self.architecture.hidden_size)
            if self.is_encoder
            else None,
            tokens=Tokens(count=self.architecture.vocab_size, stop_ids=(), special={}),
            tensors=tuple(m.stored(tables if m.role == "embedding" else precision) for m in self.matrices),
        )


def _converted(checkpoint: Checkpoint, shapes: Shapes) -> Shapes:
    """Without what a conversion leaves out: old attention masks, and parts such as an audio encoder."""
    shapes = {
        name: shape for name, shape in shapes.items() if not name.endswith((".attn.bias", "attention.bias"))
    }
    if not is_wrapper(whole := checkpoint.read_json(CONFIG)):
        return shapes
    return {name: shapes[name] for name in converted_tensors(shapes, whole)}


def _matrices(shapes: Shapes, config: Mapping[str, Any], *, is_tied: bool) -> list[_Matrix]:
    head, found = mtp_tensors(shapes, config), []
    for name, shape in shapes.items():
        if len(shape) not in (2, 3) or min(shape) < 2:
            continue
        if names.vision_name(name) or name in head or name.endswith("_bias"):
            found.append(_Matrix(name, shape, fixed="int8"))
        elif names.is_router_module(name.removesuffix(".weight")):
            found.append(_Matrix(name, shape, fixed="fp16"))
        elif not _TABLE.search(name):
            found.append(_Matrix(name, shape, fixed="mxfp4" if name.endswith("_blocks") else None))
        elif shape[0] == config.get("vocab_size", shape[0]):
            is_head = is_tied and shape[1] == config["hidden_size"] and "per_layer" not in name
            found.append(_Matrix(name, shape, "tied" if is_head else "embedding"))
        else:
            found.append(_Matrix(name, shape, "embedding", fixed="int8"))
    return found


def _with_heads(config: dict[str, Any], shapes: Shapes) -> dict[str, Any]:
    """A config may leave its heads to transformers' defaults. The projections show them."""

    def first_size(suffix: str) -> int | None:
        own = (name for name in shapes if name.endswith(suffix) and not names.vision_name(name))
        return next((shapes[name][0] for name in own), None)

    queries, keys = first_size("q_proj.weight"), first_size("k_proj.weight")
    if "num_attention_heads" in config or not (queries and keys):
        return config
    size = config.get("head_dim") or first_size("k_norm.weight") or 128
    return {
        "head_dim": size,
        "num_attention_heads": queries // size,
        "num_key_value_heads": keys // size,
    } | config
