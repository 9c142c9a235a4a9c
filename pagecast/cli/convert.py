"""pagecast convert"""

import os
import shlex
from typing import get_args

import click

from pagecast.cli.display import print_fields, show_progress, size
from pagecast.cli.flags import json_flag
from pagecast.manifests.card import describe_quality
from pagecast.manifests.schema import WeightFormat


@click.command()
@click.argument("source")
@click.option("-o", "--output", required=True, metavar="DIR", help="The artifact folder to make.")
@click.option("--weights", type=click.Choice(get_args(WeightFormat)), default="int8", show_default=True)
@click.option("--no-check", is_flag=True, help="Do not compare the result with the source.")
@click.option("--force", is_flag=True, help="Replace the artifact in DIR.")
@json_flag
def convert(
    source: str, output: str, weights: WeightFormat, no_check: bool, force: bool, as_json: bool
) -> None:
    """Convert a checkpoint into an artifact.

    SOURCE is a folder, or a Hub id such as user/name or user/name@revision.
    """
    from pagecast.converter.jobs import convert_checkpoint

    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    with show_progress() as report:
        manifest = convert_checkpoint(
            source, output, weights=weights, check=not no_check, force=force, report=report
        )
    if as_json:
        click.echo(manifest.model_dump_json(indent=2))
        return
    print_fields(
        {
            "Artifact": f"{output} ({weights}, {size(sum(file.size for file in manifest.files.values()))})",
            "Quality": describe_quality(manifest.quality),
            "Run it": f'pagecast run {shlex.quote(output)} "Hello"',
        }
    )
