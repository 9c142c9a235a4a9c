"""Naming and loading the models of `serve` and `batch`, with their adapters."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from pagecast.manifests.errors import OptionError
from pagecast.resolve import open_adapters, open_to_run, short_name, with_local_draft
from pagecast.runtime.options import EngineOptions

if TYPE_CHECKING:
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


def load_models(
    models: Sequence[str], names: Sequence[str], adapters: dict[str, str], options: EngineOptions
) -> "list[ServedModel]":
    """Load the models within one memory budget. All that can be refused is, before any is loaded."""
    from pagecast.runtime.backends.backend import shared_cache_options
    from pagecast.runtime.engine.engine import Engine
    from pagecast.runtime.protocols.models import ServedModel, distinct_names

    if len(models) > 1 and len(names) not in (0, len(models)):
        raise OptionError(
            f"There are {len(models)} models and {len(names)} names. Give each a --name, in order."
        )
    given = [names[::-1]] if len(models) == 1 else [[name] for name in names or [""] * len(models)]
    chosen = [list(filter(None, ids)) for ids in given]
    distinct_names([ids or [short_name(model)] for ids, model in zip(chosen, models, strict=True)], adapters)
    artifacts = [open_to_run(model, options) for model in models]
    wanted = [
        ids or [short_name(model), model, artifact.manifest.source.name]
        for ids, model, artifact in zip(chosen, models, artifacts, strict=True)
    ]
    loaded = open_adapters(adapters, artifacts)
    generates = not all(artifact.manifest.encoder for artifact in artifacts)
    shares = shared_cache_options(artifacts, with_local_draft(options) if generates else options)
    engines = []
    for artifact, share, its_adapters in zip(artifacts, shares, loaded, strict=True):
        if generates and artifact.manifest.encoder:  # the stages were meant for the others
            share = share.model_copy(update=_ONE_STAGE)
        engines.append(Engine(artifact, share, its_adapters))
    return list(map(ServedModel, engines, distinct_names(wanted, adapters)))
