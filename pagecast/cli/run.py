"""pagecast run"""

import contextlib
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, cast

import click

from pagecast.cli.flags import engine_flags, json_flag, take_engine_options
from pagecast.cli.piped import read_piped_text
from pagecast.manifests import names
from pagecast.manifests.errors import RequestError
from pagecast.resolve import open_to_run, with_local_draft
from pagecast.runtime.core.params import SamplingKeywords, SamplingParams

if TYPE_CHECKING:
    from pagecast.runtime.engine.completion import Completion
    from pagecast.runtime.llm import LLM

_SAMPLING_SETTINGS = ("temperature", "top_p", "top_k", "min_p", "seed")
"""If neither a flag nor the model gives one of these, `run` is greedy."""
_CHAT_HELP = "Ctrl-C stops a reply, /clear forgets the conversation, and Ctrl-D or /exit leaves."


@click.command()
@click.argument("model")
@click.argument("prompt", required=False)
@click.option("--raw", is_flag=True, help="Continue the prompt as it is, without the chat template.")
@click.option("--system", metavar="TEXT", help="A system message.")
@click.option(
    "--image", "images", multiple=True, metavar="FILE", help="Show the model this image. Repeatable."
)
@click.option("--max-tokens", type=int, help="The longest reply.  [default: 1024]")
@click.option("--temperature", type=float, help="0 is greedy.  [default: the model's, or else 0]")
@click.option("--top-p", type=float)
@click.option("--top-k", type=int)
@click.option("--min-p", type=float)
@click.option("--repetition-penalty", type=float)
@click.option("--seed", type=int)
@click.option("--stop", multiple=True, metavar="TEXT", help="End the reply at this text. Repeatable.")
@json_flag
@engine_flags
def run(
    model: str,
    prompt: str | None,
    raw: bool,
    system: str | None,
    images: tuple[str, ...],
    as_json: bool,
    **flags: Any,
) -> None:
    """Answer PROMPT, with any piped text before it. Without either, chat."""
    from pagecast.runtime.local_images import read_image_file

    options = take_engine_options(flags)
    sampling = cast(SamplingKeywords, {name: value for name, value in flags.items() if value is not None})
    SamplingParams.from_keywords(sampling)  # refuse a bad flag before the model loads
    shown = list(map(read_image_file, images))
    artifact = open_to_run(model, options)
    if shown and not artifact.manifest.vision:
        raise RequestError(
            f"{model} reads only text. Drop --image, or convert a model that sees, without --text-only."
        )
    stated = {*sampling, *(artifact.sampling_defaults() if options.sampling_defaults == "model" else ())}
    if stated.isdisjoint(_SAMPLING_SETTINGS):
        sampling["temperature"] = 0.0
    raw = raw or names.CHAT_TEMPLATE not in artifact.manifest.files
    if raw and system is not None:
        raise RequestError(
            "--system needs a chat template, so it cannot go with --raw or a base model. Drop it."
        )
    if raw and shown:
        raise RequestError(
            "--image needs the chat template, so it cannot go with --raw. Drop one of the two."
        )
    if (piped := read_piped_text(artifact)) is not None:
        prompt = _joined(piped, prompt, raw=raw)
    if prompt == "":
        raise RequestError("The prompt is empty. Give one as an argument or through a pipe.")

    from pagecast.runtime.llm import LLM

    with LLM(artifact, with_local_draft(options)) as llm:
        conversation = _Conversation(llm, sampling, raw=raw, system=system, images=shown, as_json=as_json)
        if prompt is None:
            _chat(conversation)
        else:
            conversation.answer(prompt)


def _joined(piped: str, prompt: str | None, *, raw: bool) -> str:
    """One prompt of both. Raw text runs on as it is; in a message, each is a paragraph."""
    if raw:
        return piped + prompt if prompt else piped.removesuffix("\n")
    return "\n\n".join(filter(None, (piped.lstrip("\n").rstrip(), prompt)))


class _Conversation:
    def __init__(
        self,
        llm: "LLM",
        sampling: SamplingKeywords,
        *,
        raw: bool,
        system: str | None,
        images: list[bytes],
        as_json: bool,
    ) -> None:
        self._llm, self._sampling, self._raw, self._as_json = llm, sampling, raw, as_json
        self._opening = [] if system is None else [{"role": "system", "content": system}]
        self._images = [{"type": "image", "image": image} for image in images]
        """They open the first message."""
        self._turns: list[dict[str, Any]] = []

    def clear(self) -> None:
        self._turns = []

    def answer(self, prompt: str) -> None:
        from pagecast.runtime.engine.completion import join

        content = (
            [*self._images, {"type": "text", "text": prompt}] if self._images and not self._turns else prompt
        )
        turns = [*self._turns, {"role": "user", "content": content}]
        stream = self._llm.stream(prompt if self._raw else self._opening + turns, **self._sampling)
        with contextlib.closing(stream):
            reply = join(list(stream if self._as_json else _shown(stream)))
        self._turns = [
            *turns,
            {"role": "assistant", "content": reply.text, "reasoning_content": reply.reasoning},
        ]
        if self._as_json:
            click.echo(json.dumps(asdict(reply)))
        elif reply.finish_reason == "length" and "max_tokens" not in self._sampling:
            click.echo(f"[Cut off after {len(reply.token_ids)} tokens; see --max-tokens.]", err=True)


def _shown(pieces: Iterator["Completion"]) -> Iterator["Completion"]:
    """Print the answer. A thought is no result, so it goes to stderr, dimmed."""
    is_thinking = False
    for piece in pieces:
        if piece.reasoning:
            is_thinking = True
            click.secho(piece.reasoning, nl=False, dim=True, err=True)
        if is_thinking and (piece.text or piece.finish_reason):
            is_thinking = False
            click.echo("\n", err=True)
        click.echo(piece.text, nl=piece.finish_reason is not None, color=True)
        yield piece


def _chat(conversation: _Conversation) -> None:
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401  (importing it gives input() editing and history)
    click.echo(_CHAT_HELP, err=True)
    while True:
        try:
            line = input(">>> ").strip()
            if line == "/exit":
                return
            if line == "/clear":
                conversation.clear()
            elif line in ("/help", "/?"):
                click.echo(_CHAT_HELP, err=True)
            elif re.fullmatch(r"/\w+", line):
                click.echo(f"There is no command {line}. {_CHAT_HELP}", err=True)
            elif line:
                conversation.answer(line)
        except EOFError:
            click.echo(err=True)
            return
        except KeyboardInterrupt:
            click.echo(err=True)
        except RequestError as error:
            click.echo(f"Error: {error} /clear starts a new conversation.", err=True)
