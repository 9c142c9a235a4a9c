"""The converter's entry points. What can be refused without torch is refused before it is imported."""

import shutil
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pagecast.converter.dependencies import require_convert_extra
from pagecast.converter.evaluate.corpus import read_corpus
from pagecast.converter.evaluate.limits import check_conversion
from pagecast.converter.options import ConversionOptions, Location
from pagecast.converter.patches import quiet, torch_within_quota
from pagecast.converter.progress import ProgressCallback
from pagecast.host.platforms import require_posix, require_supported_platform
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import ConversionError
from pagecast.manifests.paths import user_path
from pagecast.manifests.schema import Manifest, Quality, Recipe
from pagecast.manifests.verdict import judge
from pagecast.storage.leftovers import tracked


def convert_checkpoint(
    source: object,
    out: Location,
    options: ConversionOptions,
    *,
    tokenizer: object = None,
    trusted: bool = False,
    force: bool = False,
    report: ProgressCallback,
) -> Manifest:
    """Convert a folder, a GGUF, a Hub id or a loaded model into `out`, which appears whole or not at all."""
    with _converting(source, out, options, {"": options.recipe}, tokenizer, trusted, force, report) as made:
        (manifest,) = made.values()
        check_conversion(manifest)
    return manifest


def convert_to_sizes(
    source: object,
    out: Location,
    options: ConversionOptions,
    sizes_mb: Collection[float],
    *,
    tokenizer: object = None,
    trusted: bool = False,
    force: bool = False,
    report: ProgressCallback,
) -> dict[str, Manifest]:
    """Make an artifact of each size in the folder `out`, from one calibration. Returns them by name.

    If one fails its quality check, the others are still written before that is raised.
    """
    recipes = {recipe.name: recipe for recipe in map(options.recipe_within, sorted(sizes_mb))}
    smallest, kept, faults = replace(options, max_mb=min(sizes_mb)), {}, []
    with _converting(source, out, smallest, recipes, tokenizer, trusted, force, report) as made:
        for folder, manifest in made.items():
            try:
                check_conversion(manifest)
                kept[folder.name] = manifest
            except ConversionError as error:
                faults.append(f"{folder.name} was left out. {error}")
                shutil.rmtree(folder)
    if faults:
        raise ConversionError("\n".join([*faults, *(f"{Path(out, name)} was written." for name in kept)]))
    return kept


@contextmanager
def _converting(
    source: object,
    out: Location,
    options: ConversionOptions,
    recipes: Mapping[str, Recipe],
    tokenizer: object,
    trusted: bool,
    force: bool,
    report: ProgressCallback,
) -> Iterator[dict[Path, Manifest]]:
    """Yield the finished artifacts, before they move into place. `recipes` are by their path within `out`."""
    (require_supported_platform if options.check else require_posix)()
    require_convert_extra()
    from pagecast.converter.sources.staging import stage_checkpoint

    members = list(filter(None, recipes))
    try:
        with quiet(), tracked(user_path(out), Path(out).name, force=force, members=members) as folder:
            (scratch := folder.with_name("scratch")).mkdir()  # on the same disk, and removed with the staging
            checkpoint = stage_checkpoint(
                source, tokenizer, scratch, trusted=trusted, report=report, text_only=options.text_only
            )
            if tokenizer is not None and checkpoint.is_encoder:
                raise ConversionError("An encoder is converted with its own tokenizer. Drop --tokenizer.")
            from pagecast.converter.pipeline import run_pipeline

            by_folder = {folder / name: recipe for name, recipe in recipes.items()}
            with torch_within_quota():
                yield run_pipeline(checkpoint, options, by_folder, scratch, report)
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise ConversionError(
            f"{out} could not be written: {error.strerror or error}{where}. "
            "Check the free disk space and the permissions, or choose another folder."
        ) from None


def compare_with_source(
    artifact: Artifact, source: str, report: ProgressCallback, *, evaluation: Location | None, trusted: bool
) -> Quality:
    """Measure an existing artifact against the checkpoint at `source`, and refuse it if they differ much."""
    require_convert_extra()
    from pagecast.converter.sources.staging import stage_checkpoint

    corpus = None if evaluation is None else read_corpus(evaluation)
    with quiet(), tempfile.TemporaryDirectory() as scratch:
        checkpoint = stage_checkpoint(
            source,
            artifact.folder,
            Path(scratch),
            trusted=trusted,
            report=report,
            text_only=not artifact.manifest.vision,
        )
        from pagecast.converter.tasks import load_task

        manifest, name = artifact.manifest, checkpoint.source.name
        task = load_task(checkpoint, Path(scratch), report)
        if task.name != manifest.task:
            raise ConversionError(f"The artifact is {manifest.purpose}, and {name} is not. Name its source.")
        with torch_within_quota():
            if manifest.is_assistant or not (reference := task.run_reference(artifact, corpus)):
                raise ConversionError("An assistant has no quality of its own to measure. Drop --against.")
            measured = reference.measure(artifact)
    if (verdict := judge(measured, manifest.recipe.max_kl)).status == "failed":
        raise ConversionError(
            f"The artifact does not behave like {name}: {verdict.reason}. "
            "Check that this is its source, or convert with more precise --weights."
        )
    return measured
