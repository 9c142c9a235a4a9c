"""Images as people have them. The oracle is the picture that each file was made from."""

import base64
import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from pagecast.manifests import preprocessing as records
from pagecast.manifests.errors import ContextLengthError, RequestError
from pagecast.runtime.images.processor import GivenImage, ImageProcessor
from pagecast.runtime.images.tiling import Size, lay_out, max_tile_tokens

AREA = records.AreaTiling(min_pixels=64 * 32**2, max_pixels=256 * 32**2)
TILINGS = [
    records.FixedTiling(tile_size=896),
    records.GridTiling(longest_edge=2048, tile_size=512, splits=True),
    records.EdgeTiling(longest_edge=1540),
    AREA,
    records.AreaTiling(min_pixels=2**16, max_pixels=2**16),
    records.BudgetTiling(max_tokens=280),
    records.AdaptiveTiling(
        whole=AREA, tolerance=2, tile_size=512, min_tiles=2, max_tiles=10, has_thumbnail=True
    ),
]


def settings_of(tiling, patch_size=16):
    markup = records.ImageMarkup(placeholder="<i>", token="<i>")
    plain = {"rescale": 1, "mean": (0, 0, 0), "std": (1, 1, 1)}
    return records.Preprocessing(
        tiling=tiling, resample="bicubic", patch_size=patch_size, merge_size=2, markup=markup, **plain
    )


@pytest.fixture(scope="module")
def read():
    """read(file, ...): each page's pixels. Small pictures keep their size."""
    processor = ImageProcessor(settings_of(records.EdgeTiling(longest_edge=256), patch_size=4))

    def pages(*files, max_tokens=10**6):
        images = [GivenImage(file, f"Image {number}") for number, file in enumerate(files, 1)]
        return [page.tiles[0].astype(int) for file in processor.process(images, max_tokens) for page in file]

    return pages


def picture(mode="RGB", paper="white", ink="black"):
    """No turn or mirror maps it to itself."""
    image = Image.new(mode, (96, 64), paper)
    ImageDraw.Draw(image).rectangle((0, 0, 31, 15), ink)
    return image


def saved(image, kind="PNG", **options):
    image.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def assert_shows(pixels, image):
    assert pixels.shape == (image.height, image.width, 3)
    assert np.abs(pixels - np.asarray(image.convert("RGB"))).mean() < 2


GREY = picture("L", 200, 50)
SIXTEEN_BITS = np.asarray(GREY).astype(np.uint16) * 257
TRANSPARENT = picture("RGBA", (0, 0, 0, 0), "black")
FILES = {
    **{
        kind: (saved(picture(ink="red"), kind), picture(ink="red"))
        for kind in ("JPEG", "PNG", "WEBP", "GIF", "TIFF")
    },
    "progressive": (saved(GREY, "JPEG", progressive=True), GREY),
    "a fax": (saved(picture("1"), "TIFF", compression="group4"), picture()),
    **{
        f"CMYK {kind}": (saved(picture(ink="red").convert("CMYK"), kind), picture(ink="red"))
        for kind in ("JPEG", "TIFF")
    },
    **{f"16-bit {kind}": (saved(Image.fromarray(SIXTEEN_BITS), kind), GREY) for kind in ("PNG", "TIFF")},
    "big-endian": (saved(Image.fromarray(SIXTEEN_BITS.astype(">u2")), "TIFF"), GREY),
    "floats": (saved(picture("F", 1.0, 0.0), "TIFF"), picture()),
    **{
        f"transparent {kind}": (saved(TRANSPARENT, kind), picture())
        for kind in ("PNG", "WEBP", "GIF", "TIFF")
    },
    "grey with alpha": (saved(TRANSPARENT.convert("LA")), picture()),
    "a transparent colour": (saved(picture(paper="blue"), transparency=(0, 0, 255)), picture()),
    **{
        f"several frames of {kind}": (
            saved(picture(), kind, save_all=True, append_images=[GREY.convert("RGB")]),
            picture(),
        )
        for kind in ("GIF", "WEBP", "MPO")
    },
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_read_as_a_viewer_shows_it(read, name):
    data, expected = FILES[name]
    (pixels,) = read(data)
    assert_shows(pixels, expected)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [(2, "FLIP_LEFT_RIGHT"), (3, "ROTATE_180"), (6, "ROTATE_90"), (8, "ROTATE_270")],
)
def test_exif_turns_it_upright(read, kind, orientation, stored):
    exif = Image.Exif()
    exif[0x0112] = orientation
    (pixels,) = read(saved(picture().transpose(Image.Transpose[stored]), kind, exif=exif))
    assert_shows(pixels, picture())


