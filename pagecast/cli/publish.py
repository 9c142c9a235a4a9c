"""pagecast publish"""

from dataclasses import asdict
from typing import Any

import click

from pagecast.cli.display import print_fields, print_json
from pagecast.cli.flags import json_flag
from pagecast.cli.help import Command


@click.command(
    cls=Command,
    examples=["smol me/smol", "smol-int4 me/smol --revision int4 --dry-run", "smol sizes/* me/smol"],
    groups={"Destination": ["private", "revision", "create_pr"]},
)
@click.argument("folders", metavar="DIR...", nargs=-1, required=True)
@click.argument("repo_id")
@click.option("--private", is_flag=True, help="Make a new repo private, and refuse a public one.")
@click.option("--revision", metavar="BRANCH", help="The branch to publish to. It is made if need be.")
@click.option("--create-pr", is_flag=True, help="Open a pull request, and leave the branch as it is.")
@click.option("--dry-run", is_flag=True, help="Show what would be published, and change nothing.")
@click.option("--allow-unchecked", is_flag=True, help="Publish even if quality is unmeasured or poor.")
@json_flag
def publish(folders: tuple[str, ...], repo_id: str, as_json: bool, **options: Any) -> None:
    """Verify an artifact, and put it on the Hub in one commit.

    Of several artifacts of one source, the first goes on main, with a table of them all. Each other goes on
    a branch that is named for its recipe.
    """
    click.echo(f"{'Planning' if options['dry_run'] else 'Publishing'} {', '.join(folders)}...", err=True)
    from pagecast.hub import publishing

    result = publishing.publish(folders, repo_id, **options)
    if as_json:
        print_json(asdict(result))
        return
    for publication in (result, *result.branches):
        click.echo(nl=publication is not result)
        print_fields(
            {
                "URL": publication.url,
                "Commit": publication.commit or "none: this was a dry run",
                "Files": ", ".join(publication.files),
                "Removed": ", ".join(publication.removed) or "none",
            }
        )
