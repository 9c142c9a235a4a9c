"""A checkpoint's vision side as a source: its encoder to trace, and the whole model as a reference."""

import importlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import torch
import transformers
from accelerate import init_empty_weights
from PIL import Image

from pagecast.converter.architectures.multimodal import TEXT_ONLY, VISION_FAMILIES
from pagecast.converter.architectures.parameters import refuse_weights
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.layout import CONFIG
from pagecast.converter.patches import breaking_ties_by_position
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.pytorch.blocked_attention import use_blocked_attention
from pagecast.converter.sources.pytorch.model import TorchSource
from pagecast.converter.sources.tokenizer.files import TokenizerFiles
from pagecast.converter.sources.vision.family import VisionFamily
from pagecast.converter.sources.vision.processor import (
    RESTORE_PROCESSOR,
    describe_preprocessing,
    load_processor,
)
from pagecast.converter.sources.vision.tensors import read_vision_tensors
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.names import UNUSED_VISION_HEAD, vision_name
from pagecast.manifests.schema import Vision
from pagecast.runtime.core.batch import Floats
from pagecast.runtime.text.chat_types import Message

_CURE = f"Check that its config belongs to these weights, or {TEXT_ONLY}"
_UNUSED_PARTS = (UNUSED_VISION_HEAD, "position_ids")  # the last is a table that old checkpoints keep


class VisionSource:
    def __init__(self, checkpoint: Checkpoint, text: TorchSource, tokenizer: TokenizerFiles) -> None:
        self.name, self._text = checkpoint.source.name, text
        if not (template := tokenizer.templates.default):
            raise ConversionError(
                f"{self.name} has no chat template, which images need. Add one, or {TEXT_ONLY}"
            )
        self._template = template
        fields = checkpoint.read_json(CONFIG)
        fields.pop("quantization_config", None)
        with library_errors(f"{self.name} has an invalid config.json", _CURE):
            self.config = config = transformers.CONFIG_MAPPING[fields["model_type"]].from_dict(fields)
        self.family = family_of(config.model_type)
        self._tensors = read_vision_tensors(checkpoint)
        self._processor = load_processor(checkpoint, self.family, config, tokenizer)
        self.vision = Vision(
            model_type=config.model_type,
            preprocessing=describe_preprocessing(self._processor, self.family, config, self.name),
            token_id=config.image_token_id,
            position_axes=_position_axes(_decoder_of(self._load())),
            parameters=sum(tensor.numel() for tensor in self._tensors.values()),
            **self.family.decoder_traits(config),
        )
        """The manifest's record, less the matrices."""

    def encoder(self) -> VisionFamily:
        """A new one to trace, whose matrices are views of the source's files where they can be."""
        with torch.no_grad():
            return self.family(_vision_parts(self._load()), self.config)

    def inputs(self, messages: Sequence[Message]) -> Mapping[str, torch.Tensor]:
        """What transformers gives the model for a chat, whose image parts hold Pillow images."""
        images: list[Image.Image] = [
            part["image"] for m in messages for part in m["content"] if "image" in part
        ]
        with library_errors(f"transformers cannot prepare an image for {self.name}", RESTORE_PROCESSOR):
            text = self._processor.tokenizer.apply_chat_template(
                messages, chat_template=self._template, add_generation_prompt=True, tokenize=False
            )
            return dict(
                self._processor(
                    text=[text], images=[images], add_special_tokens=False, padding=False, return_tensors="pt"
                )
            )

    def logits(self, exchanges: Iterable[tuple[Sequence[Message], Sequence[int]]]) -> Iterator[Floats]:
        """For each chat and the start of its reply, the f32 logits of all those tokens and of the next."""
        whole, text = self._load(), self._text.in_f32("eager")
        for part in _vision_parts(whole).values():
            part.float()
        decoder = _decoder_of(whole)
        for name, module in text.base_model.named_children():
            if name != "rotary_emb":  # the text model's may know only one axis
                setattr(decoder, name, module)
        whole.lm_head = text.lm_head
        use_blocked_attention(decoder)
        for messages, reply in exchanges:
            inputs = _continued(self.inputs(messages), reply)
            cause = f"transformers cannot run {self.name} on an image"
            with library_errors(cause, _CURE), torch.no_grad(), breaking_ties_by_position(text):
                yield whole(**inputs, use_cache=False, logits_to_keep=len(reply) + 1).logits[0].numpy()

    def _load(self) -> Any:
        """transformers' whole model, with weights only in its parts for images."""
        attention = {"": "eager", "text_config": "eager", "vision_config": "sdpa"}
        with (
            library_errors(f"transformers cannot build {self.name}", _CURE),
            init_empty_weights(include_buffers=False),
        ):
            whole = transformers.AutoModelForImageTextToText.from_config(
                self.config, attn_implementation=attention, dtype=torch.float32
            )
        parts = torch.nn.ModuleDict(_vision_parts(whole))
        wanted, given = _used(parts.state_dict()), _used(self._tensors)
        refuse_weights(self.name, "missing", wanted.keys() - given.keys(), _CURE)
        refuse_weights(self.name, "unused", given.keys() - wanted.keys(), _CURE)
        misshapen = [name for name, tensor in given.items() if tensor.shape != wanted[name].shape]
        refuse_weights(self.name, "of the wrong shape", misshapen, _CURE)
        parts.requires_grad_(False).load_state_dict(given, strict=False, assign=True)
        if "vision_tower" in parts:
            parts.vision_tower.use_head, parts.vision_tower.head = False, None
        return whole.eval()


def family_of(model_type: str) -> type[VisionFamily]:
    family: type[VisionFamily] = importlib.import_module(
        f"{__package__}.families.{VISION_FAMILIES[model_type]}"
    ).Family
    return family


def _used(tensors: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    return {name: t for name, t in tensors.items() if not any(part in name for part in _UNUSED_PARTS)}


def _vision_parts(whole: Any) -> dict[str, torch.nn.Module]:
    return {name: part for name, part in whole.model.named_children() if vision_name(f"{name}.")}


def _decoder_of(whole: Any) -> Any:
    return getattr(whole.model, "language_model", None) or whole.model.text_model


def _position_axes(decoder: Any) -> tuple[Any, ...]:
    """The axis of each RoPE frequency, from which angles move when one position does."""
    rotary: Any = getattr(decoder, "rotary_emb", None)
    if not hasattr(rotary, "mrope_section"):
        return ()
    _, sines = rotary(torch.zeros(1), torch.eye(3, dtype=torch.int64)[:, None])
    return tuple(sines[0, :, : len(rotary.inv_freq)].abs().argmax(0).tolist())


def _continued(inputs: Mapping[str, torch.Tensor], reply: Sequence[int]) -> dict[str, torch.Tensor]:
    more = torch.tensor([reply], dtype=torch.int64)
    tails = {"input_ids": more, "attention_mask": torch.ones_like(more)}
    tails |= dict.fromkeys(("token_type_ids", "mm_token_type_ids"), torch.zeros_like(more))
    return {name: torch.cat([x, tails[name]], 1) if name in tails else x for name, x in inputs.items()}
