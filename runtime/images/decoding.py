"""Decoding image files, within limits. They are untrusted, so this runs in a sandbox worker."""

import base64
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote_to_bytes

import numpy as np
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from pagecast.manifests.errors import RequestError, first_line

MAX_FILE_BYTES = 64 << 20
MAX_PIXELS, MAX_EDGE = 256_000_000, 100_000
MAX_IMAGES, MAX_TOTAL_PIXELS = 256, 4 * MAX_PIXELS
"""Of one conversation. Each page of a TIFF counts."""
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "TIFF")
_DATA_URL = re.compile(r"\s*data:[^,]{0,200},", re.IGNORECASE)
_URL_SAFE = bytes.maketrans(b"-_", b"+/")
_SUBFILE_TYPE, _IS_THUMBNAIL = 254, 1


def is_data_url(text: str) -> bool:
    return bool(_DATA_URL.match(text))


def check_file_size(size: int, where: str) -> None:
    if size > MAX_FILE_BYTES:
        raise RequestError(f"{where} is over the limit of {MAX_FILE_BYTES:,} bytes. Save it as a JPEG.")


def read_data_url(url: str, where: str) -> bytes:
    """The bytes in a `data:` URL. Its media type is ignored, since clients often state the wrong one."""
    payload = unquote_to_bytes(url.partition(",")[2]).translate(_URL_SAFE)
    try:
        return base64.b64decode(payload + b"==")
    except ValueError:
        raise RequestError(f"{where} is not valid base64. Encode the whole file again.") from None


def open_pages(data: bytes, where: str) -> Iterator[Image.Image]:
    """Each page of a TIFF in turn, or any other file's first frame. Only headers are read."""
    check_file_size(len(data), where)
    Image.MAX_IMAGE_PIXELS = None  # the limits here take its place
    with reading(where):
        file = Image.open(io.BytesIO(data), formats=_FORMATS)
    if file.format != "TIFF":
        yield file
        return
    frames = ImageSequence.Iterator(file)
    while True:
        with reading(where):
            page = next(frames, None)
            is_thumbnail = page and page.tell() and page.getexif().get(_SUBFILE_TYPE, 0) & _IS_THUMBNAIL
        if page is None:
            return
        if not is_thumbnail:
            yield page


def check_pixels(image: Image.Image, where: str) -> None:
    width, height = image.size
    if not 0 < width * height <= MAX_PIXELS or max(width, height) > MAX_EDGE:
        raise RequestError(
            f"{where} is {width:,} by {height:,} pixels. An image must have 1 to {MAX_PIXELS:,}, and at "
            f"most {MAX_EDGE:,} along an edge. Scale it, or crop it."
        )


def as_displayed(image: Image.Image) -> Image.Image:
    """The image as a viewer shows it: upright, in 8-bit RGB, and on white where it is transparent.

    It may change the one that it is given, since a copy can take a gigabyte.
    """
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I;16"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.mode in ("I", "F"):  # these have no fixed range
        values = np.nan_to_num(np.asarray(image, np.float32), posinf=0, neginf=0)
        levels = (values - values.min()) * (255 / (np.ptp(values) or 1))
        image = Image.fromarray(levels.round().astype(np.uint8))
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    page, layer = Image.new("RGB", image.size, "white"), image.convert("RGBA")
    page.paste(layer, mask=layer)
    return page


@contextmanager
def reading(where: str) -> Iterator[None]:
    """Turns what Pillow raises for a bad file into a RequestError, and drops its remarks on metadata."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except UnidentifiedImageError:
        raise RequestError(
            f"{where} is not a JPEG, PNG, WebP, GIF or TIFF file. Convert it to one of those."
        ) from None
    except MemoryError:
        raise
    except Exception as error:  # its plugins raise almost every built-in kind
        raise RequestError(f"{where} cannot be decoded: {first_line(error)}. Save it again.") from None
