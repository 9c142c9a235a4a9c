"""The real Hub client against the stand-in.

test_install.py runs this file again with the newest client, in a base install, so it must not import torch.
"""

import errno
import itertools
import json
import pickle
import shutil
import socket
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from huggingface_hub import ModelCard, constants, file_download

import pagecast
from pagecast.cli import command
from pagecast.manifests.artifact import open_artifact, read_manifest, write_manifest
from pagecast.manifests.integrity import describe_file
from pagecast.models import open_model
from pagecast.runtime.execution.worker import Post
from pagecast.runtime.options import EngineOptions
from tests.hub.stand_in import READ_TOKEN, WRITE_TOKEN, Hub, Repo

OLD = Path(__file__).parents[1] / "formats/1"
REPO, WEIGHTS = "me/tiny", "openvino_model.bin"


@pytest.fixture
def hub(monkeypatch, tmp_path):
    def loopback_only(host, *rest, lookup=socket.getaddrinfo, **keywords):
        if host != "127.0.0.1":
            pytest.fail(f"The client tried to reach {host}, not the stand-in.")
        return lookup(host, *rest, **keywords)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    with Hub() as stand_in:
        # The client reads HF_ENDPOINT when it is imported, into both of these.
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, stand_in.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", stand_in.url)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
        monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "no token"))
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
        monkeypatch.setenv("HF_TOKEN", WRITE_TOKEN)
        monkeypatch.setenv("PAGECAST_CACHE", str(tmp_path / "pagecast"))
        monkeypatch.setattr(time, "sleep", lambda seconds: None)
        yield stand_in


@pytest.fixture
def new(tmp_path):
    """Another artifact: other weights, another template, and one file fewer."""
    folder = shutil.copytree(OLD, tmp_path / "new")
    manifest = read_manifest(folder)
    del manifest.files["tokenizer_config.json"]
    for name in (WEIGHTS, "chat_template.jinja"):
        (folder / name).write_bytes((OLD / name).read_bytes() + b" ")
        manifest.files[name] = describe_file(folder / name)
    write_manifest(folder, manifest)
    return folder


def contents(folder):
    return {name: (folder / name).read_bytes() for name in (*read_manifest(folder).files, "manifest.json")}


def published(hub, revision="main"):
    return {
        name: data
        for name, data in hub.repos[REPO].files(revision).items()
        if name not in ("README.md", ".gitattributes")
    }


def push(hub, **files):
    hub.repos[REPO].commit("main", hub.repos[REPO].files() | files)


def edit_manifest(folder, part, **changes):
    fields = json.loads((folder / "manifest.json").read_text())
    fields[part].update(changes)
    (folder / "manifest.json").write_text(json.dumps(fields))


def cli(*arguments):
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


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
    assert not can_override or pagecast.publish(new, REPO, allow_unchecked=True).commit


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


def test_a_full_disk_is_explained(hub, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "full")

    pagecast.publish(OLD, REPO)
    with monkeypatch.context() as patch, pytest.raises(pagecast.PagecastError, match="is full"):
        patch.setattr(file_download, "http_get", full)
        open_model(REPO)
    usage = shutil.disk_usage(OLD)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=50_000))
    with pytest.raises(pagecast.PagecastError, match="is free"):
        open_model(REPO)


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


def faults_at_each_call(hub, fault, lasting):
    """Arms a fault at the first call, then the second, and so on, until one is never reached."""
    for first in itertools.count(1):
        hub.calls.clear()
        hub.fault = lambda n, first=first: fault if n == first or (lasting and n > first) else None
        yield
        if len(hub.calls) < first:
            assert first > 10
            return


def succeeds(action):
    try:
        action()
    except pagecast.PagecastError:
        return False
    return True


FAULTS = [(429, False), (503, False), ("drop", False), ("lose", False), (500, True), ("lose", True)]


@pytest.mark.parametrize(("fault", "lasting"), FAULTS)
def test_a_fault_at_any_call_of_an_upload_leaves_the_old_artifact_or_the_new(hub, new, fault, lasting):
    pagecast.publish(OLD, REPO)
    repo, start = hub.repos[REPO], hub.repos[REPO].sha("main")
    for _ in faults_at_each_call(hub, fault, lasting):
        repo.branches["main"] = start
        repo.objects.clear()
        shutil.rmtree(constants.HF_HUB_CACHE, ignore_errors=True)
        done = succeeds(lambda: pagecast.publish(new, REPO))
        assert done or lasting
        assert published(hub) in ([contents(new)] if done else [contents(OLD), contents(new)])


@pytest.mark.parametrize(("fault", "lasting"), FAULTS)
def test_a_fault_at_any_call_of_a_download_leaves_the_old_artifact_or_the_new(
    hub, new, monkeypatch, tmp_path, fault, lasting
):
    pagecast.publish(OLD, REPO)
    open_model(REPO)
    start = shutil.copytree(constants.HF_HUB_CACHE, tmp_path / "start", symlinks=True)
    pagecast.publish(new, REPO)
    for _ in faults_at_each_call(hub, fault, lasting):
        shutil.rmtree(constants.HF_HUB_CACHE)
        shutil.copytree(start, constants.HF_HUB_CACHE, symlinks=True)
        assert succeeds(lambda: open_model(REPO)) or lasting
        with monkeypatch.context() as patch:
            patch.setattr(constants, "HF_HUB_OFFLINE", True)
            held = contents(open_model(REPO).folder)
        assert held in (contents(OLD), contents(new))
        assert held == contents(new) or lasting or hub.fault(1)  # at the first call, the Hub counts as down


def test_a_stage_on_another_machine_fetches_the_drivers_commit(hub):
    pagecast.publish(OLD, REPO)
    post = pickle.loads(pickle.dumps(Post(open_model(REPO), EngineOptions(), range(1))))
    hub.repos[REPO].commit("main", {"manifest.json": b"pushed meanwhile"})
    shutil.rmtree(constants.HF_HUB_CACHE)
    assert post.own_copy().manifest == read_manifest(OLD)
