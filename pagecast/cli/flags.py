"""Flags that several commands share."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar, get_args, get_origin

import click

from pagecast.runtime.options import EngineOptions, variable

Command = TypeVar("Command", bound=Callable[..., Any])

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
evaluation_flag = click.option(
    "--evaluation", metavar="FILE", help="Text or JSON Lines to measure quality on.  [default: built in]"
)
trust_flag = click.option("--trust-remote-code", is_flag=True, help="Run the checkpoint's own Python code.")


def engine_flags(command: Command) -> Command:
    """One flag for each engine option. EngineOptions validates them and reads their variables."""
    for name, field in reversed(EngineOptions.model_fields.items()):
        flag = name.replace("_", "-")
        default = "" if field.default is None else f"default: {field.default}; "
        text = f"{field.description}  [{default}{variable(name)}]"
        if field.annotation is bool:
            command = click.option(f"--{flag}/--no-{flag}", default=None, help=text)(command)
        else:
            kinds = (field.annotation, *get_args(field.annotation))
            choices = next((get_args(kind) for kind in kinds if get_origin(kind) is Literal), ())
            command = click.option(f"--{flag}", metavar="|".join(choices) or "VALUE", help=text)(command)
    return command


def take_engine_options(flags: dict[str, Any]) -> EngineOptions:
    """Remove the engine's flags from a command's keywords, and resolve them."""
    return EngineOptions.resolve({name: flags.pop(name) for name in EngineOptions.model_fields})
