"""A checkpoint's multi-token prediction head, as a model of its family with one layer."""

from dataclasses import replace
from typing import Any

import torch

from pagecast.converter.architectures.draft_heads import JOINER
from pagecast.converter.architectures.parameters import Tensors, frozen, linear_layer, refuse_weights
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.draft_heads.head import HeadSource, HeadTensors
from pagecast.converter.sources.pytorch.loading import load_model
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.sources.quantized.placeholders import fill_small_parameters


class MtpSource(HeadSource):
    """The first MTP layer, which drafts each further token too. `tensors` are named by `name_in_head`."""

    def __init__(self, checkpoint: Checkpoint, model: TorchSource, tensors: Tensors) -> None:
        self.name, self.vision = f"The draft head of {checkpoint.source.name}", model.vision
        self._joiner = {n.removeprefix(f"{JOINER}."): t for n, t in tensors.items() if n.startswith(JOINER)}
        lm_head = model.lm_head()
        self._tensors = {name: tensor for name, tensor in tensors.items() if not name.startswith(JOINER)} | {
            "lm_head.weight": lm_head,
            "model.embed_tokens.weight": torch.zeros((), dtype=lm_head.dtype).expand(lm_head.shape),
        }
        changes = _one_layer(model.config) | {"vocab_size": len(lm_head), "tie_word_embeddings": False}
        source = checkpoint.source.model_copy(update={"name": self.name})
        self._checkpoint = replace(
            checkpoint, source=source, adapter=None, merged_tensors={}, config_changes=changes
        )
        self._streams = model.config.hc_count if "h_proj.weight" in self._joiner else 0
        """With hyper-connections, the hidden state is so many times as wide as an embedding."""
        self.embedding_size = model.architecture.hidden_size
        self.hidden_size = self.embedding_size * (self._streams or 1)
        self.reads = "last_layer_output" if self._streams else "lm_head_input"
        parameters = lm_head.numel() + sum(tensor.numel() for tensor in tensors.values())
        self.architecture = model.architecture.model_copy(update={"parameters": parameters})

    def build(self, tensors: HeadTensors) -> Any:
        model = load_model(self._checkpoint, self._tensors, attention=None)
        decoder, (layer,) = model.base_model, model.base_model.layers
        norm = next(module for name, module in layer.named_modules() if name.endswith("norm"))
        model.add_module(JOINER, joiner := self._load_joiner(type(norm), model.config.rms_norm_eps))
        fill_small_parameters(model)
        decoder.embed_tokens = torch.nn.Module()
        decoder.embed_tokens.forward = lambda _: tensors.embeddings

        def join(_: object, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
            token, hidden = joiner["enorm"](tensors.embeddings), joiner["hnorm"](tensors.hidden)
            if not self._streams:
                return joiner["eh_proj"](torch.cat([token, hidden], -1)), *arguments[1:]
            token = joiner["e_proj"](token)
            streams = (joiner["h_proj"](stream) + token for stream in hidden.split(self.embedding_size, -1))
            return torch.cat(list(streams), -1), *arguments[1:]

        layer.register_forward_pre_hook(join)
        last = decoder.hyper_connection_mixer if self._streams else model.lm_head
        last.register_forward_pre_hook(lambda _, arguments: setattr(tensors, "next_hidden", arguments[0]))
        return model

    def _load_joiner(self, norm: Any, epsilon: float) -> torch.nn.ModuleDict:
        width, streams = self.embedding_size, self._streams
        matrices = (
            {"e_proj": (width, width), "h_proj": (width, width)}
            if streams
            else {"eh_proj": (width, 2 * width)}
        )
        shapes = {
            f"{name}.weight": shape
            for name, shape in {"enorm": (width,), "hnorm": (self.hidden_size,), **matrices}.items()
        }
        refuse_weights(self.name, "missing", shapes.keys() - self._joiner.keys())
        refuse_weights(self.name, "unused", self._joiner.keys() - shapes.keys())
        refuse_weights(
            self.name, "of the wrong shape", [n for n, t in self._joiner.items() if t.shape != shapes[n]]
        )
        by_stream = {"group_size": width} if streams else {}
        norms = {"enorm": norm(width, eps=epsilon), "hnorm": norm(self.hidden_size, eps=epsilon, **by_stream)}
        for name, module in norms.items():
            module.weight = frozen(self._joiner[f"{name}.weight"])
        return torch.nn.ModuleDict(
            norms | {name: linear_layer(self._joiner[f"{name}.weight"]) for name in matrices}
        )


def _one_layer(config: Any) -> dict[str, Any]:
    """What makes a config that of one layer, like the model's last with attention, and with any experts."""
    fields, depth = config.to_dict(), config.num_hidden_layers
    kinds = fields.get("layer_types") or [""] * depth
    last = max((index for index, kind in enumerate(kinds) if kind != "linear_attention"), default=0)
    by_layer = {
        key: [values[last if key == "layer_types" else -1]]
        for key, values in fields.items()
        if key.endswith("_types") and isinstance(values, list) and len(values) == depth
    }
    own = {"first_k_dense_replace": 0, "mlp_only_layers": [], "ple_layer_ids": [], "indexer_types": ["full"]}
    return {"num_hidden_layers": 1} | by_layer | {key: value for key, value in own.items() if key in fields}
