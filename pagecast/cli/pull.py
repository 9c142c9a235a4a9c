"""pagecast pull"""

import contextlib
import json
import shutil

import click

from pagecast.cli.flags import json_flag
from pagecast.cli.help import Command
from pagecast.manifests import names
from pagecast.manifests.errors import HubError, HubUnreachable
from pagecast.manifests.paths import user_path
from pagecast.storage.hub_calls import HubId
from pagecast.storage.leftovers import tracked


@click.command(cls=Command, examples=["me/smol", "me/smol:int4 -o smol"])
@click.argument("repo_id")
@click.option("-o", "--output", metavar="DIR", help="Copy the artifact out of the cache into this folder.")
@click.option("--force", is_flag=True, help="Replace the artifact in DIR.")
@json_flag
def pull(repo_id: str, output: str | None, force: bool, as_json: bool) -> None:
    """Download and verify user/name, user/name@revision or user/name:tag, and print its folder."""
    from pagecast.storage.snapshot import open_snapshot

    snapshot = open_snapshot(HubId.require(repo_id))
    snapshot.require_artifact()
    folder = user_path(output) if output else snapshot.folder
    staging = tracked(folder, snapshot.where.repo, force=force) if output else contextlib.nullcontext()
    try:
        with staging as copy:
            with contextlib.suppress(HubUnreachable):  # a copy that was only run has no card
                if names.CARD in snapshot.files:
                    snapshot.fetch(names.CARD)
            files = snapshot.artifact(rehash=True).manifest.files
            for name in (*files, names.MANIFEST, names.CARD):
                if copy and (snapshot.folder / name).exists():
                    shutil.copyfile(snapshot.folder / name, copy / name)
    except OSError as error:
        raise HubError(
            f"{folder} could not be written: {error.strerror}. Check its disk and permissions."
        ) from None
    click.echo(json.dumps({"folder": str(folder), "commit": snapshot.commit}) if as_json else folder)
