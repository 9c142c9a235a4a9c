"""Pictures to measure with, each with a question and a true answer. They are drawn, so none is stored."""

from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

_ITEMS = (("Copper kettle", 2, "34.50"), ("Linen apron", 1, "18.25"), ("Oak cutting board", 3, "12.00"))
_RAINFALL = {"March": 42, "April": 67, "May": 88, "June": 53, "July": 19}
_COLOURS = ("steelblue", "seagreen", "orange", "firebrick", "purple")


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    question: str
    answer: str


def draw_pictures() -> list[Picture]:
    """They are wide, so that a model which cuts a grid makes few tiles of them."""
    return [_receipt(), _bar_chart()]


def _receipt() -> Picture:
    lines = [
        "Harbour Kitchen Supply, 17 Quay Street",
        "Receipt 20418, dated 9 March 2025",
        *(f"{count} x {item} at {price}" for item, count, price in _ITEMS),
        "Total: 123.25, paid by card ending in 4471",
        "Goods may be returned within 30 days.",
    ]
    image = Image.new("RGB", (1024, 500), "ivory")
    for row, line in enumerate(lines):
        ImageDraw.Draw(image).text((50, 30 + 64 * row), line, "black", ImageFont.load_default(38))
    return Picture(image, "Write out all the text in this picture.", "\n".join(lines))


def _bar_chart() -> Picture:
    image = Image.new("RGB", (1200, 290), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(24)
    draw.text((20, 10), "Rainfall in millimetres", "black", font)
    for index, ((month, height), colour) in enumerate(zip(_RAINFALL.items(), _COLOURS, strict=True)):
        left, top = 100 + 215 * index, 245 - 2 * height
        draw.rectangle((left, top, left + 140, 245), colour)
        draw.text((left + 55, top - 30), str(height), "black", font)
        draw.text((left + 35, 252), month, "black", font)
    answer = (
        'This is a bar chart with the title "Rainfall in millimetres". It has five bars on a white '
        "background. March is blue and shows 42, April is green and shows 67, May is orange and shows 88, "
        "June is red and shows 53, and July is purple and shows 19. May is the wettest month, and July is "
        "the driest."
    )
    return Picture(image, "Describe this picture.", answer)
