"""KL and speed beside llama.cpp's importance-matrix types, with our weights held to the bytes of each."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from pydoc_data.topics import topics

import gguf
import numpy as np

from pagecast.converter.checkpoints.checkpoint import Checkpoint
from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.evaluate.corpus import Corpus, built_in, read_corpus
from pagecast.converter.options import ConversionOptions
from pagecast.converter.patches import hide_broken_torchvision, quiet
from pagecast.converter.progress import silent
from pagecast.runtime.host.hardware import default_threads, this_cpu
from pagecast.storage.verified import open_artifact
from scripts.bench import llama, ours
from scripts.bench.contender import Worker
from scripts.bench.models import Entry, arguments
from scripts.bench.speed import race

TYPES = ("IQ3_M", "IQ4_XS", "Q4_K_M", "Q5_K_M")
_SEQUENCES, _LENGTH = 3, 1024
_PYTHON_MANUAL = Corpus(
    "Python manual", {1: "\n\n".join(topics[name] for name in ("objects", "execmodel", "import"))}
)


def make_gguf(entry: Entry, checkpoint: Checkpoint, llama_cpp: Path, tools: Path) -> None:
    """With llama.cpp's own converter and default mixes, and an importance matrix from our built-in text."""

    def run(*command: object) -> None:
        environment = os.environ | {"PYTHONPATH": str(llama_cpp)}
        if (done := subprocess.run(list(map(str, command)), env=environment, capture_output=True)).returncode:
            sys.exit(f"{command[0]} failed:\n{done.stderr[-2000:].decode(errors='replace')}")

    full, text, importance = (entry.path.with_suffix(end) for end in (".f16", ".txt", ".imatrix.gguf"))
    if not importance.exists():
        converter = sys.executable, "-m", "scripts.bench.text_only", "convert_hf_to_gguf"
        run(*converter, checkpoint.folder, "--outtype", "f16", "--outfile", full)
        text.write_text(_calibration_text(checkpoint), encoding="utf-8")
        options = "--parse-special", "--no-ppl", "-t", default_threads()
        run(tools / "llama-imatrix", "-m", full, "-f", text, "-o", importance, *options)
    run(
        tools / "llama-quantize",
        "--imatrix",
        importance,
        full,
        draft := entry.path.with_suffix(".draft"),
        entry.weights,
    )
    draft.rename(entry.path)


def _calibration_text(checkpoint: Checkpoint) -> str:
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(checkpoint.folder)
    return "\n\n".join(
        document if isinstance(document, str) else tokenizer.apply_chat_template(document, tokenize=False)
        for document in built_in("calibration.jsonl").documents.values()
    )


def make_artifact(entry: Entry, checkpoint: Checkpoint, megabytes: float, calibration: Path | None) -> None:
    """All sizes are staged in one place, so each after the first resumes from the same calibration."""
    from pagecast.converter.pipeline import run_pipeline

    staging, start = entry.path.with_suffix(".staging"), time.perf_counter()
    shutil.rmtree(folder := staging / "artifact", ignore_errors=True)
    folder.mkdir(parents=True)
    options = ConversionOptions.resolve(max_mb=megabytes, calibration=calibration)
    with quiet(), tempfile.TemporaryDirectory(dir=staging) as scratch:
        run_pipeline(checkpoint, options, folder, Path(scratch), silent)
    folder.rename(entry.path)
    print(f"{entry} took {time.perf_counter() - start:.0f} s", flush=True)


def tensor_megabytes(entry: Entry) -> float:
    """The weights alone: a GGUF's tokenizer does not count."""
    if entry.engine == "pagecast":
        return entry.megabytes
    return sum(int(tensor.n_bytes) for tensor in gguf.GGUFReader(entry.path).tensors) / 1e6


def measure_kl(entries: list[Entry], checkpoint: Checkpoint, corpus: Corpus) -> list[float]:
    from pagecast.converter.evaluate import artifact_logits, quality
    from pagecast.converter.sources.pytorch.model import TorchSource

    tokenizer = quality.artifact_tokenizer(open_artifact(entries[0].path))
    sequences = corpus.sequences(tokenizer, length=_LENGTH, max_tokens=_SEQUENCES * _LENGTH)
    references, found = list(TorchSource(checkpoint).logits(sequences)), []
    for entry in entries:
        contender, scores = (ours if entry.engine == "pagecast" else llama).Contender(entry), []
        for tokens, reference in zip(sequences, references, strict=True):
            done = 0
            for logits in contender.logits(artifact_logits.evaluation_chunks(tokens)):
                span = slice(done, done := done + len(logits))
                scores.append(quality.score_positions(reference[span], logits, np.array(tokens[span]))[0])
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
    parser.add_argument("--types", nargs="+", choices=TYPES, default=TYPES)
    parser.add_argument("--only", nargs="*", choices=["kl", "speed"], default=["kl", "speed"])
    parser.add_argument("--json", type=Path, help="write the sizes and KL here, for size_chart.py")
    options = parser.parse_args()

    hide_broken_torchvision()  # and transformers is imported no sooner, as the workers import this file too
    options.work.mkdir(parents=True, exist_ok=True)
    checkpoint, entries = open_checkpoint(options.source, silent), list[Entry]()
    for name in options.types:
        own, theirs = (
            Entry(engine, name, options.source, options.work) for engine in ("pagecast", "llama.cpp")
        )
        if not theirs.path.exists():
            make_gguf(theirs, checkpoint, options.llama_cpp, options.tools)
        if not own.path.exists():
            make_artifact(own, checkpoint, tensor_megabytes(theirs), options.calibration)
        entries += own, theirs
    title = Path(options.source).name
    sizes = {str(entry): tensor_megabytes(entry) for entry in entries}
    print(f"{title} on {default_threads()} cores of {this_cpu()}: {sizes}", flush=True)
    if "kl" in options.only:
        corpora = [_PYTHON_MANUAL, *([read_corpus(options.text)] if options.text else [])]
        kl = {c.name: dict(zip(sizes, measure_kl(entries, checkpoint, c), strict=True)) for c in corpora}
        if options.json:
            options.json.write_text(json.dumps({"title": title, "megabytes": sizes, "kl": kl}))
    for pair in zip(entries[::2], entries[1::2], strict=True) if "speed" in options.only else ():
        print(pair[0].weights)
        workers = list(map(Worker, pair))
        for workload in ("decode", "prefill-256"):
            race(workers, workload, options.rounds)
        for worker in workers:
            worker.close()


if __name__ == "__main__":
    main()
