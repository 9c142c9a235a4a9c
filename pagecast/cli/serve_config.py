"""Where `serve`'s flags come from when they are not typed: their variables, and then a TOML file."""

import difflib
import os
import re
import tomllib
from pathlib import Path
from typing import Any

import click

from pagecast.cli.help import Command
from pagecast.cli.models import Wanted
from pagecast.manifests.errors import OptionError, first_line
from pagecast.manifests.paths import user_path
from pagecast.manifests.text import decode_text
from pagecast.runtime.options import BUILT_IN_DRAFTS, EngineOptions, variable

MODELS, ARGUMENTS = "pagecast.models", "pagecast.arguments"
"""The keys of a context's `meta` for the file's models, and for the command line."""
_MAX_BYTES = 1 << 20
_NO_KEYS = ("config", "adapter", "name", "help")
_EXAMPLE = 'Write [models.chat], and under it model = "me/smol".'


class ConfiguredCommand(Command):
    """A command whose every flag has a variable, and a key in the file that --config names."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        for key, option in _options(self).items():
            if key not in EngineOptions.model_fields:
                option.help = f"{option.help or ''}  [{variable(key)}]".lstrip()

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[ARGUMENTS] = args.copy()
        given = self.make_parser(ctx).parse_args(args.copy())[0]
        defaults: dict[str, Any] = {}
        origins: dict[str, str] = {}
        path = given["config"] if isinstance(given.get("config"), str) else _variable("config")
        file = user_path(path or "").absolute()
        fields = _read(file) if path and given.get("help") is not True else {}
        if "models" in fields:
            ctx.meta[MODELS] = _models(file, fields.pop("models"))
        for spelling, value in fields.items():
            key, option = self._find(file, spelling)
            if (name := str(option.name)) in defaults:
                raise OptionError(f"{file} sets {key} twice, with - and with _. Drop one.")
            defaults[name], origins[name] = _as_typed(file, key, option, value), f"{spelling} in {file}"
        for key, option in _options(self).items():
            if (text := _variable(key)) is None:
                continue
            if key in EngineOptions.model_fields:  # they read their own
                defaults.pop(key, None)
            else:
                name = str(option.name)
                defaults[name], origins[name] = _split(key, text) if option.multiple else text, variable(key)
        ctx.default_map = defaults
        try:
            return super().parse_args(ctx, args)
        except click.BadParameter as error:
            name = str(error.param and error.param.name)
            if name in origins and not isinstance(given.get(name), str | list):
                raise OptionError(f"{origins[name]} is invalid: {error.message}") from None
            raise

    def _find(self, file: Path, spelling: str) -> tuple[str, click.Option]:
        options = {key: option for key, option in _options(self).items() if key not in _NO_KEYS}
        if (key := spelling.replace("-", "_")) in options:
            return key, options[key]
        if key in ("model", "name", "adapter", "adapters"):
            raise OptionError(f"{file} has {spelling} outside a model's table. {_EXAMPLE}")
        near = difflib.get_close_matches(key.lower(), [*options, "models"], 1)
        cure = f"Did you mean {near[0]}?" if near else "The keys are the flags of `pagecast serve --help`."
        raise OptionError(f"{file} has the unknown key {spelling!r:.100}. {cure}")


def _options(command: click.Command) -> dict[str, click.Option]:
    """By their keys, which are their flags with _ for each dash."""
    options = (parameter for parameter in command.params if isinstance(parameter, click.Option))
    return {option.opts[0].removeprefix("--").replace("-", "_"): option for option in options}


def _variable(key: str) -> str | None:
    text = os.environ.get(variable(key))
    if key == "port" and text and text.startswith("tcp://"):
        return None  # Kubernetes sets it so for a Service named pagecast
    return text if key == "api_key" else text or None  # an empty key is a mistake, and is refused


def _split(key: str, text: str) -> list[str]:
    """A line for each value. Hosts and origins hold no commas or spaces, so those part them too."""
    if key == "api_key":
        return [text]
    parts = re.split(r"[\s,]" if key in ("allowed_host", "cors_origin") else r"\n", text)
    return [part.strip() for part in parts if part.strip()]


def _read(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            if len(data := stream.read(_MAX_BYTES + 1)) > _MAX_BYTES:
                raise OptionError(f"{file} is over {_MAX_BYTES:,} bytes. Name a TOML file of settings.")
        return tomllib.loads(decode_text(data))
    except OSError as error:
        raise OptionError(
            f"{file} cannot be read: {error.strerror}. Check its path and permissions."
        ) from None
    except UnicodeError:
        raise OptionError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise OptionError(
            f"{file} is not valid TOML: {first_line(error)}. Correct it; texts go in straight quotes."
        ) from None


def _as_typed(file: Path, key: str, option: click.Option, value: object) -> str | list[str]:
    """The value as it would follow its flag, so that both are checked alike."""
    if key == "stage_layers" and isinstance(value, list):
        value = ",".join(map(str, value))
    if key == "api_key" and value == []:
        return [""]  # and so is refused, rather than taken for an open server
    values = value if option.multiple and isinstance(value, list) else [value]
    # A number would lose its leading zeros, or its spelling.
    kinds = (str,) if option.multiple or key in ("host", "draft", "prompt_cache") else (str, int, float)
    if not all(isinstance(each, kinds) for each in values):
        wanted = (
            "a text in quotes, or a list of them" if option.multiple else "one value, and a text in quotes"
        )
        raise OptionError(f"{key} in {file} must be {wanted}.")
    if key == "prompt_cache" and value:
        return str(file.parent / user_path(str(value)))
    if key == "draft" and value not in BUILT_IN_DRAFTS:
        return _located(file, str(value))
    return list(map(str, values)) if option.multiple else str(value)


def _located(file: Path, text: str) -> str:
    """A path is relative to the file. What looks like a Hub id, and is no path there, is left as it is."""
    path = file.parent / user_path(text)
    return text if re.fullmatch(r"[^./~][^/]*/.+", text) and not os.path.exists(path) else str(path)  # noqa: PTH110


def _models(file: Path, tables: object) -> Wanted:
    if not isinstance(tables, dict) or not tables:
        raise OptionError(f"models in {file} must hold a table for each model. {_EXAMPLE}")
    models: list[str] = []
    adapters: dict[str, str] = {}
    bases: dict[str, int] = {}
    for index, (name, table) in enumerate(tables.items()):
        where = f"[models.{name:.100}] in {file}"
        if not (name and isinstance(table, dict) and isinstance(table.get("model"), str) and table["model"]):
            raise OptionError(
                f'{where} has no model. {_EXAMPLE} Quote a name with a dot: [models."qwen3.5"].'
            )
        if unknown := sorted(table.keys() - {"model", "adapters"}):
            raise OptionError(
                f"{where} has {unknown[0]!r:.100}, but takes only model and adapters. "
                "Flags go above the first table."
            )
        given = table.get("adapters", {})
        if not isinstance(given, dict) or not all(
            key and isinstance(x, str) and x for key, x in given.items()
        ):
            raise OptionError(
                f'adapters of {where} must name folders or Hub ids, as in {{ sql = "./sql-lora" }}.'
            )
        if twice := sorted(given.keys() & adapters.keys()):
            raise OptionError(f"{file} has two adapters named {twice[0]!r}. Rename one.")
        models.append(_located(file, table["model"]))
        adapters |= {adapter: _located(file, location) for adapter, location in given.items()}
        bases |= dict.fromkeys(given, index)
    return Wanted(models, list(tables), adapters, bases)
