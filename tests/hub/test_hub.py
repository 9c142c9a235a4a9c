"""The real Hub client against the stand-in.

test_install.py runs this file again with the newest client, in a base install, so it must not import torch.
"""

import json
import pickle
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from huggingface_hub import ModelCard, constants, file_download

import pagecast
from pagecast.cli import command
from pagecast.manifests.artifact import read_manifest
from pagecast.resolve import open_model
from pagecast.runtime.distributed.worker import StageSpec
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from tests.hub.fixtures import cli, hub_fixture  # noqa: F401
from tests.hub.samples import OLD, REPO, WEIGHTS, contents, edit_manifest, new_fixture, published, push  # noqa: F401
from tests.hub.stand_in import READ_TOKEN, Repo


def test_one_commit_replaces_the_artifact_and_nothing_else(hub, new):
    pagecast.publish(OLD, REPO)
    push(hub, **{"notes.txt": b"mine"})
    (new / ".env").write_text("SECRET=1")
    before = len(hub.repos[REPO].commits)
    result = pagecast.publish(new, REPO)
    assert published(hub) == contents(new) | {"notes.txt": b"mine"}
    assert len(hub.repos[REPO].commits) == before + 1
    assert (result.url, result.commit) == (f"{hub.url}/{REPO}", hub.repos[REPO].sha("main"))
    assert result.removed == ("tokenizer_config.json",)


def test_unchanged_files_are_not_sent_again_even_after_a_failed_commit(hub):
    hub.fault = lambda _: 400 if "/commit/" in hub.calls[-1] else None
    with pytest.raises(pagecast.PagecastError, match="refused"):
        pagecast.publish(OLD, REPO)
    hub.fault, hub.calls = lambda _: None, []
    first = pagecast.publish(OLD, REPO)
    assert not any(call.startswith("PUT") for call in hub.calls)
    hub.received = 0
    assert pagecast.publish(OLD, REPO).commit == first.commit
    assert hub.received < (OLD / WEIGHTS).stat().st_size


def test_branches_hold_an_artifact_each(hub, new):
    pagecast.publish(OLD, REPO)
    assert f"{REPO}/tree/int4" in cli("publish", new, REPO, "--revision", "int4")
    assert (published(hub), published(hub, "int4")) == (contents(OLD), contents(new))
    assert contents(open_model(f"{REPO}@int4").folder) == contents(new)


def test_a_dry_run_writes_nothing(hub, new):
    assert pagecast.publish(OLD, REPO, dry_run=True).commit is None
    assert not hub.repos
    pagecast.publish(OLD, REPO)
    hub.calls.clear()
    assert json.loads(cli("publish", new, f"{REPO}@b", "--dry-run", "--json"))["removed"] == [
        "tokenizer_config.json"
    ]
    assert {call.split()[0] for call in hub.calls} <= {"GET", "HEAD"}


def test_private_means_private(hub, monkeypatch):
    hub.repos["me/public"] = Repo()
    with pytest.raises(pagecast.PagecastError, match="is public"):
        pagecast.publish(OLD, "me/public", private=True)
    pagecast.publish(OLD, REPO, private=True)
    monkeypatch.delenv("HF_TOKEN")
    with pytest.raises(pagecast.PagecastError, match="private model, run `hf auth login`"):
        open_model(REPO)


@pytest.mark.parametrize(
    ("spoil", "message", "can_override"),
    [
        (lambda f: (f / WEIGHTS).write_bytes((f / WEIGHTS).read_bytes()[::-1]), "damaged", False),
        (lambda f: edit_manifest(f, "architecture", context_length=7), "disagrees", False),
        (lambda f: edit_manifest(f, "quality", status="unmeasured", kl=None), "never measured", True),
        (lambda f: edit_manifest(f, "quality", kl=3.0), "failed its check", True),
    ],
)
def test_what_is_not_known_to_be_good_is_not_published(hub, new, spoil, message, can_override):
    spoil(new)
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.publish(new, REPO, allow_unchecked=not can_override)
    assert not hub.calls
    if can_override:
        pagecast.publish(new, REPO, allow_unchecked=True)
        assert published(hub) == contents(new)


