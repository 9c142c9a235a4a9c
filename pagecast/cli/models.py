"""Naming and loading the models of `serve` and `batch`, with their adapters."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import click

from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError
from pagecast.resolve import open_adapters, open_to_run, short_name, with_local_draft
from pagecast.runtime.options import EngineOptions

if TYPE_CHECKING:
    from pagecast.runtime.adapters.lora import Adapter
    from pagecast.runtime.protocols.models import ServedModel

_ONE_STAGE = dict.fromkeys(("stages", "stage_layers", "executor"))


def _adapters(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    adapters = {}
    for name, _sign, location in (text.partition("=") for text in given):
        if not (name and location):
            raise click.BadParameter(f"{name or location!r} is not NAME=PATH. Give one like sql=./sql-lora.")
        if name in adapters:
            raise click.BadParameter(f"two adapters are named {name!r}. Rename one.")
        adapters[name] = location
    return adapters


adapter_flag = click.option(
    "--adapter",
    "adapters",
    metavar="NAME=PATH",
    multiple=True,
    callback=_adapters,
    help="A peft LoRA adapter's folder or Hub id, which a request picks as its model. May be repeated.",
)
name_flag = click.option(
    "--name",
    "names",
    multiple=True,
    help="The model's id in the API, once for each model.  [default: the Hub id, or the folder's name]",
)


@dataclass(frozen=True)
class Wanted:
    """The models to load, as the user names them."""

    models: Sequence[str]
    names: Sequence[str] = ()
    adapters: Mapping[str, str] = field(default_factory=dict)
    bases: Mapping[str, int] = field(default_factory=dict)
    """The index of an adapter's model, if the user has said. Any other goes to the first that it names."""


class Loader:
    """Loads models within one memory budget. Asked again, it keeps those that nothing has changed for."""

    def __init__(self) -> None:
        self._loaded: dict[object, ServedModel] = {}
        self._shares: dict[object, list[EngineOptions]] = {}
        """The last, by what they were divided among. A default budget would differ with each asking."""

    def load(self, wanted: Wanted, options: EngineOptions, variant: object = None) -> "list[ServedModel]":
        """All that can be refused is, before any is loaded. A model is kept only under the same `variant`."""
        from pagecast.runtime.backends.backend import shared_cache_options
        from pagecast.runtime.engine.engine import Engine
        from pagecast.runtime.protocols.models import ServedModel

        artifacts, names = _open(wanted, options)
        adapters = _open_adapters(wanted, artifacts)
        generates = not all(artifact.manifest.encoder for artifact in artifacts)
        options = with_local_draft(options) if generates else options
        division = options, *(artifact.fingerprint for artifact in artifacts)
        shares = self._shares.get(division) or shared_cache_options(artifacts, options)
        loaded: dict[object, ServedModel] = {}
        with ExitStack() as on_failure:
            for artifact, share, its_names, its_adapters in zip(
                artifacts, shares, names, adapters, strict=True
            ):
                if generates and artifact.manifest.encoder:  # the stages were meant for the others
                    share = share.model_copy(update=_ONE_STAGE)
                digests = tuple((adapter.name, adapter.digest()) for adapter in its_adapters)
                key = artifact.folder, artifact.fingerprint, share, tuple(its_names), digests, variant
                if not (model := self._loaded.get(key)):
                    model = ServedModel(Engine(artifact, share, its_adapters), its_names)
                    on_failure.callback(model.engine.close)
                loaded[key] = model
            on_failure.pop_all()
        self._loaded, self._shares = loaded, {division: shares}
        return list(loaded.values())


def load_models(
    models: Sequence[str], names: Sequence[str], adapters: dict[str, str], options: EngineOptions
) -> "list[ServedModel]":
    return Loader().load(Wanted(models, names, adapters), options)


def _open(wanted: Wanted, options: EngineOptions) -> tuple[list[Artifact], list[list[str]]]:
    """Each model's artifact, and the names that it answers to."""
    from pagecast.runtime.protocols.models import distinct_names

    models, names, adapters = wanted.models, wanted.names, wanted.adapters
    if len(models) > 1 and len(names) not in (0, len(models)):
        raise OptionError(
            f"There are {len(models)} models and {len(names)} names. Give each a --name, in order."
        )
    given = [names[::-1]] if len(models) == 1 else [[name] for name in names or [""] * len(models)]
    chosen = [list(filter(None, ids)) for ids in given]
    distinct_names([ids or [short_name(model)] for ids, model in zip(chosen, models, strict=True)], adapters)
    artifacts = [open_to_run(model, options) for model in models]
    claimed = [
        ids or [short_name(model), model, artifact.manifest.source.name]
        for ids, model, artifact in zip(chosen, models, artifacts, strict=True)
    ]
    return artifacts, distinct_names(claimed, adapters)


def _open_adapters(wanted: Wanted, artifacts: Sequence[Artifact]) -> "list[tuple[Adapter, ...]]":
    def given_to(base: int | None) -> dict[str, str]:
        return {name: where for name, where in wanted.adapters.items() if wanted.bases.get(name) == base}

    matched = open_adapters(given_to(None), artifacts)
    return [matched[i] + open_adapters(given_to(i), [artifact])[0] for i, artifact in enumerate(artifacts)]
