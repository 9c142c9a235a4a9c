"""The checks that scripts/check-agents makes of a server's log can fail."""

import pytest

from scripts.agents.coding_agents import CheckFailed
from scripts.agents.server_log import check_none_failed, check_only_new_tokens_computed, requests_in


def turns(*counts):
    line = "POST /v1/messages 200 prompt_tokens={} cached_tokens={} generated_tokens=1 total=1.000s"
    return requests_in(line.format(*pair) for pair in counts)


def test_a_turn_that_computes_an_earlier_one_again_fails():
    assert "1,000 of 1,000, 108 of 1,100" in check_only_new_tokens_computed(
        turns((1000, 0), (90, 0), (1100, 992))
    )
    with pytest.raises(CheckFailed, match="computed again"):
        check_only_new_tokens_computed(turns((1000, 0), (1100, 928)))
    with pytest.raises(CheckFailed, match="no second turn"):
        check_only_new_tokens_computed(turns((1000, 0)))


def test_a_refused_request_fails():
    with pytest.raises(CheckFailed, match="HEAD /api/hello got 404"):
        check_none_failed(requests_in(["HEAD /api/hello 404 total=0.001s"]))
