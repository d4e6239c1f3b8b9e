import re

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from segworld_core import InputError
from segworld_core.imaging.images import read_image, read_mask, write_image
from segworld_core.imaging.jpeg import is_whole

PICTURE = np.random.default_rng(0).choice([0, 51, 204, 255], (6, 9, 3)).astype(np.uint8)
MASK = PICTURE[..., 0] > 100
STORED = {  # an upright picture as a camera stores it, by its EXIF orientation
    1: np.asarray,
    2: np.fliplr,
    3: lambda upright: np.rot90(upright, 2),
    4: np.flipud,
    5: lambda upright: upright.swapaxes(0, 1),
    6: np.rot90,
    7: lambda upright: np.rot90(upright, 2).swapaxes(0, 1),
    8: lambda upright: np.rot90(upright, -1),
}
pictures = arrays(np.uint8, st.tuples(st.integers(1, 9), st.integers(1, 9), st.just(3)))


def saved(tmp_path, image, **options):
    image.save(tmp_path / "image.png", **options)
    return tmp_path / "image.png"


@given(pictures, st.sampled_from(["RGB", "RGBA", "P"]), st.sampled_from(list(STORED)))
def test_any_picture_reads_the_same_in_any_mode_and_orientation(tmp_path_factory, rgb, mode, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    image = Image.fromarray(STORED[orientation](rgb)).convert(mode, palette=Image.Palette.ADAPTIVE)
    assert np.array_equal(read_image(saved(tmp_path_factory.getbasetemp(), image, exif=exif)), rgb)


@given(pictures)
def test_a_written_picture_or_mask_reads_back(tmp_path_factory, rgb):
    file, mask = tmp_path_factory.getbasetemp() / "written.png", rgb[..., 0] > 100
    write_image(file, rgb)
    assert np.array_equal(read_image(file), rgb)
    write_image(file, mask.astype(np.uint8) * 255)
    assert np.array_equal(read_mask(file), mask)


@pytest.mark.parametrize("name", ["grey.png", "grey.pgm"])
def test_sixteen_bit_grey_is_scaled_not_clipped(tmp_path, name):
    cv2.imwrite(str(tmp_path / name), PICTURE[..., 0].astype(np.uint16) * 257)
    assert np.array_equal(read_image(tmp_path / name)[..., 1], PICTURE[..., 0])


@pytest.mark.parametrize("channels", [1, 3])
@pytest.mark.parametrize(
    ("name", "scale"),
    [(name, np.uint16(scale)) for name in ("deep.png", "deep.tif", "deep.pnm") for scale in (1, 4, 16, 64, 257)]
    + [("deep.tif", np.float32(scale)) for scale in (1 / 255, 1, 257)],
)
def test_a_deep_picture_reads_as_its_eight_bits(tmp_path, name, scale, channels):
    cv2.imwrite(str(tmp_path / name), PICTURE[..., :channels][..., ::-1] * scale)
    assert (read_image(tmp_path / name) == PICTURE[..., :channels]).all()


def test_deep_colour_keeps_its_transparency(tmp_path):
    bgra = np.dstack([PICTURE[..., ::-1] * np.uint16(16), MASK * np.uint16(65535)])
    cv2.imwrite(str(tmp_path / "deep.png"), bgra)
    assert np.array_equal(read_image(tmp_path / "deep.png"), np.where(MASK[..., None], PICTURE, 255))


@pytest.mark.parametrize(
    ("options", "last"),  # damage to a progressive file's finest scans moves nothing, and may pass
    [({}, 0.9), ({"restart_marker_rows": 1}, 0.9), ({"progressive": True}, 0.25)],
)
def test_a_jpeg_with_bytes_missing_is_refused(tmp_path, coffee_file, options, last):
    file = tmp_path / "photo.jpg"
    Image.open(coffee_file).save(file, **options)
    data = file.read_bytes()
    file.write_bytes(data[:-2] + bytes(500) + data[-2:] + b"what a phone appends")
    assert read_image(file).shape == read_image(coffee_file).shape
    for start in np.linspace(0.05, last, 60) * len(data):
        file.write_bytes(data[: int(start)] + data[int(start) + 1500 :])
        with pytest.raises(InputError, match="corrupt"):
            read_image(file)


def test_a_progressive_jpeg_is_refused_when_cut_and_after_most_losses(tmp_path, coffee_file):
    file = tmp_path / "photo.jpg"
    Image.open(coffee_file).save(file, progressive=True)
    data = file.read_bytes()
    starts = np.linspace(700, len(data) - 400, 100, dtype=int)
    assert not any(is_whole(data[:start] + end) for start in starts for end in (b"", data[-2:]))
    assert sum(is_whole(data[:start] + data[start + 300 :]) for start in starts) <= 25


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        (rb"(?s)\xff\xc4.*?(?=\xff\xdd)", b""),
        (rb"(?=\xff[\xd0-\xd7\xd9])", b"spare bytes"),
        (rb"(?=\xff\xda)", b"spare bytes"),
        (rb"\xff\xd9", b""),
        (rb"\x00\x3f\x00", bytes(3)),
    ],
    ids=["no Huffman tables", "padded runs", "padded headers", "no last marker", "a blank scan header"],
)
def test_a_webcams_habits_are_no_damage_and_hide_none(coffee_file, pattern, replacement):
    clean = cv2.imencode(".jpg", cv2.imread(str(coffee_file)), [cv2.IMWRITE_JPEG_RST_INTERVAL, 40])[1].tobytes()
    data = re.sub(pattern, replacement, clean)
    assert data != clean and is_whole(data)
    assert not any(is_whole(data[:start] + data[start + 1500 :]) for start in range(700, len(data) - 1600, 5000))


