import numpy as np
import pytest
from PIL import Image

from segworld_core import InputError
from segworld_core.images import read_image, read_mask

PICTURE = np.random.default_rng(0).choice([0, 51, 204, 255], (6, 9, 3)).astype(np.uint8)
MASK = PICTURE[..., 0] > 100


def saved(tmp_path, image, **options):
    image.save(tmp_path / "image.png", **options)
    return tmp_path / "image.png"


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_alpha_and_palettes_give_the_clean_picture(tmp_path, mode):
    assert np.array_equal(read_image(saved(tmp_path, Image.fromarray(PICTURE).convert(mode))), PICTURE)


def test_a_phone_photo_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert np.array_equal(read_image(saved(tmp_path, Image.fromarray(np.rot90(PICTURE)), exif=exif)), PICTURE)


def test_sixteen_bit_grey_is_scaled_not_clipped(tmp_path):
    grey = Image.fromarray(PICTURE[..., 0].astype(np.uint16) * 257)
    assert np.array_equal(read_image(saved(tmp_path, grey))[..., 1], PICTURE[..., 0])


def test_what_is_transparent_is_white(tmp_path):
    assert (read_image(saved(tmp_path, Image.new("RGBA", (2, 2), (9, 9, 9, 0)))) == 255).all()


@pytest.mark.parametrize("value", [1, 255])
@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "LA", "P"])
def test_masks_read_the_same_however_they_are_saved(tmp_path, value, mode):
    image = Image.fromarray(MASK.astype(np.uint8) * value).convert(mode)
    assert np.array_equal(read_mask(saved(tmp_path, image)), MASK)


def test_a_jpeg_mask_is_refused_because_its_ringing_would_count(tmp_path):
    Image.fromarray(MASK.astype(np.uint8) * 255).save(tmp_path / "mask.jpg")
    with pytest.raises(InputError, match="PNG"):
        read_mask(tmp_path / "mask.jpg")


def test_an_enormous_image_is_refused_before_it_is_decoded(tmp_path):
    with pytest.raises(InputError, match="64 megapixels"):
        read_image(saved(tmp_path, Image.new("1", (9000, 8000))))
