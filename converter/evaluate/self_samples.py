"""Calibration text that the model writes itself, so that it covers what the model knows in its own style."""

import json
from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice

import numpy as np

from pagecast.converter.evaluate.corpus import built_in_text
from pagecast.converter.progress import ProgressCallback
from pagecast.host.platforms import require_supported_platform
from pagecast.manifests import names
from pagecast.manifests.artifact import Artifact
from pagecast.manifests.errors import OptionError, RequestError
from pagecast.manifests.schema import Architecture
from pagecast.runtime.core.batch import Integers
from pagecast.runtime.core.params import SamplingParams
from pagecast.runtime.engine.client import EngineClient
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.options import EngineOptions
from pagecast.runtime.text.chat_types import Chat
from pagecast.runtime.text.prompts import PromptEncoder

_SAMPLE_TOKENS, _AT_ONCE, _CACHE_GIB = 256, 16, 1
_MAX_PARAMETERS = 15 * 10**8
"""The samples lower the KL by a few percent. For a larger model, that is not worth their time and memory."""


def can_sample(architecture: Architecture) -> bool:
    try:
        require_supported_platform()
    except OptionError:
        return False
    return architecture.parameters <= _MAX_PARAMETERS


def sample_sequences(
    artifact: Artifact, tokens: int, length: int, report: ProgressCallback
) -> list[Integers]:
    """About so many tokens, in sequences of up to `length`: varied openings, as the model continues them."""
    engine = Engine(
        artifact,
        EngineOptions(draft="off", prefix_caching=False, kv_cache_gib=_CACHE_GIB, weight_cache=False),
    )
    room, seeds = min(_SAMPLE_TOKENS, length), count()
    encoder = engine.generation.processor_for(None).prompts
    prompts = [prompt for prompt in _prompts(encoder, artifact) if 0 < len(prompt) < room]
    sequences: list[list[int]] = []
    with closing(EngineClient(engine)) as client:
        while prompts and (done := sum(map(len, sequences))) < tokens:
            report("Writing calibration text", done, tokens)
            wanted = min(_AT_ONCE, -(-(tokens - done) // room))
            batch = {seed: prompts[seed % len(prompts)] for seed in islice(seeds, wanted)}
            requests = [
                request
                for seed, prompt in batch.items()
                for request in engine.generation.prepare(
                    [prompt], SamplingParams(max_tokens=room - len(prompt), temperature=1, seed=seed)
                )
            ]
            for prompt, completion in zip(batch.values(), client.run(requests), strict=True):
                sample = [*prompt, *completion.token_ids]
                if not sequences or len(sequences[-1]) + len(sample) > length:
                    sequences.append([])
                sequences[-1] += sample
    return list(map(np.array, sequences))


def _prompts(encoder: PromptEncoder, artifact: Artifact) -> Iterator[list[int]]:
    """Two openings of plain text, and then a question if the model can chat."""
    openings = json.loads(built_in_text("openings.json"))
    questions = iter(openings["questions"] if names.CHAT_TEMPLATE in artifact.manifest.files else ())
    for index, opening in enumerate(openings["texts"]):
        yield list(encoder.encode(opening))
        if index % 2 and (question := next(questions, None)):
            try:
                yield encoder.plan_chat(Chat([{"role": "user", "content": question}])).prompt
            except RequestError:  # the template wants more than a question, or it is too long
                continue