def test_each_page_of_a_tiff_is_an_image(read):
    pages = [picture(), GREY.rotate(90, expand=True), picture("1").rotate(180)]
    for pixels, page in zip(
        read(saved(pages[0], "TIFF", save_all=True, append_images=pages[1:])), pages, strict=True
    ):
        assert_shows(pixels, page)


@pytest.mark.parametrize(
    "encode",
    [
        base64.b64encode,
        base64.encodebytes,
        base64.urlsafe_b64encode,
        lambda data: base64.b64encode(data).rstrip(b"="),
        lambda data: base64.b64encode(data).replace(b"+", b"%2B").replace(b"=", b"%3D"),
    ],
)
def test_a_data_url_is_read_however_its_base64_is_written(read, encode):
    (pixels,) = read(f"data:image/png;base64,{encode(saved(GREY, 'JPEG')).decode()}")
    assert_shows(pixels, GREY)


@pytest.mark.slow
def test_a_photo_of_50_megapixels_is_read(read):
    (pixels,) = read(saved(picture().resize((8700, 5800), Image.Resampling.NEAREST), "JPEG"))
    assert_shows(pixels, picture().resize((256, 176), Image.Resampling.NEAREST))


SIDES = st.one_of(st.integers(1, 70), st.integers(1, 100_000))


@pytest.mark.parametrize("tiling", TILINGS, ids=lambda tiling: tiling.kind)
@given(width=SIDES, height=SIDES)
def test_any_shape_gives_whole_tokens_within_the_encoders_room(tiling, width, height):
    layout = lay_out(Size(width, height), settings := settings_of(tiling))
    assert all(min(size) > 0 for size in layout.whole + layout.grid)
    assert [side % 32 for side in layout.whole[-1]] == [0, 0]
    assert layout.whole[-1].area <= 32**2 * max_tile_tokens(settings)


def png_header(width, height):
    """It claims a size, and has the data of one pixel."""
    data = saved(Image.new("L", (1, 1)))
    chunk = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + data[33:]


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        (lambda: [b""], "Image 1 is not a JPEG, PNG, WebP, GIF or TIFF"),
        (lambda: [saved(GREY), b"%PDF-1.7"], "Image 2 is not a JPEG"),
        (lambda: [saved(GREY, "BMP")], "is not a JPEG"),
        (lambda: [saved(GREY, "JPEG")[:-60]], "Image 1 cannot be decoded: .*[Tt]runcated"),
        (lambda: ["data:image/png;base64,abcde"], "not valid base64"),
        (lambda: [png_header(20_000, 20_000)], "20,000 by 20,000 pixels.*256,000,000"),
        (lambda: [png_header(200_000, 1)], "100,000 along an edge"),
        (lambda: [png_header(15_000, 15_000)] * 5, "1,024,000,000 pixels in all, and Image 5"),
        (lambda: [saved(GREY, "TIFF", save_all=True, append_images=[GREY] * 256)], "256 images or pages"),
        (lambda: [bytes((64 << 20) + 1)], "over the limit of 67,108,864 bytes"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(read, files, reason):
    with pytest.raises(RequestError, match=reason):
        read(*files())
    assert len(read(saved(GREY))) == 1


def test_images_beyond_the_context_are_refused_from_their_headers(read):
    with pytest.raises(ContextLengthError, match="images alone take 2,048 tokens"):
        read(*[png_header(5000, 5000)] * 2, max_tokens=2000)
