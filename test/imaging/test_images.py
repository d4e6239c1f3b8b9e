import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from segworld_core import InputError
from segworld_core.imaging.images import read_image, read_mask, write_image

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
