"""One family through the whole engine, against transformers. Either release of transformers runs this."""

import pagecast
from pagecast.manifests.artifact import read_manifest
from scripts.census.checkpoints import write_checkpoint
from scripts.census.comparing import compare, load_oracle
from scripts.census.configs import shrunk_config


def converted(made_once, name):
    """The checkpoint's folder and the artifact's."""
    source = made_once(f"{name}.shrunk", lambda folder: write_checkpoint(shrunk_config(name), folder))
    return source, made_once(
        f"{name}.shrunk.int8", lambda folder: pagecast.convert(source, folder, check=False)
    )


def assert_matches(source, artifact, **options):
    result = compare(load_oracle(source), artifact, **options)
    assert result.matches, result
    return read_manifest(artifact)


def assert_calibrates(source, folder, text):
    """A mix passes the architecture check with its own matrices, and stays near the source."""
    text.write_text(
        "A few lines of plain text, said over and over again with a number: %d.\n" * 40 % (*range(40),)
    )
    manifest = pagecast.convert(source, folder, weights="int4", calibration=text)
    assert any(tensor.rotation for tensor in manifest.tensors)
    assert 0 < manifest.quality.kl < 0.3
    return manifest
