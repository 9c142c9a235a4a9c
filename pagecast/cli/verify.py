"""pagecast verify"""

import os

import click

from pagecast.cli.display import print_fields, print_json, show_progress
from pagecast.cli.flags import evaluation_flag, json_flag, trust_flag
from pagecast.cli.help import Command
from pagecast.manifests.card import describe_quality
from pagecast.manifests.paths import user_path
from pagecast.manifests.verdict import judge
from pagecast.resolve import open_model


@click.command(
    cls=Command,
    examples=["smol", "smol --against HuggingFaceTB/SmolLM2-135M-Instruct", "smol --scores results.json"],
    groups={"Quality check": ["against", "scores", "evaluation", "trust_remote_code"]},
)
@click.argument("model")
@click.option("--against", metavar="SOURCE", help="Measure the quality again, against this checkpoint.")
@click.option("--scores", metavar="FILE", help="Record these lm-evaluation-harness results in the card.")
@evaluation_flag
@trust_flag
@json_flag
def verify(
    model: str,
    against: str | None,
    scores: str | None,
    evaluation: str | None,
    trust_remote_code: bool,
    as_json: bool,
) -> None:
    """Hash every file of an artifact, and check its manifest against its graph."""
    from pagecast.converter.api import compare_with_source
    from pagecast.hub.scores import read_results, record_scores
    from pagecast.runtime.backends.backend import open_backend
    from pagecast.runtime.graph.reading import check_graph
    from pagecast.runtime.options import EngineOptions

    if evaluation and not against:
        raise click.UsageError("--evaluation needs a source to compare with. Name one with --against.")
    if scores is not None and not user_path(model).is_dir():
        raise click.UsageError(
            f"--scores writes to a folder, and {model} is none. Copy it out with `pull -o DIR`."
        )
    results = {} if scores is None else read_results(user_path(scores))
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    with show_progress() as report:
        report("Checking the files")
        artifact = open_model(model, convert=False, rehash=True)
        quality = artifact.manifest.quality
        if against:
            quality = compare_with_source(
                artifact, against, report, evaluation=evaluation, trusted=trust_remote_code
            )
        else:
            report("Loading the graph")
            if artifact.manifest.draft_head:
                check_graph(artifact)
            if not artifact.manifest.is_assistant:
                open_backend(artifact, EngineOptions())
    if results:
        record_scores(artifact, results)
    files, warning = len(artifact.manifest.files), judge(quality, artifact.manifest.recipe.max_kl).warning
    if as_json:
        print_json(
            {"files": files, "quality": quality.model_dump(), "warning": warning, "scores": list(results)}
        )
        return
    label = "Quality now" if against else "Recorded quality"
    fields = {"Files": f"all {files} intact", label: describe_quality(quality), "Warning": warning}
    print_fields(fields | {"Scores recorded": ", ".join(results)})
