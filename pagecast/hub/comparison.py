"""The section of a main card that compares several artifacts of one source."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self

from pagecast.converter.write.card import bits_per_weight, card_context, memory_gib
from pagecast.hub.chart import Point, draw_chart
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.card import describe_quality
from pagecast.manifests.errors import ArtifactError
from pagecast.manifests.schema import Manifest
from pagecast.manifests.verdict import judge
from pagecast.storage.hub_calls import HubId

CHART = "kl-against-size.svg"
_IDENTITY = {"name", "hub_id", "revision", "base", "head_sha256"}


@dataclass(frozen=True)
class Comparison:
    section: list[str]
    """Lines of Markdown."""
    chart: str | None
    """SVG, unless fewer than two have a KL on the first's text."""

    @classmethod
    def of(cls, artifacts: Sequence[Artifact], where: HubId) -> Self:
        """The first is on main. Raises unless they are of one source, and each of another recipe."""
        _check_belong_together(artifacts)
        main = artifacts[0].manifest
        manifests = sorted((artifact.manifest for artifact in artifacts), key=lambda m: -m.weights_bytes)
        points = [
            Point(m.recipe.name, m.weights_bytes / 1e6, m.quality.kl)
            for m in manifests
            if m.quality.kl is not None and m.quality.method == main.quality.method
        ]
        example = f"{where.repo}:{artifacts[1].manifest.recipe.name}"
        section = [
            "## Other sizes",
            "",
            f"Name a branch after a colon, as in `{example}`. "
            f"Memory is for one user at {card_context(main):,} tokens.",
            "",
            "| Branch | Weights | Bits a weight | Memory | Calibrated | Quality against the source |",
            "|---|---|---|---|---|---|",
            *(_row(manifest, main, where) for manifest in manifests),
        ]
        if len(points) < 2:
            return cls(section, None)
        return cls([*section, "", f"![KL against size]({CHART})"], draw_chart(points))


def _row(manifest: Manifest, main: Manifest, where: HubId) -> str:
    name, quality = manifest.recipe.name, manifest.quality
    measured = describe_quality(quality.model_copy(update={"long": None, "images": None}))
    if quality.method and quality.method != main.quality.method:
        measured += ", on another text than main"
    if warning := judge(quality, manifest.recipe.max_kl).warning:
        measured += f". **{warning}**"
    cells = (
        f"main ({name})" if manifest is main else f"[{name}](/{where.repo}/tree/{name})",
        f"{manifest.weights_bytes / 1e6:,.1f} MB",
        f"{bits_per_weight(manifest):.2f}",
        f"{memory_gib(manifest, users=1):.2f} GiB",
        "yes" if manifest.recipe.calibration else "no",
        measured,
    )
    return f"| {' | '.join(cells)} |"


def _check_belong_together(artifacts: Sequence[Artifact]) -> None:
    for one, other in combinations(artifacts, 2):
        both = f"{one.folder} and {other.folder}"
        first, second = (_identity(artifact.manifest) for artifact in (one, other))
        if key := next((key for key in first if first[key] != second.get(key, first[key])), None):
            raise ArtifactError(
                f"{both} are not of one source: its {key} is {first[key]} and {second[key]}. "
                "Publish each to a repo of its own."
            )
        if (name := one.manifest.recipe.name) == other.manifest.recipe.name:
            raise ArtifactError(
                f"{both} both have the recipe {name}. Leave one out, and publish it with --revision."
            )


def _identity(manifest: Manifest) -> dict[str, object]:
    """What is recorded of the source. An older artifact, or one of a folder, records less."""
    known = manifest.source.model_dump(include=_IDENTITY, exclude_none=True)
    return known | {"model type": manifest.architecture.model_type, "size": manifest.architecture.parameters}
