"""pagecast publish"""

from dataclasses import asdict
from typing import Any

import click

from pagecast.cli.display import print_fields, print_json
from pagecast.cli.flags import json_flag
from pagecast.cli.help import Command


@click.command(
    cls=Command,
    examples=["smol me/smol", "smol-int4 me/smol --revision int4 --dry-run"],
    groups={"Destination": ["private", "revision", "create_pr"]},
)
@click.argument("folder", metavar="DIR")
@click.argument("repo_id")
@click.option("--private", is_flag=True, help="Make a new repo private, and refuse a public one.")
@click.option("--revision", metavar="BRANCH", help="The branch to publish to. It is made if need be.")
@click.option("--create-pr", is_flag=True, help="Open a pull request, and leave the branch as it is.")
@click.option("--dry-run", is_flag=True, help="Show what would be published, and change nothing.")
@click.option("--allow-unchecked", is_flag=True, help="Publish even if quality is unmeasured or poor.")
@json_flag
def publish(folder: str, repo_id: str, as_json: bool, **options: Any) -> None:
    """Verify an artifact, and put it on the Hub in one commit."""
    click.echo(f"{'Planning' if options['dry_run'] else 'Publishing'} {folder}...", err=True)
    from pagecast.hub import publishing

    result = publishing.publish(folder, repo_id, **options)
    if as_json:
        print_json(asdict(result))
        return
    print_fields(
        {
            "URL": result.url,
            "Commit": result.commit or "none: this was a dry run",
            "Files": ", ".join(result.files),
            "Removed": ", ".join(result.removed) or "none",
        }
    )
