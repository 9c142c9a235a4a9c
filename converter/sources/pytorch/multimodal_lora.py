"""Renaming a LoRA adapter that was trained on a whole multimodal model, so that it fits the text model.

transformers' two classes for such a checkpoint name the same layer model.language_model.layers.0 and
model.layers.0, and older releases language_model.model.layers.0. An adapter's tensors and the patterns in its
config use the names of the class that it was trained through.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

import peft
import torch
from peft.tuners.tuners_utils import check_target_module_exists
from peft.utils.other import get_pattern_key

from pagecast.manifests.names import text_name


def text_model_name(trained: str) -> str:
    """The text model's name for a module or tensor. Any name that it does not know stays as it is."""
    return (text_name(f"{trained}.") or trained).removesuffix(".")


@dataclass(frozen=True)
class Wrapper:
    """The prefixes of the decoder's names (in place of "model.") and of "lm_head" in the trained model."""

    body: str
    head: str

    @classmethod
    def of(cls, trained_keys: Collection[str]) -> Self | None:
        """The wrapper that these tensors' names show, or None if they are the text model's."""
        for key in trained_keys:
            if key.startswith(("language_model.model.", "language_model.lm_head.")):
                return cls("language_model.model.", "language_model.")
            if found := re.match(r"(model\.)?language_model\.", key):
                return cls(found[0], "")
        return None

    def trained_name(self, name: str) -> str:
        return self.body + name.removeprefix("model.") if name.startswith("model.") else self.head + name

    def retarget(self, config: peft.LoraConfig, model: torch.nn.Module) -> None:
        """Change the config so that it chooses in the text model what it chose in the wrapper."""
        modules = [name for name, _ in model.named_modules() if name]
        chosen = [name for name in modules if check_target_module_exists(config, self.trained_name(name))]
        config.target_modules = "|".join(map(re.escape, chosen)) or None
        config.exclude_modules = config.layers_to_transform = config.layers_pattern = None
        everything = [*modules, *(name for name, _ in model.named_parameters())]
        config.rank_pattern = self._by_exact_name(config.rank_pattern, everything)
        config.alpha_pattern = self._by_exact_name(config.alpha_pattern, everything)
        for option in ("modules_to_save", "target_parameters"):
            if listed := getattr(config, option):
                setattr(config, option, list(map(text_model_name, listed)))
        if isinstance(indices := config.trainable_token_indices, dict):
            config.trainable_token_indices = {text_model_name(name): ids for name, ids in indices.items()}

    def _by_exact_name(self, patterns: dict[str, float], names: list[str]) -> dict[str, float]:
        keys = {name: get_pattern_key(patterns, self.trained_name(name)) for name in names}
        return {f"^{re.escape(name)}": patterns[key] for name, key in keys.items() if key in patterns}
