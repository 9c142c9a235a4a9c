"""transformers' processor for a checkpoint, without torchvision, and the record of what it does."""

from typing import Any

import tokenizers
import transformers
from PIL import Image
from pydantic import ValidationError

from pagecast.converter.architectures.multimodal import PROCESSOR_FILES, TEXT_ONLY
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.sources.library_errors import library_errors
from pagecast.converter.sources.tokenizer.files import TokenizerFiles
from pagecast.converter.sources.vision.family import VisionFamily
from pagecast.converter.sources.vision.without_torchvision import processor_class
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.preprocessing import Preprocessing
from pagecast.manifests.text import read_json

RESTORE_PROCESSOR = f"Restore its {' and '.join(PROCESSOR_FILES)}, or {TEXT_ONLY}"


def load_processor(
    checkpoint: Checkpoint, family: type[VisionFamily], config: Any, files: TokenizerFiles
) -> Any:
    """It has the artifact's tokenizer, which has been proved against the source's already."""
    folder, name = checkpoint.processor_folder, checkpoint.source.name
    assert folder
    of_images, settings = (read_json(folder / file) for file in PROCESSOR_FILES)
    backend = tokenizers.Tokenizer.from_buffer(files.tokenizer_json)
    special = {**family.other_tokens, **files.tokens.special}
    for role in ("image", "boi", "eoi"):
        if (token_id := getattr(config, f"{role}_token_id", None)) is not None:
            special[f"{role}_token"] = _token(backend, token_id, name)
    with library_errors(f"transformers cannot load the processor of {name}", RESTORE_PROCESSOR):
        kind, image_processor = map(processor_class, (family.processor_class, family.image_processor_class))
        parts = {
            "image_processor": image_processor.from_dict(settings.get("image_processor") or of_images),
            "tokenizer": transformers.TokenizersBackend(tokenizer_object=backend, **special),
        }
        return kind.from_args_and_dict([parts.get(part) for part in kind.get_attributes()], settings)


def describe_preprocessing(
    processor: Any, family: type[VisionFamily], config: Any, name: str
) -> Preprocessing:
    """A setting that this leaves out is caught by the parity check, if it changes anything."""
    settings, patch_size, merge_size = (
        processor.image_processor,
        config.vision_config.patch_size,
        family.merge_size(config),
    )
    try:
        return Preprocessing.model_validate(
            {
                "tiling": family.tiling(settings, patch_size * merge_size),
                "resample": Image.Resampling(settings.resample).name.lower(),
                "rescale": settings.rescale_factor if settings.do_rescale else 1,
                "mean": _by_channel(settings.image_mean if settings.do_normalize else 0),
                "std": _by_channel(settings.image_std if settings.do_normalize else 1),
                "patch_size": patch_size,
                "merge_size": merge_size,
                "markup": family.markup(processor),
            }
        )
    except (ValueError, KeyError, TypeError) as error:
        what = error.errors()[0]["loc"][0] if isinstance(error, ValidationError) else error
        raise ConversionError(
            f"The image processor of {name} has an unusable setting ({what}). {RESTORE_PROCESSOR}"
        ) from None


def _token(backend: tokenizers.Tokenizer, token_id: int, name: str) -> str:
    """Only a control token can be kept apart from the same text in a message."""
    token = backend.get_added_tokens_decoder().get(token_id)
    if token is None or not token.special:
        raise ConversionError(
            f"{name} marks images with token {token_id}, which is no special token of its tokenizer. "
            f"Restore its tokenizer.json, or {TEXT_ONLY}"
        )
    return str(token.content)


def _by_channel(values: Any) -> list[Any]:
    return list(values) if isinstance(values, list | tuple) else [values] * 3
