"""The `pagecast` command. Results go to stdout; progress and messages go to stderr."""

import logging
import signal
import sys

import click

from pagecast.cli.batch import batch
from pagecast.cli.bench import bench
from pagecast.cli.caches import list_caches, remove
from pagecast.cli.convert import convert
from pagecast.cli.display import Messages
from pagecast.cli.help import write_examples
from pagecast.cli.inspect import inspect
from pagecast.cli.publish import publish
from pagecast.cli.pull import pull
from pagecast.cli.run import run
from pagecast.cli.serve import serve
from pagecast.cli.verify import verify
from pagecast.host.platforms import require_posix
from pagecast.manifests import __version__
from pagecast.manifests.errors import PagecastError, printable


class _Commands(click.Group):
    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_examples(
            formatter, ["convert HuggingFaceTB/SmolLM2-135M-Instruct -o smol", "run smol", "serve smol"]
        )
        super().format_help_text(ctx, formatter)

    def invoke(self, ctx: click.Context) -> object:
        try:
            require_posix()
            return super().invoke(ctx)
        except click.NoSuchOption as error:
            # click suggests by edit distance alone, so --temp is nearer to --help than to --temperature.
            options = (name for param in error.ctx.command.params for name in param.opts) if error.ctx else ()
            if longer := [name for name in options if name.startswith(error.option_name)]:
                raise click.NoSuchOption(error.option_name, possibilities=longer, ctx=error.ctx) from None
            raise
        except PagecastError as error:
            raise click.ClickException(printable(str(error))) from None
        except MemoryError:
            raise click.ClickException("Out of memory. Free some, or use a smaller model or cache.") from None
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(128 + signal.SIGINT)


@click.group(
    cls=_Commands,
    commands=[convert, run, serve, batch, publish, pull, inspect, verify, bench, list_caches, remove],
)
@click.version_option(__version__, prog_name="pagecast")
def command() -> None:
    """Convert a language model once to a paged OpenVINO artifact, and run it fast on CPUs."""


def main() -> None:
    logger = logging.getLogger("pagecast")
    logger.addHandler(Messages())
    logger.setLevel(logging.INFO)
    logger.propagate = False
    # Leaving by an exception lets a conversion remove its half-written folder.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    command(prog_name="pagecast", help_option_names=["-h", "--help"])
