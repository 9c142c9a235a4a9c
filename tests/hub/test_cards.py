"""What a card says, the table of several artifacts, and scores in its metadata."""

import json
import shutil
from xml.etree import ElementTree

import pytest
from huggingface_hub import ModelCard

import pagecast
from pagecast.manifests.artifact import read_manifest
from tests.hub.fixtures import cli, hub_fixture, refusal  # noqa: F401
from tests.hub.samples import OLD, REPO, contents, edit_manifest, new_fixture, published  # noqa: F401

CHART = "kl-against-size.svg"
RESULTS = {
    "results": {
        "arc_easy": {"alias": "arc_easy", "acc,none": 0.5, "acc_stderr,none": 0.01, "acc_norm,none": 0.25},
        "gsm8k": {"exact_match,strict-match": 0.125, "exact_match_stderr,strict-match": "N/A"},
        "mmlu": {"acc,none": 0.75},
        "mmlu_law": {"acc,none": 0.7},
    },
    "group_subtasks": {"arc_easy": [], "mmlu": ["mmlu_law"]},
    "configs": {
        "arc_easy": {"dataset_path": "allenai/ai2_arc", "dataset_name": "ARC-Easy", "num_fewshot": 0},
        "gsm8k": {"dataset_path": "/home/me/gsm8k", "test_split": "test", "num_fewshot": 5},
        "mmlu_law": {"dataset_path": "cais/mmlu", "dataset_name": "law"},
    },
    "n-samples": {"gsm8k": {"original": 1319, "effective": 8}},
}
SCORES = [
    ("arc_easy (0-shot)", "allenai/ai2_arc", "acc", 0.5),
    ("arc_easy (0-shot)", "allenai/ai2_arc", "acc_norm", 0.25),
    ("gsm8k (5-shot, 8 of 1,319 samples)", "gsm8k", "exact_match (strict-match)", 0.125),
    ("mmlu", "cais/mmlu", "acc", 0.75),
]


def card_of(hub, revision="main"):
    return hub.repos[REPO].files(revision)["README.md"].decode()


def scores_in(card):
    results = ModelCard(card).data.eval_results
    return [(r.dataset_name, r.dataset_type, r.metric_name, r.metric_value) for r in results]


def record(folder, results, run=cli, **encoding):
    (path := folder.with_name("results.json")).write_text(json.dumps(results), **encoding)
    return run("verify", folder, "--scores", path)


@pytest.fixture
def sizes(new, tmp_path):
    """Three artifacts of one source."""
    smallest = shutil.copytree(OLD, tmp_path / "smallest")
    for folder, max_mb, kl in ((new, 0.5, 0.02), (smallest, 0.25, 0.08)):
        edit_manifest(folder, "recipe", weights="int4", max_mb=max_mb, calibration="my `text` <b>.txt")
        edit_manifest(folder, "quality", kl=kl)
    return [OLD, new, smallest]


def test_the_card_says_what_a_reader_needs(hub, sizes):
    pagecast.publish(sizes[1], REPO)
    manifest = read_manifest(sizes[1])
    for words in (
        *("x86-64 with AVX2, or on 64-bit ARM", "pip install", f"{manifest.weights_bytes / 1e6:.1f} MB"),
        *("Calibrated: yes, on `my _text_ _b_.txt`", manifest.quality.method, "1.98% less likely"),
    ):
        assert words in card_of(hub)
    pagecast.publish(OLD, REPO)
    assert "Calibrated: no" in card_of(hub)


