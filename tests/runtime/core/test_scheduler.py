"""The scheduler and pool against a simulated cache, in which a token depends on all that was read."""

import random
import zlib
from collections import Counter, deque

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pagecast.runtime.core.batch import CacheConfig, StepBatch, Window
from pagecast.runtime.core.block_pool import BlockPool
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.core.sampler import Sample, TokenLogprob
from pagecast.runtime.core.scheduler import Scheduler
from pagecast.runtime.core.sequence import Sequence

BLOCK, VOCABULARY, CONTEXT, STOP = 4, 12, 40, 11


def next_token(context):
    return zlib.crc32(bytes(context)) % VOCABULARY


def alone(prompt, max_tokens, longest):
    tokens = list(prompt)
    while True:
        tokens.append(next_token(tokens))
        if tokens[-1] == STOP or len(tokens) >= min(longest, len(prompt) + max_tokens):
            return tokens


class World:
    def __init__(self, blocks, budget=64, prefix_caching=True, depth=1, states=0, window=None):
        self.cache_config = CacheConfig(VOCABULARY, CONTEXT, BLOCK, blocks, num_states=states, window=window)
        self.budget, self.states, self.window_slots = budget, {}, {}
        self.scheduler = Scheduler(
            self.cache_config,
            max_batch_tokens=budget,
            prefix_caching=prefix_caching,
            stop_ids=[STOP],
            depth=depth,
        )
        self.depth, self.in_flight = depth, deque()
        self.longest = min(CONTEXT, self.scheduler.pool.size * BLOCK + 1)
        self.slots, self.sequences, self.finished = {}, [], {}

    def add(self, prompt, **params):
        self.sequences.append(Sequence(len(self.sequences), list(prompt), SamplingParams(**params)))
        self.scheduler.add(self.sequences[-1])
        return self.sequences[-1]

    def step(self, fail=False):
        """Plan as many steps as may be in flight, and finish the oldest."""
        while len(self.in_flight) < self.depth and (step := self.scheduler.schedule()):
            StepBatch.from_chunks(step.chunks, BLOCK).validate(self.cache_config)
            assert sum(len(chunk.token_ids) for chunk in step.chunks) <= self.budget
            self.check_ownership()
            self.in_flight.append(
                (step, [token for chunk in step.chunks for token in self.compute(chunk, fail)])
            )
        if not self.in_flight:
            return False
        step, picks = self.in_flight.popleft()
        if fail:
            self.in_flight.clear()
            self.scheduler.roll_back()
        else:
            tokens = [
                pick if row.given is None else row.given for pick, row in zip(picks, step.rows, strict=True)
            ]
            samples = [Sample(token, TokenLogprob(token, 0.0, {})) for token in tokens]
            for progress in self.scheduler.commit(step, samples):
                self.finished[progress.sequence.id] = progress.finish_reason
        self.check_ownership()
        return True

    def lose_cache(self):
        for memory in (self.slots, self.states, self.window_slots):
            memory.clear()
        self.in_flight.clear()
        self.scheduler.lose_cache()

    def compute(self, chunk, fail):
        end = chunk.past + len(chunk.token_ids)
        slots = [(chunk.blocks[position // BLOCK], position % BLOCK) for position in range(end)]
        for position, token in enumerate(chunk.token_ids, start=chunk.past):
            slot = slots[position]
            assert self.scheduler.pool.ref_count(slot[0]) == 1, "a shared block was written"
            history = self.slots[slots[position - 1]] if position else ()
            self.slots[slot] = (255,) if fail else (*history, token)
        if not fail:
            # As with real keys, a slot is valid only behind the very prefix that it was computed from.
            whole = self.slots[slots[-1]]
            assert [self.slots[slot] for slot in slots] == [whole[: i + 1] for i in range(end)]
        self.check_state_and_window(chunk, [self.slots[slot] for slot in slots], fail)
        return [next_token(self.slots[slot]) for slot in slots[end - chunk.logits :]]

    def check_state_and_window(self, chunk, histories, fail):
        """Each must hold what the full cache holds for the same tokens."""
        cache, end = self.scheduler.cache, len(histories)
        if cache.states:
            read, *written = chunk.states
            assert fail or not chunk.past or self.states[read] == histories[chunk.past - 1]
            assert all(cache.states.pool.ref_count(slot) == 1 for slot in written), (
                "a shared state was written"
            )
            self.states.update(zip(written, histories[end - len(written) :], strict=True))
        for position in (
            range(max(0, chunk.past - self.cache_config.window.size + 1), end) if cache.windows else ()
        ):
            slot = chunk.window_blocks[position // BLOCK], position % BLOCK
            if position >= chunk.past:
                assert cache.windows.pool.ref_count(slot[0]) == 1, "a shared block was written"
                self.window_slots[slot] = histories[position]
            assert fail or self.window_slots[slot] == histories[position]

    def check_ownership(self):
        pool = self.scheduler.pool
        owners = Counter(block for sequence in self.scheduler.running for block in sequence.blocks)
        assert pool._ref_counts == owners
        assert pool.free_count == pool.size - len(owners)

    def drain(self):
        assert any(not self.step() for _ in range(5000)), "requests starved"


@settings(max_examples=300)
@given(st.integers(0, 2**32), st.integers(2, 20), st.integers(1, 30), st.booleans(), st.integers(1, 4))
@pytest.mark.parametrize(
    ("is_hybrid", "slides"),
    [
        (False, False),
        pytest.param(True, False, marks=pytest.mark.slow),
        pytest.param(False, True, marks=pytest.mark.slow),
        pytest.param(True, True, marks=pytest.mark.slow),
    ],
)
def test_any_traffic_gives_each_request_its_lone_result(
    is_hybrid, slides, seed, blocks, budget, prefix_caching, depth
):
    chance, aborted, window = random.Random(seed), set(), None
    if slides:
        budget, size = budget % 6 + 1, chance.randint(1, 12)
        window = Window(size, 2 * blocks, (size + (depth + 1) * budget) // BLOCK + chance.randint(2, 6))
    world = World(blocks, budget, prefix_caching, depth, is_hybrid * chance.choice([1, 2, 3, 9]), window)
    assert bool(world.scheduler.cache.windows) == slides
    stems = [chance.choices(range(2), k=CONTEXT) for _ in range(2)]
    for _ in range(60):
        action = chance.random()
        if action < 0.25:
            prompt = chance.choice(stems)[: chance.randrange(1, world.longest)]
            prompt[chance.randrange(len(prompt))] = chance.randrange(2)
            world.add(
                prompt, max_tokens=chance.randint(1, 20), prompt_logprobs=chance.choice([None, None, 0])
            )
        elif action < 0.3 and world.sequences:
            aborted.add(victim := chance.choice(world.sequences).id)
            world.scheduler.abort(victim)
        elif action < 0.31:
            world.lose_cache()
        else:
            for sequence in world.scheduler.running:
                if sequence.computed == len(sequence.tokens) - 1 and chance.random() < 0.4:
                    right = alone(sequence.tokens, chance.randint(1, 4), CONTEXT)[len(sequence.tokens) :]
                    sequence.draft = right + chance.choices(range(VOCABULARY), k=chance.randrange(3))
            world.step(fail=action > 0.95)
    world.drain()

    assert world.scheduler.cache.usage == 0
    for sequence in (s for s in world.sequences if s.id not in aborted):
        prompt = sequence.tokens[: sequence.prompt_length]
        assert sequence.tokens == alone(prompt, sequence.params.max_tokens, world.longest)
        assert world.finished[sequence.id] == ("stop" if sequence.tokens[-1] == STOP else "length")
        if sequence.params.prompt_logprobs is not None:
            assert [logprob.token_id for logprob in sequence.prompt_logprobs] == prompt[1:]


def test_a_long_request_is_not_starved_by_endless_short_ones():
    world = World(blocks=8, budget=8)
    world.add([1], max_tokens=3, ignore_eos=True)
    long = world.add([2] * 30, max_tokens=2, ignore_eos=True)
    for _ in range(12):
        world.add([1], max_tokens=3, ignore_eos=True)
        world.step()
    assert long.output_length == 2


def test_a_short_prompt_shares_the_steps_of_a_long_one_which_keeps_half_of_each():
    world = World(blocks=100, budget=8)
    long = world.add([2] * 38, max_tokens=1)
    world.step()
    short = world.add([1] * 3, max_tokens=2, ignore_eos=True)
    world.step()
    assert (short.output_length, long.computed) == (1, 8 + 5)
    for steps in range(1, 8):  # endless short ones leave it at least half of what decoding does not take
        world.add([steps, 1, 1, 1], max_tokens=1)
        world.step()
    assert (short.output_length, long.output_length) == (2, 1)


def test_a_second_long_prompt_is_not_starved_by_endless_short_ones_that_overtake_it():
    world = World(blocks=22, budget=8)
    _, second = (world.add([i] * 38, max_tokens=1) for i in (2, 3))
    for i in range(40):
        world.add([i % 11, 1], max_tokens=6, ignore_eos=True)
        world.step()
    assert second.output_length == 1


def test_choices_of_one_prompt_wait_for_its_blocks_instead_of_computing_it_again():
    world = World(blocks=100, budget=8)
    _, *others = (world.add([2] * 37, max_tokens=1) for _ in range(3))
    world.drain()
    assert [sequence.cached_tokens for sequence in others] == [32, 36]  # all the full blocks by then


def test_streams_that_sit_a_step_out_do_not_raise_its_limit_on_prompt_tokens():
    world = World(blocks=100, budget=30)
    streams = [world.add([i], ignore_eos=True) for i in range(6)]
    world.step()
    for stream in streams[1:]:
        stream.awaits_mask = True
    world.scheduler.max_prefill_tokens_with_decode = 4
    world.add([2] * 30)
    assert [len(chunk.token_ids) for chunk in world.scheduler.schedule().chunks] == [1, 4]


def test_requests_needing_four_times_the_cache_all_finish_whole():
    world = World(blocks=40)
    sequences = [world.add([i % 11, i // 11], max_tokens=18, ignore_eos=True) for i in range(32)]
    world.drain()
    assert world.scheduler.preemptions
    assert {sequence.output_length for sequence in sequences} == {18}


@pytest.mark.parametrize(("second", "cached"), [([1] * 9, 8), ([1] * 8, 4), ([2] + [1] * 8, 0)])
def test_only_full_blocks_behind_the_same_prefix_are_reused(second, cached):
    world = World(blocks=10)
    world.add([1] * 10, max_tokens=1)
    world.drain()
    sequence = world.add(second, max_tokens=1)
    world.drain()
    assert sequence.cached_tokens == cached


def test_eviction_takes_the_tail_of_a_prefix_first():
    pool = BlockPool(2)
    blocks = pool.allocate(2)
    pool.publish(blocks[0], b"head")
    pool.publish(blocks[1], b"tail")
    pool.release(blocks)
    assert pool.allocate(1) == blocks[1:]
    assert pool.find_prefix([b"head", b"tail"]) == blocks[:1]


def test_streams_are_shared_out_over_the_steps_in_flight_and_a_long_prompt_overlaps_itself():
    world = World(blocks=100, budget=8, depth=2)
    long = world.add([1] * 20)
    assert [world.scheduler.schedule().chunks[0].past for _ in range(3)] == [0, 8, 16]
    world.scheduler.abort(long.id)
    for _ in range(6):
        world.add([1], ignore_eos=True)
    world.step()
    assert [len(world.scheduler.schedule().chunks) for _ in range(2)] == [3, 3]


def test_a_hybrids_next_turn_goes_on_from_the_reply_or_from_the_prompt_if_the_reply_is_rewritten():
    world = World(blocks=100, states=8)
    first = world.add([1] * 17, max_tokens=13, ignore_eos=True)
    world.drain()
    kept, rewritten = world.add([*first.tokens, 2], max_tokens=1), world.add([1] * 15 + [3] * 9, max_tokens=1)
    world.drain()
    assert (kept.cached_tokens, rewritten.cached_tokens) == (28, 8)


def test_a_hybrid_takes_a_snapshot_where_two_prompts_parted():
    world, cached = World(blocks=100, states=8), []
    for question in (2, 3, 4):
        sequence = world.add([1] * 13 + [question] * 20, max_tokens=1)
        world.drain()
        cached.append(sequence.cached_tokens)
    assert cached == [0, 0, 12]


def test_a_long_reply_keeps_one_snapshot_and_leaves_other_chats_theirs():
    world = World(blocks=100, states=4)
    other = world.add([1] * 13, max_tokens=1)
    world.drain()
    world.add([2], max_tokens=38, ignore_eos=True)
    world.drain()
    again = world.add(other.tokens[:13], max_tokens=1)
    world.drain()
    assert again.cached_tokens == 4


def test_a_window_holds_only_its_own_blocks():
    world = World(blocks=2, budget=4, window=Window(6, full_blocks=10, window_blocks=5))
    sequence, windows, held = (
        world.add([1] * 20, max_tokens=20, ignore_eos=True),
        world.scheduler.cache.windows,
        [],
    )
    while world.step():
        held.append(windows.pool.size - windows.pool.free_count)
    assert (len(sequence.tokens), max(held), world.scheduler.preemptions) == (40, 2, 0)


def test_blocks_are_shared_only_under_the_same_model_salt_and_rope_factors():
    def first_hash(model_key="m", is_long=False, salt=None):
        params = SamplingParams(cache_salt=salt)
        return Sequence(0, [1] * BLOCK, params, model_key=model_key, is_long=is_long).block_hashes(1, BLOCK)[
            0
        ]

    others = [first_hash("n"), first_hash(is_long=True), first_hash(salt="None"), first_hash(salt="\ud800")]
    assert first_hash() == first_hash() and len({first_hash(), *others}) == 5
