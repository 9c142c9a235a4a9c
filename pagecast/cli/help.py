"""A command's --help: examples first, and then its flags in groups."""

from collections.abc import Mapping, Sequence
from typing import Any

import click

from pagecast.runtime.options import EngineOptions

_ENGINE_GROUPS = {
    "Engine": tuple(EngineOptions.model_fields),
    "Caches": (
        "kv_cache_gib",
        "kv_precision",
        "prefix_caching",
        "prompt_cache",
        "prompt_cache_gib",
        "weight_cache",
    ),
    "Pipeline stages": ("stages", "stage_layers", "executor", "ray_address", "stage_timeout"),
}


class Command(click.Command):
    """`examples` are what follows the command's name. `groups` has the parameters' names under each title."""

    def __init__(
        self,
        *arguments: Any,
        examples: Sequence[str],
        groups: Mapping[str, Sequence[str]] | None = None,
        **keywords: Any,
    ) -> None:
        super().__init__(*arguments, **keywords)
        self.examples, self.groups = examples, {**(groups or {}), **_ENGINE_GROUPS}

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_examples(formatter, [f"{self.name} {example}".rstrip() for example in self.examples])
        super().format_help_text(ctx, formatter)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        title_of = {name: title for title, names in self.groups.items() for name in names}
        sections: dict[str, list[tuple[str, str]]] = {title: [] for title in ("Options", *self.groups)}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                sections[title_of.get(parameter.name or "", "Options")].append(record)
        for title, records in sections.items():
            if records:
                with formatter.section(title):
                    formatter.write_dl(records)


def write_examples(formatter: click.HelpFormatter, examples: Sequence[str]) -> None:
    """Unwrapped, so that each can be copied."""
    with formatter.section("Examples"):
        formatter.write("".join(f"  pagecast {example}\n" for example in examples))
