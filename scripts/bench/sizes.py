"""KL and speed beside the peers' importance-matrix types, with our weights held to the bytes of each."""

import json
import tempfile
import time
from pathlib import Path
from pydoc_data.topics import topics

import numpy as np

from pagecast.converter.api import convert_to_sizes
from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.evaluate.corpus import Corpus, read_corpus
from pagecast.converter.options import ConversionOptions
from pagecast.converter.progress import silent
from pagecast.converter.sources.staging import stage_checkpoint
from pagecast.host.hardware import default_threads, this_cpu
from pagecast.storage.verified import open_artifact
from scripts.bench import imatrix_ggufs
from scripts.bench.contender import Worker
from scripts.bench.models import Entry, arguments
from scripts.bench.speed import race

_PARTS = ("kl", "decode", "prefill-256")
_SEQUENCES, _LENGTH = 3, 1024
_PYTHON_MANUAL = Corpus(
    "Python manual", {1: "\n\n".join(topics[name] for name in ("objects", "execmodel", "import"))}
)


def make_artifacts(megabytes: dict[Entry, float], calibration: Path | None) -> None:
    """All the sizes of one source, from one calibration."""
    first, start = next(iter(megabytes)), time.perf_counter()
    options = ConversionOptions.resolve(max_mb=megabytes[first], calibration=calibration, check=False)
    folder = first.path.with_suffix(".sizes")
    convert_to_sizes(first.source, folder, options, megabytes.values(), force=True, report=silent)
    for entry, size in megabytes.items():
        entry.path.symlink_to(Path(folder.name, options.recipe_within(size).name))
    print(f"{len(megabytes)} sizes took {time.perf_counter() - start:.0f} s", flush=True)


def tensor_megabytes(entry: Entry) -> float:
    return entry.megabytes if entry.engine == "pagecast" else imatrix_ggufs.tensor_megabytes(entry)


def measure_kl(entries: list[Entry], checkpoint: Checkpoint, corpus: Corpus) -> list[float]:
    from pagecast.converter.evaluate import artifact_logits, quality
    from pagecast.converter.sources.pytorch.model import TorchSource

    tokenizer = quality.artifact_tokenizer(open_artifact(entries[0].path))
    sequences = corpus.sequences(tokenizer, length=_LENGTH, max_tokens=_SEQUENCES * _LENGTH)
    references, found = list(TorchSource(checkpoint).logits(sequences)), []
    for entry in entries:
        contender, scores = Worker(entry), []
        for tokens, reference in zip(sequences, references, strict=True):
            done = 0
            for logits in contender.logits(artifact_logits.evaluation_chunks(tokens)):
                span = slice(done, done := done + len(logits))
                scores.append(quality.score_positions(reference[span], logits, np.array(tokens[span]))[0])
        contender.close()
        found.append(float(np.concatenate(scores).mean()))
        print(f"{corpus.name:20}{entry!s:20}{found[-1]:.4f} nats", flush=True)
    return found


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--llama-cpp", type=Path, required=True, help="llama.cpp's source folder")
    parser.add_argument(
        "--tools", type=Path, required=True, help="where llama-imatrix and llama-quantize are"
    )
    parser.add_argument("--text", type=Path, help="measure KL on this text too")
    parser.add_argument("--calibration", type=Path, help="calibrate pagecast on this, and not as by default")
    parser.add_argument(
        "--types", nargs="+", choices=imatrix_ggufs.MAKERS, default=list(imatrix_ggufs.MAKERS)
    )
    parser.add_argument("--only", nargs="*", choices=_PARTS, default=_PARTS)
    parser.add_argument("--json", type=Path, help="write the sizes and KL here, for size_chart.py")
    options = parser.parse_args()

    options.work.mkdir(parents=True, exist_ok=True)
    scratch = tempfile.TemporaryDirectory(dir=options.work)
    checkpoint = stage_checkpoint(options.source, None, Path(scratch.name), trusted=False, report=silent)
    pairs = [
        [
            Entry(engine, name, options.source, options.work)
            for engine in ("pagecast", imatrix_ggufs.MAKERS[name])
        ]
        for name in options.types
    ]
    for _, theirs in pairs:
        if not theirs.path.exists():
            imatrix_ggufs.make_gguf(theirs, checkpoint, options.llama_cpp, options.tools)
    if missing := {own: tensor_megabytes(theirs) for own, theirs in pairs if not own.path.exists()}:
        make_artifacts(missing, options.calibration)
    entries = [entry for pair in pairs for entry in pair]
    title = Path(options.source).name
    sizes = {str(entry): tensor_megabytes(entry) for entry in entries}
    print(f"{title} on {default_threads()} cores of {this_cpu()}: {sizes}", flush=True)
    if "kl" in options.only:
        corpora = [_PYTHON_MANUAL, *([read_corpus(options.text)] if options.text else [])]
        kl = {c.name: dict(zip(sizes, measure_kl(entries, checkpoint, c), strict=True)) for c in corpora}
        if options.json:
            options.json.write_text(json.dumps({"title": title, "megabytes": sizes, "kl": kl}))
    workloads = [part for part in options.only if part != "kl"]
    for pair in pairs if workloads else ():
        print(pair[0].weights)
        workers = list(map(Worker, pair))
        for workload in workloads:
            race(workers, workload, options.rounds)
        for worker in workers:
            worker.close()


if __name__ == "__main__":
    main()