def webcam_jpeg(picture, sampling=cv2.IMWRITE_JPEG_SAMPLING_FACTOR_422):
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_SAMPLING_FACTOR, sampling])[1].tobytes()


def detail_near_the_bottom(data):
    grey = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_GRAYSCALE)
    return np.diff(grey[-96:-32].astype(float)).ravel()


@pytest.mark.parametrize("sampling", [cv2.IMWRITE_JPEG_SAMPLING_FACTOR_420, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_422])
@pytest.mark.parametrize(("padding", "lost"), [(0, 5), (500, 100)], ids=["blocks left over", "padding used up"])
def test_a_slide_does_not_pass_for_a_webcams_spare_bytes(coffee_file, sampling, padding, lost):
    clean = webcam_jpeg(cv2.resize(cv2.imread(str(coffee_file)), (640, 480)), sampling)
    data, detail = clean[:-2] + bytes(padding) + clean[-2:], detail_near_the_bottom(clean)
    starts = np.random.default_rng(0).integers(700, len(clean) // 2, 60)
    damaged = [data[:start] + data[start + lost :] for start in starts]
    slid = [each for each in damaged if abs(detail_near_the_bottom(each) - detail).sum() > 1.05 * abs(detail).sum()]
    assert is_whole(data) and len(slid) >= 10
    assert sum(map(is_whole, slid)) <= len(slid) // 6  # a tint may clip the edges away


@pytest.mark.parametrize("size", [8, 16, 32])
def test_edges_along_the_blocks_are_no_slide(coffee_file, size):
    y, x = np.mgrid[:240, :320] // size
    photo = cv2.resize(cv2.imread(str(coffee_file), cv2.IMREAD_GRAYSCALE), (320, 240))
    mosaics = np.random.default_rng(0).choice([0, 255], (10, 30, 40))[:, y, x]
    patterns = [x % 2 * 255, (x + y) % 2 * 255, (x + y) % 3 * 120, (x - y) % 4 * 80, *mosaics]
    for picture in [*patterns, np.roll(photo, size, axis=1), photo * (x > 0) * (x < x.max()), photo[:3], photo[:, :3]]:
        data = webcam_jpeg(np.dstack([picture.astype(np.uint8)] * 3))
        assert is_whole(data[:-2] + b"spare bytes" * 5 + data[-2:])


@given(st.integers(1, 70), st.integers(1, 70), st.sampled_from([1, 256]), st.sampled_from([20, 100]), st.booleans())
def test_any_whole_jpeg_is_read(tmp_path_factory, height, width, levels, quality, progressive):
    file, noise = (
        tmp_path_factory.getbasetemp() / "whole.jpg",
        np.random.default_rng(0).integers(levels, size=(70, 70, 3)),
    )
    Image.fromarray(noise[:height, :width].astype(np.uint8)).save(file, quality=quality, progressive=progressive)
    assert np.array_equal(read_image(file), Image.open(file))


@pytest.mark.parametrize("data", [b"", b"II*\0 and no more"])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_broken_tiff_is_refused(tmp_path, data):
    (tmp_path / "a.tif").write_bytes(data)
    with pytest.raises(InputError, match="cannot read"):
        read_image(tmp_path / "a.tif")


def test_what_is_transparent_is_white(tmp_path):
    assert (read_image(saved(tmp_path, Image.new("RGBA", (2, 2), (9, 9, 9, 0)))) == 255).all()


@pytest.mark.parametrize("value", [1, 255])
@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "LA", "P"])
def test_masks_read_the_same_however_they_are_saved(tmp_path, value, mode):
    image = Image.fromarray(MASK.astype(np.uint8) * value).convert(mode)
    assert np.array_equal(read_mask(saved(tmp_path, image)), MASK)


@pytest.mark.parametrize(
    ("palette", "part"),
    [([0, 0, 0, 128, 0, 0], 1), ([255, 255, 255, 0, 0, 0], 0), ([255, 255, 255, 255, 0, 0], 1), ([0] * 6, 1)],
)
def test_a_mask_s_background_is_black_wherever_its_palette_has_that(tmp_path, palette, part):
    image = Image.fromarray(np.where(MASK, part, 1 - part).astype(np.uint8))
    image.putpalette(palette)
    assert np.array_equal(read_mask(saved(tmp_path, image)), MASK)


def test_a_jpeg_mask_is_refused_because_its_ringing_would_count(tmp_path):
    Image.fromarray(MASK.astype(np.uint8) * 255).save(tmp_path / "mask.jpg")
    with pytest.raises(InputError, match="PNG"):
        read_mask(tmp_path / "mask.jpg")


def test_an_enormous_image_is_refused_before_it_is_decoded(tmp_path):
    with pytest.raises(InputError, match="64 megapixels"):
        read_image(saved(tmp_path, Image.new("1", (9000, 8000))))


@pytest.mark.parametrize(("mode", "white"), [("L", 255), ("RGB", (255, 255, 255))])
def test_a_mask_s_transparent_colour_is_background(tmp_path, mode, white):
    Image.fromarray(np.array([[255, 90, 0]], np.uint8)).convert(mode).save(tmp_path / "mask.png", transparency=white)
    assert read_mask(tmp_path / "mask.png").tolist() == [[False, True, False]]
