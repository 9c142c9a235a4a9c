"""The models that a server or a batch job has loaded, and the names that requests call them by."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pagecast.manifests.errors import OptionError
from pagecast.manifests.names import CHAT_TEMPLATE
from pagecast.manifests.verdict import judge
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.protocols.errors import ApiError, no_such_model


@dataclass(frozen=True, eq=False)
class ServedModel:
    engine: Engine
    names: Sequence[str]
    """It answers to all of them, and is listed under the first."""

    @property
    def task(self) -> str:
        return self.engine.artifact.manifest.task

    @property
    def reads_images(self) -> bool:
        return self.engine.artifact.manifest.vision is not None

    @property
    def listed_names(self) -> list[str]:
        return [self.names[0], *self.engine.adapter_names]

    def describe(self, name: str) -> dict[str, object]:
        """What /v1/models says under one of its names. An adapter has the quality of its base."""
        manifest, adapter = self.engine.artifact.manifest, name if name in self.engine.adapter_names else None
        return {
            **({"id": name, "parent": self.names[0]} if adapter else {"id": self.names[0]}),
            "max_model_len": self.engine.task.max_model_len,
            "task": self.task,
            "has_chat_template": CHAT_TEMPLATE in manifest.files,
            "reads_images": self.reads_images,
            "quality": manifest.quality.model_dump(mode="json", exclude_none=True),
            "quality_warning": judge(manifest.quality, manifest.recipe.max_kl).warning,
        }


def distinct_names(wanted: Sequence[Sequence[str]], adapters: Collection[str]) -> list[list[str]]:
    """Each model's names. A first name that is not unique is refused, and any other is left off."""
    firsts = Counter([*(names[0] for names in wanted), *adapters])
    for name, count in firsts.items():
        if count > 1:
            cure = "Rename the adapter." if name in adapters else "Give each its own --name, in order."
            raise OptionError(f"Two models would both be named {name!r}. {cure}")
    claims = Counter([*(name for names in wanted for name in set(names)), *adapters])
    return [[first, *(name for name in rest if claims[name] == 1)] for first, *rest in wanted]


def match_name(name: str, served: Collection[str]) -> str | None:
    """The served name that a request means. To Ollama's clients, `smol:latest` and `smol` are one model."""
    spellings = name, name.removesuffix(":latest"), f"{name}:latest"
    return next((spelling for spelling in spellings if spelling in served), None)


def find_model(models: Sequence[ServedModel], name: str) -> tuple[ServedModel, str]:
    """The model that answers to a name, and that name as it is served."""
    owners = {served: model for model in models for served in (*model.names, *model.engine.adapter_names)}
    if (served := match_name(name, owners)) is None:
        raise no_such_model(name, [listed for model in models for listed in model.listed_names])
    return owners[served], served


def choose_model(models: Sequence[ServedModel], name: str | None, task: str, path: str) -> ServedModel:
    """The model that a request to `path` names or, if it names none, the only one that has its task."""
    capable = [model for model in models if model.task == task]
    choices = f"Choose from: {', '.join(listed for model in capable for listed in model.listed_names)}."
    if name is None and len(capable) == 1:
        return capable[0]
    if name is None and capable:
        raise ApiError(400, f"model: several are served, so it is required. {choices}", param="model")
    model = models[0] if name is None else find_model(models, name)[0]
    if model.task != task:
        purpose, cure = model.engine.artifact.manifest.purpose, choices if capable else "Serve one that can."
        raise ApiError(400, f"{model.names[0]} is {purpose}, and cannot answer {path}. {cure}", param="model")
    return model
