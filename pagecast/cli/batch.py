"""pagecast batch"""

import logging
from typing import Any

import click

from pagecast.cli.display import print_fields, print_json, show_progress
from pagecast.cli.flags import engine_flags, json_flag, take_engine_options
from pagecast.cli.help import Command
from pagecast.cli.models import adapter_flag, load_models, name_flag
from pagecast.manifests.paths import user_path

logger = logging.getLogger(__name__)

_SOME_FAILED = 3
"""The exit status. 1 is a job that stopped, and 2 is a wrong command line."""


@click.command(
    cls=Command, examples=["smol requests.jsonl -o results.jsonl"], groups={"Model": ["adapters", "names"]}
)
@click.argument("model")
@click.argument("requests")
@click.option(
    "-o", "--output", required=True, metavar="FILE", help="The results. A job that stopped resumes."
)
@adapter_flag
@name_flag
@json_flag
@engine_flags
def batch(
    model: str,
    requests: str,
    output: str,
    adapters: dict[str, str],
    names: list[str],
    as_json: bool,
    **flags: Any,
) -> None:
    """Answer a file of requests in OpenAI's batch JSON Lines, with a row of results for each, in order.

    The exit status is 3 if the job is done but some of its requests failed.
    """
    from pagecast.runtime.batch.job import run_job
    from pagecast.runtime.batch.requests import RequestFile
    from pagecast.runtime.batch.results import ResultFile

    options = take_engine_options(flags)
    with RequestFile(user_path(requests)) as lines, ResultFile(user_path(output)) as results:
        (served,) = load_models([model], names, adapters, options)
        with show_progress() as report:
            run_job(served, lines, results, lambda done, total: report("Answering requests", done, total))
    if results.first_failure:
        logger.warning("%d of the requests failed. The first: %s", results.failed, results.first_failure)
    counts = {"total": results.rows, "completed": results.rows - results.failed, "failed": results.failed}
    if as_json:
        print_json({"output": output, **counts, "resumed": results.resumed})
    else:
        earlier = f"; {results.resumed:,} were there already" if results.resumed else ""
        summary = f"{counts['completed']:,} completed, {results.failed:,} failed{earlier}"
        print_fields({"Results": output, "Requests": summary})
    if results.failed:
        click.get_current_context().exit(_SOME_FAILED)
