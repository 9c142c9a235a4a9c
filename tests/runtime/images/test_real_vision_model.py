"""SmolVLM-256M-Instruct, on a strip that it cuts into only five tiles."""

import json

import pytest
from PIL import Image, ImageDraw, ImageFont

import pagecast
from pagecast.converter.sources.vision.parity_check import question
from tests.vision_models import assert_same_reply, source_reply

pytestmark = pytest.mark.slow

SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"


@pytest.fixture(scope="module")
def chat():
    image = Image.new("RGB", (1200, 280), "white")
    ImageDraw.Draw(image).multiline_text(
        (40, 30), "Invoice 4471\nTotal: 812.40", "black", ImageFont.load_default(72)
    )
    return question(image, "What is the total of this invoice?")


def test_exact_mode_gives_transformers_greedy_tokens(artifact, chat):
    with pagecast.load(artifact(SMOLVLM, "fp16"), precision="exact") as llm:
        result = llm.chat(chat, temperature=0, max_tokens=12, ignore_eos=True, logprobs=0)
    assert_same_reply(result, source_reply(SMOLVLM, chat, suppressed=()), atol=0.01)


def test_int8_reads_the_total_into_a_schema(chat, tmp_path):
    pagecast.convert(SMOLVLM, tmp_path / "out", check=False)
    schema = {"type": "object", "properties": {"total": {"type": "number"}}, "required": ["total"]}
    form = {"type": "json_schema", "json_schema": {"schema": schema, "strict": True}}
    with pagecast.load(tmp_path / "out") as llm:
        assert json.loads(llm.chat(chat, response_format=form, temperature=0).text) == {"total": 812.4}
