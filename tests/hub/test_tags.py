import contextlib
import json

import pytest
from click.testing import CliRunner

import pagecast
from pagecast.cli import command
from pagecast.converter.checkpoints.finding import find_tokenizer, open_checkpoint
from pagecast.converter.progress import silent
from pagecast.resolve import find_artifact, manifest_of, open_adapters, open_model, with_local_draft
from pagecast.runtime.options import EngineOptions
from tests.hub.fixtures import cli, hub_fixture, offline  # noqa: F401
from tests.hub.samples import OLD, REPO, contents, new_fixture  # noqa: F401
from tests.hub.stand_in import Repo

TAKERS = {
    "run": open_model,
    "inspect": manifest_of,
    "vllm": find_artifact,
    "convert": lambda model: open_checkpoint(model, silent),
    "tokenizer": find_tokenizer,
    "draft": lambda model: with_local_draft(EngineOptions(draft=model)),
    "adapter": lambda model: open_adapters({"a": model}, [open_model(OLD)]),
}


@pytest.fixture
def repo(hub, new):
    """OLD on main, and `new` on the branch int4."""
    hub.repos[REPO] = repo = Repo()
    repo.commit("main", contents(OLD))
    repo.commit("int4", contents(new))
    return repo


def test_a_mirror_that_answers_a_plain_404_has_no_such_revision(hub, repo):
    hub.fault = lambda _: 404 if "latest" in str(hub.calls[-1]) or "int5" in str(hub.calls[-1]) else None
    assert contents(open_model(f"{REPO}:latest").folder) == contents(OLD)
    with pytest.raises(pagecast.PagecastError, match="has no revision 'int5'"):
        open_model(f"{REPO}:int5")


def test_a_tag_names_a_revision_online_and_offline(repo, new):
    for connection in (contextlib.nullcontext(), offline()):
        with connection:
            assert contents(open_model(REPO).folder) == contents(OLD)
            assert contents(open_model(f"{REPO}:int4").folder) == contents(new)
            assert contents(find_artifact(f"{REPO}:{repo.sha('int4')}").folder) == contents(new)
            assert cli("pull", f"{REPO}:int4").strip().endswith(repo.sha("int4"))
            assert find_tokenizer(f"{REPO}:int4").name == repo.sha("int4")


@pytest.mark.parametrize("take", TAKERS.values(), ids=TAKERS)
def test_a_tag_that_names_nothing_is_refused(repo, take):
    open_model(REPO)
    with pytest.raises(pagecast.PagecastError, match="no revision 'nonsense'"):
        take(f"{REPO}:nonsense")
    with pytest.raises(pagecast.PagecastError, match=":int4"):
        take(f"{REPO}@main:int4")
    with offline(), pytest.raises(pagecast.PagecastError, match="HF_HUB_OFFLINE"):
        take(f"{REPO}:int4")


def test_latest_is_no_tag_unless_the_repo_has_such_a_revision(repo, new):
    for connection in (contextlib.nullcontext(), offline()):
        with connection:
            assert contents(open_model(f"{REPO}:latest").folder) == contents(OLD)
    assert contents(open_model(f"{REPO}@int4:latest").folder) == contents(new)
    repo.commit("latest", contents(new))
    for connection in (contextlib.nullcontext(), offline()):
        with connection:
            assert contents(open_model(f"{REPO}:latest").folder) == contents(new)


def test_a_tag_that_is_both_a_branch_and_a_gguf_is_refused_with_both_spellings(repo, new):
    repo.commit("main", contents(OLD) | {"m-int4.gguf": b"", "m-Q8_0.gguf": b""})
    with pytest.raises(pagecast.PagecastError, match=f"ambiguous.* {REPO}@int4 .* {REPO}@main:int4 "):
        open_model(f"{REPO}:int4")
    assert open_checkpoint(f"{REPO}@main:int4", silent).save.files == ("m-int4.gguf",)
    assert open_checkpoint(f"{REPO}:Q8_0", silent).save.files == ("m-Q8_0.gguf",)
    with offline():
        assert open_checkpoint(f"{REPO}:Q8_0", silent).save.files == ("m-Q8_0.gguf",)


@pytest.mark.parametrize("taker", ["inspect", "tokenizer", "adapter"])
def test_a_gguf_is_refused_where_it_cannot_serve(repo, taker):
    repo.commit("main", contents(OLD) | {"m-Q8_0.gguf": b""})
    with pytest.raises(pagecast.PagecastError, match=f"{REPO}:Q8_0 (names a GGUF|is not an artifact)"):
        TAKERS[taker](f"{REPO}:Q8_0")


def test_publish_refuses_a_tag(hub):
    with pytest.raises(pagecast.PagecastError, match=f"{REPO}@BRANCH"):
        pagecast.publish(OLD, f"{REPO}:int4")
    assert not hub.calls


def test_remove_applies_a_tag(repo):
    for model in (REPO, f"{REPO}:int4"):
        cli("pull", model)
    assert CliRunner().invoke(command, ["remove", f"{REPO}:nonsense"]).exit_code == 1
    assert [e["id"] for e in json.loads(cli("remove", f"{REPO}:int4", "--json"))] == [repo.sha("int4")]
    assert [e["id"] for e in json.loads(cli("remove", f"{REPO}:latest", "--json"))] == [repo.sha("main")]
