"""pagecast bench"""

import statistics
from typing import Any

import click

from pagecast.cli.display import print_fields, print_json, show_progress
from pagecast.cli.flags import engine_flags, json_flag, take_engine_options
from pagecast.cli.help import Command
from pagecast.resolve import open_to_run, with_local_draft

_COUNT = click.IntRange(min=1)
_DECODE_PROMPT = 32


@click.command(
    cls=Command,
    examples=["smol", "smol --streams 64 --threads 16"],
    groups={"Workload": ["prompt_tokens", "decode_tokens", "streams", "rounds"]},
)
@click.argument("model")
@click.option(
    "--prompt-tokens", type=_COUNT, default=256, show_default=True, help="Tokens in the timed prefill."
)
@click.option(
    "--decode-tokens", type=_COUNT, default=32, show_default=True, help="Timed steps of each decode."
)
@click.option("--streams", type=_COUNT, default=16, show_default=True, help="Requests in the batched decode.")
@click.option("--rounds", type=_COUNT, default=5, show_default=True)
@json_flag
@engine_flags
def bench(
    model: str, prompt_tokens: int, decode_tokens: int, streams: int, rounds: int, as_json: bool, **flags: Any
) -> None:
    """Measure prefill, one-stream and batched decode on this machine, and then one stream with drafts."""
    from pagecast.host.hardware import this_cpu
    from pagecast.runtime.benchmark import SPECULATION_PROMPTS, Timing, Workload, time_speculation, timer
    from pagecast.runtime.engine.engine import Engine

    options = take_engine_options(flags)
    workloads = {
        "prefill": (f"Prefill, {prompt_tokens} tokens", Workload(prompt_tokens)),
        "decode": ("Decode, 1 stream", Workload(_DECODE_PROMPT, 1, decode_tokens)),
        "batched_decode": (
            f"Batched decode, {streams} streams",
            Workload(_DECODE_PROMPT, streams, decode_tokens),
        ),
    }
    timings: dict[str, list[Timing]] = {}
    drafted: dict[str, dict[str, Any]] = {}
    with show_progress() as report:
        report("Loading")
        artifact = open_to_run(model, options)
        engine = Engine(artifact, options.model_copy(update={"draft": "off"}))
        for done, (key, (_, workload)) in enumerate(workloads.items()):
            report("Measuring", done, len(workloads))
            with timer(engine, workload, artifact.manifest.tokens.count) as timed:
                timed()  # warms up
                timings[key] = [timed() for _ in range(rounds)]
        engine.close()
        if options.draft != "off":
            report("Measuring speculation")
            engine = Engine(artifact, with_local_draft(options))
            for name, prompt in SPECULATION_PROMPTS.items():
                runs = [time_speculation(engine, prompt, decode_tokens) for _ in range(rounds)]
                drafted[name] = {
                    "tokens_per_second": _summarise([run.tokens_per_second for run in runs]),
                    "draft_tokens": sum(run.draft_tokens for run in runs),
                    "accepted_tokens": sum(run.accepted_tokens for run in runs),
                }

    speeds = {key: _summarise([t.tokens_per_second for t in found]) for key, found in timings.items()}
    shares = [timing.python_share for timing in timings["decode"] if timing.python_share is not None]
    python_share = statistics.median(shares) if shares else None
    if as_json:
        result = {
            "cpu": str(this_cpu()),
            "rounds": rounds,
            "tokens_per_second": speeds,
            "python_share": python_share,
            "speculation": drafted,
        }
        print_json(result)
        return
    line = "{median:,.1f} tokens/s ({min:,.1f} to {max:,.1f})"
    print_fields(
        {"CPU": str(this_cpu())}
        | {label: line.format(**speeds[key]) for key, (label, _) in workloads.items()}
        | {
            f"With drafts, {name}": line.format(**found["tokens_per_second"])
            + f"; {found['accepted_tokens']} of {found['draft_tokens']} draft tokens accepted"
            for name, found in drafted.items()
        }
        | ({"Python": f"{python_share:.1%} of a one-stream decode step"} if shares else {})
    )


def _summarise(values: list[float]) -> dict[str, float]:
    return {"median": statistics.median(values), "min": min(values), "max": max(values)}
