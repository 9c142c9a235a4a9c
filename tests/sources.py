"""Taking a source through staging and reading, without tracing it."""

import tempfile
from pathlib import Path

from scipy.special import log_softmax

from pagecast.converter.patches import quiet
from pagecast.converter.progress import silent
from pagecast.converter.sources.staging import stage_checkpoint
from pagecast.converter.sources.tokenizer.files import read_tokenizer_files
from pagecast.converter.tasks import load_source_model


def staged(source, tmp_path, tokenizer=None, **options):
    scratch = Path(tempfile.mkdtemp(dir=tmp_path))
    with quiet():
        return stage_checkpoint(source, tokenizer, scratch, trusted=False, report=silent, **options)


def read_source(source, tmp_path, **options):
    return load_source_model(staged(source, tmp_path, **options))


def reference_logprobs(source, tmp_path, tokens):
    """What the quality check would compare an artifact with."""
    return log_softmax(next(read_source(source, tmp_path).logits([tokens])), axis=-1)


def tokenizer_files(source, tmp_path, tokenizer=None):
    checkpoint = staged(source, tmp_path, tokenizer)
    return read_tokenizer_files(checkpoint, load_source_model(checkpoint).architecture)
