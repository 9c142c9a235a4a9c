"""lm-evaluation-harness's results, kept in a card's metadata as the model index that the Hub shows."""

import math
import re
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, Field, ValidationError

from pagecast.converter.write.card import render_card
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.card import MODEL_INDEX, card_state, read_card, seal
from pagecast.manifests.errors import ArtifactError, OptionError, first_line
from pagecast.manifests.text import read_json_value

Result = dict[str, Any]
"""One task's entry in a model index."""

_HARNESS = {"name": "lm-evaluation-harness", "url": "https://github.com/EleutherAI/lm-evaluation-harness"}
_CURE = "Name the results_*.json that lm_eval writes under its --output_path."
_METADATA = re.compile(r"\s*---\n(.*?\n)?---(?:\n|$)", re.DOTALL)
_DATASET_ID = re.compile(r"([\w-]+/)?[\w.-]+")


class _Task(BaseModel):
    dataset_path: str | None = None
    dataset_name: str | None = None
    test_split: str | None = None
    validation_split: str | None = None
    num_fewshot: int | None = None


class _Samples(BaseModel):
    original: int
    effective: int


class _Run(BaseModel):
    """The harness's results file. A task's results are keyed by a metric and a filter, joined by a comma."""

    results: dict[str, dict[str, Any]]
    configs: dict[str, _Task] = {}
    group_subtasks: dict[str, list[str]] = {}
    samples: dict[str, _Samples] = Field(default={}, alias="n-samples")

    def leaves(self, task: str, depth: int = 8) -> list[str]:
        """The tasks that a group consists of, or else the task itself."""
        members = self.group_subtasks.get(task, []) if depth else []
        return [leaf for member in members for leaf in self.leaves(member, depth - 1)] or [task]


def read_results(path: Path) -> dict[str, Result]:
    """Each task's, by the name to show. A group with its own figures, such as MMLU, stands for its tasks."""
    if not path.exists() or path.is_dir():
        raise OptionError(f"There is no file {path}. {_CURE}")
    try:
        run = _Run.model_validate(read_json_value(path))
    except ValidationError:
        raise OptionError(f"{path} holds no results of lm-evaluation-harness. {_CURE}") from None
    by_task = {task: found for task in run.results if (found := _result_of(run, task))}
    covered = {member for group in by_task for member in run.group_subtasks.get(group, [])}
    if not (results := {r["dataset"]["name"]: r for task, r in by_task.items() if task not in covered}):
        raise OptionError(f"{path} has no task whose score is a finite number. Run lm_eval again.")
    return results


def record_scores(artifact: Artifact, results: dict[str, Result]) -> None:
    """Add them to the card, in place of any of the same name. An edited card keeps its text."""
    folder = artifact.folder
    card = read_card(folder) or render_card(artifact.manifest)
    metadata, text = _split(card, folder)
    try:
        earlier = [result for model in metadata.get(MODEL_INDEX) or [] for result in model["results"]]
        by_name = {result["dataset"]["name"]: result for result in earlier} | results
    except (LookupError, TypeError):
        raise ArtifactError(
            f"The {MODEL_INDEX} in {folder / names.CARD} is invalid. Mend it, or delete it."
        ) from None
    metadata[MODEL_INDEX] = [{"name": artifact.manifest.source.name, "results": list(by_name.values())}]
    changed = f"---\n{yaml.safe_dump(metadata, sort_keys=False, allow_unicode=True)}---\n{text}"
    try:
        draft = folder / f".{names.CARD}.draft"
        draft.write_text(seal(changed, "generated") if card_state(card) == "generated" else changed, "utf-8")
        draft.replace(folder / names.CARD)
    except OSError as error:
        raise ArtifactError(f"{folder} cannot be written: {error.strerror}. Check its permissions.") from None


def read_scores(card: str | None, folder: Path) -> object:
    """The model index of the card of the artifact in `folder`, if it has one."""
    return _split(card or "", folder)[0].get(MODEL_INDEX)


def _split(card: str, folder: Path) -> tuple[dict[str, Any], str]:
    """A card's metadata, and its text."""
    if not (found := _METADATA.match(card)):
        return {}, card
    try:
        return dict(yaml.safe_load(found[1] or "") or {}), card[found.end() :]
    except (yaml.YAMLError, TypeError, ValueError) as error:
        raise ArtifactError(
            f"The metadata of {folder / names.CARD} is not a YAML mapping: {first_line(error)}. Mend it."
        ) from None


def _result_of(run: _Run, task: str) -> Result | None:
    leaves = run.leaves(task)
    config = run.configs.get(leaves[0], _Task())
    used, offered = (
        sum(getattr(run.samples[leaf], count) for leaf in leaves if leaf in run.samples)
        for count in ("effective", "original")
    )
    shots = config.num_fewshot
    notes = [f"{shots}-shot"] * (shots is not None) + [f"{used:,} of {offered:,} samples"] * (used < offered)
    path = config.dataset_path or ""
    is_on_hub = _DATASET_ID.fullmatch(path) and path not in ("json", "csv", "parquet", "text", "arrow")
    figures = {tuple(key.split(",", 1)): value for key, value in run.results[task].items() if "," in key}
    metrics = [
        {"type": metric, "name": metric if how == "none" else f"{metric} ({how})", "value": value}
        for (metric, how), value in figures.items()
        if not metric.endswith("_stderr") and isinstance(value, int | float) and math.isfinite(value)
    ]
    dataset = {
        "name": f"{task} ({', '.join(notes)})" if notes else task,
        "type": path if is_on_hub else re.sub(r"[^\w.-]", "_", task),
        "config": config.dataset_name if leaves == [task] else None,
        "split": config.test_split or config.validation_split,
        "args": None if shots is None else {"num_few_shot": shots},
    }
    stated = {key: value for key, value in dataset.items() if value}
    result = {
        "task": {"type": "text-generation"},
        "dataset": stated,
        "metrics": metrics,
        "source": dict(_HARNESS),
    }
    return result if metrics else None
