from hypothesis import given, settings
from hypothesis import strategies as st

from pagecast.runtime.core.batch import CacheConfig, PlannedChunk, StepBatch, Window
from pagecast.runtime.core.splitting import part, split

BLOCK = 4
CACHE_CONFIG = CacheConfig(
    vocab_size=1000,
    context_length=64,
    block_size=BLOCK,
    num_blocks=200,
    num_states=200,
    window=Window(7, 200, 200),
)


@st.composite
def batches(draw):
    blocks, chunks = draw(st.permutations(range(100))), []
    for index in range(draw(st.integers(1, 5))):
        new, past = draw(st.integers(1, 20)), draw(st.integers(0, 20))
        tokens, table = [100 * index + i for i in range(new)], blocks[20 * index : 20 * index + 20]
        states = list(range(30 * index, 30 * index + 1 + draw(st.sampled_from([1, new]))))
        logits, length = draw(st.integers(0, new)), draw(st.integers(0, 60))
        chunks.append(PlannedChunk(tokens, past, table, logits, length, states, table[::-1]))
    return chunks


def by_token(batch):
    """What the op does for each token: its id, position, every slot it attends to, and its other inputs."""
    found = []
    for index, past in enumerate(batch.past_lens):
        span = slice(*batch.block_indices_begins[index : index + 2])
        table = list(zip(batch.block_indices[span], batch.window_indices[span], strict=True))
        for position, row in enumerate(range(*batch.subsequence_begins[index : index + 2]), start=past):
            assert batch.position_ids[row] == position < batch.max_context_len
            slots = [(table[p // BLOCK], p % BLOCK) for p in range(position + 1)]
            found.append((batch.token_ids[row], slots, row in batch.logit_rows, batch.sequence_lens[index]))
    return found


@settings(max_examples=300)
@given(batches(), st.data())
def test_a_batch_can_be_cut_at_any_token(chunks, data):
    batch = StepBatch.from_chunks(chunks, BLOCK)
    start = data.draw(st.integers(0, len(batch.token_ids) - 1))
    stop = data.draw(st.integers(start + 1, len(batch.token_ids)))
    piece = part(batch, start, stop, BLOCK)
    piece.validate(CACHE_CONFIG)
    assert by_token(piece) == by_token(batch)[start:stop]


@given(batches(), st.integers(1, 30))
def test_the_parts_are_few_even_and_together_the_whole(chunks, most):
    batch = StepBatch.from_chunks(chunks, BLOCK)
    parts = split(batch, most, BLOCK)
    sizes = [len(piece.token_ids) for piece in parts]
    assert max(sizes) <= min(most, min(sizes) + 1)
    assert (len(parts) - 1) * most < len(batch.token_ids)
    assert [token for piece in parts for token in by_token(piece)] == by_token(batch)


def states_after(parts):
    """What each slot holds once the parts have run: the slot that it began from, and the tokens since."""
    slots = {}
    for piece in parts:
        for index, (read, *written) in enumerate(piece.states):
            tokens = piece.token_ids[slice(*piece.subsequence_begins[index : index + 2])].tolist()
            before = slots.get(read, [read])
            for kept, slot in enumerate(written, start=len(tokens) - len(written) + 1):
                slots[slot] = before + tokens[:kept]
    return slots


@given(batches(), st.integers(1, 30))
def test_the_parts_leave_the_same_states(chunks, most):
    batch = StepBatch.from_chunks(chunks, BLOCK)
    assert states_after(split(batch, most, BLOCK)) == states_after([batch])
