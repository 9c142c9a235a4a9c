"""A drawn invoice, as a scan at 150 dpi would show it."""

import random
from decimal import Decimal

from PIL import Image, ImageDraw, ImageFont

_GOODS = ("Steel bracket", "Pine shelf", "Brass hinge", "Wall anchor", "Oak dowel", "Cable tray", "Door stop")


def draw_invoice(seed: int) -> tuple[Image.Image, Decimal]:
    """An A4 page, and its total. Every seed gives other figures and margins, and so other tiles."""
    rng = random.Random(seed)
    page = Image.new("RGB", (1240, 1754), (255, 255 - seed % 7, 255 - seed // 7 % 7))
    draw, left = ImageDraw.Draw(page), rng.randrange(90, 130)

    def write(x: int, y: int, text: str, size: int = 32, anchor: str = "la") -> None:
        draw.text((left + x, y), text, "black", ImageFont.load_default(size), anchor)

    write(0, 100, "INVOICE", 64)
    write(0, 210, "Northfield Hardware Ltd, 8 Mill Lane, Leeds")
    write(0, 260, f"Invoice number: {rng.randrange(10_000, 99_999)}")
    write(0, 310, f"Date: {rng.randrange(1, 29)} May 2025")
    rows, total = [("Item", "Quantity", "Price", "Amount")], Decimal(0)
    for item in rng.sample(_GOODS, 5):
        count, price = rng.randrange(1, 9), Decimal(rng.randrange(150, 9000)).scaleb(-2)
        rows.append((item, str(count), str(price), str(count * price)))
        total += count * price
    for index, (item, *figures) in enumerate(rows):
        write(0, top := 460 + 70 * index, item)
        for column, figure in enumerate(figures):
            write(560 + 220 * column, top, figure, anchor="ra")
        draw.line((left, top + 52, left + 1000, top + 52), "grey")
    write(1000, 930, f"Total: {total}", 44, "ra")
    write(0, 1560, "Please pay within 30 days. Thank you for your business.", 26)
    return page, total
