"""Run every check on each chat template in a folder, such as llama.cpp's models/templates."""

import argparse
import re
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from pagecast.manifests.text import read_text
from scripts.templates import checks
from scripts.templates.draws import PLAIN_TOOLS
from scripts.templates.subject import MARKER_KINDS, Subject, why_unrenderable

_SHOWN = 900
_SPEECH = re.compile(r"-(tts|ASR)$")


def _checks(subject: Subject, draws: int, offset: int) -> Iterator[tuple[str, Callable[[], None]]]:
    yield "format", partial(checks.check_own_format, subject)
    yield "answers", partial(checks.check_answers, subject)
    for seed in range(offset, offset + draws):
        yield "calls", partial(checks.check_calls, subject, seed)
        yield "conversations", partial(checks.check_conversation, subject, seed)


def _sweep(path: Path, draws: int) -> tuple[str, str]:
    """A template's verdict, and the details."""
    source, faults = read_text(path), dict[str, str]()
    if _SPEECH.search(path.stem):
        return "skipped", "it is for speech, and no chat template"
    if reason := why_unrenderable(source, PLAIN_TOOLS):
        return "skipped", f"transformers cannot render a question: {reason:.80}"
    for index, kind in enumerate(MARKER_KINDS):
        subject = Subject(source, kind)
        for name, check in _checks(subject, draws, index * draws):
            try:
                if name not in faults:
                    check()
            except Exception as error:
                faults[name] = f"\n    {name}, with tags as {kind}: {error!s:.{_SHOWN}}"
    if faults:
        return "FAILED", "".join(faults.values())
    return (
        "ok",
        "its own call format" if subject.template.reply_format.history.shows_calls else "it writes no calls",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", default=[""], help="parts of the names of the templates to run")
    parser.add_argument(
        "--draws", type=int, default=30, help="of calls and of conversations, for each kind of tag"
    )
    options = parser.parse_args()
    paths = [
        path
        for path in sorted(options.folder.glob("*.jinja"))
        if any(part in path.name for part in options.only)
    ]
    if not paths:
        parser.error(f"{options.folder} has no such .jinja file.")
    verdicts = []
    with ProcessPoolExecutor() as pool:
        for path, (verdict, details) in zip(
            paths, pool.map(partial(_sweep, draws=options.draws), paths), strict=True
        ):
            print(f"{verdict:8}{path.stem}: {details}", flush=True)
            verdicts.append(verdict)
    print(
        ", ".join(f"{verdicts.count(verdict)} {verdict.lower()}" for verdict in ("ok", "FAILED", "skipped"))
    )
    sys.exit("FAILED" in verdicts or "ok" not in verdicts)


if __name__ == "__main__":
    main()
