"""Image files in and out."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from ..errors import InputError

MAX_PIXELS = 64_000_000


def check_frame(rgb: np.ndarray) -> None:
    if not isinstance(rgb, np.ndarray) or rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
        got = f"{rgb.dtype} of shape {rgb.shape}" if isinstance(rgb, np.ndarray) else type(rgb).__name__
        raise InputError(f"a frame must be an H×W×3 uint8 RGB array, not {got}")
    _check_size(*rgb.shape[:2])


def _check_size(height: int, width: int) -> None:
    if height * width > MAX_PIXELS:
        raise InputError(f"the image is {width}×{height}; the limit is {MAX_PIXELS // 1_000_000} megapixels")


def _open_upright(path: Path) -> Image.Image:
    try:
        with Image.open(path) as image:
            _check_size(image.height, image.width)
            return ImageOps.exif_transpose(image)
    except Image.UnidentifiedImageError as error:
        raise InputError(f"cannot read {path}: not an image") from error
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from error


def read_image(path: Path) -> np.ndarray:
    """H×W×3 uint8 RGB as a viewer shows it: upright, and on white where it is transparent."""
    image = _open_upright(path)
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    white = Image.new("RGBA", image.size, "white")
    return np.array(Image.alpha_composite(white, image.convert("RGBA")).convert("RGB"))


def read_mask(path: Path) -> np.ndarray:
    """H×W bool: the pixels that are neither zero nor transparent."""
    if path.suffix.lower() in (".jpg", ".jpeg"):
        raise InputError(f"{path}: JPEG blurs a mask's values; save it as PNG")
    image = _open_upright(path)
    if image.mode == "P":
        # Programs order a palette as they like, so black need not be entry 0. With no black, entry 0 is the background.
        coloured = _marked(image.convert("RGBA"))
        if coloured.any() and not coloured.all():
            return coloured
    return _marked(image)


def _marked(image: Image.Image) -> np.ndarray:
    values = np.atleast_3d(np.asarray(image))
    if image.mode.endswith("A"):
        return values[..., :-1].any(axis=2) & (values[..., -1] > 0)
    return np.asarray(values.any(axis=2))


def write_image(path: Path, pixels: np.ndarray) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        Image.fromarray(pixels).save(path)
    except ValueError as error:  # an ending that names no format
        raise InputError(f"cannot write {path}: {error}") from error
