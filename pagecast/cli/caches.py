"""pagecast list, and pagecast remove"""

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from pagecast.cli.display import print_json, print_table, size
from pagecast.cli.flags import json_flag
from pagecast.cli.help import Command

if TYPE_CHECKING:
    from pagecast.storage.inventory import CacheEntry


@click.command("list", cls=Command, examples=["", "--json"])
@json_flag
def list_caches(as_json: bool) -> None:
    """Show what pagecast has pulled, downloaded to convert, converted, packed, or left unfinished."""
    from pagecast.storage.inventory import cache_entries

    if not (entries := cache_entries()) and not as_json:
        click.echo("The caches hold no models.", err=True)
    else:
        _print(entries, as_json)


@click.command(cls=Command, examples=["me/smol", "me/smol:int4 ./my-adapter"])
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@json_flag
def remove(names: tuple[str, ...], as_json: bool) -> None:
    """Delete models from the caches. Your own folders are never touched.

    NAME is a name or an id from `pagecast list`, user/name@revision, user/name:tag, or the path of a source
    that was converted. A checkpoint that transformers shares is deleted only if NAME is its id.
    """
    from pagecast.storage.inventory import how_to_remove, remove_entries

    removed, kept = remove_entries(list(names))
    click.echo("Removed:", err=True)
    _print(removed, as_json)
    if kept:
        click.echo(how_to_remove(kept), err=True)


def _print(entries: list["CacheEntry"], as_json: bool) -> None:
    if as_json:
        records = [asdict(entry) | {"modified": entry.modified.isoformat()} for entry in entries]
        print_json(records)
        return
    rows = [
        (
            entry.name + "".join(f"@{name}" for name in entry.revisions[:1] if "main" not in entry.revisions),
            entry.short_id,
            entry.kind,
            size(entry.size),
            f"{entry.modified.astimezone():%Y-%m-%d %H:%M}",
        )
        for entry in entries
    ]
    print_table([("NAME", "ID", "KIND", "SIZE", "MODIFIED"), *rows])
