"""Images through each protocol's real client, a batch job and the command line."""

import base64
import io
import json
import socket

import anthropic
import numpy as np
import openai
import pytest
from click.testing import CliRunner
from PIL import Image

from pagecast.cli import command
from pagecast.converter.sources.vision.parity_check import question
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer
from scripts.bench.served import MODEL, serve
from tests.hub.fixtures import cli
from tests.runtime.server.clients import anthropic_client_of, call, client_of
from tests.vision_models import converted, noise, source_reply

pytestmark = pytest.mark.slow

IMAGES, ASKED, TOKENS = [noise(90, 60, 4), noise(50, 70, 5)], "Which is larger?", 8


def encoded(image, kind="PNG", **options):
    image.copy().save(buffer := io.BytesIO(), kind, **options)
    return base64.b64encode(buffer.getvalue()).decode()


def url_of(image, **options):
    return f"data:image/png;base64,{encoded(image, **options)}"


def chat_of(*urls):
    parts = [{"type": "image_url", "image_url": {"url": url, "detail": "auto"}} for url in urls]
    return [{"role": "user", "content": [*parts, {"type": "text", "text": ASKED}]}]


def block_of(image):
    return {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": encoded(image)}}


@pytest.fixture(scope="module")
def folder(made_once):
    return converted(made_once, "qwen3_vl")[1]


@pytest.fixture(scope="module")
def expected(made_once, folder):
    """transformers' number of prompt tokens, and its reply."""
    prompt, tokens, _ = source_reply(converted(made_once, "qwen3_vl")[0], question(*IMAGES, ASKED), TOKENS)
    return len(prompt), Tokenizer(folder / "tokenizer.json").decode(tokens).rstrip("\ufffd")


@pytest.fixture(scope="module")
def server(folder):
    with serve(folder, "--precision=exact", "--kv-cache-gib=0.05") as served:
        yield served


def complete(server, messages):
    reply = client_of(server).chat.completions.create(
        model=MODEL, messages=messages, temperature=0, max_tokens=TOKENS
    )
    return reply.usage.prompt_tokens, reply.choices[0].message.content


def test_chat_completions(server, expected):
    assert complete(server, chat_of(*map(url_of, IMAGES))) == expected
    assert (
        complete(server, [{"role": "user", "content": ASKED, "images": list(map(encoded, IMAGES))}])
        == expected
    )


def test_a_tiffs_pages_are_several_images(server, expected):
    assert (
        complete(
            server, chat_of(url_of(IMAGES[0], kind="TIFF", save_all=True, append_images=[IMAGES[1].copy()]))
        )
        == expected
    )


def test_responses_and_a_later_one_that_builds_on_it(server, expected):
    create = client_of(server).responses.create
    parts = [{"type": "input_image", "image_url": url_of(image), "detail": "auto"} for image in IMAGES]
    asked = [{"role": "user", "content": [*parts, {"type": "input_text", "text": ASKED}]}]
    first = create(model=MODEL, input=asked, temperature=0, max_output_tokens=TOKENS)
    assert (first.usage.input_tokens, first.output_text) == expected
    second = create(model=MODEL, input="Why?", previous_response_id=first.id, max_output_tokens=1)
    assert second.usage.input_tokens_details.cached_tokens >= expected[0] // 32 * 32


def test_messages(server, expected):
    api = anthropic_client_of(server).messages
    asked = [{"role": "user", "content": [*map(block_of, IMAGES), {"type": "text", "text": ASKED}]}]
    reply = api.create(model=MODEL, messages=asked, max_tokens=TOKENS, extra_body={"temperature": 0})
    assert (api.count_tokens(model=MODEL, messages=asked).input_tokens, reply.content[0].text) == expected


def test_an_image_in_a_tools_result_reaches_the_model_in_each_protocol(server):
    called = {"id": "c", "type": "function", "function": {"name": "look", "arguments": "{}"}}
    opening = {"role": "user", "content": "Look."}

    def by_chat(image):
        parts = [{"type": "image_url", "image_url": {"url": url_of(image)}}]
        result = {"role": "tool", "tool_call_id": "c", "content": parts}
        messages = [opening, {"role": "assistant", "tool_calls": [called]}, result]
        usage = client_of(server).chat.completions.create(model=MODEL, messages=messages, max_tokens=1).usage
        return usage.prompt_tokens, usage.prompt_tokens_details.cached_tokens

    def by_responses(image):
        output = [{"type": "input_image", "image_url": url_of(image)}]
        items = [opening, {"type": "function_call", "call_id": "c", **called["function"]}]
        items.append({"type": "function_call_output", "call_id": "c", "output": output})
        usage = client_of(server).responses.create(model=MODEL, input=items, max_output_tokens=1).usage
        return usage.input_tokens, usage.input_tokens_details.cached_tokens

    def by_messages(image):
        use = {"role": "assistant", "content": [{"type": "tool_use", "id": "c", "name": "look", "input": {}}]}
        result = {
            "role": "user",
            "content": [{"type": "tool_result", "tool_use_id": "c", "content": [block_of(image)]}],
        }
        usage = (
            anthropic_client_of(server)
            .messages.create(model=MODEL, messages=[opening, use, result], max_tokens=1)
            .usage
        )
        return usage.input_tokens + usage.cache_read_input_tokens, usage.cache_read_input_tokens

    # The cache shows that all three make the same prompt of the same pixels, and of no others.
    length, _ = by_chat(image := noise(90, 60, 6))
    assert by_responses(image) == by_messages(image) == (length, (length - 1) // 32 * 32)
    assert by_chat(noise(90, 60, 7))[1] < length - 88


def test_the_server_fetches_no_url_and_opens_no_path(server, tmp_path):
    IMAGES[0].save(path := tmp_path / "a.png")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        for url in (f"http://127.0.0.1:{listener.getsockname()[1]}/a.png", str(path), path.as_uri()):
            with pytest.raises(openai.BadRequestError, match="never fetches a URL or opens a path"):
                complete(server, chat_of(url))
            asked = [{"role": "user", "content": [{"type": "input_image", "image_url": url}]}]
            with pytest.raises(openai.BadRequestError, match="never fetches"):
                client_of(server).responses.create(model=MODEL, input=asked)
            asked = [{"role": "user", "content": [{"type": "image", "source": {"type": "url", "url": url}}]}]
            with pytest.raises(anthropic.BadRequestError, match="never fetches"):
                anthropic_client_of(server).messages.create(model=MODEL, messages=asked, max_tokens=1)
            with pytest.raises(openai.BadRequestError, match="Image 1 is not"):
                complete(server, [{"role": "user", "content": "?", "images": [url]}])
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_large_file_is_taken_but_no_more_text_than_before(server):
    photo = Image.fromarray(np.random.default_rng(0).integers(0, 256, (3000, 4000, 3), np.uint8))
    assert len(url := url_of(photo, kind="TIFF")) > 45 << 20
    assert complete(server, chat_of(url))[0] > 80
    status, body = call(
        server, "/v1/chat/completions", {"messages": [{"role": "user", "content": "a " * (3 << 20)}]}
    )
    assert (status, "besides its images" in body["error"]["message"]) == (413, True)


@pytest.mark.exhaustive
def test_the_largest_image_fits_the_workers_budget(server):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert (
        complete(server, chat_of(url_of(Image.new("RGBA", (16_000, 16_000)), exif=exif, compress_level=1)))[0]
        > 80
    )


def test_a_batch_job(folder, expected, tmp_path):
    bodies = [chat_of(*map(url_of, IMAGES)), chat_of("data:image/png;base64,AAAA")]
    lines = [
        {
            "custom_id": str(i),
            "url": "/v1/chat/completions",
            "body": {"messages": chat, "temperature": 0, "max_tokens": TOKENS},
        }
        for i, chat in enumerate(bodies)
    ]
    (tmp_path / "in").write_text("\n".join(map(json.dumps, lines)))
    arguments = ["batch", folder, tmp_path / "in", "-o", tmp_path / "out", "--precision=exact"]
    assert CliRunner().invoke(command, list(map(str, arguments))).exit_code == 3
    good, bad = (tmp_path / "out").read_text().splitlines()
    assert json.loads(good)["response"]["body"]["choices"][0]["message"]["content"] == expected[1]
    assert "Image 1 is not a JPEG" in bad


def test_run_with_images(folder, expected, tmp_path, artifact):
    flags = []
    for number, image in enumerate(IMAGES):
        image.save(path := tmp_path / f"{number}.png")
        flags += ["--image", str(path)]
    reply = json.loads(
        cli("run", folder, *flags, ASKED, "--precision=exact", f"--max-tokens={TOKENS}", "--json")
    )
    assert (len(reply["prompt_token_ids"]), reply["text"]) == expected
    refused = CliRunner().invoke(command, ["run", str(artifact()), *flags, ASKED])
    assert "reads only text" in f"{refused.output}{refused.exception}"