def test_several_artifacts_get_branches_a_table_and_a_chart(hub, sizes):
    assert f"{REPO}/tree/0.25mb" in cli("publish", *sizes, REPO, "--dry-run")
    assert not hub.repos
    cli("publish", *sizes, REPO)
    main = published(hub)
    chart = ElementTree.fromstring(main.pop(CHART))
    assert [main, published(hub, "0.5mb"), published(hub, "0.25mb")] == list(map(contents, sizes))
    assert f"pagecast run {REPO}@0.5mb " in card_of(hub, "0.5mb")
    rows = [line for line in card_of(hub).splitlines() if " MB | " in line]
    assert [("0.5mb" in row, "KL 0.0200" in row) for row in rows].count((True, True)) == 1
    assert len(rows) == 3 and f"]({CHART})" in card_of(hub)
    labels = {text.text: float(text.get("y")) for text in chart.findall("{*}text[@dx]")}
    assert sorted(labels, key=labels.get) == ["0.25mb", "0.5mb", "int8"], "the highest KL is at the top"

    assert pagecast.publish(OLD, REPO).removed == (CHART,)
    assert CHART not in card_of(hub)


def test_a_kl_on_other_text_is_marked_and_not_charted(hub, sizes):
    edit_manifest(sizes[1], "quality", method="other text")
    pagecast.publish(sizes[:2], REPO)
    assert "on another text" in card_of(hub)
    assert CHART not in published(hub)


def test_an_edited_card_gets_the_table_too(hub, sizes):
    (sizes[1] / "README.md").write_text("My words.\n")
    pagecast.publish(sizes[1:], REPO)
    assert card_of(hub).startswith("My words.") and "[0.25mb]" in card_of(hub)


@pytest.mark.parametrize(
    ("part", "changes", "options", "message"),
    [
        ("source", {"name": "another"}, {}, "not of one source"),
        ("recipe", {"max_mb": 0.5}, {}, "both have the recipe 0.5mb"),
        ("quality", {"kl": 1.0}, {}, "noticeably worse"),
        ("source", {}, {"revision": "dev"}, "Drop the branch"),
        ("source", {}, {"create_pr": True}, "--create-pr"),
    ],
)
def test_nothing_is_sent_unless_all_can_be(hub, sizes, part, changes, options, message):
    edit_manifest(sizes[2], part, **changes)
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.publish(sizes, REPO, **options)
    assert not hub.calls


def test_scores_are_recorded_added_to_and_published(hub, new):
    assert "arc_easy (0-shot), gsm8k" in record(new, RESULTS, encoding="utf-16")
    assert scores_in((new / "README.md").read_text()) == SCORES
    record(new, {"results": {"mmlu": {"acc,none": 0.5}, "mine": {"f1,none": 1, "bleu,none": float("nan")}}})
    pagecast.publish(new, REPO)
    assert scores_in(card_of(hub)) == [*SCORES[:3], ("mmlu", "mmlu", "acc", 0.5), ("mine", "mine", "f1", 1)]
    assert f"pagecast run {REPO} " in card_of(hub), "it is still a generated card"


@pytest.mark.parametrize("metadata", ["", "---\nlicense: mit\n---\n"])
def test_scores_keep_an_edited_cards_text(hub, new, metadata):
    (new / "README.md").write_text(f"{metadata}My wörds.\n\n---\n", encoding="utf-8-sig", newline="\r\n")
    record(new, RESULTS)
    pagecast.publish(new, REPO)
    card = ModelCard(card_of(hub))
    assert (scores_in(card_of(hub)), card.data.license) == (SCORES, "mit" if metadata else None)
    assert card.text.startswith("My wörds.\n\n---\n")


@pytest.mark.parametrize(
    ("results", "message"),
    [([], "holds no results"), ({"results": {"a": 1}}, "holds no results"), ({"results": {}}, "no task")],
)
def test_a_file_without_scores_changes_nothing(new, results, message):
    assert message in record(new, results, refusal)
    assert (new / "README.md").read_bytes() == (OLD / "README.md").read_bytes()


def test_scores_need_a_folder_and_a_file(hub, new):
    assert "pull -o" in refusal("verify", REPO, "--scores", "results.json")
    assert "There is no file" in refusal("verify", new, "--scores", new)
