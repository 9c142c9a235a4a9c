"""Running an artifact over given tokens, and comparing distributions."""

import random

import numpy as np
from scipy.special import log_softmax

import pagecast


def random_tokens(count, seed=0, below=380):
    return random.Random(seed).choices(range(3, below), k=count)


def stepped_logprobs(model, tokens, chunk):
    blocks = model.allocate(-(-len(tokens) // model.block_size))
    pieces = [(tokens[start : start + chunk], start) for start in range(0, len(tokens), chunk)]
    logits = [model.step([pagecast.Chunk(new, past, blocks, len(new), len(tokens))]) for new, past in pieces]
    model.free(blocks)
    return log_softmax(np.concatenate(logits), axis=-1)


def artifact_logprobs(folder, tokens, chunk=512, **options):
    with pagecast.load_paged(folder, **options) as model:
        return stepped_logprobs(model, tokens, chunk)


def mean_kl(expected, actual):
    return float((np.exp(expected) * (expected - actual)).sum(axis=-1).mean())