@pytest.mark.parametrize(
    ("token", "message"), [("", "needs a token"), (READ_TOKEN, "write token"), ("hf_expired", "write token")]
)
def test_a_token_that_cannot_write_is_explained(hub, monkeypatch, token, message):
    pagecast.publish(OLD, REPO)
    monkeypatch.setenv("HF_TOKEN", token)
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.publish(OLD, REPO)


def test_the_card_has_valid_metadata_and_the_sources_text_stays_text(hub, new):
    def card():
        pagecast.publish(new, REPO)
        return ModelCard(hub.repos[REPO].files()["README.md"].decode())

    assert card().data.base_model is None
    edit_manifest(new, "source", name="`<b>\n---\n[a](b)", hub_id="them/base", licence="mit")
    data, text = card().data, card().text
    assert (data.base_model, data.get("base_model_relation"), data.license) == (
        "them/base",
        "quantized",
        "mit",
    )
    assert "# `__b__---__a__b_`" in text
    assert all(
        part in text for part in (f"pagecast run {REPO} ", "KL 0.0", "GiB for one user", "int8 groups of")
    )
    assert str(new) not in text


def test_an_edited_card_is_kept_wherever_it_was_edited(hub, new):
    def card_after(folder):
        pagecast.publish(folder, REPO)
        return hub.repos[REPO].files()["README.md"].decode()

    for words in ("My words.", "My second thoughts."):
        (new / "README.md").write_text(
            (OLD / "README.md").read_text() + words, encoding="utf-8-sig", newline="\r\n"
        )
        assert words in card_after(new)
        assert words in card_after(OLD)
    push(hub, **{"README.md": b"Edited on the Hub."})
    assert card_after(new) == card_after(OLD) == "Edited on the Hub."


def test_inspect_downloads_no_weights_and_pull_copies_the_whole_artifact(hub, tmp_path):
    pagecast.publish(OLD, REPO)
    assert json.loads(cli("inspect", REPO, "--json"))["format_version"] == 1
    assert not any(WEIGHTS in call for call in hub.calls)
    assert cli("pull", REPO, "-o", tmp_path / "out").strip() == str(tmp_path / "out")
    assert contents(open_artifact(tmp_path / "out").folder) == contents(OLD)
    assert not any(path.is_symlink() for path in (tmp_path / "out").iterdir())


@pytest.mark.parametrize(
    ("arrange", "model", "message"),
    [
        (lambda hub: None, "me/typo", "neither a folder nor a model"),
        (lambda hub: None, f"{REPO}@typo", "no revision 'typo'"),
        (lambda hub: setattr(hub.repos[REPO], "gated", True), REPO, "Accept its terms"),
        (lambda hub: setattr(hub, "fault", lambda _: 429), REPO, "limiting your requests"),
        (lambda hub: push(hub, **{"manifest.json": b'{"format_version": 9}'}), REPO, "Upgrade pagecast"),
        (lambda hub: hub.repos[REPO].files().pop("tokenizer.json"), REPO, "lacks tokenizer.json"),
    ],
)
def test_what_cannot_be_loaded_is_refused_before_the_weights(hub, arrange, model, message):
    pagecast.publish(OLD, REPO)
    arrange(hub)
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.load(model)
    assert not any(WEIGHTS in call for call in hub.calls)


@pytest.mark.parametrize("name", [WEIGHTS, "tokenizer.json", "manifest.json"])
def test_a_corrupt_cached_file_is_fetched_again(hub, name):
    pagecast.publish(OLD, REPO)
    cached = open_model(REPO).folder / name
    cached.resolve().chmod(0o644)
    cached.write_bytes(cached.read_bytes().replace(b"1", b"2"))
    assert contents(open_model(REPO).folder) == contents(OLD)


