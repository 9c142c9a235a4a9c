"""Shrink every causal language model of the installed transformers, convert it, and compare it with that.

With no families named, it rewrites the shipped results and the table in the docs.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from pagecast.converter.architectures.census import CENSUS_FILE, Census, Family
from scripts.census import survey
from scripts.census.table import write_table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", help="model types; all by default")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    names = options.families or survey.list_families()
    results = {}
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        for name, family in zip(names, pool.map(partial(_in_a_process, Path(scratch)), names), strict=True):
            results[name] = family
            print(name, *filter(None, (family.outcome, family.reason, family.exact_error)), flush=True)
    census = Census(transformers=version("transformers"), families=results)
    if not options.families:
        path = Path(str(files("pagecast.converter.architectures") / CENSUS_FILE))
        path.write_text(census.model_dump_json(indent=1, exclude_none=True) + "\n")
        write_table(census)
    sys.exit(any(family.outcome in ("wrong", "failed") for family in results.values()))


def _in_a_process(scratch: Path, name: str) -> Family:
    """So that a crash costs one family. The fork server has imported what they all need."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["scripts.census.survey"])
    with ProcessPoolExecutor(1, context) as process:
        try:
            return process.submit(survey.survey, name, scratch / name).result()
        except BrokenProcessPool as error:
            return survey.failure(name, error)


if __name__ == "__main__":
    main()
