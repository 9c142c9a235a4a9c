"""Renaming a LoRA adapter that was trained on a whole multimodal model, so that it fits the text model.

transformers' two classes for such a checkpoint name the same layer model.language_model.layers.0 and
model.layers.0, and older releases language_model.model.layers.0. An adapter's tensors and the patterns in its
config use the names of the class that it was trained through.
"""

import re
from collections.abc import Collection

import peft
import torch
from peft.tuners.tuners_utils import check_target_module_exists
from peft.utils.other import get_pattern_key

from pagecast.manifests.names import text_name


def text_model_name(trained: str) -> str:
    """The text model's name for a module or tensor. Any name that it does not know stays as it is."""
    return (text_name(f"{trained}.") or trained).removesuffix(".")


def retarget(config: peft.LoraConfig, model: torch.nn.Module, trained_keys: Collection[str]) -> None:
    """Change the config so that it chooses in the text model what it chose in the model that was trained."""
    if not (prefixes := _wrapper_prefixes(trained_keys)):
        return
    body, head = prefixes

    def trained_name(name: str) -> str:
        return body + name.removeprefix("model.") if name.startswith("model.") else head + name

    def by_exact_name(patterns: dict[str, float]) -> dict[str, float]:
        names = [*modules, *(name for name, _ in model.named_parameters())]
        keys = {name: get_pattern_key(patterns, trained_name(name)) for name in names}
        return {f"^{re.escape(name)}": patterns[key] for name, key in keys.items() if key in patterns}

    modules = [name for name, _ in model.named_modules() if name]
    chosen = [name for name in modules if check_target_module_exists(config, trained_name(name))]
    config.target_modules = "|".join(map(re.escape, chosen)) or None
    config.exclude_modules = config.layers_to_transform = config.layers_pattern = None
    config.rank_pattern = by_exact_name(config.rank_pattern)
    config.alpha_pattern = by_exact_name(config.alpha_pattern)
    for option in ("modules_to_save", "target_parameters"):
        if listed := getattr(config, option):
            setattr(config, option, list(map(text_model_name, listed)))
    if isinstance(indices := config.trainable_token_indices, dict):
        config.trainable_token_indices = {text_model_name(name): ids for name, ids in indices.items()}


def _wrapper_prefixes(trained_keys: Collection[str]) -> tuple[str, str] | None:
    """What these names have in place of "model." and before "lm_head". None if they are the text model's."""
    for key in trained_keys:
        if key.startswith(("language_model.model.", "language_model.lm_head.")):
            return "language_model.model.", "language_model."
        if found := re.match(r"(model\.)?(language|text)_model\.", key):
            return found[0], ""
    return None
