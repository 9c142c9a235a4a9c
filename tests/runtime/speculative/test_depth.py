"""How deep the speculator drafts, on a simulated machine whose costs and acceptance are known."""

import math
import random
from types import SimpleNamespace

import pytest

from pagecast.runtime.core.batch import CacheConfig
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.core.sampler import Sample, TokenLogprob
from pagecast.runtime.core.scheduler import Scheduler
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.speculative import speculator
from pagecast.runtime.speculative.prompt_lookup import PromptLookup

MEMORY_BOUND = lambda rows: max(1, rows / 5)  # noqa: E731
ARITHMETIC_BOUND = lambda rows: 0.1 + 0.9 * rows  # noqa: E731
EXPERTS = lambda rows: 0.8 + 0.2 * rows  # noqa: E731
DRAFT_STEP = 0.08
PROMPT = 500


class Machine:
    """Writes `text` after its first tokens. Its drafter is right at `acceptance`, and its clock is noisy."""

    def __init__(self, monkeypatch, cost, acceptance=None, noise_seed=0):
        self.cost, self.acceptance, self.now, self.rows = cost, acceptance, 0.0, []
        self.noise = random.Random(noise_seed)
        monkeypatch.setattr(speculator, "time", SimpleNamespace(perf_counter=lambda: self.now))

    def speed_up(self, text, seed=None):
        self.text = text
        config = CacheConfig(1 << 20, 1 << 14, 32, 1024)
        scheduler = Scheduler(config, max_batch_tokens=512, prefix_caching=False, stop_ids=())
        planner = speculator.Speculator(scheduler, None if self.acceptance is None else self)
        scheduler.add(Sequence(0, text[:PROMPT], SamplingParams(max_tokens=len(text) - PROMPT, seed=seed)))
        while scheduler.running or scheduler.waiting:
            planner.propose()
            planner.trim()
            step = scheduler.schedule()
            self.rows.append(len(step.rows))
            planner.record(step, self._spend(self.cost(len(step.rows))))
            scheduler.commit(step, [Sample(text[row.position + 1]) for row in step.rows])
        return (len(text) - PROMPT) / self.now

    def observe(self, step, running):
        pass

    def prepare(self, sequence):
        return True

    def draft(self, sequences):
        self._spend(DRAFT_STEP)
        position = len(sequences[0].tokens) + len(sequences[0].draft)
        token = self.text[position] if random.Random(position).random() < self.acceptance else 0
        return [Sample(token, TokenLogprob(token, math.log(0.7), {}))]

    def _spend(self, seconds):
        self.now += seconds
        return seconds * self.noise.lognormvariate(0, 0.05) * (3 if self.noise.random() < 0.02 else 1)


def best_speed_up(cost, acceptance):
    return max(
        sum(acceptance**k for k in range(rows)) / (cost(rows) + DRAFT_STEP * (rows - 1))
        for rows in range(1, 17)
    )


@pytest.mark.parametrize(
    "cost", [MEMORY_BOUND, ARITHMETIC_BOUND, EXPERTS], ids=["memory", "arithmetic", "experts"]
)
@pytest.mark.parametrize("acceptance", [0, 0.4, 0.8, 1])
def test_the_depth_comes_near_the_best_for_the_machine_and_the_drafter(monkeypatch, cost, acceptance):
    found = Machine(monkeypatch, cost, acceptance).speed_up(list(range(1, PROMPT + 3000)))
    assert found > (0.97 if acceptance == 0 and cost is not ARITHMETIC_BOUND else 0.91) * best_speed_up(
        cost, acceptance
    )


def test_lookup_all_but_stops_where_it_does_not_pay_and_starts_again_for_a_quotation(monkeypatch):
    noise = random.Random(0).choices(range(8), k=1500)  # every short phrase recurs, and predicts nothing
    machine = Machine(monkeypatch, EXPERTS)
    assert machine.speed_up(noise) > 0.97
    machine = Machine(monkeypatch, EXPERTS)
    machine.speed_up(noise + noise[:300])
    assert len(machine.rows) < 1000 + 60


def test_a_seeded_request_is_cut_into_the_same_steps_whatever_the_clock_says(monkeypatch):
    text, steps = list(range(1, PROMPT + 300)), {}
    for seed in (None, 1):
        for cost in (MEMORY_BOUND, ARITHMETIC_BOUND):
            machine = Machine(monkeypatch, cost, 0.8, noise_seed=len(steps))
            machine.speed_up(text, seed)
            steps[seed, cost] = machine.rows
    assert steps[1, MEMORY_BOUND] == steps[1, ARITHMETIC_BOUND]
    assert steps[None, MEMORY_BOUND] != steps[None, ARITHMETIC_BOUND]


def test_lookup_follows_a_longest_match_as_a_plain_search_finds_it():
    chance = random.Random(0)
    lookup = PromptLookup(tokens := [0xD800])  # as a character, half of a surrogate pair
    for _ in range(300):
        tokens += chance.choices([0xD800, 0xDC00, 250_000], k=chance.randint(1, 3))
        matches = {
            start: next(n for n in range(start + 1) if n == start or tokens[start - 1 - n] != tokens[-1 - n])
            for start in range(1, len(tokens))
        }
        longest = max(matches.values())
        expected = (
            [tokens[start : start + 5] for start in matches if matches[start] == longest] if longest else [[]]
        )
        assert [guess.token for guess in lookup.guess(5)] in expected
