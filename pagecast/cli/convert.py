"""pagecast convert"""

import os
import shlex
from pathlib import Path
from typing import Any, get_args

import click

from pagecast.cli.display import print_fields, print_json, show_progress, size
from pagecast.cli.flags import evaluation_flag, json_flag, trust_flag
from pagecast.cli.help import Command
from pagecast.manifests.card import describe_draft_head, describe_quality
from pagecast.manifests.schema import Manifest
from pagecast.manifests.weight_formats import WeightFormat


@click.command(
    cls=Command,
    examples=[
        "HuggingFaceTB/SmolLM2-135M-Instruct -o smol",
        "./checkpoint -o small --max-mb 900",
        "./checkpoint -o sizes --max-mb 700 --max-mb 900",
        "model.gguf -o model",
    ],
    groups={
        "Size": ["weights", "max_mb", "max_kl", "calibration", "data_free", "text_only", "no_draft_head"],
        "Source": ["tokenizer", "trust_remote_code"],
        "Quality check": ["evaluation", "no_check"],
    },
)
@click.argument("source")
@click.option("-o", "--output", required=True, metavar="DIR", help="The artifact folder to make.")
@click.option(
    "--weights",
    type=click.Choice(get_args(WeightFormat)),
    help="[default: int8, or int4 with --max-mb, --max-kl or --calibration]",
)
@click.option(
    "--max-mb",
    type=float,
    multiple=True,
    metavar="MB",
    help="Mix widths for the lowest KL within this size. Repeat it, and DIR gets an artifact for each.",
)
@click.option("--max-kl", type=float, metavar="NATS", help="Mix widths for the smallest size within this KL.")
@click.option(
    "--calibration", metavar="FILE", help="Text or JSON Lines that guides the mix.  [default: built in]"
)
@click.option("--data-free", is_flag=True, help="Skip calibration, which is quicker.")
@evaluation_flag
@click.option("--no-check", is_flag=True, help="Do not compare the result with the source.")
@click.option("--tokenizer", metavar="SOURCE", help="Take the tokenizer from this folder or Hub id.")
@click.option("--text-only", is_flag=True, help="Leave out the vision encoder of a model that reads images.")
@click.option("--no-draft-head", is_flag=True, help="Leave out the MTP head, which speeds up decoding.")
@trust_flag
@click.option("--force", is_flag=True, help="Replace the artifact in DIR.")
@json_flag
def convert(
    source: str,
    output: str,
    max_mb: tuple[float, ...],
    no_check: bool,
    no_draft_head: bool,
    tokenizer: str | None,
    trust_remote_code: bool,
    force: bool,
    as_json: bool,
    **recipe: Any,
) -> None:
    """Convert a checkpoint into an artifact.

    SOURCE is a folder, or a Hub id such as user/name or user/name@revision. It holds a transformers
    checkpoint, a LoRA adapter, an optimum-intel export or an ONNX Runtime GenAI model. The checkpoint may
    be in GPTQ, AWQ, compressed-tensors or FP8. SOURCE may also be a GGUF file, or user/name:Q4_K_M for one
    on the Hub. A sentence-transformers model or a cross-encoder becomes an artifact that embeds or reranks.
    """
    from pagecast.converter.api import convert_checkpoint, convert_to_sizes
    from pagecast.converter.options import ConversionOptions

    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    options = ConversionOptions.resolve(
        max_mb=next(iter(max_mb), None), check=not no_check, draft_head=not no_draft_head, **recipe
    )
    settings: dict[str, Any] = {"tokenizer": tokenizer, "trusted": trust_remote_code, "force": force}
    is_collection = len(max_mb) > 1
    with show_progress() as report:
        if is_collection:
            by_name = convert_to_sizes(source, output, options, max_mb, report=report, **settings)
            made = {str(Path(output, name)): manifest for name, manifest in by_name.items()}
        else:
            made = {output: convert_checkpoint(source, output, options, report=report, **settings)}
    if as_json:
        manifests = {folder: manifest.model_dump(mode="json") for folder, manifest in made.items()}
        print_json(manifests if is_collection else manifests[output])
        return
    for index, (folder, manifest) in enumerate(made.items()):
        click.echo(nl=index > 0)
        print_fields(_describe(manifest, folder))


def _describe(manifest: Manifest, output: str) -> dict[str, str | None]:
    weights = ", ".join(sorted({tensor.precision for tensor in manifest.tensors or manifest.all_tensors}))
    kept, folder = manifest.source.kept_matrices, shlex.quote(output)
    source = other_sizes = None
    if kept is not None:
        source = (
            f"{manifest.source.quantization}; {kept} matrices kept their integers, and "
            f"{len(manifest.tensors) - kept} were quantised anew. The KL is from the dequantised source"
        )
    if manifest.nearby:
        mb = manifest.weights_bytes / 1e6
        others = ", ".join(f"{other.kl:.2g} at {other.mb:.4g} MB" for other in manifest.nearby)
        other_sizes = f"the weights take {mb:.4g} MB; --max-mb would give a KL of about {others}"
    command = f"pagecast serve {folder}" if manifest.encoder else f'pagecast run {folder} "Hello"'
    return {
        "Artifact": f"{output} ({weights}, {size(sum(file.size for file in manifest.files.values()))})",
        "Source": source,
        "In fp16": ", ".join(manifest.fallback.matrices) if manifest.fallback else None,
        "Draft head": describe_draft_head(manifest.draft_head) if manifest.draft_head else None,
        "Quality": describe_quality(manifest.quality),
        "Other sizes": other_sizes,
        "Run it": f'pagecast run MODEL --draft {folder} "Hello"' if manifest.is_assistant else command,
    }
