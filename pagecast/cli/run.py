"""pagecast run"""

from typing import Any, cast

import click

from pagecast.cli.flags import engine_flags, json_flag, take_engine_options
from pagecast.cli.help import Command
from pagecast.cli.piped import read_piped_text
from pagecast.manifests import names
from pagecast.manifests.errors import RequestError
from pagecast.resolve import open_to_run, with_local_draft
from pagecast.runtime.core.params import SamplingKeywords, SamplingParams


@click.command(
    cls=Command,
    examples=[
        "smol",
        'smol "What is the capital of France?"',
        'smol "Summarise this" < notes.txt',
        'smolvlm --image scan.png "What does this say?"',
    ],
    groups={
        "Prompt": ["raw", "system", "images", "no_history"],
        "Sampling": [
            "max_tokens",
            "temperature",
            "top_p",
            "top_k",
            "min_p",
            "repetition_penalty",
            "seed",
            "stop",
        ],
    },
)
@click.argument("model")
@click.argument("prompt", required=False)
@click.option("--raw", is_flag=True, help="Continue the prompt as it is, without the chat template.")
@click.option("--system", metavar="TEXT", help="A system message.")
@click.option(
    "--image", "images", multiple=True, metavar="FILE", help="Show the model this image. Repeatable."
)
@click.option(
    "--no-history",
    is_flag=True,
    envvar="PAGECAST_NO_HISTORY",
    help="Keep what is typed in a chat off the disk.  [PAGECAST_NO_HISTORY]",
)
@click.option("--max-tokens", type=int, help="The longest reply.  [default: 1024]")
@click.option("--temperature", type=float, help="0 is greedy.  [default: the model's, or else 0]")
@click.option("--top-p", type=float, help="Sample from the likeliest tokens that have this much probability.")
@click.option("--top-k", type=int, help="Sample from so many of the likeliest tokens.")
@click.option(
    "--min-p", type=float, help="Leave out tokens under this share of the likeliest one's probability."
)
@click.option("--repetition-penalty", type=float, help="Above 1, it discourages tokens that have appeared.")
@click.option("--seed", type=int, help="Repeat a sampled reply.")
@click.option("--stop", multiple=True, metavar="TEXT", help="End the reply at this text. Repeatable.")
@json_flag
@engine_flags
def run(
    model: str,
    prompt: str | None,
    raw: bool,
    system: str | None,
    images: tuple[str, ...],
    no_history: bool,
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
    defaults = artifact.sampling_defaults() if options.sampling_defaults == "model" else {}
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

    from pagecast.cli.conversation import Conversation
    from pagecast.runtime.llm import LLM

    with LLM(artifact, with_local_draft(options)) as llm:
        conversation = Conversation(
            llm,
            dict(sampling),
            defaults,
            system=system,
            images=shown,
            raw=raw,
            as_json=as_json,
            reads_images=bool(artifact.manifest.vision),
        )
        if prompt is None:
            from pagecast.cli.chat import chat

            chat(conversation, keeps_history=not no_history)
        else:
            conversation.answer(prompt)


def _joined(piped: str, prompt: str | None, *, raw: bool) -> str:
    """One prompt of both. Raw text runs on as it is; in a message, each is a paragraph."""
    if raw:
        return piped + prompt if prompt else piped.removesuffix("\n")
    return "\n\n".join(filter(None, (piped.lstrip("\n").rstrip(), prompt)))