def test_a_file_that_is_wrong_on_the_hub_is_refused(hub):
    pagecast.publish(OLD, REPO)
    push(hub, **{WEIGHTS: b"other"})
    with pytest.raises(pagecast.PagecastError, match=f"{WEIGHTS} on the Hub does not match"):
        open_model(REPO)


def test_offline_mode_uses_the_cache_and_makes_no_call(hub, monkeypatch):
    commit = pagecast.publish(OLD, REPO).commit
    open_model(REPO)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    hub.calls.clear()
    assert (
        contents(open_model(REPO).folder) == contents(open_model(f"{REPO}@{commit}").folder) == contents(OLD)
    )
    with pytest.raises(pagecast.PagecastError, match="HF_HUB_OFFLINE"):
        open_model("me/other")
    assert not hub.calls


def test_a_stage_on_another_machine_fetches_the_drivers_commit(hub):
    pagecast.publish(OLD, REPO)
    spec = pickle.loads(pickle.dumps(StageSpec(open_model(REPO), EngineOptions(), range(1))))
    hub.repos[REPO].commit("main", {"manifest.json": b"pushed meanwhile"})
    shutil.rmtree(constants.HF_HUB_CACHE)
    assert spec.open_local_copy().manifest == read_manifest(OLD)


def test_a_pull_request_leaves_the_branch_as_it_is(hub, new):
    with pytest.raises(pagecast.PagecastError, match="neither a folder nor a model"):
        pagecast.publish(OLD, REPO, create_pr=True)
    pagecast.publish(OLD, REPO)
    result = json.loads(cli("publish", new, REPO, "--create-pr", "--json"))
    assert (published(hub), published(hub, "refs/pr/1")) == (contents(OLD), contents(new))
    assert result["url"] == f"{hub.url}/{REPO}/discussions/1"
    assert result["commit"] == hub.repos[REPO].sha("refs/pr/1")
    assert contents(open_model(f"{REPO}@refs/pr/1").folder) == contents(new)
    assert pagecast.publish(OLD, REPO, create_pr=True).url == f"{hub.url}/{REPO}"
    assert len(hub.repos[REPO].pull_requests) == 1


def test_a_draft_comes_from_the_hub(hub):
    pagecast.publish(OLD, REPO)
    with (
        pagecast.load(OLD, draft=REPO, precision="exact") as llm,
        pagecast.load(OLD, precision="exact") as alone,
    ):
        assert llm.generate("a", temperature=0, max_tokens=9) == alone.generate(
            "a", temperature=0, max_tokens=9
        )
    assert f"GET /{REPO}/resolve/{hub.repos[REPO].sha('main')}/{WEIGHTS}" in hub.calls
    with pytest.raises(pagecast.PagecastError, match=r"draft must be.*me/typo is neither"):
        pagecast.load(OLD, draft="me/typo")


def test_pulled_revisions_are_listed_and_removed_and_other_programs_downloads_stay(hub, new):
    def listed():
        return {(e["name"], e["kind"], *e["revisions"]) for e in json.loads(cli("list", "--json"))}

    assert listed() == set()
    pagecast.publish(OLD, REPO)
    pagecast.publish(new, REPO, revision="int4")
    hub.repos["them/other"] = Repo()
    foreign = Path(file_download.hf_hub_download("them/other", ".gitattributes"))
    for model in (REPO, f"{REPO}@int4"):
        cli("pull", model)
    assert listed() == {(REPO, "pulled", "main"), (REPO, "pulled", "int4")}
    assert f"{REPO}@int4  {hub.repos[REPO].sha('int4')[:12]}  pulled" in cli("list")

    assert CliRunner().invoke(command, ["remove", REPO, "them/other"]).exit_code == 1
    cli("remove", f"{REPO}@int4")
    assert listed() == {(REPO, "pulled", "main")}
    hub.calls.clear()
    assert contents(open_model(REPO).folder) == contents(OLD)
    assert not any("/resolve/" in call for call in hub.calls)
    cli("remove", REPO)
    assert (listed(), foreign.exists()) == (set(), True)
