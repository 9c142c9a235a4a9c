"""What `publish`, the card and `inspect` make of an artifact's recorded quality."""

import json

import pytest
from click.testing import CliRunner

import pagecast
from pagecast.cli import command
from tests.hub.fixtures import hub_fixture  # noqa: F401
from tests.hub.samples import REPO, edit_manifest, new_fixture  # noqa: F401

LONG = {"tokens": 4352}
POOR = [
    ({"kl": 1.0}, "the mean KL is 1 nats"),
    ({"long": LONG | {"kl": 0.28}}, "the mean KL at 4,352 tokens is 0.28 nats"),
    ({"kl": None, "cosine": 0.9995, "least_cosine": 0.989}, "the least cosine is 0.98900"),
    ({"kl": None, "cosine": 1, "long": LONG | {"cosine": 0.95}}, "the cosine at 4,352 tokens is 0.95"),
    ({"kl": None, "score_error": 0.9, "score_spread": 6}, "the scores' mean error is 0.9"),
]


def shown(hub, folder):
    """The published card, and all that the commands say."""
    inspected = CliRunner().invoke(command, ["inspect", str(folder)]).stdout
    as_json = json.loads(CliRunner().invoke(command, ["inspect", str(folder), "--json"]).stdout)
    return hub.repos[REPO].files()["README.md"].decode(), inspected, as_json["warning"] or ""


@pytest.mark.parametrize(("figures", "reason"), POOR)
def test_past_the_warning_limit_publishing_needs_a_flag_and_the_warning_follows(hub, new, figures, reason):
    edit_manifest(new, "quality", **figures)
    with pytest.raises(pagecast.PagecastError, match=f"noticeably worse.*{reason}.*--allow-unchecked"):
        pagecast.publish(new, REPO)
    assert not hub.calls
    pagecast.publish(new, REPO, allow_unchecked=True)
    assert all(f"noticeably worse than its source: {reason}" in text for text in shown(hub, new))


@pytest.mark.parametrize(("figures", "kl"), [({"kl": 1.0}, 1.0), ({"kl": 2.5}, 2.5), (POOR[1][0], 0.28)])
def test_the_publishers_own_limit_counts_only_if_it_is_met(hub, new, figures, kl):
    edit_manifest(new, "quality", **figures)
    edit_manifest(new, "recipe", max_kl=0.9 * kl)
    with pytest.raises(pagecast.PagecastError, match="--max-kl"):
        pagecast.publish(new, REPO)
    edit_manifest(new, "recipe", max_kl=kl)
    pagecast.publish(new, REPO)
    assert all("noticeably worse" in text for text in shown(hub, new))


def test_within_the_limit_nothing_warns(hub, new):
    edit_manifest(new, "quality", kl=0.1, long=LONG | {"kl": 0.09})
    pagecast.publish(new, REPO)
    assert not any("Warning" in text or "worse" in text for text in shown(hub, new))
